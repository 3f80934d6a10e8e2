"""The sizes of a bet or raise that a player is offered with one tap."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from engine.hand.amounts import pot_sized
from engine.hand.betting import Betting, legal_moves
from engine.hand.moves import Street


class SizeKind(Enum):
    MIN = auto()
    TRIPLE = auto()  # of the bet faced
    QUADRUPLE = auto()
    HALF_POT = auto()
    POT = auto()
    ALL_IN = auto()


class Size(NamedTuple):
    kind: SizeKind
    to: int


def ready_sizes(betting: Betting) -> tuple[Size, ...]:
    """Smallest first. Limit has none, since its raise has only one size."""
    legal = legal_moves(betting)
    if betting.to_act is None or not legal.can_raise or betting.stakes.limit:
        return ()
    if betting.street is Street.PREFLOP:
        usual = {SizeKind.TRIPLE: 3 * betting.bet, SizeKind.QUADRUPLE: 4 * betting.bet}
    else:
        usual = {
            SizeKind.HALF_POT: pot_sized(betting, Fraction(1, 2)),
            SizeKind.POT: pot_sized(betting),
        }
    least = [Size(SizeKind.MIN, legal.min_to)] if legal.min_to < legal.max_to else []
    between = (Size(kind, to) for kind, to in usual.items() if legal.min_to < to < legal.max_to)
    largest = SizeKind.ALL_IN if legal.max_to == betting.all_in(betting.to_act) else SizeKind.POT
    return (*least, *between, Size(largest, legal.max_to))
