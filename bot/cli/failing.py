"""Ending a command with a cause instead of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from bot.env_file import BadSetting
from bot.store.upkeep.files import UnusableFile


def fail(message: str, status: int = 2) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)


@contextmanager
def explained(file_status: int = 2) -> Iterator[None]:
    try:
        yield
    except BadSetting as error:
        fail(str(error))
    except UnusableFile as error:
        fail(str(error), file_status)
