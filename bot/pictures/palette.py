"""The colours that every picture is made of. What they leave of 256 is for avatars.

One byte a pixel is what makes a picture quick to compress. Smooth edges need the shades between an
ink and its ground, so the palette holds a few for each pair that meets.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assets.cards import BACK_INK, PAPER, SUIT_INKS

Colour = tuple[int, int, int]
Sprite = NDArray[np.uint8]  # rows of indices into the palette

BLACK = (4, 6, 9)
NIGHT = (16, 20, 28)
PLATE = (28, 34, 47)
EDGE = (74, 85, 106)
MUTED = (156, 167, 186)
WHITE = PAPER
DIMMED = (168, 174, 174)  # the paper of a card that does not play
GOLD = (255, 204, 77)
GREEN = (84, 222, 146)
CORAL = (255, 122, 116)
SKY = (92, 200, 255)
LILAC = (190, 164, 255)

RED = SUIT_INKS["h"]
BLUE = SUIT_INKS["d"]
FOREST = SUIT_INKS["c"]
AMBER = (196, 96, 10)
VIOLET = (104, 72, 200)

FELT = (22, 122, 84)
FELT_EDGE = (14, 94, 66)
FELT_DARK = (8, 56, 42)
MINT = (170, 226, 200)
RAIL = (92, 56, 38)
RAIL_LIGHT = (140, 92, 60)
RAIL_DARK = (48, 30, 24)
BRASS = (200, 158, 88)

LINES = (
    GOLD, SKY, CORAL, GREEN, LILAC,
    (255, 156, 56), (255, 140, 214), WHITE, (96, 128, 255), (178, 196, 64),
)  # fmt: skip


def blend(ground: Colour, ink: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(ground, ink, strict=True))
    return red, green, blue


def dim(colour: Colour) -> Colour:
    red, green, blue = (a * b // 255 for a, b in zip(colour, DIMMED, strict=True))
    return red, green, blue


@cache
def colours() -> tuple[Colour, ...]:
    pairs = [
        *((PAPER, ink, 4) for ink in (*SUIT_INKS.values(), BACK_INK)),
        (FELT, FELT_EDGE, 6),
        (FELT_EDGE, FELT_DARK, 3),
        (FELT, WHITE, 4),
        (NIGHT, BLACK, 2),
        *((dim(PAPER), dim(ink), 4) for ink in SUIT_INKS.values()),
        *((PLATE, ink, 4) for ink in (MUTED, *LINES)),
        (NIGHT, MUTED, 4),
        *((FELT_DARK, ink, 4) for ink in (WHITE, GOLD)),
        *((ground, WHITE, 4) for ground in (AMBER, VIOLET, EDGE)),
        *((FELT, ink, 4) for ink in (MINT, GOLD, SKY)),
        *((ground, BLACK, 3) for ground in (RAIL, FELT_DARK, AMBER, VIOLET, RED, BLUE)),
        (RAIL, RAIL_DARK, 1),
        (RAIL_LIGHT, NIGHT, 2),
        (RAIL, NIGHT, 2),
        (RAIL, BRASS, 2),
        (FELT_EDGE, BRASS, 2),
        (PLATE, GREEN, 8),
        (PLATE, CORAL, 8),
    ]
    shades = (blend(a, b, step / steps) for a, b, steps in pairs for step in range(steps + 1))
    return tuple(dict.fromkeys(shades))


@cache
def palette_bytes() -> bytes:
    return bytes(channel for colour in colours() for channel in colour)


def sprite_of(image: Image.Image) -> Sprite:
    """The image in the nearest colours of the palette."""
    return np.asarray(image.convert("RGB").quantize(palette=_swatch(), dither=Image.Dither.NONE))


def image_of(sprite: Sprite) -> Image.Image:
    image = Image.fromarray(sprite)
    image.putpalette(palette_bytes())
    return image


@lru_cache(maxsize=1024)
def index_of(colour: Colour) -> int:
    return int(sprite_of(Image.new("RGB", (1, 1), colour))[0, 0])


@cache
def _swatch() -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(palette_bytes())
    return swatch
