"""Planning a night: `/holdem-night create` and `/holdem-night edit`."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.chat.app import App
from bot.chat.escaping import escaped, printable
from bot.chat.handlers.access import check_can_post, check_is_allowed
from bot.chat.handlers.organising import (
    check_may_organise,
    check_permissions,
    organised,
    others,
    tell,
)
from bot.chat.interaction import ChannelKind, Interaction
from bot.chat.invite import invite_link
from bot.chat.pages.night import title
from bot.refusal import BotReason
from bot.store.database import StorageError
from bot.times.start import read_start
from bot.times.zones import read_zone
from bot.words.language import ENGLISH
from bot.words.layout import lines, small
from bot.words.night import replies as words
from bot.words.night.public import when_text
from engine.refusal import Refusal
from engine.rules.house import Rules
from engine.tournament import commands
from engine.tournament.night import USUAL_RULES, Night, Repeat, with_numbers
from engine.tournament.state import Stage


@dataclass(frozen=True, slots=True)
class Role:
    id: int
    is_mentionable: bool  # by anyone
    may_be_mentioned: bool  # by the organiser


@dataclass(frozen=True, slots=True)
class Choices:
    """The options that were given."""

    name: str | None = None
    starts: str | None = None
    timezone: str | None = None
    repeat: Repeat | None = None
    ping: Role | None = None
    numbers: Mapping[str, int] = field(default_factory=dict)


async def create(app: App, interaction: Interaction, choices: Choices) -> None:
    origin = interaction.origin
    await check_may_organise(app, interaction)
    if origin.parent_id or origin.channel_kind in (ChannelKind.VOICE, ChannelKind.ANNOUNCEMENTS):
        raise Refusal(BotReason.NIGHT_NEEDS_TEXT_CHANNEL)
    _check_ping(interaction, choices.ping)
    check_permissions(app, interaction)
    await check_can_post(app, interaction)
    await check_is_allowed(app, interaction)
    zone = (await app.settings.of(origin.guild_id)).timezone
    blank = Night("", interaction.user.id, timezone=zone)
    night, rules = await _chosen(app, interaction, blank, USUAL_RULES, choices)
    director = await app.room.open_night(origin.guild_id, origin.channel_id, night, rules)
    await _keep_zone(app, interaction, blank, night)
    unlisted = None
    if night.starts_at and not night.is_listed:
        unlisted = interaction.say(
            words.NOT_LISTED, link=invite_link(app.api.application_id, origin.guild_id)
        )
    created = interaction.say(words.CREATED, title=title(interaction.lang, director.tournament))
    await interaction.reply(lines(created, small(unlisted), small(_zone_text(interaction, night))))


async def edit(app: App, interaction: Interaction, which: str | None, choices: Choices) -> None:
    director = (await organised(app, interaction, which, Stage.SIGN_UP)).director
    before = director.tournament
    assert before.night is not None
    if choices == Choices():
        raise Refusal(BotReason.NOTHING_TO_EDIT)
    if choices.ping:
        _check_ping(interaction, choices.ping)
        check_permissions(app, interaction)
    night, rules = await _chosen(app, interaction, before.night, before.rules, choices)
    after = await director.submit(commands.Edit(night, rules))
    await _keep_zone(app, interaction, before.night, night)
    if night.starts_at == before.night.starts_at:
        edited, when = (
            interaction.say(
                words.EDITED,
                name=escaped(interaction.lang, interaction.user.name),
                title=title(interaction.lang, after),
            ),
            when_text(interaction.lang, night),
        )
        return await interaction.reply(
            lines(edited, small(when), small(_zone_text(interaction, night)))
        )
    told = others(interaction, after)
    lang = interaction.public_lang if told else interaction.lang
    name = escaped(lang, interaction.user.name)
    moved = lang.say(words.MOVED, name=name, title=title(lang, after), when=when_text(lang, night))
    return await tell(interaction, moved, told)


def _zone_text(interaction: Interaction, night: Night) -> str | None:
    lacks_zone = night.repeat is not Repeat.NEVER and night.timezone is None
    return interaction.say(words.NO_ZONE) if lacks_zone else None


async def _chosen(
    app: App, interaction: Interaction, night: Night, rules: Rules, choices: Choices
) -> tuple[Night, Rules]:
    zone = night.timezone
    locale = (
        interaction.public_lang if interaction.lang is ENGLISH else interaction.lang
    ).locale  # English is always read
    if choices.timezone:
        zone = await asyncio.to_thread(read_zone, locale, choices.timezone)
    if choices.starts:
        now = app.services.now()
        at, zone = await asyncio.to_thread(read_start, locale, choices.starts, now, zone)
        night = replace(night, starts_at=int(at), first_at=int(at))
    night = replace(
        night,
        name=night.name if choices.name is None else printable(choices.name),
        repeat=choices.repeat or night.repeat,
        ping=choices.ping.id if choices.ping else night.ping,
        is_listed=interaction.origin.permissions.create_events,
    )
    if choices.repeat or zone != night.timezone:
        night = replace(night, first_at=night.starts_at)
    return with_numbers(replace(night, timezone=zone), rules, choices.numbers)


async def _keep_zone(app: App, interaction: Interaction, before: Night, night: Night) -> None:
    """A time zone that is given becomes the server's."""
    if night.timezone != before.timezone:
        with suppress(StorageError):  # the night has it, and the next one will ask again
            await app.settings.change(interaction.guild_id, timezone=night.timezone)


def _check_ping(interaction: Interaction, ping: Role | None) -> None:
    origin = interaction.origin
    ours = origin.permissions
    if ping and (ping.id == origin.guild_id or not (ping.is_mentionable or ping.may_be_mentioned)):
        raise Refusal(BotReason.ROLE_NOT_MENTIONABLE)
    if ping and not (ping.is_mentionable or ours.mention_everyone):
        raise Refusal(BotReason.CANNOT_MENTION_ROLE, role=str(ping.id))
