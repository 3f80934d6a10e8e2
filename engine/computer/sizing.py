"""Turns a wish to raise into a legal amount."""

from engine.moves import Legal, Move, raise_to
from engine.spots import Spot

# A raise that takes this much of a stack cannot be folded, so it might as well take all of it.
COMMITTING = 0.45


def raise_by(pots: float, spot: Spot, legal: Legal) -> Move:
    """Raise by this share of the pot, or check or call if no raise is allowed."""
    return raise_near(spot.bet + pots * (spot.pot + spot.call), spot, legal)


def raise_near(total: float, spot: Spot, legal: Legal) -> Move:
    if not legal.can_raise:
        return legal.check_or_call
    if total >= COMMITTING * (spot.bet + spot.depth) and total >= spot.bet + spot.depth / 3:
        total = max(total, spot.bet + spot.depth)
    else:
        step = max(1, spot.big_blind // 4)  # round amounts are easier to read
        total = round(total / step) * step
    return raise_to(max(legal.min_to, min(int(total), legal.max_to)))


def standard_raise(spot: Spot) -> float:
    """The customary total for a raise before the flop."""
    if spot.raises == 0:
        return spot.big_blind * (2.5 + spot.callers + (spot.callers > 0 or spot.waiting == 1) / 2)
    if spot.raises == 1:
        return spot.bet * (3 + spot.callers + (spot.later > spot.waiting or not spot.waiting))
    return spot.bet * 2.3
