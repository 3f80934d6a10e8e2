import pytest

from bot.words.language import ENGLISH
from bot.words.poker import pot_name
from engine.hand.betting import Stakes, act, open_betting
from engine.hand.moves import CALL, FOLD
from engine.hand.posts import Forced, blinds_due
from engine.hand.pots import Pot, build_pots, split
from engine.hand.showdown import settle
from tests.engine.dealing import deal, play


def test_each_all_in_caps_a_pot():
    hand = play(deal([100, 300, 600, 600]), "all-in", "call", "call", "call")
    assert build_pots(hand.betting) == (
        Pot(400, (0, 1, 2, 3)),
        Pot(600, (1, 2, 3)),
        Pot(600, (2, 3)),
    )


def test_folded_chips_make_no_pot_of_their_own():
    hand = play(deal([500] * 4), "raise 60", "call", "fold", "fold")
    assert build_pots(hand.betting) == (Pot(150, (2, 3)),)


def test_bets_of_an_open_round_are_not_in_the_pots():
    hand = play(deal([500] * 3), "call", "call", "check", "bet 100")
    assert build_pots(hand.betting) == (Pot(60, (0, 1, 2)),)


def test_a_short_ante_wins_only_as_much_from_each():
    hand = play(deal([500, 500, 3], ante=5), "call", "check")
    assert build_pots(hand.betting) == (Pot(9, (0, 1, 2)), Pot(44, (0, 1)))


def test_a_dead_ante_goes_whole_to_the_main_pot():
    dues = [(Forced.DEAD_ANTE, 1, 20), *blinds_due(3, 10, 20)]
    betting = open_betting(Stakes.of(10, 20), [500, 500, 5], dues)
    for move in (CALL, FOLD):
        betting = act(betting, move)
    assert build_pots(betting) == (Pot(35, (1, 2)), Pot(10, (1,)))


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    assert split(200, 3) == (67, 67, 66)


def test_each_pot_is_split_by_itself():
    hand = deal([500, 500, 21, 40, 40], "AhKd AdKh 7c2d 8c2h 8d3c", "AsKsQd5h5c")
    hand = play(hand, "all-in", "all-in", "call", "call", "call", *["check"] * 6)
    assert [award.shares for award in settle(hand).awards] == [(53, 52), (38, 38)]


@pytest.mark.parametrize(("conceded", "stacks"), [([0, 1], (0, 400, 300)), ([1, 0], (400, 0, 300))])
def test_a_pot_that_everyone_concedes_goes_to_the_last_to_do_so(conceded, stacks):
    hand = play(deal([300, 300, 100]), "all-in", "all-in", "call")
    assert settle(hand, conceded).stacks == stacks


def test_pot_names():
    assert [
        pot_name(ENGLISH, 0, 1),
        pot_name(ENGLISH, 0, 2),
        pot_name(ENGLISH, 1, 2),
        pot_name(ENGLISH, 2, 3),
    ] == [
        "pot",
        "main pot",
        "side pot",
        "side pot 2",
    ]
