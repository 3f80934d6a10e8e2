"""Clearing the file of deleted personal rows, a slice at a time so that no save waits long.

SQLite zeroes a deleted row, but not the copies that it left behind when it moved the row between
pages, and those can be in any page of the table. A page that is freed is zeroed. So each table is
copied to a spare, which triggers keep current; the two change places; and the old one is emptied.

Spares are made in the transaction that deletes, and dropped last. One that is found later therefore
means that a scrub was cut short, and must start again.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from sqlite3 import Connection
from typing import Any, Concatenate, NamedTuple, ParamSpec

from bot.store.database import Database, StorageError
from bot.store.servers import SPARE

log = logging.getLogger(__name__)
P = ParamSpec("P")


class Personal(NamedTuple):
    name: str
    key: tuple[str, ...]
    rows_at_once: int


TOKENS = Personal("tokens", ("guild_id", "token"), 1000)
CROWNS = Personal("crowns", ("guild_id", "role_id", "user_id"), 1000)
PERSONAL = (
    Personal("people", ("guild_id", "user_id"), 1000),
    Personal("games", ("id",), 50),
    Personal("leavers", ("guild_id", "game_id", "player_id"), 500),
    Personal("tournaments", ("id",), 10),
    TOKENS,
    CROWNS,
)


class Scrubber:
    def __init__(self, database: Database) -> None:
        self._database, self._lock = database, asyncio.Lock()
        self._is_stopped = False

    async def erase(
        self,
        tables: Sequence[Personal],
        delete: Callable[Concatenate[Connection, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run `delete`, and scrub the tables that it deletes from. Raises only if it failed."""

        def begin(db: Connection) -> list[Personal]:
            delete(db, *args, **kwargs)
            return _begin(db, tables)

        async with self._lock:
            due = await self._database.write(begin)
            try:
                for table in due:
                    await self._scrub(table)
                if not self._is_stopped:
                    await self._database.empty_log()
            except StorageError:
                log.warning("Could not clear the file of deleted rows. Will try again.")

    async def resume(self) -> None:
        unfinished = await self._database.read(_unfinished)
        if unfinished and not self._lock.locked():
            await self.erase((), lambda _: None)

    def stop(self) -> None:
        self._is_stopped = True

    async def _scrub(self, table: Personal) -> None:
        write, copied = self._database.write, ()
        while not self._is_stopped and (copied := await write(_copy_some, table, copied)):
            pass
        while not self._is_stopped and await write(_delete_some, table):
            pass


def scrub_at_once(db: Connection) -> None:
    """For a file that no bot is using."""
    for table in _begin(db, PERSONAL):
        copied: tuple[Any, ...] = ()
        while copied := _copy_some(db, table, copied):
            pass
        db.execute(f"DROP TABLE {table.name}{SPARE}")


def _unfinished(db: Connection) -> list[Personal]:
    names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    return [table for table in PERSONAL if table.name + SPARE in names]


def _begin(db: Connection, tables: Sequence[Personal]) -> list[Personal]:
    due = list(dict.fromkeys([*tables, *_unfinished(db)]))
    for name, key, _ in due:
        spare = name + SPARE
        _drop_triggers(db, name)
        db.execute(f"DROP TABLE IF EXISTS {spare}")
        [sql] = db.execute("SELECT sql FROM sqlite_master WHERE name = ?", (name,)).fetchone()
        db.execute(f"CREATE TABLE {spare} {sql[sql.index('(') :]}")
        old, new = (
            " AND ".join(f"{column} = {row}.{column}" for column in key) for row in ("old", "new")
        )
        remove = f"DELETE FROM {spare} WHERE {old};"
        add = f"INSERT INTO {spare} SELECT * FROM {name} WHERE {new};"
        for change, mirror in (("insert", add), ("update", remove + add), ("delete", remove)):
            db.execute(
                f"CREATE TEMP TRIGGER {name}_{change} AFTER {change} ON main.{name} "
                f"BEGIN {mirror} END"
            )
    return due


def _copy_some(db: Connection, table: Personal, after: tuple[Any, ...]) -> tuple[Any, ...]:
    """Gives the last key copied. With none left, the tables change places and it gives ()."""
    key, slots = ", ".join(table.key), ", ".join("?" * len(after))
    where = f"WHERE ({key}) > ({slots})" if after else ""
    rows = f"FROM {table.name} {where} ORDER BY {key} LIMIT {table.rows_at_once}"
    keys: list[tuple[Any, ...]] = db.execute(f"SELECT {key} {rows}", after).fetchall()
    db.execute(f"INSERT OR IGNORE INTO {table.name}{SPARE} SELECT * {rows}", after)
    if len(keys) == table.rows_at_once:
        return keys[-1]
    _swap(db, table.name)
    return ()


def _swap(db: Connection, name: str) -> None:
    _drop_triggers(db, name)
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql > ''"
    indexes = db.execute(query, (name,)).fetchall()
    for before, after in ((name, "swapping"), (name + SPARE, name), ("swapping", name + SPARE)):
        db.execute(f"ALTER TABLE {before} RENAME TO {after}")
    for index, sql in indexes:
        db.execute(f"DROP INDEX {index}")
        db.execute(sql)


def _delete_some(db: Connection, table: Personal) -> bool:
    """False once the spare is gone."""
    key, spare = ", ".join(table.key), table.name + SPARE
    first = f"SELECT {key} FROM {spare} ORDER BY {key} LIMIT 1 OFFSET {table.rows_at_once}"
    if db.execute(f"DELETE FROM {spare} WHERE ({key}) < ({first})").rowcount:
        return True
    db.execute(f"DROP TABLE {spare}")
    return False


def _drop_triggers(db: Connection, name: str) -> None:
    for change in ("insert", "update", "delete"):
        db.execute(f"DROP TRIGGER IF EXISTS temp.{name}_{change}")
