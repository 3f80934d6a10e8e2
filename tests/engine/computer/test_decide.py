"""What holds for every difficulty."""

import random
from dataclasses import replace

import pytest

from engine.cards.card import DECK
from engine.computer import decide, reading
from engine.hand.betting import legal_moves
from engine.hand.moves import FOLD, Verb
from engine.rules.house import Difficulty
from tests.engine.computer.situations import random_turns, view_after, view_of
from tests.engine.dealing import deal, play

pytestmark = [
    pytest.mark.parametrize("difficulty", Difficulty),
    pytest.mark.filterwarnings("error::RuntimeWarning"),
]


def test_every_move_is_legal_and_none_folds_for_free(difficulty):
    for seed, (hand, habits) in enumerate(random_turns(1, hands=50)):
        move = decide(difficulty, view_of(hand, habits), seed)
        hand.play(move)
        assert move != FOLD or legal_moves(hand.betting).call


def test_hidden_cards_never_change_a_decision(difficulty):
    rng = random.Random(2)
    for seed, (hand, habits) in enumerate(random_turns(2, hands=15)):
        position = hand.betting.to_act
        hidden = [card for card in DECK if card not in hand.holes[position] + hand.board]
        rng.shuffle(hidden)
        holes = [(hidden.pop(), hidden.pop()) for _ in hand.holes]
        holes[position] = hand.holes[position]
        other = replace(hand, holes=tuple(holes), full_board=(*hand.board, *hidden)[:5])
        move = decide(difficulty, view_of(hand, habits), seed)
        reading.opening.cache_clear()  # so that the second is worked out afresh
        assert decide(difficulty, view_of(other, habits), seed) == move


def test_the_nuts_are_never_folded(difficulty):
    aces = view_after([2000] * 6, "AhAs", "", "all-in")
    royal = view_after([2000] * 2, "AhKh", "QhJhTh", "call", "check", "all-in")
    assert all(
        decide(difficulty, view, seed) != FOLD for view in (aces, royal) for seed in range(20)
    )


def test_rubbish_does_not_call_an_all_in(difficulty):
    view = view_after([2000] * 6, "7h2s", "", "all-in")
    assert all(decide(difficulty, view, seed) == FOLD for seed in range(20))


def test_a_war_of_least_raises_is_read_to_its_end(difficulty):
    hand = play(deal([5000] * 2), *(f"raise {20 * step}" for step in range(2, 200)))
    assert hand.play(decide(difficulty, view_of(hand), 0)).betting.actions[-1].verb in Verb
