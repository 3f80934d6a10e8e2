import pytest

from engine.habits.counts import Habits
from engine.habits.shown import observe_hand
from engine.habits.style import Rate, Trait, furthest_off, style_in
from tests.engine.dealing import deal, play

RIVER = ("call", "check", "check", "check", "check", "check", "check")


def test_each_chance_is_counted_beside_a_sound_rate_for_that_seat():
    betting = play(deal([2000] * 6), "call", *["fold"] * 4, "check", "raise 20", "fold").betting
    style = dict(style_in(betting, 2))
    assert {trait: rate.times for trait, rate in style.items()} == {
        Trait.ENTERS: 1, Trait.RAISES: 0, Trait.FOLDS: 1,
    }  # fmt: skip
    assert style[Trait.ENTERS].sound < dict(style_in(betting, 5))[Trait.ENTERS].sound < 0.5
    assert dict(style_in(betting, 1))[Trait.BETS].times == 1


def test_a_tip_needs_more_than_a_few_hands():
    assert furthest_off({Trait.ENTERS: Rate(4, 3, 1.0)}) is None
    assert (
        furthest_off({Trait.ENTERS: Rate(40, 30, 10.0), Trait.FOLDS: Rate(40, 10, 20.0)})
        is Trait.ENTERS
    )


@pytest.mark.parametrize(
    ("hole", "answer", "shown"),
    [("7h6h", "call", (1, 1)), ("KhQh", "call", (1, 0)), ("7h6h", "fold", (0, 0))],
)
def test_a_bet_is_learnt_from_only_if_its_cards_were_turned_up(hole, answer, shown):
    hand = play(deal([2000] * 2, f"4c4d {hole}", "KsTd2c3sJd"), *RIVER, "raise 40", answer)
    caller, bettor = (observe_hand(Habits(), hand, at) for at in range(2))
    assert (bettor.bets_shown, bettor.bluffs_shown) == shown
    assert caller.bets_shown == 0
