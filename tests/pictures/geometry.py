from io import BytesIO

from PIL import Image

from bot.pictures.box import Box
from bot.pictures.picture import Picture


def overlap(one: Box, other: Box) -> bool:
    across = one.x < other.right and other.x < one.right
    return across and one.y < other.bottom and other.y < one.bottom


def holds(outer: Box, inner: Box) -> bool:
    across = outer.x <= inner.x and inner.right <= outer.right
    return across and outer.y <= inner.y and inner.bottom <= outer.bottom


def opened(picture: Picture) -> Image.Image:
    Image.open(BytesIO(picture.png)).verify()
    return Image.open(BytesIO(picture.png)).convert("RGB")
