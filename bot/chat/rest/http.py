"""HTTP to Discord: each call is made once, and never into a limit that we have been told of.

discord.py's own client is not used for these. It retries a 5xx for up to 25 seconds, which is past
an answer's deadline and holds up a table, and it would repeat a follow-up that had arrived.
"""

import asyncio
import logging
import mimetypes
import secrets
from collections.abc import Hashable, Sequence

import aiohttp
from discord.http import Route
from pydantic_core import from_json, to_json
from yarl import URL

from bot.chat.message import File, Json
from bot.chat.rest.buckets import Bucket, Buckets
from bot.chat.rest.errors import ApiError

log = logging.getLogger(__name__)

LONGEST_WAIT = 5  # for a limit to pass; a call that would wait longer fails at once
_BAN_REST = 60  # a ban can be lifted early, so one call in this long finds out
_TIMEOUT = aiohttp.ClientTimeout(total=15)
# Between a form's parts. Only Discord sees it, so no player can type it, and one serves for all.
_BOUNDARY = secrets.token_hex(16)


class Http:
    def __init__(self, session: aiohttp.ClientSession, bot_token: str) -> None:
        self._session, self._authorization = session, {"Authorization": f"Bot {bot_token}"}
        self._loop, self._buckets = asyncio.get_running_loop(), Buckets()
        self._global_until = self._banned_until = 0.0

    @property
    def is_banned(self) -> bool:
        return self._loop.time() < self._banned_until

    def wait_for(self, method: str, path: str, channel_id: int) -> float:
        """The seconds that such a call would have to wait."""
        return self._buckets.wait((method, path, channel_id))

    def wait_for_token(self, secret: str, calls: int) -> float:
        """The seconds until a token can make that many calls."""
        return self._buckets.wait(secret, calls)

    async def as_bot(
        self, method: str, path: str, body: Json | None, files: Sequence[File], **ids: int
    ) -> Json:
        await _wait(self._global_until - self._loop.time())
        key = (method, path, ids.get("channel_id"))
        return await self._call(key, method, path.format(**ids), body, files, self._authorization)

    async def with_token(
        self, method: str, path: str, body: Json | None, files: Sequence[File]
    ) -> Json:
        """The third part of `path` is an interaction's token."""
        return await self._call(path.split("/")[3], method, path, body, files, {})

    async def _call(
        self,
        key: Hashable,
        method: str,
        path: str,
        body: Json | None,
        files: Sequence[File],
        headers: dict[str, str],
    ) -> Json:
        while wait := (bucket := self._buckets.of(key)).wait(self._loop.time()):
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
        bucket.in_flight += 1
        try:
            async with self._session.request(
                method,
                URL(Route.BASE + path, encoded=True),
                data=data,
                headers=headers,
                timeout=_TIMEOUT,
            ) as response:
                is_json = response.content_type == "application/json"
                read = from_json(await response.read() or "{}") if is_json else {}
                reply: Json = {"items": read} if isinstance(read, list) else read
                bucket.learn(response.headers, self._loop.time())
                retry_after = float(
                    reply.get("retry_after") or response.headers.get("Retry-After", 0)
                )
        except (aiohttp.ClientError, OSError, ValueError):
            raise ApiError(0) from None
        finally:
            bucket.in_flight -= 1
        if response.status == 429 and not is_json:
            self._note_ban(retry_after)
        elif is_probe:
            self._banned_until = 0
        if response.status == 429:
            self._note_limit(bucket, reply, retry_after)
        if response.status >= 400:
            raise ApiError(response.status, reply.get("code", 0), retry_after)
        return reply

    def _note_ban(self, seconds: float) -> None:
        if not self._banned_until:
            log.error("Discord has banned this address for %d s. Every game waits.", seconds)
        self._banned_until = self._loop.time() + min(seconds or _BAN_REST, _BAN_REST)

    def _note_limit(self, bucket: Bucket, reply: Json, seconds: float) -> None:
        if reply.get("global"):
            self._global_until = self._loop.time() + seconds
        elif reply and not reply.get("code"):  # with a code, it is about one message
            bucket.close_until(self._loop.time() + seconds)


async def _wait(seconds: float) -> None:
    if seconds > LONGEST_WAIT:
        raise ApiError(429, retry_after=seconds)
    if seconds > 0:
        await asyncio.sleep(seconds)


def _encoded(body: Json | None, files: Sequence[File]) -> tuple[bytes | None, str]:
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
