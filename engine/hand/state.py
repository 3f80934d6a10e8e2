"""One hand: the public betting, and the cards that are not public yet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.cards.card import Card, Cards
from engine.hand.betting import Betting, Stakes, act, next_street, open_betting
from engine.hand.moves import Move
from engine.hand.posts import Due


@dataclass(frozen=True, slots=True)
class Hand:
    betting: Betting
    holes: tuple[Cards, ...]
    full_board: Cards  # all five, turned or not

    @property
    def board(self) -> Cards:
        return self.full_board[: self.betting.street.board_size]

    def play(self, move: Move) -> "Hand":
        return Hand(act(self.betting, move), self.holes, self.full_board)

    def run_out(self) -> "Hand":
        """Turn one more street of an all-in."""
        return Hand(next_street(self.betting), self.holes, self.full_board)


def deal_cards(deck: Sequence[Card], players: int) -> tuple[tuple[Cards, ...], Cards]:
    """Each position's two cards, one at a time from the first blind, then the board.

    No card is burnt, since none can be marked or glimpsed.
    """
    firsts = (1, 0) if players == 2 else range(players)
    holes = tuple((deck[first], deck[first + players]) for first in firsts)
    return holes, tuple(deck[2 * players : 2 * players + 5])


def deal(
    stakes: Stakes, stacks: Sequence[int], deck: Sequence[Card], dues: Iterable[Due] | None = None
) -> Hand:
    return Hand(open_betting(stakes, stacks, dues), *deal_cards(deck, len(stacks)))
