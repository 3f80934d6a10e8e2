"""The doctor's look at the database, the disk and the backups. It writes nothing."""

import os
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.doctor.finding import Finding, failed, note, ok
from bot.settings import Settings
from bot.store.ledger.audit import audit
from bot.store.upkeep import files
from bot.store.upkeep.backups import DAY, LEAST_FREE, MEGABYTE, Backups, free_bytes
from bot.store.upkeep.files import UnusableFile

_LONGEST_GAP = DAY + 2 * 3600  # seconds from a backup to the next, with an hour for one retry
_MAKE_ONE = "The bot makes one when it starts, and then each day. Its log says why one failed."
_LET_IN = "Run this as the user who runs the bot, or give that user the right to write there."


def check_storage(settings: Settings) -> Iterator[Finding]:
    checks: dict[str, Callable[[Backups, int], Finding]] = {
        "Database": _database,
        "Disk": _disk,
        "Backups": _backups,
    }
    for subject, check in checks.items():
        try:
            yield check(Backups(settings.database), settings.backups)
        except OSError as error:
            yield failed(subject, f"Cannot read {error.filename}: {error.strerror}.", _LET_IN)


def _database(backups: Backups, _: int) -> Finding:
    path = backups.database
    copies = backups.copies()
    restore = f'Stop the bot, and run: holdem restore "{copies[-1]}"' if copies else ""
    folder = next(filter(Path.exists, path.parents))
    for place in filter(Path.exists, (folder, path)):
        if not (folder.is_dir() and os.access(place, os.W_OK)):
            return failed("Database", f"Cannot write to {place}.", _LET_IN)
    if not path.exists():
        if copies:
            return failed("Database", f"{path} is missing, but has backups.", restore)
        return note("Database", f"There is none yet. The bot will make {path}.")
    try:
        with files.reading(path) as db:
            found = audit(db)
    except UnusableFile as error:
        return failed("Database", error.cause, error.cure or restore or files.RESTORE)
    if found.problems:
        text = f"Its audit fails. Problems: {len(found.problems):,}. The first: {found.problems[0]}"
        return failed("Database", text, f"`holdem audit` lists them. {restore or files.RESTORE}")
    return ok("Database", f"{path} is sound, and its chips add up.")


def _disk(backups: Backups, keep: int) -> Finding:
    free = free_bytes(backups.database)
    needed = backups.room_needed() if keep else LEAST_FREE
    text = f"{free // MEGABYTE:,} MB are free."
    if free >= needed:
        return ok("Disk", text)
    cure = f"Free some space, until there are at least {-(-needed // MEGABYTE):,} MB."
    return failed("Disk", text, cure)


def _backups(backups: Backups, keep: int) -> Finding:
    folder = backups.folder
    copies = backups.copies()
    if not keep:
        advice = f"Those in {folder} stay until you delete them." if copies else ""
        return note("Backups", "They are off, since HOLDEM_BACKUPS is 0.", advice)
    if folder.exists() and not folder.is_dir():
        return failed("Backups", f"{folder} is not a folder.", "Move that file away.")
    if folder.exists() and not os.access(folder, os.W_OK):
        return failed("Backups", f"Cannot write to {folder}.", _LET_IN)
    if not copies:
        if backups.database.exists():
            return failed("Backups", f"There are none in {folder}.", _MAKE_ONE)
        return note("Backups", "There are none yet. The bot makes one each day.")
    return _newest_backup(backups, copies)


def _newest_backup(backups: Backups, copies: list[Path]) -> Finding:
    try:
        with files.reading(copies[-1]) as db:
            files.check_pages(db)
    except UnusableFile as error:
        return failed("Backups", error.cause, f"Delete it. {_MAKE_ONE}")
    made_at = copies[-1].stat().st_mtime
    when = f"{datetime.fromtimestamp(made_at, UTC):%Y-%m-%d %H:%M} UTC"
    if backups.last_change() - made_at > _LONGEST_GAP:
        return failed(
            "Backups", f"The newest is from {when}, long before the last play.", _MAKE_ONE
        )
    if os.name != "nt" and any(copy.stat().st_mode & 0o077 for copy in copies):
        cure = f'Run: chmod -R go= "{backups.folder}"'
        return failed("Backups", "Other users can read them, and they hold names and cards.", cure)
    return ok("Backups", f"{len(copies):,} in {backups.folder}. The newest, from {when}, is sound.")
