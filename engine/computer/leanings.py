"""How far one player strays from what is usual, judged from their habits."""

from functools import lru_cache
from math import exp, log
from typing import NamedTuple

from engine.habits import Habits, Occasion, Tally

# What is usual counts for this many observations, until the evidence against it is plain.
PRIOR_TURNS = 14
# How much of a leaning on the other occasions before, or after, the flop is expected on this one.
CARRY_OVER = 0.5


class Leaning(NamedTuple):
    """Shifts in the log-odds of folding and of raising."""

    folds: float
    raises: float
    size_tells: float  # 1 if an oversized bet would be news, down to 0 if it is routine

    def applied(self, folds: float, raises: float) -> tuple[float, float]:
        folds, raises = _shifted(folds, self.folds), _shifted(raises, self.raises)
        excess = max(1, (folds + raises) / 0.995)
        return folds / excess, raises / excess


@lru_cache(maxsize=128)
def leaning(habits: Habits, occasion: Occasion) -> Leaning:
    tallies = habits.tallies
    preflop = occasion < Occasion.LEADING
    kin = tallies[: Occasion.LEADING] if preflop else tallies[Occasion.LEADING :]
    own = tallies[occasion]
    rest = Tally(*(sum(column) - mine for *column, mine in zip(*kin, own, strict=True)))
    folds = CARRY_OVER * _shift(rest.turns, rest.folds, rest.usual_folds, 0)
    raises = CARRY_OVER * _shift(rest.chances, rest.raises, rest.usual_raises, 0)
    return Leaning(
        _shift(own.turns, own.folds, own.usual_folds, folds),
        _shift(own.chances, own.raises, own.usual_raises, raises),
        max(0, 1 - 1.5 * habits.oversized / (2 + sum(tally.raises for tally in tallies))),
    )


def _shift(turns: int, times: int, usual_hundredths: int, prior: float) -> float:
    if not turns:
        return prior
    usual = min(max(usual_hundredths / turns / 100, 0.02), 0.98)
    expected = _shifted(usual, prior)
    surprise = (times - expected * turns) ** 2 / (turns * expected * (1 - expected) + 0.5)
    weight = PRIOR_TURNS / (1 + surprise / 4)
    rate = (times + weight * expected) / (turns + weight)
    return log(rate / (1 - rate) * (1 - usual) / usual)


def _shifted(rate: float, shift: float) -> float:
    more = rate * exp(shift)
    return more / (more + 1 - rate)
