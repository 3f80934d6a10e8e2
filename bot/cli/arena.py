"""`holdem arena`: how one computer player does against a table of another."""

import json
import math
import os
from dataclasses import asdict
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from engine.cards.variant import Variant
from engine.hand.structure import Structure
from engine.rules.house import MAX_SEATS, USUAL_STRUCTURES

if TYPE_CHECKING:
    from bot.arena import Match, Score


class Entrant(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    CALL = "call"
    SHOVE = "shove"
    RANDOM = "random"


def _a_number(value: float) -> float:
    if math.isnan(value):  # which no range check catches
        raise typer.BadParameter("nan is not a number.")
    return value


def arena(
    a: Annotated[Entrant, typer.Argument(metavar="A", help="The player to measure.")],
    b: Annotated[Entrant, typer.Argument(metavar="B", help="The player in every other seat.")],
    hands: Annotated[
        int, typer.Option(min=1, help="Rounded up, so that A plays each deal from every seat.")
    ] = 20_000,
    seats: Annotated[int, typer.Option(min=2, max=MAX_SEATS, help="Players at the table.")] = 6,
    stack: Annotated[
        float,
        typer.Option(min=1, max=10_000, callback=_a_number, help="In big blinds, at every deal."),
    ] = 100,
    betting: Annotated[
        Structure | None, typer.Option(help="The kind of betting, if not the game's usual one.")
    ] = None,
    ante: Annotated[
        float, typer.Option(min=0, max=1, callback=_a_number, help="In big blinds.")
    ] = 0,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")] = 0,
    game: Annotated[Variant, typer.Option(help="The game to play.")] = Variant.HOLDEM,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure one computer player against a table of another.

    A and B are each easy, normal, hard, call, shove or random.
    """
    from bot.arena import PLAYERS, Match

    betting = betting or USUAL_STRUCTURES[game]
    score = _play(Match(PLAYERS[a], PLAYERS[b], hands, seats, stack, betting, ante, seed, game))
    if as_json:
        setting = {"seats": seats, "stack": stack, "betting": betting, "ante": ante, "seed": seed}
        typer.echo(json.dumps({"a": a, "b": b, **setting, "game": game, **asdict(score)}))
        return
    antes = f", ante {ante:g}" if ante else ""
    played = f"{betting} Omaha" if game is Variant.OMAHA else betting
    typer.echo(f"{a} against {seats - 1} {b}: {played}, {stack:g} bb stacks{antes}, seed {seed}")
    _show(score)


def _play(match: "Match") -> "Score":
    import asyncio

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from bot.arena import run_match
    from bot.tables.worker import WorkerFailed

    console = Console(stderr=True)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    try:
        with Progress(
            *Progress.get_default_columns(), MofNCompleteColumn(), console=console
        ) as bar:
            task = bar.add_task("Hands", total=match.deals * match.seats)
            return asyncio.run(run_match(match, cores or 1, lambda done: bar.advance(task, done)))
    except KeyboardInterrupt:
        console.print("Stopped before the end, so there is no result.")
        raise typer.Exit(130) from None
    except WorkerFailed as failure:
        console.print(f"There is no result, because {failure}.")
        raise typer.Exit(1) from None


def _show(score: "Score") -> None:
    from rich.console import Console
    from rich.table import Table

    colour = "green" if score.low > 0 else "red" if score.high < 0 else "yellow"
    table = Table(box=None, show_header=False)
    table.add_row("Result", f"[bold {colour}]{score.bb_per_100:+,.1f} bb/100")
    table.add_row("95% interval", f"{score.low:+,.1f} to {score.high:+,.1f}")
    table.add_row("Hands", f"{score.hands:,}")
    table.add_row("Style", f"VPIP {score.vpip}%, PFR {score.pfr}%")
    table.add_row("Decisions", f"{score.ms_mean} ms on average, 99% within {score.ms_p99} ms")
    Console().print(table)
