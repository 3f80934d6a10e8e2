import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from bot.tables.worker import Worker, WorkerFailed

PATIENT = 60
PARENT = """
import asyncio, os, time
from bot.tables.worker import Worker

async def main():
    worker = Worker()
    print(await worker.run(os.getpid, seconds=60), flush=True)
    await worker.run(time.sleep, 60, seconds=60)

asyncio.run(main())
"""


@pytest.fixture
async def worker():
    worker = Worker()
    yield worker
    worker.close()


def pid_of(worker):
    return worker.run(os.getpid, seconds=PATIENT)


async def test_jobs_share_one_other_process_with_one_blas_thread(worker, monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS")
    first, second = await asyncio.gather(pid_of(worker), pid_of(worker))
    assert first == second != os.getpid()
    assert await worker.run(os.getenv, "OPENBLAS_NUM_THREADS", seconds=PATIENT) == "1"


async def test_a_job_raises_its_own_error_and_the_process_lives(worker):
    pid = await pid_of(worker)
    with pytest.raises(ValueError, match="ace"):
        await worker.run(int, "ace", seconds=PATIENT)
    assert await pid_of(worker) == pid


@pytest.mark.parametrize(
    ("job", "seconds", "cause"),
    [((os._exit, 1), PATIENT, "died"), ((time.sleep, 60), 0.1, "stalled")],
)
async def test_a_failed_process_is_replaced_for_the_next_job(worker, job, seconds, cause):
    pid = await pid_of(worker)
    failure, replacement = await asyncio.gather(
        worker.run(*job, seconds=seconds), pid_of(worker), return_exceptions=True
    )
    assert isinstance(failure, WorkerFailed) and cause in str(failure)
    assert psutil.pid_exists(replacement) and not psutil.pid_exists(pid)
    assert await worker.run(os.getenv, "OPENBLAS_NUM_THREADS", seconds=PATIENT) == "1"


async def test_a_process_killed_between_jobs_is_replaced(worker):
    pid = await pid_of(worker)
    psutil.Process(pid).kill()
    with suppress(WorkerFailed):  # its death may not have been noticed yet
        await pid_of(worker)
    assert await pid_of(worker) != pid


async def test_waiting_in_the_queue_does_not_count(worker):
    slow, quick = worker.run(time.sleep, 1, seconds=PATIENT), worker.run(abs, -3, seconds=0.9)
    assert await asyncio.gather(slow, quick) == [None, 3]


async def test_a_caller_who_gives_up_leaves_no_answer_for_the_next(worker):
    pid = await pid_of(worker)
    abandoned = asyncio.create_task(worker.run(time.sleep, 0.2, seconds=PATIENT))
    await asyncio.sleep(0.05)
    abandoned.cancel()
    assert await pid_of(worker) == pid


async def test_ctrl_c_is_left_to_the_parent(worker):
    pid = await pid_of(worker)
    os.kill(pid, signal.SIGINT)
    assert await pid_of(worker) == pid


async def test_closing_fails_running_and_waiting_jobs(worker):
    pid = await pid_of(worker)
    jobs = [asyncio.create_task(worker.run(time.sleep, 60, seconds=PATIENT)) for _ in range(2)]
    await asyncio.sleep(0.05)
    worker.close()
    assert not psutil.pid_exists(pid)
    for job in jobs:
        with pytest.raises(WorkerFailed):
            await job


def test_it_ends_silently_when_its_parent_is_killed():
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=pipe, stderr=pipe) as parent:
        parent.stdout.readline()
        parent.kill()
        # The pipes close only when every process that inherited them has ended.
        assert parent.communicate(timeout=30) == (b"", b"")
