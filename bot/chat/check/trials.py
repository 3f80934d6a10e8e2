"""The points that take no tap. Each makes the very calls that a game or a night makes."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.chat.check.context import CheckContext, expect_files, picture
from bot.chat.check.record import Failed
from bot.chat.message import Button, Json, Message
from bot.chat.rest.api import Handle
from bot.chat.rest.commands import differences
from bot.chat.rest.errors import ApiError
from bot.words.admin import check as words
from bot.words.admin.check import Cause, Point

PUBLIC_MESSAGE = "message"  # its name among the leftovers
_NAMED_DIFFERENCES = 10
_SECONDS_TO_JOIN = 1  # in case Discord adds someone to a thread only after it has replied


def try_permissions(check: CheckContext) -> None:
    with check.record.trying(Point.PERMISSIONS):
        if lacking := check.lacking(Point.PERMISSIONS):
            raise Failed(f"lacks {', '.join(lacking)}", Cause.SHUT_OUT)


async def try_commands(check: CheckContext, ours: list[Json]) -> None:
    with check.record.trying(Point.COMMANDS):
        if fields := differences(await check.api.commands(), ours):
            raise Failed(f"differ in {', '.join(fields[:_NAMED_DIFFERENCES])}", Cause.COMMANDS)


async def change_pictures(check: CheckContext, private: Handle) -> None:
    """Add, replace and remove one, as a panel does."""
    for files in ([picture(check.lang, 1)], [picture(check.lang, 2)], []):
        await check.api.edit_by_token(private, Message(check.lang.say(words.RUNNING), files=files))
        expect_files(check.record.last_reply, *files)


async def try_dm(check: CheckContext) -> None:
    with check.record.trying(Point.DM):
        slot = await check.api.limiter.slot(can_wait=True)
        channel_id = await check.api.open_dm(check.origin.user.id, slot)
        await _send(check, "DM", channel_id, Message(check.lang.say(words.TEST_MESSAGE)))


async def try_thread(check: CheckContext) -> None:
    api = check.api
    origin = check.origin
    name = check.public_lang.say(words.NAME)
    may_delete = origin.permissions.manage_threads  # which the invitation does not ask for

    async def find() -> int | None:
        return (await api.own_threads(origin.guild_id, origin.channel_id)).get(name)

    with check.record.trying(Point.THREAD):
        create = partial(api.make_thread, origin.channel_id, name)
        remove = api.delete_thread if may_delete else api.archive
        thread_id = await check.leftovers.make("thread", create, find, remove)
        await _try_mention(check, thread_id)
        await api.archive(thread_id)
        if not check.record.last_reply.get("thread_metadata", {}).get("archived"):
            raise Failed("the thread is still open")
        if not may_delete:
            check.leftovers.discard("thread")


async def _try_mention(check: CheckContext, thread_id: int) -> None:
    user_id = check.origin.user.id
    text = f"<@{user_id}> {check.public_lang.say(words.TEST_MESSAGE)}"
    with check.record.trying(Point.MENTION):
        await _send(check, "mention", thread_id, Message(text, pings=[user_id], is_silent=True))
        is_in = await check.api.is_in_thread(thread_id, user_id)
        if not is_in:
            await asyncio.sleep(_SECONDS_TO_JOIN)
            is_in = await check.api.is_in_thread(thread_id, user_id)
        with suppress(ApiError):  # now, since the thread is about to be archived
            await check.leftovers.remove("mention")
        if not is_in:
            raise Failed("a silent mention added nobody")


async def try_event(check: CheckContext) -> None:
    guild_id = check.origin.guild_id
    write = partial(check.api.write_event, guild_id)
    start = datetime.fromtimestamp(int(check.services.now()), UTC) + timedelta(days=7)
    name = check.public_lang.say(words.NAME)
    details = {
        "name": name,
        "scheduled_start_time": start.isoformat(),
        "scheduled_end_time": (start + timedelta(hours=1)).isoformat(),
        "entity_type": 3,  # external
        "entity_metadata": {"location": name},
        "privacy_level": 2,  # for members
    }
    with check.record.trying(Point.EVENT):
        event_id = await check.leftovers.make(
            "event",
            create=partial(write, None, details),
            find=partial(check.api.find_event, guild_id, details),
            remove=lambda made: write(made, None),
        )
        await write(event_id, details | {"description": name})
        if check.record.last_reply.get("description") != name:
            raise Failed("the edit changed nothing")
        await check.leftovers.remove("event")


async def try_posting(check: CheckContext, button: Button) -> None:
    """Send a picture twice under one nonce, and then edit the button in, as a table does."""
    channel_id = check.origin.channel_id
    text = check.public_lang.say(words.TEST_MESSAGE)
    message_id = None
    with check.record.trying(Point.POST):
        message = Message(text, files=[picture(check.public_lang, 5)], is_silent=True)
        message_id = await _send(check, PUBLIC_MESSAGE, channel_id, message)
        expect_files(check.record.last_reply, *message.files)
        again = await check.api.send(channel_id, message, f"{check.id}/{PUBLIC_MESSAGE}")
        if again != message_id:
            check.leftovers.add("second message", partial(check.api.delete, channel_id, again))
            raise Failed("one nonce made two messages")
    if message_id:
        with check.record.trying(Point.EDIT):
            message = Message(text, [[button]], [picture(check.public_lang, 6)])
            await check.api.edit(channel_id, message_id, message)
            expect_files(check.record.last_reply, *message.files)


async def _send(check: CheckContext, name: str, channel_id: int, message: Message) -> int:
    """Sending it again is also how to find it, since its nonce then gives the first one."""
    send = partial(check.api.send, channel_id, message, f"{check.id}/{name}")
    return await check.leftovers.make(name, send, send, partial(check.api.delete, channel_id))
