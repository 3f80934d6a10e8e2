"""`holdem service`, with scripts in the place of systemd's commands."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import systemd
from bot.store.upkeep import files
from tests.wire.stand_in import TOKEN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
ANALYZE = shutil.which("systemd-analyze")


class Host:
    def __init__(self, root):
        self.root = root
        self.unit = root / "config/systemd/user/holdem.service"

    def command(self, name, then=""):
        script = self.root / "bin" / name
        script.write_text(f'#!/bin/sh\necho {name} "$@" >> "{self.root}/calls"\n{then}\n')
        script.chmod(0o755)

    @property
    def calls(self):
        return (self.root / "calls").read_text().splitlines()


@pytest.fixture(autouse=True)
def host(tmp_path, monkeypatch):
    for folder in ("bin", "my 100% bot", "run"):
        (tmp_path / folder).mkdir()
    monkeypatch.chdir(tmp_path / "my 100% bot")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path / "run"))
    monkeypatch.setattr(systemd, "SYSTEM_UNITS", tmp_path / "system")
    monkeypatch.setattr(systemd, "is_root", lambda: False)
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    made = Host(tmp_path)
    made.command("systemctl")
    made.command("loginctl")
    return made


async def test_a_users_service_is_started_and_outlives_their_login(host, program):
    status, output = await program("service")
    assert status == 0 and host.calls[1:] == [
        "systemctl --user daemon-reload",
        "systemctl --user enable holdem",
        "systemctl --user restart holdem",
        "loginctl enable-linger",
    ]
    assert "journalctl --user-unit holdem" in output and f"rm {host.unit}" in output


@pytest.mark.parametrize(("shards", "logins"), [("", 1), ("4", 4)])
async def test_a_crash_loop_stays_under_the_days_logins(host, program, shards, logins):
    _, text = await program("service", "--print", HOLDEM_SHARD_COUNT=shards)
    unit = dict(line.split("=", 1) for line in text.splitlines() if "=" in line)
    assert logins * 86_400 / int(unit["RestartSec"]) < 1000
    assert unit["RestartPreventExitStatus"] == "2" and not host.unit.exists()


@pytest.mark.skipif(not ANALYZE, reason="needs systemd-analyze")
@pytest.mark.parametrize("is_root", [False, True])
async def test_systemd_finds_nothing_wrong_with_the_unit(host, program, monkeypatch, is_root):
    monkeypatch.setattr(systemd, "is_root", lambda: is_root)
    _, text = await program(
        "service", "--print", HOLDEM_DB="50% of/it.db", HOLDEM_METRICS="[::1]:9"
    )
    Path("../holdem.service").write_text(text)
    command = [ANALYZE, "verify", "--man=no", *["--user"] * (not is_root), "../holdem.service"]
    verified = subprocess.run(command, capture_output=True, text=True)
    assert verified.returncode == 0 and "holdem.service" not in verified.stderr
    assert '/50%% of/it.db"' in text and '"HOLDEM_METRICS=[::1]:9"' in text


async def test_the_shells_secrets_go_to_the_env_file_and_not_the_unit(host, program):
    Path(".env").unlink()
    proxy = "http://ana:hunter2@127.0.0.1:22999"  # never used, since the stand-in is plain HTTP
    assert (await program("service", DISCORD_TOKEN=TOKEN, https_proxy=proxy))[0] == 0
    assert Path(".env").read_text() == f"DISCORD_TOKEN={TOKEN}\nHTTPS_PROXY={proxy}\n"
    unit = host.unit.read_text()
    assert TOKEN not in unit and "hunter2" not in unit and os.environ["HOLDEM_DB"] in unit


@pytest.mark.parametrize(
    ("saved", "in_shell", "cause"),
    [("", "", "no token"), ("old.token", "", "rejected"), ("another.bots", TOKEN, "one thing")],
)
async def test_a_service_that_could_not_log_in_is_not_made(host, program, saved, in_shell, cause):
    Path(".env").write_text(f"DISCORD_TOKEN={saved}")
    status, output = await program("service", DISCORD_TOKEN=in_shell)
    assert (status, cause in output, host.unit.exists()) == (2, True, False)
    assert Path(".env").read_text() == f"DISCORD_TOKEN={saved}"


async def test_a_bot_in_a_terminal_must_stop_first_but_the_service_need_not(host, program, path):
    with files.locked(path):
        assert "already running" in (await program("service"))[1]
        host.command("systemctl", "echo active")
        assert (await program("service"))[0] == 0


async def test_another_bots_unit_is_not_replaced(host, program, monkeypatch):
    await program("service")
    first = host.unit.read_text()
    monkeypatch.chdir(host.root)
    status, output = await program("service", DISCORD_TOKEN=TOKEN)
    assert (status, "--name" in output) == (2, True)
    assert (await program("service", "--name", "second", DISCORD_TOKEN=TOKEN))[0] == 0
    assert host.unit.read_text() == first and host.unit.with_stem("second").exists()
    assert (await program("service", "--name", "../up"))[0] == 2


async def test_sudo_does_not_move_a_users_bot_to_roots_database(host, program, monkeypatch):
    monkeypatch.setattr(systemd, "is_root", lambda: True)
    if os.geteuid() == 0:
        os.chown(".env", 12345, -1)
    assert "without sudo" in (await program("service"))[1]
    assert not (host.root / "system").exists()


async def test_without_systemd_nothing_is_written(host, program):
    (host.root / "bin/systemctl").unlink()
    status, output = await program("service")
    assert (status, "Nothing was changed" in output, host.unit.exists()) == (1, True, False)


async def test_a_step_that_needs_sudo_is_named_and_no_success_is_claimed(host, program):
    host.command("loginctl", "exit 1")
    status, output = await program("service")
    assert (status, "sudo loginctl" in output, "with the computer" in output) == (1, True, False)


async def test_a_bot_whose_database_cannot_be_opened_is_not_said_to_run(host, program, path):
    path.write_bytes(b"garbage" * 999)
    status, output = await program("service")
    assert status and "started the bot" not in output and not host.unit.exists()
