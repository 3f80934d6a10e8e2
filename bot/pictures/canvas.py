"""A picture in the making. All drawing is the pasting of opaque rectangles, which is a plain copy.

So a panel is cached together with what shows behind its corners, and text needs a flat ground.
"""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from io import BytesIO

from PIL import Image

from bot.pictures import sprites
from bot.pictures.box import Box
from bot.pictures.lettering import shorten, text_sprite
from bot.pictures.palette import GOLD, PLATE, WHITE, Colour, dim, index_of, indexed
from bot.pictures.sprites import SHADOW, Look
from engine.cards import Card

Backdrop = Callable[[], Image.Image]  # gives the same image every time
LEFT, CENTRE, RIGHT = 0, 1, 2  # how many halves of the spare room go before the text


class Light(Enum):
    PLAIN = "plain"
    WINNING = "winning"
    DIMMED = "dimmed"


class Canvas:
    def __init__(self, image: Image.Image, backdrop: Backdrop | None = None) -> None:
        self._image = image
        self._backdrop = backdrop
        pixels = image.load()
        assert pixels is not None
        self._pixels = pixels

    @classmethod
    def on(cls, backdrop: Backdrop) -> "Canvas":
        """Panels and cards must lie straight on the backdrop, not on each other."""
        return cls(backdrop().copy(), backdrop)

    @classmethod
    def plain(cls, width: int, height: int, colour: Colour) -> "Canvas":
        """Panels and cards can lie on any flat ground."""
        return cls(_flat(index_of(colour), width, height))

    def paste(self, sprite: Image.Image, x: int, y: int) -> None:
        self._image.paste(sprite, (x, y))

    def fill(self, box: Box, colour: Colour) -> None:
        self._image.paste(index_of(colour), box.corners)

    def panel(self, box: Box, look: Look) -> None:
        if self._backdrop:
            patch = _panel_on_backdrop(self._backdrop, box, look)
        else:
            patch = _panel_on_flat(self._ground(box.x, box.y), box.width, box.height, look)
        self.paste(patch, box.x, box.y)

    def slab(self, box: Box, colour: Colour, radius: int = 12) -> None:
        """A panel on a flat ground that is too large to cache, so only its corners are."""
        disc = _panel_on_flat(
            self._ground(box.x, box.y), 2 * radius, 2 * radius, Look(colour, radius)
        )
        self.fill(box, colour)
        for left, x in ((0, box.x), (radius, box.right - radius)):
            for top, y in ((0, box.y), (radius, box.bottom - radius)):
                self.paste(disc.crop((left, top, left + radius, top + radius)), x, y)

    def text(self, box: Box, text: str, size: int, ink: Colour, align: int = CENTRE) -> None:
        """One line, halfway down the box and never wider than it."""
        x, y, width, height = box
        ground = self._ground(x + width // 2, y + height // 2)
        line = text_sprite(shorten(text, size, width), size, ink, ground)
        self.paste(line, x + (width - line.width) * align // 2, y + (height - line.height) // 2)

    def card(self, box: Box, card: Card | None, light: Light = Light.PLAIN) -> None:
        """None is a card face down."""
        radius = box.width // 10 + 1
        margin = radius // 3 + 1
        if light is Light.WINNING:
            margin = box.width // 30 + 2
            look = Look(WHITE, radius, GOLD, margin, raised=True)
        else:
            look = Look(dim(WHITE) if light is Light.DIMMED else WHITE, radius, raised=True)
        self.panel(box, look)
        size = (box.width, box.height - SHADOW)
        face = sprites.card_face(card, size, margin, light is Light.DIMMED)
        self.paste(face, box.x + margin, box.y + margin)

    def button(self, box: Box) -> None:
        self.panel(box, Look(WHITE, box.width // 2))
        # A whole line's ground would square off the disc, so only the capital's rows are pasted.
        letter = text_sprite("D", box.width * 5 // 7, PLATE, index_of(WHITE))
        trim = letter.height // 6
        letter = letter.crop((1, trim, letter.width, letter.height - trim))
        x, y = (box.width - letter.width + 1) // 2, (box.height - letter.height) // 2
        self.paste(letter, box.x + x, box.y + y)

    def chip(self, box: Box, colour: Colour) -> None:
        """As wide as the box, and halfway down it."""
        y = box.y + (box.height - box.width) // 2
        self.paste(sprites.chip(colour, box.width, self._ground(box.x, y)), box.x, y)

    def robot(self, box: Box, ink: Colour) -> None:
        """As wide as the box, and halfway down it."""
        y = box.y + (box.height - box.width) // 2
        self.paste(sprites.robot(box.width, self._ground(box.x, y), ink), box.x, y)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.save(file, "PNG", compress_level=3)
        return file.getvalue()

    def _ground(self, x: int, y: int) -> int:
        index = self._pixels[x, y]
        assert isinstance(index, int)
        return index


@lru_cache(maxsize=1536)
def _panel_on_backdrop(backdrop: Backdrop, box: Box, look: Look) -> Image.Image:
    return sprites.panel_on(backdrop().crop(box.corners), look)


@lru_cache(maxsize=64)
def _panel_on_flat(ground: int, width: int, height: int, look: Look) -> Image.Image:
    return sprites.panel_on(_flat(ground, width, height), look)


def _flat(index: int, width: int, height: int) -> Image.Image:
    image = indexed(Image.new("RGB", (1, 1))).crop((0, 0, width, height))
    image.paste(index, (0, 0, width, height))
    return image
