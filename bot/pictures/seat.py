"""One seat at the table: its avatar and cards, and the plate with its name and stack."""

from bot.pictures.avatar import Avatar, away_avatar, initial_avatar, robot_avatar
from bot.pictures.box import Box
from bot.pictures.canvas import Canvas, Light
from bot.pictures.front import draw_front
from bot.pictures.layout import PORTRAIT, RING, SMALLEST_TEXT, Place, Scale
from bot.pictures.lettering import amount, text_width
from bot.pictures.names import seat_name
from bot.pictures.palette import (
    CORAL,
    EDGE,
    GOLD,
    LILAC,
    MUTED,
    NIGHT,
    PLATE,
    SKY,
    VIOLET,
    WHITE,
    Colour,
)
from bot.pictures.sprites import SHADOW, TileStyle, button_letter
from bot.words import pictures as words
from bot.words import poker
from bot.words.language import Language
from engine.cards.card import Card, Cards
from engine.views.felt import Felt, PublicSeat, SeatState

_IN_HAND = (SeatState.PLAYING, SeatState.ALL_IN)
_FACE_DOWN = 26, 38
_LABEL_GAP = 8


def draw_seat(
    lang: Language,
    canvas: Canvas,
    scale: Scale,
    place: Place,
    seat: PublicSeat,
    felt: Felt,
    avatar: Avatar | None,
) -> None:
    name = seat_name(lang, seat.name, seat.username, seat.seat)
    if seat.is_away:
        avatar = away_avatar()
    elif seat.difficulty:
        avatar = robot_avatar()
    _draw_shelf(canvas, scale, place.shelf, seat, felt, avatar or initial_avatar(name, seat.seat))
    _draw_plate(lang, canvas, scale, place.plate, seat, name)
    draw_front(lang, canvas, scale, place, seat, felt)


def light_on(card: Card, winning_cards: Cards) -> Light:
    if not winning_cards:
        return Light.PLAIN
    return Light.WINNING if card in winning_cards else Light.DIMMED


def _draw_shelf(
    canvas: Canvas, scale: Scale, shelf: Box, seat: PublicSeat, felt: Felt, avatar: Avatar
) -> None:
    """The avatar stands in the middle, and steps aside for cards that are shown."""
    button = min(32, shelf.width - PORTRAIT - 2 * scale.hole[0] - 4)
    width, height = scale.hole if seat.shown else _FACE_DOWN
    portrait = shelf.middle(PORTRAIT)
    if seat.shown:
        before = button + 1 if seat.is_button else 0
        portrait = shelf.middle(before + PORTRAIT + 2 * width + 3).part(before, PORTRAIT)

    ring = GOLD if seat.won else SKY if seat.to_act else EDGE
    canvas.tile(portrait, TileStyle(PLATE, PORTRAIT // 2, ring, RING))
    canvas.avatar(portrait.inset(RING, RING), avatar, is_dim=seat.state not in _IN_HAND)

    first = Box(portrait.right + 1, shelf.bottom - height, width, height)
    boxes = first, first.part(width + (2 if seat.shown else 0), width)
    if seat.shown:
        for box, card in zip(boxes, seat.shown, strict=False):
            light = light_on(card, sum((run.winning_cards for run in felt.runs), ()))
            # The winner of a side pot has none of the winning cards, but did not lose.
            canvas.card(box, card, Light.PLAIN if seat.won and light is Light.DIMMED else light)
    elif seat.state in _IN_HAND:
        for box in boxes:
            canvas.card(box, None)

    if seat.is_button:
        x = max(shelf.x, portrait.x - button - 4)
        disc = Box(x, shelf.bottom - button - 3, button, button)
        canvas.tile(disc, TileStyle(WHITE, button // 2))
        canvas.icon(disc.inset(button // 5), button_letter, PLATE)


def _draw_plate(
    lang: Language, canvas: Canvas, scale: Scale, plate: Box, seat: PublicSeat, name: str
) -> None:
    if seat.won:
        style, inks = TileStyle(GOLD, 12, WHITE, 2, True), (PLATE, PLATE, PLATE)
    elif seat.to_act:
        style, inks = TileStyle(WHITE, 12, SKY, 4, True), (PLATE, PLATE, VIOLET)
    elif seat.state in _IN_HAND:
        style, inks = TileStyle(PLATE, 12, EDGE, 2, True), (WHITE, GOLD, LILAC)
    else:
        style, inks = TileStyle(NIGHT, 12, EDGE, 1, True), (MUTED, MUTED, MUTED)
    name_ink, stack_ink, label_ink = inks
    canvas.tile(plate, style)
    half = (plate.height - SHADOW - 8) // 2
    upper = plate.inset(9).band(4, half)
    lower = upper.band(half, half)

    if seat.difficulty:
        upper = _label(
            canvas,
            upper,
            lang.say(poker.DIFFICULTIES[seat.difficulty]),
            label_ink,
            text_width(name, scale.name_text),
        )
    fits = text_width(name, scale.name_text) <= upper.width
    canvas.text(upper, name, scale.name_text if fits else SMALLEST_TEXT, name_ink)

    is_all_in, size = seat.state is SeatState.ALL_IN, scale.stack_text
    stack = lang.say(words.ALL_IN) if is_all_in else lang.number(seat.stack)
    if seat.is_away:
        lower = _label(canvas, lower, lang.say(words.AWAY), label_ink, text_width(stack, size))
    if is_all_in:
        canvas.text(lower, stack, size, CORAL)
    else:
        canvas.text(lower, amount(lang, seat.stack, size, lower.width), size, stack_ink)


def _label(canvas: Canvas, line: Box, label: str, ink: Colour, wanted: int) -> Box:
    """Ends the line with a small word. Gives the room before it, `wanted` wide if that fits.

    A word that is too long is left out, since the avatar says nearly as much.
    """
    width = text_width(label, SMALLEST_TEXT)
    if width > max(line.width // 2, line.width - wanted - _LABEL_GAP):
        return line
    both = line.middle(min(line.width, wanted + _LABEL_GAP + width))
    canvas.text(both.after(both.width - width), label, SMALLEST_TEXT, ink)
    return both.part(0, both.width - width - _LABEL_GAP)
