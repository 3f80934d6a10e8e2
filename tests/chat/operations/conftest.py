import socket
from contextlib import AsyncExitStack

import aiohttp
import pytest

from bot.chat.operations.running import operations
from bot.settings import load_settings


class Operated:
    """What runs beside the `bot` fixture's games."""

    def __init__(self, bot):
        self.bot = bot
        self._open = AsyncExitStack()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.address = f"127.0.0.1:{free.getsockname()[1]}"

    async def start(self, is_new=False):
        await self._open.aclose()
        running = operations(self.bot.client, self.bot.services, load_settings(), is_new=is_new)
        await self._open.enter_async_context(running)
        self.bot.client.app.on_answer = self.bot.client.on_answer  # it has logged in already
        await self.bot.settle()

    async def stop(self):
        await self._open.aclose()

    async def get(self, page):
        async with aiohttp.request("GET", f"http://{self.address}{page}") as reply:
            return reply.status, await reply.text()


@pytest.fixture
async def operated(bot, monkeypatch):
    running = Operated(bot)
    monkeypatch.setenv("HOLDEM_METRICS", running.address)
    yield running
    await running.stop()
