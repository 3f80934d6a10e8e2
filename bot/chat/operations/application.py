"""Asking Discord about the bot's application, without joining the gateway."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from email.utils import parsedate_to_datetime

import discord

from bot.chat.message import Json
from bot.chat.rest.api import Api
from bot.chat.rest.errors import ApiError
from bot.chat.rest.http import Http
from bot.chat.rest.session import open_session
from bot.chat.rest.watching import Exchange, watching
from bot.proxy import Proxy


class TokenRejected(Exception):
    """Discord does not know the token."""


class CannotConnect(Exception):
    """Discord could not be reached, or would not answer. The message says which."""


class Inquiry:
    """A few calls that change nothing. Each raises `TokenRejected` or `CannotConnect`."""

    def __init__(self, http: Http) -> None:
        self._http = http
        self._failure = ""
        self.clock_lead: float | None = None  # seconds by which ours is ahead of Discord's

    async def application(self) -> Json:
        return await self._get("/oauth2/applications/@me", "id")

    async def logins_left(self) -> int:
        """Today, before Discord resets the token."""
        gateway = await self._get("/gateway/bot", "session_start_limit")
        return int(gateway["session_start_limit"]["remaining"])

    async def commands(self, application_id: int) -> list[Json]:
        try:
            return await Api(self._http, application_id).commands()
        except ApiError as error:
            raise self._explained(error) from None

    def note(self, exchange: Exchange) -> None:
        self._failure = exchange.failure
        if date := exchange.headers.get("Date"):
            self.clock_lead = time.time() - parsedate_to_datetime(date).timestamp()

    async def _get(self, path: str, needed: str) -> Json:
        try:
            reply = await self._http.as_bot("GET", path, None, ())
        except ApiError as error:
            raise self._explained(error) from None
        if needed not in reply:
            raise CannotConnect("Something answered in Discord's place. Check the network.")
        return reply

    def _explained(self, error: ApiError) -> Exception:
        if error.status == 401:
            return TokenRejected()
        if error.status == 429:
            return CannotConnect("Discord is limiting this address for now. Try again later.")
        if error.status:
            return CannotConnect(f"Discord answered with {error}. Try again in a few minutes.")
        return CannotConnect(
            f"Could not reach Discord ({self._failure or error}). Check the network, any "
            "HTTPS_PROXY, and this computer's date, on which certificates depend."
        )


@asynccontextmanager
async def inquiring(token: str, proxy: Proxy | None) -> AsyncIterator[Inquiry]:
    async with open_session(proxy) as session:
        session.headers["User-Agent"] = idle_client().http.user_agent
        inquiry = Inquiry(Http(session, token))
        with watching(inquiry.note):
            yield inquiry


async def application_name(token: str, proxy: Proxy | None) -> str:
    """Check a token by asking whose it is."""
    async with inquiring(token, proxy) as inquiry:
        return str((await inquiry.application())["name"])


def idle_client() -> discord.Client:
    """One that never connects, for what discord.py gives only through a client."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    return discord.Client(intents=discord.Intents(guilds=True))
