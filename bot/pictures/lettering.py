"""Lines of text, put together from cached glyphs.

Names and stacks are too many to cache whole, and FreeType is too slow to call on every move. A
glyph is kept column by column, so joining glyphs' bytes gives the line, lying on its side.
"""

from functools import lru_cache
from itertools import repeat

import numpy as np
from PIL import Image, ImageDraw

from assets.fonts import bold
from bot.pictures.palette import Colour, Sprite, blend, colours, index_of
from bot.words.language import Language

SHADES = 4  # steps from ground to ink; more would cost bytes and not be seen
_TO_SHADE = bytes(round(coverage * SHADES / 255) for coverage in range(256))


def line_height(size: int) -> int:
    return size * 6 // 5


def text_width(text: str, size: int) -> int:
    return len(_columns(text, size)) // line_height(size)


def text_sprite(text: str, size: int, ink: Colour, ground: int) -> Sprite:
    """The line on a flat ground, which is given as its index in the palette."""
    columns, height = _columns(text, size).translate(_ramp(ink, ground)), line_height(size)
    return np.ndarray((height, len(columns) // height), np.uint8, columns, order="F")


def shorten(text: str, size: int, room: int) -> str:
    """The text, ended early with an ellipsis if it is wider than `room`."""
    if text_width(text, size) <= room:
        return text
    left = (room - text_width("…", size)) * line_height(size)
    kept = 0
    while (left := left - len(_glyph(text[kept], size))) >= 0:
        kept += 1
    return text[:kept].rstrip() + "…"


def amount(lang: Language, chips: int, size: int, room: int, prefix: str = "") -> str:
    """`12,345,678`, or else as much of `12.34M` as fits. It never rounds up."""
    text = prefix + lang.number(chips)
    for places in (2, 1, 0):
        if chips < 1000 or text_width(text, size) <= room:
            return text
        text = prefix + lang.compact(chips, places)
    return shorten(text, size, room)


def signed_amount(lang: Language, chips: int, size: int, room: int) -> str:
    return amount(lang, abs(chips), size, room, "+" if chips > 0 else "−" if chips else "")


@lru_cache(maxsize=128)
def _columns(text: str, size: int) -> bytes:
    """Cached because a line is measured a few times and then drawn."""
    return b"".join(map(_glyph, text, repeat(size)))


@lru_cache(maxsize=3072)
def _glyph(character: str, size: int) -> bytes:
    font = bold(size)
    left, _, right, _ = font.getbbox(character)
    left = min(left, 0)
    cell = Image.new("L", (max(int(right - left), 1), line_height(size)))
    ImageDraw.Draw(cell).text((-left, round(size * 0.96)), character, 255, font, anchor="ls")
    return cell.transpose(Image.Transpose.TRANSPOSE).tobytes().translate(_TO_SHADE)


@lru_cache(maxsize=256)
def _ramp(ink: Colour, ground: int) -> bytes:
    shades = (blend(colours()[ground], ink, step / SHADES) for step in range(1, SHADES + 1))
    return bytes([ground, *map(index_of, shades)]).ljust(256, b"\0")
