"""The ladder that a tournament's blinds climb."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from engine.hand.betting import Stakes
from engine.rules.house import MAX_SEATS, Rules

_ROUND_HUNDREDS = (100, 150, 200, 300, 500, 750)


@dataclass(frozen=True, slots=True)
class NextLevel:
    stakes: Stakes
    hands: int | None  # how many more hands are dealt before it; or else
    minutes: int | None  # how much more play


def stakes_at(rules: Rules, level: int) -> Stakes:
    """The small blind climbs through round numbers. The big blind and ante keep their ratio."""
    small, big = rules.small_blind, rules.big_blind
    for _ in range(level):
        if big >= rules.chips * MAX_SEATS:  # no stack can pay more
            break
        small = _next_round_number(small)
        big = small * rules.big_blind // rules.small_blind
    ante = ceil(rules.ante * big / rules.big_blind)
    return Stakes.of(small, big, ante, rules.structure)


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


def _next_round_number(blind: int) -> int:
    """The first of 1, 2, 3, 5, 10, 15, 20, 30, 50, 75, 100... that is at least 30% higher."""
    scale = 1
    while True:
        for hundreds in _ROUND_HUNDREDS:
            number, fraction = divmod(hundreds * scale, 100)
            if not fraction and 10 * number >= 13 * blind:
                return number
        scale *= 10
