"""HTTP to Discord.

Calls with the bot's token go through discord.py, which obeys each route's limit. Calls with an
interaction's token are made directly, once: discord.py would retry them after sleeping past the
three-second deadline, and would repeat a follow-up that had already arrived.
"""

import json
from collections.abc import Sequence
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, Route

from bot.chat.message import File, Json
from bot.chat.rest.errors import ApiError

_TIMEOUT = aiohttp.ClientTimeout(total=15)


class Http:
    def __init__(self, bot: HTTPClient, session: aiohttp.ClientSession) -> None:
        self._bot, self._session = bot, session

    async def as_bot(
        self, method: str, path: str, body: Json | None, files: Sequence[File], **ids: int
    ) -> Json:
        sent: dict[str, Any] = {"form": _form(body, files)} if files else {"json": body}
        try:
            route = Route(method, path, **ids)  # type: ignore[arg-type]
            reply = await self._bot.request(route, timeout=_TIMEOUT, **sent if body else {})
        except discord.HTTPException as error:
            raise ApiError(error.status, error.code) from None
        # discord.py raises RuntimeError when a connection is reset on every try.
        except (aiohttp.ClientError, OSError, RuntimeError):
            raise ApiError(0) from None
        return reply if isinstance(reply, dict) else {}

    async def with_token(
        self, method: str, path: str, body: Json | None, files: Sequence[File]
    ) -> Json:
        sent: dict[str, Any] = {"json": body}
        if files:
            sent = {"data": (form := aiohttp.FormData(quote_fields=False))}
            for field in _form(body, files):
                form.add_field(**field)
        try:
            async with self._session.request(
                method, Route.BASE + path, timeout=_TIMEOUT, **sent
            ) as response:
                is_json = response.content_type == "application/json"
                reply: Json = json.loads(await response.read() or "{}") if is_json else {}
        except (aiohttp.ClientError, OSError, ValueError):
            raise ApiError(0) from None
        if response.status >= 400:
            raise ApiError(response.status, reply.get("code", 0), reply.get("retry_after", 0))
        return reply


def _form(body: Json | None, files: Sequence[File]) -> list[Json]:
    """Bytes rather than file objects, which a retry would find already read."""
    return [
        {"name": "payload_json", "value": json.dumps(body)},
        *(
            {"name": f"files[{index}]", "value": file.data, "filename": file.name}
            for index, file in enumerate(files)
        ),
    ]
