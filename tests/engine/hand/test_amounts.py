import pytest

from engine.hand.amounts import parse_raise
from tests.engine.dealing import deal, play
from tests.words.english import refused

BETTING = deal([2000, 2000, 2000]).betting


@pytest.mark.parametrize(
    ("total", "spellings"),
    [
        (100, ["100", " 100 ", "5bb", "5 BB", "100.0", "100 chips", "١٠٠", "１００", "१००"]),
        (1000, ["1,000", "1.000", "1 000", "1\u202f000", "1'000", "1k", "١٬٠٠٠", "\u200f1000"]),
        (1200, ["1.2k", "1,2 K", "1.200k"]),
        (50, ["2,5 BB", "2.5bb", "٢٫٥bb"]),
        (70, ["pot", "POT"]),
        (45, ["half pot", "1/2 pot", "half", "Half", "50%", "50 % of the pot", "%50", "５０％"]),
        (60, ["3x", "3 X", "3×", "x3", "× 3", "3х", "80% pot"]),
        (50, ["2.5x", "2,5 X", "x2.5"]),
        (120, ["200%"]),
        (36, ["33.3%"]),
        (40, ["min"]),
        (2000, ["all in", "All-In", "allin", "max"]),
    ],
)
def test_amounts_as_people_type_them(total, spellings):
    assert [parse_raise(typed, BETTING) for typed in spellings] == [total] * len(spellings)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "lots",
        "-100",
        "100.5",
        "2.33bb",
        "1e3",
        "nan",
        "1,00,0",
        "1.000,5",
        "10²",
        "2.500bb",
        "2.500x",
        "x",
        "x3x",
        "-3x",
        "%",
        "1.2.3%",
        "9" * 99 + "x",
        "9" * 99,
    ],
)
def test_anything_else_is_refused_with_the_range(typed):
    with refused("between 40 and 2,000"):
        parse_raise(typed, BETTING)


@pytest.mark.parametrize("typed", ["39", "2001", "1.5x", "0x", "101x", "10%", "0%", "5000%"])
def test_an_amount_is_never_clamped(typed):
    with refused("between 40 and 2,000"):
        play(deal([2000] * 3), f"raise {parse_raise(typed, BETTING)}")


def test_a_multiple_is_of_the_bet_faced_and_comes_to_whole_chips():
    betting = play(deal([2000] * 3), "raise 45").betting
    assert [parse_raise(typed, betting) for typed in ("3x", "2.5x")] == [135, 112]


def test_with_no_bet_there_is_a_share_of_the_pot_but_no_multiple():
    betting = play(deal([2000] * 3), "call", "call", "check").betting
    assert parse_raise("75%", betting) == 45
    with refused("no bet to multiply.*between 20 and 1,980"):
        parse_raise("3x", betting)
