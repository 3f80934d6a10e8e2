import re

from bot.words.hints import hint_text
from bot.words.language import ENGLISH
from engine.computer import decide
from engine.computer.hint import hint
from engine.rules.house import Difficulty
from tests.engine.computer.situations import random_turns, view_after, view_of


def advice(view, seed):
    return hint_text(ENGLISH, hint(view, seed))


def test_facing_a_bet():
    view = view_after([2000, 2000], "AhAs", "", "all-in")
    assert re.fullmatch(
        r"You win about 8\d% of the time against your opponent's likely hands, "
        r"calling 1,980 to win 2,020 needs 50%, and Hard would call\.",
        advice(view, 0),
    )


def test_free_to_check():
    text = advice(view_after([2000] * 3, "7h2s", "", "call", "call"), 0)
    assert "2 opponents, checking is free, and Hard would check." in text


def test_it_is_one_sentence_that_names_the_move_of_hard():
    for seed, (hand, habits) in enumerate(random_turns(3, hands=8)):
        view = view_of(hand, habits)
        text, move = advice(view, seed), decide(Difficulty.HARD, view, seed)
        endings = (f" {move.to:,}.", " all-in.") if move.to else f" {move.verb}."
        assert text.endswith(endings) and text.count(".") == 1
