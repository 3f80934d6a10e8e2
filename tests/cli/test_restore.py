import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.store.upkeep import files
from bot.store.upkeep.backups import DAY, Backups
from tests.store.saving import Saved

COPY = Path("copy.db")


def holdem(*words):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    return result.exit_code, result.output


def hands(path):
    with files.reading(path) as db:
        return db.execute("SELECT count(*) FROM hands").fetchone()[0]


def contents():
    return {each: each.read_bytes() for each in Path().glob("holdem.db*") if each.suffix != ".lock"}


@pytest.fixture(autouse=True)
def killed(db, path):
    """A backup after one hand, and what a kill leaves after two: the second is only in the log."""
    table = Saved(db).start().check_down()
    files.back_up(path, COPY)
    table.next_hand().check_down()
    left = contents()
    db.close()
    for file, data in left.items():
        file.write_bytes(data)


def test_what_is_replaced_is_kept_whole_and_can_be_put_back(path):
    before = COPY.read_bytes()
    status, output = holdem("restore", COPY)
    [kept] = Path().glob("holdem.db.replaced-*[0-9]")
    assert (status, kept.name in output, hands(path), hands(kept)) == (0, True, 1, 2)
    assert COPY.read_bytes() == before and path.stat().st_mode == COPY.stat().st_mode
    assert (holdem("restore", kept)[0], hands(path), hands(kept)) == (0, 2, 2)


@pytest.mark.parametrize("loss", [Path.unlink, lambda path: path.write_bytes(b"x" * 9999)])
def test_the_log_of_a_lost_database_is_not_played_into_the_restored_one(path, loss):
    loss(path)
    assert (holdem("restore", COPY)[0], hands(path), holdem("audit")[0]) == (0, 1, 0)


def change(sql):
    with closing(sqlite3.connect(COPY)) as db:
        db.executescript(sql)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (COPY.unlink, "no file"),
        (lambda: COPY.write_bytes(b""), "empty"),
        (lambda: COPY.write_bytes(COPY.read_bytes()[:20_000]), "damaged"),
        (lambda: change("PRAGMA application_id = 1"), "not a holdem database"),
        (lambda: change("PRAGMA user_version = 99"), "newer release"),
        (lambda: change("DELETE FROM games"), "fails its audit"),
    ],
)
def test_a_bad_backup_changes_nothing(spoil, cause):
    before = contents()
    spoil()
    status, output = holdem("restore", COPY)
    assert (status, cause in output, contents()) == (1, True, before)


def test_a_backup_that_fails_its_audit_can_be_forced(path):
    change("DELETE FROM games")
    status, output = holdem("restore", COPY, "--force")
    assert (status, "clean" in output, hands(path)) == (0, False, 1)


def test_nothing_is_restored_under_a_running_bot_or_onto_itself(path):
    with files.locked(path):
        status, output = holdem("restore", COPY)
    assert (status, "Stop it first" in output) == (1, True)
    assert "itself" in holdem("restore", path)[1] and hands(path) == 2


def test_a_failure_halfway_puts_everything_back(monkeypatch):
    before = contents()
    rename = Path.rename

    def failing(old, new):
        if old.suffix == ".restoring":
            raise PermissionError(13, "Permission denied")
        return rename(old, new)

    monkeypatch.setattr(Path, "rename", failing)
    assert (holdem("restore", COPY)[0], contents()) == (1, before)


def test_a_backup_of_the_first_release_is_restored(path):
    shutil.copy(Path(__file__).parents[1] / "store/fixtures/format-1.sqlite", COPY)
    assert (holdem("restore", COPY)[0], hands(path)) == (0, hands(COPY))


def test_a_folder_takes_dated_backups_and_a_wrong_name_lists_the_daily_ones():
    Path("backups").mkdir()
    assert holdem("backup", "backups")[0] == 0
    [copy] = Path("backups").iterdir()
    assert hands(copy) == 2 and copy.name in holdem("restore", "yesterday")[1]


def test_a_copy_by_hand_makes_its_folder_and_is_never_rotated_away(path):
    assert holdem("backup", "backups/")[0] == 0
    [by_hand] = Path("backups").iterdir()
    Backups(path).make_if_due(1, time.time() + DAY)
    assert by_hand.exists() and len(Backups(path).copies()) == 1
