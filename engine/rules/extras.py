"""The house rules that a host can add to a game, and their names as people type them."""

import re
from enum import StrEnum

from engine.hand.amounts import plain
from engine.refusal import Reason, Refusal

# In big blinds.
STRADDLE_BLINDS = 2
BOMB_POT_BLINDS = 2
SEVEN_DEUCE_BLINDS = 2


class Extra(StrEnum):
    STRADDLE = "straddle"
    RUN_IT_TWICE = "run it twice"
    BOMB_POT = "bomb pot"
    SEVEN_DEUCE = "7-2"
    BIG_BLIND_ANTE = "big blind ante"
    RABBIT_HUNT = "rabbit hunt"


# The others are side bets of cash games, which would bend a tournament's places.
FOR_PRIZES = (Extra.BIG_BLIND_ANTE, Extra.RABBIT_HUNT)
# Each seat says for itself whether it plays these.
STANDING_CHOICES = (Extra.STRADDLE, Extra.RUN_IT_TWICE)
NONE = "none"
# Punctuation is read as a space, and a space may be left out.
_SPELLINGS = {
    Extra.STRADDLE: r"(utg |live )?straddl(es?|ing)",
    Extra.RUN_IT_TWICE: r"(run(ning)? (it )?)?(twice|2x)|rit",
    Extra.BOMB_POT: r"bomb( pot)?s?",
    Extra.SEVEN_DEUCE: r"(the )?(7 2o?|2 7|seven (deuce|two))( bounty| game)?",
    Extra.BIG_BLIND_ANTE: r"(big blind|bb) antes?|bba",
    Extra.RABBIT_HUNT: r"rabbits?( hunt(ing|s)?)?",
}
_NAMED = "|".join(f"(?P<{extra.name}>{spelling})" for extra, spelling in _SPELLINGS.items())
_WORD = re.compile(rf"\b(?:{_NAMED.replace(' ', ' ?')}|and)\b")


def parse_extras(text: str) -> tuple[Extra, ...]:
    words = re.sub(r"[\W_]+", " ", plain(text)).strip()
    if words in (NONE, "no", "off", "0"):
        return ()
    if words == "all":
        return tuple(Extra)
    named = {word.lastgroup for word in _WORD.finditer(words)}
    if _WORD.sub("", words).strip() or not any(named):
        example = {"extras": f"{Extra.STRADDLE}, {Extra.RUN_IT_TWICE}"}
        raise Refusal(Reason.UNKNOWN_EXTRA, choices=tuple(map(str, Extra)), example=example)
    return tuple(extra for extra in Extra if extra.name in named)


def extras_given(extras: tuple[Extra, ...]) -> str:
    return ", ".join(extras) or NONE
