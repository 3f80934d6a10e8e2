"""A process for work that would hold up the event loop.

Jobs run one at a time, in the order of asking. The child is given the job's function by name, so
it must be importable, and its arguments and result must pickle.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import resource_tracker
from typing import Any, TypeVar, TypeVarTuple

from pebble import CONSTS, ProcessExpired, ProcessPool

T = TypeVar("T")
Args = TypeVarTuple("Args")

_ENVIRONMENT = {
    **dict.fromkeys(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"], "1"),
    "VECLIB_MAXIMUM_THREADS": "1",
    # Python frees the pool's locks if the bot is killed, and would warn that it had.
    "PYTHONWARNINGS": "ignore:resource_tracker",
}
CONSTS.term_timeout = 0  # a job has nothing to save, and the event loop waits while one is ended


class WorkerFailed(Exception):
    """The process died, stalled or was closed before it finished the job."""


class Worker:
    """One child process, which Pebble feeds, times, and replaces when a job kills or stalls it."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None
        self._jobs: set[Future[Any]] = set()
        self._closed = False

    async def run(self, function: Callable[[*Args], T], *args: *Args, seconds: float) -> T:
        """Return or raise what `function(*args)` does. Only its own running time is limited."""
        if self._closed:
            raise WorkerFailed("the worker is closed")
        try:
            if self._pool is None or not self._pool.active:
                self._stop("the worker died")
                self._pool = _started_pool()
            job = self._pool.schedule(function, args, timeout=seconds)
            self._jobs.add(job)
            job.add_done_callback(self._jobs.discard)
            answer = asyncio.wrap_future(job)
            # Or asyncio would log a failure whose caller has gone.
            answer.add_done_callback(lambda done: done.cancelled() or done.exception())
            # A caller who gives up leaves the job to finish, since cancelling it ends the process.
            return await asyncio.shield(answer)
        except TimeoutError as error:
            raise WorkerFailed("the worker stalled") from error
        except (ProcessExpired, BrokenProcessPool) as error:
            raise WorkerFailed("the worker died") from error

    def close(self) -> None:
        """End the process for good. Jobs that are running or waiting fail."""
        self._closed = True
        self._stop("the worker is closed")

    def _stop(self, cause: str) -> None:
        """End the pool and fail its jobs, which Pebble would leave waiting for ever."""
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()
        for job in list(self._jobs):
            job.set_exception(WorkerFailed(cause))


def _started_pool() -> ProcessPool:
    """Start a pool whose children have one BLAS thread and no Ctrl-C from their first moment."""
    os.environ.update(_ENVIRONMENT)
    pool = ProcessPool(1, initializer=_follow_parent, context=multiprocessing.get_context("spawn"))

    def start() -> None:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # starting it would unblock the signal
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        _ = pool.active  # asking starts it

    try:
        with ThreadPoolExecutor(1) as thread:  # so that the signal stays open in this one
            thread.submit(start).result()
    except OSError as error:
        raise BrokenProcessPool from error
    return pool


def _follow_parent() -> None:
    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
