"""A four-colour deck, named by code (`Ah.png`, `Tc.png`), and `back.png`. `draw.py` makes them."""

from importlib.resources import files

from PIL import Image

BACK = "back"
PAPER = (252, 251, 247)
BACK_INK = (166, 38, 58)
SUIT_INKS = {"c": (16, 132, 62), "d": (22, 98, 220), "h": (216, 32, 46), "s": (24, 27, 35)}


def load(name: str) -> Image.Image:
    with (files(__name__) / f"{name}.png").open("rb") as file:
        return Image.open(file).convert("RGBA")
