"""The `holdem` program."""

from typing import Annotated

import typer

from bot import __version__
from bot.cli.arena import arena
from bot.cli.doctor import doctor
from bot.cli.play import play
from bot.cli.replay import replay
from bot.cli.run import run, welcome
from bot.cli.service import service
from bot.cli.upkeep import audit, backup, forget, move, repair, restore
from bot.cli.verify import verify

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    *(run, doctor, service, play, replay, arena, verify),
    *(audit, backup, restore, repair, move, forget),
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def holdem(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Texas hold'em with friends on Discord, for play chips.

    With no command, runs the bot, or helps you to get a token for it.
    """
    if version:
        typer.echo(f"holdem {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        welcome()


def main() -> None:
    app()
