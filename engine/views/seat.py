"""What one player knows during a hand. A computer player is given this and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards.card import Cards
from engine.cards.variant import Variant
from engine.habits.counts import Habits
from engine.hand.betting import Betting
from engine.hand.moves import Position
from engine.hand.state import Hand


@dataclass(frozen=True, slots=True)
class SeatView:
    position: Position
    hole: Cards
    board: Cards
    betting: Betting
    habits: tuple[Habits, ...]  # of each position, in this game's earlier hands
    variant: Variant = Variant.HOLDEM


def seat_view(hand: Hand, position: Position, habits: Sequence[Habits]) -> SeatView:
    hole = hand.holes[position]
    return SeatView(position, hole, hand.board, hand.betting, tuple(habits), hand.variant)
