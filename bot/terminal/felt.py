"""The table drawn in rows of text: its heading, the cards and the seats."""

import textwrap

from rich.text import Text

from bot.terminal.ink import ACCENT, BAD, CARD_ROWS, GOOD, QUIET, large_card, painted
from bot.terminal.player_view import PlayerView
from bot.words import poker
from bot.words.cards import hand_name
from bot.words.language import Language
from bot.words.layout import dotted
from bot.words.table import extras, omaha
from bot.words.table.options import game_name
from bot.words.terminal import screen as words
from bot.words.terminal.commentary import level_note, title
from engine.cards.card import Card, Cards, cards_text
from engine.cards.variant import Variant
from engine.hand.moves import Verb
from engine.hand.structure import Structure
from engine.rules.house import Difficulty
from engine.views.felt import Felt, PublicSeat, SeatState

LARGE_CARDS_WIDTH = 66
_BOARD_WIDTH = 33
_MADE_WIDTH = 21
_ROOMY = 64
_CARD_WIDTH = 4  # in a seat's row, with its space
_IN_HAND = (SeatState.PLAYING, SeatState.ALL_IN)


def heading(seen: PlayerView, width: int) -> Text:
    lang, view, felt = seen.lang, seen.table, seen.table.felt
    text = game_name(lang, view.rules)
    if felt:
        is_omaha = felt.variant is Variant.OMAHA
        blinds = words.BLINDS[Structure.NO_LIMIT if is_omaha else felt.stakes.structure]
        game = lang.say(omaha.NAMES[felt.stakes.structure]) if is_omaha else None
        stakes = lang.say(blinds, stakes=extras.stakes_in_hand(lang, felt))
        short = dotted(title(lang, view.rules, felt.number), game, stakes)
        change = omaha.change_text(lang, view)
        fuller = (dotted(short, level_note(lang, view), change), dotted(short, change))
        text = next((each for each in fuller if len(each) < width), short)
    return Text(f" {text}".ljust(width), "bold reverse")


def large_cards(seen: PlayerView, has_colour: bool) -> list[Text]:
    """The board on the left and the player's cards on the right, under their captions."""
    lang, felt, hole = seen.lang, seen.table.felt, _hole(seen)
    board = _side_by_side(felt.board if felt else (), 5, has_colour)
    own = _side_by_side(hole, _hole_count(seen), has_colour)
    pot = (
        Text.assemble((lang.say(poker.STREETS[len(felt.board)]), QUIET), "  ", _pot(lang, felt))
        if felt
        else Text()
    )
    is_folded = seen.own is not None and hole and not seen.own.is_live and not _is_over(felt)
    caption = Text(lang.say(words.YOU_FOLDED if is_folded else words.YOUR_CARDS), QUIET)
    beside = [] if seen.marked else textwrap.wrap(_made(seen), _MADE_WIDTH)
    for row, line in zip(own[1:], beside, strict=False):
        row.append(f"  {line}")
    rows = [(pot, caption), *zip(board, own, strict=True)]
    padded = [Text.assemble(" ", a, " " * max(1, _BOARD_WIDTH - len(a)), b) for a, b in rows]
    if seen.marked:  # four cards leave no room beside them
        padded.append(painted(f" {_made(seen)}"))
    if felt and felt.second_run and felt.board:
        padded.append(painted(f" {lang.say(extras.RUNS[1])}  {cards_text(felt.second_run.board)}"))
    return padded + _side_pots(lang, felt)


def small_cards(seen: PlayerView) -> list[Text]:
    lang, felt, hole = seen.lang, seen.table.felt, _hole(seen)
    if felt is None:
        return []
    board = painted(
        f"{lang.say(poker.STREETS[len(felt.board)])} {extras.boards_text(felt)}".strip()
    )
    own = (
        [painted(f" {lang.say(words.YOU_HOLD, cards=cards_text(hole))}  {_made(seen)}")]
        if hole
        else []
    )
    return [Text.assemble(" ", board, "  ", _pot(lang, felt)), *_side_pots(lang, felt), *own]


def seat_rows(seen: PlayerView, width: int) -> list[Text]:
    seats = seen.table.seats
    digits = max((len(seen.lang.number(seat.stack)) for seat in seats), default=0)
    is_roomy = width >= _ROOMY + _CARD_WIDTH * (_hole_count(seen) - 2)
    return [_seat_row(seen, seat, digits, is_roomy) for seat in seats]


def player_kind(lang: Language, difficulty: Difficulty | None) -> str:
    return lang.say(poker.COMPUTERS[difficulty]) if difficulty else ""


def _hole(seen: PlayerView) -> Cards:
    return seen.own.hole if seen.own else ()


def _hole_count(seen: PlayerView) -> int:
    return (seen.table.felt.variant if seen.table.felt else Variant.HOLDEM).hole_count


def _is_over(felt: Felt | None) -> bool:
    return felt is not None and felt.is_over


def _made(seen: PlayerView) -> str:
    if not (_hole(seen) and seen.table.felt and seen.table.felt.board):
        return ""
    hands = " / ".join(dict.fromkeys(hand_name(seen.lang, made) for made in seen.made))
    return omaha.with_marked(seen.lang, hands, seen.marked)


def _pot(lang: Language, felt: Felt) -> Text:
    chips = sum(seat.won for seat in felt.seats) if felt.is_over else felt.pot
    return Text(lang.say(words.POT, chips=chips), "bold")


def _side_pots(lang: Language, felt: Felt | None) -> list[Text]:
    if felt is None or len(felt.pots) < 2:
        return []
    sides = (
        f"{poker.pot_name(lang, n, len(felt.pots))} {lang.number(chips)}"
        for n, chips in enumerate(felt.pots)
        if n
    )
    return [Text(f" {dotted(lang.say(words.MAIN_POT, chips=felt.pots[0]), *sides)}", QUIET)]


def _side_by_side(cards: Cards, places: int, has_colour: bool) -> list[Text]:
    slots: list[Card | None] = [*cards, *[None] * (places - len(cards))]
    drawn = [large_card(card, has_colour) for card in slots]
    return [Text(" ").join(card[row] for card in drawn) for row in range(CARD_ROWS)]


def _seat_row(seen: PlayerView, seat: PublicSeat, digits: int, is_roomy: bool) -> Text:
    lang = seen.lang
    room = _CARD_WIDTH * _hole_count(seen) - 1
    backs = " ".join(["░░"] * _hole_count(seen)).ljust(room)
    is_you, is_in_hand = seat.difficulty is None, seat.state in _IN_HAND
    cards = seat.shown or (_hole(seen) if is_you and is_in_hand else ())
    gap = "  " if is_roomy else " "
    row = Text.assemble(
        (f"{'▸' if seat.to_act else ' ':>{len(gap)}} ", ACCENT),
        (f"{seat.name:<6}", ACCENT if seat.to_act else "bold" if is_you else ""),
        (f" {player_kind(lang, seat.difficulty):<16}" if is_roomy else "", QUIET),
        ("D", "bold reverse") if seat.is_button else " ",
        f"{gap}{lang.number(seat.stack):>{digits}}{gap}",
        painted(f"{cards_text(cards):<{room}}") if cards or not is_in_hand else (backs, QUIET),
        gap,
        _status(lang, seat),
    )
    if seat.state in (SeatState.FOLDED, SeatState.MUCKED):
        row.stylize(QUIET)
    return row


def _status(lang: Language, seat: PublicSeat) -> Text:
    if seat.won:
        return Text(lang.say(words.WON, chips=seat.won), GOOD)
    if seat.chance is not None:
        return Text(lang.say(words.TO_WIN, chance=f"{lang.percent(seat.chance):>4}"), "bold")
    if seat.state is SeatState.ALL_IN:
        said = words.ALL_IN_FOR if seat.bet else poker.SEAT_STATES[seat.state]
        return Text(lang.say(said, chips=seat.bet), BAD)
    if seat.state is not SeatState.PLAYING:
        return Text(
            "" if seat.state is SeatState.WAITING else lang.say(poker.SEAT_STATES[seat.state])
        )
    verb = seat.last_action.verb if seat.last_action else None
    if not seat.bet and verb is not Verb.CHECK:
        return Text()
    forced = words.STRADDLE if seat.has_straddled else words.BLIND
    return Text(lang.say(words.LAST_MOVES[verb] if verb else forced, chips=seat.bet))
