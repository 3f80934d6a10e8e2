import pytest

from bot.pictures.panel import panel_picture
from bot.words.language import ENGLISH
from engine.cards.card import parse_cards
from tests.pictures.geometry import opened

HOLE, BOARD = parse_cards("As Th"), parse_cards("Qc 8d 3s Kh 6c")


@pytest.mark.parametrize("dealt", [0, 3, 4, 5])
def test_it_is_small_and_shows_the_hole_cards_and_the_board_so_far(dealt, drawing):
    picture = panel_picture(ENGLISH, HOLE, BOARD[:dealt])
    drawing.assert_nothing_is_covered()
    assert list(drawing.cards) == [*HOLE, *BOARD[:dealt]]
    assert opened(picture).size == (700, 196)
    assert len(picture.png) < 11 * 1024


def test_the_alt_text_opens_with_the_hole_cards():
    assert panel_picture(ENGLISH, HOLE, ()).alt == "Your cards: A♠ 10♥. No board cards yet."
    assert panel_picture(ENGLISH, HOLE, BOARD[:3]).alt == "Your cards: A♠ 10♥. Board: Q♣ 8♦ 3♠."


def test_the_file_name_gives_nothing_away():
    assert panel_picture(ENGLISH, HOLE, ()).name == panel_picture(ENGLISH, BOARD[:2], ()).name
