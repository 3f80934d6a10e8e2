"""A picture of a player's own cards."""

from functools import lru_cache

from bot.pictures.box import Box
from bot.pictures.canvas import Canvas
from bot.pictures.palette import FELT_EDGE
from bot.pictures.picture import Picture
from bot.words import poker
from bot.words.language import Language
from engine.cards.card import Cards, cards_text


@lru_cache(maxsize=256)
def hole_picture(lang: Language, hole: Cards) -> Picture:
    canvas = Canvas.plain(12 + 92 * len(hole), 140, FELT_EDGE)
    for at, card in enumerate(hole):
        canvas.card(Box(10 + 92 * at, 11, 84, 120), card)
    return Picture("cards.png", canvas.png(), lang.say(poker.YOUR_CARDS, cards=cards_text(hole)))
