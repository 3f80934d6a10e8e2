"""A finished picture, ready to attach to a message."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.words.reserved import defused

MAX_ALT = 1024  # Discord's limit


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    png: bytes
    alt: str


def alt_text(sentences: Iterable[str]) -> str:
    """As many whole sentences as fit, so the most important should come first."""
    text = ""
    for sentence in sentences:
        if len(text) + len(sentence) > MAX_ALT:
            break
        text += f"{sentence} "
    return defused(text.rstrip(), "-")[:MAX_ALT]


def whole_alt_text(tellings: Iterable[list[str]]) -> str:
    """The first telling that fits. If none does, the last one's longest sentences are cut short."""
    sentences: list[str] = []
    for sentences in tellings:
        if len(" ".join(sentences)) <= MAX_ALT:
            break
    while len(" ".join(sentences)) > MAX_ALT:
        most = max(map(len, sentences)) - 1
        sentences = [each if len(each) <= most else f"{each[: most - 1]}…" for each in sentences]
    return alt_text(sentences)
