"""What a player has been seen to do, counted from public betting alone."""

from dataclasses import dataclass

from engine.betting import Betting
from engine.moves import Position, Street, Verb


@dataclass(frozen=True, slots=True)
class Habits:
    hands: int = 0
    entered: int = 0  # hands with chips put in by choice before the flop (VPIP)
    raised: int = 0  # hands with a raise before the flop (PFR)


def observe(habits: Habits, betting: Betting, position: Position) -> Habits:
    """Add one finished hand."""
    verbs = {
        action.verb
        for action in betting.actions
        if action.position == position and action.street is Street.PREFLOP
    }
    return Habits(
        hands=habits.hands + 1,
        entered=habits.entered + bool(verbs & {Verb.CALL, Verb.RAISE}),
        raised=habits.raised + (Verb.RAISE in verbs),
    )
