from dataclasses import replace
from itertools import combinations, pairwise
from math import atan2, tau
from random import Random

import pytest

from bot.pictures.box import Box
from bot.pictures.layout import WIDTH, own_layout_for
from bot.pictures.panel import panel_picture
from bot.words.catalogues import every_language
from bot.words.language import ENGLISH
from engine.cards.card import parse_cards
from engine.rules.house import MAX_SEATS
from tests.pictures.geometry import holds, overlap
from tests.pictures.scenes import NAMES, crammed, mid_hand

HOLE = parse_cards("As Th")
each_size = pytest.mark.parametrize("seats", range(2, MAX_SEATS + 1))


def with_ids(felt):
    return replace(felt, seats=tuple(seat._replace(player=seat.seat) for seat in felt.seats))


def boxes_of(layout):
    scale = layout.scale
    middle = [scale.caption, scale.board, scale.pot, *scale.side_pots]
    return middle + [box for at in layout.places for box in (at.shelf, at.plate, at.front)]


@each_size
def test_boxes_are_apart_and_seats_go_clockwise_from_the_bottom(seats):
    layout = own_layout_for(seats)
    boxes = boxes_of(layout)
    assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
    assert all(holds(Box(0, 0, WIDTH, layout.scale.height), box) for box in boxes)
    plates = [place.plate for place in layout.places]
    angles = [atan2(p.y - layout.scale.board.y, p.x + (p.width - WIDTH) / 2) for p in plates]
    assert len(plates) == seats and angles[0] == pytest.approx(tau / 4)
    assert sum((b - a) % tau for a, b in pairwise([*angles, angles[0]])) == pytest.approx(tau)


@each_size
def test_a_crammed_table_keeps_everything_in_its_box_in_every_language(seats, drawing):
    boxes = boxes_of(own_layout_for(seats))
    felt = with_ids(crammed(seats, pots=seats - 1, is_button=True))
    for lang in every_language():
        drawing.clear()
        picture = panel_picture(lang, felt, 1, HOLE, {})
        assert all(any(holds(box, pasted) for box in boxes) for pasted in drawing.pasted)
        assert len(picture.alt) <= 1024


@pytest.mark.parametrize("viewer", range(6))
def test_it_has_every_stack_and_only_the_viewers_cards(viewer, drawing):
    felt = with_ids(mid_hand(Random(viewer), NAMES[:6]))
    hole = tuple(card for card in range(52) if card not in felt.board)[:2]
    picture = panel_picture(ENGLISH, felt, viewer, hole, {})
    drawing.assert_nothing_is_covered()
    assert set(drawing.cards) - {None} == {*hole, *felt.board}
    for seat in felt.seats:
        assert seat.state == "all-in" or f"{seat.stack:,}" in drawing.texts
        assert seat.state == "all-in" or f"{seat.stack:,}" in picture.alt
    assert picture.alt.startswith("Your cards: ") and "You: " in picture.alt
    assert "button" in picture.alt and picture.name == "table.png"
