import random

import pytest

from engine.habits.counts import Habits, Occasion, observe
from engine.habits.tracker import tracker_of
from engine.habits.usual import usual
from engine.hand.betting import act, forfeit, legal_moves, open_betting
from tests.engine.dealing import deal, play
from tests.engine.random_hands import random_dues, random_move, random_table


def habits_after(*moves, stacks=(2000, 2000, 2000)):
    betting = play(deal(stacks), *moves).betting
    return [observe(Habits(), betting, position) for position in range(len(stacks))]


def test_a_blind_is_not_a_choice():
    small, big, button = habits_after("call", "fold", "check", "raise 20", "fold")
    assert [(own.hands, own.entered, own.raised) for own in (small, big, button)] == [
        (1, 0, 0),
        (1, 0, 0),
        (1, 1, 0),
    ]


def test_each_decision_counts_on_its_own_occasion():
    _, big, button = habits_after("raise 50", "fold", "call", "check", "raise 60", "fold")
    assert (button.entered, button.raised) == (1, 1)
    assert button.tallies[Occasion.UNRAISED].raises == button.tallies[Occasion.LEADING].raises == 1
    assert big.tallies[Occasion.DEFENDING][:2] == (1, 0)
    assert big.tallies[Occasion.BET_INTO][:2] == (1, 1)


def test_an_all_in_is_oversized_only_from_a_deep_stack():
    assert habits_after("all-in", "fold", "fold")[2].oversized == 1
    assert habits_after("all-in", "fold", "fold", stacks=(200, 200, 200))[2].oversized == 0


@pytest.mark.parametrize("folds", [0, 1, 2, 3])
def test_without_a_small_blind_a_seat_opens_as_it_usually_does(folds):
    both = play(deal([2000] * 6), *["fold"] * folds).betting
    one = play(deal([2000] * 5, has_small_blind=False), *["fold"] * folds).betting
    expected, found = (usual(tracker_of(each).spot(each.to_act)) for each in (both, one))
    assert found == pytest.approx(expected)


def test_the_tracker_agrees_with_the_rules():
    rng = random.Random(1)
    for _ in range(300):
        stakes, stacks = random_table(rng)
        betting = open_betting(stakes, stacks, random_dues(rng, stakes, stacks))
        while betting.to_act is not None:
            tracker, legal = tracker_of(betting), legal_moves(betting)
            spot = tracker.spot(betting.to_act)
            assert (spot.call, spot.bet) == (legal.call, betting.bet)
            spent = [had - left for had, left in zip(betting.starting, betting.stacks, strict=True)]
            assert (tuple(tracker.live), tracker.put_in) == (betting.live, spent)
            assert spot.depth or not legal.can_raise
            assert min(usual(spot)) >= 0 and sum(usual(spot)) <= 1
            if rng.random() < 0.05:
                betting = forfeit(
                    betting, rng.choice([p for p in betting.live if betting.stacks[p]])
                )
            else:
                betting = act(betting, random_move(rng, legal))
