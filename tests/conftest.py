import gc
import logging
import os
from contextlib import closing

import pytest

from bot.store.upkeep import files
from bot.words.language import ENGLISH
from tests.words.made_up import Checked


def pytest_configure():
    """Or else the idle BLAS threads of each of pytest's workers spin on the others' cores."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_collection_finish():
    """Or else much of the run goes on looking for garbage among the tests themselves."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path):
    """No test may find a developer's own token, `.env` or database."""
    for name in [name for name in os.environ if name.startswith(("HOLDEM_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOLDEM_DB", str(tmp_path / "holdem.db"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)  # reading the real roots slows every start
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def logging_as_it_was():
    """A command sets up logging for its process, which here goes on to run other tests."""
    made = logging.root.manager.loggerDict
    levels = {name: getattr(each, "level", 0) for name, each in made.items()}
    yield
    for name, each in list(made.items()):
        if name.startswith("bot") and getattr(each, "level", 0) != levels.get(name, 0):
            each.setLevel(levels.get(name, 0))


@pytest.fixture(autouse=True)
def only_catalogued_sentences(monkeypatch):
    monkeypatch.setattr(ENGLISH, "_translations", Checked())


@pytest.fixture
def path(tmp_path):
    return tmp_path / "holdem.db"


@pytest.fixture
def db(path):
    files.migrate(path, files.migrations())
    with closing(files.connect(path)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        yield connection
