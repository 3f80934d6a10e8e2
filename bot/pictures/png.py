"""Rows of palette indices as a PNG file.

Pillow feeds its compressor one row at a time. One call for all of them takes two thirds as long.
"""

import struct
import zlib
from functools import cache

import numpy as np

from bot.pictures.palette import Sprite, palette_bytes

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE_COLOUR = 8, 3
_LEVEL = 2  # level 4 saves a seventh of the bytes, and takes over twice as long
_MEMORY = 5  # a small hash table is quicker to slide, and flat colours need no more


def encode(picture: Sprite) -> bytes:
    height, width = picture.shape
    rows = np.zeros((height, 1 + width), np.uint8)  # a row starts with its filter, and 0 is none
    rows[:, 1:] = picture
    header = struct.pack(">IIBBxxx", width, height, _BITS, _PALETTE_COLOUR)
    packer = zlib.compressobj(_LEVEL, memLevel=_MEMORY)
    pixels = packer.compress(rows.data) + packer.flush()
    chunks = _chunk(b"IHDR", header), _palette(), _chunk(b"IDAT", pixels), _chunk(b"IEND", b"")
    return _SIGNATURE + b"".join(chunks)


@cache
def _palette() -> bytes:
    return _chunk(b"PLTE", palette_bytes())


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
