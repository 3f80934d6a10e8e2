"""Turns a wish to raise into a legal amount."""

from collections.abc import Sequence

from engine.habits.spots import Spot, is_short
from engine.hand.betting import LIMIT_BETS_PER_ROUND, Stakes
from engine.hand.moves import CALL, CHECK, FOLD, Legal, Move, raise_to
from engine.hand.structure import Structure

# A raise that takes this much of a stack cannot be folded, so it might as well take all of it.
COMMITTING = 0.45
COMMITTING_AFTER_FLOP = 0.65
# The customary raises before the flop, as multiples of the bet faced, and the customary bet after.
OPEN, THREE_BET, FOUR_BET, CUSTOMARY_POTS = 2.5, 3, 2.3, 0.7
# Hard's sizes after the flop, in pots.
BETS, RAISES = (0.4, 0.75, 1.2), (0.8,)
# With less than this many pots left, all-in is one of the sizes: before the flop, and after it.
ALL_IN_ROOM, ALL_IN_ROOM_AFTER_FLOP = 7, 2.5
# Before the flop Hard has one size in each spot. It is all-in if it would take this much anyway.
ALL_IN_SHARE = 0.3
# Against one opponent, pushing or folding loses next to nothing up to this many big blinds.
PUSH_OR_FOLD_HEADS_UP = 16
# No reading of an opponent is sure enough to fold at a better price than this.
ALWAYS_CALLED = 0.04
# At a better price than this, a wide range can always call before the flop.
CHEAP = 0.2
BLINDS = 2  # players
# By street: what the later betting is worth to an unbeatable hand with deep stacks, in pots,
# and the most that limit's later rounds are expected to hold, in big blinds.
LATER_POTS = (1.0, 0.9, 0.55, 0.0)
LATER_LIMIT_BLINDS = (5, 4, 2, 0)
# Half of that worth is left when the stacks are this many times it.
HALF_DEPTH = 2


def candidates(spot: Spot, stakes: Stakes) -> list[Move]:
    """The moves that Hard chooses among."""
    totals = raise_totals(spot, stakes, RAISES if spot.call else BETS, all_in=bool(spot.street))
    if spot.price < ALWAYS_CALLED:
        moves = [CALL if spot.call else CHECK]
    else:
        moves = [FOLD] if totals and _is_telling_call(spot) else [FOLD, CALL]
    return moves + [raise_to(total) for total in totals]


def _is_telling_call(spot: Spot) -> bool:
    """Whether so few hands would do best to call here that a call would name them."""
    if spot.street or spot.price < CHEAP:
        return False
    if spot.raises:
        return spot.raises == 1 and not spot.callers and spot.waiting > BLINDS and not spot.limit
    is_small_blind = spot.waiting == 1 and spot.later > 0
    if is_small_blind:  # at the deep end of pushing or folding, it would complete only to trap
        return is_push_or_fold(spot) and not is_short(spot)
    return is_push_or_fold(spot) or not spot.callers


def raise_totals(spot: Spot, stakes: Stakes, sizes: Sequence[float], all_in: bool) -> list[int]:
    """Smallest first, without repeats. `sizes` are in pots, and count only after the flop."""
    most = spot.bet + spot.depth
    if not spot.depth:
        return []
    if spot.limit:
        is_capped = spot.raises + (not spot.street) >= LIMIT_BETS_PER_ROUND
        return [] if is_capped else [customary_total(spot, stakes)]
    if spot.street:
        wishes = [spot.bet + max(pots * (spot.pot + spot.call), spot.big_blind) for pots in sizes]
    elif is_push_or_fold(spot) or standard_raise(spot) >= ALL_IN_SHARE * most:
        wishes = [most]
    else:
        wishes = [standard_raise(spot)]
    if all_in and spot.room < (ALL_IN_ROOM_AFTER_FLOP if spot.street else ALL_IN_ROOM):
        wishes.append(most)
    if stakes.structure is Structure.POT_LIMIT:
        most = min(most, spot.bet + spot.pot + spot.call)
    return sorted({min(_tidied(wish, spot), most) for wish in wishes})


def is_push_or_fold(spot: Spot) -> bool:
    is_heads_up = spot.opponents == 1 and not spot.street and not spot.limit
    return is_short(spot) or (is_heads_up and spot.blinds <= PUSH_OR_FOLD_HEADS_UP)


def later_pots(spot: Spot, pot: float, behind: float) -> float:
    """What the rounds after this one are worth to an unbeatable hand, with these chips behind."""
    if spot.limit:
        behind = min(behind, LATER_LIMIT_BLINDS[spot.street] * spot.big_blind)
    deep = LATER_POTS[spot.street]
    return deep * behind / (behind + HALF_DEPTH * deep * pot) if deep else 0


def legal_form(move: Move, legal: Legal) -> Move:
    """The nearest move that the rules allow."""
    if not move.to:
        return move
    if not legal.can_raise:
        return legal.check_or_call
    return raise_to(max(legal.min_to, min(move.to, legal.max_to)))


def raise_by(pots: float, spot: Spot, legal: Legal) -> Move:
    """Raise by this share of the pot, or check or call if no raise is allowed."""
    return raise_near(spot.bet + pots * (spot.pot + spot.call), spot, legal)


def raise_near(total: float, spot: Spot, legal: Legal) -> Move:
    return legal_form(raise_to(max(1, _tidied(total, spot))), legal)


def standard_raise(spot: Spot) -> float:
    """The customary total for a raise before the flop."""
    if spot.raises == 0:
        return spot.bet * (OPEN + spot.callers + (spot.callers > 0 or spot.waiting == 1) / 2)
    if spot.raises == 1:
        return spot.bet * (
            THREE_BET + spot.callers + (spot.later > spot.waiting or not spot.waiting)
        )
    return spot.bet * FOUR_BET


def customary_total(spot: Spot, stakes: Stakes) -> int:
    """What an opponent who bets or raises here is expected to make it."""
    if spot.limit:
        return spot.bet + min(stakes.bet_size(spot.street), spot.depth)
    if is_short(spot):
        return spot.bet + spot.depth
    if spot.street:
        return _tidied(spot.bet + CUSTOMARY_POTS * (spot.pot + spot.call), spot)
    return _tidied(standard_raise(spot), spot)


def _tidied(total: float, spot: Spot) -> int:
    most = spot.bet + spot.depth
    if total >= most * (COMMITTING_AFTER_FLOP if spot.street else COMMITTING):
        return most
    step = max(1, spot.big_blind // 4)  # round amounts are easier to read
    return round(total / step) * step
