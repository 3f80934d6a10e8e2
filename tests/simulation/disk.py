"""The real SQLite file, reached without a thread so that every run repeats exactly."""

import asyncio
import sqlite3

from bot.store.database import Database
from bot.store.upkeep import files

_FAILURES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR)


class Disk:
    def __init__(self, loop, rng, path, counts):
        self.loop, self.rng, self.counts = loop, rng, counts
        files.migrate(path, files.migrations())
        self.writer, self.reader = files.connect(path), files.connect(path, read_only=True)
        self.writer.execute("PRAGMA synchronous = OFF")  # processes die here, machines do not
        self.committed = lambda: None
        self.busy = 0
        self.read_failed_at = 0
        self.heal()

    def heal(self):
        self.kind = 0  # the chance that one trip fails, and that it is slow
        self.full_until = 0
        self.crash = None  # "before" or "after" the next commit

    def database(self):
        self.busy = 0
        return Database(_Connection(self, self.writer), _Connection(self, self.reader))

    def close(self):
        self.reader.close()
        self.writer.close()

    async def trip(self, work, db, *args):
        is_write, rng = db is self.writer, self.rng
        self.busy += 1
        try:
            await asyncio.sleep(rng.random() * (0.8 if rng.random() < self.kind else 0.004))
            if rng.random() < self.kind or (is_write and self.loop.time() < self.full_until):
                raise self._failure(is_write)
            if not is_write:
                return work(db, *args)
            await self._crash_if("before")
            outcome = work(db, *args)
            self.committed()
            await self._crash_if("after")
            await asyncio.sleep(0)
            return outcome
        finally:
            self.busy -= 1

    async def _crash_if(self, when):
        if self.crash == when:
            self.crash = None
            self.counts[f"crashes {when} a commit"] += 1
            await self.loop.halt()

    def _failure(self, is_write):
        self.counts["storage failures"] += 1
        if not is_write:
            self.read_failed_at = self.loop.time()
        error = sqlite3.OperationalError("simulated")
        error.sqlite_errorcode = self.rng.choice(_FAILURES)
        return error


class _Connection:
    """The part of an aiosqlite connection that `Database` uses."""

    def __init__(self, disk, db):
        self._execute, self._conn = disk.trip, db
