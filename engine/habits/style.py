"""A player's style in four rates, each beside what a sound player does in the same spots."""

from collections.abc import Mapping
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from engine.habits.counts import decisions
from engine.habits.usual import usual
from engine.hand.betting import Betting
from engine.hand.moves import Position, Street, Verb

# A rate is unsound if it is off by this many standard deviations, and by this share of its chances.
CLEAR, LEAST_GAP = 2.5, 0.08


class Trait(StrEnum):
    ENTERS = "enters"  # puts chips in by choice, at the first turn before the flop
    RAISES = "raises"  # at that turn
    BETS = "bets"  # after the flop, when free to check
    FOLDS = "folds"  # after the flop, when facing a bet


class Rate(NamedTuple):
    chances: int
    times: int
    sound: float  # the times that a sound player would have


def style_in(betting: Betting, position: Position) -> list[tuple[Trait, Rate]]:
    """One entry for each chance that the player had in this hand."""
    seen = []
    for turn, (spot, action) in enumerate(decisions(betting)[position]):
        folds, raises = usual(spot)
        has_raised = action.move.verb is Verb.RAISE
        if spot.street is not Street.PREFLOP:
            if spot.call:
                seen.append((Trait.FOLDS, Rate(1, action.verb is Verb.FOLD, folds)))
            else:
                seen.append((Trait.BETS, Rate(1, has_raised, raises)))
        elif turn == 0:
            has_entered = has_raised or action.verb is Verb.CALL
            seen.append((Trait.ENTERS, Rate(1, has_entered, 1 - folds if spot.call else raises)))
            seen.append((Trait.RAISES, Rate(1, has_raised, raises)))
    return seen


def furthest_off(style: Mapping[Trait, Rate]) -> Trait | None:
    """The trait that is most clearly unsound, if luck cannot explain it."""

    def deviations(trait: Trait) -> float:
        chances, times, sound = style[trait]
        gap = abs(times - sound)
        return gap / sqrt(sound * (1 - sound / chances) + 1) * (gap > LEAST_GAP * chances)

    return max((each for each in style if deviations(each) > CLEAR), key=deviations, default=None)
