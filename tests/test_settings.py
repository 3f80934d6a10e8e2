import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.env_file import BadSetting, read_env_file
from bot.settings import load_settings, save_setting
from bot.shards import Shards

PLAIN = "DISCORD_TOKEN=a.b-c\nHOLDEM_PACE=0.5\n"


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode(),
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r").encode(),
        f"# café\nnot ours at all\n{PLAIN}".encode("cp1252"),
        b" export DISCORD_TOKEN = \"a.b-c\"  # mine\n\nHOLDEM_PACE='0.5' \nHOLDEM_SHARD_IDS=",
        "discord_token=“Bot a.b-c”\nHOLDEM_PACE= 0.5".encode(),
    ],
)
def test_the_env_file_as_people_save_it(saved):
    Path(".env").write_bytes(saved)
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.pace) == ("a.b-c", 0.5)
    assert "a.b-c" not in repr(settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_accented_path_is_read_and_outlives_saving_a_token(encoding, monkeypatch):
    monkeypatch.delenv("HOLDEM_DB")
    Path(".env").write_bytes("HOLDEM_DB=Zoë/€.db".encode(encoding))
    assert load_settings().database == Path.cwd() / "Zoë" / "€.db"
    save_setting("DISCORD_TOKEN", "a.b-c")
    assert load_settings().database == Path.cwd() / "Zoë" / "€.db"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' paths are always Unicode")
def test_a_path_that_the_locale_cannot_spell_is_named(monkeypatch):
    monkeypatch.delenv("HOLDEM_DB")
    Path(".env").write_text("HOLDEM_DB=Zoë.db", "utf-8")
    command = [sys.executable, "-c", "from bot.cli import main; main()", "audit"]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    ended = subprocess.run(command, env=ascii_only, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr[:23]) == (2, "HOLDEM_DB: has a letter")


@pytest.fixture
def home(monkeypatch, tmp_path):
    monkeypatch.delenv("HOLDEM_DB")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "home"))
    return tmp_path / "home"


VALUES = [
    "~/my club.db",
    "${HOME}/my club.db",
    "$HOME/my club.db  ",
    "%USERPROFILE%/my club.db",
    "$env:USERPROFILE/my club.db",
    "${NOWHERE:-$HOME}/my club.db",
    '"${HOME}/my club.db"',
    '"~/my club.db" # ours',
    "'~/my club.db' ",
    "“~/my club.db”",
]


@pytest.mark.parametrize("value", VALUES)
def test_a_path_is_read_as_meant_from_the_environment(value, home, monkeypatch):
    monkeypatch.setenv("HOLDEM_DB", value)
    assert load_settings().database == home / "my club.db"


@pytest.mark.parametrize(
    "text",
    [
        *(f"HOLDEM_DB={value}" for value in VALUES),
        '"HOLDEM_DB=~/my club.db" ',
        "'HOLDEM_DB=~/my club.db'",
        '"export HOLDEM_DB=~/my club.db"',
        "set HOLDEM_DB=~/my club.db",
        'SET "HOLDEM_DB=~/my club.db"',
        '$env:HOLDEM_DB = "~/my club.db"',
        "BASE=$HOME\nHOLDEM_DB=${BASE}/my club.db",
        "HOLDEM_DB=${HOLDEM_DB:-~/my club.db}",
        'OTHER="unclosed\nHOLDEM_DB=~/my club.db\nLAST=a"',
        "# HOLDEM_DB=old.db\n\ufeffHOLDEM_DB=~/my club.db",
    ],
)
def test_a_path_is_read_as_meant_from_the_file(text, home):
    Path(".env").write_text(text, "utf-8")
    assert load_settings().database == home / "my club.db"


def test_either_name_of_the_home_folder_works_on_any_system(home, monkeypatch):
    foreign = "HOME" if sys.platform == "win32" else "USERPROFILE"
    monkeypatch.delenv(foreign)
    monkeypatch.setenv("HOLDEM_DB", f"%{foreign}%/club.db")
    assert load_settings().database == home / "club.db"


def test_every_setting_may_keep_its_quotes(monkeypatch):
    Path(".env").write_text("HOLDEM_SHARD_COUNT=4")
    monkeypatch.setenv("HOLDEM_PACE", '"0.5"')
    monkeypatch.setenv("HOLDEM_SHARD_IDS", "'0,1'")
    monkeypatch.setenv("HOLDEM_SHARD_COUNT", '""')
    assert (load_settings().pace, load_settings().shards) == (0.5, Shards.parse(4, "0,1"))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r'"C:\new\table.db"', r"C:\new\table.db"),
        (r'"C:\\new\\table.db"', r"C:\new\table.db"),
        (r"C:\new\table.db", r"C:\new\table.db"),
        (r"'\\nas\a.db'", r"\\nas\a.db"),
        (r'"\\\\nas\\a.db"', r"\\nas\a.db"),
    ],
)
def test_a_windows_path_keeps_its_backslashes(written, meant):
    Path(".env").write_text(f"HOLDEM_DB={written}")
    assert read_env_file(["HOLDEM_DB"]) == {"HOLDEM_DB": meant}


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("${NOWHERE}/club.db", "NOWHERE, which is not set"),
        ("%NOWHERE%/club.db", "NOWHERE, which is not set"),
        ("$(pwd)/club.db", "shell syntax"),
        ('"club.db', "stray quote"),
        ('"$HOME"/club.db', "stray quote"),
        ("club.db # ours", "comment"),
        ("club.db HOLDEM_PACE=1", "another setting"),
        ("sqlite:///club.db", "path of a file"),
        ("data/", "folder"),
        *([("~nobody-at-all/a.db", "home"), (r"C:\a.db", "Windows")] if os.name != "nt" else []),
    ],
)
def test_a_path_that_was_not_meant_is_refused_with_the_cause(value, cause, monkeypatch):
    monkeypatch.setenv("HOLDEM_DB", value)
    with pytest.raises(BadSetting, match=f"^HOLDEM_DB: .*{cause}"):
        load_settings()


@pytest.mark.parametrize(
    "line",
    ['"HOLDEM_DB=a.db', "$HOLDEM_DB=a.db", "HOLDEM-DB=a.db", "HOLDEM_DB_PATH=a.db", "HOLDEM_DB a"],
)
def test_a_misspelt_line_does_not_fall_back_on_the_default_database(line, home):
    Path(".env").write_text(line)
    with pytest.raises(BadSetting, match="HOLDEM_DB"):
        load_settings()


@pytest.mark.parametrize("encodings", [("utf-8", "utf-16-le"), ("utf-16", "utf-8")])
def test_a_line_added_in_another_encoding_is_not_passed_over(encodings, home):
    lines = ["HOLDEM_PACE=1\r\n", "HOLDEM_DB=ab.db\n"]
    Path(".env").write_bytes(b"".join(map(str.encode, lines, encodings)))
    with pytest.raises(BadSetting, match="encoding"):
        load_settings()


def test_a_database_under_the_literal_name_is_never_left_behind(home, monkeypatch):
    monkeypatch.setenv("HOLDEM_DB", "${HOME}/club.db")
    literal = Path("${HOME}/club.db").absolute()
    literal.parent.mkdir()
    literal.touch()
    assert load_settings().database == literal
    home.mkdir()
    (home / "club.db").touch()
    with pytest.raises(BadSetting, match="both exist"):
        load_settings()


def test_the_environment_comes_first_unless_it_is_empty(monkeypatch):
    Path(".env").write_text(PLAIN)
    monkeypatch.setenv("HOLDEM_PACE", "")
    assert load_settings().pace == 0.5
    monkeypatch.setenv("HOLDEM_PACE", "2")
    assert load_settings().pace == 2


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("HOLDEM_PACE=fast", "HOLDEM_PACE"),
        ("HOLDEM_PACE=-1", "HOLDEM_PACE"),
        ("HOLDEM_PACE=nan", "HOLDEM_PACE"),
        ("HOLDEM_DB=.", "HOLDEM_DB"),
        ("HOLDEM_BACKUPS=-1", "HOLDEM_BACKUPS"),
        ("HOLDEM_BACKUPS=daily", "HOLDEM_BACKUPS"),
        ("HOLDEM_METRICS=9108", "HOLDEM_METRICS: must be a host and a port"),
        ("HOLDEM_METRICS=:9108", "HOLDEM_METRICS"),
        ("HOLDEM_METRICS=localhost:65536", "HOLDEM_METRICS"),
        ("DISCORD_TOKEN=$secret", "DISCORD_TOKEN"),
        ("HOLDEM_SHARD_COUNT=0", "HOLDEM_SHARD_COUNT"),
        ("HOLDEM_SHARD_IDS=1", "HOLDEM_SHARD_COUNT"),
        ("HOLDEM_SHARD_COUNT=2\nHOLDEM_SHARD_IDS=2", "HOLDEM_SHARD_IDS"),
        ('DISCORD_TOKEN="secret', "DISCORD_TOKEN"),
        ("DISCORD_TOKEN: secret", "DISCORD_TOKEN"),
    ],
)
def test_a_bad_setting_is_named(line, named, monkeypatch):
    monkeypatch.delenv("HOLDEM_DB")
    Path(".env").write_text(line)
    with pytest.raises(BadSetting, match=named) as raised:
        load_settings()
    assert "secret" not in str(raised.value)


def test_a_pasted_token_is_saved_for_its_owner_alone_beside_the_other_lines():
    Path(".env").write_bytes("DISCORD_TOKEN=\r\nHOLDEM_PACE=3".encode("utf-16"))
    save_setting("DISCORD_TOKEN", "a.b-c")
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.pace) == ("a.b-c", 3)
    assert sys.platform == "win32" or Path(".env").stat().st_mode & 0o777 == 0o600


def test_shards_take_their_servers_and_their_part_of_the_limit():
    shards = Shards.parse(8, "0, 2-4")
    assert (shards.ids, shards.share) == ((0, 2, 3, 4), 0.5)
    assert [shards.serves(n << 22) for n in (8, 9, 10)] == [True, False, True]
