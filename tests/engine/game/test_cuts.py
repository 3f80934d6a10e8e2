import unicodedata

import pytest

from engine.game import commands as do
from tests.engine.game.sitting import Sitting
from tests.words.english import refused

WORDS = [
    "नमस्ते", "क्\u200dष", "র\u200d্যাব", "அம்மா", "അവന്\u200d", "ශ්\u200dරී", "می\u200cخواهم",
    "مُحَمَّد", "שָּׁלוֹם", "น้ำแข็ง", "ที่นี่", "လျှို့ဝှက်", "សួស្តី", "བཀྲ་ཤིས་", "བསྒྲུབས", "Việt",
    "ọ̀rẹ́", "행운", "ラーメン", "Ünal7", "x" * 20,
]  # fmt: skip
NOT_WORDS = [
    "", "x" * 21, "two words", "a\u00a0b", "a\nb", "a\u2028b", "a:b", "a`b", "a_b", "*a*", "@here",
    "<@1>", "a.gg", "a\\", "\ud83d", "a\x00", "🎲", "1\ufe0f\u20e3", "a\u0489", "a\u202eb",
    "\u200d", "\u200cم", "a\u200db", "م\u200c\u200cم", "a\u200bb", "a\u00adb", "\u0301", "ा",
    "\u3164", "\u115f\u1160", "\uffa0", "a\u034f", "a\U000e0100", "\u2800",
    "x\u0300\u0301\u0302", "x\u0300\u0301\u0316\u0317\u0334", "ก\u0e34\u0e34",
    "ก\u0e49\u200d\u0e49",
]  # fmt: skip


@pytest.mark.parametrize("word", WORDS, ids=ascii)
def test_a_word_of_any_script_cuts(word):
    assert Sitting(2).do(do.Cut(1, word)).game.deck.cuts == (unicodedata.normalize("NFC", word),)


@pytest.mark.parametrize("typed", NOT_WORDS, ids=ascii)
def test_anything_else_is_refused(typed):
    with refused("one word"):
        Sitting(2).do(do.Cut(1, typed))


def test_spaces_and_direction_marks_around_a_word_are_dropped():
    assert Sitting(2).do(do.Cut(1, "\u200f سلام\u200e\n")).game.deck.cuts == ("سلام",)
