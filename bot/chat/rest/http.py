"""HTTP to Discord: each call is made once, and never into a limit that we have been told of.

discord.py's own client is not used for these. It retries a 5xx for up to 25 seconds, which is past
an answer's deadline and holds up a table, and it would repeat a follow-up that had arrived.
"""

import asyncio
import logging
import mimetypes
import secrets
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import aiohttp
from discord.http import Route
from pydantic_core import from_json, to_json
from yarl import URL

from bot.chat.message import File, Json
from bot.chat.rest.buckets import Buckets
from bot.chat.rest.errors import ApiError, wrong_fields
from bot.chat.rest.watching import WATCHER, Exchange

log = logging.getLogger(__name__)

Body = Json | list[Json] | None

LONGEST_WAIT = 5  # for a limit to pass; a call that would wait longer fails at once
_BAN_REST = 60  # a ban can be lifted early, so one call in this long finds out
# What a 429 is about, if it carries one of these codes. Otherwise it is about its route.
_CHANNEL_LIMIT = 20028
_SERVER_LIMIT = 20029
_MESSAGE_LIMIT = 30046
_BAD_BODY = 50035
_LOGGED_FIELDS = 5
_TIMEOUT = aiohttp.ClientTimeout(total=15)
# Between a form's parts. Only Discord sees it, so no player can type it, and one serves for all.
_BOUNDARY = secrets.token_hex(16)


class _Call(NamedTuple):
    """A kind of call, as Discord's limits count it."""

    method: str
    route: str  # the path with its blanks unfilled, which is safe to log
    owner: int | str  # the channel, the server or the interaction's token; 0 if it has none

    @property
    def bucket(self) -> Hashable:
        """All routes of one token share a bucket."""
        return self.owner if isinstance(self.owner, str) else self

    @property
    def holds(self) -> tuple[Hashable, ...]:
        """What a 429 may have closed: this route, or every write to its channel or server."""
        return (self,) if self.method == "GET" else (self, self.owner)


class Http:
    """Makes calls, and keeps what Discord's replies say about limits and bans."""

    def __init__(
        self,
        session: aiohttp.ClientSession,
        bot_token: str,
        whole_server: Callable[[int], Iterable[int]] = lambda _: (),
    ) -> None:
        """Given the id of a channel or a server, `whole_server` gives those of the server and of
        all its channels."""
        self._session = session
        self._authorization = {"Authorization": f"Bot {bot_token}"}
        self._whole_server = whole_server
        self._loop = asyncio.get_running_loop()
        self._buckets = Buckets()
        self._global_until = 0.0
        self._banned_until = 0.0
        self.bans = 0  # that have begun
        self.statuses: Counter[int] = Counter()  # of all replies, with 0 for none

    @property
    def is_banned(self) -> bool:
        return self._loop.time() < self._banned_until

    def wait_for(self, method: str, path: str, channel_id: int) -> float:
        """The seconds that such a call would have to wait."""
        return self._wait_for(_Call(method, path, channel_id))

    def wait_for_token(self, secret: str, calls: int) -> float:
        """The seconds until a token can make that many calls."""
        return self._buckets.wait(secret, calls)

    async def wait_out_ban(self) -> None:
        """Returns once this address is not banned. Any other failure is left for the next call."""
        while True:
            with suppress(ApiError):
                await self.as_bot("GET", "/users/@me", None, ())
            if not self.is_banned:
                return
            await asyncio.sleep(self._banned_until - self._loop.time())

    async def as_bot(
        self, method: str, path: str, body: Body, files: Sequence[File], **ids: int
    ) -> Json:
        await _wait(self._global_until - self._loop.time())
        call = _Call(method, path, ids.get("channel_id") or ids.get("guild_id", 0))
        return await self._call(call, path.format(**ids), body, files, self._authorization)

    async def with_token(self, method: str, path: str, body: Body, files: Sequence[File]) -> Json:
        """`path` is `/kind/id/token`, and perhaps more."""
        _, kind, _, secret, *rest = path.partition("?")[0].split("/")
        route = "/".join(["", kind, "{id}", "{token}", *rest[:1]])
        return await self._call(_Call(method, route, secret), path, body, files, {})

    def _wait_for(self, call: _Call) -> float:
        return max(map(self._buckets.wait, (call.bucket, *call.holds)))

    async def _call(
        self,
        call: _Call,
        path: str,
        body: Body,
        files: Sequence[File],
        headers: dict[str, str],
    ) -> Json:
        while wait := self._wait_for(call):
            await _wait(wait)
        if self._session.closed:  # the process is ending
            raise ApiError(0)
        if self.is_banned:
            raise ApiError(429, retry_after=self._banned_until - self._loop.time())
        if is_probe := bool(self._banned_until):
            self._banned_until = self._loop.time() + _BAN_REST
        data, kind = _encoded(body, files)
        if data:
            headers = {**headers, "Content-Type": kind}
        bucket = self._buckets.of(call.bucket)
        bucket.in_flight += 1
        began = self._loop.time()
        try:
            async with self._session.request(
                call.method,
                URL(Route.BASE + path, encoded=True),
                data=data,
                headers=headers,
                timeout=_TIMEOUT,
            ) as response:
                reply = _decoded(await response.read())
                bucket.learn(response.headers, self._loop.time())
                seconds = float(reply.get("retry_after") or response.headers.get("Retry-After", 0))
        except (aiohttp.ClientError, OSError, ValueError) as error:
            self._record(call, began, failure=type(error).__name__)
            raise ApiError(0) from None
        finally:
            bucket.in_flight -= 1
        code = reply.get("code", 0)
        if response.status == 429 and not (code or "retry_after" in reply):
            seconds = self._note_ban(seconds)
        else:
            if is_probe:
                self._banned_until = 0
                log.info("Discord's ban is over.")
            if response.status == 429:
                self._note_limit(call, reply, seconds)
        if code == _BAD_BODY:
            fields = ", ".join(islice(wrong_fields(reply.get("errors")), _LOGGED_FIELDS))
            log.error("Discord refused the body of %s %s: %s.", call.method, call.route, fields)
        self._record(call, began, response.status, headers=response.headers, body=reply)
        if response.status >= 400:
            raise ApiError(response.status, code, seconds)
        return reply

    def _record(self, call: _Call, began: float, status: int = 0, **details: Any) -> None:
        self.statuses[status] += 1
        if watcher := WATCHER.get():
            watcher(Exchange(call.method, call.route, self._loop.time() - began, status, **details))

    def _note_ban(self, seconds: float) -> float:
        """Gives the seconds until the next call may look for its end."""
        if not self._banned_until:
            self.bans += 1
            length = f"{seconds:.0f} s" if seconds else "a time"
            log.error("Discord has banned this address for %s. Every game waits.", length)
        rest = min(seconds or _BAN_REST, _BAN_REST)
        self._banned_until = self._loop.time() + rest
        return rest

    def _note_limit(self, call: _Call, reply: Json, seconds: float) -> None:
        code = reply.get("code")
        until = self._loop.time() + seconds
        if reply.get("global"):
            self._global_until = max(self._global_until, until)
        elif code != _MESSAGE_LIMIT:
            closed: list[Hashable] = [call]
            if code in (_CHANNEL_LIMIT, _SERVER_LIMIT) and call.owner:
                closed.append(call.owner)
                if code == _SERVER_LIMIT and isinstance(call.owner, int):
                    closed += self._whole_server(call.owner)
            for key in closed:
                self._buckets.of(key).close_until(until)


def _decoded(raw: bytes) -> Json:
    """Empty if the reply is not Discord's own, such as Cloudflare's page."""
    try:
        read = from_json(raw)
    except ValueError:
        return {}
    return {"items": read} if isinstance(read, list) else read if isinstance(read, dict) else {}


async def _wait(seconds: float) -> None:
    if seconds > LONGEST_WAIT:
        raise ApiError(429, retry_after=seconds)
    if seconds > 0:
        await asyncio.sleep(seconds)


def _encoded(body: Body, files: Sequence[File]) -> tuple[bytes | None, str]:
    """With its content type. aiohttp's own forms cost four times as much to make and send."""
    if not files:
        return None if body is None else to_json(body), "application/json"
    parts = [('name="payload_json"', to_json(body))]
    for at, file in enumerate(files):
        kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
        head = f'name="files[{at}]"; filename="{file.name}"\r\nContent-Type: {kind}'
        parts.append((head, file.data))
    opening = f"--{_BOUNDARY}\r\nContent-Disposition: form-data; "
    form = b"".join(f"{opening}{head}\r\n\r\n".encode() + data + b"\r\n" for head, data in parts)
    return form + f"--{_BOUNDARY}--\r\n".encode(), f"multipart/form-data; boundary={_BOUNDARY}"
