"""One seat at the table: its cards, its plate, the tag under that, and its bet."""

from bot.pictures.box import Box
from bot.pictures.canvas import Canvas, Light
from bot.pictures.layout import SMALLEST_TEXT, Place, Scale
from bot.pictures.lettering import amount, shorten, text_width
from bot.pictures.names import seat_name
from bot.pictures.palette import (
    AMBER,
    BLUE,
    CORAL,
    EDGE,
    FELT_DARK,
    FOREST,
    GOLD,
    LILAC,
    MUTED,
    NIGHT,
    PLATE,
    RED,
    SKY,
    VIOLET,
    WHITE,
    Colour,
)
from bot.pictures.sprites import SHADOW, TileStyle, button_letter, chip, robot
from bot.words import alt_text as described
from bot.words import pictures as words
from bot.words import poker
from bot.words.language import Language
from engine.cards.card import Card
from engine.hand.moves import Verb
from engine.views.felt import Felt, PublicSeat, SeatState

PILL_RADIUS = 8
PILL_PADDING = 6
_PILL_STEP = 16  # pills come in few widths, so that they are found in the cache
_IN_HAND = (SeatState.PLAYING, SeatState.ALL_IN)
_VERB_FILLS = {Verb.CHECK: EDGE, Verb.CALL: BLUE, Verb.BET: AMBER, Verb.RAISE: AMBER}
_CHIP_COLOURS = ((50, AMBER), (15, VIOLET), (3, RED), (0, BLUE))  # from so many big blinds up


def draw_seat(
    lang: Language, canvas: Canvas, scale: Scale, place: Place, seat: PublicSeat, felt: Felt
) -> None:
    _draw_shelf(lang, canvas, scale, place.shelf, seat, felt)
    _draw_plate(lang, canvas, scale, place.plate, seat)
    if tag := _tag(lang, seat, felt, scale):
        _draw_pill(canvas, place.tag, scale.pill_text, *tag)
    if seat.bet or seat.is_button:
        _draw_front(lang, canvas, scale, place, seat, felt.stakes.big_blind)


def light_on(card: Card, felt: Felt) -> Light:
    if not felt.winning_cards:
        return Light.PLAIN
    return Light.WINNING if card in felt.winning_cards else Light.DIMMED


def pill_width(content: int, room: int) -> int:
    return min(room, -(-(content + 2 * PILL_PADDING) // _PILL_STEP) * _PILL_STEP)


def _draw_shelf(
    lang: Language, canvas: Canvas, scale: Scale, shelf: Box, seat: PublicSeat, felt: Felt
) -> None:
    width = scale.hole[0]
    pair = shelf.middle(2 * width + 2)
    if seat.difficulty:
        badge = Box(shelf.right - 80, shelf.bottom - 25, 80, 24)
        pair = pair._replace(x=min(pair.x, badge.x - pair.width - 2))
        canvas.tile(badge, TileStyle(VIOLET, 7))
        canvas.text(
            badge.inset(3), lang.say(poker.DIFFICULTIES[seat.difficulty]), SMALLEST_TEXT, WHITE
        )
    boxes = pair.part(0, width), pair.after(width + 2)
    if seat.shown:
        for box, card in zip(boxes, seat.shown, strict=False):
            light = light_on(card, felt)
            # The winner of a side pot has none of the winning cards, but did not lose.
            canvas.card(box, card, Light.PLAIN if seat.won and light is Light.DIMMED else light)
    elif seat.state in _IN_HAND:
        for box in boxes:
            canvas.card(box, None)


def _draw_plate(lang: Language, canvas: Canvas, scale: Scale, plate: Box, seat: PublicSeat) -> None:
    if seat.won:
        style, inks = TileStyle(GOLD, 12, WHITE, 2, True), (PLATE, PLATE, PLATE)
    elif seat.to_act:
        style, inks = TileStyle(WHITE, 12, SKY, 4, True), (PLATE, PLATE, VIOLET)
    elif seat.state in _IN_HAND:
        style, inks = TileStyle(PLATE, 12, EDGE, 2, True), (WHITE, GOLD, LILAC)
    else:
        style, inks = TileStyle(NIGHT, 12, EDGE, 1, True), (MUTED, MUTED, MUTED)
    name_ink, stack_ink, robot_ink = inks
    canvas.tile(plate, style)
    half = (plate.height - SHADOW - 8) // 2
    upper = plate.inset(9).band(4, half)
    lower = upper.band(half, half)

    name, size = seat_name(lang, seat.name, seat.username, seat.seat), scale.name_text
    icon = size + 4 if seat.difficulty else 0
    if text_width(name, size) > upper.width - icon:
        size = SMALLEST_TEXT
    if seat.difficulty:
        name = shorten(name, size, upper.width - icon)
        upper = upper.middle(icon + text_width(name, size))
        canvas.icon(upper.part(0, icon - 5), robot, robot_ink)
    canvas.text(upper.after(icon), name, size, name_ink)

    if seat.state is SeatState.ALL_IN and seat.chance is not None and not seat.stack:
        canvas.text(lower, lang.say(words.STATES[SeatState.ALL_IN]), scale.stack_text, CORAL)
    else:
        stack = amount(lang, seat.stack, scale.stack_text, lower.width)
        canvas.text(lower, stack, scale.stack_text, stack_ink)


def _tag(
    lang: Language, seat: PublicSeat, felt: Felt, scale: Scale
) -> tuple[str, Colour, Colour] | None:
    """The one thing most worth saying about the seat, with its ink and its fill."""
    if seat.won:
        size, room = scale.pill_text, scale.seat_width - 2 * PILL_PADDING
        text = lang.say(words.WINS, chips=seat.won)
        fits = text_width(text, size) <= room
        return text if fits else amount(lang, seat.won, size, room, "+"), WHITE, FOREST
    if seat.chance is not None:
        leads = seat.chance >= max(other.chance or 0 for other in felt.seats)
        return (
            lang.say(words.TO_WIN, chance=described.chance_text(lang, seat.chance)),
            WHITE,
            FOREST if leads else EDGE,
        )
    if seat.to_act:
        return lang.say(words.THEIR_TURN), PLATE, SKY
    if seat.state is SeatState.ALL_IN:
        return lang.say(words.STATES[SeatState.ALL_IN]), WHITE, RED
    if seat.state is not SeatState.PLAYING:
        return lang.say(words.STATES[seat.state]), MUTED, PLATE
    if seat.last_action and (fill := _VERB_FILLS.get(seat.last_action.verb)):
        return lang.say(words.VERBS[seat.last_action.verb]), WHITE, fill
    return None


def _draw_pill(canvas: Canvas, room: Box, size: int, text: str, ink: Colour, fill: Colour) -> None:
    pill = room.middle(pill_width(text_width(text, size) + 6, room.width))
    canvas.tile(pill, TileStyle(fill, PILL_RADIUS))
    canvas.text(pill.inset(PILL_PADDING), text, size, ink)


def _draw_front(
    lang: Language, canvas: Canvas, scale: Scale, place: Place, seat: PublicSeat, big_blind: int
) -> None:
    front, size = place.front, scale.pill_text
    button = front.height + 4 if seat.is_button else 0
    icon = size + 4
    text = amount(lang, seat.bet, size, front.width - button - icon - 2 * PILL_PADDING)
    content = icon + text_width(text, size)
    width = pill_width(content, front.width - button) if seat.bet else 0
    group = front.part((front.width - width - button) * place.front_align // 2, width + button)
    if seat.bet:
        pill = group.part(0, width)
        canvas.tile(pill, TileStyle(FELT_DARK, PILL_RADIUS))
        inner = pill.middle(content)
        colour = next(colour for least, colour in _CHIP_COLOURS if seat.bet >= least * big_blind)
        canvas.icon(inner.part(0, size), chip, colour)
        canvas.text(inner.after(icon), text, size, WHITE)
    if seat.is_button:
        disc = group.after(width + 4)
        canvas.tile(disc, TileStyle(WHITE, disc.width // 2))
        canvas.icon(disc.inset(5), button_letter, PLATE)
