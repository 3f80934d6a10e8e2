"""A finished picture, ready to attach to a message."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

MAX_ALT = 1024  # Discord's limit

# These phrases tell a game's state in a message's text, so a player's name must not fake them.
_RESERVED = re.compile(r"(?<=game) (?=over)|(?<=to) (?=act)", re.IGNORECASE)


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
    return _RESERVED.sub("-", text.rstrip())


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
