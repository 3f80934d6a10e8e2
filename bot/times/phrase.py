"""Puts typed text into the grammar's own words, and keeps track of which have been read."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from babel import Locale

from bot.times.vocabulary import NUMBERS, WORDS

BREAK = ";"  # stands for a dash, and for words that have been read

_NUMBER = r"\d+(?:[:./h-]\d+|,\d\d?(?![\d:]))*"
_WORD = re.compile(rf"{_NUMBER}(?:\.(?!\S*\d))?|(?<!\S)-\d+|[^\W\d_]+|[^\s,.!()'\"`*_~|·]")
_SPELLED = (*range(1, 21), 30, 40, 50)
_HAS_ONE = r"(?:1 )?"
# Other ways to say the same, in the grammar's words. In order.
_SAME = {
    r"#([2-5])0 (?:and )?#(\d)\b": r"\1\2",
    r"#": "",
    r"(?<!\S)(in|at) (?=h\b|hours|min\b|week)": r"\1 1 ",
    r"^(?=(?:h|hours) and)": "1 ",
    rf"(\d) and {_HAS_ONE}half (?=h\b|hours)": r"\1.5 ",
    rf"and {_HAS_ONE}half": "and 30",
    rf"(and|minus) {_HAS_ONE}quarter": r"\1 15",
    rf"\b{_HAS_ONE}half {_HAS_ONE}(?:h|hours)\b": "30 min",
    rf"\b3 quarter {_HAS_ONE}(?:h|hours)\b": "45 min",
    rf"\b{_HAS_ONE}quarter {_HAS_ONE}(?:h|hours)\b": "15 min",
    r"\bthis (?=morning|noon|afternoon|evening|night|atnight|early)": "day+0 ",
    r"\bthe (?!\d)|\bat (?=wd|this|next|every)": "",
}


class Phrase:
    """A start in the grammar's words. It is understood only once every word has been taken."""

    def __init__(self, text: str, languages: tuple[str, ...]) -> None:
        meanings = list(_meanings(_spaced(text), languages))
        self.unknown = [word[1:] for word in meanings if word.startswith("?")]
        self.left = " ".join(filter(None, meanings))
        for way, same in _SAME.items():
            self.left = re.sub(way, same, self.left)

    def find(self, pattern: str) -> re.Match[str] | None:
        return re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.left)

    def take(self, *patterns: str) -> re.Match[str] | None:
        """Finds the first of these patterns that is there, as whole words, and removes them."""
        found = next(filter(None, map(self.find, patterns)), None)
        if found:
            self.left = self.left[: found.start()] + BREAK + self.left[found.end() :]
        return found

    def take_all(self, pattern: str) -> set[str]:
        return {found[0] for found in iter(lambda: self.take(pattern), None)}

    @property
    def is_used_up(self) -> bool:
        return not self.left.strip(f"{BREAK} ")


def folded(text: str) -> str:
    """Without case and accents, and with one kind of dash and of apostrophe."""
    letters = unicodedata.normalize("NFKD", re.sub("[’‘´]", "'", text).casefold())
    kept = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return re.sub("[‐‑–—−]", "-", kept)


def _spaced(text: str) -> str:
    """With one space between words, and only the punctuation that means something."""
    text = folded(re.sub("[º°]", ".", text))
    text = re.sub(r"(?<=\d)ч(?=\d)", "h", text)
    text = re.sub(r"(?<=\d)([ap])m?\b", r" \1 m", text)  # or German would read `am` as "on"
    text = re.sub(r"(?<=\w)-(?=[^\W\d])|(?<=[^\W\d]):(?= )", " ", text)
    return " ".join(BREAK if word == "-" else word for word in _WORD.findall(text))


def _meanings(text: str, languages: tuple[str, ...], at: int = 0) -> Iterator[str]:
    """What each word or run of words means. An unknown word is given back after a `?`."""
    ways = [way for language in languages for way in _ways(language)]
    while at < len(text):
        fits = [(found, meaning) for way, meaning in ways if (found := way.match(text, at))]
        if not fits:
            word = text[at:].partition(" ")[0]
            yield word if word[0].isdecimal() or word == BREAK else f"?{word}"
            at += len(word) + 1
            continue
        found, meaning = max(fits, key=lambda fit: fit[0].end())
        if "\\" in meaning:  # it holds some of the typed words, which are looked up in turn
            yield from _meanings(found.expand(meaning), (*languages, "en"))
        else:
            yield meaning
        at = found.end() + 1


@cache
def _ways(language: str) -> list[tuple[re.Pattern[str], str]]:
    locale = Locale(language)
    ways = [(way, meaning) for meaning, said in WORDS[language].items() for way in said.split(", ")]
    ways += zip(NUMBERS[language].split(), (f"#{number}" for number in _SPELLED), strict=True)
    for kind, calendar in (("wd", locale.days), ("mon", locale.months)):
        for context in calendar.values():
            for width in ("wide", "abbreviated"):
                for number, name in context[width].items():
                    ways.append((re.split("[-.]", name)[0], f"{kind}{number}"))
    return [
        (re.compile(rf"(?:{folded(way)})(?!\S)"), meaning) for way, meaning in dict.fromkeys(ways)
    ]
