"""The real client, in this process, against the stand-in for Discord on loopback."""

import asyncio
import logging
import random
import time
from contextlib import AsyncExitStack
from types import SimpleNamespace

import discord
import pytest
import yarl

from bot.chat.client import Client
from bot.chat.rest.session import open_session
from bot.shards import Shards
from bot.store.database import open_database
from bot.store.ledger.audit import audit
from bot.store.upkeep import files
from bot.tables.services import Services
from bot.tables.tasks import Tasks
from tests.wire import limits
from tests.wire.players import seat
from tests.wire.stand_in import TOKEN, Discord


class CountedTasks(Tasks):
    begun = 0

    def spawn(self, work):
        self.begun += 1
        super().spawn(work)


def is_handler(task):
    return task.get_name().startswith(("discord.py: ", "CommandTree"))


class Bot:
    def __init__(self, stand_in, path, monkeypatch):
        self.discord, self.path = stand_in, path
        self.skipped, self.rng = 0, random.Random(0)
        self.expects_bugs = False
        loop, real_time = asyncio.get_running_loop(), time.monotonic
        monkeypatch.setattr(loop, "time", lambda: real_time() + self.skipped)
        monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=loop.time, time=self.now))

    def now(self):
        return time.time() + self.skipped

    async def start(self):
        self._open = AsyncExitStack()
        database = await self._open.enter_async_context(open_database(self.path))
        session = await self._open.enter_async_context(open_session())
        self.services = Services(database, pace=0, now=self.now, rng=self.rng, tasks=CountedTasks())
        self.client = Client(self.services, Shards(), session)
        self.client._connection.heartbeat_timeout = 1e9  # or skipping time drops the gateway
        await self.client.login(TOKEN)
        self._running = asyncio.create_task(self.client.connect())
        await self.client.wait_for("shard_connect", timeout=20)
        await self.settle()

    async def stop(self):
        await self.client.close()
        await self._running
        await self._open.aclose()

    async def settle(self):
        """Wait until the bot has nothing left to do, however slow the machine is.

        One piece of work often sets a timer for the next, so it takes a pause in which none began.
        """
        for _ in range(1000):
            for _ in range(10):  # turns of the loop, for an event to cross the gateway
                await asyncio.sleep(0)
            if handlers := set(filter(is_handler, asyncio.all_tasks())):
                await asyncio.wait(handlers, timeout=2)  # a test may be holding one up
            await self.services.tasks.finish(20)
            begun = self.services.tasks.begun
            await asyncio.sleep(0.02)
            if self.services.tasks.begun == begun:
                return
        raise AssertionError("the bot never came to rest")

    async def until(self, is_so):
        for _ in range(2000):
            if is_so():
                return
            await asyncio.sleep(0.01)
        raise AssertionError("it did not happen")

    async def skip(self, seconds):
        await self.settle()
        self.skipped += seconds
        await self.settle()

    def seat(self, players):
        return seat(self.discord, players)

    async def playing(self, players, **options):
        table = self.seat(players)
        await table.open(**options)
        await table.next_prompt()
        await self.settle()
        if len(table.players) > 1 and (host := f"<@{table.players[0].id}>") in self.discord.pings:
            self.discord.pings.remove(host)  # who was told of the first guest
        return table

    def game(self, table):
        return self.client.app.room.in_channel(table.channel.id).game


@pytest.fixture
def tls():
    """Plain HTTP, unless a module has its own fixture of this name."""


@pytest.fixture
async def bot(tmp_path, monkeypatch, caplog, tls):
    """Each test also ends with a clean audit, no fault held against us and no traceback."""
    async with Discord(tls=tls) as stand_in:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{stand_in.url}/api/v10")
        monkeypatch.setattr(discord.Asset, "BASE", f"{stand_in.url}/cdn")
        caplog.set_level(logging.INFO)
        running = Bot(stand_in, tmp_path / "holdem.db", monkeypatch)
        gateway = yarl.URL(f"ws{stand_in.url[4:]}/gateway")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        await running.start()
        yield running
        await running.stop()
    assert not stand_in.faults and not stand_in.replies_to_private
    bugs = [record for record in caplog.get_records("call") if record.exc_info]
    assert bool(bugs) == running.expects_bugs
    with files.reading(running.path) as db:
        assert audit(db).problems == []
