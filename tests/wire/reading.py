"""Finding one's way about the bot's messages, in whichever language they are."""

import re
from functools import cache, lru_cache

from bot.words.catalogues import every_language
from bot.words.language import Term
from bot.words.reserved import RESERVED
from tests.words.update import CATALOGUES, read

HAND_NUMBER = re.compile(r"(?<![<\w])(?:#|№ ?)(\d[\d,]*)")
_NUMBER = re.compile(r"\d(?:[\d.,\s]*\d)?|\{\w+\}")


@lru_cache(maxsize=4096)
def label_readings(label: str) -> tuple[str, ...]:
    """In lower case: the label itself, or each English label that it translates."""
    english = _english_labels().get(_NUMBER.sub("0", label), ())
    is_english = not english or _NUMBER.sub("0", label) in english
    return (label.lower(),) if is_english else tuple(each.lower() for each in english)


def learn_languages() -> None:
    """It takes a second, for which the stand-in must not stall in mid-game."""
    _english_labels()


def says_game_over(text: str) -> bool:
    return _reserved(0).search(text) is not None


def who_is_to_act(text: str) -> int | None:
    lines = (line for line in text.splitlines() if _reserved(1).search(line))
    return next((int(who[1]) for line in lines if (who := re.search(r"<@!?(\d+)>", line))), None)


@cache
def _reserved(which: int) -> re.Pattern[str]:
    said = {lang.say(RESERVED[which]) for lang in every_language()}
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, said))})\b", re.I)


@cache
def _english_labels() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for message in (each for each in read(CATALOGUES[0]) if "button" in (each.context or "")):
        facts = dict.fromkeys(re.findall(r"\{(\w+)\}", message.id), 0)
        for lang in every_language():
            said = lang.say(Term(message.context, message.id), **facts)
            found.setdefault(_NUMBER.sub("0", said), set()).add(_NUMBER.sub("0", message.id))
    return found
