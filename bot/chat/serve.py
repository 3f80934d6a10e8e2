"""Running the bot until it is told to stop."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from bot import __version__, memory
from bot.chat.client import Client
from bot.chat.operations.application import CannotConnect, TokenRejected
from bot.chat.operations.running import operations
from bot.chat.rest.session import open_session
from bot.settings import Settings
from bot.store.database import open_database
from bot.tables.services import Services
from bot.words.catalogues import every_language

log = logging.getLogger(__name__)

_CLOSING_SECONDS = 3
# Seconds. The store's thread waits this long for a busy event loop, at every statement.
_THREAD_SWITCH = 0.0002


async def serve(token: str, settings: Settings) -> None:
    """Raises `TokenRejected` or `CannotConnect`, and before anything connects, `UnusableFile` or
    `BadSetting`."""
    path = settings.database
    proxy = settings.proxy
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    every_language()  # read now, and not during somebody's click
    sys.setswitchinterval(_THREAD_SWITCH)
    memory.stop_collecting_code()
    is_new = not (path.exists() and path.stat().st_size)
    async with open_database(path) as database, open_session(proxy) as session:
        log.info("holdem %s. Database: %s", __version__, path)
        if proxy:
            log.info("Proxy: %s", proxy.url)
        services = Services(database, settings.pace)
        client = Client(services, settings.shards, session)
        async with operations(client, services, settings, is_new=is_new):
            await _run_until(stop, client, token)
    log.info("Stopped. Every game is saved, and carries on at the next start.")


async def _run_until(stop: asyncio.Event, client: Client, token: str) -> None:
    running = asyncio.create_task(_run(client, token))
    stopping = asyncio.create_task(stop.wait())
    collecting = asyncio.create_task(memory.collect_as_it_grows())
    await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
    has_failed = running.done()
    running.cancel()
    collecting.cancel()
    with suppress(TimeoutError):
        await asyncio.wait_for(client.close(), _CLOSING_SECONDS)
    if has_failed:
        running.result()


async def _run(client: Client, token: str) -> None:
    try:
        await client.start(token)
    except discord.LoginFailure:
        raise TokenRejected from None
    except discord.ConnectionClosed as closed:
        if closed.code == 4004:
            raise TokenRejected from None
        raise CannotConnect(f"Discord closed the connection with code {closed.code}.") from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        raise CannotConnect(f"Could not reach Discord: {error}") from None
