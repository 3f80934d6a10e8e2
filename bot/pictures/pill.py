"""A few words on a small rounded tile."""

from bot.pictures.box import Box
from bot.pictures.canvas import Canvas
from bot.pictures.lettering import text_width
from bot.pictures.palette import Colour
from bot.pictures.sprites import TileStyle

RADIUS = 8
PADDING = 6
_STEP = 16  # pills come in few widths, so that they are found in the cache


def pill_width(content: int, room: int) -> int:
    return min(room, -(-(content + 2 * PADDING + 4) // _STEP) * _STEP)


def draw_pill(canvas: Canvas, room: Box, size: int, text: str, ink: Colour, fill: Colour) -> None:
    pill = room.middle(pill_width(text_width(text, size), room.width))
    canvas.tile(pill, TileStyle(fill, RADIUS))
    canvas.text(pill.inset(PADDING), text, size, ink)
