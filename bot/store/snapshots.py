"""Games and hands as versioned JSON.

The JSON has the shape of the engine's dataclasses. A new field with a default keeps the format.
Any other change needs a new format number, a step here that upgrades the old JSON, and a migration,
so that an older release refuses the file. tests/store/fixtures holds one of each released format.
"""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from engine.game.state import Game
from engine.hand.record import HandRecord
from engine.rules.house import Rules

T = TypeVar("T")


class Unreadable(Exception):
    """Says nothing more, since the JSON holds hidden cards."""


@dataclass(frozen=True)
class _Versioned(Generic[T]):
    format: Literal[1]
    state: T


class Format(Generic[T]):
    def __init__(self, adapter: TypeAdapter[_Versioned[T]]) -> None:
        self._adapter = adapter

    def dump(self, state: T) -> str:
        return self._adapter.dump_json(_Versioned(1, state), by_alias=True).decode()

    def load(self, saved: str | bytes) -> T:
        try:
            return self._adapter.validate_json(saved).state
        except (ValidationError, OverflowError):
            raise Unreadable from None


GAME = Format(TypeAdapter(_Versioned[Game]))
HAND = Format(TypeAdapter(_Versioned[HandRecord]))
RULES = Format(TypeAdapter(_Versioned[Rules]))
