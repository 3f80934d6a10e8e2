"""`holdem play`."""

import asyncio
from typing import Annotated, Any

import typer

from bot.cli.failing import explained, fail
from bot.settings import load_settings
from bot.terminal.flags import USUAL_COMPUTERS, rules_from
from engine.refusal import Refusal
from engine.rules.options import MEANINGS

_HELP = MEANINGS | {
    "computers": f"Computer players to play against ({USUAL_COMPUTERS}, or as many as fit)",
    "private": "Has no effect in the terminal",
}


def _option(name: str, metavar: str | None = "N") -> Any:
    spellings = dict.fromkeys([f"--{name.replace('_', '-')}", f"--{name}"])
    return typer.Option(*spellings, help=f"{_HELP[name]}.", metavar=metavar, show_default=False)


def play(
    mode: Annotated[str | None, _option("mode", "tournament|cash")] = None,
    chips: Annotated[int | None, _option("chips")] = None,
    blinds: Annotated[str | None, _option("blinds", "SMALL/BIG")] = None,
    blinds_up: Annotated[str | None, _option("blinds_up", "WHEN")] = None,
    hands: Annotated[int | None, _option("hands")] = None,
    clock: Annotated[int | None, _option("clock", "SECONDS")] = None,
    seats: Annotated[int | None, _option("seats")] = None,
    betting: Annotated[str | None, _option("betting", "no-limit|limit")] = None,
    ante: Annotated[int | None, _option("ante")] = None,
    rebuys: Annotated[int | None, _option("rebuys")] = None,
    computers: Annotated[int | None, _option("computers")] = None,
    level: Annotated[str | None, _option("level", "easy|normal|hard")] = None,
    private: Annotated[bool, _option("private", None)] = False,
    new: Annotated[bool, typer.Option("--new", help="Drop the saved game and start one.")] = False,
) -> None:
    """Play against computer players in the terminal.

    The game is saved after every move, and carries on when you come back.
    """
    flags = {
        "mode": mode, "chips": chips, "blinds": blinds, "blinds_up": blinds_up, "hands": hands,
        "clock": clock, "seats": seats, "betting": betting, "ante": ante, "rebuys": rebuys,
        "computers": computers, "level": level,
    }  # fmt: skip
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        rules_from(given)  # before a saved game is dropped for it
    except Refusal as refusal:
        fail(str(refusal))
    # Not at the top: other commands, and every worker process, do without the display.
    from bot.terminal.sitting import play_file, sit

    with explained():
        settings = load_settings()
        try:
            asyncio.run(sit(play_file(settings.database), settings.pace, given, new))
        except Refusal as refusal:
            fail(str(refusal), 1)
