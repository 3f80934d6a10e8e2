"""Moving servers from one database to another, for resharding."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection, OperationalError

from bot.store import servers
from bot.store.upkeep import files, scrubbing


def move_servers(source: Path, target: Path, is_moving: Callable[[int], bool]) -> list[int]:
    """Both bots must be stopped. SQLite cannot commit two WAL files as one, so the copy is
    committed before the original is deleted, and running this again finishes a broken-off move."""
    if source.resolve() == target.resolve():
        raise files.UnusableFile("The source and the target are the same file.")
    if not source.is_file():
        raise files.UnusableFile(f"There is no database at {source}.")
    with files.owned(source), files.owned(target), closing(files.connect(source)) as db:
        db.execute("ATTACH ? AS target", (str(target),))
        db.execute("PRAGMA target.synchronous = FULL")
        moving = [guild_id for guild_id in servers.removal_times(db) if is_moving(guild_id)]
        try:
            with db:
                db.execute("BEGIN")
                for guild_id in moving:
                    _copy(db, guild_id, target)
            db.execute("DETACH target")
            with db:
                db.execute("BEGIN")
                for guild_id in moving:
                    servers.delete(db, guild_id)
                scrubbing.scrub_at_once(db)
        except OperationalError as error:
            raise files.UnusableFile(
                f"The move stopped: {error}. Run it again to finish."
            ) from None
    return moving


def _copy(db: Connection, guild_id: int, target: Path) -> None:
    def rows(side: str, table: str) -> str:
        return f"SELECT * FROM {side}.{table} WHERE guild_id = {guild_id:d}"

    is_there = db.execute(rows("target", "servers")).fetchone() is not None
    for table in servers.table_names(db):
        ours, theirs = rows("main", table), rows("target", table)
        if not is_there:
            db.execute(f"INSERT INTO target.{table} {ours}")
        elif any(
            db.execute(f"{a} EXCEPT {b}").fetchone() for a, b in ((ours, theirs), (theirs, ours))
        ):
            raise files.UnusableFile(
                f"{target} already has other data for server {guild_id}. Nothing was moved."
            )
