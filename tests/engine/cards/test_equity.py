import random
from itertools import combinations

import numpy as np
import pytest

from engine.cards.bulk_ranking import CARD_BITS, strengths
from engine.cards.card import DECK, parse_cards
from engine.cards.equity import win_chances
from engine.cards.ranking import strength

# Small decks make quads, full houses and straight flushes common.
DECKS = [DECK, DECK[:16] + DECK[48:], DECK[::2], DECK[32:]]


@pytest.mark.parametrize("size", [5, 6, 7])
def test_many_at_once_rank_as_one_at_a_time(size):
    rng = random.Random(size)
    hands = [rng.sample(deck, size) for deck in DECKS for _ in range(3000)]
    fast = strengths(CARD_BITS[hands].sum(axis=1))
    slow = [strength(hand) for hand in hands]
    assert (
        np.unique(fast, return_inverse=True)[1] == np.unique(slow, return_inverse=True)[1]
    ).all()


@pytest.mark.parametrize(("players", "turned"), [(2, 3), (4, 3), (10, 3), (3, 4), (6, 5)])
def test_exact_from_the_flop_on(players, turned):
    deck = random.Random(players).sample(DECK, 52)
    holes = [(deck.pop(), deck.pop()) for _ in range(players)]
    board = tuple(deck.pop() for _ in range(turned))
    shares = []
    for rest in combinations(deck, 5 - turned):
        values = np.array([strength(hole + board + rest) for hole in holes])
        shares.append((values == values.max()) / (values == values.max()).sum())
    assert win_chances(holes, board) == pytest.approx(np.mean(shares, axis=0))


@pytest.mark.parametrize(
    ("holes", "first"), [("AhAs KdKc", 0.8126), ("AhKh QsQd", 0.4621), ("AhKd AsKc", 0.5)]
)
def test_within_a_point_before_the_flop(holes, first):
    hands = [parse_cards(hole) for hole in holes.split()]
    assert win_chances(hands, ()) == pytest.approx((first, 1 - first), abs=0.01)
    assert win_chances(hands, ()) == win_chances(hands, ())
