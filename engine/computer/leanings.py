"""How far one player strays from what is usual, judged from their habits.

Adapting to noise costs as much as missing a real habit. So each rate is taken to be either near
the usual one or far from it, and the counts decide between the two by Bayes' rule. A player who is
odd in some ways is sooner believed to be odd in another. Until a player's own counts say much, they
are expected to lean a little as their table does.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from math import exp, lgamma, log, prod
from typing import NamedTuple

from engine.habits.counts import Habits, Occasion, Tally
from engine.hand.moves import Position

# The standard deviations of a rate's log-odds about the usual.
NEAR_PREFLOP, NEAR_POSTFLOP, FAR = 0.2, 0.4, 1.6
ODD_PLAYERS = 0.3
# The share of rates that are far from the usual, in an odd player and in a regular one.
FAR_IF_ODD, FAR_IF_REGULAR = 0.7, 0.06
# The most that a table's leaning is allowed to say about one of its players.
TABLE_SHIFT = 0.5
# An oversized bet stops being news when two in three raises are, after a few usual ones assumed.
ROUTINE, RAISES_ASSUMED = 1.5, 2
OFTEN_RAISED = 0.2  # of all hands, before the flop
# No usual rate is taken to be nearer than this to never or always.
LEAST_RATE = 0.02
# Few players bluff as much as the professionals do. One who gives up more than usual, or bets less,
# has dropped the bluffs first. These set the honesty that betting alone suggests, and its limit.
HONESTY, IF_TIMID, IF_PASSIVE, MOST_HONESTY_UNSEEN = 1.9, 2.0, 1.5, 4
# That suggestion counts for this many of the bets that the rest of the table has shown down, and
# the two together for as many of the player's own.
SHOWDOWNS_ASSUMED = 8
# The share of the professionals' bets, of those shown down, that were bluffs.
USUAL_BLUFFS = 0.25  # 125 of 518 in the hands that the network is fitted to
# The equity that lies between a bluff and a bet for value.
BLUFF_GAP = 0.75
LEAST_HONESTY, MOST_HONESTY = -1, 6
# A player's bets and raises after the flop, as a multiple of the usual: below the first they are
# tame, above the second aggressive, and from there to the third more and more wild.
TAME, AGGRESSIVE, WILDEST = 1.05, 1.35, 2.3
# Everyone starts as if seen in spots that call for so many bets, and at this multiple.
BETS_ASSUMED, AGGRESSION_ASSUMED = 4, 1.15
# This many of their bets may be a run of good cards, and do not count toward being aggressive.
BETS_DOUBTED = 4
# With a greater share of oversized bets than this, a player is aggressive however seldom they bet.
OVERSIZED_SHARE = 0.08
# Between these shares of bluffs among the bets shown down, a player is more and more surely wild.
FEW_BLUFFS, MANY_BLUFFS = 0.2, 0.36
# Raising wars are too rare to count, so a wild player is taken to lean this far toward them.
WILD_RERAISES = 2


class Temper(Enum):
    TAME = auto()
    UNCLEAR = auto()
    AGGRESSIVE = auto()


class Leaning(NamedTuple):
    """Shifts in the log-odds of folding and of raising."""

    folds: float
    raises: float
    size_tells: float  # 1 if an oversized bet would be news, down to 0 if it is routine

    def applied(self, folds: float, raises: float) -> tuple[float, float]:
        folds, raises = _shifted(folds, self.folds), _shifted(raises, self.raises)
        excess = max(1, (folds + raises) / 0.999)
        return folds / excess, raises / excess


class _Evidence(NamedTuple):
    near: float  # the shift if the rate is near the usual
    far: float
    untold: float  # the part of a near shift that these counts are too few to show
    odds: float  # how much better "far" explains the counts

    def likelihood(self, far_share: float) -> float:
        return 1 - far_share + far_share * self.odds

    def shift(self, odd: float, table: "_Evidence") -> float:
        far = sum(
            chance * share * self.odds / self.likelihood(share)
            for chance, share in ((odd, FAR_IF_ODD), (1 - odd, FAR_IF_REGULAR))
        )
        near = self.near + self.untold * min(max(table.near, -TABLE_SHIFT), TABLE_SHIFT)
        return near + far * (self.far - near)


def leaning(table: Sequence[Habits], position: Position, occasion: Occasion) -> Leaning:
    habits = table[position]
    if not habits.hands:
        return Leaning(0, 0, 1)
    others = [own.tallies[occasion] for at, own in enumerate(table) if at != position]
    pooled = _rates(Tally(*map(sum, zip(*others, strict=True))), occasion)
    folds, raises = _rates(habits.tallies[occasion], occasion)
    odd = _oddness(habits)
    made = RAISES_ASSUMED + sum(tally.raises for tally in habits.tallies)
    tells = 1 - ROUTINE * habits.oversized / made
    raising = raises.shift(odd, pooled[1])
    if occasion is Occasion.RAISED_BACK and (wild := wildness(habits)):
        raising = max(raising, WILD_RERAISES * wild)
    return Leaning(folds.shift(odd, pooled[0]), raising, max(0, tells))


def temper(habits: Habits) -> Temper:
    raises = BETS_ASSUMED + sum(tally.raises for tally in habits.tallies)
    if (
        _aggression(habits, BETS_DOUBTED) > AGGRESSIVE
        or habits.oversized > OVERSIZED_SHARE * raises
    ):
        return Temper.AGGRESSIVE
    return Temper.TAME if _aggression(habits) < TAME else Temper.UNCLEAR


def is_shover(habits: Habits) -> bool:
    """Whether a player often raises before the flop, and as a rule by far too much."""
    made = RAISES_ASSUMED + sum(tally.raises for tally in habits.tallies)
    return ROUTINE * habits.oversized >= made and habits.raised > OFTEN_RAISED * habits.hands


def wildness(habits: Habits) -> float:
    """From 0 to 1. It takes both too many bets or raises, and bluffs that were shown down."""
    excess = max(_aggression(habits), _aggression(habits, first=Occasion.BET_INTO)) - AGGRESSIVE
    bluffs = habits.bluffs_shown + SHOWDOWNS_ASSUMED * USUAL_BLUFFS
    shown = bluffs / (habits.bets_shown + SHOWDOWNS_ASSUMED)
    return _part(excess / (WILDEST - AGGRESSIVE)) * _part(
        (shown - FEW_BLUFFS) / (MANY_BLUFFS - FEW_BLUFFS)
    )


def _part(share: float) -> float:
    return min(max(share, 0), 1)


def _aggression(habits: Habits, doubted: int = 0, first: Occasion = Occasion.LEADING) -> float:
    tallies = habits.tallies[first:]
    usual = sum(tally.usual_raises for tally in tallies) / 100
    raises = sum(tally.raises for tally in tallies) - doubted
    return (raises + BETS_ASSUMED * AGGRESSION_ASSUMED) / (usual + BETS_ASSUMED)


def honesty(table: Sequence[Habits], position: Position, leans: Leaning) -> float:
    """How much more a player's bets favour good hands than a professional's do: the log-odds of a
    bet rise by this times the hand's equity."""
    habits, timid = table[position], max(0, leaning(table, position, Occasion.BET_INTO).folds)
    unseen = min(
        max(HONESTY + IF_TIMID * timid - IF_PASSIVE * leans.raises, 0), MOST_HONESTY_UNSEEN
    )
    share = _shifted(USUAL_BLUFFS, -BLUFF_GAP * unseen)
    for showing in ([*table[:position], *table[position + 1 :]], [habits]):
        bluffs = SHOWDOWNS_ASSUMED * share + sum(each.bluffs_shown for each in showing)
        share = bluffs / (SHOWDOWNS_ASSUMED + sum(each.bets_shown for each in showing))
    seen = log(USUAL_BLUFFS / (1 - USUAL_BLUFFS) * (1 - share) / share) / BLUFF_GAP
    return min(max(seen, LEAST_HONESTY), MOST_HONESTY)


@lru_cache(maxsize=64)
def _oddness(habits: Habits) -> float:
    odds = prod(
        rate.likelihood(FAR_IF_ODD) / rate.likelihood(FAR_IF_REGULAR)
        for occasion in Occasion
        for rate in _rates(habits.tallies[occasion], occasion)
    )
    return _shifted(ODD_PLAYERS, log(odds))


@lru_cache(maxsize=1024)  # a hand changes few of a player's counts
def _rates(tally: Tally, occasion: Occasion) -> tuple[_Evidence, _Evidence]:
    near = NEAR_PREFLOP if occasion < Occasion.LEADING else NEAR_POSTFLOP
    return (
        _evidence(tally.turns, tally.folds, tally.usual_folds, near),
        _evidence(tally.chances, tally.raises, tally.usual_raises, near),
    )


def _evidence(turns: int, times: int, usual_hundredths: int, near_spread: float) -> _Evidence:
    if not turns:
        return _Evidence(0, 0, 1, 1)
    usual = min(max(usual_hundredths / turns / 100, LEAST_RATE), 1 - LEAST_RATE)
    shifts, fits = [], []
    for spread in (near_spread, FAR):
        # A beta prior of this spread, as so many imagined turns with the move and without it.
        yes, no = 1 / (spread**2 * (1 - usual)), 1 / (spread**2 * usual)
        shifts.append(log((yes + times) / (no + turns - times) * no / yes))
        fits.append(_log_beta(yes + times, no + turns - times) - _log_beta(yes, no))
    untold = 1 / (1 + turns * near_spread**2 * usual * (1 - usual))
    return _Evidence(shifts[0], shifts[1], untold, exp(min(fits[1] - fits[0], 30)))


def _log_beta(first: float, second: float) -> float:
    return lgamma(first) + lgamma(second) - lgamma(first + second)


def _shifted(rate: float, shift: float) -> float:
    more = rate * exp(shift)
    return more / (more + 1 - rate)
