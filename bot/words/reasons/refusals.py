"""A refusal in words."""

from collections.abc import Callable
from typing import NamedTuple

from bot.words.language import Language
from bot.words.reasons.bot import BOT_REASONS
from bot.words.reasons.night import NIGHT_REASONS
from bot.words.reasons.poker import POKER_REASONS
from bot.words.reasons.results import RESULT_REASONS
from bot.words.reasons.room import ROOM_REASONS
from bot.words.reasons.seats import SEAT_REASONS
from bot.words.reasons.solo import SOLO_REASONS
from bot.words.reasons.times import TIME_REASONS
from engine.refusal import Refusal
from engine.rules.options import Options

REASONS = {
    **POKER_REASONS,
    **SEAT_REASONS,
    **SOLO_REASONS,
    **BOT_REASONS,
    **TIME_REASONS,
    **NIGHT_REASONS,
    **RESULT_REASONS,
    **ROOM_REASONS,
}


class Spelling(NamedTuple):
    """How options are typed where the refusal is read."""

    name: Callable[[str], str]
    options: Callable[[Options], str]


SLASH = Spelling(str, lambda given: " ".join(f"{name}: {value}" for name, value in given.items()))


def explain(lang: Language, refusal: Refusal, spelling: Spelling = SLASH) -> str:
    def worded(name: str, fact: object) -> object:
        match fact:
            case Refusal():
                return explain(lang, fact, spelling)
            case str() if name == "option":
                return spelling.name(fact)
            case dict():
                return spelling.options(fact)
            case tuple():
                return lang.series(fact)
            case list():
                return lang.listed(fact)
        return fact

    words = REASONS[refusal.reason]
    facts = {name: worded(name, fact) for name, fact in refusal.facts.items()}
    return words(lang, **facts) if callable(words) else lang.say(words, **facts)
