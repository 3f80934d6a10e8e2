"""The empty table."""

from functools import cache

from PIL import Image, ImageDraw

from bot.pictures.canvas import Backdrop
from bot.pictures.layout import WIDTH, Scale
from bot.pictures.palette import (
    BRASS,
    FELT,
    FELT_EDGE,
    NIGHT,
    RAIL,
    RAIL_DARK,
    RAIL_LIGHT,
    Colour,
    Sprite,
    sprite_of,
)

FINE = 2


@cache
def backdrop_for(scale: Scale) -> Backdrop:
    table = _table(scale)
    return lambda: table


def _table(scale: Scale) -> Sprite:
    """Every curved edge adds about a kilobyte to each picture, and a smooth one twice that."""
    fine = Image.new("RGB", (WIDTH * FINE, scale.height * FINE), NIGHT)
    _ring(fine, scale, 0, 8, RAIL_DARK)
    _ring(fine, scale, 0, 0, RAIL_LIGHT)
    _ring(fine, scale, 0, 3, RAIL)
    _ring(fine, scale, 20, 0, BRASS)
    _ring(fine, scale, 22, 0, FELT_EDGE)
    table = fine.reduce(FINE)
    _ring(table, scale, 36, 4, FELT)  # too like its ground to need smoothing
    return sprite_of(table)


def _ring(image: Image.Image, scale: Scale, inset: int, drop: int, colour: Colour) -> None:
    zoom = image.width // WIDTH
    box = scale.rail.inset(inset, inset)
    left, top, right, bottom = (zoom * at for at in box.band(drop, box.height).corners)
    radius = (scale.rail_radius - inset) * zoom
    ImageDraw.Draw(image).rounded_rectangle((left, top, right - 1, bottom - 1), radius, colour)
