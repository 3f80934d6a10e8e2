"""A finished hand as it is kept. It holds every card, so it is shown only through `seen_by`."""

from dataclasses import dataclass
from itertools import chain

from engine.cards.card import Card, Cards
from engine.cards.deck import Deck
from engine.hand.moves import Position
from engine.hand.pots import build_pots, split
from engine.hand.showdown import Result
from engine.hand.state import Hand


@dataclass(frozen=True, slots=True)
class TournamentLevel:
    id: str  # of its game, or of a prize tournament
    level: int  # counted from 0


@dataclass(frozen=True, slots=True)
class TableFacts:
    """When a hand was dealt, and at what kind of table."""

    began_at: int  # Unix time
    seat_count: int
    level: int | None  # of a tournament, counted from 0; None in a cash game
    buy_in: int  # what an entry to that tournament took from a bankroll


@dataclass(frozen=True, slots=True)
class Finish:
    """How a tournament ended for a player whose last hand this was."""

    position: Position
    place: int
    prize: int


@dataclass(frozen=True, slots=True)
class Bounty:
    """What was paid for knocking a player out of a tournament in this hand."""

    position: Position
    chips: int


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
    table: TableFacts | None = None  # added as it is stored, and None before format 3
    finishes: tuple[Finish, ...] = ()  # these two are added when its tournament has ended
    bounties: tuple[Bounty, ...] = ()

    @property
    def moves_bankrolls(self) -> bool:
        return not (self.practice or self.for_prizes)

    def net(self, position: Position) -> int:
        return self.result.stacks[position] - self.hand.betting.starting[position]

    def shares_of(self, bounty: Bounty) -> dict[Position, int]:
        """Split a bounty among the winners of the last pot that its player contested."""
        paid = zip(build_pots(self.hand.betting), self.result.runs[0], strict=True)
        contested = [award for pot, award in paid if bounty.position in pot.eligible]
        winners = contested[-1].winners if contested else ()
        return dict(zip(winners, split(bounty.chips, len(winners)), strict=True)) if winners else {}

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
    seat_count: int | None = None  # None if neither the hand nor its game's rules have kept it

    @property
    def began_at(self) -> int:
        """The Unix time of the deal, or of the end if that is all that was stored."""
        return self.record.table.began_at if self.record.table else self.ended_at
