import random
from collections import Counter
from itertools import combinations

import pytest

from bot.words.cards import hand_name
from bot.words.language import ENGLISH
from engine.cards.card import DECK, card_codes, cards_text, parse_cards
from engine.cards.ranking import best_five, category, strength


def test_every_five_card_hand_gives_the_textbook_counts():
    strengths = Counter(map(strength, combinations(DECK, 5)))
    counts = Counter()
    for value, hands in strengths.items():
        counts[category(value).name] += hands
    assert len(strengths) == 7462
    assert counts == {
        "HIGH_CARD": 1_302_540,
        "PAIR": 1_098_240,
        "TWO_PAIR": 123_552,
        "THREE_OF_A_KIND": 54_912,
        "STRAIGHT": 10_200,
        "FLUSH": 5_108,
        "FULL_HOUSE": 3_744,
        "FOUR_OF_A_KIND": 624,
        "STRAIGHT_FLUSH": 40,
    }


def test_seven_card_hands_rank_as_in_phevaluator():
    phevaluator = pytest.importorskip("phevaluator")
    rng, theirs = random.Random(1), {}
    for _ in range(50_000):
        cards = rng.sample(DECK, 7)
        rank = phevaluator.evaluate_cards(*(card_codes([card]) for card in cards))
        assert theirs.setdefault(strength(cards), rank) == rank
    in_our_order = [theirs[value] for value in sorted(theirs)]
    assert in_our_order == sorted(set(in_our_order), reverse=True)


@pytest.mark.parametrize(
    ("cards", "words", "five"),
    [
        ("Ah2s3c4d5hKsKd", "a straight, five high", "5♥ 4♦ 3♣ 2♠ A♥"),
        ("6h6s6cKdKhKs2d", "a full house, kings full of sixes", "K♠ K♥ K♦ 6♠ 6♥"),
        ("9h9s4c4d2h2sAd", "two pair, nines and fours", "9♠ 9♥ 4♦ 4♣ A♦"),
        ("AsKsQsJsTs9s2d", "a royal flush", "A♠ K♠ Q♠ J♠ 10♠"),
        ("7h7d", "a pair of sevens", "7♥ 7♦"),
    ],
)
def test_hands_in_words(cards, words, five):
    assert hand_name(ENGLISH, strength(parse_cards(cards))) == words
    assert cards_text(best_five(parse_cards(cards))) == five
