"""DejaVu Sans Bold. Its licence is in the file LICENSE beside it."""

from functools import lru_cache
from importlib.resources import as_file, files

from PIL import ImageFont


@lru_cache(maxsize=32)
def bold(size: int) -> ImageFont.FreeTypeFont:
    with as_file(files(__name__) / "DejaVuSans-Bold.ttf") as path:
        # Raqm is missing from some builds of Pillow, and the basic layout is the same on all.
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
