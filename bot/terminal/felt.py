"""The table drawn in rows of text: its heading, the cards and the seats."""

from rich.text import Text

from bot.terminal.commentary import STREETS, hand_title, level_note, pot_total
from bot.terminal.ink import ACCENT, BAD, CARD_ROWS, GOOD, QUIET, large_card, painted
from bot.terminal.player_view import PlayerView
from bot.wording import dotted, game_name, stakes_text
from engine.cards.card import Card, Cards, cards_text
from engine.cards.ranking import describe, strength
from engine.hand.moves import Verb
from engine.hand.pots import pot_name
from engine.views.felt import Felt, PublicSeat, SeatState

LARGE_CARDS_WIDTH = 66
_BOARD_WIDTH = 33
_ROOMY = 64
_IN_HAND = (SeatState.PLAYING, SeatState.ALL_IN)
_DID = {Verb.CHECK: "check", Verb.CALL: "call", Verb.BET: "bet", Verb.RAISE: "raise to"}


def heading(seen: PlayerView, width: int) -> Text:
    view, felt = seen.table, seen.table.felt
    words = game_name(view.rules)
    if felt:
        blinds = f"{'Limit, blinds' if view.rules.limit else 'Blinds'} {stakes_text(felt.stakes)}"
        short = dotted(hand_title(view.rules, felt), blinds)
        full = dotted(short, level_note(view))
        words = full if len(full) < width else short
    return Text(f" {words}".ljust(width), "bold reverse")


def large_cards(seen: PlayerView, has_colour: bool) -> list[Text]:
    """The board on the left and the player's cards on the right, under their captions."""
    felt, hole = seen.table.felt, _hole(seen)
    board = _side_by_side(felt.board if felt else (), 5, has_colour)
    own = _side_by_side(hole, 2, has_colour)
    pot = Text.assemble((STREETS[len(felt.board)], QUIET), "  ", _pot(felt)) if felt else Text()
    is_folded = seen.own is not None and hole and not seen.own.is_live and not _is_over(felt)
    caption = Text("You folded" if is_folded else "Your cards", QUIET)
    for row, words in zip(own[1:], _made(seen).split(", ", 1), strict=False):
        row.append(f"  {words}")
    rows = [(pot, caption), *zip(board, own, strict=True)]
    padded = [Text.assemble(" ", a, " " * max(1, _BOARD_WIDTH - len(a)), b) for a, b in rows]
    return padded + _side_pots(felt)


def small_cards(seen: PlayerView) -> list[Text]:
    felt, hole = seen.table.felt, _hole(seen)
    if felt is None:
        return []
    board = painted(f"{STREETS[len(felt.board)]} {cards_text(felt.board)}".strip())
    own = [painted(f" You hold {cards_text(hole)}  {_made(seen)}")] if hole else []
    return [Text.assemble(" ", board, "  ", _pot(felt)), *_side_pots(felt), *own]


def seat_rows(seen: PlayerView, width: int) -> list[Text]:
    seats = seen.table.seats
    digits = max((len(f"{seat.stack:,}") for seat in seats), default=0)
    return [_seat_row(seat, _hole(seen), digits, width >= _ROOMY) for seat in seats]


def player_kind(difficulty: str | None) -> str:
    return f"{difficulty.title()} computer" if difficulty else ""


def _hole(seen: PlayerView) -> Cards:
    return seen.own.hole if seen.own else ()


def _is_over(felt: Felt | None) -> bool:
    return felt is not None and felt.is_over


def _made(seen: PlayerView) -> str:
    own = seen.own
    return describe(strength(own.hole + own.board)) if own and own.hole and own.board else ""


def _pot(felt: Felt) -> Text:
    chips = sum(seat.won for seat in felt.seats) if felt.is_over else pot_total(felt)
    return Text(f"Pot {chips:,}", "bold")


def _side_pots(felt: Felt | None) -> list[Text]:
    if felt is None or len(felt.pots) < 2:
        return []
    pots = (f"{pot_name(n, len(felt.pots))} {chips:,}" for n, chips in enumerate(felt.pots))
    return [Text(f" {dotted(*pots).capitalize()}", QUIET)]


def _side_by_side(cards: Cards, places: int, has_colour: bool) -> list[Text]:
    slots: list[Card | None] = [*cards, *[None] * (places - len(cards))]
    drawn = [large_card(card, has_colour) for card in slots]
    return [Text(" ").join(card[row] for card in drawn) for row in range(CARD_ROWS)]


def _seat_row(seat: PublicSeat, hole: Cards, digits: int, is_roomy: bool) -> Text:
    is_you, is_in_hand = seat.difficulty is None, seat.state in _IN_HAND
    cards = seat.shown or (hole if is_you and is_in_hand else ())
    gap = "  " if is_roomy else " "
    row = Text.assemble(
        (f"{'▸' if seat.to_act else ' ':>{len(gap)}} ", ACCENT),
        (f"{seat.name:<6}", ACCENT if seat.to_act else "bold" if is_you else ""),
        (f" {player_kind(seat.difficulty):<16}" if is_roomy else "", QUIET),
        ("D", "bold reverse") if seat.is_button else " ",
        f"{gap}{seat.stack:>{digits},}{gap}",
        painted(f"{cards_text(cards):<7}") if cards or not is_in_hand else ("░░ ░░  ", QUIET),
        gap,
        _status(seat),
    )
    if seat.state in (SeatState.FOLDED, SeatState.MUCKED):
        row.stylize(QUIET)
    return row


def _status(seat: PublicSeat) -> Text:
    if seat.won:
        return Text(f"won {seat.won:,}", GOOD)
    if seat.chance is not None:
        return Text(f"{seat.chance:>4.0%} to win", "bold")
    if seat.state is SeatState.ALL_IN:
        return Text(f"all-in {seat.bet:,}" if seat.bet else "all-in", BAD)
    if seat.state is not SeatState.PLAYING:
        return Text("" if seat.state is SeatState.WAITING else seat.state)
    did = _DID.get(seat.last_action.verb, "") if seat.last_action else "blind"
    if seat.bet:
        return Text(f"{did} {seat.bet:,}")
    return Text(did if did == _DID[Verb.CHECK] else "")
