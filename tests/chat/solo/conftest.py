import pytest

from tests.simulation.process import InlineWorker


@pytest.fixture(autouse=True)
def no_worker_processes(monkeypatch):
    """Each would take a second to start."""
    monkeypatch.setattr("bot.tables.worker.Worker.run", InlineWorker.run)
