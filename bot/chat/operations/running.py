"""Starting and stopping all that runs beside the games."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from bot.chat.client import Client
from bot.chat.operations.daily_backup import DailyBackup
from bot.chat.operations.health import Health
from bot.chat.operations.metrics import Metrics, listening
from bot.chat.operations.watch import Watch
from bot.settings import Settings
from bot.store.upkeep.backups import Backups
from bot.tables.services import Services
from bot.tables.tasks import report_bug

log = logging.getLogger(__name__)


@asynccontextmanager
async def operations(
    client: Client, services: Services, settings: Settings, *, is_new: bool
) -> AsyncIterator[None]:
    """Back up, watch for trouble and, if asked to, serve health and metrics.

    `is_new` says that this start made the database.
    """
    path = settings.database
    backups = Backups(path)
    to_restore = max(backups.copies(), default=None) if is_new else None
    if to_restore:
        log.warning(
            "The database is new and empty, but there are backups of an earlier one. If that was "
            'lost, stop the bot and run: holdem restore "%s"',
            to_restore,
        )
    backup = DailyBackup(backups, settings.backups, services.now)
    async with AsyncExitStack() as stack:
        if settings.metrics:
            health = Health(client, services.database, path)
            metrics = Metrics(client, path, backup)
            await stack.enter_async_context(listening(settings.metrics, health, metrics))
        for chore in (backup.run(), Watch(client, path, backup, to_restore).run()):
            task = asyncio.create_task(chore)
            task.add_done_callback(report_bug)
            stack.callback(task.cancel)
        yield
