import sqlite3
from contextlib import closing

import pytest

from bot.store.upkeep import files
from bot.store.upkeep.files import UnusableFile
from tests.store.saving import Saved


def overwrite_page(path):
    data = bytearray(path.read_bytes())
    data[8192:12288] = b"\xa5" * 4096
    path.write_bytes(data)


def run(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (overwrite_page, "damaged"),
        (lambda path: run(path, "PRAGMA user_version = 99"), "newer release"),
        (lambda path: run(path, "PRAGMA application_id = 0"), "not a holdem database"),
    ],
)
def test_an_unusable_file_is_refused_and_left_untouched(db, path, spoil, cause):
    Saved(db)
    db.close()
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(UnusableFile, match=cause), files.owned(path):
        pass
    assert path.read_bytes() == before


def test_a_second_owner_is_refused_under_any_name(path):
    (link := path.with_name("link.db")).symlink_to(path)
    with files.owned(path), pytest.raises(UnusableFile, match="already using"), files.owned(link):
        pass


def test_a_migration_takes_a_backup_first_and_is_all_or_nothing(db, path):
    Saved(db)
    scripts, before = files.migrations(), list(db.iterdump())
    with pytest.raises(UnusableFile, match="no such table"):
        files.migrate(path, [*scripts, "DELETE FROM people; DELETE FROM missing"])
    assert (version(path), list(db.iterdump())) == (len(scripts), before)

    files.migrate(path, [*scripts, "ALTER TABLE people ADD COLUMN hat TEXT"])
    assert version(path) == len(scripts) + 1
    with files.reading(path.with_name(f"holdem.db.v{len(scripts)}.backup")) as backup:
        assert list(backup.iterdump()) == before
