"""The house rules as options, for `/holdem start` and for a server's defaults."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Literal

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from engine.rules.options import MEANINGS, Options

_SUGGESTIONS: dict[str, Sequence[str | int]] = {
    "chips": (500, 1000, 2000, 5000),
    "blinds": ("10/20", "25/50"),
    "blinds_up": ("10 hands", "5 hands", "15 minutes", "off"),
    "hands": (25, 30, 50),
}


def add_rules_command(
    group: app_commands.Group,
    name: str,
    description: str,
    then: Callable[[Interaction, Options], Awaitable[None]],
) -> None:
    @group.command(name=name, description=description)
    @app_commands.describe(**MEANINGS)
    async def command(
        interaction: Interaction,
        mode: Literal["tournament", "cash"] | None = None,
        chips: Range[int, 100, 1_000_000] | None = None,
        blinds: Range[str, 1, 40] | None = None,
        blinds_up: Range[str, 1, 40] | None = None,
        hands: Range[int, 1, 500] | None = None,
        clock: Range[int, 0, 86_400] | None = None,
        seats: Range[int, 2, 10] | None = None,
        betting: Literal["no-limit", "limit"] | None = None,
        ante: Range[int, 0, 1_000_000] | None = None,
        rebuys: Range[int, 0, 10] | None = None,
        computers: Range[int, 0, 9] | None = None,
        level: Literal["easy", "normal", "hard"] | None = None,
        private: bool | None = None,
    ) -> None:
        await then(interaction, dict(iter(interaction.namespace)))

    for option, values in _SUGGESTIONS.items():
        command.autocomplete(option)(_suggest(values))


def _suggest(values: Sequence[str | int]) -> Any:
    async def suggest(_: Interaction, typed: str) -> list[Choice[Any]]:
        fitting = [value for value in values if str(value).startswith(str(typed or "").strip())]
        return [Choice(name=f"{v:,}" if isinstance(v, int) else v, value=v) for v in fitting]

    return suggest
