"""Telling a server's log what its managers and organisers do."""

import logging
from collections.abc import Mapping
from hashlib import sha256

from bot.chat.app import App
from bot.chat.escaping import escaped
from bot.chat.interaction import Interaction
from bot.store.community import notices, settings
from bot.store.database import StorageError
from bot.words.admin.community import NO_LOG
from engine.game.player import User

log = logging.getLogger(__name__)

_LONGEST_VALUE = 200


class Mention(str):
    """A value that is ours, and so is shown as it stands."""


def channel(channel_id: int | None) -> Mention | None:
    return Mention(f"<#{channel_id}>") if channel_id else None


def role(role_id: int | None) -> Mention | None:
    return Mention(f"<@&{role_id}>") if role_id else None


async def note(
    app: App,
    interaction: Interaction,
    command: str,
    options: Mapping[str, object] | None = None,
    *,
    player: User | None = None,
    reason: str = "",
    asked: str = "",
    log_channel: int | None = None,
) -> None:
    """Call it once the command has taken effect. `asked` is as `keep_reason` had it.

    It never fails, since the manager must still hear that the command did.
    """
    guild_id = interaction.guild_id
    database = app.database
    shown = (
        f"`{name}` {_value(interaction, value)}"
        for name, value in (options or {}).items()
        if value is not None
    )
    text = f"/{command}\n{' · '.join(shown)}"
    try:
        if channel_id := log_channel or await _log(app, interaction, reason):
            if asked:
                key = _key(interaction, asked)
                reason = await database.write(notices.take_reason, guild_id, key)
            deed = notices.Deed(interaction.user, text, player, reason)
            now = app.services.now()
            await database.write(
                notices.add_deed, guild_id, channel_id, str(interaction.id), deed, now
            )
    except StorageError:
        log.warning("The log of server %s lacks a use of /%s.", guild_id, command)
    app.keepers.changed(guild_id)


async def keep_reason(app: App, interaction: Interaction, asked: str, reason: str) -> None:
    """For a command that asks first. `asked` names what it asks about."""
    if await _log(app, interaction, reason):
        key = _key(interaction, asked)
        now = app.services.now()
        await app.database.write(notices.keep_reason, interaction.guild_id, key, reason, now)


async def _log(app: App, interaction: Interaction, reason: str) -> int | None:
    channel_id = (await app.database.read(settings.load, interaction.guild_id)).log
    if reason and not channel_id:
        app.services.tasks.spawn(interaction.reply_afterwards(interaction.say(NO_LOG)))
    return channel_id


def _key(interaction: Interaction, asked: str) -> str:
    return sha256(f"{interaction.user.id}/{asked}".encode()).hexdigest()[:16]


def _value(interaction: Interaction, value: object) -> str:
    lang = interaction.public_lang
    if isinstance(value, Mention | bool):
        return str(value)
    if isinstance(value, int):
        return lang.number(value)
    return escaped(lang, str(value), _LONGEST_VALUE) if value else "–"


async def note_at_table(
    app: App,
    interaction: Interaction,
    host: int,
    command: str,
    options: Mapping[str, object] | None = None,
    player: User | None = None,
) -> None:
    """A host's command, if a manager used it in someone else's game."""
    if interaction.is_manager and interaction.user.id != host:
        given = {**(options or {}), "channel": channel(interaction.channel_id)}
        await note(app, interaction, f"holdem {command}", given, player=player)
