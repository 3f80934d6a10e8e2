import pytest

from bot.words.coach.hints import _REASONS, advice, reason
from bot.words.language import ENGLISH
from engine.coach.hint import Why, hint
from tests.engine.coach.checking import checked_hint
from tests.engine.computer.situations import random_turns, view_after, view_of

HEADS_UP, SIX = [2000] * 2, [2000] * 6
FLOP = ("raise 60", "call", "check")
RIVER = (*FLOP, "check", "check", "check", "check")


@pytest.mark.parametrize(
    ("stacks", "hole", "board", "moves", "told", "why"),
    [
        (SIX, "Jh4s", "", (), "Fold.", Why.WEAK_FOR_SEAT),
        (SIX, "AhAs", "", (), "Raise to 50.", Why.PREMIUM),
        (SIX, "Ah7d", "", ("fold",) * 3, "Raise to 50.", Why.GOOD_FOR_SEAT),
        ([200] * 2, "Kh6d", "", (), "Go all-in.", Why.SHORT_STACK),
        (HEADS_UP, "AhAs", "", ("all-in",), "Call 1,980.", Why.GOOD_PRICE),
        (HEADS_UP, "7h2s", "", ("all-in",), "Fold.", Why.BAD_PRICE),
        (
            [160] * 2,
            "8h4h",
            "KhQh2c",
            ("raise 140", "call", "all-in"),
            "Call 20.",
            Why.DRAW_AT_PRICE,
        ),
        (
            HEADS_UP,
            "8h4h",
            "KhQh2c3s",
            (*FLOP, "check", "check", "all-in"),
            "Fold.",
            Why.DRAW_TOO_DEAR,
        ),
        (HEADS_UP, "KhQh", "KsQd2c3s8d", RIVER, "Bet ", Why.VALUE),
        (HEADS_UP, "5h4h", "KsQd2c9s8d", RIVER, "Bet ", Why.BLUFF),
    ],
)
def test_a_hint_names_the_move_and_its_reason(stacks, hole, board, moves, told, why):
    given = checked_hint(view_after(stacks, hole, board, *moves))
    assert advice(ENGLISH, given).startswith(told) and given.why is why


def test_the_price_is_told_in_full():
    text = reason(ENGLISH, hint(view_after(HEADS_UP, "AhAs", "", "all-in")))
    assert "Calling 1,980 to win 2,020 has to win 50% of the time, and you win about 8" in text


def test_every_reason_has_words():
    assert set(_REASONS) == set(Why)


def test_no_hint_contradicts_itself():
    """tests/benchmarks/hints.py does this for thousands."""
    given = [checked_hint(view_of(hand, habits)) for hand, habits in random_turns(3, hands=30)]
    assert len({each.why for each in given}) > 10
