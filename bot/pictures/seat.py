"""One seat at the table: its avatar and cards, and the plate with its name and stack."""

from functools import cache
from typing import NamedTuple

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
from bot.words import poker
from bot.words.language import Language
from bot.words.table import pictures as words
from engine.cards.card import Card, Cards
from engine.views.felt import Felt, PublicSeat, SeatState

_IN_HAND = (SeatState.PLAYING, SeatState.ALL_IN)
_FACE_DOWN = 26, 38
_LABEL_GAP = 8
_SMALL_BUTTON = 26
_LIFT = 8  # of the cards that play


class PlateLook(NamedTuple):
    """A seat's plate, and the inks of what is written on it."""

    style: TileStyle
    name_ink: Colour
    stack_ink: Colour
    label_ink: Colour


_WINNER = PlateLook(TileStyle(GOLD, 12, WHITE, 2, True), PLATE, PLATE, PLATE)
_ACTOR = PlateLook(TileStyle(WHITE, 12, SKY, 4, True), PLATE, PLATE, VIOLET)
_PLAYER = PlateLook(TileStyle(PLATE, 12, EDGE, 2, True), WHITE, GOLD, LILAC)
_ONLOOKER = PlateLook(TileStyle(NIGHT, 12, EDGE, 1, True), MUTED, MUTED, MUTED)


class _Shelf(NamedTuple):
    scale: Scale
    ring: Colour
    face_down: int  # how many cards
    has_button: bool
    shown: tuple[tuple[Card, Light], ...]
    marked: Cards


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
    is_in = seat.state in _IN_HAND
    ring = GOLD if seat.won else SKY if seat.to_act else EDGE
    face_down = felt.variant.hole_count if is_in else 0
    shown = lit_cards(seat.shown, seat, felt)
    shelf = _Shelf(scale, ring, face_down, seat.is_button, shown, seat.marked)
    if len(shown) > 2:
        canvas.kept(place.shelf, _draw_spread, shelf)
    else:
        canvas.kept(place.shelf, _draw_shelf, shelf)
        face = _portrait(place.shelf, shelf).inset(RING, RING)
        canvas.avatar(face, avatar or initial_avatar(name, seat.seat), is_dim=not is_in)
    _draw_plate(lang, canvas, scale, place.plate, seat, name)
    draw_front(lang, canvas, scale, place, seat, felt)


def light_on(card: Card, winning_cards: Cards) -> Light:
    if not winning_cards:
        return Light.PLAIN
    return Light.WINNING if card in winning_cards else Light.DIMMED


def lit_cards(cards: Cards, seat: PublicSeat, felt: Felt) -> tuple[tuple[Card, Light], ...]:
    if not cards:
        return ()
    winning = sum((run.winning_cards for run in felt.runs), ())
    if seat.marked and winning:
        playing = {card: Light.WINNING if card in winning else Light.PLAIN for card in seat.marked}
        return tuple((card, playing.get(card, Light.DIMMED)) for card in cards)
    lights = (light_on(card, winning) for card in cards)
    # The winner of a side pot has none of the winning cards, but did not lose.
    lights = (Light.PLAIN if seat.won and light is Light.DIMMED else light for light in lights)
    return tuple(zip(cards, lights, strict=True))


def _button_width(box: Box, scale: Scale) -> int:
    return min(32, box.width - PORTRAIT - 2 * scale.hole[0] - 4)


def _portrait(box: Box, shelf: _Shelf) -> Box:
    """It stands in the middle, and steps aside for cards that are shown."""
    if not shelf.shown:
        return box.middle(PORTRAIT)
    before = _button_width(box, shelf.scale) + 1 if shelf.has_button else 0
    return box.middle(before + PORTRAIT + 2 * shelf.scale.hole[0] + 3).part(before, PORTRAIT)


def _draw_shelf(canvas: Canvas, box: Box, shelf: _Shelf) -> None:
    """All but the avatar."""
    portrait = _portrait(box, shelf)
    canvas.tile(portrait, TileStyle(PLATE, PORTRAIT // 2, shelf.ring, RING))

    width, height = shelf.scale.hole if shelf.shown else _FACE_DOWN
    first = Box(portrait.right + 1, box.bottom - height, width, height)
    if shelf.shown:
        for at, (card, light) in enumerate(shelf.shown):
            canvas.card(first.part(at * (width + 2), width), card, light)
    elif shelf.face_down:
        step = width // (shelf.face_down - 1)  # four overlap, in the room of two
        for at in range(shelf.face_down):
            canvas.card(first.part(at * step, width), None)

    if shelf.has_button:
        button = _button_width(box, shelf.scale)
        left = max(box.x, portrait.x - button - 4)
        draw_button(canvas, Box(left, box.bottom - button - 3, button, button))


def _draw_spread(canvas: Canvas, box: Box, shelf: _Shelf) -> None:
    """Four cards that are shown take the avatar's room, and those that play are raised."""
    before = _SMALL_BUTTON + 1 if shelf.has_button else 0
    step = min(shelf.scale.hole[0] + 2, (box.width - before) // len(shelf.shown))
    row = box.middle(before + step * len(shelf.shown))
    for at, (card, light) in enumerate(shelf.shown):
        place = row.part(before + at * step, step - 2)
        top = 0 if card in shelf.marked else _LIFT
        canvas.card(place.band(top, box.height - _LIFT), card, light)
    if shelf.has_button:
        top = box.height - _SMALL_BUTTON - 3
        draw_button(canvas, row.part(0, _SMALL_BUTTON).band(top, _SMALL_BUTTON))


def draw_button(canvas: Canvas, disc: Box) -> None:
    canvas.tile(disc, TileStyle(WHITE, disc.width // 2))
    canvas.icon(disc.inset(disc.width // 5), button_letter, PLATE)


def plate_look(seat: PublicSeat) -> PlateLook:
    if seat.won or seat.to_act:
        return _WINNER if seat.won else _ACTOR
    return _PLAYER if seat.state in _IN_HAND else _ONLOOKER


def _draw_plate(
    lang: Language, canvas: Canvas, scale: Scale, plate: Box, seat: PublicSeat, name: str
) -> None:
    style, name_ink, stack_ink, label_ink = plate_look(seat)
    canvas.tile(plate, style)
    upper, lower = _lines(plate)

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


@cache
def _lines(plate: Box) -> tuple[Box, Box]:
    half = (plate.height - SHADOW - 8) // 2
    upper = plate.inset(9).band(4, half)
    return upper, upper.band(half, half)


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
