import json
import os
import random
import subprocess
import sys
from datetime import UTC
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.hand_files import LARGEST_FILE_BYTES, LONG_FILE_BYTES
from engine.history.pokerstars import export_pokerstars
from tests.engine.random_hands import random_past_hands
from tests.public_data import NO_REAL_HANDS, REAL_HANDS

ROOT = Path(__file__).parents[2]
CASE = ROOT / "tests" / "engine" / "rule_cases" / "heads-up-order.phh"
HAND = CASE.read_text()
HOLDEM = [sys.executable, "-c", "from bot.cli import main; main()"]


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def write(tmp_path):
    def write(text):
        path = tmp_path / "hands.phhs"
        path.write_text(text, encoding="utf-8")
        return path

    return write


def test_json():
    result = replay(CASE, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout == (
        '{"hand": "heads-up-order", "status": "ok", "stacks": [1140, 860], "reason": null}\n'
    )


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (export_pokerstars(random_past_hands(random.Random(1), 9), UTC), "PokerStars text"),
        ("\n*********** # 1 **************\nPokerStars Zoom Hand #12: ...", "PokerStars text"),
        ("Poker Hand #RC12: Hold'em No Limit", "a poker site's text"),
        ('{\n  "ohh": {}\n}', "JSON"),
    ],
    ids=["ours", "sent by email", "another site", "JSON"],
)
def test_another_format_is_named_once(text, name, write):
    result = replay(write(text), "--json")
    [row] = rows(result)
    assert (result.exit_code, row["status"]) == (1, "unsupported")
    assert row["reason"].startswith(f"this is {name}, not PHH")


def test_readable_text():
    lines = [line.strip() for line in replay(CASE).stdout.splitlines()]
    assert "p1 raises to 240." in lines
    assert "Final stacks: p1 (1,140), p2 (860)." in lines
    assert lines[-1] == "1 hand: 1 ok."


@pytest.mark.parametrize(
    ("old", "new", "status", "exit_code"),
    [
        (", 'p2 f'", "", "unfinished", 0),
        ("1140", "1141", "differs", 1),
        ("cbr 240", "cbr 100", "illegal", 1),
        ("'NT'", "'NS'", "unsupported", 1),
        ("'NT'", "'NT", "unreadable", 1),
    ],
)
def test_each_hand_has_its_own_status(write, old, new, status, exit_code):
    result = replay(write(f"[a]\n{HAND}\n[b]\n{HAND.replace(old, new)}\n[c]\n{HAND}"), "--json")
    found = [(row["hand"], row["status"]) for row in rows(result)]
    assert (found, result.exit_code) == ([("a", "ok"), ("b", status), ("c", "ok")], exit_code)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows(tmp_path, encoding):
    path = tmp_path / "hand.phh"
    path.write_text(f"{HAND}\nplayers = ['Zoë', 'Ben']\n", encoding, newline="\r\n")
    assert "Final stacks: Zoë (1,140), Ben (860)." in replay(path).stdout


def test_decimal_and_unknown_stacks_are_valid_json(write):
    text = HAND.replace("[1000, 1000]", "[inf, 1000.25]")
    assert rows(replay(write(text), "--json"))[0]["stacks"] == [None, 860.25]


def test_a_file_that_cannot_be_read_does_not_stop_the_others(tmp_path, write):
    huge = tmp_path / "huge.phhs"
    with huge.open("wb") as file:
        file.truncate(LARGEST_FILE_BYTES + 1)
    result = replay(tmp_path / "missing.phh", tmp_path, write(""), huge, CASE, "--json")
    *faulty, last = rows(result)
    assert (result.exit_code, last["status"]) == (1, "ok")
    causes = ["missing.phh", "directory", "no hand", "over 100 MB"]
    for row, cause in zip(faulty, causes, strict=True):
        assert row["status"] == "unreadable"
        assert cause in row["reason"]


def test_a_long_file_shows_progress_on_stderr(write):
    padding = "#" * (LONG_FILE_BYTES // 20)
    result = replay(write(f"[1]\n{HAND}\n{padding}\n" * 20), "--json")
    assert len(rows(result)) == 20
    assert result.stderr.splitlines()[-1] == "hands.phhs: 100%, hand 20"


def test_a_name_cannot_steer_the_terminal(write):
    output = replay(write(HAND + '\nplayers = ["\\u001b[2J\\nok", "\\u202eBen"]')).stdout
    assert all(line.isprintable() for line in output.split("\n"))
    assert output.split().count("ok") == 1


def test_damaged_files_never_crash_it(write):
    rng = random.Random(1)
    samples = [path.read_text() for path in sorted(CASE.parent.iterdir())]
    scraps = ["", "0", "-", ".5", "?", "inf", "'", ",", "\n", "[", " sm", "p2", "e9", "Ah", "#"]
    hands = []
    for _ in range(1500):
        text = rng.choice(samples)
        at = rng.randrange(len(text))
        hands.append(f"[h]\n{text[:at]}{rng.choice(scraps)}{text[at + rng.randint(0, 2) :]}\n")
    assert replay(write("".join(hands))).stdout.splitlines()[-1].startswith("1,500 hands")


def test_a_closed_pipe_and_an_ascii_terminal_end_it_quietly(write):
    command = [*HOLDEM, "replay", write(f"[1]\n{HAND}\n" * 1000)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(command, cwd=ROOT, env=ascii_only, **pipes) as process:
        assert process.stdout.readline().strip() == b"Hand 1"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(not REAL_HANDS, reason=NO_REAL_HANDS)
def test_every_real_hand_is_ok():
    result = replay(*sorted(REAL_HANDS.glob("*.phh*")), "--json")
    assert {row["status"] for row in rows(result)} == {"ok"}
