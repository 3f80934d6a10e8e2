"""Putting a backup in the database's place."""

from pathlib import Path

from bot.store.upkeep import backups, files
from bot.store.upkeep.files import UnusableFile

# A log that stayed behind would be played into the restored file, and ruin it.
_PARTS = ("-wal", "-shm", "-journal", "")


def restore(path: Path, backup: Path, now: float) -> Path | None:
    """Give the new name of the database that was replaced, if there was one.

    Raises `UnusableFile`, with nothing changed, for a bad backup or a database that is in use.
    """
    path = path.resolve()
    if backup.resolve() == path:
        raise UnusableFile(f"{backup} is the database itself. Name a backup of it.")
    incoming = Path(f"{path}.restoring")
    while any(Path(f"{_aside(path, now)}{part}").exists() for part in _PARTS):
        now += 1
    aside = _aside(path, now)
    moves = [(Path(f"{path}{part}"), Path(f"{aside}{part}")) for part in _PARTS]
    with files.locked(path):
        try:
            incoming.unlink(missing_ok=True)
            files.back_up(backup, incoming)
            _rename_all([*(move for move in moves if move[0].exists()), (incoming, path)])
        except OSError as error:
            raise UnusableFile(f"Cannot replace {path}: {error.strerror}.") from None
        finally:
            incoming.unlink(missing_ok=True)
    return aside if aside.exists() else None


def _aside(path: Path, now: float) -> Path:
    return Path(f"{path}.replaced-{backups.stamp(now)}")


def _rename_all(moves: list[tuple[Path, Path]]) -> None:
    """All of them, or none."""
    done = []
    try:
        for old, new in moves:
            old.rename(new)
            done.append((old, new))
    except BaseException:
        for old, new in reversed(done):
            new.rename(old)
        raise
