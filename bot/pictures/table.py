"""The table, as it is drawn after every move."""

from collections.abc import Mapping
from types import MappingProxyType

from bot.pictures.avatar import Avatar
from bot.pictures.backdrop import backdrop_for
from bot.pictures.box import Box
from bot.pictures.canvas import Canvas, Light
from bot.pictures.layout import SMALLEST_TEXT, Scale, layout_for
from bot.pictures.lettering import amount, text_width
from bot.pictures.names import seat_name
from bot.pictures.palette import (
    FELT,
    FELT_DARK,
    FELT_EDGE,
    GOLD,
    MINT,
    PLATE,
    RED,
    VIOLET,
    WHITE,
    blend,
)
from bot.pictures.picture import Picture, whole_alt_text
from bot.pictures.pill import PADDING, draw_pill, pill_width
from bot.pictures.seat import draw_seat, light_on
from bot.pictures.sprites import TileStyle
from bot.words import poker
from bot.words.cards import hand_title
from bot.words.language import Language
from bot.words.layout import dotted
from bot.words.table import alt_text as described
from bot.words.table import omaha
from bot.words.table import pictures as words
from engine.cards.card import Cards
from engine.cards.variant import Variant
from engine.hand.betting import Stakes
from engine.views.felt import Felt, Run

_EMPTY_SLOT = TileStyle(blend(FELT, FELT_EDGE, 1 / 2), 9)
_CARD_GAP = 6
_RUN_GAP = 2
_NO_AVATARS: Mapping[int, Avatar] = MappingProxyType({})


def table_picture(
    lang: Language, felt: Felt, avatars: Mapping[int, Avatar] = _NO_AVATARS
) -> Picture:
    """`avatars` are by player. Whoever has none gets their initial."""
    layout = layout_for(len(felt.seats))
    scale = layout.scale
    canvas = Canvas.on(backdrop_for(scale))
    draw_middle(lang, canvas, scale, felt)
    for place, seat in zip(layout.places, felt.seats, strict=True):
        draw_seat(lang, canvas, scale, place, seat, felt, avatars.get(seat.player))
    return Picture("table.png", canvas.png(), _alt_text(lang, felt))


def draw_middle(lang: Language, canvas: Canvas, scale: Scale, felt: Felt) -> None:
    """The stakes, the board and the pots."""
    if felt.second_run:
        _draw_runs(canvas, scale, felt)
    else:
        _draw_caption(lang, canvas, scale, felt)
        _draw_board(canvas, scale.board, felt.runs[0], felt.rabbit)
    _draw_pot(lang, canvas, scale.pot, felt.pot)
    if len(felt.pots) > 1:
        _draw_side_pots(lang, canvas, scale.side_pots, felt)


def _alt_text(lang: Language, felt: Felt) -> str:
    names = [seat_name(lang, seat.name, seat.username, seat.seat) for seat in felt.seats]
    return whole_alt_text(
        described.table(lang, felt, felt.seats, names, detail) for detail in described.DETAILS
    )


def _draw_caption(lang: Language, canvas: Canvas, scale: Scale, felt: Felt) -> None:
    box, size = scale.caption, scale.pill_text
    if felt.winning_hand:
        text = hand_title(lang, felt.winning_hand)
        fits = text_width(text, size) <= box.width - 2 * PADDING
        draw_pill(canvas, box, size if fits else SMALLEST_TEXT, text, PLATE, GOLD)
    elif felt.rabbit:
        draw_pill(canvas, box, size, lang.say(words.RABBIT), WHITE, VIOLET)
    elif felt.is_bomb_pot:
        text = dotted(lang.say(words.HAND, n=felt.number), lang.say(words.BOMB_POT))
        draw_pill(canvas, box, size, text, WHITE, RED)
    else:
        facts = (felt.number, felt.variant, felt.stakes, felt.big_blind_ante)
        canvas.kept(box, _draw_stakes, size, lang, *facts)


def _draw_stakes(
    canvas: Canvas,
    box: Box,
    size: int,
    lang: Language,
    n: int,
    variant: Variant,
    stakes: Stakes,
    big_blind_ante: int,
) -> None:
    blinds = "/".join(
        amount(lang, blind, size, 100) for blind in (stakes.small_blind, stakes.big_blind)
    )
    ante = lang.say(words.ANTE, chips=amount(lang, stakes.ante, size, 100)) if stakes.ante else None
    if big_blind_ante:
        ante = lang.say(words.BIG_BLIND_ANTE, chips=amount(lang, big_blind_ante, size, 100))
    hand, kind = lang.say(words.HAND, n=n), omaha.kind_text(lang, variant, stakes)
    choices = (
        dotted(hand, kind, lang.say(poker.BLINDS, stakes=blinds), ante),
        dotted(hand, kind, blinds, ante),
        dotted(kind, blinds, ante),
        dotted(blinds, ante),
    )
    text = next((text for text in choices if text_width(text, size) <= box.width), blinds)
    canvas.text(box, text, size, MINT)


def _draw_runs(canvas: Canvas, scale: Scale, felt: Felt) -> None:
    """One above the other, in the room of the caption and the board."""
    top = scale.caption.y
    height = (scale.board.bottom - top - _RUN_GAP) // 2
    width = 5 * (height * 4 // 5) + 4 * _CARD_GAP
    for at, run in enumerate(felt.runs):
        row = Box(scale.board.x, top + at * (height + _RUN_GAP), scale.board.width, height)
        _draw_board(canvas, row.middle(width), run)


def _draw_board(canvas: Canvas, board: Box, run: Run, rabbit: Cards = ()) -> None:
    width, cards = (board.width - 4 * _CARD_GAP) // 5, run.board + rabbit
    for at in range(5):
        box = board.part(at * (width + _CARD_GAP), width)
        if at >= len(cards):
            canvas.tile(box, _EMPTY_SLOT)
        elif cards[at] in rabbit:
            canvas.card(box, cards[at], Light.DIMMED)
        else:
            canvas.card(box, cards[at], light_on(cards[at], run.winning_cards))


def _draw_pot(lang: Language, canvas: Canvas, room: Box, chips: int) -> None:
    size = 26
    beside = 40 + text_width(lang.say(words.POT, chips=""), size)
    text = lang.say(words.POT, chips=amount(lang, chips, size, room.width - beside))
    pill = room.middle(pill_width(text_width(text, size) + 20, room.width))
    canvas.tile(pill, TileStyle(FELT_DARK, 14))
    canvas.text(pill.inset(14), text, size, GOLD)


def _draw_side_pots(lang: Language, canvas: Canvas, lines: tuple[Box, ...], felt: Felt) -> None:
    """The parts that add up to the pot. The words go before any digit does."""
    parts = [(words.SIDE_POT if at else words.MAIN_POT, pot) for at, pot in enumerate(felt.pots)]
    if bets := felt.pot - sum(felt.pots):
        parts.append((words.BETS, bets))
    texts = (
        _as_sum([lang.say(name, chips=chips) for name, chips in parts], lines)
        or _as_sum([lang.number(chips) for _, chips in parts], lines)
        or _as_sum([lang.number(chips) for _, chips in parts], lines, space="")
        or _as_sum([lang.compact(chips, 0) for _, chips in parts], lines)
    )
    for line, text in zip(lines, texts, strict=False):
        canvas.text(line, text, SMALLEST_TEXT, WHITE)


def _as_sum(terms: list[str], lines: tuple[Box, ...], space: str = " ") -> list[str]:
    """The text of each line that is needed, or nothing if the lines are too few."""
    texts = terms[:1]
    for term in terms[1:]:
        longer = f"{texts[-1]}{space}+{space}{term}"
        if text_width(longer, SMALLEST_TEXT) <= lines[len(texts) - 1].width:
            texts[-1] = longer
        elif len(texts) < len(lines):
            texts.append(f"+{space}{term}")
        else:
            return []
    return texts
