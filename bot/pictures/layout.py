"""Where everything on the table goes. Each thing has a box of its own, and never leaves it.

Up to six seats sit in two rows and are drawn large. More need the table's ends as well.
"""

from dataclasses import dataclass
from functools import cache

from bot.pictures.box import Box
from bot.pictures.canvas import CENTRE, LEFT, RIGHT

WIDTH = 700
SMALLEST_TEXT = 18  # still 9 pixels on a phone that shows the picture 350 wide


@dataclass(frozen=True, slots=True, eq=False)
class Scale:
    height: int
    rail: Box  # the table's outline
    rail_radius: int
    seat_width: int
    hole: tuple[int, int]  # the size of a seat's card
    plate_height: int
    pill_height: int
    name_text: int
    stack_text: int
    pill_text: int
    caption: Box
    board: Box
    pots: Box


ROOMY = Scale(
    height=568, rail=Box(6, 76, 688, 446), rail_radius=170,
    seat_width=196, hole=(46, 64), plate_height=64, pill_height=28,
    name_text=22, stack_text=23, pill_text=19,
    caption=Box(100, 193, 500, 28), board=Box(151, 225, 398, 106), pots=Box(50, 334, 600, 38),
)  # fmt: skip
CROWDED = Scale(
    height=620, rail=Box(40, 68, 620, 512), rail_radius=180,
    seat_width=164, hole=(40, 55), plate_height=56, pill_height=25,
    name_text=19, stack_text=19, pill_text=SMALLEST_TEXT,
    caption=Box(172, 222, 356, 26), board=Box(176, 251, 348, 92), pots=Box(172, 346, 356, 78),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Place:
    shelf: Box  # the cards and a computer's difficulty
    plate: Box  # the name and the stack
    tag: Box  # the last action, the state, the chance or the winnings
    front: Box  # the bet and the button
    front_align: int


@dataclass(frozen=True, slots=True)
class Layout:
    scale: Scale
    places: tuple[Place, ...]  # clockwise from the bottom


# Seats in the bottom row, at the left end, in the top row and at the right end.
_SIDES = {
    0: (0, 0, 0, 0), 1: (1, 0, 0, 0), 2: (1, 0, 1, 0), 3: (1, 0, 2, 0),
    4: (2, 0, 2, 0), 5: (3, 0, 2, 0), 6: (3, 0, 3, 0),
    7: (1, 2, 2, 2), 8: (2, 2, 2, 2), 9: (3, 2, 2, 2), 10: (3, 2, 3, 2),
}  # fmt: skip
_MARGIN = 4


@cache
def layout_for(seats: int) -> Layout:
    bottom, left, top, right = _SIDES[seats]
    scale = CROWDED if left else ROOMY
    around = [
        *reversed(_row(scale, bottom, is_top=False)),
        *reversed(_end(scale, LEFT)[:left]),
        *_row(scale, top, is_top=True),
        *_end(scale, RIGHT)[:right],
    ]
    first = bottom // 2
    return Layout(scale, tuple(around[first:] + around[:first]))


def _row(scale: Scale, seats: int, is_top: bool) -> list[Place]:
    """From left to right."""
    step = {(ROOMY, 2): 290, (ROOMY, 3): 214, (CROWDED, 2): 220}.get((scale, seats), 172)
    y = _MARGIN if is_top else scale.height - _MARGIN - _seat_height(scale)
    places = []
    for at in range(seats):
        x = (WIDTH - scale.seat_width + (2 * at - seats + 1) * step) // 2
        shelf, plate, tag = _seat(scale, x, y)
        skip = tag.bottom - y + 2 if is_top else -scale.pill_height - 4
        places.append(Place(shelf, plate, tag, shelf.band(skip, scale.pill_height), CENTRE))
    return places


def _end(scale: Scale, side: int) -> list[Place]:
    """From top to bottom. The bets lie just above and below the middle of the table."""
    x = _MARGIN if side == LEFT else WIDTH - _MARGIN - scale.seat_width
    half = scale.caption.width // 2 - 4
    front_x = scale.caption.x if side == LEFT else scale.caption.right - half
    return [
        Place(*_seat(scale, x, y), Box(front_x, front_y, half, scale.pill_height), side)
        for y, front_y in ((171, scale.caption.y - 27), (313, scale.pots.bottom))
    ]


def _seat(scale: Scale, x: int, y: int) -> tuple[Box, Box, Box]:
    shelf = Box(x, y, scale.seat_width, scale.hole[1])
    plate = shelf.band(shelf.height + 1, scale.plate_height)
    return shelf, plate, plate.band(plate.height, scale.pill_height)


def _seat_height(scale: Scale) -> int:
    return _seat(scale, 0, 0)[2].bottom
