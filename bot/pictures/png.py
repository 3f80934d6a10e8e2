"""Rows of palette indices as a PNG file.

Compression is most of a table's cost. ISA-L writes the same format as Pillow's zlib, to about the
same size, in a fifth of the time.
"""

import struct

import numpy as np
from isal import isal_zlib

from bot.pictures.palette import Sprite, palette_bytes

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE_COLOUR = 8, 3
_LEVEL = 2  # level 3 is no smaller, and seven times slower


def encode(picture: Sprite, own_colours: bytes = b"") -> bytes:
    """`own_colours` follow those of the palette."""
    height, width = picture.shape
    rows = np.zeros((height, 1 + width), np.uint8)  # a row starts with its filter, and 0 is none
    rows[:, 1:] = picture
    header = struct.pack(">IIBBxxx", width, height, _BITS, _PALETTE_COLOUR)
    pixels = isal_zlib.compress(rows.data, _LEVEL)
    palette = _chunk(b"PLTE", palette_bytes() + own_colours)
    chunks = _chunk(b"IHDR", header), palette, _chunk(b"IDAT", pixels), _chunk(b"IEND", b"")
    return _SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return (
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(kind + body))
    )
