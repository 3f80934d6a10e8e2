"""The table, as it is drawn after every move."""

from collections.abc import Mapping

from bot.pictures.avatar import Avatar
from bot.pictures.backdrop import backdrop_for
from bot.pictures.box import Box
from bot.pictures.canvas import Canvas
from bot.pictures.layout import SMALLEST_TEXT, Layout, Scale, layout_for
from bot.pictures.lettering import amount, text_width
from bot.pictures.names import seat_name
from bot.pictures.palette import FELT, FELT_DARK, FELT_EDGE, GOLD, MINT, PLATE, WHITE, blend
from bot.pictures.picture import Picture, alt_text
from bot.pictures.seat import (
    PILL_PADDING,
    PILL_RADIUS,
    draw_seat,
    light_on,
    pill_width,
)
from bot.pictures.sprites import TileStyle
from bot.words import alt_text as described
from bot.words import pictures as words
from bot.words import poker
from bot.words.cards import hand_title
from bot.words.language import Language
from bot.words.layout import dotted
from engine.views.felt import Felt

_EMPTY_SLOT = TileStyle(blend(FELT, FELT_EDGE, 1 / 2), 9)
_CARD_GAP = 7
_ALT_NAME = 20  # short enough for ten seats to fit in the alt text


def table_picture(lang: Language, felt: Felt, avatars: Mapping[int, Avatar] = {}) -> Picture:
    layout = layout_for(len(felt.seats))
    canvas = Canvas.on(backdrop_for(layout.scale))
    draw_table(lang, canvas, layout, felt)
    told = described.table(
        lang, felt, lambda seat: seat_name(lang, seat.name, seat.username, seat.seat)[:_ALT_NAME]
    )
    return Picture("table.png", canvas.png(), alt_text(told))


def draw_table(lang: Language, canvas: Canvas, layout: Layout, felt: Felt) -> None:
    scale = layout.scale
    _draw_caption(lang, canvas, scale, felt)
    _draw_board(canvas, scale.board, felt)
    if len(felt.pots) == 1:
        _draw_pot(lang, canvas, scale, felt.pots[0])
    elif felt.pots:
        _draw_pots(lang, canvas, scale, felt.pots)
    for place, seat in zip(layout.places, felt.seats, strict=True):
        draw_seat(lang, canvas, scale, place, seat, felt)


def _draw_caption(lang: Language, canvas: Canvas, scale: Scale, felt: Felt) -> None:
    box, size, stakes = scale.caption, scale.pill_text, felt.stakes
    if felt.winning_hand:
        text = hand_title(lang, felt.winning_hand)
        pill = box.middle(pill_width(text_width(text, size) + 12, box.width))
        canvas.tile(pill, TileStyle(GOLD, PILL_RADIUS))
        canvas.text(pill.inset(PILL_PADDING), text, size, PLATE)
        return
    blinds = "/".join(
        amount(lang, blind, size, 100) for blind in (stakes.small_blind, stakes.big_blind)
    )
    ante = lang.say(words.ANTE, chips=amount(lang, stakes.ante, size, 100)) if stakes.ante else None
    hand, kind = (
        lang.say(words.HAND, n=felt.number),
        lang.say(words.LIMIT) if stakes.limit else None,
    )
    choices = (
        dotted(hand, kind, lang.say(poker.BLINDS, stakes=blinds), ante),
        dotted(hand, blinds, ante),
        dotted(blinds, ante),
    )
    text = next((text for text in choices if text_width(text, size) <= box.width), blinds)
    canvas.text(box, text, size, MINT)


def _draw_board(canvas: Canvas, board: Box, felt: Felt) -> None:
    width = (board.width - 4 * _CARD_GAP) // 5
    for at in range(5):
        box = board.part(at * (width + _CARD_GAP), width)
        if at < len(felt.board):
            canvas.card(box, felt.board[at], light_on(felt.board[at], felt))
        else:
            canvas.tile(box, _EMPTY_SLOT)


def _draw_pot(lang: Language, canvas: Canvas, scale: Scale, chips: int) -> None:
    room, size = scale.pots.band(0, 38), 26
    text = lang.say(
        words.POT,
        chips=amount(
            lang, chips, size, room.width - 40 - text_width(lang.say(words.POT, chips=""), size)
        ),
    )
    pill = room.middle(pill_width(text_width(text, size) + 24, room.width))
    canvas.tile(pill, TileStyle(FELT_DARK, 14))
    canvas.text(pill.inset(14), text, size, GOLD)


def _draw_pots(lang: Language, canvas: Canvas, scale: Scale, pots: tuple[int, ...]) -> None:
    """In rows, the main pot first and in gold. The words go before any digit does."""
    area = scale.pots
    most_rows = area.height // scale.pill_height
    columns = max(area.width // 175, -(-len(pots) // most_rows))
    size = scale.pill_text if columns <= 3 else SMALLEST_TEXT
    width = area.width // columns
    room = width - 4 - 2 * PILL_PADDING
    texts = [
        lang.say(words.SIDE_POT if at else words.MAIN_POT, chips=chips)
        for at, chips in enumerate(pots)
    ]
    if any(text_width(text, size) > room for text in texts):
        texts = [amount(lang, chips, size, room) for chips in pots]
    width = min(width, pill_width(max(text_width(text, size) for text in texts) + 12, width))
    for at, text in enumerate(texts):
        row, column = divmod(at, columns)
        in_row = min(columns, len(pots) - row * columns)
        line = area.band(row * (scale.pill_height + 1), scale.pill_height - 1)
        pill = line.middle(in_row * width).part(column * width, width).inset(2)
        canvas.tile(pill, TileStyle(FELT_DARK, PILL_RADIUS))
        canvas.text(pill.inset(PILL_PADDING), text, size, WHITE if at else GOLD)
