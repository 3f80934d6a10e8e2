"""Planning a night: `/holdem-night create` and `/holdem-night edit`."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.chat.app import App
from bot.chat.escaping import escaped, typed_name
from bot.chat.handlers.access import check_can_post, check_is_allowed
from bot.chat.handlers.managing import deeds
from bot.chat.handlers.night.organising import (
    check_may_organise,
    check_permissions,
    note,
    organised,
    others,
)
from bot.chat.handlers.welcome import welcome
from bot.chat.interaction import ChannelKind, Interaction
from bot.chat.invite import invite_link
from bot.chat.message import Message
from bot.chat.pages.night import mentioning, title
from bot.chat.rest.errors import ApiError
from bot.refusal import BotReason
from bot.store.community import settings as community
from bot.store.database import StorageError
from bot.times.start import read_start, same_time_in
from bot.times.zones import read_zone, zone_label
from bot.words.language import Language, typing_locale
from bot.words.layout import lines, small
from bot.words.night import planning as words
from bot.words.night.public import when_text
from bot.words.night.regulars import MORE_OFTEN
from bot.words.table.hand import A_PLAYER
from engine.refusal import Refusal
from engine.rules.house import Rules
from engine.rules.options import Options
from engine.tournament import commands
from engine.tournament.night import LONGEST_NAME, USUAL_RULES, Night, Repeat, with_options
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
    ping: Role | None = None
    options: Options = field(default_factory=dict)  # any of `NIGHT_OPTIONS`

    @property
    def given(self) -> dict[str, object]:
        ping = deeds.role(self.ping.id) if self.ping else None
        return {"starts": self.starts, "timezone": self.timezone, **self.options, "ping": ping}


@dataclass(frozen=True, slots=True)
class Plan:
    """A night as the choices make it."""

    night: Night
    rules: Rules
    typed_in: str | None  # the zone by which `starts` was read


async def create(app: App, interaction: Interaction, choices: Choices) -> None:
    origin = interaction.origin
    await check_may_organise(app, interaction)
    if origin.parent_id or origin.channel_kind in (ChannelKind.VOICE, ChannelKind.ANNOUNCEMENTS):
        raise Refusal(BotReason.NIGHT_NEEDS_TEXT_CHANNEL)
    _check_ping(interaction, choices.ping)
    check_permissions(app, interaction)
    await check_can_post(app, interaction)
    await check_is_allowed(app, interaction)
    plan = await _planned(app, interaction, Night("", interaction.user.id), USUAL_RULES, choices)
    director = await app.room.open_night(origin.guild_id, origin.channel_id, plan.night, plan.rules)
    await note(app, interaction, director, "create", **choices.given)
    kept = await _keep_zone(app, interaction, choices, plan.night)
    lang = interaction.lang
    unlisted = None
    if plan.night.starts_at and not plan.night.is_listed:
        link = invite_link(app.api.application_id, origin.guild_id)
        unlisted = lang.say(words.NOT_LISTED, link=link)
    created = lang.say(words.CREATED, title=title(lang, director.tournament))
    when = when_text(lang, plan.night) if plan.night.starts_at else None
    kept_text = _kept_text(lang, kept)
    await interaction.reply(
        lines(created, when, _zone_text(lang, plan), kept_text, small(unlisted))
    )
    await welcome(app, interaction, has_seat=False)


async def edit(app: App, interaction: Interaction, which: str | None, choices: Choices) -> None:
    """Whatever changes, those who are in are told, in the night's own channel."""
    director = (await organised(app, interaction, which, Stage.SIGN_UP)).director
    if choices == Choices():
        raise Refusal(BotReason.NOTHING_TO_EDIT)
    if choices.ping:
        _check_ping(interaction, choices.ping)
        check_permissions(app, interaction)
    before = director.tournament
    assert before.night is not None
    plan = await _planned(app, interaction, before.night, before.rules, choices)
    after = await director.submit(commands.Edit(plan.night, plan.rules))
    await note(app, interaction, director, "edit", **choices.given)
    kept = await _keep_zone(app, interaction, choices, plan.night)
    told = others(interaction, after) if _differs(before, plan) else []
    is_repeating = plan.night.repeat is not Repeat.NEVER
    lapsed = [each.id for each in before.regulars if is_repeating and not after.regulars]
    told = list(dict.fromkeys([*told, *lapsed]))

    def news(lang: Language, has_names: bool = True) -> str:
        name = escaped(lang, interaction.user.name) if has_names else lang.say(A_PLAYER)
        titles = (title(lang, before, has_names), title(lang, after, has_names))
        edited = _edit_text(lang, name, titles, before, plan)
        return lines(edited, lang.say(MORE_OFTEN) if lapsed else None)

    def notice(has_names: bool) -> list[Message]:
        lang = interaction.public_lang
        text = lines(news(lang, has_names), small(lang.say(words.MAY_UNREGISTER)))
        return mentioning(Message(text), told)

    channel_id = director.key.channel_id
    if told and interaction.channel_id == channel_id:
        first, *rest = notice(has_names=True)
        await interaction.reply(first, public=True)
        if interaction.has_spoken_in_public:
            await _post(app, interaction, channel_id, rest)
            return
    else:
        await interaction.reply(lines(news(interaction.lang), _kept_text(interaction.lang, kept)))
    if told and not await _post(app, interaction, channel_id, notice(has_names=True)):
        await _post(app, interaction, channel_id, notice(has_names=False))  # as AutoMod may want


async def _post(
    app: App, interaction: Interaction, channel_id: int, messages: list[Message]
) -> bool:
    """Whether Discord took them all."""
    try:
        for number, message in enumerate(messages):
            await app.api.send(channel_id, message, f"{interaction.id}/{number}")
    except ApiError:
        return False
    return True


def _differs(before: Tournament, plan: Plan) -> bool:
    """In anything that a player would notice."""
    assert before.night is not None
    night = replace(plan.night, is_listed=before.night.is_listed, first_at=before.night.first_at)
    return (night, plan.rules) != (before.night, before.rules)


def _edit_text(
    lang: Language, name: str, titles: tuple[str, str], before: Tournament, plan: Plan
) -> str:
    """`titles` are the old one and the new."""
    assert before.night is not None
    when = when_text(lang, plan.night)
    if plan.night.starts_at != before.night.starts_at:
        opening = lang.say(words.MOVED, name=name, title=titles[1], when=when)
    else:
        said = words.EDITED if _differs(before, plan) else words.UNCHANGED
        opening = lines(lang.say(said, name=name, title=titles[1]), when)
    changes = words.changes_text(
        lang, titles, (before.night, before.rules), (plan.night, plan.rules)
    )
    return lines(opening, _zone_text(lang, plan), changes)


def _zone_text(lang: Language, plan: Plan) -> str | None:
    if plan.night.repeat is not Repeat.NEVER and plan.night.timezone is None:
        return small(lang.say(words.NO_ZONE))
    return words.zones_text(lang, plan.night, plan.typed_in)


def _kept_text(lang: Language, zone: str | None) -> str | None:
    return small(lang.say(words.ZONE_KEPT, zone=zone_label(zone))) if zone else None


async def _planned(
    app: App, interaction: Interaction, night: Night, rules: Rules, choices: Choices
) -> Plan:
    """The night's zone is `timezone`, or else the one in `starts`, or else the one that it had."""
    locale = typing_locale(interaction.lang, interaction.public_lang)
    now = app.services.now()
    zone = night.timezone or (await app.settings.of(interaction.guild_id)).timezone
    at: float | None = night.starts_at
    typed_in = None
    if choices.timezone:
        zone = await asyncio.to_thread(read_zone, locale, choices.timezone, zone)
    if choices.starts:
        at, typed_in, every = await asyncio.to_thread(read_start, locale, choices.starts, now, zone)
        zone = zone if choices.timezone else typed_in
        night = replace(night, repeat=Repeat.every(every)) if every else night
    elif at and zone and night.timezone and zone != night.timezone:
        at = same_time_in(zone, at, night.timezone, now)
    starts_at = None if at is None else int(at)
    if choices.starts or choices.timezone or "repeat" in choices.options:
        night = replace(night, starts_at=starts_at, first_at=starts_at, timezone=zone)
    night = replace(
        night,
        name=night.name if choices.name is None else typed_name(choices.name, LONGEST_NAME),
        ping=choices.ping.id if choices.ping else night.ping,
        is_listed=interaction.origin.permissions.create_events,
    )
    return Plan(*with_options(night, rules, choices.options), typed_in)


async def _keep_zone(
    app: App, interaction: Interaction, choices: Choices, night: Night
) -> str | None:
    """Until a manager sets the server's zone, it is the last `timezone` given. Gives a new one.

    Not while seasons end by themselves, or an organiser who leads could bring the end forward.
    """
    settings = await app.settings.of(interaction.guild_id)
    if choices.timezone and not settings.is_timezone_set and settings.timezone != night.timezone:
        if (await app.database.read(community.load, interaction.guild_id)).season_ends_in:
            return None
        with suppress(StorageError):  # the night has it, and the next one will ask again
            await app.settings.change(interaction.guild_id, timezone=night.timezone)
            return night.timezone
    return None


def _check_ping(interaction: Interaction, ping: Role | None) -> None:
    origin = interaction.origin
    ours = origin.permissions
    if ping and (ping.id == origin.guild_id or not (ping.is_mentionable or ping.may_be_mentioned)):
        raise Refusal(BotReason.ROLE_NOT_MENTIONABLE)
    if ping and not (ping.is_mentionable or ours.mention_everyone):
        raise Refusal(BotReason.CANNOT_MENTION_ROLE, role=str(ping.id))
