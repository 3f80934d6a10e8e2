"""A group of slash commands, described in the words of `bot.words`."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from contextlib import suppress
from inspect import Parameter, Signature, signature
from typing import Any, Concatenate, Literal

import discord
from discord import Permissions, app_commands
from discord.app_commands import Range

from bot.chat.app import App
from bot.chat.incoming import lang_of, run
from bot.chat.interaction import Interaction
from bot.chat.message import LONGEST_ENTRY, MOST_ENTRIES, clipped
from bot.chat.rest.errors import ApiError
from bot.words.table import rule_changes
from bot.words.table.options import OPTION_WORDS
from bot.words.typed import bare, option_in_english
from engine.rules.options import (
    OPTION_NAMED,
    OPTIONS,
    Choice,
    Number,
    Option,
    Options,
    Text,
)

Callback = Callable[Concatenate[discord.Interaction, ...], Coroutine[Any, Any, None]]
Suggester = Callable[
    [App, discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[Any]]]
]


class Group(app_commands.Group):
    """One top-level command, such as `/holdem`, with its subcommands."""

    def __init__(
        self, app: App, name: str, words: Mapping[str, str], permissions: Permissions | None = None
    ) -> None:
        super().__init__(
            name=name,
            description=words[name],
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            default_permissions=permissions,
        )
        self._app = app
        self._words = words
        self._suggesters: dict[str, Suggester] = {}  # by option

    def to_dict(self, tree: app_commands.CommandTree[Any]) -> dict[str, Any]:
        """Without the deprecated field that `contexts` replaces, which discord.py always adds."""
        return {
            key: value for key, value in super().to_dict(tree).items() if key != "dm_permission"
        }

    def add(self, callback: Callback) -> None:
        """A command that has this function's name and options, with hyphens in the name."""
        name = callback.__name__.replace("_", "-")
        options = list(signature(callback).parameters)[1:]
        self._add(name, callback, {option: self._words[f"{name}.{option}"] for option in options})

    def add_plain(self, name: str, handler: Callable[[App, Interaction], Awaitable[None]]) -> None:
        async def callback(interaction: discord.Interaction) -> None:
            await run(self._app, interaction, handler)

        self._add(name, callback, {})

    def add_with_rules(
        self,
        name: str,
        handler: Callable[Concatenate[App, Interaction, Options, ...], Awaitable[None]],
        *switches: str,
    ) -> None:
        """A command that has every option of a game. Its own `switches` are passed by name."""

        async def callback(interaction: discord.Interaction, **_: object) -> None:
            given = dict(iter(interaction.namespace))
            for name, value in given.items():
                if name in OPTION_NAMED and isinstance(OPTION_NAMED[name].kind, Text):
                    given[name] = option_in_english(name, value)
            own = {switch: given.pop(switch) for switch in switches if switch in given}
            await run(self._app, interaction, handler, given, **own)

        kinds = option_kinds(OPTIONS) | dict.fromkeys(switches, bool)
        meanings = {option.name: OPTION_WORDS[option.name].meaning for option in OPTIONS}
        meanings |= {switch: self._words[f"{name}.{switch}"] for switch in switches}
        self._add(name, taking(kinds)(callback), meanings)
        for option in OPTIONS:
            if option.suggestions:
                self.suggest(option.name, _suggester(option))

    def suggest(self, option: str, suggestions: Suggester) -> None:
        """For this option of each command so far that has it."""
        self._suggesters[option] = suggestions
        for command in self.commands:
            if isinstance(command, app_commands.Command) and command.get_parameter(option):
                command.autocomplete(option)(_marks_an_option)

    async def send_suggestions(self, event: discord.Interaction, option: str, typed: str) -> None:
        suggester = self._suggesters.get(option)
        found = await suggester(self._app, event, typed) if suggester else []
        choices = [
            {"name": clipped(each.name, LONGEST_ENTRY), "value": each.value}
            for each in found[:MOST_ENTRIES]
        ]
        with suppress(ApiError):
            await self._app.api.suggest(event.id, event.token, choices)

    def _add(self, name: str, callback: Callback, options: Mapping[str, str]) -> None:
        described = app_commands.describe(**options)
        self.command(name=name, description=self._words[name])(described(callback))


async def _marks_an_option(_: discord.Interaction, __: str) -> list[app_commands.Choice[Any]]:
    """discord.py registers an option as having suggestions only if it is given a callback."""
    return []


def _suggester(option: Option) -> Suggester:
    async def suggest(
        _: App, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[Any]]:
        lang = lang_of(interaction)
        begun = bare(typed)
        named = {value: rule_changes.value(lang, option, value) for value in option.suggestions}
        return [
            app_commands.Choice(name=name, value=value)
            for value, name in named.items()
            if str(value).startswith(begun) or bare(name).startswith(begun)
        ]

    return suggest


def taking(kinds: Mapping[str, Any]) -> Callable[[Callback], Callback]:
    """Gives a command these options, none of them required. discord.py reads its signature."""

    def sign(callback: Callback) -> Callback:
        first = Parameter(
            "interaction", Parameter.POSITIONAL_OR_KEYWORD, annotation=discord.Interaction
        )
        options = (
            Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            for name, kind in kinds.items()
        )
        callback.__signature__ = Signature([first, *options])  # type: ignore[attr-defined]
        return callback

    return sign


def option_kinds(options: Iterable[Option]) -> dict[str, Any]:
    """By name, each as the annotation that discord.py wants."""
    return {option.name: _kind(option) for option in options}


def _kind(option: Option) -> Any:
    match option.kind:
        case Number(least, most):
            return Range.__class_getitem__((int, least, most))  # type: ignore[attr-defined]
        case Choice(values):
            return Literal[tuple(values)]
        case Text(longest=longest):
            return Range.__class_getitem__((str, 1, longest))  # type: ignore[attr-defined]
    return bool
