"""What a player has been seen to do, counted from their betting."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from engine.habits.spots import Spot
from engine.habits.tracker import BettingTracker
from engine.habits.usual import usual
from engine.hand.betting import Betting
from engine.hand.moves import Action, Position, Street, Verb


class Occasion(IntEnum):
    """The kinds of decision that are counted apart."""

    UNRAISED = 0
    RAISED = 1
    DEFENDING = 2  # last to answer the first raise, which is usually the big blind
    RERAISED = 3
    LEADING = 4  # free to bet after the flop, as the last to have bet or raised
    FOLLOWING = 5  # free to bet otherwise
    BET_INTO = 6
    RAISED_BACK = 7  # facing a raise after the flop


class Tally(NamedTuple):
    """What one player did on one kind of occasion, beside what is usual in the same spots."""

    turns: int = 0
    folds: int = 0
    usual_folds: int = 0  # in hundredths
    chances: int = 0  # turns on which there were chips left to raise with
    raises: int = 0
    usual_raises: int = 0  # in hundredths


@dataclass(frozen=True, slots=True)
class Habits:
    hands: int = 0
    entered: int = 0  # hands with chips put in by choice before the flop (VPIP)
    raised: int = 0  # hands with a raise before the flop (PFR)
    oversized: int = 0  # bets and raises far beyond the pot
    tallies: tuple[Tally, ...] = (Tally(),) * len(Occasion)
    bets_shown: int = 0  # last bets after the flop whose cards were turned up
    bluffs_shown: int = 0


def occasion(spot: Spot) -> Occasion:
    if spot.street is Street.PREFLOP:
        if spot.raises == 1:
            return Occasion.RAISED if spot.waiting else Occasion.DEFENDING
        return Occasion.RERAISED if spot.raises else Occasion.UNRAISED
    if spot.call:
        return Occasion.BET_INTO if spot.raises == 1 else Occasion.RAISED_BACK
    return Occasion.LEADING if spot.aggressor == spot.position else Occasion.FOLLOWING


def observe(habits: Habits, betting: Betting, position: Position) -> Habits:
    """Add one finished hand."""
    tallies, preflop = list(habits.tallies), set()
    oversized = habits.oversized
    for spot, (_, _, verb, chips, _) in decisions(betting)[position]:
        raised = spot.depth > 0 and verb in (Verb.BET, Verb.RAISE)
        oversized += raised and spot.is_oversized(chips)
        if spot.street is Street.PREFLOP:
            preflop.add(verb)
        kind = occasion(spot)
        tally, expected = tallies[kind], usual(spot)
        tallies[kind] = Tally(
            tally.turns + (spot.call > 0),
            tally.folds + (spot.call > 0 and verb is Verb.FOLD),
            tally.usual_folds + round(100 * expected.folds),
            tally.chances + (spot.depth > 0),
            tally.raises + raised,
            tally.usual_raises + round(100 * expected.raises),
        )
    return replace(
        habits,
        hands=habits.hands + 1,
        entered=habits.entered + bool(preflop & {Verb.CALL, Verb.RAISE}),
        raised=habits.raised + (Verb.RAISE in preflop),
        oversized=oversized,
        tallies=tuple(tallies),
    )


@lru_cache(maxsize=1)  # every player of a hand is observed in turn
def decisions(betting: Betting) -> list[list[tuple[Spot, Action]]]:
    found: list[list[tuple[Spot, Action]]] = [[] for _ in betting.starting]
    tracker = BettingTracker(betting.stakes, betting.starting, betting.posts)
    for spot, action in tracker.follow(betting, folds=True):
        found[spot.position].append((spot, action))
    return found
