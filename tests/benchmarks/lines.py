"""What Hard's moves before the flop give away: `python -m tests.benchmarks.lines`.

In each common spot, at each size of table and stack, it asks how Hard plays all 169 kinds of hand.
A check, a call or a first raise is telling if aces and kings are too much of the hands that make
it. A re-raise is strong from anyone, and is only checked to have one size.
"""

import sys
from dataclasses import replace

import numpy as np

from engine.computer import hard
from engine.computer.holdings import HIGH, KIND, LOW
from engine.hand.moves import FOLD
from tests.engine.computer.situations import view_after

EXAMPLES = np.unique(KIND, return_index=True)[1]
SHARES = np.bincount(KIND) / len(KIND)
ACES_OR_KINGS = (LOW[EXAMPLES] >> 2 == HIGH[EXAMPLES] >> 2) & (LOW[EXAMPLES] >> 2 >= 11)
TELLING, NEVER = 0.2, 0.001


def ranges(view):
    """For each move but a fold, the share of all hands that makes it, by kind."""
    found = {}
    for kind, held in enumerate(EXAMPLES):
        for option in hard.options(replace(view, hole=(int(HIGH[held]), int(LOW[held])))):
            found.setdefault(option.move, np.zeros(len(SHARES)))[kind] = option.chance
    return {move: each * SHARES for move, each in found.items() if move != FOLD}


def most_told(seats, blinds, *moves):
    """The greatest share of aces and kings in a move that Hard makes here."""
    found = ranges(view_after([20 * blinds] * seats, "3c2d", "", *moves))
    assert sum(move.to > 0 for move in found) <= 1
    is_raised = "raise 50" in moves
    return max(
        (
            each[ACES_OR_KINGS].sum() / each.sum()
            for move, each in found.items()
            if each.sum() > NEVER and not (move.to and is_raised)
        ),
        default=0,
    )


def spots(seats):
    """First in, and after an early limp or raise: next to act, on the button and in the blinds."""
    for before in sorted({0, 1, seats - 3, seats - 2, seats - 1} & set(range(seats))):
        if before < seats - 1:
            yield ("fold",) * before
        if before:
            yield "call", *("fold",) * (before - 1)
            yield "raise 50", *("fold",) * (before - 1)


if __name__ == "__main__":
    told = sorted(
        (most_told(seats, blinds, *moves), seats, blinds, moves)
        for seats in (2, 3, 6, 9, 10)
        for blinds in (10, 15, 20, 30, 50, 100)
        for moves in spots(seats)
    )
    print(f"{len(told)} spots. The most aces and kings in a move:")
    for share, seats, blinds, moves in told[::-1][:5]:
        print(f"{share:.0%} at {seats} seats and {blinds} bb, after: {', '.join(moves)}")
    sys.exit(bool(told[-1][0] > TELLING))
