"""Work that runs by itself. It is never cancelled, since it may be in the middle of a save or of
a call to Discord, and discord.py hangs if a task is cancelled while it waits out a rate limit."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(report_bug)

    async def finish(self, seconds: float) -> None:
        """Give what is running, and what that starts, this long to end."""
        loop = asyncio.get_running_loop()
        give_up_at = loop.time() + seconds
        while self._running and loop.time() < give_up_at:
            await asyncio.wait(self._running, timeout=give_up_at - loop.time())


def report_bug(task: asyncio.Task[object]) -> None:
    """Log the traceback of a task that has ended, if it failed."""
    if not task.cancelled() and (error := task.exception()):
        log.error("A bug in background work.", exc_info=error)
