"""The `starts` and `timezone` options, and what is suggested while they are typed."""

import asyncio

from babel import Locale
from discord import Interaction
from discord.app_commands import Choice, Range

from bot.chat.app import App
from bot.chat.incoming import lang_of
from bot.chat.pages.night import plain_title
from bot.refusal import BotReason
from bot.times.start import LONGEST_START, read_start
from bot.times.zones import LONGEST_ZONE, read_zone, suggest_zones, zone_label
from bot.words.catalogues import language
from bot.words.language import Language, typing_locale
from bot.words.night import planning as words
from bot.words.reasons.refusals import explain
from engine.refusal import Refusal
from engine.tournament.state import Stage

StartOption = Range[str, 1, LONGEST_START]
ZoneOption = Range[str, 1, LONGEST_ZONE]


async def zones(app: App, interaction: Interaction, typed: str) -> list[Choice[str]]:
    found = await asyncio.to_thread(suggest_zones, await _locale(app, interaction), typed)
    return [Choice(name=name, value=name) for name in map(zone_label, found)]


async def reading(app: App, interaction: Interaction, typed: str) -> list[Choice[str]]:
    """What the start would be read as, or why it would be refused. Picking it sends it as typed."""
    if not typed.strip() or len(typed) > LONGEST_START:
        return []
    lang = lang_of(interaction)
    locale = await _locale(app, interaction)
    usual = (await app.settings.of(interaction.guild_id or 0)).timezone
    zone = _zone_of_edited(app, interaction) or usual
    try:
        if given := interaction.namespace.timezone:
            zone = await asyncio.to_thread(read_zone, locale, given, zone)
        now = app.services.now()
        at, zone, _ = await asyncio.to_thread(read_start, locale, typed, now, zone)
    except Refusal as refusal:
        name = _refusal_text(lang, refusal)
    else:
        wait = lang.say(words.IN_A_WHILE, time=lang.duration(60 * round((at - now) / 60)))
        name = words.wall_text(lang, at, zone) if zone else wait
    return [Choice(name=name, value=typed)]


def _refusal_text(lang: Language, refusal: Refusal) -> str:
    """Suggestions show no markup and no timestamps."""
    is_past = refusal.reason is BotReason.TIME_PAST
    text = lang.say(words.HAS_PASSED) if is_past else explain(lang, refusal)
    return "⚠️ " + text.replace("`", "")


def _zone_of_edited(app: App, interaction: Interaction) -> str | None:
    if interaction.command is None or interaction.command.name != "edit":
        return None
    which = (interaction.namespace.night or "").strip().casefold()
    for screen in app.nights_in(interaction.guild_id or 0):
        tournament = screen.director.tournament
        names = (tournament.id, plain_title(lang_of(interaction), tournament).casefold())
        is_meant = which in names if which else screen.where.channel_id == interaction.channel_id
        if is_meant and tournament.night and tournament.stage is Stage.SIGN_UP:
            return tournament.night.timezone
    return None


async def _locale(app: App, interaction: Interaction) -> Locale:
    settings = await app.settings.of(interaction.guild_id or 0)
    return typing_locale(lang_of(interaction), language(settings.speaks))
