"""One hand: the public betting, and the cards that are not public yet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.cards.card import Card, Cards
from engine.cards.ranking import strength
from engine.hand.betting import Betting, Stakes, act, next_street, open_betting
from engine.hand.moves import Move, Position
from engine.hand.posts import Due


@dataclass(frozen=True, slots=True)
class Hand:
    betting: Betting
    holes: tuple[Cards, ...]
    full_board: Cards  # all five, turned or not
    second_run: Cards = ()  # if it is run twice: what takes the place of the board's last cards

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

    def best_cards(self, position: Position) -> Cards:
        """This player's two, with the board that suits them best."""
        return max((self.holes[position] + board for board in self.boards), key=strength)

    def play(self, move: Move) -> "Hand":
        return replace(self, betting=act(self.betting, move))

    def run_out(self) -> "Hand":
        """Turn one more street of an all-in."""
        return replace(self, betting=next_street(self.betting))


def deal_cards(deck: Sequence[Card], players: int) -> tuple[tuple[Cards, ...], Cards]:
    """Each position's two cards, one at a time from the first blind, then the board.

    No card is burnt, since none can be marked or glimpsed.
    """
    firsts = (1, 0) if players == 2 else range(players)
    holes = tuple((deck[first], deck[first + players]) for first in firsts)
    return holes, tuple(deck[2 * players : 2 * players + 5])


def second_run(deck: Sequence[Card], players: int, cards: int) -> Cards:
    """It is dealt from where the first board ends."""
    return tuple(deck[2 * players + 5 :][:cards])


def deal(
    stakes: Stakes, stacks: Sequence[int], deck: Sequence[Card], dues: Iterable[Due] | None = None
) -> Hand:
    return Hand(open_betting(stakes, stacks, dues), *deal_cards(deck, len(stacks)))
