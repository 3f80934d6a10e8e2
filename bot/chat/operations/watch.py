"""Looking for trouble that only the operator can mend."""

import asyncio
import math
from collections.abc import Iterator
from pathlib import Path

from bot.chat.client import Client
from bot.chat.operations.alerts import Alerts, Trouble
from bot.chat.operations.daily_backup import DailyBackup
from bot.store.upkeep.backups import LEAST_FREE, MEGABYTE, free_bytes
from bot.words.layout import lines

_SECONDS_BETWEEN_LOOKS = 5
_DISK_FULL = (
    "The database's disk is full or failing, so moves are being refused. Free some space, and the "
    "games carry on by themselves."
)
_DISK_LOW = (
    "The database's disk is nearly full: {megabytes:,} MB are left. Free some space. When none is "
    "left, moves are refused until there is."
)
_BACKUP = (
    "The daily backup failed. I try again each hour, and the earlier copies are kept. "
    "`holdem doctor` checks them.\n```\n{cause}\n```"
)
_LOST = (
    "I found no database, and have started an empty one. If it was lost, stop me and run this "
    'soon, before new backups replace the old:\n```\nholdem restore "{backup}"\n```'
)
_DELETED = (
    "My database's file has been deleted or moved, so what is played now will be lost. Stop me, "
    "and put it back or run `holdem restore` with a backup."
)
# Nothing reaches Discord during a ban, so this is true by the time that it arrives.
_BAN = (
    "Discord banned this computer's address for a time, and every game had to wait. The ban is "
    "over. If it comes again, look for another bot at the same address, as on a shared host, or "
    "move to an address of your own."
)
_FROZEN = (
    "A bug has frozen game `{game.id}` in <#{game.channel_id}> (frozen in all: {count:,}). Its "
    "chips are safe. A restart tries it again, and `/holdem stop` there returns them. Please "
    "report it, with the traceback from the log."
)


class Watch:
    """Looks every few seconds at the disk, the backups, bans and frozen games."""

    def __init__(
        self, client: Client, path: Path, backup: DailyBackup, to_restore: Path | None
    ) -> None:
        """`to_restore` is the newest backup, if the database was missing at the start."""
        self._to_restore = to_restore
        self._client = client
        self._path = path
        self._backup = backup
        self._bans_seen = 0
        self._refusal_seen_at = -math.inf

    async def run(self) -> None:
        """Runs until it is cancelled."""
        await self._client.is_set_up.wait()
        app = self._client.app
        services = app.services
        alerts = Alerts(app.api, self._client.owner_id, self._path, services.tasks, services.now)
        if self._to_restore:
            alerts.tell(Trouble.LOST, _LOST.format(backup=self._to_restore))
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            for kind, text in self._troubles():
                alerts.tell(kind, text)

    def _troubles(self) -> Iterator[tuple[Trouble, str]]:
        failure = self._backup.failure
        backup = _BACKUP.format(cause=failure.replace("`", "")) if failure else None
        if disk := self._disk():
            yield Trouble.DISK, lines(disk, backup)  # one cause is one trouble
        elif backup:
            yield Trouble.BACKUP, backup
        if not self._path.is_file():
            yield Trouble.LOST, _DELETED
        if self._bans_seen < self._client.rest.bans:
            self._bans_seen = self._client.rest.bans
            yield Trouble.BAN, _BAN
        if frozen := [table.key for table in self._client.app.room if table.is_frozen]:
            yield Trouble.FROZEN, _FROZEN.format(game=frozen[0], count=len(frozen))

    def _disk(self) -> str | None:
        refused_at = self._client.app.database.disk_refused_at
        if refused_at > self._refusal_seen_at:  # as under a quota, whatever is free
            self._refusal_seen_at = refused_at
            return _DISK_FULL
        free = free_bytes(self._path)
        return _DISK_LOW.format(megabytes=free // MEGABYTE) if free < LEAST_FREE else None
