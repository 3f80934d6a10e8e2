"""`/holdem-night`."""

from typing import Any

import discord
from discord import Interaction
from discord.app_commands import Choice, Range

from bot.chat.app import App
from bot.chat.handlers.night import nights, organising, planning
from bot.chat.incoming import lang_of, run
from bot.chat.pages.night import plain_title
from bot.chat.slash import times
from bot.chat.slash.group import Group, option_kinds, taking
from bot.chat.slash.mentions import with_names
from bot.words import commands as words
from bot.words.night.replies import choice_text
from bot.words.typed import option_in_english
from engine.tournament.night import LONGEST_NAME, NIGHT_OPTIONS

_Which = Range[str, 1, 100]
_CHOICES = {
    "name": Range[str, 1, LONGEST_NAME],
    "starts": times.StartOption,
    "timezone": times.ZoneOption,
    **option_kinds(NIGHT_OPTIONS),
    "ping": discord.Role,
}


def night_commands(app: App) -> Group:
    group = Group(app, "holdem-night", words.NIGHT)

    @group.add
    @taking(_CHOICES)
    async def create(interaction: Interaction, **given: Any) -> None:
        await run(app, interaction, planning.create, _choices(interaction, **given))

    group.add_plain("list", nights.show_list)

    @group.add
    @taking(_CHOICES | {"night": _Which})
    async def edit(interaction: Interaction, night: str | None = None, **given: Any) -> None:
        await run(app, interaction, planning.edit, night, _choices(interaction, **given))

    @group.add
    async def cancel(
        interaction: Interaction, night: _Which | None = None, keep_repeating: bool = False
    ) -> None:
        await run(app, interaction, organising.cancel, night, keep_repeating)

    @group.add
    async def pause(interaction: Interaction, night: _Which | None = None) -> None:
        await run(app, interaction, organising.pause, night)

    @group.add
    async def resume(interaction: Interaction, night: _Which | None = None) -> None:
        await run(app, interaction, organising.resume, night)

    group.suggest("starts", times.reading)
    group.suggest("timezone", times.zones)
    group.suggest("night", _planned)
    return group


async def _planned(app: App, interaction: Interaction, typed: str) -> list[Choice[str]]:
    found = (night.director.tournament for night in app.nights_in(interaction.guild_id or 0))
    lang = lang_of(interaction)
    named = {each.id: choice_text(lang, each, plain_title(lang, each)) for each in found}
    wanted = typed.strip().casefold()
    return [Choice(name=n, value=key) for key, n in named.items() if wanted in n.casefold()]


def _choices(
    interaction: Interaction,
    name: str | None,
    starts: str | None,
    timezone: str | None,
    ping: discord.Role | None,
    **options: str | int | None,
) -> planning.Choices:
    if isinstance(levels := options["levels"], str):
        length, colon, blinds = levels.partition(":")
        if colon or "/" not in length:
            options["levels"] = option_in_english("blinds_up", length) + colon + blinds
    may_mention = interaction.permissions.mention_everyone
    return planning.Choices(
        name=name and with_names(interaction, name),
        starts=starts,
        timezone=timezone,
        ping=planning.Role(ping.id, ping.mentionable, may_mention) if ping else None,
        options={option: value for option, value in options.items() if value is not None},
    )
