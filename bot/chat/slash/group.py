"""A group of slash commands, described in the words of `bot.words`."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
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
    Switch,
    Text,
)

Callback = Callable[Concatenate[discord.Interaction, ...], Coroutine[Any, Any, None]]
Suggester = Callable[
    [discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[Any]]]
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
        """A command that has this function's name and options."""
        name, options = callback.__name__, list(signature(callback).parameters)[1:]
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

        first = Parameter(
            "interaction", Parameter.POSITIONAL_OR_KEYWORD, annotation=discord.Interaction
        )
        options = [*OPTIONS, *(Option(switch, Switch()) for switch in switches)]
        callback.__signature__ = Signature([first, *map(_parameter, options)])  # type: ignore[attr-defined]
        meanings = {option.name: OPTION_WORDS[option.name].meaning for option in OPTIONS}
        meanings |= {switch: self._words[f"{name}.{switch}"] for switch in switches}
        self._add(name, callback, meanings)
        for option in OPTIONS:
            if option.suggestions:
                self.suggest(option.name, _suggester(option))

    def suggest(self, option: str, suggestions: Suggester) -> None:
        """For this option of each command so far that has it."""
        self._suggesters[option] = suggestions
        for command in self.commands:
            if isinstance(command, app_commands.Command) and command.get_parameter(option):
                command.autocomplete(option)(suggestions)

    async def send_suggestions(self, event: discord.Interaction, option: str, typed: str) -> None:
        found = await self._suggesters[option](event, typed) if option in self._suggesters else []
        choices = [
            {"name": clipped(each.name, LONGEST_ENTRY), "value": each.value}
            for each in found[:MOST_ENTRIES]
        ]
        with suppress(ApiError):
            await self._app.api.suggest(event.id, event.token, choices)

    def _add(self, name: str, callback: Callback, options: Mapping[str, str]) -> None:
        described = app_commands.describe(**options)
        self.command(name=name, description=self._words[name])(described(callback))


def _suggester(option: Option) -> Suggester:
    async def suggest(
        interaction: discord.Interaction, typed: str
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


def _parameter(option: Option) -> Parameter:
    kind: Any = bool
    match option.kind:
        case Number(least, most):
            kind = Range.__class_getitem__((int, least, most))  # type: ignore[attr-defined]
        case Choice(values):
            kind = Literal[tuple(values)]
        case Text(longest=longest):
            kind = Range.__class_getitem__((str, 1, longest))  # type: ignore[attr-defined]
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
