"""The empty table."""

from functools import cache

from PIL import Image, ImageDraw

from bot.pictures.canvas import Backdrop
from bot.pictures.layout import WIDTH, Scale
from bot.pictures.palette import (
    BLACK,
    BRASS,
    FELT,
    FELT_DARK,
    FELT_EDGE,
    NIGHT,
    RAIL,
    RAIL_LIGHT,
    Colour,
    blend,
    indexed,
)

FINE = 2


@cache
def backdrop_for(scale: Scale) -> Backdrop:
    table = _table(scale)
    return lambda: table


def _table(scale: Scale) -> Image.Image:
    fine = Image.new("RGB", (WIDTH * FINE, scale.height * FINE), NIGHT)
    pen = ImageDraw.Draw(fine)

    def ring(inset: int, drop: int, colour: Colour) -> None:
        box = scale.rail.inset(inset, inset)
        corners = [FINE * at for at in box.band(drop, box.height).corners]
        pen.rounded_rectangle(corners, (scale.rail_radius - inset) * FINE, colour)

    # Every ring adds about a kilobyte to each picture, so light and shade are only a few steps.
    ring(0, 10, BLACK)
    ring(0, 0, RAIL_LIGHT)
    ring(2, 2, RAIL)
    ring(24, 0, BRASS)
    ring(26, 0, FELT_DARK)
    ring(29, 3, FELT_EDGE)
    for step in (1, 2, 3):
        ring(29 + 14 * step, 2, blend(FELT_EDGE, FELT, step / 3))
    return indexed(fine.reduce(FINE))
