import asyncio
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot import healthcheck
from bot.store import database


@pytest.fixture(autouse=True)
async def started(operated):
    await operated.start()


async def test_health_fails_once_the_gateway_has_been_down_for_thirty_seconds(bot, operated):
    await bot.skip(100)
    assert await operated.get("/healthz") == (200, "ok\n")
    for seconds, status in ((20, 200), (11, 503)):
        await bot.client.on_shard_disconnect(0)  # as discord.py does at each try that fails
        await bot.skip(seconds)
        assert (await operated.get("/healthz"))[0] == status
    assert await asyncio.to_thread(healthcheck.main) == 1
    bot.discord.gateway.drop()
    await bot.client.wait_for("shard_resumed", timeout=20)
    await bot.settle()
    assert await asyncio.to_thread(healthcheck.main) == 0
    await operated.stop()
    assert await asyncio.to_thread(healthcheck.main) == 1


async def test_health_fails_while_the_database_cannot_be_written(bot, operated):
    with closing(sqlite3.connect(bot.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert await operated.get("/healthz") == (503, "The database cannot be written.\n")
    await bot.skip(2)
    assert (await operated.get("/healthz"))[0] == 200


async def test_a_small_write_that_fits_does_not_hide_a_full_disk(bot, operated):
    def fill(db):
        db.execute("PRAGMA max_page_count = 1")
        db.execute("CREATE TABLE large AS SELECT zeroblob(10000000)")

    bot.seat(1)  # a DM needs a server in common
    assert (await operated.get("/healthz"))[0] == 200
    with pytest.raises(database.StorageError):
        await bot.services.database.write(fill)
    assert (await operated.get("/healthz"))[0] == 503
    await bot.skip(7)
    assert (await operated.get("/healthz"))[0] == 200
    assert "moves are being refused" in bot.discord.owner.told[0]


async def test_the_probe_is_a_real_write_and_a_flood_shares_one(bot, operated):
    log = bot.path.with_name("holdem.db-wal")
    await operated.get("/healthz")
    before = log.stat().st_size
    await bot.skip(2)
    await asyncio.gather(*(operated.get("/healthz") for _ in range(20)))
    assert 0 < log.stat().st_size - before < 5 * 4096


async def test_metrics_count_play_and_name_nobody(bot, operated):
    table = await bot.playing(3, clock=0)
    for _ in range(2):
        await table.act(await table.next_prompt(), "call")
        await bot.skip(61)  # the minute's line in the log resets nothing
    status, text = await operated.get("/metrics")
    samples = [each for kind in text_string_to_metric_families(text) for each in kind.samples]
    value = {each.name: each.value for each in samples}
    assert status == 200 and all(name.startswith("holdem_") for name in value)
    assert (value["holdem_games"], value["holdem_moves_total"], value["holdem_servers"]) == (
        1,
        2,
        1,
    )
    assert value["holdem_answer_seconds_count"] == 6 and value["holdem_backup_timestamp_seconds"]
    assert "Player" not in text and str(table.channel.guild_id) not in text


async def test_a_disk_with_no_room_fails_before_anyone_moves(operated, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    status, text = await operated.get("/healthz")
    assert (status, "disk is full" in text) == (503, True)
