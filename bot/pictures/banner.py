"""A picture of one line of text, for the self-check to upload."""

from bot.pictures.box import Box
from bot.pictures.canvas import Canvas
from bot.pictures.palette import GOLD, PLATE
from bot.pictures.picture import Picture


def banner_picture(name: str, text: str) -> Picture:
    box = Box(0, 0, 800, 160)
    canvas = Canvas.plain(box.width, box.height, PLATE)
    canvas.text(box, text, 48, GOLD)
    return Picture(name, canvas.png(), text)
