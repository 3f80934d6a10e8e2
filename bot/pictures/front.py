"""What lies in front of a seat: the arrow of the turn, a bet, or what is most worth saying."""

from typing import NamedTuple

from bot.pictures.box import Box
from bot.pictures.canvas import Canvas
from bot.pictures.layout import Place, Scale
from bot.pictures.lettering import amount, text_width
from bot.pictures.palette import (
    AMBER,
    BLUE,
    EDGE,
    FELT_DARK,
    GOLD,
    GREEN,
    MUTED,
    PLATE,
    RED,
    VIOLET,
    WHITE,
    Colour,
)
from bot.pictures.pill import PADDING, RADIUS, draw_pill, pill_width
from bot.pictures.sprites import Shape, TileStyle, chip
from bot.words.language import Language
from bot.words.table import alt_text as described
from bot.words.table import pictures as words
from engine.hand.moves import Verb
from engine.views.felt import Felt, PublicSeat, SeatState

_ARROW_WIDTH = 48
_VERB_FILLS = {Verb.CHECK: EDGE, Verb.CALL: BLUE, Verb.BET: AMBER, Verb.RAISE: AMBER}
_CHIP_COLOURS = ((50, AMBER), (15, VIOLET), (3, RED), (0, BLUE))  # from so many big blinds up


class _Bet(NamedTuple):
    lang: Language
    chips: int
    verb: str
    fill: Colour
    chip_colour: Colour


def draw_front(
    lang: Language, canvas: Canvas, scale: Scale, place: Place, seat: PublicSeat, felt: Felt
) -> None:
    front, size = place.front, scale.pill_text
    bet = _bet(lang, seat, felt) if seat.bet else None
    if seat.to_act:
        canvas.kept(front, _draw_turn, size, bet, place.faces_up)
    elif bet:
        canvas.kept(front, _draw_bet, size, bet)
    elif tag := _tag(lang, seat, felt, size, front.width - 2 * PADDING):
        canvas.kept(front, draw_pill, size, *tag)


def _bet(lang: Language, seat: PublicSeat, felt: Felt) -> _Bet:
    verb, fill = _last_move(lang, seat) or ("", FELT_DARK)
    big_blinds = seat.bet // felt.stakes.big_blind
    colour = next(colour for least, colour in _CHIP_COLOURS if big_blinds >= least)
    return _Bet(lang, seat.bet, verb, RED if seat.state is SeatState.ALL_IN else fill, colour)


def _draw_turn(canvas: Canvas, front: Box, size: int, bet: _Bet | None, faces_up: bool) -> None:
    arrow = front.middle(_ARROW_WIDTH)
    if bet:
        room = front.width - _ARROW_WIDTH - 2
        text = amount(bet.lang, bet.chips, size, room - size - 4 - 2 * PADDING)
        width = pill_width(size + 4 + text_width(text, size), room)
        both = front.middle(_ARROW_WIDTH + 2 + width)
        arrow = both.part(0, _ARROW_WIDTH)
        _draw_bet(canvas, both.after(_ARROW_WIDTH + 2), size, bet)
    shape = Shape.ARROW_DOWN if faces_up else Shape.ARROW_UP
    canvas.tile(arrow, TileStyle(WHITE, 0, PLATE, shape=shape))


def _draw_bet(canvas: Canvas, room: Box, size: int, bet: _Bet) -> None:
    """The move, a chip and the amount. The word goes before any digit does."""
    icon, inside = size + 4, room.width - 2 * PADDING
    text = amount(bet.lang, bet.chips, size, inside - icon)
    chips = icon + text_width(text, size)
    word = text_width(bet.verb, size) + 5 if bet.verb else 0
    word = word if word + chips <= inside else 0
    pill = room.middle(pill_width(word + chips, room.width))
    canvas.tile(pill, TileStyle(bet.fill, RADIUS))
    inner = pill.middle(word + chips)
    if word:
        canvas.text(inner.part(0, word - 5), bet.verb, size, WHITE)
    canvas.icon(inner.part(word, size), chip, bet.chip_colour)
    canvas.text(inner.after(word + icon), text, size, WHITE)


def _tag(
    lang: Language, seat: PublicSeat, felt: Felt, size: int, room: int
) -> tuple[str, Colour, Colour] | None:
    """The words, their ink and their fill."""
    if seat.won:
        won = seat.won + max(0, seat.bounty)
        text = lang.say(words.WINS, chips=won)
        fits = text_width(text, size) <= room
        return text if fits else amount(lang, won, size, room, "+"), PLATE, GOLD
    if seat.bounty:
        return lang.say(words.BOUNTY, chips=lang.signed(seat.bounty)), WHITE, RED
    if seat.chance is not None:
        leads = seat.chance >= max(other.chance or 0 for other in felt.seats)
        text = lang.say(words.TO_WIN, chance=described.chance_text(lang, seat.chance))
        return (text, PLATE, GREEN) if leads else (text, WHITE, EDGE)
    if state := words.STATES.get(seat.state):
        return lang.say(state), MUTED, PLATE
    if move := _last_move(lang, seat):
        return move[0], WHITE, move[1]
    return None


def _last_move(lang: Language, seat: PublicSeat) -> tuple[str, Colour] | None:
    verb = described.standing_move(seat)
    if seat.has_straddled and seat.bet and not seat.last_action:
        return lang.say(words.STRADDLE), VIOLET
    return (lang.say(words.VERBS[verb]), _VERB_FILLS[verb]) if verb else None
