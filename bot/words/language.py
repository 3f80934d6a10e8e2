"""A language: gettext translates its sentences, and Babel writes its numbers and lists."""

from collections.abc import Sequence
from datetime import timedelta
from decimal import ROUND_DOWN, Decimal, localcontext
from functools import lru_cache
from gettext import NullTranslations
from typing import NamedTuple

from babel import Locale
from babel.dates import format_timedelta
from babel.lists import format_list
from babel.numbers import (
    format_compact_decimal,
    format_decimal,
    format_percent,
    get_plus_sign_symbol,
)
from babel.units import format_unit


class Plural(NamedTuple):
    one: str
    many: str
    by: str = "n"  # the fact that chooses the form


class Term(NamedTuple):
    """A word that is translated by where it stands."""

    context: str
    text: str


Words = str | Plural | Term

# How Babel finds every sentence in this package.
KEYWORDS = {"say": None, "phrase": None, "Plural": (1, 2), "Term": ((1, "c"), 2)}


def phrase(text: str) -> str:
    """Marks a sentence that is kept in a constant or a table, to be said later."""
    return text


_ORDINALS = {
    "zero": Term("ordinal: zero", "{n}th"),
    "one": Term("ordinal: one", "{n}st"),
    "two": Term("ordinal: two", "{n}nd"),
    "few": Term("ordinal: few", "{n}rd"),
    "many": Term("ordinal: many", "{n}th"),
    "other": Term("ordinal: other", "{n}th"),
}


class Language:
    def __init__(self, locale: str, translations: NullTranslations) -> None:
        self.locale, self._translations = Locale.parse(locale), translations
        # Babel takes tens of microseconds for a number, and one table shows dozens of them.
        self.number = lru_cache(maxsize=8192)(self._number)

    def say(self, words: Words, /, **facts: object) -> str:
        """Facts that are numbers are written as this language writes them."""
        if isinstance(words, str):
            text = self._translations.gettext(words)
        elif isinstance(words, Term):
            text = self._translations.pgettext(*words)
        else:
            count = facts[words.by]
            assert isinstance(count, int)
            text = self._translations.ngettext(words.one, words.many, count)
        for name, fact in facts.items():
            if type(fact) is int:
                facts[name] = self.number(fact)
        return text.format_map(facts)

    def decimal(self, number: Decimal) -> str:
        """With all of its places, as in 0.70."""
        places = "0" * -min(0, int(number.as_tuple().exponent))
        return format_decimal(number, f"#,##0.{places}" if places else None, self.locale)

    def compact(self, number: int, places: int) -> str:
        """`12.34M`. It never rounds up."""
        with localcontext(rounding=ROUND_DOWN):
            return format_compact_decimal(number, locale=self.locale, fraction_digits=places)

    def ordinal(self, number: int) -> str:
        return self.say(_ORDINALS[self.locale.ordinal_form(number)], n=number)

    def signed(self, number: int) -> str:
        return (get_plus_sign_symbol(self.locale) if number > 0 else "") + self.number(number)

    def percent(self, share: float) -> str:
        return format_percent(round(100 * share) / 100, locale=self.locale)

    def listed(self, items: Sequence[str]) -> str:
        """`a, b and c`."""
        return format_list(items, locale=self.locale)

    def series(self, items: Sequence[str]) -> str:
        """`a, b, c`. Babel's styles for this fail in German and Spanish, among others."""
        return self.say(Term("between the items of a list", ", ")).join(items)

    def duration(self, seconds: int) -> str:
        for unit, length in (("hour", 3600), ("minute", 60)):
            if seconds > 60 and seconds % length == 0:
                return format_unit(seconds // length, f"duration-{unit}", locale=self.locale)
        return format_unit(seconds, "duration-second", locale=self.locale)

    def roughly(self, seconds: float) -> str:
        """`30 secs`, `5 mins`, `24 hrs`."""
        return format_timedelta(
            timedelta(seconds=seconds), threshold=2, format="short", locale=self.locale
        )

    def _number(self, number: int) -> str:
        return format_decimal(number, locale=self.locale)


# World English, whose lists have no comma before "and".
ENGLISH = Language("en_001", NullTranslations())


def typing_locale(reader: Language, server: Language) -> Locale:
    """What somebody may type a time in, besides English."""
    return (server if reader is ENGLISH else reader).locale
