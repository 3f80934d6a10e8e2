"""Which hand beats which.

A strength is a number, and the higher one wins. It is the category followed by up to five ranks,
four bits each, in the order in which they break ties.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations

from engine.cards.card import Card, Cards, rank_of

Strength = int


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


ACE, FIVE = 12, 3
# How many of a strength's ranks make the hand. Those after them are kickers.
_MADE_OF = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 1,
    Category.TWO_PAIR: 2,
    Category.THREE_OF_A_KIND: 1,
    Category.FOUR_OF_A_KIND: 1,
}


def strength(cards: Sequence[Card]) -> Strength:
    """The strength of the best hand in two to seven cards."""
    suits = [0, 0, 0, 0]
    once = twice = thrice = quads = 0  # sets of ranks, one bit each, held at least so often
    for card in cards:
        bit = 1 << (card >> 2)
        suits[card & 3] |= bit
        quads |= thrice & bit
        thrice |= twice & bit
        twice |= once & bit
        once |= bit

    for suited in suits:
        if suited.bit_count() >= 5:  # seven cards cannot also hold a full house or quads
            if straight := _straight(suited):
                return _pack(Category.STRAIGHT_FLUSH, straight)
            return _pack(Category.FLUSH, _highest(suited, 5))
    if quads:
        return _pack(Category.FOUR_OF_A_KIND, _highest(quads, 1) + _highest(once ^ quads, 1))
    if thrice and twice.bit_count() > 1:
        [trips] = _highest(thrice, 1)
        return _pack(Category.FULL_HOUSE, [trips, *_highest(twice ^ 1 << trips, 1)])
    if straight := _straight(once):
        return _pack(Category.STRAIGHT, straight)
    if thrice:
        return _pack(Category.THREE_OF_A_KIND, _highest(thrice, 1) + _highest(once ^ thrice, 2))
    if twice.bit_count() > 1:
        high, low = _highest(twice, 2)
        return _pack(Category.TWO_PAIR, [high, low, *_highest(once ^ 1 << high ^ 1 << low, 1)])
    if twice:
        return _pack(Category.PAIR, _highest(twice, 1) + _highest(once ^ twice, 3))
    return _pack(Category.HIGH_CARD, _highest(once, 5))


def category(value: Strength) -> Category:
    return Category(value >> 20)


def best_five(cards: Sequence[Card]) -> Cards:
    """The five cards that play, the ones that make the hand first."""
    five = max(combinations(cards, min(5, len(cards))), key=strength)
    ranks = [rank_of(card) for card in five]
    ordered = sorted(five, key=lambda card: (ranks.count(rank_of(card)), card), reverse=True)
    if sorted(ranks) == [0, 1, 2, FIVE, ACE]:
        ordered.append(ordered.pop(0))
    return tuple(ordered)


def deciding_kicker(winner: Strength, loser: Strength) -> int | None:
    """The rank of the winner's kicker, if nothing else parts the two hands."""
    if category(winner) != category(loser):
        return None
    for place, (ours, theirs) in enumerate(zip(_ranks(winner), _ranks(loser), strict=True)):
        if ours != theirs:
            return ours if place >= _MADE_OF.get(category(winner), 5) else None
    return None


def leading_ranks(value: Strength) -> tuple[int, int]:
    """The two ranks that a hand is named by: fours and tens, for fours full of tens."""
    first, second, *_ = _ranks(value)
    return first, second


def _highest(ranks: int, count: int) -> list[int]:
    found: list[int] = []
    while ranks and len(found) < count:
        found.append(ranks.bit_length() - 1)
        ranks ^= 1 << found[-1]
    return found


def _straight(ranks: int) -> list[int]:
    """The top rank of the highest straight, or nothing."""
    ranks = ranks << 1 | ranks >> ACE  # the ace also plays below the deuce
    starts = ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4
    return [starts.bit_length() + 2] if starts else []


def _pack(kind: Category, ranks: list[int]) -> Strength:
    value = int(kind)
    for rank in ranks:
        value = value << 4 | rank
    return value << 4 * (5 - len(ranks))


def _ranks(value: Strength) -> list[int]:
    return [value >> shift & 15 for shift in (16, 12, 8, 4, 0)]
