"""What may cut a deck: one visible word, of any script, that is safe to show as it stands."""

import re
import unicodedata
from itertools import pairwise

# Keyboards for right-to-left scripts put direction marks around what is typed.
_DIRECTION_MARKS = dict.fromkeys(map(ord, "\u200e\u200f\u061c"))
# Persian and the Indic scripts spell with the two joiners, and Tibetan with a dot after a syllable.
_JOINERS = "\u200c\u200d\u0f0b"
# Unicode files these fillers, blanks and variation selectors under letters and marks.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u3164\ufe00-\ufe0f\uffa0"
    "\U00013441\U00013442\U00016fe4\U000e0100-\U000e01ef]"
)
_MOST_MARKS = 4  # on one letter, as in Burmese and Tibetan
_MOST_STACKED = 2  # on one side of it; more spill into the lines around


def tidied(typed: str) -> str:
    return unicodedata.normalize("NFC", typed.translate(_DIRECTION_MARKS).strip())


def is_one_word(word: str) -> bool:
    if not word[:1].isalnum() or _INVISIBLE.search(word):
        return False
    marks: list[str] = []
    for before, char in pairwise(word):
        category = unicodedata.category(char)
        if char.isalnum():
            marks = []
        elif category == "Mn":
            marks.append(char)
            if _spill(marks):
                return False
        elif char in _JOINERS:
            if unicodedata.category(before) not in ("Lo", "Mn", "Mc"):
                return False
        elif category != "Mc":  # a vowel sign, which has room of its own
            return False
    return True


def _spill(marks: list[str]) -> bool:
    """Whether the last of one letter's marks is one too many."""
    side = unicodedata.combining(marks[-1])  # 0 tells nothing
    stacked = sum(unicodedata.combining(mark) == side for mark in marks) if side else 0
    return len(marks) > _MOST_MARKS or stacked > _MOST_STACKED or marks[-1] in marks[:-1]
