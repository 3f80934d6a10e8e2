"""`holdem doctor`."""

import asyncio
import logging
import platform
from collections.abc import Iterator

import typer

from bot import __version__
from bot.cli.doctor.finding import Finding, Verdict, failed
from bot.cli.doctor.storage import check_storage
from bot.cli.failing import fail
from bot.env_file import BadSetting
from bot.settings import load_settings


def doctor() -> None:
    """Check the set-up, and say how to mend it. Safe while the bot runs."""
    typer.echo(f"holdem {__version__}, Python {platform.python_version()}, {platform.platform()}\n")
    failures = 0
    for finding in _findings():
        typer.echo(finding)
        failures += finding.verdict is Verdict.FAILED
    if failures:
        fail(f"\nTo mend: {failures}.", 1)
    typer.echo("\nAll is well. To test the bot in Discord itself, type /holdem-admin check there.")


def _findings() -> Iterator[Finding]:
    try:
        settings = load_settings()
        proxy = settings.proxy
    except BadSetting as error:
        cure = "Correct that in .env or the environment. Nothing else was checked."
        yield failed("Settings", " ".join(str(error).splitlines()), cure)
        return
    # Not at the top: other commands, and every worker process, do without discord.py.
    from bot.cli.doctor.application import check_application

    logging.getLogger("bot.chat.rest").setLevel(logging.CRITICAL)  # the findings say it better
    yield from asyncio.run(check_application(settings, proxy))
    yield from check_storage(settings)
