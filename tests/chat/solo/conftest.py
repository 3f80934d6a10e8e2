import pickle

import pytest

from bot.tables.worker import Worker
from engine.solo.challenge import judge


@pytest.fixture(autouse=True)
def few_worker_processes(monkeypatch):
    """Each takes a second to start, so only judging a whole challenge, which would hold up the
    answers, goes to one. The rest must still pickle."""
    in_a_process = Worker.run

    async def run(worker, *job, seconds):
        if job[0] is judge:
            return await in_a_process(worker, *job, seconds=seconds)
        function, *args = pickle.loads(pickle.dumps(job))
        return pickle.loads(pickle.dumps(function(*args)))

    monkeypatch.setattr(Worker, "run", run)
