"""The ladder of round numbers that a tournament's blinds climb.

A game at one table climbs from its own blinds, by its rules. A night plans its `Levels` from how
long it should last, and has finer steps to choose from.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from math import cbrt, ceil, log
from typing import NamedTuple

from engine.cards.variant import Variant
from engine.hand.betting import Stakes
from engine.rules.house import MAX_SEATS, Rules

_TABLE_STEPS = (100, 150, 200, 300, 500, 750)
_NIGHT_STEPS = (100, 120, 150, 200, 250, 300, 400, 500, 600, 800)
_GROWTH = 1.4  # from one level of a night to the next, where there is time for that many
_SHORTEST_LEVEL_MINUTES = 2


@dataclass(frozen=True, slots=True)
class NextLevel:
    stakes: Stakes
    hands: int | None  # how many more hands are dealt before it; or else
    minutes: int | None  # how much more play


def stakes_at(rules: Rules, level: int) -> Stakes:
    """Each small blind is at least 30% above the last. The big blind and ante keep their ratio.

    A deal puts in the betting of its own variant.
    """
    small = rules.small_blind
    big = rules.big_blind
    ladder = _ladder(_TABLE_STEPS)
    for _ in range(level):
        if big >= rules.chips * MAX_SEATS:  # no stack can pay more
            break
        small = next(number for number in ladder if 10 * number >= 13 * small)
        big = small * rules.big_blind // rules.small_blind
    ante = ceil(rules.ante * big / rules.big_blind)
    return Stakes.of(small, big, ante, rules.structure_of(Variant.HOLDEM))


@lru_cache(maxsize=1024)
def level_of(rules: Rules, big_blind: int) -> int:
    """The first level whose big blind is this high, or else the ladder's last."""
    level = 0
    while stakes_at(rules, level).big_blind < min(big_blind, rules.chips * MAX_SEATS):
        level += 1
    return level


def level_after(rules: Rules, hands: int, seconds: float) -> int:
    """The level of the hand that follows this much play."""
    if rules.level_hands:
        return hands // rules.level_hands
    return int(seconds // (60 * rules.level_minutes)) if rules.level_minutes else 0


def next_level(rules: Rules, level: int, hands_dealt: int, seconds: float) -> NextLevel | None:
    stakes = stakes_at(rules, level + 1)
    if stakes == stakes_at(rules, level):
        return None
    if rules.level_hands:
        after = (level + 1) * rules.level_hands
        is_reached = rules.hands is None or after < rules.hands
        return NextLevel(stakes, after - hands_dealt, None) if is_reached else None
    if rules.level_minutes:
        minutes = ceil((level + 1) * rules.level_minutes - seconds / 60)
        return NextLevel(stakes, None, max(minutes, 0))
    return None


class Blinds(NamedTuple):
    """One level's."""

    small: int
    big: int


@dataclass(frozen=True, slots=True)
class ChosenLevels:
    """What an organiser has fixed of a night's levels. The rest is planned."""

    minutes: int | None
    blinds: tuple[Blinds, ...] = ()


@dataclass(frozen=True, slots=True)
class Levels:
    """A night's blinds, planned so that it ends in about the time asked for.

    The first big blind is a hundredth of the stack, and the last planned one is that at which such
    a night usually ends. They grow by a steady ratio between, and twice as fast after. The whole
    plan is stored, so a night under way never depends on how plans are made.
    """

    seconds_each: int
    small_blinds: tuple[int, ...]  # the last one's big blind is all the chips, or more
    big_blinds: tuple[int, ...] = ()  # of the first levels; the others' are twice the small blind

    @classmethod
    def planned(
        cls, chips: int, entries: int, minutes: int, chosen: ChosenLevels | None = None
    ) -> "Levels":
        total = chips * max(entries, 2)
        if chosen and chosen.blinds:
            return cls._extended(chosen, total, minutes)
        first = max(1, chips / 200)
        last = max(2 * first, total * _last_share(entries, minutes) / 2)
        steps = max(1, round(log(last / first, _GROWTH)))
        each = max(_SHORTEST_LEVEL_MINUTES, round(minutes / steps))
        each = chosen.minutes if chosen and chosen.minutes else each
        ratio = (last / first) ** min(1, each / minutes)
        blinds = [_nearest_step(first, above=0)]
        while 2 * blinds[-1] < total:
            overtime = max(0, len(blinds) - minutes / each)
            near = first * ratio ** (len(blinds) + overtime)
            blinds.append(_nearest_step(near, above=blinds[-1]))
        return cls(60 * each, tuple(blinds))

    @classmethod
    def _extended(cls, chosen: ChosenLevels, total: int, minutes: int) -> "Levels":
        """The blinds go on rising after the organiser's last, so that the night ends."""
        each = chosen.minutes or max(_SHORTEST_LEVEL_MINUTES, round(minutes / len(chosen.blinds)))
        smalls = [level.small for level in chosen.blinds]
        small, big = chosen.blinds[-1]
        while big < total:
            half = max(small, big // 2)
            small = _nearest_step(_GROWTH * half, above=half)
            big = 2 * small
            smalls.append(small)
        return cls(60 * each, tuple(smalls), tuple(level.big for level in chosen.blinds))

    def level_at(self, seconds_played: float) -> int:
        """From 0."""
        return min(int(seconds_played // self.seconds_each), len(self.small_blinds) - 1)

    def stakes(self, level: int) -> Stakes:
        small = self.small_blinds[level]
        return Stakes.of(small, self.big_blinds[level] if self.big_blinds[level:] else 2 * small)

    def stakes_at(self, seconds_played: float) -> Stakes:
        return self.stakes(self.level_at(seconds_played))

    def next_level(self, seconds_played: float) -> NextLevel | None:
        """None once the blinds can rise no further."""
        following = self.level_at(seconds_played) + 1
        if following == len(self.small_blinds):
            return None
        minutes = ceil((following * self.seconds_each - seconds_played) / 60)
        return NextLevel(self.stakes(following), None, minutes)


def _last_share(entries: int, minutes: int) -> float:
    """The last big blind, as a share of all the chips: a twentieth for 30 entries in about an hour.

    With more hands for each player, more of them bust before the blinds force it. This is fitted to
    the nights that `tests.benchmarks.nights` plays.
    """
    return min(0.5, 0.9 * cbrt(entries) / minutes)


def _nearest_step(near: float, above: int) -> int:
    higher = (number for number in _ladder(_NIGHT_STEPS) if number > above)
    below = number = next(higher)
    while number < near:
        below = number
        number = next(higher)
    return below if near * near < below * number else number


def _ladder(steps: tuple[int, ...]) -> Iterator[int]:
    """The rising whole numbers that are one of these steps, times or over a power of ten."""
    for power in count():
        scaled = (step * 10**power for step in steps)
        yield from (number // 100 for number in scaled if number % 100 == 0)
