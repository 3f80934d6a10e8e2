"""The first run's questions. The `install` scenario answers them in a real terminal."""

import asyncio
import importlib
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import typer

from tests.wire.stand_in import TOKEN

run = importlib.import_module("bot.cli.run")
ENV = Path(".env")


@pytest.fixture
def welcome(stand_in, monkeypatch, capsys):
    """Pastes these in turn, and gives what was started, what was said and each `.env` meanwhile."""

    async def answer(*pasted):
        left = list(pasted)
        started = []
        saved = []

        def prompt(*_, hide_input, **__):
            assert hide_input
            saved.append(ENV.read_text() if ENV.exists() else None)
            return left.pop(0)

        monkeypatch.setattr(typer, "prompt", prompt)
        for stream in (sys.stdin, sys.stdout):
            monkeypatch.setattr(stream, "isatty", lambda: True)
        for name in ("run", "play"):
            monkeypatch.setattr(run, name, lambda name=name: started.append(name))
        await asyncio.to_thread(run.welcome)
        said = capsys.readouterr().out
        assert not left and not any(each and each in said for each in pasted)
        return started, said, saved

    return answer


@pytest.mark.parametrize(
    ("pasted", "named", "calls"),
    [
        ("1234567890123456789", "Application ID", 0),
        ("aB3-" * 8, "Client Secret", 0),
        ("0f" * 32, "Public Key", 0),
        ("https://example.test/oauth2/authorize?client_id=1", "a link", 0),
        ("two words", "no spaces", 0),
        (TOKEN[:-1], "rejected", 1),
    ],
)
async def test_a_wrong_paste_is_named_and_never_saved(welcome, stand_in, pasted, named, calls):
    started, said, saved = await welcome(pasted, f' "Bot {TOKEN}" ')
    assert (started, named in said, saved) == (["run"], True, [None, None])
    assert ENV.read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert stand_in.calls["application"] == calls + 1 and "token of Holdem" in said


@pytest.mark.parametrize("earlier", ["1234567890123456789", "reset.since.then"])
async def test_a_saved_token_that_is_no_good_is_asked_for_again(welcome, earlier):
    ENV.write_text(f"HOLDEM_PACE=2\nDISCORD_TOKEN={earlier}\n")
    assert (await welcome(TOKEN))[0] == ["run"]
    assert ENV.read_text() == f"HOLDEM_PACE=2\nDISCORD_TOKEN={TOKEN}\n"
    assert (await welcome())[0] == ["run"]


async def test_an_outage_saves_no_token_and_costs_none(welcome, stand_in):
    stand_in.error_rate = 1
    started, said, _ = await welcome(TOKEN, "")
    assert (started, "not saved" in said, ENV.exists()) == (["play"], True, False)
    ENV.write_text(f"DISCORD_TOKEN={TOKEN}\n")
    assert (await welcome())[0] == ["run"]


async def test_no_token_is_asked_for_that_the_environment_would_override(welcome, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "wrong.token.here")
    assert (await welcome())[0] == ["run"]


def test_the_module_is_the_program_and_knows_its_version():
    root = Path(__file__).parents[2]
    version = tomllib.loads((root / "pyproject.toml").read_text())["project"]["version"]
    said = subprocess.check_output([sys.executable, "-m", "bot", "--version"], cwd=root, text=True)
    assert said == f"holdem {version}\n"


async def test_a_placeholder_token_in_env_is_asked_for_again(welcome):
    Path(".env").write_text("DISCORD_TOKEN=your token\n")
    assert (await welcome(TOKEN))[0] == ["run"]
