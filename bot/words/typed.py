"""What people type in their own language, put into the English that the engine reads.

Every language's words are understood from everyone, since a reader's Discord may be in one language
and their table talk in another.
"""

import re
import unicodedata
from functools import cache

from bot.words.catalogues import every_language
from bot.words.language import Term
from engine.hand.amounts import plain

Vocabulary = tuple[Term, ...]

AMOUNTS: Vocabulary = (
    # Translators: for each "typed" message, give the ways that people type it, between commas.
    Term("typed amount", "all in"),
    Term("typed amount", "max"),
    Term("typed amount", "min"),
    Term("typed amount", "pot"),
    Term("typed amount", "half"),
    Term("typed amount, as in 50% of the pot", "of the"),
    Term("typed amount, for thousands", "k"),
    Term("typed amount, for millions", "m"),
    Term("typed amount, for big blinds", "bb"),
    Term("typed amount", "chips"),
)
_LEVELS: Vocabulary = (
    Term("typed blinds_up", "every"),
    Term("typed blinds_up", "hands"),
    Term("typed blinds_up", "minutes"),
    Term("typed blinds_up", "hours"),
    Term("typed blinds_up", "off"),
)
_EXTRAS: Vocabulary = (
    Term("typed extras", "straddle"),
    Term("typed extras", "run it twice"),
    Term("typed extras", "bomb pot"),
    Term("typed extras", "7-2"),
    Term("typed extras", "big blind ante"),
    Term("typed extras", "rabbit hunt"),
    Term("typed extras", "and"),
    Term("typed extras", "all"),
    Term("typed extras", "none"),
)
REQUESTS: Vocabulary = (
    *AMOUNTS,
    Term("typed in the terminal", "fold"),
    Term("typed in the terminal", "check"),
    Term("typed in the terminal", "call"),
    Term("typed in the terminal", "bet"),
    Term("typed in the terminal", "raise"),
    Term("typed in the terminal, as in raise to 60", "to"),
    Term("typed in the terminal", "hint"),
    Term("typed in the terminal, for extra time", "time"),
    Term("typed in the terminal", "rebuy"),
    Term("typed in the terminal", "top up"),
    Term("typed in the terminal, for I'm back", "back"),
    Term("typed in the terminal, to end the game", "end"),
    Term("typed in the terminal, for the last hand's", "review"),
    Term("typed in the terminal, for the review of the whole", "game"),
    Term("typed in the terminal", "rankings"),
    Term("typed in the terminal", "skip"),
    Term("typed in the terminal", "quit"),
    Term("typed in the terminal", "help"),
)
BY_OPTION = {"blinds_up": _LEVELS, "extras": _EXTRAS}


def in_english(typed: str, vocabulary: Vocabulary = AMOUNTS) -> str:
    pattern, meanings = _words(vocabulary)
    return pattern.sub(lambda word: meanings[word[0]], bare(typed))


def option_in_english(name: str, typed: str) -> str:
    return in_english(typed, BY_OPTION.get(name, AMOUNTS))


def bare(text: str) -> str:
    """Without case and accents, and with spaces for hyphens between letters."""
    letters = unicodedata.normalize("NFD", plain(text))
    kept = "".join(char for char in letters if not unicodedata.combining(char))
    return re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", " ", kept)


def spellings(vocabulary: Vocabulary) -> set[tuple[str, str]]:
    """Each word that is not English, and its meaning."""
    said = ((lang.say(term), term.text) for lang in every_language() for term in vocabulary)
    ways = {(bare(way), english) for text, english in said for way in text.split(",")}
    return {(way, english) for way, english in ways if way and way != english}


@cache
def _words(vocabulary: Vocabulary) -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = dict(spellings(vocabulary))
    ways = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![^\W\d])(?:{ways})(?![^\W\d])"), meanings
