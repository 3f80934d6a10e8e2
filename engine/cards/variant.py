"""The games that a hand can be. Whatever ranks a player's cards asks the hand's variant."""

from collections.abc import Sequence
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from engine.cards import omaha
from engine.cards.bulk_ranking import CARD_BITS, Ints, strengths
from engine.cards.card import Cards
from engine.cards.ranking import Strength, best_five, strength


class Variant(StrEnum):
    """How many cards a player is dealt, and how they make a hand with the board."""

    HOLDEM = "holdem"
    OMAHA = "omaha"

    @property
    def hole_count(self) -> int:
        return omaha.HOLE_COUNT if self is Variant.OMAHA else 2

    def strength(self, hole: Cards, board: Cards) -> Strength:
        return strength(self._usable(hole, board))

    def best(self, hole: Cards, board: Cards) -> Cards:
        """The five cards that play, the ones that make the hand first."""
        return best_five(self._usable(hole, board))

    def marked(self, hole: Cards, boards: Sequence[Cards]) -> Cards:
        """The hole cards that play on any of these boards, in a game where only some can."""
        if self is Variant.HOLDEM:
            return ()
        playing = {card for board in boards if board for card in omaha.five(hole, board)}
        return tuple(card for card in hole if card in playing)

    def misreading(self, hole: Cards, board: Cards, winner: Strength) -> omaha.Misreading | None:
        """Why a hand that lost to `winner` is worse than it looks, if it is."""
        return omaha.misreading(hole, board, winner) if self is Variant.OMAHA else None

    def strengths(self, holes: Sequence[Cards], boards: NDArray[np.int64]) -> Ints:
        """A row for each hole, with its strength on each board. `boards` has one in a column."""
        if self is Variant.OMAHA:
            return omaha.strengths(np.array(holes).T, boards)
        turned = CARD_BITS.take(boards).sum(axis=0)
        return np.array([strengths(turned + CARD_BITS[list(hole)].sum()) for hole in holes])

    def _usable(self, hole: Cards, board: Cards) -> Cards:
        return omaha.five(hole, board) if self is Variant.OMAHA else hole + board
