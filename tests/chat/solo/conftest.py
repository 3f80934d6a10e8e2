import pickle

import pytest

from bot.tables.worker import Worker


@pytest.fixture(autouse=True)
def no_worker_processes(monkeypatch):
    """Each would take a second to start. What would go to one must still pickle."""

    async def run(worker, *job, seconds):
        function, *args = pickle.loads(pickle.dumps(job))
        return pickle.loads(pickle.dumps(function(*args)))

    monkeypatch.setattr(Worker, "run", run)
