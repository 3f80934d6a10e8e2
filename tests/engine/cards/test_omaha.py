import random
from itertools import combinations

import pytest
from pokerkit import OmahaHoldemHand

from engine.cards.card import DECK, card_codes, parse_cards
from engine.cards.equity import run_out_strengths, win_chances
from engine.cards.omaha import Misreading, Mistake
from engine.cards.ranking import Category, category, strength
from engine.cards.variant import Variant

OMAHA = Variant.OMAHA


def order(one, other):
    return (one > other) - (one < other)


def test_hands_are_ordered_as_pokerkit_orders_them_singly_and_in_bulk():
    rng, kinds = random.Random(0), set()
    decks = [DECK, DECK[24:], [card for card in DECK if card % 4 < 2], DECK[:16] + DECK[48:]]
    for number in range(240):
        cards = tuple(rng.sample(decks[number % 4], 13))
        holes, board = [cards[:4], cards[4:8]], cards[8:]
        ours = [OMAHA.strength(hole, board) for hole in holes]
        theirs = [OmahaHoldemHand.from_game(card_codes(hole), card_codes(board)) for hole in holes]
        bulk = run_out_strengths(holes, board, variant=OMAHA)[:, 0].tolist()
        assert order(*ours) == order(*theirs) == order(*bulk)
        assert [value >> 26 for value in bulk] == list(map(category, ours))
        five = OMAHA.best(holes[0], board)
        assert strength(five) == ours[0]
        assert set(OMAHA.marked(holes[0], [board])) == set(five) - set(board)
        assert len(set(five) & set(board)) == 3
        kinds.update(map(category, ours))
    assert kinds == set(Category)


def test_chances_on_the_flop_count_every_run_out():
    holes, board = [parse_cards("AhAsKd2c"), parse_cards("Th9h8c7c")], parse_cards("Jh6c2h")
    rest = [card for card in DECK if card not in (*holes[0], *holes[1], *board)]
    results = [
        order(*(OMAHA.strength(hole, board + more) for hole in holes))
        for more in combinations(rest, 2)
    ]
    share = (1 + sum(results) / len(results)) / 2
    assert win_chances(holes, board, variant=OMAHA) == pytest.approx((share, 1 - share))


def test_before_the_flop_two_cards_make_the_hand_and_none_is_marked():
    hole = parse_cards("AhAsAd8c")
    assert category(OMAHA.strength(hole, ())) is Category.PAIR
    assert OMAHA.marked(hole, [()]) == ()


@pytest.mark.parametrize(
    ("loser", "winner", "board", "expected"),
    [
        ("AhKsKd2c", "4h3h9c8d", "QhJh7h6h2s", Misreading(Mistake.ONE_CARD_FLUSH, 2)),
        ("2sKhKd3c", "As3s9c8d", "QsJs7s6s4h", Misreading(Mistake.ONE_CARD_FLUSH, 3)),
        ("ThAsAd2c", "5h4sKdKc", "9c8d7h6sQs", Misreading(Mistake.ONE_CARD_STRAIGHT)),
        ("AhKsQdJc", "3s3d7c2h", "9h9s9d9c5s", Misreading(Mistake.TOO_FEW)),
        ("KhAsQd9c", "4h4s2d3c", "KsKd7c7h4d", Misreading(Mistake.TOO_FEW)),
        ("AhAsAd8c", "Jh6s2d3c", "Js6d9cKh4d", Misreading(Mistake.TOO_MANY)),
        ("AhKh9h2c", "QdQc3s4s", "Qh7h2d8sJc", Misreading(Mistake.TOO_MANY)),
        ("AhKs9d2c", "QdQc3s4s", "Qh7h2d8s5c", None),  # beaten however it is read
        ("AhKsKd2c", "QcQd9c8d", "QhJh7h6h6s", None),  # even a flush would have lost
    ],
)
def test_a_loser_is_told_what_the_two_card_rule_cost_them(loser, winner, board, expected):
    loser, winner, board = map(parse_cards, (loser, winner, board))
    best = OMAHA.strength(winner, board)
    assert OMAHA.strength(loser, board) < best
    assert OMAHA.misreading(loser, board, best) == expected
