"""The `holdem` program."""

import typer

from bot.cli.arena import arena
from bot.cli.play import play
from bot.cli.replay import replay
from bot.cli.run import run, welcome
from bot.cli.upkeep import audit, backup, forget, move, repair
from bot.cli.verify import verify

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (run, play, replay, arena, verify, audit, backup, repair, move, forget):
    app.command()(command)


@app.callback(invoke_without_command=True)
def holdem(context: typer.Context) -> None:
    """Texas hold'em with friends on Discord, for play chips.

    With no command, runs the bot, or helps you to get a token for it.
    """
    if context.invoked_subcommand is None:
        welcome()


def main() -> None:
    app()
