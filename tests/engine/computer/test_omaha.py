import random

import numpy as np
import pytest

from bot.arena import PLAYERS, Match, play_game, score
from engine.cards.card import DECK, parse_cards
from engine.cards.variant import Variant
from engine.computer import decide
from engine.computer.omaha_field import HOLDINGS, field_on
from engine.habits.counts import Habits
from engine.hand.betting import Stakes, open_betting
from engine.hand.moves import Verb
from engine.hand.state import Hand, deal
from engine.hand.structure import Structure
from engine.rules.house import Difficulty
from engine.views.seat import seat_view
from tests.engine.dealing import move
from tests.engine.random_hands import random_dues, random_table


def normal_move(hole, board, *moves, players=2):
    betting = open_betting(Stakes.of(10, 20, 0, Structure.POT_LIMIT), [2000] * players)
    hand = Hand(betting, (parse_cards(hole),) * players, parse_cards(board), variant=Variant.OMAHA)
    for words in moves:
        hand = hand.play(move(hand.betting, words))
    view = seat_view(hand, hand.betting.to_act, [Habits()] * players)
    return decide(Difficulty.NORMAL, view, 0).verb


def test_every_level_makes_legal_moves_at_any_table():
    for number in range(24):
        rng = random.Random(number)
        stakes, stacks = random_table(rng)
        dues = random_dues(rng, stakes, stacks)
        hand = deal(stakes, stacks, rng.sample(DECK, 52), dues, Variant.OMAHA)
        while (position := hand.betting.to_act) is not None:
            view = seat_view(hand, position, [Habits()] * len(stacks))
            assert decide(Difficulty.HARD, view, number) == decide(Difficulty.NORMAL, view, number)
            hand = hand.play(decide(rng.choice(list(Difficulty)), view, number))


def test_it_knows_that_one_heart_is_no_flush():
    to_river = ["call", "check", *["check"] * 4, "bet 40"]
    assert normal_move("AhKs9d2c", "QhJh7h6h3s", *to_river) is Verb.FOLD
    assert normal_move("AhKh9d2c", "QhJh7h6h3s", *to_river) is Verb.RAISE


def test_it_opens_more_hands_on_the_button():
    hole = "Kh9h7s6d"
    assert normal_move(hole, "", players=9) is Verb.FOLD
    assert normal_move(hole, "", "fold", players=4) is Verb.RAISE
    assert normal_move("2h2s2d7c", "", "fold", players=4) is Verb.FOLD


def test_its_equity_is_near_that_of_dealing_the_hand_out():
    rng, hole, board = random.Random(1), parse_cards("Th9h8c7c"), parse_cards("Jh6c2h")
    rest, won = [card for card in DECK if card not in hole + board], []
    for _ in range(1000):
        cards = tuple(rng.sample(rest, 6))
        own, rival = (Variant.OMAHA.strength(each, board + cards[4:]) for each in (hole, cards[:4]))
        won.append((own > rival) + (own == rival) / 2)
    equity = field_on(board).equity(hole, [np.ones(HOLDINGS, np.float32)])
    assert equity == pytest.approx(np.mean(won), abs=0.06)


def test_normal_beats_a_table_that_always_calls():
    table = {"structure": Structure.POT_LIMIT, "variant": Variant.OMAHA}
    match = Match(PLAYERS["normal"], PLAYERS["call"], hands=180, **table)
    assert score([play_game(match, 0)], match.seats).low > 0
