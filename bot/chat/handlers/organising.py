"""`/holdem-night`, as organisers use it. Everyone sees it, so each handler checks for itself."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.chat.app import App
from bot.chat.delivery.night.screen import NightScreen
from bot.chat.escaping import escaped, printable
from bot.chat.handlers.access import check_can_post, check_is_allowed, lacking
from bot.chat.interaction import ChannelKind, Interaction
from bot.chat.invite import invite_link
from bot.chat.message import Message
from bot.chat.pages.night import mentioning, plain_title, title
from bot.refusal import BotReason
from bot.store.database import StorageError
from bot.times.start import read_start
from bot.times.zones import read_zone
from bot.words import replies
from bot.words.language import ENGLISH, Language
from bot.words.layout import lines, paragraph, small
from bot.words.night import replies as words
from bot.words.night.public import when_text
from engine.refusal import Refusal
from engine.rules.house import Rules
from engine.tournament import commands
from engine.tournament.night import USUAL_RULES, Night, Repeat, with_numbers
from engine.tournament.state import Stage, Tournament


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
    await _check_may_organise(app, interaction)
    if origin.parent_id or origin.channel_kind in (ChannelKind.VOICE, ChannelKind.ANNOUNCEMENTS):
        raise Refusal(BotReason.NIGHT_NEEDS_TEXT_CHANNEL)
    _check_permissions(app, interaction, choices.ping)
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
    director = (await _organised(app, interaction, which, Stage.SIGN_UP)).director
    before = director.tournament
    assert before.night is not None
    if choices == Choices():
        raise Refusal(BotReason.NOTHING_TO_EDIT)
    if choices.ping:
        _check_permissions(app, interaction, choices.ping)
    night, rules = await _chosen(app, interaction, before.night, before.rules, choices)
    after = await director.submit(commands.Edit(night, rules))
    await _keep_zone(app, interaction, before.night, night)
    if night.starts_at == before.night.starts_at:
        edited, when = (
            _said(interaction.lang, interaction, words.EDITED, after),
            when_text(interaction.lang, night),
        )
        return await interaction.reply(
            lines(edited, small(when), small(_zone_text(interaction, night)))
        )
    told = _others(interaction, after)
    lang = interaction.public_lang if told else interaction.lang
    return await _tell(
        interaction, _said(lang, interaction, words.MOVED, after, when=when_text(lang, night)), told
    )


async def start(app: App, interaction: Interaction, night: NightScreen) -> None:
    await _check_may_organise(app, interaction, night)
    _check_permissions(app, interaction, None)
    await night.director.submit(commands.Start())
    await interaction.reply(interaction.say(words.STARTED))


async def cancel(
    app: App, interaction: Interaction, which: str | None, keeps_repeating: bool
) -> None:
    director = (await _organised(app, interaction, which)).director
    before, night = director.tournament, director.tournament.night
    ended = await director.submit(commands.Cancel(keeps_repeating))
    is_awaited = before.stage is Stage.SIGN_UP and night and night.starts_at
    told = _others(interaction, before) if is_awaited else []
    lang, series = interaction.public_lang if told else interaction.lang, None
    if night and night.repeat is not Repeat.NEVER:
        series = lang.say(words.STILL_REPEATS if keeps_repeating else words.NO_LONGER_REPEATS)
    await _tell(
        interaction, paragraph(_said(lang, interaction, words.CANCELLED, ended), series), told
    )


async def pause(app: App, interaction: Interaction, which: str | None = None) -> None:
    director = (await _organised(app, interaction, which, Stage.PLAYING)).director
    await interaction.reply(
        _said(
            interaction.public_lang,
            interaction,
            words.PAUSED,
            await director.submit(commands.Pause()),
        ),
        public=True,
    )


async def resume(app: App, interaction: Interaction, which: str | None = None) -> None:
    director = (await _organised(app, interaction, which, Stage.PLAYING)).director
    await interaction.reply(
        _said(
            interaction.public_lang,
            interaction,
            words.RESUMED,
            await director.submit(commands.Resume()),
        ),
        public=True,
    )


def _others(interaction: Interaction, tournament: Tournament) -> list[int]:
    return [entry.id for entry in tournament.entries if entry.id != interaction.user.id]


async def _tell(interaction: Interaction, text: str, people: list[int]) -> None:
    """Those who signed up for a time must hear that it is off. With none, this is private."""
    first, *rest = mentioning(Message(text), people)
    await interaction.reply(first, public=bool(people))
    for more in rest:
        await interaction.announce(more)


def _zone_text(interaction: Interaction, night: Night) -> str | None:
    lacks_zone = night.repeat is not Repeat.NEVER and night.timezone is None
    return interaction.say(words.NO_ZONE) if lacks_zone else None


def _said(
    lang: Language, interaction: Interaction, said: str, tournament: Tournament, **facts: object
) -> str:
    name = escaped(lang, interaction.user.name)
    return lang.say(said, name=name, title=title(lang, tournament), **facts)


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


async def _organised(
    app: App, interaction: Interaction, which: str | None, likeliest: Stage | None = None
) -> NightScreen:
    """The night that was named, or else this channel's."""
    origin, nights = interaction.origin, app.nights_in(interaction.guild_id)
    if which:
        wanted = printable(which).casefold()
        nights = [
            night
            for night in nights
            if wanted
            in (
                night.director.key.id,
                plain_title(interaction.lang, night.director.tournament).casefold(),
            )
        ]
        if not nights:
            raise Refusal(BotReason.NO_SUCH_NIGHT)
    at_table = [night for night in nights if origin.channel_id in night.where.threads.values()]
    here = [n for n in nights if n.where.channel_id in (origin.channel_id, origin.parent_id)]
    nights = at_table or here or (nights if which else [])
    nights = [night for night in nights if night.director.tournament.stage is likeliest] or nights
    if len(nights) != 1:
        raise Refusal(BotReason.WHICH_NIGHT if nights else BotReason.NO_NIGHT_HERE)
    await _check_may_organise(app, interaction, nights[0])
    return nights[0]


async def _check_may_organise(
    app: App, interaction: Interaction, screen: NightScreen | None = None
) -> None:
    role = (await app.settings.of(interaction.guild_id)).organiser_role
    night = screen and screen.director.tournament.night
    if (
        interaction.is_manager
        or role in interaction.origin.roles
        or (night and night.organiser == interaction.user.id)
    ):
        return
    if role is None:
        raise Refusal(BotReason.NOT_ORGANISER)
    raise Refusal(BotReason.NOT_IN_ORGANISER_ROLE, role=str(role))


def _check_permissions(app: App, interaction: Interaction, ping: Role | None) -> None:
    origin, ours = interaction.origin, interaction.origin.permissions
    if ping and (ping.id == origin.guild_id or not (ping.is_mentionable or ping.may_be_mentioned)):
        raise Refusal(BotReason.ROLE_NOT_MENTIONABLE)
    if ping and not (ping.is_mentionable or ours.mention_everyone):
        raise Refusal(BotReason.CANNOT_MENTION_ROLE, role=str(ping.id))
    needed = {
        replies.VIEW_CHANNEL: ours.view_channel,
        replies.SEND_MESSAGES: ours.send_messages or origin.parent_id,
        words.CREATE_THREADS: ours.create_public_threads,
        replies.SEND_IN_THREADS: ours.send_messages_in_threads,
    }
    if missing := lacking(interaction, needed):
        link = invite_link(app.api.application_id, origin.guild_id)
        raise Refusal(BotReason.NIGHT_NEEDS_PERMISSION, permissions=missing, link=link)
