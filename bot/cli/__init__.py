"""The `holdem` program. Each command has a module of its own."""

import typer

from bot.cli.arena import arena
from bot.cli.replay import replay
from bot.cli.verify import verify

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(replay)
app.command()(arena)
app.command()(verify)


@app.callback()
def holdem() -> None:
    """Texas hold'em with friends on Discord, for play chips."""


def main() -> None:
    app()
