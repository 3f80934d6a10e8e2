"""The daily copies of a database, in `backups/` beside it. A day is a day in UTC."""

import os
import re
import shutil
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from bot.store.upkeep import files
from bot.store.upkeep.files import UnusableFile

MEGABYTE = 10**6
LEAST_FREE = 50 * MEGABYTE  # with less, a disk counts as full
DAY = 86_400
_STAMP = r"\d{4}-\d\d-\d\d-\d{6}"


def stamp(now: float) -> str:
    return f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S}"


class Backups:
    """Makes, lists and deletes one database's daily copies. It leaves any other file alone."""

    def __init__(self, database: Path) -> None:
        self.database = database
        self.folder = database.with_name("backups")
        self._name = f"{re.escape(database.stem)}-daily-{_STAMP}{re.escape(database.suffix)}"

    def copies(self) -> list[Path]:
        """Oldest first."""
        return self._matching(self._name)

    def name_at(self, now: float) -> str:
        return f"{self.database.stem}-daily-{stamp(now)}{self.database.suffix}"

    def room_needed(self) -> int:
        """The free bytes for one more copy, after which the database can still double."""
        return 2 * sum(part.st_size for part in self._live_parts()) + LEAST_FREE

    def last_change(self) -> float:
        """When the database was last written, or 0. A reader can leave an empty log behind."""
        return max((part.st_mtime for part in self._live_parts() if part.st_size), default=0)

    def make_if_due(
        self, keep: int, now: float, is_called_off: Callable[[], bool] = lambda: False
    ) -> Path | None:
        """Make today's copy, and only then delete those beyond `keep`. Raises `UnusableFile`.

        A copy from before anyone had played gives way to a later one of the same day.
        """
        try:
            today = [each for each in self.copies() if each.stat().st_mtime // DAY == now // DAY]
            if any(map(_is_worth_keeping, today)) or (today and not _has_play(self.database)):
                return None
            made = self._make(now, is_called_off)
            earlier = [each for each in self.copies() if each != made and each not in today]
            for old in today + earlier[::-1][keep - 1 :]:
                old.unlink()
        except OSError as error:
            raise UnusableFile(f"Cannot write in {self.folder}: {error.strerror}.") from None
        return made

    def _make(self, now: float, is_called_off: Callable[[], bool]) -> Path:
        self.folder.mkdir(mode=0o700, exist_ok=True)
        for left_by_a_crash in self._matching(rf"{self._name}\.partial(-\w+)?"):
            left_by_a_crash.unlink()
        free = shutil.disk_usage(self.folder).free
        if free < (needed := self.room_needed()):
            raise UnusableFile(
                f"The disk is too full for a backup: {free // MEGABYTE:,} MB are free, and it "
                f"takes {needed // MEGABYTE:,} MB to leave the bot enough. Free some space."
            )
        while (copy := self.folder / self.name_at(now)).exists():
            now += 1
        files.back_up(self.database, copy, is_called_off)
        return copy

    def _live_parts(self) -> list[os.stat_result]:
        parts = (Path(f"{self.database.resolve()}{ending}") for ending in ("", "-wal"))
        return [part.stat() for part in parts if part.exists()]

    def _matching(self, pattern: str) -> list[Path]:
        return sorted(each for each in self.folder.glob("*") if re.fullmatch(pattern, each.name))


def free_bytes(database: Path) -> int:
    """On the disk that holds the database, or will."""
    return shutil.disk_usage(next(filter(Path.exists, database.resolve().parents))).free


def _has_play(path: Path) -> bool:
    with files.reading(path) as db:
        return db.execute("SELECT 1 FROM servers").fetchone() is not None


def _is_worth_keeping(copy: Path) -> bool:
    try:
        return _has_play(copy)
    except UnusableFile:
        return False
