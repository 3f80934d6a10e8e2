"""Lets a task see its own calls to Discord in full, as the self-check and `holdem doctor` must."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from bot.chat.message import Json


@dataclass(frozen=True, slots=True, repr=False)
class Exchange:
    """One call and its reply. Only `body` can hold a name, a token or a card."""

    method: str
    route: str  # the path with its blanks unfilled
    seconds: float
    status: int = 0  # 0 if there was no reply
    headers: Mapping[str, str] = field(default_factory=dict)
    body: Json = field(default_factory=dict)
    failure: str = ""  # the type of the error that came in place of a reply


Watcher = Callable[[Exchange], None]

WATCHER: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """Show it every call that this task makes meanwhile. What it raises, the call raises."""
    before = WATCHER.set(watcher)
    try:
        yield
    finally:
        WATCHER.reset(before)
