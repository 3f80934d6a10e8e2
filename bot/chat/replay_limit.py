"""How often replays may be drawn. Each takes a worker process for up to a second."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from bot.refusal import BotReason
from engine.refusal import Refusal

MOST_A_MINUTE = 6  # for one person
_MOST_AT_ONCE = 8  # people
_MINUTE = 60


class ReplayLimit:
    """Lets each person have one drawn at a time and a few a minute, and keeps the queue short."""

    def __init__(self) -> None:
        self._now = asyncio.get_running_loop().time
        self._drawing: set[int] = set()
        self._began: TTLCache[int, list[float]] = TTLCache(10_000, _MINUTE, timer=self._now)

    @contextmanager
    def turn_of(self, user_id: int) -> Iterator[None]:
        now = self._now()
        recent = [at for at in self._began.get(user_id, ()) if now - at < _MINUTE]
        if len(recent) >= MOST_A_MINUTE:
            raise Refusal(BotReason.TOO_MANY_REPLAYS, most=MOST_A_MINUTE)
        if user_id in self._drawing or len(self._drawing) >= _MOST_AT_ONCE:
            raise Refusal(BotReason.BUSY_REPLAYING)
        self._began[user_id] = [*recent, now]
        self._drawing.add(user_id)
        try:
            yield
        finally:
            self._drawing.remove(user_id)
