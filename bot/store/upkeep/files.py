"""The database as a file: checking it before use, migrating it, and copying it."""

import os
import re
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from bot.store.servers import table_names
from bot.store.snapshots.versions import TooNew
from bot.store.upkeep import damage

APPLICATION_ID = 0x484F4C44  # "HOLD"
# Start-up must not grow with history, so only the open games of a larger file are checked.
FULLY_CHECKED_BYTES = 32 * 2**20
_PAGES_AT_ONCE = 1024
_STEPS_AT_ONCE = 100_000  # of SQLite's machine, between two looks at whether to give up
RESTORE = "Restore a backup with `holdem restore FILE`, or set HOLDEM_DB to another file."
# Play goes on after a backup, so a restored table has to know that its channel is ahead of it.
# A screen that was never saved, or saved in format 1, has no envelope.
_MARK_SCREENS = """
    UPDATE games SET screen = json_set(
        screen,
        CASE json_type(screen, '$.state') WHEN 'object' THEN '$.state' ELSE '$' END
            || '.from_backup',
        json('true')
    ) WHERE json_valid(screen);"""
_MARK_OTHERS = """
    UPDATE {} SET screen = json_set(screen, '$.state.from_backup', json('true'))
    WHERE json_valid(screen);"""


class UnusableFile(Exception):
    """The message names the cause. The file was left untouched."""

    def __init__(self, cause: str, cure: str = "") -> None:
        """`cure` is for when the file is the bot's database, and not a backup."""
        super().__init__(f"{cause} {cure}".strip())
        self.cause = cause
        self.cure = cure


class InUse(UnusableFile):
    """Another process of ours holds the file."""


def migrations() -> list[str]:
    """The scripts in order. A file's `user_version` is how many it has had."""
    scripts = files("bot.store").joinpath("migrations").iterdir()
    ordered = sorted(scripts, key=lambda script: script.name)
    return [script.read_text("utf-8") for script in ordered if script.name.endswith(".sql")]


@contextmanager
def owned(path: Path, *, to_repair: bool = False) -> Iterator[None]:
    """Hold the file against any other writer of ours, checked and up to date."""
    with locked(path):
        migrate(path, migrations(), to_repair=to_repair)
        yield


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the file's name against any other writer of ours, whatever state the file is in."""
    lock = FileLock(f"{path.resolve()}.lock", timeout=0)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InUse(
            f"Another holdem process is already using {path}. Stop it, or set HOLDEM_DB to "
            "another file."
        ) from None
    except OSError as error:
        raise UnusableFile(f"Cannot write beside {path}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One consistent, read-only look at a file that a bot may be using."""
    if not path.is_file():
        raise UnusableFile(f"There is no database at {path}. Set HOLDEM_DB to the bot's file.")
    with _explained(path), _openable(path) as file, closing(connect(file, read_only=True)) as db:
        db.execute("BEGIN")
        if not _version(db, path, len(migrations())):
            raise UnusableFile(f"{path} is empty: the bot has not used it yet.")
        yield db


def connect(path: Path, *, read_only: bool = False, wait: float = 5) -> sqlite3.Connection:
    uri = path.resolve().as_uri() + ("?mode=ro" if read_only else "")
    db = sqlite3.connect(uri, uri=True, timeout=wait, isolation_level=None)
    if not read_only:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")  # a card that was shown must never be undealt
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA temp_store = MEMORY")
    return db


def migrate(path: Path, scripts: Sequence[str], *, to_repair: bool = False) -> None:
    """Check the file, back it up if it is behind, and run each missing script as a transaction."""
    with _explained(path):
        version = _checked_version(path, len(scripts), to_repair) if path.exists() else 0
        if version == len(scripts):
            return
        path.touch(mode=0o600)  # it holds the cards of hands in progress
        with closing(connect(path)) as db:
            if version:
                with _writing(path.with_name(f"{path.name}.v{version}.backup")) as target:
                    db.backup(target)
            for number, script in enumerate(scripts[version:], version + 1):
                db.executescript(
                    f"BEGIN IMMEDIATE; {script}\n; PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {number}; COMMIT"
                )


def back_up(path: Path, copy: Path, is_called_off: Callable[[], bool] = lambda: False) -> None:
    """Copy the database as it is at one instant, and verify the copy.

    A copy that is called off, from another thread, fails like any other and leaves nothing.
    """

    def between_steps(*_: int) -> None:
        if is_called_off():
            raise sqlite3.OperationalError("interrupted")
        # Flushed all at the end, a gigabyte would keep the bot's own saves waiting half a second.
        with _partial(copy).open("r+b") as written:
            os.fsync(written.fileno())

    if copy.exists():
        raise UnusableFile(
            f"{copy} already exists. Give the backup a new name, or name a folder, in which each "
            "copy is named by its time."
        )
    with _explained(path), ExitStack() as source:
        db = source.enter_context(reading(path))
        others = {"tournaments", "room_cards"}.intersection(table_names(db))
        marks = _MARK_SCREENS + "".join(map(_MARK_OTHERS.format, others))
        try:
            with _writing(copy) as target:
                db.backup(target, pages=_PAGES_AT_ONCE, progress=between_steps)
                source.close()  # while it is open, the bot cannot empty its log
                target.set_progress_handler(is_called_off, _STEPS_AT_ONCE)
                target.executescript(marks)
                _check(target, "integrity_check(1)")
        except (OSError, sqlite3.OperationalError) as error:
            raise UnusableFile(f"Cannot write {copy}: {error}.") from None


def check_pages(db: sqlite3.Connection, table: str = "") -> None:
    """Raises if the file, or just this table, is damaged."""
    _check(db, f"quick_check({table or 1})")


def _check(db: sqlite3.Connection, pragma: str) -> None:
    [verdict] = db.execute(f"PRAGMA {pragma}").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def _partial(copy: Path) -> Path:
    return copy.with_name(f"{copy.name}.partial")


@contextmanager
def _writing(copy: Path) -> Iterator[sqlite3.Connection]:
    """A new file for its owner alone, which gets its name only once it is whole."""
    partial = _partial(copy)
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(partial)) as target:
            yield target
            target.execute("PRAGMA journal_mode = DELETE")
        partial.replace(copy)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def _openable(path: Path) -> Iterator[Path]:
    """The file, or a private copy if SQLite cannot make the side files that even a reader needs.

    A running bot has already made them. SQLite's `immutable` would need no copy, but it overlooks
    the commits in a killed bot's log, and a bot that starts meanwhile.
    """
    if _opens_in_place(path):
        yield path
        return
    parts = [Path(f"{path.resolve()}{ending}") for ending in ("", "-wal")]
    with TemporaryDirectory() as folder:
        before = _stamps(parts)
        for part in before:
            shutil.copyfile(part, Path(folder, part.name))
        if _stamps(parts) != before:
            raise UnusableFile(f"{path} changed while it was being read. Try again.")
        yield Path(folder, parts[0].name)


def _opens_in_place(path: Path) -> bool:
    try:
        with closing(connect(path, read_only=True)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname in ("SQLITE_CANTOPEN", "SQLITE_READONLY_DIRECTORY"):
            return False
        raise
    return True


def _stamps(paths: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in paths if path.exists()}


def _checked_version(path: Path, newest: int, to_repair: bool) -> int:
    with closing(connect(path, read_only=True)) as db:
        if version := _version(db, path, newest):
            check_pages(db, "" if path.stat().st_size <= FULLY_CHECKED_BYTES else "games")
            if (found := damage.find(db)).is_widespread and not to_repair:
                raise UnusableFile(
                    f"Too much of {path} cannot be read (games: {len(found.games):,}; servers' "
                    f"settings: {len(found.settings):,}). Nothing was changed. If you have just "
                    "upgraded holdem, go back to the release before. Otherwise restore a backup, "
                    f'or run `holdem repair "{path}"`, which ends those games, returns their '
                    "chips and resets those settings."
                )
        return version


def _version(db: sqlite3.Connection, path: Path, newest: int) -> int:
    """An older file is then read as if it had the tables of later formats, with nothing in them."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    is_ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not (is_ours and version) and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise UnusableFile(f"{path} is not a holdem database.", "Set HOLDEM_DB to another file.")
    if version > newest:
        raise TooNew(f"format {version}; this one reads up to {newest}")
    db.execute("PRAGMA temp_store = MEMORY")
    for script in migrations()[version:] if version else ():
        for table in re.findall(r"^CREATE TABLE (.*?\n\)[A-Z ]*);", script, re.M | re.S):
            db.execute(f"CREATE TEMP TABLE {table}")
    return version


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except TooNew as error:
        raise UnusableFile(
            f"{path} is from a newer release ({error}).",
            "Upgrade holdem, or restore the backup that the newer release made beside it.",
        ) from None
    except (sqlite3.OperationalError, OSError) as error:
        raise UnusableFile(f"Cannot use {path}: {error}.") from None
    except sqlite3.DatabaseError as error:
        raise UnusableFile(f"{path} is damaged or corrupt: {error}.", RESTORE) from None
