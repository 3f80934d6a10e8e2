"""How an Omaha hand is made: exactly two of a player's four cards, and three of the board."""

from enum import Enum, auto
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.bulk_ranking import Ints, Repeats, suited, unsuited
from engine.cards.card import RANKS, Cards, suit_of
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
    """Rank many hands at once, in the numbers of `bulk_ranking`.

    The first axis of each array is its cards: four, and three to five. The other axes broadcast.
    """
    two_ranks, two_suit = _choices(holes, _FROM_HOLE, unsuited_mark=-1)
    three_ranks, three_suit = _choices(boards, _FROM_BOARD, unsuited_mark=-2)
    best = np.zeros((), np.int32)
    for ranks, suit in zip(two_ranks * len(RANKS) ** _FROM_BOARD, two_suit, strict=True):
        places = ranks + three_ranks + (suit == three_suit) * np.int32(_RANK_CHOICES)
        best = np.maximum(best, _by_ranks().take(places).max(axis=0))
    return best


def _choices(cards: NDArray[np.int64], count: int, unsuited_mark: int) -> tuple[Ints, Ints]:
    """For each way to choose so many of the cards: their ranks in base 13, and their one suit."""
    ways = np.array(list(combinations(range(len(cards)), count)))
    first, *others = cards.astype(np.int32)[ways.T]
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
