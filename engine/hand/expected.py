"""What a hand is worth to a player once the betting has ended."""

from functools import lru_cache

from engine.cards.card import Cards
from engine.cards.equity import win_chances
from engine.cards.variant import Variant
from engine.hand.moves import Position
from engine.hand.pots import build_pots
from engine.hand.showdown import settle
from engine.hand.state import Hand


def expected_stack(hand: Hand, position: Position) -> float:
    """An all-in is paid by equity, which has the mean of a run-out and none of its luck."""
    betting = hand.betting
    if position not in betting.live:
        return betting.stacks[position]
    if betting.is_over:
        return settle(hand).stacks[position]
    return betting.stacks[position] + sum(
        pot.chips
        * _shares(hand.variant, hand.holes, hand.board, pot.eligible)[pot.eligible.index(position)]
        for pot in build_pots(betting)
        if position in pot.eligible
    )


@lru_cache(maxsize=16)  # the tables often reach the same all-in
def _shares(
    variant: Variant, holes: tuple[Cards, ...], board: Cards, eligible: tuple[Position, ...]
) -> tuple[float, ...]:
    return win_chances([holes[at] for at in eligible], board, sum(holes, ()), variant)
