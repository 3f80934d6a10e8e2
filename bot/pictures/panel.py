"""The picture on a player's own panel: their cards, large, beside the board."""

from bot.pictures.box import Box
from bot.pictures.canvas import Canvas
from bot.pictures.palette import FELT, FELT_DARK, FELT_EDGE
from bot.pictures.picture import Picture, alt_text
from bot.pictures.sprites import TileStyle
from bot.words.language import Language
from bot.words.table import alt_text as described
from engine.cards.card import Cards

_SIZE = 700, 196
_HOLE = Box(14, 13, 120, 172)  # the first card
_TRAY = Box(276, 33, 414, 130)
_BOARD = Box(286, 45, 74, 106)  # the first card
_EMPTY_SLOT = TileStyle(FELT_EDGE, 8)


def panel_picture(lang: Language, hole: Cards, board: Cards) -> Picture:
    canvas = Canvas.plain(*_SIZE, FELT)
    for at, card in enumerate(hole):
        canvas.card(_HOLE.part(at * (_HOLE.width + 8), _HOLE.width), card)
    canvas.slab(_TRAY, FELT_DARK, 16)
    for at in range(5):
        box = _BOARD.part(at * (_BOARD.width + 6), _BOARD.width)
        if at < len(board):
            canvas.card(box, board[at])
        else:
            canvas.tile(box, _EMPTY_SLOT)
    return Picture("cards.png", canvas.png(), alt_text(described.panel(lang, hole, board)))
