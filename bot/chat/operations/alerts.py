"""Telling the application's owner, by DM, what only the operator can mend."""

import logging
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from os import utime
from pathlib import Path

from bot.chat.message import Message
from bot.chat.rest.api import Api
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.store.upkeep.backups import DAY
from bot.tables.job import Job
from bot.tables.tasks import Tasks

log = logging.getLogger(__name__)

_HEADING = "**Your poker bot needs you.**"
_FOOTING = (
    "-# You get this as the application's owner, at most once a day for each kind of trouble."
)


class Trouble(StrEnum):
    """The kinds of trouble. Each value ends the name of a file."""

    DISK = "disk"
    BACKUP = "backup"
    LOST = "lost"
    BAN = "ban"
    FROZEN = "frozen"


class Alerts:
    """Sends each kind of trouble once a day at most, and keeps trying while Discord is down.

    When a kind was last told is the date of an empty file beside the database. So a bot that
    keeps restarting does not repeat itself, even on a disk with no room for a byte.
    """

    def __init__(
        self, api: Api, owner_id: int, database: Path, tasks: Tasks, now: Callable[[], float]
    ) -> None:
        self._api = api
        self._owner_id = owner_id
        self._now = now
        self._marks = {kind: Path(f"{database}.told-{kind}") for kind in Trouble}
        self._told_at = {
            kind: mark.stat().st_mtime for kind, mark in self._marks.items() if mark.exists()
        }
        self._untold: dict[Trouble, str] = {}
        self._job = Job(self._send, tasks, "A DM to the application's owner has to wait")

    def tell(self, kind: Trouble, text: str) -> None:
        """Troubles that are found together go in one DM."""
        if abs(self._now() - self._told_at.get(kind, 0)) >= DAY:  # the clock may have been wrong
            self._untold[kind] = text
            self._job.start()

    async def _send(self) -> bool:
        if not (telling := dict(self._untold)):
            return True
        text = "\n\n".join([_HEADING, *telling.values(), _FOOTING])
        once_as = f"{self._marks[Trouble.DISK]}/{sorted(telling)}/{self._now() // DAY}"
        try:
            slot = await self._api.limiter.slot(can_wait=True)
            channel_id = await self._api.open_dm(self._owner_id, slot)
            await self._api.send(channel_id, Message(text), once_as)
        except ApiError as error:
            if error.kind in (ErrorKind.PASSING, ErrorKind.DMS_TOO_FAST):
                raise
            log.warning(
                "The application's owner cannot be told by DM (%s). They must share a server with "
                "the bot, and allow DMs from it. The message was: %s",
                error,
                " ".join(telling.values()),
            )
        for kind in telling:
            self._note_told(kind)
        return True

    def _note_told(self, kind: Trouble) -> None:
        del self._untold[kind]
        now = self._told_at[kind] = self._now()
        with suppress(OSError):
            self._marks[kind].touch()
            utime(self._marks[kind], (now, now))
