"""Finding out that a table can be shown, before any chips are taken for it."""

from collections.abc import Mapping

from bot.chat.app import App
from bot.chat.delivery.ask import Ask, Place
from bot.chat.delivery.screen import ChannelTable
from bot.chat.rest.errors import ApiError, Trouble
from bot.refusal import BotReason
from bot.words import replies
from engine.refusal import Refusal

LISTED_CHANNELS = 20


async def check_can_post(app: App, ask: Ask) -> None:
    """In the channel where this was asked."""
    origin, ours = ask.origin, ask.origin.permissions
    needed = {replies.VIEW_CHANNEL: ours.view_channel}
    if origin.parent_id:
        needed[replies.SEND_IN_THREADS] = ours.send_messages_in_threads
    else:
        needed[replies.SEND_MESSAGES] = ours.send_messages
    if origin.place is Place.VOICE:
        needed[replies.CONNECT] = ours.connect
    if app.api.is_banned:
        raise Refusal(BotReason.DISCORD_UNREACHABLE)
    if origin.place in (Place.PRIVATE_THREAD, Place.UNKNOWN_SERVER) and not await _is_let_in(
        app, ask
    ):
        if origin.place is Place.UNKNOWN_SERVER:
            raise Refusal(BotReason.NOT_IN_SERVER)
        if all(needed.values()):
            raise Refusal(BotReason.NOT_IN_THREAD, bot=str(app.api.application_id))
    if missing := lacking(ask, needed):
        raise Refusal(BotReason.MISSING_PERMISSION, permissions=missing)
    if origin.place is Place.LOCKED_THREAD:
        raise Refusal(BotReason.THREAD_LOCKED)


async def check_is_allowed(app: App, ask: Ask) -> None:
    """By the server's managers, in this channel."""
    origin = ask.origin
    allowed = (await app.settings.of(origin.guild_id)).channels
    if allowed and origin.channel_id not in allowed and origin.parent_id not in allowed:
        places = [f"<#{channel_id}>" for channel_id in allowed[:LISTED_CHANNELS]]
        raise Refusal(BotReason.CHANNEL_NOT_ALLOWED, channels=places)


def lacking(ask: Ask, needed: Mapping[str, object]) -> list[str]:
    """The names of the permissions that are not granted."""
    return [f"**{ask.say(name)}**" for name, is_granted in needed.items() if not is_granted]


async def check_can_show(app: App, ask: Ask, table: ChannelTable) -> None:
    """A running table, which may be in another channel."""
    if ask.origin.channel_id == table.key.channel_id:
        await check_can_post(app, ask)
    elif table.screen.writer.is_shut_out:
        raise Refusal(BotReason.TABLE_SHUT_OUT, channel=str(table.key.channel_id))


async def _is_let_in(app: App, ask: Ask) -> bool:
    """Commands reach us from places that our own calls cannot, and only a call tells."""
    for _ in range(3):
        try:
            await app.api.look_at(await app.limiter.slot(), ask.origin.channel_id)
        except ApiError as error:
            if error.trouble is not Trouble.PASSING:
                return False
        else:
            return True
    raise Refusal(BotReason.DISCORD_UNREACHABLE)


def check_manager(ask: Ask) -> None:
    if not ask.origin.is_manager:
        raise Refusal(BotReason.NOT_MANAGER)


def check_is_person(is_bot: bool) -> None:
    if is_bot:
        raise Refusal(BotReason.BOT_HAS_NO_BANKROLL)
