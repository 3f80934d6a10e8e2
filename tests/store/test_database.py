import asyncio

import pytest

from bot.refusal import BotReason
from bot.store import servers
from bot.store.database import StorageError, open_database
from engine.refusal import Refusal


async def test_writes_share_a_commit_and_fail_alone(path):
    statements = []

    def register_then_refuse(db):
        servers.register(db, 2)
        raise Refusal(BotReason.ALREADY_DONE)

    async with open_database(path) as database:
        await database.write(lambda db: db.set_trace_callback(statements.append))
        statements.clear()
        outcomes = await asyncio.gather(
            database.write(servers.register, 1),
            database.write(register_then_refuse),
            database.write(servers.register, 3),
            return_exceptions=True,
        )
        assert [type(outcome) for outcome in outcomes] == [type(None), Refusal, type(None)]
        assert statements.count("COMMIT") == 1
        assert list(await database.read(servers.removal_times)) == [1, 3]


async def test_a_commit_that_gathers_takes_in_a_later_write(path):
    statements = []
    async with open_database(path) as database:
        await database.write(lambda db: db.set_trace_callback(statements.append))
        statements.clear()
        database.gathers_for = 1
        first = asyncio.create_task(database.write(servers.register, 1))
        await asyncio.sleep(0.02)
        await database.write(servers.register, 2)
        assert first.done() and statements.count("COMMIT") == 1


async def test_a_full_disk_changes_nothing_is_logged_once_and_clears(path, caplog):
    def grow(db):
        servers.change_settings(db, 1, channels=list(range(50_000)))

    async with open_database(path) as database:
        await database.write(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
        for _ in range(2):
            with pytest.raises(StorageError):
                await asyncio.gather(database.write(servers.register, 2), database.write(grow))
        assert await database.read(servers.removal_times) == {}
        assert [("full" in r.getMessage(), r.exc_info) for r in caplog.records] == [(True, None)]
        await database.write(lambda db: db.execute("PRAGMA max_page_count = 99999").fetchall())
        await database.write(grow)
        assert len((await database.read(servers.settings, 1)).channels) == 50_000
