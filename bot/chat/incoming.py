"""From discord.py's interactions to our own `Interaction`."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Concatenate, ParamSpec

import discord

from bot.chat.app import App
from bot.chat.handlers.finding import room
from bot.chat.interaction import ChannelKind, Interaction, Origin
from bot.chat.router import route
from bot.words import replies
from bot.words.catalogues import code_for, language
from bot.words.language import Language
from engine.game.player import User

P = ParamSpec("P")


def user_of(user: discord.User | discord.Member) -> User:
    return User(user.id, user.display_name, user.name)


def lang_of(event: discord.Interaction) -> Language:
    return language(code_for(event.locale.value))


async def run(
    app: App,
    event: discord.Interaction,
    handler: Callable[Concatenate[App, Interaction, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    if app.is_flooding(event.user.id):
        return
    app.avatars.note(event.user)
    message = event.message
    channel = event.channel
    origin = Origin(
        user=user_of(event.user),
        is_manager=event.permissions.manage_guild or event.permissions.administrator,
        guild_id=event.guild_id or 0,
        channel_id=event.channel_id or 0,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        permissions=event.app_permissions,
        message_id=message.id if message else None,
        is_ephemeral=message is not None and message.flags.ephemeral,
        channel_kind=_channel_kind(event),
        language=code_for(event.locale.value),
        server_language=code_for(event.guild_locale and event.guild_locale.value),
        attachments=tuple(each.id for each in message.attachments) if message else (),
        can_see=lambda other: (
            other == event.channel_id or app.channels.is_seen_by(event.user, other)
        ),
        can_write=event.permissions.send_messages_in_threads
        if isinstance(channel, discord.Thread)
        else event.permissions.send_messages,
        roles=tuple(role.id for role in getattr(event.user, "roles", ())),
    )
    interaction = app.interaction(event.id, event.token, origin)
    if not origin.guild_id:
        await interaction.reply(interaction.say(replies.ONLY_IN_SERVERS))
    elif not origin.channel_id:
        await interaction.reply(interaction.say(replies.NO_CHANNEL))
    else:
        _take_up_names(app, event, origin)
        await room.handle(app, interaction, lambda: handler(app, interaction, *args, **kwargs))


async def run_click(app: App, event: discord.Interaction) -> None:
    """A button or a modal. One router takes them all, so none is forgotten at a restart."""
    data: dict[str, Any] = dict(event.data or {})
    [custom_id] = data.get("values") or [data["custom_id"]]  # a menu's entries are ids too
    await run(app, event, route, custom_id, *_typed(data.get("components", [])))


def _take_up_names(app: App, event: discord.Interaction, origin: Origin) -> None:
    """Refresh the names of the members whom a command names."""
    for _, value in event.namespace if origin.message_id is None else ():
        if isinstance(value, discord.Member):
            app.services.tasks.spawn(app.profiles.refresh(origin.guild_id, user_of(value)))


def _channel_kind(event: discord.Interaction) -> ChannelKind:
    channel = event.channel
    if event.client.get_guild(event.guild_id or 0) is None:
        return ChannelKind.UNKNOWN_SERVER
    if isinstance(channel, discord.Thread):
        if channel.locked and not event.app_permissions.manage_threads:
            return ChannelKind.LOCKED_THREAD
        return ChannelKind.PRIVATE_THREAD if channel.is_private() else ChannelKind.ORDINARY
    if isinstance(channel, discord.TextChannel) and channel.is_news():
        return ChannelKind.ANNOUNCEMENTS
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return ChannelKind.VOICE if is_voice else ChannelKind.ORDINARY


def _typed(components: list[dict[str, Any]]) -> Iterator[str]:
    for component in components:
        if component["type"] == discord.ComponentType.text_input.value:
            yield component.get("value") or ""
        inner = [component["component"]] if "component" in component else []
        yield from _typed(component.get("components", inner))
