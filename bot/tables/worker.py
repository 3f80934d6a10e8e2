"""A process for work that would hold up the event loop.

Jobs run one at a time, in the order of asking. The child is given the job's function by name, so
it must be importable, and its arguments and result must pickle.
"""

import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import TypeVar, TypeVarTuple, cast

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Allowed on top of a job's own time: for a new process, and for a running one to import the job.
START_SECONDS, LOAD_SECONDS = 30, 3
_ONE_THREAD = dict.fromkeys(
    ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1"
)


class WorkerFailed(Exception):
    """The process died, stalled or was closed before it finished the job."""


class Worker:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._child: _Child | None = None
        self._closed = False

    async def run(self, function: Callable[[*Args], T], *args: *Args, seconds: float) -> T:
        """Return or raise what `function(*args)` does. Only its own running time is limited."""
        job = pickle.dumps((function, args))
        await self._turn.acquire()
        attempt = asyncio.create_task(self._attempt(job, seconds))
        attempt.add_done_callback(self._pass_turn)
        # A caller who gives up leaves the job to finish, so that the next gets its own answer.
        succeeded, outcome = pickle.loads(await asyncio.shield(attempt))
        if not succeeded:
            raise outcome
        return cast(T, outcome)

    def close(self) -> None:
        """End the process for good. Jobs that are running or waiting fail."""
        self._closed = True
        self._discard()

    async def _attempt(self, job: bytes, seconds: float) -> bytes:
        if self._closed:
            raise WorkerFailed("the worker is closed")
        child, loading_seconds = self._child, seconds + LOAD_SECONDS
        try:
            if child is None or child.has_stalled or not child.process.is_alive():
                self._discard()
                child = self._child = _Child()
                loading_seconds = START_SECONDS
            return await asyncio.to_thread(child.exchange, job, seconds, loading_seconds)
        except (EOFError, OSError) as error:
            self._discard()
            fate = "stalled" if child and child.has_stalled else "died"
            raise WorkerFailed(f"the worker {fate}") from error
        except asyncio.CancelledError:
            self._discard()
            raise

    def _pass_turn(self, attempt: "asyncio.Task[bytes]") -> None:
        if not attempt.cancelled():
            attempt.exception()  # or asyncio would log it when the caller has gone
        self._turn.release()

    def _discard(self) -> None:
        if self._child is not None:
            self._child.process.kill()
            self._child.process.join(1)
            self._child = None


class _Child:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        # The pipe closes with its last reference, so never under a thread that still reads it.
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.has_stalled = False
        with theirs, _inheritance():
            self.process.start()

    def exchange(self, job: bytes, seconds: float, loading_seconds: float) -> bytes:
        # Sending a large job to a frozen child blocks, and only the child's end releases it.
        watchdog = threading.Timer(loading_seconds, self._give_up)
        watchdog.daemon = True
        watchdog.start()
        try:
            self._pipe.send_bytes(job)
            self._pipe.recv_bytes()
        finally:
            watchdog.cancel()
        if not self._pipe.poll(seconds):
            self._give_up()
        return self._pipe.recv_bytes()

    def _give_up(self) -> None:
        self.has_stalled = True
        self.process.kill()


@contextmanager
def _inheritance() -> Iterator[None]:
    """What a child needs from its first instruction: one BLAS thread, and no Ctrl-C."""
    before = {name: os.environ.get(name) for name in _ONE_THREAD}
    os.environ.update(_ONE_THREAD)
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


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            function, args = pickle.loads(pipe.recv_bytes())
            pipe.send_bytes(b"")  # the job's modules are imported, so its time starts now
            try:
                answer = pickle.dumps((True, function(*args)))
            except Exception as error:
                error.add_note(f"In the worker:\n{traceback.format_exc()}")
                answer = pickle.dumps((False, error))
            pipe.send_bytes(answer)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
