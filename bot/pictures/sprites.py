"""Tiles, cards and icons, each drawn smoothly once and then kept in the palette's colours."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from assets import cards as deck
from assets.fonts import bold
from bot.pictures.palette import (
    BLACK,
    DIMMED,
    WHITE,
    Colour,
    Sprite,
    colours,
    image_of,
    sprite_of,
)
from engine.cards.card import Card, card_codes

FINE = 3  # shapes are drawn this much larger, and shrinking them smooths their edges
SHADOW = 2  # the bottom rows of a raised tile's box


class Shape(IntEnum):
    ROUNDED = auto()
    ARROW_UP = auto()
    ARROW_DOWN = auto()


class TileStyle(NamedTuple):
    fill: Colour
    radius: int
    edge: Colour | None = None
    edge_width: int = 2
    raised: bool = False
    shape: Shape = Shape.ROUNDED


def tile_on(under: Sprite, style: TileStyle) -> Sprite:
    """A copy of `under`, filled to its sides by a tile."""
    height, width = under.shape
    fine = Image.new("RGBA", (width * FINE, height * FINE))
    pen = ImageDraw.Draw(fine)
    right, bottom, radius = fine.width - 1, fine.height - 1, style.radius * FINE
    if style.raised:
        pen.rounded_rectangle((0, SHADOW * FINE, right, bottom), radius, (*BLACK, 130))
        bottom -= SHADOW * FINE
    paint = style.fill, style.edge, style.edge_width * FINE
    if style.shape is Shape.ROUNDED:
        pen.rounded_rectangle((0, 0, right, bottom), radius, *paint)
    else:
        base, tip = (bottom, 0) if style.shape is Shape.ARROW_UP else (0, bottom)
        pen.polygon([(0, base), (right, base), (right // 2, tip)], *paint)
    tile = fine.reduce(FINE)
    smooth = sprite_of(Image.alpha_composite(image_of(under).convert("RGBA"), tile))
    # Untouched pixels keep their index, or a near twin in the palette could show the box.
    return np.where(np.asarray(tile.getchannel("A")), smooth, under)


@lru_cache(maxsize=1024)
def card_face(card: Card | None, size: tuple[int, int], margin: int, dim: bool) -> Sprite:
    """The card, or its back for None, without the margin that holds its round corners."""
    art = deck.load(deck.BACK if card is None else card_codes([card]))
    paper = Image.new("RGB", art.size, deck.PAPER)
    paper.paste(art, mask=art)
    face = paper.resize(size, Image.Resampling.HAMMING)
    if dim:
        face = ImageChops.multiply(face, Image.new("RGB", size, DIMMED))
    return sprite_of(face.crop((margin, margin, size[0] - margin, size[1] - margin)))


@lru_cache(maxsize=64)
def chip(size: int, colour: Colour, ground: int) -> Sprite:
    fine = Image.new("RGB", (100, 100), colours()[ground])
    pen = ImageDraw.Draw(fine)
    pen.ellipse((0, 0, 99, 99), colour)
    for angle in range(-12, 348, 60):
        pen.arc((0, 0, 99, 99), angle, angle + 24, WHITE, 17)
    pen.ellipse((27, 27, 72, 72), outline=WHITE, width=6)
    return sprite_of(fine.resize((size, size), Image.Resampling.BOX))


@lru_cache(maxsize=8)
def button_letter(size: int, ink: Colour, ground: int) -> Sprite:
    """A square that the D fills, since a line of text is too tall to lie inside the disc."""
    fine = Image.new("RGB", (100, 100), colours()[ground])
    ImageDraw.Draw(fine).text((52, 94), "D", ink, bold(122), anchor="ms")
    return sprite_of(fine.resize((size, size), Image.Resampling.BOX))


@lru_cache(maxsize=2)
def crown(size: int, ink: Colour, ground: int) -> Sprite:
    fine = Image.new("RGB", (100, 100), colours()[ground])
    pen = ImageDraw.Draw(fine)
    pen.polygon([(8, 40), (31, 62), (50, 26), (69, 62), (92, 40), (83, 96), (17, 96)], ink)
    for tip in ((8, 38), (50, 24), (92, 38)):
        pen.circle(tip, 7, ink)
    return sprite_of(fine.resize((size, size), Image.Resampling.BOX))


@lru_cache(maxsize=32)
def robot(size: int, ink: Colour, ground: int) -> Sprite:
    """The mark of a computer player."""
    return sprite_of(robot_image(ink, colours()[ground]).resize((size, size), Image.Resampling.BOX))


def robot_image(ink: Colour, behind: Colour) -> Image.Image:
    fine = Image.new("RGB", (100, 100), behind)
    pen = ImageDraw.Draw(fine)
    pen.circle((50, 11), 10, ink)
    pen.rectangle((46, 10, 54, 32), ink)
    pen.rounded_rectangle((0, 48, 99, 74), 6, ink)
    pen.rounded_rectangle((11, 29, 88, 95), 16, ink)
    pen.circle((34, 55), 10, behind)
    pen.circle((66, 55), 10, behind)
    pen.rectangle((33, 76, 67, 83), behind)
    return fine
