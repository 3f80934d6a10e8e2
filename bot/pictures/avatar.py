"""The round picture of a player. Each has a few colours of its own, chosen for it."""

from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngImageFile

from bot.pictures.palette import EDGE, Sprite

SIZE = 56
COLOURS = 9  # ten seats share what the palette has to spare
MAX_SIDE = 256  # of a file that is decoded

_OFFSETS = np.arange(SIZE) - (SIZE - 1) / 2
DISC = np.hypot(*np.meshgrid(_OFFSETS, _OFFSETS)) <= SIZE / 2  # the pixels that show


@dataclass(frozen=True, slots=True, eq=False)
class Avatar:
    pixels: Sprite  # indices into `colours`
    colours: bytes  # red, green and blue for each


def read_avatar(file: bytes) -> Avatar | None:
    """The first frame of a PNG. None if it is too large, or anything but a whole PNG."""
    try:
        with PngImageFile(BytesIO(file)) as image:
            if max(image.size) > MAX_SIDE:
                return None
            clear = image.convert("RGBA")
    except Exception:  # Pillow has no one error for a damaged file
        return None
    solid = Image.alpha_composite(Image.new("RGBA", clear.size, EDGE), clear)
    return _avatar_of(ImageOps.fit(solid.convert("RGB"), (SIZE, SIZE), Image.Resampling.LANCZOS))


def _avatar_of(square: Image.Image) -> Avatar:
    """No colour is spent on the corners, which never show."""
    shown = Image.fromarray(np.asarray(square)[DISC][np.newaxis])
    few = shown.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=20)
    pixels = np.zeros((SIZE, SIZE), np.uint8)
    pixels[DISC] = np.asarray(few)[0]
    return Avatar(pixels, bytes(few.getpalette() or ())[: 3 * COLOURS])
