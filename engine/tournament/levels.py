"""Blinds that end a tournament in about the time asked for.

The first big blind is a hundredth of the stack, and the last planned one is that at which such a
night usually ends. They grow by a steady ratio between, in round numbers, and twice as fast after.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import cbrt, ceil, log

from engine.hand.betting import Stakes

_ROUND_HUNDREDS = (100, 120, 150, 200, 250, 300, 400, 500, 600, 800)
_GROWTH = 1.4  # from one level to the next, where there is time for that many
_SHORTEST_LEVEL_MINUTES = 2


@dataclass(frozen=True, slots=True)
class Levels:
    """The whole plan is kept, so a tournament under way never depends on how plans are made."""

    seconds_each: int
    small_blinds: tuple[int, ...]  # the last one's big blind is all the chips, or more

    @classmethod
    def planned(cls, chips: int, entries: int, minutes: int) -> "Levels":
        total = chips * max(entries, 2)
        first = max(1, chips / 200)
        last = max(2 * first, total * _last_share(entries, minutes) / 2)
        steps = max(1, round(log(last / first, _GROWTH)))
        each = max(_SHORTEST_LEVEL_MINUTES, round(minutes / steps))
        ratio = (last / first) ** min(1, each / minutes)
        blinds = [_round_number(first, above=0)]
        while 2 * blinds[-1] < total:
            overtime = max(0, len(blinds) - minutes / each)
            near = first * ratio ** (len(blinds) + overtime)
            blinds.append(_round_number(near, above=blinds[-1]))
        return cls(60 * each, tuple(blinds))

    def level_at(self, seconds_played: float) -> int:
        """From 0."""
        return min(int(seconds_played // self.seconds_each), len(self.small_blinds) - 1)

    def stakes(self, level: int) -> Stakes:
        return Stakes.of(self.small_blinds[level], 2 * self.small_blinds[level])

    def stakes_at(self, seconds_played: float) -> Stakes:
        return self.stakes(self.level_at(seconds_played))

    def seconds_to_next(self, seconds_played: float) -> int | None:
        """None once the blinds can rise no further."""
        following = self.level_at(seconds_played) + 1
        if following == len(self.small_blinds):
            return None
        return ceil(following * self.seconds_each - seconds_played)


def _last_share(entries: int, minutes: int) -> float:
    """The last big blind, as a share of all the chips: a twentieth for 30 entries in about an hour.

    With more hands for each player, more of them bust before the blinds force it. This is fitted to
    the nights that `tests.benchmarks.nights` plays.
    """
    return min(0.5, 0.9 * cbrt(entries) / minutes)


def _round_number(near: float, above: int) -> int:
    higher = (number for number in _round_numbers() if number > above)
    below = number = next(higher)
    while number < near:
        below, number = number, next(higher)
    return below if near * near < below * number else number


def _round_numbers() -> Iterator[int]:
    """1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40..."""
    for power in count():
        scaled = (hundreds * 10**power for hundreds in _ROUND_HUNDREDS)
        yield from (number // 100 for number in scaled if number % 100 == 0)
