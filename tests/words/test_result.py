"""How a result is told, to the table and to each player."""

import re

import pytest

from bot.words.language import ENGLISH
from bot.words.table.panel import outcome_text
from bot.words.table.result import result_text
from engine.views.private import private_view
from tests.engine.game.sitting import Sitting, stacked_deck

DRY_BOARD = "2c7d9hJs3s"


def test_a_showdown_is_told_in_the_order_of_showing():
    table = Sitting(3, stacked_deck("AhAd 4h4d KhKd", DRY_BOARD)).start()
    table.play("call", "call", *["check"] * 8, "bet 20", "call", "call")
    told = result_text(ENGLISH, table.view, table.view.felt, str, None, has_seats=False)
    assert re.findall(r"(\w+ (?:shows|mucks))", told) == ["Cy shows", "Ana shows", "Ben shows"]


@pytest.mark.parametrize(
    ("holes", "board", "first", "second"),
    [
        (
            "Kh9c 8h4h",
            "Kd9h2h5h3c",
            "You lost **20**. You had two pair, kings and nines, which lost to a flush, nine high.",
            "🏆 You won **20**. You had a flush, nine high, which beat two pair, kings and nines.",
        ),
        (
            "AhAd KhKd",
            DRY_BOARD,
            "🏆 You won **20**. You had the best hand: a pair of aces.",
            "You lost **20**. You had a pair of kings, which lost to a pair of aces.",
        ),
        (
            "JhQd JdKc",
            DRY_BOARD,
            "You lost **20**. You had a pair of jacks, which lost to a pair of jacks. "
            "The king kicker decides.",
            "🏆 You won **20**. You had a pair of jacks, which beat a pair of jacks. "
            "The king kicker decides.",
        ),
        ("AhKd AdKc", DRY_BOARD, *["You lost nothing. You had ace high, and split the pot."] * 2),
    ],
)
def test_each_player_is_told_why_and_never_what_was_mucked(holes, board, first, second):
    game = Sitting(2, stacked_deck(holes, board)).start().check_down().game
    told = [outcome_text(ENGLISH, private_view(game, who).outcome) for who in game.dealt]
    assert told == [first, second]


@pytest.mark.parametrize(
    ("holes", "beaten"), [("JhQd JdKc", "It beats a pair of jacks. The king"), ("AhAd KhKd", None)]
)
def test_the_table_names_the_beaten_hand_unless_it_was_mucked(holes, beaten):
    table = Sitting(2, stacked_deck(holes, DRY_BOARD)).start().check_down()
    told = result_text(ENGLISH, table.view, table.view.felt, str, None, has_seats=False)
    assert beaten in told if beaten else "beats" not in told and "kings" not in told


def test_a_place_is_announced_only_once_no_rebuy_can_change_it():
    table = Sitting(3, stacked_deck("AhAd QhQd KhKd", DRY_BOARD), rebuys=1, hands=3).start()
    assert table.play("all-in", "call", "fold").view.busts == ()
    assert table.next_hand().view.busts == (("Ana", 3),)
    assert table.play("call", "check").view.busts == ()


def test_ordinals():
    assert " ".join(map(ENGLISH.ordinal, (1, 2, 3, 4, 11, 21))) == "1st 2nd 3rd 4th 11th 21st"
