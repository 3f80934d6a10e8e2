"""The envelope `{"format": 2, "state": ...}`, and bringing an older one up to date."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

State = dict[str, Any]


class Unreadable(Exception):
    """Says nothing more, since the JSON holds hidden cards."""


class TooNew(Exception):
    """A newer release wrote it. It is sound, so it must never be treated as damage."""


@dataclass(frozen=True)
class Chain:
    """One stored type's upgrades, each under the version that it leads to."""

    name: str
    steps: Mapping[int, Callable[[State], State]]
    began_bare: bool = False  # version 1 has no envelope

    @property
    def version(self) -> int:
        return max(self.steps, default=1)

    def unwrap(self, saved: str | bytes) -> tuple[int, State]:
        """The version and the state, as they were stored."""
        try:
            found = json.loads(saved)
        except (ValueError, RecursionError):
            raise Unreadable from None
        match found:
            case {"format": int(version)} if version > self.version:
                raise TooNew(f"{self.name} format {version}; this one reads up to {self.version}")
            case {"format": int(version), "state": dict(state), **rest} if version > 0 and not rest:
                return version, state
            case dict() if self.began_bare and "format" not in found:
                return 1, found
        raise Unreadable

    def upgraded(self, saved: str | bytes) -> str:
        version, state = self.unwrap(saved)
        try:
            for target in sorted(self.steps):
                if target > version:
                    state = self.steps[target](state)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise Unreadable from None
        return json.dumps({"format": self.version, "state": state})
