"""A finished hand as it is kept. It holds every card, so it is shown only through `seen_by`."""

from dataclasses import dataclass
from itertools import chain

from engine.cards.card import Card, Cards
from engine.cards.deck import Deck
from engine.hand.moves import Position
from engine.hand.showdown import Result
from engine.hand.state import Hand


@dataclass(frozen=True, slots=True)
class TournamentLevel:
    id: str  # of its game, or of a prize tournament
    level: int  # counted from 0


@dataclass(frozen=True, slots=True)
class HandRecord:
    number: int  # within its game
    names: tuple[str, ...]
    seats: tuple[int, ...]  # counted from 0
    hand: Hand
    result: Result  # its `shown` also lists those who chose to show afterwards
    deck: Deck
    practice: bool
    dead_button: int | None = None  # the button's seat, if nobody there was dealt in
    for_prizes: TournamentLevel | None = None  # the prize tournament whose chips it was played for

    @property
    def moves_bankrolls(self) -> bool:
        return not (self.practice or self.for_prizes)

    def net(self, position: Position) -> int:
        return self.result.stacks[position] - self.hand.betting.starting[position]

    def cards_seen_by(self, viewer: Position | None) -> set[Card]:
        return set(chain(*self.seen_by(viewer), *self.hand.boards, self.result.rabbit))

    def seen_by(self, viewer: Position | None) -> tuple[Cards, ...]:
        """Each position's hole cards, or () for those that this player has no right to see."""
        return tuple(
            hole if position == viewer or position in self.result.shown else ()
            for position, hole in enumerate(self.hand.holes)
        )


@dataclass(frozen=True, slots=True)
class PastHand:
    """A hand in one player's history."""

    id: int  # unique in the server, and rising
    ended_at: int  # Unix time
    viewer: Position
    record: HandRecord
    tournament: TournamentLevel | None = None
