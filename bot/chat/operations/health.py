"""Whether the bot can do its job, for `/healthz`."""

import asyncio
from pathlib import Path

from bot.chat.client import Client
from bot.store.database import Database

_LONGEST_OUTAGE = 30  # seconds; a resume is routine, and takes far fewer
_SECONDS_BETWEEN_WRITES = 1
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
        elif not await self._can_write():
            problems.append("The database cannot be written.")
        return problems

    async def _can_write(self) -> bool:
        is_old = self._loop.time() - self._written_at >= _SECONDS_BETWEEN_WRITES
        if self._write is None or (self._write.done() and is_old):
            self._write = asyncio.create_task(self._database.can_write())
            self._written_at = self._loop.time()
        done, _ = await asyncio.wait([self._write], timeout=_LONGEST_WRITE)
        return any(write.result() for write in done)
