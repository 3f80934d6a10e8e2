"""The one loop behind everything that has to catch up: run until clean, and back off on failure.

Nothing is queued. A job's work compares what should be with what is, and mends the difference. So
many changes cost one run, and a restart only has to start the job.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from bot.store.database import StorageError
from bot.tables.tasks import Tasks
from engine.refusal import Refusal

log = logging.getLogger(__name__)

_LONGEST_PAUSE = 300  # seconds


class TryLater(Exception):
    """A failure that may pass. The job that raises it is run again after a pause."""

    kind: Hashable = None
    least_pause: float = 0.25  # seconds
    is_bug = False  # and so is logged with its traceback


class Job:
    """Runs `work`, one run at a time, until it returns True and no `start` came meanwhile.

    After `TryLater` or a `Refusal`, it pauses for a third of the time that this kind of failure
    has lasted, since Discord bans those who keep knocking.
    """

    def __init__(
        self,
        work: Callable[[], Awaitable[bool]],
        tasks: Tasks,
        failure: str,
        *,
        level: int = logging.WARNING,
        may_run: Callable[[], bool] = lambda: True,
        on_idle: Callable[[], None] = lambda: None,
    ) -> None:
        """`failure` is logged at `level`, once for each kind. `on_idle` follows the last run."""
        self._work = work
        self._tasks = tasks
        self._failure = failure
        self._level = level
        self._may_run = may_run
        self._on_idle = on_idle
        self._loop = asyncio.get_running_loop()
        self._is_dirty = False
        self._pause: asyncio.TimerHandle | None = None
        self._failing_since: dict[Hashable, float] = {}
        self.is_running = False

    @property
    def is_pausing(self) -> bool:
        return self._pause is not None

    @property
    def is_failing(self) -> bool:
        return bool(self._failing_since)

    def has_met(self, kind: Hashable) -> bool:
        """Whether it has failed in this way since it last succeeded."""
        return kind in self._failing_since

    def failing_for(self, kind: Hashable) -> float:
        """The seconds since it first failed in this way, or 0."""
        now = self._loop.time()
        return now - self._failing_since.get(kind, now)

    def start(self) -> None:
        """Run now or, if it is running or pausing, after that."""
        self._is_dirty = True
        if not (self.is_running or self.is_pausing) and self._may_run():
            self.is_running = True
            self._tasks.spawn(self._run())

    def hurry(self) -> None:
        """Start, even during a pause."""
        if self._pause:
            self._pause.cancel()
            self._pause = None
        self.start()

    def try_again(self) -> None:
        """End the pause, if there is one."""
        if self.is_pausing:
            self.hurry()

    async def _run(self) -> None:
        try:
            while self._is_dirty and self._may_run():
                self._is_dirty = False
                if await self._work():
                    self._failing_since.clear()
                else:
                    self._is_dirty = True
        except TryLater as error:
            self._back_off(error.kind, error.least_pause, str(error))
            if error.is_bug:
                raise
        except Refusal as refusal:
            why = "the database is unavailable" if isinstance(refusal, StorageError) else None
            self._back_off(refusal.reason, TryLater.least_pause, why)
        finally:
            self.is_running = False
            self._on_idle()

    def _back_off(self, kind: Hashable, least_pause: float, why: str | None) -> None:
        if why and not self.has_met(kind):
            log.log(self._level, "%s: %s.", self._failure, why)
        self._failing_since.setdefault(kind, self._loop.time())
        pause = min(max(least_pause, self.failing_for(kind) / 3), _LONGEST_PAUSE)
        self._pause = self._loop.call_later(pause, self.hurry)
