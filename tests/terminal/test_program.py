"""`holdem play` as a process. Nothing here depends on the cards that fall."""

import os
import re
import signal
import subprocess
import sys
from subprocess import DEVNULL, PIPE

import pytest

from bot.store.upkeep import files
from engine.game.names import COMPUTER_NAMES
from tests.words.made_up import english_in

PLAY = [sys.executable, "-c", "from bot.cli import main; main()", "play", "--level", "easy"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pty")


@pytest.fixture(autouse=True)
def own_files(tmp_path, monkeypatch):
    monkeypatch.setenv("HOLDEM_DB", str(tmp_path / "holdem.db"))
    monkeypatch.setenv("HOLDEM_PACE", "0")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    monkeypatch.chdir(tmp_path)


def play(*flags, moves=""):
    return subprocess.run([*PLAY, *flags], input=moves, capture_output=True, text=True, timeout=60)


def test_a_piped_game_finishes_beside_a_live_bot(tmp_path):
    with files.owned(tmp_path / "holdem.db"):
        done = play("--hands", "2", "--blinds_up", "off", "--private", moves="c\n" * 200)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Game over" in done.stdout
    assert (tmp_path / "holdem-play.db").exists()


def test_one_game_at_a_time_and_the_hand_survives_a_kill():
    with subprocess.Popen(PLAY, stdin=PIPE, stdout=PIPE, text=True) as first:
        hole = next(line for line in first.stdout if "You hold" in line)
        second = play()
        first.kill()
    assert second.returncode == 2 and "already using" in second.stderr
    resumed = play()
    assert (resumed.returncode, resumed.stderr) == (0, "")
    assert re.search(rf"Resuming.*{hole}.*Your game is saved", resumed.stdout, re.DOTALL)


def test_a_closed_output_is_no_error():
    with subprocess.Popen(PLAY, stdin=DEVNULL, stdout=PIPE, stderr=PIPE) as game:
        game.stdout.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


@posix_only
def test_sigterm_restores_the_terminal():
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before = termios.tcgetattr(theirs)

    def read_until(words):
        seen = b""
        while words not in seen:
            seen += os.read(ours, 65536)
        return seen

    with subprocess.Popen(PLAY, stdin=theirs, stdout=theirs, stderr=theirs) as game:
        read_until(b"Fold")
        assert termios.tcgetattr(theirs) != before
        game.send_signal(signal.SIGTERM)
        assert b"\x1b[?1049l" in read_until(b"Your game is saved")
    assert game.returncode == 0
    assert termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)


def test_it_speaks_the_systems_language(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for name, value in (("LANG", "ru_RU.UTF-8"), ("PYTHONIOENCODING", "utf-8")):
        monkeypatch.setenv(name, value)
    played = subprocess.run(PLAY, input="колл\nвыход\n", capture_output=True, encoding="utf-8")
    assert "Игра сохранена" in played.stdout
    assert english_in(played.stdout) <= {*COMPUTER_NAMES, "holdem", "play"}
