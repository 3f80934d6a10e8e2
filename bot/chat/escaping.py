"""Users' text stays text: it never pings, links, formats or passes for the dealer's words."""

import re
import unicodedata
from functools import lru_cache

from bot.refusal import BotReason
from bot.words.language import Language
from bot.words.markup import without_markup, would_lose_words
from bot.words.poker import PLAYER, known_as
from bot.words.reserved import defused
from engine.refusal import Refusal

LONGEST_NAME = 32
_JOINER, _BREAK, _NO_BREAK_SPACE = "\u200d", "\u200b", "\u00a0"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_MOST_MARKS = 2  # on one letter; more spill into the lines around it

_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>]|^[#+-]|(?<=\d)\.(?= )")
_BREAK_AFTER = re.compile(r"[@<#]|:(?=\S)|\.(?=gg|com)|[\dAKQJT]\ufe0f?(?=[♠♥♦♣])", re.IGNORECASE)


@lru_cache(maxsize=8192)
def escaped(lang: Language, name: str, longest: int = LONGEST_NAME) -> str:
    text = printable(known_as(lang, name))[:longest].strip() or lang.say(PLAYER)
    text = _MARKDOWN.sub(r"\\\g<0>", text)
    text = _BREAK_AFTER.sub(rf"\g<0>{_BREAK}", text)
    text = defused(text, _NO_BREAK_SPACE)
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text):
        return _ISOLATE + text + _END_ISOLATE  # or it would reorder the numbers beside it
    return text


def typed_name(typed: str, longest: int) -> str:
    """A night's or a season's, as plain text."""
    if would_lose_words(typed):
        raise Refusal(BotReason.NAME_HAS_MARKUP)
    return without_markup(printable(typed))[:longest].strip()


def printable(text: str) -> str:
    """On one line, with nothing invisible."""
    kept, marks = [], 0
    for char in text:
        category = unicodedata.category(char)
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if char.isspace():
            kept.append(" ")
        elif marks <= _MOST_MARKS and (category not in ("Cc", "Cf", "Cs") or char == _JOINER):
            kept.append(char)
    return " ".join("".join(kept).split())
