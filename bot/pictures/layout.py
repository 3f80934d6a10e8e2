"""Where everything on the table goes. Each thing has a box of its own, and never leaves it.

Two seats face each other across a low table. Up to six sit in two rows and are drawn large. More
need the table's ends as well. No picture is higher than three quarters of its width, so that the
table's whole message fits a phone's screen.

A player's own picture is higher. They have the middle of its bottom row, and their cards are large.
"""

from dataclasses import dataclass, replace
from functools import cache

from bot.pictures import avatar
from bot.pictures.box import Box

WIDTH = 700
SMALLEST_TEXT = 18  # still 9 pixels on a phone that shows the picture 350 wide
RING = 3  # around an avatar
PORTRAIT = avatar.SIZE + 2 * RING


@dataclass(frozen=True, slots=True, eq=False)
class Scale:
    height: int
    rail: Box  # the table's outline
    rail_radius: int
    seat_width: int
    hole: tuple[int, int]  # the size of a seat's card, when it is shown
    plate_height: int
    pill_height: int
    name_text: int
    stack_text: int
    pill_text: int
    caption: Box
    board: Box
    pot: Box
    side_pots: tuple[Box, ...]  # lines


HEADS_UP = Scale(
    height=300, rail=Box(30, 6, 640, 284), rail_radius=142,
    seat_width=170, hole=(39, 56), plate_height=68, pill_height=30,
    name_text=23, stack_text=24, pill_text=20,
    caption=Box(174, 66, 352, 28), board=Box(183, 100, 334, 90),
    pot=Box(174, 196, 352, 36), side_pots=(Box(174, 233, 352, 22),),
)  # fmt: skip
ROOMY = Scale(
    height=524, rail=Box(6, 70, 688, 440), rail_radius=170,
    seat_width=204, hole=(45, 62), plate_height=68, pill_height=30,
    name_text=23, stack_text=24, pill_text=21,
    caption=Box(100, 168, 500, 28), board=Box(166, 200, 368, 96),
    pot=Box(100, 300, 500, 36), side_pots=(Box(45, 337, 610, 22),),
)  # fmt: skip
CROWDED = Scale(
    height=524, rail=Box(6, 66, 688, 446), rail_radius=150,
    seat_width=170, hole=(39, 56), plate_height=62, pill_height=28,
    name_text=21, stack_text=22, pill_text=20,
    caption=Box(174, 162, 352, 26), board=Box(183, 192, 334, 90),
    pot=Box(174, 286, 352, 36), side_pots=(Box(174, 323, 352, 22), Box(44, 345, 612, 22)),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Place:
    shelf: Box  # the avatar, the cards and the button
    plate: Box  # the name and the stack
    front: Box  # the bet, the state, the chance or the winnings, and the arrow of the turn

    @property
    def faces_up(self) -> bool:
        return self.front.y < self.plate.y


@dataclass(frozen=True, slots=True)
class Layout:
    scale: Scale
    places: tuple[Place, ...]  # clockwise


# The scale, and the seats in the bottom row, at each end and in the top row.
_SIDES = {
    2: (HEADS_UP, 0, 1, 0),
    3: (ROOMY, 1, 0, 2), 4: (ROOMY, 2, 0, 2), 5: (ROOMY, 3, 0, 2), 6: (ROOMY, 3, 0, 3),
    7: (CROWDED, 3, 1, 2), 8: (CROWDED, 3, 1, 3), 9: (CROWDED, 4, 1, 3), 10: (CROWDED, 4, 1, 4),
}  # fmt: skip
_STEPS = {1: 0, 2: 290, 3: 220, 4: 174}  # from one seat of a row to the next
_MARGIN = 3


@cache
def layout_for(seats: int) -> Layout:
    scale, bottom, ends, top = _SIDES[seats]
    height = _place(scale, 0, 0).front.bottom
    end_y = (scale.height - height) // 2 - (0 if top else 16)
    around = [
        *reversed(_row(scale, bottom, scale.height - _MARGIN - height, faces_up=True)),
        *[_place(scale, _MARGIN, end_y)] * ends,
        *_row(scale, top, _MARGIN, faces_up=False),
        *[_place(scale, WIDTH - _MARGIN - scale.seat_width, end_y)] * ends,
    ]
    first = bottom // 2
    return Layout(scale, tuple(around[first:] + around[:first]))


_OWN_ROOMY = replace(
    ROOMY, height=558, rail=Box(6, 70, 688, 474),
    caption=Box(100, 165, 500, 28), board=Box(166, 194, 368, 96), pot=Box(100, 291, 500, 35),
    side_pots=(Box(45, 326, 610, 22),),
)  # fmt: skip
_OWN_CROWDED = replace(
    CROWDED, height=566, rail=Box(6, 66, 688, 488),
    caption=Box(174, 159, 352, 26), board=Box(183, 187, 334, 90), pot=Box(174, 279, 352, 35),
    side_pots=(Box(174, 314, 352, 22), Box(44, 336, 612, 22)),
)  # fmt: skip
_OWN_FULL = replace(
    CROWDED, height=602, rail=Box(6, 66, 688, 524), plate_height=60, pill_height=26, stack_text=21,
    caption=Box(174, 164, 352, 26), board=Box(183, 194, 334, 90), pot=Box(174, 288, 352, 36),
    side_pots=tuple(Box(174, y, 352, 22) for y in (326, 348, 370)),
)  # fmt: skip
# The scale, the seats in each bottom corner, the tops of those at each end, and the top row's.
_OWN_SIDES: dict[int, tuple[Scale, int, tuple[int, ...], int]] = {
    2: (_OWN_ROOMY, 0, (), 1), 3: (_OWN_ROOMY, 0, (), 2), 4: (_OWN_ROOMY, 0, (), 3),
    5: (_OWN_ROOMY, 1, (), 2), 6: (_OWN_ROOMY, 1, (), 3),
    7: (_OWN_CROWDED, 1, (170,), 2), 8: (_OWN_CROWDED, 1, (170,), 3),
    9: (_OWN_CROWDED, 1, (170,), 4), 10: (_OWN_FULL, 1, (152, 301), 3),
}  # fmt: skip
_OWN_CARDS = 133  # their height
_OWN_PLATE = 40


@cache
def own_layout_for(seats: int) -> Layout:
    """The first place is the viewer's."""
    scale, corners, ends, top = _OWN_SIDES[seats]
    corner_y = scale.height - _MARGIN - _place(scale, 0, 0).front.bottom

    def side(x: int) -> list[Place]:
        """From the top down."""
        return [_place(scale, x, y) for y in ends] + [_place(scale, x, corner_y, True)] * corners

    beside = 2 * _MARGIN + scale.seat_width if corners else 130
    plate = Box(beside, scale.height - _MARGIN - _OWN_PLATE, WIDTH - 2 * beside, _OWN_PLATE)
    shelf = plate.band(-_OWN_CARDS - 2, _OWN_CARDS)
    front = shelf.band(-scale.pill_height - 2, scale.pill_height).middle(ROOMY.seat_width)
    around = [
        *reversed(side(_MARGIN)),
        *_row(scale, top, _MARGIN, faces_up=False),
        *side(WIDTH - _MARGIN - scale.seat_width),
    ]
    return Layout(scale, (Place(shelf, plate, front), *around))


def _row(scale: Scale, seats: int, y: int, faces_up: bool) -> list[Place]:
    """From left to right."""
    offsets = ((2 * at - seats + 1) * _STEPS[seats] for at in range(seats))
    return [_place(scale, (WIDTH - scale.seat_width + by) // 2, y, faces_up) for by in offsets]


def _place(scale: Scale, x: int, y: int, faces_up: bool = False) -> Place:
    front = Box(x, y, scale.seat_width, scale.pill_height)
    shelf = front.band(front.height + 1 if faces_up else 0, PORTRAIT)
    plate = shelf.band(shelf.height, scale.plate_height)
    return Place(shelf, plate, front if faces_up else plate.band(plate.height + 1, front.height))
