"""Draw the deck: `python -m assets.cards.draw`.

A card has one large rank and one large pip, since it may be only 20 pixels wide on a phone.
"""

from collections.abc import Iterator
from math import pi, sin
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from assets.cards import BACK, BACK_INK, PAPER, SUIT_INKS
from assets.fonts import bold
from engine.cards.card import RANKS, SUITS, rank_text

WIDTH, HEIGHT = 200, 280
FINE = 3  # shapes are drawn this much larger, and shrinking them smooths their edges
BACK_TRIM = (210, 145, 152)
PIP = 400  # pips are designed on a square of this size

Point = tuple[float, float]


def deck() -> Iterator[tuple[str, Image.Image]]:
    for suit in SUITS:
        for rank, letter in enumerate(RANKS):
            yield letter + suit, _face(rank_text(rank), suit).reduce(FINE)
    yield BACK, _back().reduce(FINE)


def _face(rank: str, suit: str) -> Image.Image:
    card = _blank()
    font = bold(138 * FINE)
    left, _, right, _ = font.getbbox(rank)
    index = Image.new("L", (int(right - left), 150 * FINE))
    ImageDraw.Draw(index).text((-left, 120 * FINE), rank, 255, font, anchor="ls")
    index = index.resize((min(index.width, 156 * FINE), index.height))
    card.paste(SUIT_INKS[suit], ((26 if rank == "J" else 14) * FINE, 2 * FINE), index)
    card.paste(SUIT_INKS[suit], (62 * FINE, 142 * FINE), _pip(suit).resize((122 * FINE,) * 2))
    return card


def _back() -> Image.Image:
    card = _blank()
    pen = ImageDraw.Draw(card)
    pen.rounded_rectangle([FINE * at for at in (13, 13, 187, 267)], 10 * FINE, BACK_INK)
    # No pip, which could be taken for a card's suit.
    frame = [FINE * at for at in (30, 30, 170, 250)]
    pen.rounded_rectangle(frame, 6 * FINE, outline=BACK_TRIM, width=5 * FINE)
    centre = (card.width / 2, card.height / 2)
    pen.circle(centre, 40 * FINE, outline=BACK_TRIM, width=7 * FINE)
    pen.circle(centre, 17 * FINE, PAPER)
    return card


def _blank() -> Image.Image:
    card = Image.new("RGBA", (WIDTH * FINE, HEIGHT * FINE), (*PAPER, 0))
    outline = (0, 0, card.width - 1, card.height - 1)
    ImageDraw.Draw(card).rounded_rectangle(outline, 20 * FINE, PAPER)
    return card


def _pip(suit: str) -> Image.Image:
    """Every suit is symmetrical, so only its right half is designed."""
    pip = Image.new("L", (PIP, PIP))
    pen = ImageDraw.Draw(pip)
    stem = [(200, 220), *_curve((212, 220), (212, 320), (235, 375), (285, 398)), (200, 398)]
    if suit == "h":
        lobe = _curve((200, 100), (235, -15), (394, -5), (394, 130))
        pen.polygon(lobe + _curve((394, 130), (394, 235), (265, 295), (200, 396)), 255)
    elif suit == "s":
        point = _curve((200, 0), (260, 90), (384, 140), (384, 238))
        pen.polygon(point + _curve((384, 238), (384, 345), (240, 360), (200, 262)), 255)
        pen.polygon(stem, 255)
    elif suit == "c":
        pen.circle((200, 98), 94, 255)
        pen.circle((304, 238), 94, 255)
        pen.circle((200, 210), 50, 255)
        pen.polygon(stem, 255)
    else:
        bowed = [(200 + 170 * at / 40 - 10 * sin(pi * at / 40), 5.0 * at) for at in range(41)]
        pen.polygon(bowed + [(x, PIP - y) for x, y in reversed(bowed)], 255)
    pip.paste(ImageOps.mirror(pip.crop((PIP // 2, 0, PIP, PIP))))
    return pip


def _curve(*controls: Point) -> list[Point]:
    """Points along a cubic Bézier curve."""
    points = []
    for step in range(41):
        gone, left = step / 40, 1 - step / 40
        weights = (left**3, 3 * left**2 * gone, 3 * left * gone**2, gone**3)
        x, y = (
            sum(weight * at for weight, at in zip(weights, axis, strict=True))
            for axis in zip(*controls, strict=True)
        )
        points.append((x, y))
    return points


if __name__ == "__main__":
    for name, card in deck():
        card.save(Path(__file__).with_name(f"{name}.png"), optimize=True)
