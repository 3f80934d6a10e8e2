"""Whether the bot can do its job, for `/healthz`."""

import asyncio
from pathlib import Path

from bot.chat.client import Client
from bot.store.database import Database
from bot.store.upkeep.backups import MEGABYTE, free_bytes

_LONGEST_OUTAGE = 30  # seconds; a resume is routine, and takes far fewer
_SECONDS_BETWEEN_WRITES = 1
_REFUSAL_LASTS = 5  # seconds
_LONGEST_WRITE = 3  # seconds, which is all that a click has


class Health:
    """Checks the gateway, and writes to the database. A flood of questions shares one write."""

    def __init__(self, client: Client, database: Database, path: Path) -> None:
        self._client = client
        self._database = database
        self._path = path
        self._loop = asyncio.get_running_loop()
        self._write: asyncio.Task[bool] | None = None
        self._written_at = 0.0

    async def problems(self) -> list[str]:
        problems = []
        if (seconds := self._client.seconds_offline) >= _LONGEST_OUTAGE:
            problems.append(f"The gateway has been down for {seconds:.0f} s.")
        if not self._path.is_file():  # writes to a deleted file succeed, and are lost
            problems.append("The database's file is gone.")
        elif self._is_disk_full():
            problems.append("The database cannot be written: its disk is full or failing.")
        elif not await self._can_write():
            problems.append("The database cannot be written.")
        return problems

    def _is_disk_full(self) -> bool:
        """Our own small write can still fit where a move does not."""
        has_refused = self._loop.time() - self._database.disk_refused_at < _REFUSAL_LASTS
        return has_refused or free_bytes(self._path) < MEGABYTE

    async def _can_write(self) -> bool:
        is_old = self._loop.time() - self._written_at >= _SECONDS_BETWEEN_WRITES
        if self._write is None or (self._write.done() and is_old):
            self._write = asyncio.create_task(self._database.can_write())
            self._written_at = self._loop.time()
        done, _ = await asyncio.wait([self._write], timeout=_LONGEST_WRITE)
        return any(write.result() for write in done)
