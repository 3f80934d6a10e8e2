"""The 256 colours that every picture is made of.

One byte a pixel is what makes a picture quick to compress. Smooth edges need the shades between an
ink and its ground, so the palette holds a few for each pair that meets.
"""

from functools import cache

from PIL import Image

from assets.cards import BACK_INK, PAPER, SUIT_INKS

Colour = tuple[int, int, int]

BLACK = (4, 6, 9)
NIGHT = (15, 19, 27)
PLATE = (28, 34, 47)
EDGE = (74, 85, 106)
MUTED = (156, 167, 186)
WHITE = PAPER
DIMMED = (140, 146, 146)  # the paper of a card that does not play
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
FELT_EDGE = (12, 84, 60)
FELT_DARK = (8, 56, 42)
MINT = (170, 226, 200)
RAIL = (66, 42, 32)
RAIL_LIGHT = (112, 76, 52)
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
        *((PAPER, ink, 5) for ink in (*SUIT_INKS.values(), BACK_INK)),
        (FELT, FELT_EDGE, 6),
        (FELT_EDGE, FELT_DARK, 3),
        (FELT, WHITE, 4),
        (NIGHT, BLACK, 2),
        *((dim(PAPER), dim(ink), 4) for ink in SUIT_INKS.values()),
        *((PLATE, ink, 5) for ink in (WHITE, GOLD, MUTED)),
        *((PLATE, ink, 4) for ink in LINES),
        *((FELT_DARK, ink, 5) for ink in (WHITE, GOLD)),
        *((ground, WHITE, 5) for ground in (AMBER, VIOLET, EDGE)),
        *((FELT, ink, 4) for ink in (MINT, GOLD, SKY)),
        *((ground, BLACK, 3) for ground in (RAIL, FELT_DARK, AMBER, VIOLET, RED, BLUE)),
        (RAIL, RAIL_LIGHT, 3),
        (RAIL, BRASS, 3),
        (FELT_DARK, BRASS, 3),
        (PLATE, GREEN, 8),
        (PLATE, CORAL, 8),
    ]
    shades = (blend(a, b, step / steps) for a, b, steps in pairs for step in range(steps + 1))
    return tuple(dict.fromkeys(shades))


def indexed(image: Image.Image) -> Image.Image:
    """The image in the nearest colours of the palette."""
    return image.convert("RGB").quantize(palette=_swatch(), dither=Image.Dither.NONE)


@cache
def index_of(colour: Colour) -> int:
    return indexed(Image.new("RGB", (1, 1), colour)).tobytes()[0]


@cache
def _swatch() -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette([channel for colour in colours() for channel in colour])
    return swatch
