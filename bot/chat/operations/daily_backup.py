"""Taking each day's backup beside the games."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from bot.store.upkeep.backups import Backups
from bot.store.upkeep.files import UnusableFile

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LOOKS = 3600


class DailyBackup:
    """Looks at the start, and then each hour, whether a backup is due, and makes it in a thread."""

    def __init__(self, backups: Backups, keep: int, now: Callable[[], float]) -> None:
        self._backups = backups
        self._keep = keep
        self._now = now
        self._is_stopped = threading.Event()
        self.failure: str | None = None  # of the last try
        self.newest_at = 0.0  # 0 if there is none

    async def run(self) -> None:
        """Runs until it is cancelled, which also calls off a copy that is under way."""
        try:
            while self._keep:
                await asyncio.to_thread(self._look)
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        finally:
            self._is_stopped.set()

    def _look(self) -> None:
        try:
            if made := self._backups.make_if_due(self._keep, self._now(), self._is_stopped.is_set):
                log.info("Backed up to %s.", made)
            self.failure = None
        except UnusableFile as error:
            if not self._is_stopped.is_set():
                log.error("The daily backup failed, and is tried again in an hour. %s", error.cause)
                self.failure = error.cause
        with suppress(OSError):
            times = [copy.stat().st_mtime for copy in self._backups.copies()]
            self.newest_at = max(times, default=0)
