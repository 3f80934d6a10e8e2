"""Turns a wish to raise into a legal amount."""

from engine.habits.spots import Spot, is_short
from engine.hand.betting import Stakes
from engine.hand.moves import Legal, Move, raise_to

# A raise that takes this much of a stack cannot be folded, so it might as well take all of it.
COMMITTING = 0.45
COMMITTING_AFTER_FLOP = 0.65


def raise_by(pots: float, spot: Spot, legal: Legal) -> Move:
    """Raise by this share of the pot, or check or call if no raise is allowed."""
    return raise_near(spot.bet + pots * (spot.pot + spot.call), spot, legal)


def raise_near(total: float, spot: Spot, legal: Legal) -> Move:
    if not legal.can_raise:
        return legal.check_or_call
    return raise_to(max(legal.min_to, min(_tidied(total, spot), legal.max_to)))


def standard_raise(spot: Spot) -> float:
    """The customary total for a raise before the flop."""
    if spot.raises == 0:
        return spot.big_blind * (2.5 + spot.callers + (spot.callers > 0 or spot.waiting == 1) / 2)
    if spot.raises == 1:
        return spot.bet * (3 + spot.callers + (spot.later > spot.waiting or not spot.waiting))
    return spot.bet * 2.3


def customary_total(spot: Spot, stakes: Stakes) -> int:
    """What an opponent who bets or raises here is expected to make it."""
    if spot.limit:
        return spot.bet + min(stakes.bet_size(spot.street), spot.depth)
    if is_short(spot):
        return spot.bet + spot.depth
    if spot.street:
        return _tidied(spot.bet + 0.7 * (spot.pot + spot.call), spot)
    return _tidied(standard_raise(spot), spot)


def _tidied(total: float, spot: Spot) -> int:
    most = spot.bet + spot.depth
    if total >= most * (COMMITTING_AFTER_FLOP if spot.street else COMMITTING):
        return most
    step = max(1, spot.big_blind // 4)  # round amounts are easier to read
    return round(total / step) * step
