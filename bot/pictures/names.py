"""What to call a player in a picture. A name can be any text at all."""

import unicodedata
from functools import lru_cache

from assets.fonts import bold
from bot.words import poker
from bot.words.language import Language

MAX_NAME = 32  # Discord's limit
_MAX_READ = 256  # leaves room for marks and joiners, which are dropped
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_LAO = range(0x0E80, 0x0F00)  # the font has it, but its vowels are marks that need shaping
_FIRST_EMOJI = 0x1F000  # the font's few outline faces look like mistakes beside letters
_NO_CHARACTER = "\uffff"


@lru_cache(maxsize=4096)
def seat_name(lang: Language, name: str, username: str, seat: int) -> str:
    otherwise = lang.say(poker.SEAT_NUMBER, n=seat + 1)
    return drawable_name(poker.known_as(lang, name), username, otherwise)


def drawable_name(name: str, username: str, otherwise: str, longest: int = MAX_NAME) -> str:
    drawable = (_drawable(each[:_MAX_READ], longest) for each in (name, username))
    return next(filter(None, drawable), otherwise)


def _drawable(name: str, longest: int) -> str:
    """The name without its decorations, or nothing if it would lose a letter."""
    kept = []
    lost_a_symbol = False
    # NFKC joins accents to their letters, and turns fancy alphabets into the plain one.
    for character in unicodedata.normalize("NFKC", name):
        kind = unicodedata.category(character)
        if character.isspace():
            kept.append(" ")
        elif kind[0] == "M" or kind in ("Cc", "Cf"):
            continue
        elif _can_draw(character):
            kept.append(character)
        elif character.isalnum():
            return ""
        else:
            kept.append(" ")
            lost_a_symbol = True
    text = " ".join("".join(kept).split())[:longest].rstrip()
    return "" if lost_a_symbol and not any(map(str.isalnum, text)) else text


@lru_cache(maxsize=4096)
def _can_draw(character: str) -> bool:
    code = ord(character)
    if code >= _FIRST_EMOJI or code in _LAO or unicodedata.category(character)[0] == "C":
        return False
    if unicodedata.bidirectional(character) in _RIGHT_TO_LEFT:
        return False
    shape = _shape(character)
    return any(shape) and shape != _shape(_NO_CHARACTER)


def _shape(character: str) -> bytes:
    return bytes(bold(16).getmask(character))
