"""The picture on a player's own panel: the table, turned so that they sit at the bottom."""

from collections.abc import Mapping

from bot.pictures.avatar import Avatar
from bot.pictures.backdrop import backdrop_for
from bot.pictures.box import Box
from bot.pictures.canvas import Canvas
from bot.pictures.front import draw_front
from bot.pictures.layout import Place, own_layout_for
from bot.pictures.lettering import amount
from bot.pictures.names import seat_name
from bot.pictures.picture import Picture, whole_alt_text
from bot.pictures.seat import draw_button, draw_seat, lit_cards, plate_look
from bot.pictures.table import draw_middle
from bot.words.language import Language
from bot.words.table import alt_text as described
from bot.words.table import pictures as words
from engine.cards.card import Cards
from engine.views.felt import Felt, PublicSeat, SeatState

_CARD_GAP = 4
_LIFT = 16  # of the cards that play
_BUTTON = 36
_PLATE_WIDTH = 200
_PLATE_TEXT = 24


def panel_picture(
    lang: Language,
    felt: Felt,
    viewer: int,
    hole: Cards,
    avatars: Mapping[int, Avatar],
    marked: Cards = (),
) -> Picture:
    """`viewer` is the id of the player whose cards are `hole`, of which the `marked` play."""
    at = next(at for at, seat in enumerate(felt.seats) if seat.player == viewer)
    own, *others = seats = felt.seats[at:] + felt.seats[:at]
    layout = own_layout_for(len(seats))
    own_place, *places = layout.places
    canvas = Canvas.on(backdrop_for(layout.scale))
    draw_middle(lang, canvas, layout.scale, felt)
    for place, seat in zip(places, others, strict=True):
        draw_seat(lang, canvas, layout.scale, place, seat, felt, avatars.get(seat.player))
    draw_front(lang, canvas, layout.scale, own_place, own, felt)
    _draw_plate(lang, canvas, own_place, own)
    # Last, so that no part that is kept for other pictures can have copied them.
    _draw_cards(canvas, own_place.shelf, own._replace(marked=marked), hole, felt)
    names = [lang.say(words.YOU), *(seat_name(lang, s.name, s.username, s.seat) for s in others)]
    tellings = (
        described.panel(lang, felt, hole, marked, seats, names, each) for each in described.DETAILS
    )
    return Picture("table.png", canvas.png(), whole_alt_text(tellings))


def _draw_cards(canvas: Canvas, shelf: Box, seat: PublicSeat, hole: Cards, felt: Felt) -> None:
    gaps = _CARD_GAP * (len(hole) - 1)
    width = min(shelf.height * 3 // 4, (shelf.width - gaps) // max(1, len(hole)))
    lift = _LIFT if len(hole) > 2 else 0
    height = min(shelf.height - lift, width * 7 // 5)
    row = shelf.middle(width * len(hole) + gaps).band(shelf.height - height, height)
    for at, (card, light) in enumerate(lit_cards(hole, seat, felt)):
        box = row.part(at * (width + _CARD_GAP), width)
        canvas.card(box.band(-lift, height) if card in seat.marked else box, card, light)


def _draw_plate(lang: Language, canvas: Canvas, place: Place, seat: PublicSeat) -> None:
    plate = place.plate.middle(_PLATE_WIDTH)
    look = plate_look(seat)
    canvas.tile(plate, look.style)
    line = plate.inset(9).band(5, 28)
    stack = amount(lang, seat.stack, _PLATE_TEXT, line.width)
    text = lang.say(words.ALL_IN) if seat.state is SeatState.ALL_IN else stack
    canvas.text(line, text, _PLATE_TEXT, look.stack_ink)
    if seat.is_button:
        draw_button(canvas, Box(plate.x - _BUTTON - 3, plate.y + 2, _BUTTON, _BUTTON))
