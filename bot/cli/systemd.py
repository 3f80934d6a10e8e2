"""The bot's systemd unit, and systemd's commands."""

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from platformdirs import user_config_path

SYSTEM_UNITS = Path("/etc/systemd/system")
# Discord resets a token after 1,000 logins in a day, and each shard logs in at each start.
_SECONDS_A_LOGIN = 120


class CommandFailed(Exception):
    """A command of systemd's is missing, or failed. The message quotes it."""


class Unit:
    """The bot's service: the system's if root sets it up, and otherwise the user's own."""

    def __init__(self, name: str, folder: Path, *, is_system: bool) -> None:
        """`folder` is where the bot runs, and finds its `.env`."""
        self.name = name
        self.is_system = is_system
        units = SYSTEM_UNITS if is_system else user_config_path("systemd") / "user"
        self.path = units / f"{name}.service"
        self._working_directory = f"WorkingDirectory={str(folder).replace('%', '%%')}"
        self._scope = [] if is_system else ["--user"]

    def text(self, environment: Mapping[str, str], shards: int) -> str:
        lines = [
            "# Written by `holdem service`, which replaces it when it is run again.",
            "[Unit]",
            "Description=Hold'em for Discord",
            *(["Wants=network-online.target", "After=network-online.target"] * self.is_system),
            "StartLimitIntervalSec=0",
            "",
            "[Service]",
            "Type=exec",
            *(["User=root"] * self.is_system),  # which also sets HOME
            self._working_directory,
            *(f"Environment={_quoted(f'{name}={value}')}" for name, value in environment.items()),
            # With -P, it is the installed release that runs, even in a clone.
            f"ExecStart={_quoted(sys.executable)} -P -m bot run",
            f"SyslogIdentifier={self.name}",
            "# Discord resets a token after 1,000 logins in a day, so restarts are slow.",
            "Restart=always",
            f"RestartSec={_SECONDS_A_LOGIN * shards}",
            "# Status 2 is a bad setting, token or database, which a restart cannot mend.",
            "RestartPreventExitStatus=2",
            "KillMode=mixed",
            "UMask=0077",
            "NoNewPrivileges=yes",
            "",
            "[Install]",
            f"WantedBy={'multi-user' if self.is_system else 'default'}.target",
        ]
        return "\n".join(lines) + "\n"

    def is_another_bots(self) -> bool:
        """Whether a unit of this name exists, and runs in another folder."""
        if not self.path.exists():
            return False
        return self._working_directory not in self.path.read_text("utf-8", "replace").splitlines()

    def systemctl(self, *words: str) -> str:
        return call("systemctl", *self._scope, *words)

    def manual(self) -> str:
        """The commands that its operator needs."""
        systemctl = " ".join(["systemctl", *self._scope])
        unit = "-u" if self.is_system else "--user-unit"
        return (
            f"  Read the log:  journalctl {unit} {self.name} -f\n"
            f"  Is it up?      {systemctl} status {self.name}\n"
            f"  Restart it:    {systemctl} restart {self.name}\n"
            f"  Stop it:       {systemctl} stop {self.name}\n"
            f"  Undo all this: {systemctl} disable --now {self.name} && "
            f"rm {shlex.quote(str(self.path))}"
        )


def call(*command: str) -> str:
    """Give what it printed."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise CommandFailed(f"Cannot run {command[0]}: {error.strerror}.") from None
    if done.returncode:
        raise CommandFailed(f"`{shlex.join(command)}` failed: {done.stderr.strip()}")
    return done.stdout.strip()


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{escaped.replace("%", "%%")}"'
