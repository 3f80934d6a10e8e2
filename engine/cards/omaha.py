"""How an Omaha hand is made: exactly two of a player's four cards, and three of the board."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, lru_cache, reduce
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.bulk_ranking import Ints, Repeats, suited, unsuited
from engine.cards.card import DECK, RANKS, Cards, suit_of
from engine.cards.ranking import Category, Strength, category, strength

HOLE_COUNT = 4
_FROM_HOLE = 2
_FROM_BOARD = 3
_RANK_CHOICES = len(RANKS) ** 5


class Mistake(Enum):
    """The part of the two-card rule that a player can overlook."""

    ONE_CARD_FLUSH = auto()
    ONE_CARD_STRAIGHT = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()


class Misreading(NamedTuple):
    """Why a hand is worse than it looks to a hold'em player."""

    mistake: Mistake
    suit: int = 0  # of the flush


@lru_cache(maxsize=4096)  # every view of a street asks again
def five(hole: Cards, board: Cards) -> Cards:
    """The cards that play, the player's two first. Before the flop there are only those two."""
    threes = list(combinations(board, min(_FROM_BOARD, len(board))))
    hands = (two + three for two in combinations(hole, _FROM_HOLE) for three in threes)
    return max(hands, key=strength)


@lru_cache(maxsize=256)
def misreading(hole: Cards, board: Cards, winner: Strength) -> Misreading | None:
    """What a beaten player may think that they had, if it seems a match for the winner's hand."""
    own = category(strength(five(hole, board)))
    if own < Category.FLUSH and category(winner) <= Category.FLUSH:
        for suit in range(4):
            held, turned = (sum(suit_of(card) == suit for card in each) for each in (hole, board))
            if held == 1 and turned > _FROM_BOARD:
                return Misreading(Mistake.ONE_CARD_FLUSH, suit)

    def from_hole(cards: Cards) -> int:
        return sum(card in hole for card in cards)

    seeming = max(
        combinations(hole + board, 5),
        key=lambda cards: (strength(cards), -abs(from_hole(cards) - _FROM_HOLE)),
    )
    kind = category(strength(seeming))
    if strength(seeming) < winner or (kind == own and kind is not Category.STRAIGHT):
        return None
    if from_hole(seeming) == 1 and kind is Category.STRAIGHT:
        return Misreading(Mistake.ONE_CARD_STRAIGHT)
    return Misreading(Mistake.TOO_FEW if from_hole(seeming) < _FROM_HOLE else Mistake.TOO_MANY)


def strengths(holes: NDArray[np.int64], boards: NDArray[np.int64]) -> Ints:
    """A row for each hole, with its strength on each board, in the numbers of `bulk_ranking`.

    Each column of the two arrays is one hole, or one board of three to five cards. The number is
    meaningless where the two share a card.
    """
    # Many holes have two cards in common, so each two is ranked once.
    low, high = np.sort(_choices(holes, _FROM_HOLE), axis=0)
    codes, which = np.unique(low * len(DECK) + high, return_inverse=True)
    two_ranks, two_suit = _ranks_and_suit(np.divmod(codes, len(DECK)), unsuited_mark=-1)
    two_ranks *= len(RANKS) ** _FROM_BOARD
    threes = _ranks_and_suit(tuple(_choices(boards, _FROM_BOARD)), unsuited_mark=-2)
    best = np.zeros((len(codes), boards.shape[1]), np.int32)
    for ranks, suit in zip(*threes, strict=True):
        places = two_ranks[:, None] + ranks
        places += (two_suit[:, None] == suit) * np.int32(_RANK_CHOICES)
        np.maximum(best, _by_ranks().take(places), out=best)
    rows: Ints = reduce(np.maximum, (best[twos] for twos in which.reshape(low.shape)))
    return rows


def _choices(cards: NDArray[np.int64], count: int) -> Ints:
    """Each way to choose so many from a column, by card, way and column."""
    ways = np.array(list(combinations(range(len(cards)), count)))
    chosen: Ints = cards.astype(np.int32)[ways.T]
    return chosen


def _ranks_and_suit(cards: Sequence[Ints], unsuited_mark: int) -> tuple[Ints, Ints]:
    """The ranks of some cards as a number in base 13, and their suit if they have but one."""
    first, *others = cards
    ranks = first >> 2
    suit = first & 3
    for card in others:
        ranks = ranks * len(RANKS) + (card >> 2)
        suit = np.where(card & 3 == suit, suit, np.int32(unsuited_mark))
    return ranks, suit


@cache
def _by_ranks() -> Ints:
    """The strength of every five ranks, in base 13: first in mixed suits, and then in one."""
    none = np.zeros(_RANK_CHOICES, np.int32)
    held = Repeats(none, none, none, none)
    for ranks in np.indices((len(RANKS),) * 5, np.int32).reshape(5, -1):
        held = held.plus(1 << ranks)
    return np.concatenate([unsuited(held), suited(held.once)])
