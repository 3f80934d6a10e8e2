"""Work that brings something on Discord up to date. It runs one at a time, until it has."""

import logging
from collections.abc import Awaitable, Callable

from bot.chat.rest.back_off import BackOff
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.tables.tasks import Tasks
from engine.refusal import Refusal

log = logging.getLogger(__name__)


class Chore:
    def __init__(
        self,
        what: str,
        work: Callable[[], Awaitable[None]],
        may_run: Callable[[], bool],
        tasks: Tasks,
    ) -> None:
        """`what` names it in the log."""
        self._what, self._work, self._may_run, self._spawn = what, work, may_run, tasks.spawn
        self.back_off = BackOff(self.start)
        self._is_dirty = self._is_running = False

    def start(self) -> None:
        self._is_dirty = True
        if self._may_run() and not (self._is_running or self.back_off.is_waiting):
            self._is_running = True
            self._spawn(self._run())

    async def _run(self) -> None:
        try:
            while self._is_dirty and self._may_run():
                self._is_dirty = False
                await self._work()
                self.back_off.succeeded()
        except ApiError as error:
            if self.back_off.failed(error.kind) is None:
                log.warning("%s must wait: %s.", self._what, error)
            if error.kind is ErrorKind.OUR_BUG:
                raise
        except Refusal:  # it could not be saved, or the process is ending
            self.back_off.failed(ErrorKind.PASSING)
        finally:
            self._is_running = False
