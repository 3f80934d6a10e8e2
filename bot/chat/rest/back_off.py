"""Trying again ever less often, since Discord bans those who keep knocking."""

import asyncio
from collections.abc import Callable

from bot.chat.rest.errors import ErrorKind

_FIRST_PAUSE_IF_PASSING, _FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 3, 300


class BackOff:
    def __init__(self, retry: Callable[[], None]) -> None:
        self._retry, self._loop = retry, asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._since: dict[ErrorKind, float] = {}

    @property
    def is_waiting(self) -> bool:
        return self._timer is not None

    def failed(self, kind: ErrorKind) -> float | None:
        """Retry later. Gives the seconds that this trouble has lasted, or None if it is new."""
        now, is_new = self._loop.time(), kind not in self._since
        lasted = now - self._since.setdefault(kind, now)
        first = _FIRST_PAUSE_IF_PASSING if kind is ErrorKind.PASSING else _FIRST_PAUSE
        pause = min(max(first, lasted / 3), _LONGEST_PAUSE)
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(pause, self.cut_short)
        return None if is_new else lasted

    def has_met(self, kind: ErrorKind) -> bool:
        """Since the last success."""
        return kind in self._since

    def succeeded(self) -> None:
        self._since.clear()

    def cut_short(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._retry()
