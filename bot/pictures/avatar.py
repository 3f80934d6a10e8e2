"""The round picture of a player. Each has a few colours of its own, chosen for it."""

from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps
from PIL.PngImagePlugin import PngImageFile

from assets.fonts import bold
from bot.pictures.palette import AMBER, BLUE, EDGE, FOREST, RED, VIOLET, WHITE, Colour, Sprite
from bot.pictures.sprites import robot_image

SIZE = 56
COLOURS = 9  # ten seats share what the palette has to spare
MAX_SIDE = 256  # of a file that is decoded

_INITIAL_FILLS = (BLUE, AMBER, (0, 134, 150), RED, FOREST, (190, 52, 140))  # violet is the robots'
_SAMPLE_STEP = 5
_SETTLED = 5  # colours are refined until fewer pixels than this change theirs


@dataclass(frozen=True, slots=True, eq=False)
class Avatar:
    pixels: Sprite  # indices into `colours`
    colours: bytes  # red, green and blue for each


@cache
def disc(size: int) -> NDArray[np.bool_]:
    """The pixels that show."""
    offsets = np.arange(size) - (size - 1) / 2
    return np.asarray(np.hypot(*np.meshgrid(offsets, offsets)) <= size / 2)


def read_avatar(file: bytes) -> Avatar | None:
    """The first frame of a PNG. None if it is too large, or anything but a whole PNG."""
    try:
        with PngImageFile(BytesIO(file)) as image:
            if max(image.size) > MAX_SIDE:
                return None
            clear = image.convert("RGBA")
    except Exception:  # Pillow has no one error for a damaged file
        return None
    solid = Image.new("RGB", clear.size, EDGE)
    solid.paste(clear, mask=clear)
    return _avatar_of(ImageOps.fit(solid, (SIZE, SIZE), Image.Resampling.HAMMING))


def initial_avatar(name: str, seat: int) -> Avatar:
    initial = next(filter(str.isalnum, name), name[0]).upper()[0]
    return _lettered(initial, _INITIAL_FILLS[seat % len(_INITIAL_FILLS)])


def enlarged(avatar: Avatar) -> Avatar:
    """To twice the size."""
    small = Image.fromarray(avatar.pixels)
    small.putpalette(avatar.colours)
    return _avatar_of(small.convert("RGB").resize((2 * SIZE, 2 * SIZE), Image.Resampling.BICUBIC))


@cache
def away_avatar() -> Avatar:
    """The sign for a pause."""
    square = Image.new("RGB", (SIZE, SIZE), EDGE)
    for left in (17, 31):
        square.paste(WHITE, (left, 15, left + 8, SIZE - 15))
    return _avatar_of(square)


@cache
def robot_avatar() -> Avatar:
    square = Image.new("RGB", (SIZE, SIZE), VIOLET)
    square.paste(robot_image(WHITE, VIOLET).resize((38, 38), Image.Resampling.BOX), (9, 7))
    return _avatar_of(square)


@lru_cache(maxsize=256)
def _lettered(letter: str, fill: Colour) -> Avatar:
    square = Image.new("RGB", (SIZE, SIZE), fill)
    ImageDraw.Draw(square).text((SIZE / 2, SIZE / 2 + 12), letter, WHITE, bold(32), anchor="ms")
    return _avatar_of(square)


def _avatar_of(square: Image.Image) -> Avatar:
    """The colours are chosen from a sample of the disc, which looks as good and is much quicker."""
    pixels = np.asarray(square)
    sample = Image.fromarray(pixels[disc(len(pixels))][np.newaxis, ::_SAMPLE_STEP])
    few = sample.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=_SETTLED)
    colours = bytes(few.getpalette() or ())[: 3 * COLOURS]
    choices = np.frombuffer(colours, np.uint8).reshape(-1, 3).astype(np.float32)
    # The square of each distance, less the part that is the same for every choice.
    distances = (choices**2).sum(axis=1) - pixels.reshape(-1, 3) @ (2 * choices.T)
    return Avatar(distances.argmin(axis=1).astype(np.uint8).reshape(square.size), colours)
