"""No two boxes of a layout meet, and nothing is drawn outside its box. So nothing can overlap."""

from itertools import combinations, pairwise
from math import atan2, tau
from random import Random

import pytest

from bot.pictures.backdrop import backdrop_for
from bot.pictures.box import Box
from bot.pictures.canvas import Canvas
from bot.pictures.layout import CROWDED, HEADS_UP, ROOMY, SMALLEST_TEXT, WIDTH, layout_for
from bot.pictures.seat import draw_seat
from bot.pictures.table import table_picture
from bot.words.language import ENGLISH
from engine.rules.house import MAX_SEATS, Difficulty
from engine.views.felt import SeatState
from tests.pictures.geometry import holds, overlap
from tests.pictures.scenes import NAMES, crammed, mid_hand

SEAT_COUNTS = range(2, MAX_SEATS + 1)


def boxes_of(seats: int) -> list[Box]:
    layout = layout_for(seats)
    middle = [layout.scale.caption, layout.scale.board, layout.scale.pot, *layout.scale.side_pots]
    return middle + [box for place in layout.places for box in parts_of(place)]


def parts_of(place) -> list[Box]:
    return [place.shelf, place.plate, place.front]


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_boxes_are_apart_and_inside_the_picture(seats):
    boxes = boxes_of(seats)
    assert len(layout_for(seats).places) == seats
    assert layout_for(seats).scale.height <= 0.75 * WIDTH
    assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
    assert all(holds(Box(0, 0, WIDTH, layout_for(seats).scale.height), box) for box in boxes)


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_seats_go_once_round_clockwise(seats):
    layout = layout_for(seats)
    plates = [place.plate for place in layout.places]
    angles = [atan2(p.y - layout.scale.board.y, p.x + (p.width - WIDTH) / 2) for p in plates]
    assert sum((b - a) % tau for a, b in pairwise([*angles, angles[0]])) == pytest.approx(tau)


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_a_crammed_table_keeps_everything_in_its_box(seats, drawing):
    boxes = boxes_of(seats)
    felts = (
        crammed(seats, pots=seats - 1),
        crammed(seats, 2**63 - 1, is_button=True, difficulty=Difficulty.NORMAL, won=2**63 - 1),
        crammed(seats, 999_999, state=SeatState.ALL_IN, bet=0, chance=0.999, is_button=True),
        crammed(seats, 2**63 - 1, is_away=True, bet=0, won=2**63 - 1, shown=(), is_button=True),
        crammed(seats, 2**63 - 1, to_act=True),
        crammed(seats, 100, pots=1, chance=None, to_act=True),
        mid_hand(Random(seats), list(NAMES[:seats])),
    )
    for felt in felts:
        drawing.clear()
        table_picture(ENGLISH, felt)
        drawing.assert_nothing_is_covered()
        assert all(any(holds(box, drawn) for box in boxes) for drawn in drawing.pasted)


@pytest.mark.parametrize("seats", [2, 6, 10])
@pytest.mark.parametrize("state", SeatState)
def test_a_seat_stays_in_its_own_place_and_says_its_state_in_full(seats, state, drawing):
    facts = {"state": state, "is_away": state is SeatState.AWAY, "chance": None, "bet": 0}
    layout, felt = layout_for(seats), crammed(seats, 20_000, name="Gizmo", **facts)
    for place, seat in zip(layout.places, felt.seats, strict=True):
        drawing.clear()
        canvas = Canvas.on(backdrop_for(layout.scale))
        draw_seat(ENGLISH, canvas, layout.scale, place, seat._replace(is_button=True), felt, None)
        assert all(any(holds(box, drawn) for box in parts_of(place)) for drawn in drawing.pasted)
        said = "Waiting" if state is SeatState.WAITING else state.capitalize()
        assert state is SeatState.PLAYING or said in drawing.texts
        assert not any("…" in text for text in drawing.texts)


@pytest.mark.parametrize("scale", [HEADS_UP, ROOMY, CROWDED])
def test_text_is_nine_pixels_or_more_on_a_phone(scale):
    smallest = min(SMALLEST_TEXT, scale.name_text, scale.stack_text, scale.pill_text)
    assert smallest * 350 / WIDTH >= 9
