"""What sound players usually do in a spot.

This is the yardstick: habits are counted against it, and the computer players start from it. Its
numbers are set to follow professionals' frequencies, and the odds where stacks are short.
"""

from math import exp
from typing import NamedTuple

from engine.habits.spots import OVERSIZED_PREFLOP, Spot, is_short
from engine.hand.moves import Street

# With no raise yet. The share of hands that opens, by the number of players still to act:
OPENS = (0.45, 0.38, 0.43, 0.29, 0.22, 0.18, 0.155, 0.135, 0.12, 0.11)
PUSHES = (0.50, 0.57, 0.33, 0.26, 0.20, 0.165, 0.14, 0.125, 0.11, 0.10)
PUSHES_AT_BLINDS, OPENS_HEADS_UP, MOST_OPENS = 10, 0.8, 0.95
# Those shares grow by these powers of the dead money, which is counted in pairs of blinds.
OPENS_POWER, PUSHES_POWER = 0.6, 0.55
SMALL_BLIND, BOTH_BLINDS = 0.5, 1.5
# Raises shrink by the first if anyone has limped, and by the second for each who has.
IF_LIMPED, PER_LIMPER = 0.6, 0.85
# The share of its other hands that the small blind completes with, and the hands that play after
# a limp for each one that raises.
COMPLETES, JOINS_LIMPERS = 0.35, 1.8
# Some hands always give up, and some that go on always only call.
MOST_GO_ON, MOST_RAISE = 0.98, 0.999

# Against a raise. With betting still to come a hand wins less than its equity, and so needs more
# of it: out of position, and in position. The toll is whole with this many pots behind.
TOLL_AGAIN, TOLL_COLD, TOLL_CLOSING = (0.075, 0.05), (0.15, 0.085), (0.115, 0.06)
TOLL_LIMIT, FULL_TOLL_ROOM = 0.09, 4
# More equity is needed for each player still to act, and against a third raise. Callers add to
# what is needed all-in, and take from it when there is more to win from them.
PER_WAITING, AGAINST_THIRD_RAISE, CALLERS_ALL_IN, CALLERS_DEEP = 0.012, 0.1, 0.05, 0.1
# Fitted to the all-in table: the hands that are even with a range, as a share of it, and how fast
# they thin out as more equity is needed. Deep stacks care less how wide the raiser is.
EVEN_SHARE, THINNING, DEEP_EVENING = 0.45, 10, 0.25
# The hands that raise again, as a share of the raiser's, and at most of those that go on.
RERAISES_SHORT, RERAISES_FIRST, RERAISES_LATER, MOST_RERAISES = 0.45, 0.3, 0.33, 0.7

# After the flop. Folds rise with the price along the lower of two lines, then by street and crowd.
FOLDS_FREE, FOLDS_PER_PRICE, FOLDS_PER_SMALL_PRICE = 0.1, 1.3, 2.4
FOLDS_PER_STREET, FOLDS_IN_A_CROWD, MOST_FOLDS = 0.05, 1.35, 0.85
RAISES = 0.14  # of the hands that go on
# Bets against one opponent: by the last to have bet, into that player, and otherwise.
BETS_AGAIN, BETS_INTO, BETS = 0.5, 0.06, 0.36


class Usual(NamedTuple):
    folds: float
    raises: float


def usual(spot: Spot) -> Usual:
    """How often the player folds and raises here, out of the hands that brought them here."""
    if spot.street is Street.PREFLOP:
        plays, raises = (share / spot.own_width for share in preflop_shares(spot))
        folds = 1 - plays
    elif spot.call:
        folds = min(FOLDS_FREE + FOLDS_PER_PRICE * spot.price, FOLDS_PER_SMALL_PRICE * spot.price)
        folds *= 1 + FOLDS_PER_STREET * (spot.street - 1)
        folds = min(MOST_FOLDS, folds * (FOLDS_IN_A_CROWD if spot.opponents > 1 else 1))
        raises = RAISES * (1 - folds) / spot.raises
    else:
        has_led = spot.aggressor == spot.position
        bets = BETS_AGAIN if has_led else BETS_INTO if spot.is_before_bettor else BETS
        folds, raises = 0, bets / spot.opponents**0.5
    return Usual(folds if spot.call else 0, raises if spot.depth else 0)


def size_discount(spot: Spot, total: int) -> float:
    """How much narrower than usual a preflop raise is for being oversized."""
    if is_short(spot):
        return 1.0
    return min(1.0, float(OVERSIZED_PREFLOP / max(spot.size(total), 1)) ** 0.5)


def preflop_shares(spot: Spot) -> tuple[float, float]:
    """The shares of all hands that usually go on here, and that raise."""
    plays, raises = _against_raise(spot) if spot.raises else _unraised(spot)
    plays = min(plays, MOST_GO_ON * spot.own_width)
    return plays, min(raises, MOST_RAISE * plays)


def _unraised(spot: Spot) -> tuple[float, float]:
    heads_up_button = spot.opponents == 1 and not spot.later
    dead = max(1.0, spot.pot / spot.big_blind - spot.callers) / BOTH_BLINDS
    behind = min(spot.waiting, len(OPENS) - 1)
    if is_short(spot):
        raises = PUSHES[behind] * (PUSHES_AT_BLINDS * dead / max(spot.blinds, 1)) ** PUSHES_POWER
    elif spot.call and not spot.has_small_blind:
        # One opponent fewer makes up for the smaller pot, so a seat opens as it would with both.
        dead += SMALL_BLIND / BOTH_BLINDS
        raises = OPENS[min(behind + 1, len(OPENS) - 1)] * dead**OPENS_POWER
    else:
        raises = OPENS_HEADS_UP if heads_up_button else OPENS[behind] * dead**OPENS_POWER
    raises = min(MOST_OPENS, raises * (IF_LIMPED if spot.callers else 1) * PER_LIMPER**spot.callers)
    if not spot.call:
        return 1, raises
    if spot.call < spot.big_blind and not is_short(spot):
        return raises + (1 - raises) * COMPLETES, raises
    return raises * (JOINS_LIMPERS if spot.callers and not is_short(spot) else 1), raises


def _against_raise(spot: Spot) -> tuple[float, float]:
    to_come = min(1.0, spot.room / FULL_TOLL_ROOM)
    # The equity against one hand that gives a fair share of the pot against all who are in it.
    crowd = spot.price * (1 + spot.callers)
    need = crowd / (crowd + 1 - spot.price) + PER_WAITING * spot.waiting + _toll(spot) * to_come
    need += (spot.callers > 0) * (CALLERS_ALL_IN - CALLERS_DEEP * to_come)
    need += AGAINST_THIRD_RAISE * (spot.raises > 2) * to_come**0.5
    even = EVEN_SHARE * spot.width * (EVEN_SHARE / spot.width) ** (DEEP_EVENING * to_come)
    wide = even * exp(THINNING * (0.5 - need))
    plays = wide / (1 + wide**3) ** (1 / 3)  # which levels off below all hands
    if is_short(spot):
        return plays, min(plays, RERAISES_SHORT * spot.width)
    share = RERAISES_FIRST if spot.raises == 1 or spot.limit else RERAISES_LATER
    return plays, min(plays * MOST_RERAISES, share * spot.width)


def _toll(spot: Spot) -> float:
    if spot.limit:
        return TOLL_LIMIT
    if spot.has_acted:
        return TOLL_AGAIN[not spot.later]
    if spot.waiting:
        return TOLL_COLD[spot.later <= spot.waiting]
    return TOLL_CLOSING[not spot.later]
