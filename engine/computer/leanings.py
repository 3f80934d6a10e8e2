"""How far one player strays from what is usual, judged from their habits.

Adapting to noise costs as much as missing a real habit. So each rate is taken to be either near
the usual one or far from it, and the counts decide between the two by Bayes' rule. A player who is
odd in some ways is sooner believed to be odd in another. Until a player's own counts say much, they
are expected to lean a little as their table does.
"""

from collections.abc import Sequence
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
    tells = 1 - 1.5 * habits.oversized / (2 + sum(tally.raises for tally in habits.tallies))
    return Leaning(folds.shift(odd, pooled[0]), raises.shift(odd, pooled[1]), max(0, tells))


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
    usual = min(max(usual_hundredths / turns / 100, 0.02), 0.98)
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
