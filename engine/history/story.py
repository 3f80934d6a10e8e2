"""All that one person may be told of a hand."""

from dataclasses import dataclass

from engine.cards.card import Cards
from engine.cards.ranking import Strength
from engine.cards.variant import Variant
from engine.hand.betting import Betting
from engine.hand.moves import Position
from engine.hand.record import HandRecord
from engine.hand.showdown import Result, showing_order
from engine.hand.state import Hand
from engine.history.notation import UNKNOWN
from engine.history.written import Denomination


@dataclass(frozen=True, slots=True)
class Story:
    names: tuple[str, ...]
    betting: Betting
    dealt: tuple[Cards, ...]  # the hole cards that are told at the deal
    holes: tuple[Cards, ...]  # those that are known by the end
    boards: tuple[Cards, ...]  # one for each run
    result: Result | None  # None if the hand stops short
    mucked: tuple[Position, ...]
    is_button_dead: bool
    denomination: Denomination | None = None  # of a file's amounts
    variant: Variant = Variant.HOLDEM

    def made(self, position: Position, run: int) -> Strength | None:
        """None without a board, or with a card that is not known."""
        hole = self.holes[position]
        board = self.boards[run]
        is_known = board and UNKNOWN not in hole + board
        return self.variant.strength(hole, board) if is_known else None


def story_of(record: HandRecord, viewer: Position | None) -> Story:
    """The hand as this player saw it, or with None as the channel did."""
    betting, holes = record.hand.betting, record.seen_by(viewer)
    showdown = showing_order(betting) if len(betting.live) > 1 else []
    return Story(
        names=record.names,
        betting=betting,
        dealt=tuple(hole if position == viewer else () for position, hole in enumerate(holes)),
        holes=holes,
        boards=record.hand.boards,
        result=record.result,
        mucked=tuple(position for position in showdown if position not in record.result.shown),
        is_button_dead=record.dead_button is not None,
        variant=record.hand.variant,
    )


def story_so_far(hand: Hand, names: tuple[str, ...], is_button_dead: bool) -> Story:
    """A hand that is still being played, as the channel sees it."""
    hidden = ((),) * len(names)
    return Story(
        names,
        hand.betting,
        hidden,
        hidden,
        hand.boards,
        None,
        (),
        is_button_dead,
        variant=hand.variant,
    )
