"""`holdem replay`: hand histories, played again by the engine."""

import json
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from engine.history.replay import Replay


def replay(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help=".phh or .phhs files.", readable=False)
    ],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a hand.")] = False,
) -> None:
    """Replay PHH hand histories through the engine, and tell each hand."""
    from bot.cli.hand_files import hands_in, printable, printing
    from engine.history.replay import Replay, Status, replay_hand

    counts: Counter[Status] = Counter()
    with printing():
        for name, section in hands_in(files):
            if section.fault:
                status = Status.UNSUPPORTED if section.is_other_format else Status.UNREADABLE
                outcome = Replay(status, section.fault)
            else:
                outcome = replay_hand(section.fields)
            counts[outcome.status] += 1
            if as_json:
                print(_json_line(name, outcome))
            else:
                print("\n".join(map(printable, _lines(name, outcome))), end="\n\n")
        if not as_json:
            hands = f"{counts.total():,} hand{'' if counts.total() == 1 else 's'}"
            found = (f"{counts[status]:,} {status}" for status in Status if counts[status])
            print(f"{hands}: {', '.join(found)}.")
    if not all(status.is_sound for status in counts):
        raise typer.Exit(1)


def _json_line(name: str, outcome: "Replay") -> str:
    stacks = outcome.stacks and [_json_number(stack) for stack in outcome.stacks]
    return json.dumps(
        {"hand": name, "status": outcome.status, "stacks": stacks, "reason": outcome.reason}
    )


def _json_number(amount: Decimal | None) -> float | None:
    if amount is None:
        return None
    return int(amount) if amount == int(amount) else float(amount)


def _lines(name: str, outcome: "Replay") -> list[str]:
    from bot.words.language import ENGLISH
    from bot.words.records.story import Teller

    told = []
    if story := outcome.story:
        teller = Teller(ENGLISH, story)
        told = teller.lines() + ([teller.final_stacks(story.result)] if story.result else [])
    verdict = f"{outcome.status}: {outcome.reason}" if outcome.reason else outcome.status
    return [f"Hand {name}", *(f"  {line}" for line in [*told, verdict])]
