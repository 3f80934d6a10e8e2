import os
import shutil
import sys
import time
from types import SimpleNamespace

import pytest

from bot.store.upkeep import files
from bot.store.upkeep.backups import DAY, LEAST_FREE, Backups
from tests.store.saving import Saved

NOON = time.time() // DAY * DAY + DAY / 2


@pytest.fixture
def backups(db, path):
    return Backups(path)


def make(backups, day, keep=7):
    now = NOON + day * DAY
    if made := backups.make_if_due(keep, now):
        os.utime(made, (now, now))
    return made


def test_one_a_day_and_the_newest_seven_are_kept(backups, db):
    Saved(db).start()
    backups.folder.mkdir()
    others = [backups.folder / name for name in ("mine.db", "shard-1-2001-01-01-000000.db")]
    for other in others:
        other.touch()
    made = [make(backups, day / 4) for day in range(-2, 38)]
    assert [bool(each) for each in made] == [True, False, False, False] * 10
    assert sorted(backups.folder.iterdir()) == sorted(made[::4][-7:] + others)


def test_a_copy_from_before_any_play_gives_way_to_one_with_some(backups, db):
    empty = make(backups, 0)
    assert empty and not make(backups, 0.1)
    Saved(db).start()
    assert [make(backups, 0.2)] == backups.copies() != [empty]


def test_a_clock_that_was_once_ahead_stops_no_backups(backups):
    make(backups, 1000, keep=1)
    assert [make(backups, 0, keep=1)] == backups.copies()


@pytest.mark.skipif(sys.platform == "win32", reason="has no such modes")
def test_they_are_for_their_owner_alone(backups):
    made = make(backups, 0)
    assert (made.stat().st_mode & 0o777, made.parent.stat().st_mode & 0o777) == (0o600, 0o700)


def test_none_is_begun_that_would_leave_the_bot_short_of_room(backups, path, monkeypatch):
    first = make(backups, 0, keep=1)
    free = LEAST_FREE + path.stat().st_size
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    with pytest.raises(files.UnusableFile, match="too full"):
        make(backups, 1, keep=1)
    assert list(backups.folder.iterdir()) == [first]


def test_a_damaged_database_never_replaces_a_good_copy(backups, db):
    Saved(db).start().check_down()
    good = make(backups, 0, keep=1)
    db.executescript(
        """CREATE INDEX torn ON transfers (chips);
        PRAGMA writable_schema = ON;
        UPDATE sqlite_master SET sql = replace(sql, 'chips', 'source') WHERE name = 'torn'"""
    )
    with pytest.raises(files.UnusableFile, match="damaged"):
        make(backups, 1, keep=1)
    assert list(backups.folder.iterdir()) == [good]


def test_neither_a_stop_nor_a_crash_leaves_half_a_copy_for_good(backups):
    with pytest.raises(files.UnusableFile, match="interrupted"):
        backups.make_if_due(7, NOON, lambda: True)
    assert not list(backups.folder.iterdir())
    (backups.folder / f"{backups.name_at(0)}.partial").touch()
    assert [make(backups, 0)] == list(backups.folder.iterdir())


def test_saves_go_on_during_a_copy_which_is_of_one_instant(backups, db, monkeypatch):
    table = Saved(db).start()
    monkeypatch.setattr(files, "_PAGES_AT_ONCE", 1)
    db.execute("PRAGMA busy_timeout = 0")
    steps = iter([table.check_down, table.next_hand, table.check_down])

    def play_meanwhile():
        next(steps, lambda: None)()
        return False

    with files.reading(backups.make_if_due(7, NOON, play_meanwhile)) as copy:
        counts = [each.execute("SELECT count(*) FROM hands").fetchone()[0] for each in (copy, db)]
    assert counts == [0, 2]


def test_an_operators_own_dated_copies_are_never_rotated_away(db, path):
    backups = Backups(path)
    backups.folder.mkdir()
    own = backups.folder / "holdem-2026-01-31-001500.db"
    own.touch()
    assert backups.make_if_due(1, time.time() + DAY) and own.exists()
