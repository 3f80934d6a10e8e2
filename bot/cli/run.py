"""`holdem run`, and `holdem` by itself."""

import logging
import signal
import sys

import typer

from bot.cli.failing import explained, fail
from bot.cli.play import play
from bot.env_file import ENV_FILE
from bot.settings import TOKEN, bare_token, load_settings, save_token

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

STEPS = f"""\
To get a bot token:
  1. Open https://discord.com/developers/applications and click New Application.
  2. On its Bot page, click Reset Token and copy the token.
  3. Run `holdem` and paste it, or set {TOKEN} in the environment or in {ENV_FILE}.
The bot then prints the link that invites it to your server."""


def run() -> None:
    """Run the Discord bot."""
    for number in (signal.SIGTERM, signal.SIGINT):  # until `serve` has anything to close
        signal.signal(number, lambda *_: sys.exit(0))
    with explained():
        settings = load_settings()
        if settings.token is None:
            fail(f"{TOKEN} is not set.\n{STEPS}")
        # Not at the top: other commands, and every worker process, do without discord.py.
        from bot.chat.serve import CannotConnect, TokenRejected, serve

        _start_logging()
        token = settings.token.get_secret_value()
        try:
            run_loop(
                serve(token, settings.database, settings.pace, settings.shards, settings.proxy)
            )
        except TokenRejected:
            fail(f"Discord rejected the token in {TOKEN}. Replace it with a new one.\n{STEPS}")
        except CannotConnect as error:
            fail(str(error), 1)


def welcome() -> None:
    with explained():
        has_token = load_settings().token is not None
        if has_token or not (sys.stdin.isatty() and sys.stdout.isatty()):
            return run()
        typer.echo(f"Welcome to hold'em!\n\n{STEPS}\n")
        prompt = "Paste the token (it stays hidden), or press Enter to play here without one"
        if not (pasted := typer.prompt(prompt, "", show_default=False, hide_input=True).strip()):
            return play()
        try:
            save_token(bare_token(pasted))
        except ValueError as error:
            fail(f"That {error}.")
        except OSError as error:
            fail(f"Cannot write {ENV_FILE}: {error.strerror}.")
    typer.echo(f"Saved to {ENV_FILE}.")
    return run()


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
