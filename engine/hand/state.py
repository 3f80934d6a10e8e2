"""One hand: the public betting, and the cards that are not public yet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.cards.card import Card, Cards
from engine.cards.ranking import Strength
from engine.cards.variant import Variant
from engine.hand.betting import Betting, Stakes, act, next_street, open_betting
from engine.hand.moves import Move, Position
from engine.hand.posts import Due


@dataclass(frozen=True, slots=True)
class Hand:
    betting: Betting
    holes: tuple[Cards, ...]
    full_board: Cards  # all five, turned or not
    second_run: Cards = ()  # if it is run twice: what takes the place of the board's last cards
    variant: Variant = Variant.HOLDEM

    @property
    def board(self) -> Cards:
        return self.full_board[: self.betting.street.board_size]

    @property
    def boards(self) -> tuple[Cards, ...]:
        """One for each run, as far as it is turned. Two runs are turned side by side."""
        if not self.second_run:
            return (self.board,)
        second = self.full_board[: -len(self.second_run)] + self.second_run
        return self.board, second[: len(self.board)]

    def strength(self, position: Position, run: int = 0) -> Strength:
        return self.variant.strength(self.holes[position], self.boards[run])

    def strengths(self, position: Position) -> tuple[Strength, ...]:
        """One for each run."""
        return tuple([self.variant.strength(self.holes[position], board) for board in self.boards])

    def best_five(self, position: Position, run: int = 0) -> Cards:
        return self.variant.best(self.holes[position], self.boards[run])

    def marked(self, position: Position) -> Cards:
        return self.variant.marked(self.holes[position], self.boards)

    def play(self, move: Move) -> "Hand":
        return replace(self, betting=act(self.betting, move))

    def run_out(self) -> "Hand":
        """Turn one more street of an all-in."""
        return replace(self, betting=next_street(self.betting))


def deal_cards(
    deck: Sequence[Card], players: int, variant: Variant
) -> tuple[tuple[Cards, ...], Cards]:
    """Each position's cards, one at a time from the first blind, then the board.

    No card is burnt, since none can be marked or glimpsed.
    """
    firsts = (1, 0) if players == 2 else range(players)
    dealt = variant.hole_count * players
    holes = tuple(tuple(deck[first:dealt:players]) for first in firsts)
    return holes, tuple(deck[dealt : dealt + 5])


def second_run(deck: Sequence[Card], players: int, cards: int, variant: Variant) -> Cards:
    """It is dealt from where the first board ends. Ten hands of Omaha leave seven cards for it."""
    return tuple(deck[variant.hole_count * players + 5 :][:cards])


def deal(
    stakes: Stakes,
    stacks: Sequence[int],
    deck: Sequence[Card],
    dues: Iterable[Due] | None = None,
    variant: Variant = Variant.HOLDEM,
) -> Hand:
    holes, board = deal_cards(deck, len(stacks), variant)
    return Hand(open_betting(stakes, stacks, dues), holes, board, variant=variant)
