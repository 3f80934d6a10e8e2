"""One writer and one reader.

Work is a plain function of a connection, run whole on that connection's thread, so nothing can
come between its statements. Writes that are waiting share the next commit, each under its own
savepoint, and none returns before that commit is on disk.
"""

import asyncio
import logging
import math
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiosqlite

from bot.refusal import BotReason
from bot.store.upkeep import files
from engine.refusal import Refusal

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
Job = Callable[[sqlite3.Connection], Any]

LOCK_WAIT_SECONDS = 0.8  # two of these still leave time to answer a click
MOST_PER_COMMIT = 128
_ENOUGH_COMPANY = 10  # writes, so that a backlog is not kept waiting for more
_STORAGE_CODES = {
    sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_PROTOCOL,
}  # fmt: skip


class StorageError(Refusal):
    def __init__(self) -> None:
        super().__init__(BotReason.CANNOT_SAVE)


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._is_failing = False
        self.disk_refused_at = -math.inf  # a write, last, by the event loop's clock
        self.gathers_for = 0.0  # seconds for which a commit waits for company

    @property
    def queue_depth(self) -> int:
        return len(self._waiting)

    async def can_write(self) -> bool:
        """Find out by a commit that changes nothing."""
        try:
            await self.write(_rewrite_header)
        except StorageError:
            return False
        return True

    async def read(
        self,
        query: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        def in_one_snapshot(db: sqlite3.Connection) -> T:
            db.execute("BEGIN")
            try:
                return query(db, *args, **kwargs)
            finally:
                db.rollback()

        try:
            return await _run(self._reader, in_one_snapshot)
        except sqlite3.Error as error:
            raise self._explained(error) from None

    async def write(
        self,
        change: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """All of `change` is saved, or none of it."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda db: change(db, *args, **kwargs), done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    async def empty_log(self) -> None:
        """Overwrite what was deleted: until this, old pages live on in the file and its log."""
        with suppress(sqlite3.OperationalError):  # a backup is reading; a later checkpoint will do
            await _run(
                self._writer, lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").close()
            )

    async def finish_writes(self) -> None:
        while self._committing:
            await asyncio.shield(self._committing)

    async def _commit_waiting(self) -> None:
        while self._waiting:
            if self.gathers_for and len(self._waiting) < _ENOUGH_COMPANY:
                await asyncio.sleep(self.gathers_for)
            batch = self._waiting[:MOST_PER_COMMIT]
            del self._waiting[:MOST_PER_COMMIT]
            try:
                outcomes = await _run(self._writer, _commit, [job for job, _ in batch])
                self._is_failing = False
            except Exception as error:
                outcomes = [self._explained(error) for _ in batch]
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)
        self._committing = None

    def _explained(self, error: Exception) -> Exception:
        if not _is_storage_failure(error):
            return error
        if not self._is_failing:
            log.error("The database is unavailable (%s). Moves are refused until it clears.", error)
        self._is_failing = True
        if _code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            self.disk_refused_at = asyncio.get_running_loop().time()
        return StorageError()


@asynccontextmanager
async def open_database(path: Path, *, to_repair: bool = False) -> AsyncIterator[Database]:
    """Raises `UnusableFile` for a file that is in use, damaged or too new."""

    def connection(read_only: bool) -> aiosqlite.Connection:
        return aiosqlite.Connection(
            lambda: files.connect(path, read_only=read_only, wait=LOCK_WAIT_SECONDS), 64
        )

    with files.owned(path, to_repair=to_repair):
        async with connection(False) as writer, connection(True) as reader:
            database = Database(writer, reader)
            try:
                yield database
            finally:
                await database.finish_writes()


async def _run(connection: aiosqlite.Connection, work: Callable[..., T], *args: object) -> T:
    """One trip to the thread. aiosqlite's public calls make one for each statement, and on a busy
    event loop the dozens in a hand's end would hold the write lock for as many turns of it."""
    result: T = await connection._execute(work, connection._conn, *args)  # type: ignore[no-untyped-call]
    return result


def _commit(db: sqlite3.Connection, jobs: list[Job]) -> list[Any]:
    """Each job's result or exception. Raises if nothing was saved."""
    outcomes: list[Any] = []
    db.execute("BEGIN IMMEDIATE")
    try:
        for job in jobs:
            db.execute("SAVEPOINT job")
            try:
                outcomes.append(job(db))
            except Exception as error:
                if _is_storage_failure(error):
                    raise
                db.execute("ROLLBACK TO job")
                outcomes.append(error)
            db.execute("RELEASE job")
        db.commit()
    finally:
        db.rollback()
    return outcomes


def _rewrite_header(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {files.APPLICATION_ID}")


def _is_storage_failure(error: Exception) -> bool:
    return _code(error) in _STORAGE_CODES


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
