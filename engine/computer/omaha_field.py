"""What an Omaha hand is up against: a sample of the 270,725 holdings, on the boards to come."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.random import default_rng
from numpy.typing import NDArray

from engine.cards import omaha
from engine.cards.bulk_ranking import Ints
from engine.cards.card import DECK, Cards

Floats = NDArray[np.float32]

HOLDINGS = 1560
# By the size of the board: the shuffles that are dealt to their end, as cards to come.
_SHUFFLES = {0: 90, 3: 7, 4: 1}
# A finished hand is graded by how many of these shares of the field it beats. They crowd at the
# top, since with four cards each it is the best few hands that win.
_GRADES = np.linspace(0, 1, 18)[1:-1] ** (1 / 3)


class Field:
    """The sampled holdings on one board, and how any hand stands against them."""

    def __init__(self, board: Cards) -> None:
        self._boards = _boards(board)
        self._board_bits = _bits(self._boards)
        self._fits = (_bits(_holdings())[:, None] & self._board_bits) == 0
        self._values = np.where(self._fits, omaha.strengths(_holdings(), self._boards), -1)
        ranked = np.sort(self._values, axis=0)
        rivals = self._fits.sum(axis=0)
        rows = HOLDINGS - rivals + (_GRADES[:, None] * rivals).astype(int)
        self._marks = np.take_along_axis(ranked, rows, axis=0)
        scores = self._scores(self._values, self._fits)
        self._ladder = np.sort(scores[self._fits.any(axis=1)])
        self.places = self._places(scores)

    def place(self, hole: Cards) -> float:
        """The share of holdings that are better, with their draws counted: 0 is the best."""
        own, is_possible = self._own(hole)
        return float(self._places(self._scores(own, is_possible))[0])

    def equity(self, hole: Cards, ranges: Sequence[Floats]) -> float:
        """Its share of a showdown. Each opponent's range is a weight for each holding."""
        own, [is_possible] = self._own(hole)
        is_free = (_bits(_holdings()) & _bits(np.array(hole))) == 0
        weights = np.array(ranges, np.float32) * is_free
        held = weights @ self._fits.astype(np.float32)
        lost = weights @ (self._values > own).astype(np.float32)
        tied = weights @ (self._values == own).astype(np.float32)
        return float((1 - (lost + tied / 2) / held).prod(axis=0)[is_possible].mean())

    def _own(self, hole: Cards) -> tuple[Ints, NDArray[np.bool_]]:
        cards = np.array(hole)[:, None]
        return omaha.strengths(cards, self._boards), (_bits(cards)[:, None] & self._board_bits) == 0

    def _scores(self, values: Ints, fits: NDArray[np.bool_]) -> NDArray[np.float64]:
        """Each row's mean grade. A tie counts half."""
        grades = np.zeros(values.shape, np.uint8)
        for mark in self._marks:
            grades += values > mark
            grades += values >= mark
        scores: NDArray[np.float64] = (grades * fits).sum(axis=1) / np.maximum(fits.sum(axis=1), 1)
        return scores

    def _places(self, scores: NDArray[np.float64]) -> Floats:
        below = np.searchsorted(self._ladder, scores)
        not_above = np.searchsorted(self._ladder, scores, "right")
        return (1 - (below + not_above) / (2 * len(self._ladder))).astype(np.float32)


def field_on(board: Cards) -> Field:
    return _after_flop(board) if board else _before_flop()


@cache
def _before_flop() -> Field:
    return Field(())


@lru_cache(maxsize=8)
def _after_flop(board: Cards) -> Field:
    return Field(board)


@cache
def _holdings() -> NDArray[np.int64]:
    """One to a column."""
    return _dealt(np.array(DECK), omaha.HOLE_COUNT, HOLDINGS * omaha.HOLE_COUNT // len(DECK), 0)


def _boards(board: Cards) -> NDArray[np.int64]:
    """A column for each way in which the board ends: every one from the turn on."""
    turned = np.array(board, np.int64)[:, None]
    if len(board) == 5:
        return turned
    coming = _dealt(np.delete(np.array(DECK), board), 5 - len(board), _SHUFFLES[len(board)], 1)
    return np.vstack([np.repeat(turned, coming.shape[1], axis=1), coming])


def _dealt(deck: NDArray[np.int64], size: int, shuffles: int, seed: int) -> NDArray[np.int64]:
    """Columns of so many cards. Whole shuffles show every card equally often."""
    decks = default_rng(seed).permuted(np.tile(deck, (shuffles, 1)), axis=1)
    return decks[:, : len(deck) // size * size].reshape(-1, size).T


def _bits(columns: NDArray[np.int64]) -> NDArray[np.int64]:
    bits: NDArray[np.int64] = (1 << columns).sum(axis=0)
    return bits
