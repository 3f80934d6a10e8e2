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


def rows_of(picture: Sprite) -> Sprite:
    """A copy, as the file has it: each row starts with its filter, and 0 is none."""
    height, width = picture.shape
    rows = np.empty((height, 1 + width), np.uint8)
    rows[:, 0], rows[:, 1:] = 0, picture
    return rows


def encode(rows: Sprite, own_colours: bytes = b"") -> bytes:
    """`own_colours` follow those of the palette."""
    header = struct.pack(">IIBBxxx", rows.shape[1] - 1, len(rows), _BITS, _PALETTE_COLOUR)
    pixels = isal_zlib.compress(rows.data, _LEVEL)
    palette = _chunk(b"PLTE", palette_bytes() + own_colours)
    chunks = _chunk(b"IHDR", header), palette, _chunk(b"IDAT", pixels), _chunk(b"IEND", b"")
    return _SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, body: bytes) -> bytes:
    check = isal_zlib.crc32(body, isal_zlib.crc32(kind))
    return b"".join((len(body).to_bytes(4), kind, body, check.to_bytes(4)))
