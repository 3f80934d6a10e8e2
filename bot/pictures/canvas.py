"""A picture in the making. All drawing is the pasting of opaque rectangles, which is a plain copy.

So a tile is cached together with what shows behind its corners, and text needs a flat ground.
Whatever many tables have alike, such as a seat's "Folded", is drawn once and `kept`.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache
from typing import TypeVarTuple

import numpy as np

from bot.pictures import png, sprites
from bot.pictures.avatar import Avatar, disc
from bot.pictures.box import Box
from bot.pictures.lettering import shorten, text_sprite
from bot.pictures.palette import GOLD, WHITE, Colour, Sprite, colours, dim, index_of
from bot.pictures.sprites import SHADOW, TileStyle
from engine.cards.card import Card

Facts = TypeVarTuple("Facts")
Backdrop = Callable[[], Sprite]  # gives the same sprite every time
LEFT, CENTRE, RIGHT = 0, 1, 2  # how many halves of the spare room go before the text
_DARKER = bytes(12 + level * 2 // 5 for level in range(256))


class Light(IntEnum):
    PLAIN = 0
    WINNING = 1
    DIMMED = 2


class Canvas:
    def __init__(self, ground: Sprite, backdrop: Backdrop | None = None) -> None:
        self._rows = png.rows_of(ground)
        self._pixels = self._rows[:, 1:]
        self._backdrop = backdrop
        self._own_colours = b""  # the avatars', after those of the palette

    @classmethod
    def on(cls, backdrop: Backdrop) -> "Canvas":
        """Tiles and cards must lie straight on the backdrop, not on each other."""
        return cls(backdrop(), backdrop)

    @classmethod
    def plain(cls, width: int, height: int, colour: Colour) -> "Canvas":
        """Tiles and cards can lie on any flat ground."""
        return cls(_flat(index_of(colour), width, height))

    def paste(self, sprite: Sprite, x: int, y: int) -> None:
        height, width = sprite.shape
        self._pixels[y : y + height, x : x + width] = sprite

    def kept(self, box: Box, draw: Callable[["Canvas", Box, *Facts], None], *facts: *Facts) -> None:
        """Draws on the bare backdrop, or pastes what the same facts drew in this box before."""
        if sprite := _place_to_keep(self._backdrop, box, draw, *facts):
            self.paste(sprite[0], box.x, box.y)
        else:
            draw(self, box, *facts)
            sprite.append(self._pixels[box.y : box.bottom, box.x : box.right].copy())

    def tile(self, box: Box, style: TileStyle) -> None:
        x, y, width, height = box
        if self._backdrop:
            self.paste(_tile_on_backdrop(self._backdrop, box, style), x, y)
        else:
            self.paste(_tile_on_flat(self._pixels.item(y, x), width, height, style), x, y)

    def slab(self, box: Box, colour: Colour, radius: int = 12) -> None:
        """A tile on a flat ground. It is too large to cache, so only its corners are."""
        x, y, width, height = box
        corners = _tile_on_flat(
            self._pixels.item(y, x), 2 * radius, 2 * radius, TileStyle(colour, radius)
        )
        slab = _flat(index_of(colour), width, height)
        for down in (slice(radius), slice(-radius, None)):
            for across in (slice(radius), slice(-radius, None)):
                slab[down, across] = corners[down, across]
        self.paste(slab, x, y)

    def text(self, box: Box, text: str, size: int, ink: Colour, align: int = CENTRE) -> None:
        """One line, halfway down the box and never wider than it."""
        x, y, width, height = box
        ground = self._pixels.item(y + height // 2, x + width // 2)
        line = text_sprite(shorten(text, size, width), size, ink, ground)
        self.paste(line, x + (width - line.shape[1]) * align // 2, y + (height - len(line)) // 2)

    def card(self, box: Box, card: Card | None, light: Light = Light.PLAIN) -> None:
        """None is a card face down."""
        x, y, width, height = box
        style, margin = _card_frame(width, light)
        self.tile(box, style)
        face = sprites.card_face(card, (width, height - SHADOW), margin, light is Light.DIMMED)
        self.paste(face, x + margin, y + margin)

    def icon(self, box: Box, icon: Callable[[int, Colour, int], Sprite], ink: Colour) -> None:
        """As wide as the box, and halfway down it."""
        x, y = box.x, box.y + (box.height - box.width) // 2
        self.paste(icon(box.width, ink, self._pixels.item(y, x)), x, y)

    def avatar(self, box: Box, avatar: Avatar, is_dim: bool) -> None:
        """The one thing that is not pasted whole: its corners stay as they are."""
        first = len(colours()) + len(self._own_colours) // 3
        self._own_colours += avatar.colours.translate(_DARKER) if is_dim else avatar.colours
        under = self._pixels[box.y : box.bottom, box.x : box.right]
        np.copyto(under, avatar.pixels + first, where=disc(box.width))

    def png(self) -> bytes:
        return png.encode(self._rows, self._own_colours)


@lru_cache(maxsize=768)  # of about 8 KiB each
def _place_to_keep(*key: object) -> list[Sprite]:
    return []


@lru_cache(maxsize=32)
def _card_frame(width: int, light: Light) -> tuple[TileStyle, int]:
    """The blank card, and the margin of it that the face leaves alone."""
    radius = width // 10 + 1
    if light is Light.WINNING:
        margin = width // 24 + 2
        return TileStyle(WHITE, radius, GOLD, margin, raised=True), margin
    return TileStyle(
        dim(WHITE) if light is Light.DIMMED else WHITE, radius, raised=True
    ), radius // 3 + 1


@lru_cache(maxsize=2048)
def _tile_on_backdrop(backdrop: Backdrop, box: Box, style: TileStyle) -> Sprite:
    return sprites.tile_on(backdrop()[box.y : box.bottom, box.x : box.right], style)


@lru_cache(maxsize=64)
def _tile_on_flat(ground: int, width: int, height: int, style: TileStyle) -> Sprite:
    return sprites.tile_on(_flat(ground, width, height), style)


def _flat(index: int, width: int, height: int) -> Sprite:
    return np.full((height, width), index, np.uint8)
