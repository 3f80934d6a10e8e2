"""`holdem run`, and `holdem` by itself."""

import logging
import signal
import sys

import typer

from bot.cli.failing import explained, fail
from bot.cli.play import play
from bot.cli.token import (
    STEPS,
    WHERE,
    BadToken,
    Unchecked,
    ask_for_token,
    check_token,
    is_in_environment,
    place,
)
from bot.settings import TOKEN, Settings, load_settings, mistaken_for_token

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

_WHILE_OPEN = "The bot runs until you press Ctrl-C or close this terminal."
_SERVICE = " To keep it running, stop it and run `holdem service`."


def run() -> None:
    """Run the Discord bot."""
    for number in (signal.SIGTERM, signal.SIGINT):  # until `serve` has anything to close
        signal.signal(number, lambda *_: sys.exit(0))
    with explained():
        settings = load_settings()
        if settings.token is None:
            fail(f"{TOKEN} is not set.\n{STEPS}")
        token = settings.token.get_secret_value()
        if mistake := mistaken_for_token(token):
            fail(f"{place()}: {mistake}\n{STEPS}")
        # Not at the top: other commands, and every worker process, do without discord.py.
        from bot.chat.operations.application import CannotConnect, TokenRejected
        from bot.chat.serve import serve

        _start_logging()
        try:
            run_loop(serve(token, settings))
        except TokenRejected:
            fail(f"Discord rejected the token ({place()}). Replace it with a new one.\n{STEPS}")
        except CannotConnect as error:
            fail(str(error), 1)


def welcome() -> None:
    """Run the bot. In a terminal, first ask for a token if there is none that works."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        with explained():
            if not (is_in_environment() or _has_token(load_settings())):
                return play()
        typer.echo(_WHILE_OPEN + _SERVICE * (sys.platform == "linux"))
    return run()


def _has_token(settings: Settings) -> bool:
    """False if they would rather play without one."""
    if settings.token is None:
        typer.echo(f"Welcome to hold'em!\n\n{STEPS}\n")
        return ask_for_token(settings.proxy)
    try:
        check_token(settings.token.get_secret_value(), settings.proxy)
    except BadToken as error:
        typer.echo(f"{place()}: {error} {WHERE}\n")
        return ask_for_token(settings.proxy)
    except Unchecked:
        pass  # `run` waits out a ban, and explains anything else
    return True


def _start_logging() -> None:
    """Never DEBUG: discord.py's debug lines hold tokens and hole cards."""
    handler = logging.StreamHandler()
    handler.addFilter(_one_line_unless_a_bug)
    layout = "%(asctime)s %(levelname)s %(message)s"
    logging.basicConfig(level=logging.INFO, format=layout, handlers=[handler])


def _one_line_unless_a_bug(record: logging.LogRecord) -> bool:
    """discord.py logs a traceback for every lost connection."""
    if record.name in ("discord.shard", "discord.gateway") and record.exc_info:
        record.msg, record.args = f"{record.getMessage()} ({type(record.exc_info[1]).__name__})", ()
        record.exc_info = None
    return True
