"""Discord's picture host: avatars, drawn from their hashes, and the application's emojis."""

from __future__ import annotations

import asyncio
import base64
import colorsys
import hashlib
import re
import struct
import zlib
from functools import lru_cache

from aiohttp import web

from tests.wire.world import Json, User

SIZES = {str(2**power) for power in range(4, 13)}
LARGEST = 256  # as if uploaded at this size: Discord does not enlarge


def default_avatar(user: User) -> str:
    return str((user.id >> 22) % 6)


@lru_cache(maxsize=1024)
def avatar_png(seed: str, size: int = 128) -> bytes:
    """A mirrored pattern of 8 by 8 squares, in two shades of one colour."""
    digest, square = hashlib.sha256(seed.encode()).digest(), size // 8
    dark, light = (
        bytes(round(255 * part) for part in colorsys.hls_to_rgb(digest[0] / 256, shade, 0.6))
        for shade in (0.35, 0.75)
    )
    rows = b""
    for bits in (0, *digest[1:7], 0):
        half = [dark, *(light if bits >> place & 1 else dark for place in range(3))]
        rows += (b"\0" + b"".join(colour * square for colour in half + half[::-1])) * square
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows),
        b"IEND",
    )
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


class Cdn:
    def __init__(self, users: dict[int, User], emoji: dict[str, Json]) -> None:
        self._users, self._emoji = users, emoji
        self.is_missing = False  # every picture is a 404
        self.delay = 0.0  # seconds before each reply
        self.calls = 0

    async def serve(self, request: web.Request) -> web.Response:
        self.calls += 1
        await asyncio.sleep(self.delay)
        if (size := request.query.get("size", "128")) not in SIZES:
            raise web.HTTPBadRequest
        picture = self._picture(request.match_info["path"], min(int(size), LARGEST))
        if picture is None or self.is_missing:
            raise web.HTTPNotFound
        return web.Response(body=picture, content_type="image/png")

    def _picture(self, path: str, size: int) -> bytes | None:
        if found := re.fullmatch(r"embed/avatars/([0-5])\.png", path):
            return avatar_png(found[1], LARGEST)
        if found := re.fullmatch(r"avatars/(\d+)/(\w+)\.(?:png|jpe?g|webp)", path):
            user = self._users.get(int(found[1]))
            return avatar_png(found[2], size) if user and user.avatar == found[2] else None
        if (found := re.fullmatch(r"emojis/(\d+)\.\w+", path)) and found[1] in self._emoji:
            return base64.b64decode(self._emoji[found[1]]["image"].partition(",")[2])
        return None
