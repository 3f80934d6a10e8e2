from itertools import pairwise

import pytest

from engine.hand.betting import Stakes
from engine.rules.blinds import Levels
from tests.benchmarks.nights import PacedEvening


def test_the_first_big_blind_is_a_hundredth_of_the_stack():
    assert Levels.planned(2000, 25, 90).stakes_at(0) == Stakes.of(10, 20)
    assert Levels.planned(10_000, 6, 30).stakes_at(0) == Stakes.of(50, 100)
    assert Levels.planned(100, 6, 30).stakes_at(0) == Stakes.of(1, 2)


@pytest.mark.parametrize("chips", [100, 1234, 2000, 1_000_000])
@pytest.mark.parametrize("entries", [0, 2, 9, 200])
@pytest.mark.parametrize("minutes", [1, 15, 90, 1440])
def test_blinds_rise_in_round_numbers_until_no_stack_can_pay_them(chips, entries, minutes):
    levels = Levels.planned(chips, entries, minutes)
    assert all(low < high for low, high in pairwise(levels.small_blinds))
    assert all(len(str(blind).rstrip("0")) <= 2 for blind in levels.small_blinds)
    assert levels.stakes_at(1e9).big_blind >= chips * entries
    assert levels.seconds_each % 60 == 0


def test_the_clock():
    levels = Levels(300, (10, 15, 25))
    assert [levels.level_at(at) for at in (0, 299.9, 300, 600, 9999)] == [0, 0, 1, 2, 2]
    assert [levels.next_level(at).minutes for at in (0, 299.9, 300)] == [5, 1, 5]
    assert levels.next_level(600) is None
    assert levels.stakes_at(300) == Stakes.of(15, 30)


def test_a_longer_night_has_slower_blinds_and_lasts_longer():
    short, long = (Levels.planned(2000, 10, minutes) for minutes in (30, 90))
    assert short.stakes_at(1200).big_blind > long.stakes_at(1200).big_blind
    short, long = (PacedEvening(6, 0, minutes=minutes).play() for minutes in (10, 40))
    assert short.minutes < long.minutes
