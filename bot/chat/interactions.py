"""From discord.py's interactions to our own `Ask`."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Concatenate, ParamSpec

import discord

from bot.chat.app import App
from bot.chat.delivery.ask import Ask, Origin, Place
from bot.chat.router import route
from bot.words import replies
from bot.words.catalogues import code_for, language
from bot.words.language import Language
from engine.game.state import User

P = ParamSpec("P")


def user_of(user: discord.User | discord.Member) -> User:
    return User(user.id, user.display_name, user.name)


def lang_of(interaction: discord.Interaction) -> Language:
    return language(code_for(interaction.locale.value))


async def run(
    app: App,
    interaction: discord.Interaction,
    handler: Callable[Concatenate[App, Ask, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    if app.is_flooding(interaction.user.id):
        return
    app.avatars.note(interaction.user)
    message, channel = interaction.message, interaction.channel
    origin = Origin(
        user=user_of(interaction.user),
        is_manager=interaction.permissions.manage_guild or interaction.permissions.administrator,
        guild_id=interaction.guild_id or 0,
        channel_id=interaction.channel_id or 0,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        permissions=interaction.app_permissions,
        message_id=message.id if message else None,
        is_ephemeral=message is not None and message.flags.ephemeral,
        place=_place(interaction),
        language=code_for(interaction.locale.value),
        server_language=code_for(interaction.guild_locale and interaction.guild_locale.value),
        roles=tuple(role.id for role in getattr(interaction.user, "roles", ())),
    )
    ask = app.ask(interaction.id, interaction.token, origin)
    if origin.guild_id:
        _take_up_names(app, interaction, origin)
        await app.handle(ask, lambda: handler(app, ask, *args, **kwargs))
    else:
        await ask.reply(ask.say(replies.ONLY_IN_SERVERS))


async def run_click(app: App, interaction: discord.Interaction) -> None:
    """A button or a modal. One router takes them all, so none is forgotten at a restart."""
    data: dict[str, Any] = dict(interaction.data or {})
    [custom_id] = data.get("values") or [data["custom_id"]]  # a menu's entries are ids too
    await run(app, interaction, route, custom_id, *_typed(data.get("components", [])))


def _take_up_names(app: App, interaction: discord.Interaction, origin: Origin) -> None:
    """Of whoever asked, and of the members whom their command names."""
    options = interaction.namespace if origin.message_id is None else ()
    named = (user_of(value) for _, value in options if isinstance(value, discord.Member))
    for who in (origin.user, *named):
        if not app.names.has_checked(origin.guild_id, who):
            app.services.tasks.spawn(app.names.check(origin.guild_id, who))


def _place(interaction: discord.Interaction) -> Place:
    channel = interaction.channel
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        return Place.UNKNOWN_SERVER
    if isinstance(channel, discord.Thread):
        if channel.locked and not interaction.app_permissions.manage_threads:
            return Place.LOCKED_THREAD
        return Place.PRIVATE_THREAD if channel.is_private() else Place.ORDINARY
    if isinstance(channel, discord.TextChannel) and channel.is_news():
        return Place.ANNOUNCEMENTS
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return Place.VOICE if is_voice else Place.ORDINARY


def _typed(components: list[dict[str, Any]]) -> Iterator[str]:
    for component in components:
        if component["type"] == discord.ComponentType.text_input.value:
            yield component.get("value") or ""
        inner = [component["component"]] if "component" in component else []
        yield from _typed(component.get("components", inner))
