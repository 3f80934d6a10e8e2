import asyncio

import discord
import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.wire.stand_in import Discord


@pytest.fixture
async def stand_in(monkeypatch):
    """Where the program's calls go when it runs in the test's own process."""
    async with Discord() as running:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{running.url}/api/v10")
        yield running
    assert not running.faults and not running.gateway.identifies


@pytest.fixture
def program(stand_in):
    """Runs `holdem` in a thread, so that the stand-in can answer it."""

    async def run(*words, **env):
        invoke = CliRunner().invoke
        result = await asyncio.to_thread(invoke, app, words, env=env, catch_exceptions=False)
        return result.exit_code, result.output

    return run
