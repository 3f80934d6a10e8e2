"""`/holdem-night`."""

import asyncio
from inspect import Parameter, Signature
from typing import Any, Literal

import discord
from discord import Interaction
from discord.app_commands import Choice, Range

from bot.chat.app import App
from bot.chat.handlers import nights, organising, planning
from bot.chat.incoming import lang_of, run
from bot.chat.pages.night import plain_title
from bot.chat.slash.group import Group
from bot.times.start import LONGEST_START
from bot.times.zones import suggest_zones
from bot.words import commands as words
from bot.words.night.replies import choice_text
from engine.tournament.night import LONGEST_NAME, NUMBERS, Repeat

_Which = Range[str, 1, 100]
_CHOICES: dict[str, Any] = {
    "name": Range[str, 1, LONGEST_NAME],
    "starts": Range[str, 1, LONGEST_START],
    "timezone": Range[str, 1, 60],
    "repeat": Literal[tuple(each.value for each in Repeat)],
    **{
        name: Range.__class_getitem__((int, number.least, number.most))  # type: ignore[attr-defined]
        for name, number in NUMBERS.items()
    },
    "ping": discord.Role,
}


def night_commands(app: App) -> Group:
    group = Group(app, "holdem-night", words.NIGHT)

    async def create(interaction: Interaction, **given: Any) -> None:
        await run(app, interaction, planning.create, _choices(interaction, given))

    async def edit(interaction: Interaction, night: str | None = None, **given: Any) -> None:
        await run(app, interaction, planning.edit, night, _choices(interaction, given))

    _add_with(group, create, _CHOICES)
    group.add_plain("list", nights.show_list)
    _add_with(group, edit, {**_CHOICES, "night": _Which})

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

    async def zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
        found = await asyncio.to_thread(suggest_zones, lang_of(interaction).locale, typed)
        return [Choice(name=zone, value=zone) for zone in found]

    async def planned(interaction: Interaction, typed: str) -> list[Choice[str]]:
        found = (night.director.tournament for night in app.nights_in(interaction.guild_id or 0))
        lang = lang_of(interaction)
        named = {each.id: choice_text(lang, each, plain_title(lang, each)) for each in found}
        wanted = typed.strip().casefold()
        return [Choice(name=n, value=key) for key, n in named.items() if wanted in n.casefold()]

    group.suggest("timezone", zones)
    group.suggest("night", planned)
    return group


def _add_with(group: Group, callback: Any, options: dict[str, Any]) -> None:
    first = Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD, annotation=Interaction)
    rest = (
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        for name, kind in options.items()
    )
    callback.__signature__ = Signature([first, *rest])
    group.add(callback)


def _choices(interaction: Interaction, given: dict[str, Any]) -> planning.Choices:
    role, may_mention = given["ping"], interaction.permissions.mention_everyone
    return planning.Choices(
        name=given["name"],
        starts=given["starts"],
        timezone=given["timezone"],
        repeat=given["repeat"] and Repeat(given["repeat"]),
        ping=role and planning.Role(role.id, role.mentionable, may_mention),
        numbers={name: given[name] for name in NUMBERS if given[name] is not None},
    )
