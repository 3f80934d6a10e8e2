"""One player's hands as a `.phhs` file. It holds only the cards that they have a right to see."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

import tomli_w

from engine.cards.card import Cards
from engine.cards.variant import Variant
from engine.hand.betting import Betting
from engine.hand.moves import Action, Position, Street, Verb
from engine.hand.record import HandRecord, PastHand
from engine.hand.showdown import showing_order
from engine.history.extras import extra_fields
from engine.history.forced import forced_fields, padding
from engine.history.in_turn import in_turn_with_dues
from engine.history.notation import UNKNOWN, unknown_hole, write_cards
from engine.history.proof import proof_fields

# tomli-w gives each number of an array a line of its own, which makes a hand hard to read.
_NUMBERS = re.compile(r"= \[\n((?: +\d+,\n)+)\]")


def export_phh(hands: Sequence[PastHand]) -> str:
    """Each hand's table is named by its id."""
    text = "\n".join(tomli_w.dumps({str(past.id): _fields(past)}, indent=2) for past in hands)
    return _NUMBERS.sub(lambda array: f"= [{' '.join(array[1].split()).rstrip(',')}]", text)


def _fields(past: PastHand) -> dict[str, Any]:
    record = past.record
    dues = [max(0, -chips) for chips in record.result.bounty]
    betting, dues = in_turn_with_dues(record.hand.betting, dues)
    stakes = betting.stakes
    holes = record.seen_by(past.viewer)
    began = datetime.fromtimestamp(past.began_at, UTC)
    limits = {"small_bet": stakes.small_bet, "big_bet": stakes.big_bet}
    code = "PO" if record.hand.variant is Variant.OMAHA else "FT" if stakes.limit else "NT"
    return {
        "variant": code,
        **forced_fields(betting),
        **(limits if code == "FT" else {"min_bet": stakes.small_bet}),
        "starting_stacks": betting.starting,
        "actions": list(_actions(record, betting, holes)),
        "hand": record.number,
        "year": began.year,
        "month": began.month,
        "day": began.day,
        "time": began.time(),
        "time_zone": "UTC",
        "seats": [seat + 1 for seat in record.seats],
        **({"seat_count": past.seat_count} if past.seat_count else {}),
        # Half of a surrogate pair has no UTF-8 form.
        "players": [name.encode(errors="replace").decode() for name in record.names],
        "finishing_stacks": [had + record.net(at) for at, had in enumerate(betting.starting)],
        "_viewer": f"p{past.viewer + 1}",
        "_practice": record.practice,
        **({"_tournament": record.for_prizes.id} if record.for_prizes else {}),
        **extra_fields(record, dues),
        **({} if record.dead_button is None else {"_dead_button": True}),
        **proof_fields(record.deck, record.cards_seen_by(past.viewer)),
    }


def _actions(record: HandRecord, betting: Betting, holes: tuple[Cards, ...]) -> Iterator[str]:
    played, shown = record.hand.betting, record.result.shown
    for at, (had, written) in enumerate(zip(played.starting, betting.starting, strict=True)):
        if had != written:
            yield f"# p{at + 1} also had {had - written} that nobody who stayed could match"
            if record.result.bounty and (paid := -record.result.bounty[at]) > 0:
                yield f"# p{at + 1}'s 7-2 bounty of {paid} is written among the antes"
    for position, hole in enumerate(holes):
        yield f"d dh p{position + 1} {write_cards(hole or unknown_hole(record.hand.variant))}"
    yield from (f"p{at + 1} cc # a bomb pot starts on the flop" for at in padding(betting))

    last = betting.actions[-1].street if betting.actions else Street.PREFLOP
    for street in list(Street)[: last + 1]:
        if street is not Street.PREFLOP:
            yield _board(record, street)
        yield from (_move(played, move) for move in betting.actions if move.street is street)

    if len(betting.live) > 1:
        for position in betting.live:
            if position not in played.live:
                yield f"p{position + 1} sm # left the table"
        yield from (_showdown(record, at) for at in showing_order(played))
        # A lone hand wins without a run-out, but PokerKit pays it only after one more street.
        end = Street.RIVER if len(played.live) > 1 else last + 1
        yield from (_board(record, street) for street in Street if last < street <= end)
    elif betting.live[0] in shown:
        yield _showdown(record, betting.live[0])
    for position in shown:
        if position not in played.live:
            yield f"# p{position + 1} showed their cards after the hand"


def _board(record: HandRecord, street: Street) -> str:
    board = record.hand.board + (UNKNOWN,) * Street.RIVER.board_size
    return f"d db {write_cards(board[Street(street - 1).board_size : street.board_size])}"


def _move(played: Betting, action: Action) -> str:
    player = f"p{action.position + 1}"
    if action.verb is Verb.FOLD:
        return f"{player} f" if action in played.actions else f"{player} f # left the table"
    if action.verb in (Verb.BET, Verb.RAISE):
        return f"{player} cbr {action.chips}"
    return f"{player} cc"


def _showdown(record: HandRecord, position: Position) -> str:
    if position in record.result.shown:
        return f"p{position + 1} sm {write_cards(record.hand.holes[position])}"
    # A winner keeps their hand without showing it.
    hidden = write_cards(unknown_hole(record.hand.variant))
    return f"p{position + 1} sm {hidden}" if record.result.won(position) else f"p{position + 1} sm"
