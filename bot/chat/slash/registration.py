"""Telling Discord of the slash commands.

Discord can limit that for minutes or for a day. So it happens beside the games and never ahead of
them, and only when the commands that Discord has differ from ours.
"""

import asyncio
import logging

from bot.chat.message import Json
from bot.chat.rest.api import Api
from bot.chat.rest.commands import differences
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.tables.tasks import Tasks

log = logging.getLogger(__name__)

_AFTER_FAILURE = 60  # seconds, where Discord names no wait
_AFTER_REFUSAL = 3600
_DAILY_LIMIT = 30034


class Registration:
    """Brings Discord's commands up to date, and keeps trying until it has."""

    def __init__(self, api: Api, tasks: Tasks, commands: list[Json]) -> None:
        self._api = api
        self._tasks = tasks
        self._commands = commands
        self._timer: asyncio.TimerHandle | None = None
        self._last_error = ""

    def start(self) -> None:
        """Only the first call counts, since every shard's every connection makes one."""
        if self._timer is None:
            self._update_in(0)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def is_current(self) -> bool:
        """Whether Discord has these very commands. Raises `ApiError`."""
        return not differences(await self._api.commands(), self._commands)

    async def update(self) -> None:
        try:
            if not await self.is_current():
                await self._api.set_commands(self._commands)
                log.info("The slash commands are registered.")
        except ApiError as error:
            is_passing = error.kind is ErrorKind.PASSING and error.code != _DAILY_LIMIT
            seconds = error.retry_after or (_AFTER_FAILURE if is_passing else _AFTER_REFUSAL)
            if str(error) != self._last_error:
                self._last_error = str(error)
                log.warning(
                    "The slash commands could not be registered: %s. Games and earlier commands "
                    "go on working. The next try is in %.0f s.",
                    error,
                    seconds,
                )
            self._update_in(seconds)

    def _update_in(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(seconds, lambda: self._tasks.spawn(self.update()))
