import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.settings import BadSetting, load_settings, save_token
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
    save_token("a.b-c")
    assert load_settings().database == Path.cwd() / "Zoë" / "€.db"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' paths are always Unicode")
def test_a_path_that_the_locale_cannot_spell_is_named(monkeypatch):
    monkeypatch.delenv("HOLDEM_DB")
    Path(".env").write_text("HOLDEM_DB=Zoë.db", "utf-8")
    command = [sys.executable, "-c", "from bot.cli import main; main()", "audit"]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    ended = subprocess.run(command, env=ascii_only, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr[:23]) == (2, "HOLDEM_DB: has a letter")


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
        (r'HOLDEM_DB="C:\new\table.db"', "HOLDEM_DB"),
        ("HOLDEM_SHARD_COUNT=0", "HOLDEM_SHARD_COUNT"),
        ("HOLDEM_SHARD_IDS=1", "HOLDEM_SHARD_COUNT"),
        ("HOLDEM_SHARD_COUNT=2\nHOLDEM_SHARD_IDS=2", "HOLDEM_SHARD_IDS"),
        ("DISCORD_TOKEN=my secret", "DISCORD_TOKEN"),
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
    save_token("a.b-c")
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.pace) == ("a.b-c", 3)
    assert Path(".env").stat().st_mode & 0o777 == 0o600


def test_shards_take_their_servers_and_their_part_of_the_limit():
    shards = Shards.parse(8, "0, 2-4")
    assert (shards.ids, shards.share) == ((0, 2, 3, 4), 0.5)
    assert [shards.serves(n << 22) for n in (8, 9, 10)] == [True, False, True]
