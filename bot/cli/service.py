"""`holdem service`."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import systemd
from bot.cli.failing import explained, fail
from bot.cli.systemd import CommandFailed, Unit
from bot.cli.token import WHERE, BadToken, Unchecked, check_token, place
from bot.env_file import ENV_FILE, read_env_file, unquoted
from bot.settings import NAMES, TOKEN, Settings, load_settings, save_setting
from bot.store.upkeep import files

# The bot's libraries read these, and a service would not inherit them from this shell.
_PASSED_ON = ("XDG_DATA_HOME", "SSL_CERT_FILE", "SSL_CERT_DIR", "PYTHONUTF8")
_NO_SYSTEMD = (
    "Nothing was changed. This needs a Linux that runs systemd, and a direct login, not `su` or "
    "`sudo`. docs/recipes.md has other ways to keep the bot running."
)


def service(
    name: Annotated[str, typer.Option(help="Of the service. Each bot needs its own.")] = "holdem",
    only_print: Annotated[
        bool, typer.Option("--print", help="Print the unit, and change nothing.")
    ] = False,
) -> None:
    """Keep the bot running under systemd. It runs as you, with this folder's settings."""
    if not re.fullmatch(r"\w[\w-]{0,63}", name, re.ASCII):
        fail("--name takes up to 64 letters, digits and hyphens, such as holdem-2.")
    unit = Unit(name, Path.cwd(), is_system=systemd.is_root())
    with explained():
        settings = load_settings()
        shards = len(settings.shards.ids) or settings.shards.count or 1
        text = unit.text(_environment(settings), shards)
        if only_print:
            typer.echo(text, nl=False)
            return
        try:
            _check_place(unit, settings)
            _check_database(settings.database)
            _check_token(settings)
            _save_secrets(settings)
            _install(unit, text)
        except CommandFailed as error:
            fail(str(error), 1)
        except OSError as error:
            fail(f"Cannot use {error.filename}: {error.strerror}.", 1)
    typer.echo(f"Wrote {unit.path}, and started the bot on {settings.database}.")
    typer.echo(f"\n{unit.manual()}\n")
    if not unit.is_system:
        _outlive_login()
    typer.echo("It now restarts after a crash, and starts with the computer.")


def _environment(settings: Settings) -> dict[str, str]:
    """What this shell sets, but for secrets: any user can read a unit."""
    values = settings.model_dump(by_alias=True) | {"HOLDEM_METRICS": settings.metrics}
    ours = {name: str(values[name]) for name in NAMES if name != TOKEN and _in_shell(name)}
    if no_proxy := _in_shell("no_proxy") or _in_shell("NO_PROXY"):
        ours["NO_PROXY"] = no_proxy
    return ours | {name: os.environ[name] for name in _PASSED_ON if os.environ.get(name)}


def _in_shell(name: str) -> str:
    return unquoted(os.environ.get(name, ""))


def _check_place(unit: Unit, settings: Settings) -> None:
    if unit.is_system and ENV_FILE.exists() and ENV_FILE.stat().st_uid:
        fail(
            f"{ENV_FILE} is another user's, and root would start the bot on another database. "
            "Nothing was changed. Run this as that user, without sudo."
        )
    if unit.is_another_bots():
        fail(
            f"{unit.path} runs a bot from another folder. Nothing was changed. Run this there, or "
            "give this bot a name of its own with --name."
        )
    try:
        state = unit.systemctl("show", "--property=ActiveState", "--value", unit.name)
    except CommandFailed as error:
        fail(f"{error}\n{_NO_SYSTEMD}", 1)
    if state != "active":
        try:
            with files.locked(settings.database):
                pass
        except files.InUse:
            fail("The bot is already running. Stop it, with Ctrl-C, and run this again.")


def _check_database(path: Path) -> None:
    """A bot that cannot open it would stop at once, and not be restarted."""
    if path.exists() and path.stat().st_size:
        with files.reading(path):
            pass


def _check_token(settings: Settings) -> None:
    if settings.token is None:
        fail(f"There is no token in {ENV_FILE.absolute()}. Run `holdem` here first, to save one.")
    try:
        check_token(settings.token.get_secret_value(), settings.proxy)
    except BadToken as error:
        fail(f"{place()}: {error} {WHERE} Nothing was changed.")
    except Unchecked as error:
        typer.echo(f"{error} The service will keep trying.")


def _save_secrets(settings: Settings) -> None:
    """Save in `.env` those that only this shell has."""
    assert settings.token is not None
    secrets = {TOKEN: settings.token.get_secret_value(), "HTTPS_PROXY": settings.https_proxy}
    in_file = read_env_file(NAMES)
    unsaved = {
        name: value
        for name, value in secrets.items()
        if (_in_shell(name) or _in_shell(name.lower())) and value not in in_file.get(name, "")
    }
    for name in unsaved:
        if unquoted(in_file.get(name, "")):
            fail(
                f"{name} is one thing in this shell and another in {ENV_FILE}, which the service "
                "reads. Nothing was changed. Unset it here, or correct the file."
            )
    for name, value in unsaved.items():
        save_setting(name, value)
        typer.echo(f"Saved {name} to {ENV_FILE.absolute()}, which only you can read.")


def _install(unit: Unit, text: str) -> None:
    unit.path.parent.mkdir(parents=True, exist_ok=True)
    unit.path.write_text(text, "utf-8", "surrogateescape")
    unit.systemctl("daemon-reload")
    unit.systemctl("enable", unit.name)
    unit.systemctl("restart", unit.name)


def _outlive_login() -> None:
    """Without this, systemd stops a user's services when they log out."""
    try:
        systemd.call("loginctl", "enable-linger")
    except CommandFailed:
        fail(
            "One step is left, or the bot stops when you log out. Run:\n"
            '  sudo loginctl enable-linger "$USER"',
            1,
        )
