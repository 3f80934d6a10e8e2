"""How a custom id is written and read."""

from dataclasses import dataclass, fields
from functools import cache
from typing import ClassVar

from pydantic import TypeAdapter, ValidationError

KINDS: dict[str, type["CustomId"]] = {}


@dataclass(frozen=True)
class CustomId:
    word: ClassVar[str]

    def __init_subclass__(cls, word: str = "") -> None:
        if word:
            cls.word, KINDS[word] = word, cls

    def __str__(self) -> str:
        text = self.word
        for detail in vars(self).values():
            if detail is not None:
                text += f":{int(detail) if type(detail) is bool else detail!s}"
        return text


def parse(text: str) -> CustomId | None:
    """None for an id that this release does not send."""
    word, *details = text.split(":")
    if (kind := KINDS.get(word)) is None or len(details) > len(fields(kind)):
        return None
    try:
        named = zip((field.name for field in fields(kind)), details, strict=False)
        return _adapter(word).validate_python(dict(named))
    except ValidationError:
        return None


@cache
def _adapter(word: str) -> TypeAdapter[CustomId]:
    return TypeAdapter(KINDS[word])
