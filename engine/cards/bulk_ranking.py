"""Ranks many hands at once, with NumPy.

The numbers order hands exactly as `ranking.strength` does, but are packed another way: the
category, the set of ranks that make the hand, and the set of kickers, at 13 bits a set.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.ranking import ACE, Category

Ints = NDArray[np.int32]
RANK_SETS = 1 << 13
# A card is one bit in the 16 that belong to its suit, so a sum of cards is their set.
CARD_BITS = np.array([1 << 16 * (card & 3) + (card >> 2) for card in range(52)], np.int64)


class Repeats(NamedTuple):
    """The sets of ranks that are held at least so often."""

    once: Ints
    twice: Ints
    thrice: Ints
    quads: Ints

    def plus(self, ranks: Ints) -> "Repeats":
        """With one more card of each of these ranks."""
        once, twice, thrice, quads = self
        return Repeats(
            once | ranks, twice | once & ranks, thrice | twice & ranks, quads | thrice & ranks
        )


class _Tables(NamedTuple):
    highest: Ints  # [n, ranks]: the n highest of the ranks
    straight: Ints
    flush: Ints


def strengths(cards: NDArray[np.int64]) -> Ints:
    """The strength of each set of five to seven cards, given as sums of `CARD_BITS`."""
    suits = by_suit(cards)
    flushes: Ints = suited(suits).max(axis=0)
    return np.maximum(unsuited(repeats(suits)), flushes)


def by_suit(cards: NDArray[np.int64]) -> Ints:
    """The ranks held in each suit, along a new first axis."""
    return np.array([cards >> 16 * suit for suit in range(4)], np.int32) & RANK_SETS - 1


def repeats(suits: Ints) -> Repeats:
    clubs, diamonds, hearts, spades = suits
    low, high = clubs | diamonds, hearts | spades
    both_low, both_high = clubs & diamonds, hearts & spades
    return Repeats(
        low | high,
        both_low | both_high | low & high,
        both_low & high | both_high & low,
        both_low & both_high,
    )


def suited(ranks: Ints) -> Ints:
    """The strength of the flush in these ranks of one suit, or 0."""
    return _tables().flush.take(ranks)


def unsuited(held: Repeats) -> Ints:
    """The strength of each hand if flushes did not count."""
    highest, straight, _ = _tables()
    pairs = highest[2].take(held.twice)
    kind = np.bitwise_count(pairs).astype(np.int32)
    kickers = highest.take((5 - 2 * kind) * RANK_SETS + (held.once ^ pairs))
    values: Ints = kind << 26 | pairs << 13 | kickers

    rare = np.flatnonzero(held.thrice != 0)
    once, twice, thrice, quads = (ranks.take(rare) for ranks in held)
    trips = highest[1].take(thrice)
    pair = highest[1].take(twice ^ trips)
    three = np.where(
        pair,
        Category.FULL_HOUSE << 26 | trips << 13 | pair,
        Category.THREE_OF_A_KIND << 26 | trips << 13 | highest[2].take(once ^ trips),
    )
    four = Category.FOUR_OF_A_KIND << 26 | quads << 13 | highest[1].take(once ^ quads)
    values.put(rare, np.where(quads, four, three))
    return np.maximum(values, straight.take(held.once))


@cache
def _tables() -> _Tables:
    ranks = np.arange(RANK_SETS, dtype=np.int32)
    highest = np.zeros((6, RANK_SETS), np.int32)
    for count in range(1, 6):
        highest[count] = highest[count - 1] | _top_bit(ranks ^ highest[count - 1])
    wide = ranks << 1 | ranks >> ACE  # the ace also plays below the deuce
    run = _top_bit(wide & wide >> 1 & wide >> 2 & wide >> 3 & wide >> 4)
    straight = np.where(run, Category.STRAIGHT << 26 | run, 0)
    flush = np.where(run, Category.STRAIGHT_FLUSH << 26 | run, Category.FLUSH << 26 | highest[5])
    flush[np.bitwise_count(ranks) < 5] = 0
    return _Tables(highest, straight.astype(np.int32), flush.astype(np.int32))


def _top_bit(ranks: Ints) -> Ints:
    bit: Ints = 1 << np.frexp(ranks)[1] >> 1
    return bit
