"""A process for work that would hold up the event loop.

Jobs run one at a time, in the order of asking. The child is given the job's function by name, so
it must be importable, and its arguments and result must pickle.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import Any, TypeVar, TypeVarTuple

from pebble import CONSTS, ProcessExpired, ProcessPool

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Allowed on top of a job's own time: for a new process, and for a running one to import the job.
START_SECONDS, LOAD_SECONDS = 30, 3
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
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._pool: ProcessPool | None = None
        self._answer: asyncio.Future[Any] | None = None
        self._closed = False

    async def run(self, function: Callable[[*Args], T], *args: *Args, seconds: float) -> T:
        """Return or raise what `function(*args)` does. Only its own running time is limited."""
        await self._turn.acquire()
        attempt = asyncio.create_task(self._attempt(function, args, seconds))
        attempt.add_done_callback(self._pass_turn)
        # A caller who gives up leaves the job to finish, since cancelling it ends the process.
        return await asyncio.shield(attempt)

    def close(self) -> None:
        """End the process for good. Jobs that are running or waiting fail."""
        self._closed = True
        self._discard()
        if self._answer and not self._answer.done():
            self._answer.set_exception(WorkerFailed("the worker is closed"))

    async def _attempt(self, function: Callable[..., T], args: Iterable[Any], seconds: float) -> T:
        if self._closed:
            raise WorkerFailed("the worker is closed")
        pool, loading_seconds = self._pool, LOAD_SECONDS
        try:
            if pool is None or not pool.active:
                self._discard()
                pool = self._pool = _new_pool()
                loading_seconds = START_SECONDS
            job = pool.schedule(function, args, timeout=seconds)
            answer: asyncio.Future[T] = asyncio.wrap_future(job)
            self._answer = answer
            # Pebble's clock starts when the child takes the job, which a frozen child never does.
            return await asyncio.wait_for(answer, seconds + loading_seconds)
        except (TimeoutError, ProcessExpired, BrokenProcessPool) as error:
            self._discard()
            fate = "stalled" if isinstance(error, TimeoutError) else "died"
            raise WorkerFailed(f"the worker {fate}") from error

    def _pass_turn(self, attempt: "asyncio.Task[Any]") -> None:
        if not attempt.cancelled():
            attempt.exception()  # or asyncio would log it when the caller has gone
        self._turn.release()

    def _discard(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()


def _new_pool() -> ProcessPool:
    pool = ProcessPool(1, initializer=_follow_parent, context=multiprocessing.get_context("spawn"))
    try:
        with _inheritance():
            _ = pool.active  # asking starts it
    except OSError as error:
        raise BrokenProcessPool from error
    return pool


@contextmanager
def _inheritance() -> Iterator[None]:
    """What a child needs from its first instruction: one BLAS thread, and no Ctrl-C."""
    before = {name: os.environ.get(name) for name in _ENVIRONMENT}
    os.environ.update(_ENVIRONMENT)
    if os.name == "posix":
        resource_tracker.ensure_running()  # starting it would unblock the signal
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        if os.name == "posix":
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


def _follow_parent() -> None:
    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
