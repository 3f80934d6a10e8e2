"""An event loop whose clock jumps to the next timer, and which can die as a process does."""

import asyncio
import heapq
from contextlib import suppress

EPOCH = 1_800_000_000
_MOST_AT_ONE_INSTANT = 50_000


class Violation(AssertionError):
    """A promise was broken."""


class VirtualLoop(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self._now = 1000.0
        self.is_halted = False
        self.violations = []

    def time(self):
        return self._now

    def date(self):
        return EPOCH + self._now

    def expect(self, holds, otherwise):
        """Noted rather than raised, since the bot would catch an exception inside its own call."""
        if not holds:
            self.violations.append(otherwise)

    def run_for(self, seconds):
        until, ready, timers, ran = self._now + seconds, self._ready, self._scheduled, 0
        while not (self.is_halted or self.violations):
            if ready:
                handle = ready.popleft()
            elif timers and timers[0].when() <= until:
                handle = heapq.heappop(timers)
                if handle.when() > self._now:
                    self._now, ran = handle.when(), 0
            else:
                self._now = until
                break
            if not handle.cancelled():
                handle._run()
                ran += 1
                self.expect(ran < _MOST_AT_ONE_INSTANT, "a busy loop")
        if self.violations:
            raise Violation(self.violations[0])

    async def halt(self):
        """Nothing runs after this, not even the caller's next line."""
        self.is_halted = True
        await self.create_future()

    def drop_everything(self):
        """Coroutines are closed now, or their `finally` blocks would run in the next life."""
        closed = set()
        while tasks := asyncio.all_tasks(self) - closed:
            closed |= tasks
            for task in tasks:
                task._log_destroy_pending = False
                with suppress(RuntimeError):
                    task.get_coro().close()
        self._ready.clear()
        self._scheduled.clear()
        self.is_halted = False
