"""`audit` and `backup` on a database in a folder that they cannot write to."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.store.games import games
from bot.store.upkeep import files
from tests.store.saving import Saved

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="relies on Linux's permissions")

RELEASED = sorted((Path(__file__).parents[1] / "store" / "fixtures").glob("format-?.sqlite"))
PR_SET_SECUREBITS, SECBIT_NOROOT = 28, 1


def obey_permissions():
    """Root then starts the program with no more power than any other owner of these files."""
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(PR_SET_SECUREBITS, SECBIT_NOROOT, 0, 0, 0) == 0


def python(code, *words):
    command = [sys.executable, "-c", code, *words]
    return subprocess.run(command, preexec_fn=obey_permissions, capture_output=True, text=True)


@pytest.fixture
def path(tmp_path, monkeypatch):
    path = tmp_path / "data" / "holdem.db"
    path.parent.mkdir()
    monkeypatch.setenv("HOLDEM_DB", str(path))
    yield path
    path.parent.chmod(0o700)


def audited_backup(path):
    """Locks the folder, runs both commands, and returns the games in the backup."""
    for file in path.parent.iterdir():
        file.chmod(0o400)
    path.parent.chmod(0o500)
    assert "PermissionError" in python(f"open({f'{path}.new'!r}, 'w')").stderr
    for words in (["audit"], ["backup", "copy.db"]):
        ended = python("from bot.cli import main; main()", *words)
        assert (ended.returncode, ended.stderr) == (0, "")
    with files.reading(Path("copy.db")) as copy:
        return [saved.game for saved in games.load_all(copy)]


def test_a_stopped_bot(db, path):
    table = Saved(db).start().play("raise 300")
    db.close()
    assert audited_backup(path) == [table.game]


def test_a_running_bot(db, path):
    table = Saved(db).start().play("raise 300")
    assert audited_backup(path) == [table.game]


@pytest.mark.parametrize("endings", [("", "-wal", "-shm"), ("", "-wal")])
def test_the_commits_in_a_killed_bots_log_count(db, path, endings):
    table = Saved(db).start().play("raise 300")
    left = {file: file.read_bytes() for file in (Path(f"{path}{end}") for end in endings)}
    db.close()
    for file, data in left.items():
        file.write_bytes(data)
    assert audited_backup(path) == [table.game]


@pytest.mark.parametrize("released", RELEASED, ids=lambda file: file.stem)
def test_a_released_file_is_read_as_it_is(path, released):
    shutil.copyfile(released, path)
    files.connect(path).close()  # in WAL mode, as a bot leaves it
    before = path.read_bytes()
    found = audited_backup(path)
    assert found and all(found)
    assert path.read_bytes() == before


def test_a_bot_that_starts_during_the_copy_is_noticed(db, path, monkeypatch):
    def copy_while_writing(*names, copy=shutil.copyfile):
        copy(*names)
        db.execute("UPDATE servers SET season = season + 1")

    Saved(db)
    monkeypatch.setattr(files, "_opens_in_place", lambda _: False)
    monkeypatch.setattr(shutil, "copyfile", copy_while_writing)
    with pytest.raises(files.UnusableFile, match="changed while"):
        files.back_up(path, Path("copy.db"))
    assert not Path("copy.db").exists()
