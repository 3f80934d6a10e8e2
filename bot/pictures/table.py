"""The table, as it is drawn after every move."""

from collections.abc import Iterator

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
    chance_text,
    draw_seat,
    light_on,
    pill_width,
)
from bot.pictures.sprites import TileStyle
from engine.cards.card import cards_text
from engine.views.felt import Felt, PublicSeat, SeatState

_EMPTY_SLOT = TileStyle(blend(FELT, FELT_EDGE, 1 / 2), 9)
_CARD_GAP = 7
_ALT_NAME = 20  # short enough for ten seats to fit in the alt text


def table_picture(felt: Felt) -> Picture:
    layout = layout_for(len(felt.seats))
    canvas = Canvas.on(backdrop_for(layout.scale))
    draw_table(canvas, layout, felt)
    return Picture("table.png", canvas.png(), alt_text(_describe(felt)))


def draw_table(canvas: Canvas, layout: Layout, felt: Felt) -> None:
    scale = layout.scale
    _draw_caption(canvas, scale, felt)
    _draw_board(canvas, scale.board, felt)
    if len(felt.pots) == 1:
        _draw_pot(canvas, scale, felt.pots[0])
    elif felt.pots:
        _draw_pots(canvas, scale, felt.pots)
    for place, seat in zip(layout.places, felt.seats, strict=True):
        draw_seat(canvas, scale, place, seat, felt)


def _draw_caption(canvas: Canvas, scale: Scale, felt: Felt) -> None:
    box, size, stakes = scale.caption, scale.pill_text, felt.stakes
    if felt.winning_hand:
        text = felt.winning_hand.removeprefix("a ").capitalize()
        pill = box.middle(pill_width(text_width(text, size) + 12, box.width))
        canvas.tile(pill, TileStyle(GOLD, PILL_RADIUS))
        canvas.text(pill.inset(PILL_PADDING), text, size, PLATE)
        return
    blinds = "/".join(amount(blind, size, 100) for blind in (stakes.small_blind, stakes.big_blind))
    ante = f" · Ante {amount(stakes.ante, size, 100)}" if stakes.ante else ""
    hand, kind = f"Hand {felt.number:,} · ", "Limit · " if stakes.limit else ""
    choices = (f"{hand}{kind}Blinds {blinds}{ante}", f"{hand}{blinds}{ante}", blinds + ante)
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


def _draw_pot(canvas: Canvas, scale: Scale, chips: int) -> None:
    room, size = scale.pots.band(0, 38), 26
    text = amount(chips, size, room.width - 40, "Pot ")
    pill = room.middle(pill_width(text_width(text, size) + 24, room.width))
    canvas.tile(pill, TileStyle(FELT_DARK, 14))
    canvas.text(pill.inset(14), text, size, GOLD)


def _draw_pots(canvas: Canvas, scale: Scale, pots: tuple[int, ...]) -> None:
    """In rows, the main pot first and in gold. The words go before any digit does."""
    area = scale.pots
    most_rows = area.height // scale.pill_height
    columns = max(area.width // 175, -(-len(pots) // most_rows))
    size = scale.pill_text if columns <= 3 else SMALLEST_TEXT
    width = area.width // columns
    room = width - 4 - 2 * PILL_PADDING
    texts = [f"{'Side' if at else 'Main'} {chips:,}" for at, chips in enumerate(pots)]
    if any(text_width(text, size) > room for text in texts):
        texts = [amount(chips, size, room) for chips in pots]
    width = min(width, pill_width(max(text_width(text, size) for text in texts) + 12, width))
    for at, text in enumerate(texts):
        row, column = divmod(at, columns)
        in_row = min(columns, len(pots) - row * columns)
        line = area.band(row * (scale.pill_height + 1), scale.pill_height - 1)
        pill = line.middle(in_row * width).part(column * width, width).inset(2)
        canvas.tile(pill, TileStyle(FELT_DARK, PILL_RADIUS))
        canvas.text(pill.inset(PILL_PADDING), text, size, WHITE if at else GOLD)


def _describe(felt: Felt) -> Iterator[str]:
    stakes = felt.stakes
    yield f"Poker table, hand {felt.number:,}, blinds {stakes.small_blind:,}/{stakes.big_blind:,}"
    if felt.board:
        yield f"Board: {cards_text(felt.board)}"
    if felt.pots:
        sides = f" in {len(felt.pots)} pots" if len(felt.pots) > 1 else ""
        yield f"Pot: {sum(felt.pots):,}{sides}"
    if felt.winning_hand:
        yield f"Won with {felt.winning_hand}"
    for seat in sorted(felt.seats, key=lambda seat: not (seat.won or seat.to_act)):
        yield _describe_seat(seat)


def _describe_seat(seat: PublicSeat) -> str:
    name = seat_name(seat.name, seat.username, seat.seat)[:_ALT_NAME]
    facts = (
        f"{seat.stack:,} chips",
        seat.difficulty and f"{seat.difficulty} computer",
        seat.is_button and "button",
        seat.state is not SeatState.PLAYING and seat.state,
        seat.bet and f"bet {seat.bet:,}",
        seat.shown and f"shows {cards_text(seat.shown)}",
        seat.chance is not None and f"{chance_text(seat.chance)} to win",
        seat.won and f"wins {seat.won:,}",
        seat.to_act and "their turn",
    )
    return f"{name}: {', '.join(str(fact) for fact in facts if fact)}"
