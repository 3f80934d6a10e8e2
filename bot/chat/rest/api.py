"""The few calls that we make to Discord. Each raises `ApiError`."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from bot.chat.message import EPHEMERAL, File, Json, Message
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.rest.http import LONGEST_WAIT, Body, Http
from bot.chat.rest.rate_limiter import RateLimiter, Slot

ORIGINAL = "@original"
TOKEN_SECONDS = 14 * 60  # Discord allows 15 minutes
_RETRY_PAUSES = (0.02, 0.1, 0.2, 0.4, 0.8)  # all inside the three seconds for a first answer
_CHANNEL = "/channels/{channel_id}"
_THREADS = "/channels/{channel_id}/threads"
_EVENTS = "/guilds/{guild_id}/scheduled-events"
_COMMANDS = "/applications/{application_id}/commands"
_PUBLIC_THREAD = 11
_UNKNOWN_MEMBER = 10007
_ARCHIVE_MINUTES = 1440
_SUGGESTIONS = 8  # a type of answer
_MESSAGES = "/channels/{channel_id}/messages"
_MESSAGE = "/channels/{channel_id}/messages/{message_id}"


@dataclass(frozen=True, slots=True, repr=False)
class Token:
    """Lets us follow up an interaction, outside the global rate limit."""

    secret: str
    expires: float  # by the event loop's clock
    # A follow-up quotes the first answer. This is whether everyone can see that.
    is_public: bool = False

    @property
    def is_fresh(self) -> bool:
        return self.lasts(0)

    def lasts(self, seconds: float) -> bool:
        return asyncio.get_running_loop().time() + seconds < self.expires


@dataclass(frozen=True, slots=True)
class Handle:
    """A message, and the token that can edit or delete it."""

    token: Token
    which: str = ORIGINAL


class Api:
    """Discord's routes. A call with the bot's token first waits for a slot of the rate limiter.

    A caller that decides what to send only once it may send takes a slot itself, and passes it in.
    """

    def __init__(self, http: Http, application_id: int, share: float = 1) -> None:
        """`share` is this process's part of the global limit."""
        self._http = http
        self.application_id = application_id
        self.limiter = RateLimiter(share)

    @property
    def is_banned(self) -> bool:
        return self._http.is_banned

    def wait_to_send(self, channel_id: int) -> float:
        """The seconds until this channel's own limit allows it."""
        return self._http.wait_for("POST", _MESSAGES, channel_id)

    def wait_to_edit(self, channel_id: int) -> float:
        return self._http.wait_for("PATCH", _MESSAGE, channel_id)

    def wait_to_delete(self, channel_id: int) -> float:
        return self._http.wait_for("DELETE", _MESSAGE, channel_id)

    def wait_to_use(self, token: Token, calls: int = 1) -> float:
        return self._http.wait_for_token(token.secret, calls)

    async def answer(
        self,
        interaction_id: int,
        token: Token,
        body: Json,
        files: Sequence[File],
        wants_id: bool,
        has_rival: bool = False,
    ) -> int | None:
        """The first answer. Gives the id of the message that it made, if wanted and known.

        `has_rival` says that an earlier, different answer may have arrived.
        """
        query = "?with_response=true" if wants_id else ""
        path = f"/interactions/{interaction_id}/{token.secret}/callback{query}"
        reply = await self._retried("POST", path, body, files, has_rival)
        made = reply.get("interaction", {}).get("response_message_id")
        return int(made) if made else None

    async def suggest(self, interaction_id: int, secret: str, choices: Sequence[Json]) -> None:
        """Answers someone who is typing an option. Their next letter asks again, so no retry."""
        body = {"type": _SUGGESTIONS, "data": {"choices": choices}}
        path = f"/interactions/{interaction_id}/{secret}/callback"
        await self._http.with_token("POST", path, body, ())

    async def send_private(self, token: Token, message: Message) -> int:
        """An ephemeral follow-up. Twice is better than never, so it is retried."""
        body = message.payload() | {"flags": EPHEMERAL}
        return _id(await self._retried("POST", self._webhook(token), body, message.files))

    async def follow_up(self, token: Token, message: Message, *, private: bool = False) -> int:
        """It has no nonce, so it is tried only once."""
        body = message.payload() | ({"flags": EPHEMERAL} if private else {})
        return _id(await self._http.with_token("POST", self._webhook(token), body, message.files))

    async def edit_by_token(self, handle: Handle, message: Message) -> int | None:
        """Gives the message's id, or None if it is ephemeral."""
        reply = await self._retried("PATCH", self._path(handle), message.payload(), message.files)
        return None if reply.get("flags", 0) & EPHEMERAL else _id(reply)

    async def read_by_token(self, handle: Handle) -> Json:
        return await self._retried("GET", self._path(handle), None, ())

    async def delete_by_token(self, handle: Handle) -> None:
        await self._retried("DELETE", self._path(handle), None, ())

    async def send(
        self, channel_id: int, message: Message, once_as: str, slot: Slot | None = None
    ) -> int:
        """Sending with the same `once_as` again, within a few minutes, gives the first message."""
        nonce = sha256(once_as.encode()).hexdigest()[:24]
        body = message.payload() | {"nonce": nonce, "enforce_nonce": True}
        reply = await self._as_bot(
            "POST", _MESSAGES, body, message.files, slot, channel_id=channel_id
        )
        return _id(reply)

    async def edit(
        self, channel_id: int, message_id: int, message: Message, slot: Slot | None = None
    ) -> None:
        ids = {"channel_id": channel_id, "message_id": message_id}
        await self._as_bot("PATCH", _MESSAGE, message.payload(), message.files, slot, **ids)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._as_bot("DELETE", _MESSAGE, channel_id=channel_id, message_id=message_id)

    async def look_at(self, channel_id: int, *, can_wait: bool = False) -> None:
        """Raises if the channel is gone or closed to us."""
        slot = await self.limiter.slot(can_wait=can_wait)
        await self._as_bot("GET", _CHANNEL, slot=slot, channel_id=channel_id)

    async def member(self, guild_id: int, user_id: int) -> Json:
        slot = await self.limiter.slot(can_wait=True)
        path = "/guilds/{guild_id}/members/{user_id}"
        return await self._as_bot("GET", path, slot=slot, guild_id=guild_id, user_id=user_id)

    async def open_dm(self, user_id: int, slot: Slot) -> int:
        body = {"recipient_id": str(user_id)}
        return _id(await self._as_bot("POST", "/users/@me/channels", body, slot=slot))

    async def make_thread(self, channel_id: int, name: str) -> int:
        """It takes no nonce. After a lost reply, look in `own_threads`."""
        body = {"name": name, "type": _PUBLIC_THREAD, "auto_archive_duration": _ARCHIVE_MINUTES}
        return _id(await self._as_bot("POST", _THREADS, body, channel_id=channel_id))

    async def own_threads(self, guild_id: int, channel_id: int) -> dict[str, int]:
        """By name, the newest that we made in this channel, among those that are open."""
        reply = await self._as_bot("GET", "/guilds/{guild_id}/threads/active", guild_id=guild_id)
        ours = (str(channel_id), str(self.application_id))
        return {
            thread["name"]: _id(thread)
            for thread in sorted(_listed(reply, "threads"), key=_id)
            if (thread.get("parent_id"), thread.get("owner_id")) == ours
            and not thread["thread_metadata"]["locked"]
        }

    async def archive(self, thread_id: int) -> None:
        slot = await self.limiter.slot(can_wait=True)
        await self._as_bot("PATCH", _CHANNEL, {"archived": True}, slot=slot, channel_id=thread_id)

    async def reopen(self, thread_id: int) -> None:
        """Harmless if it is open. Raises if it is gone or locked."""
        await self._as_bot("PATCH", _CHANNEL, {"archived": False}, channel_id=thread_id)

    async def delete_thread(self, thread_id: int) -> None:
        await self._as_bot("DELETE", _CHANNEL, channel_id=thread_id)

    async def is_in_thread(self, thread_id: int, user_id: int) -> bool:
        path = _CHANNEL + "/thread-members/{user_id}"
        try:
            await self._as_bot("GET", path, channel_id=thread_id, user_id=user_id)
        except ApiError as error:
            if error.code != _UNKNOWN_MEMBER:
                raise
            return False
        return True

    async def find_event(self, guild_id: int, details: Json) -> int | None:
        """One that was made with these details."""

        def identity(event: Json) -> tuple[object, ...]:
            start = datetime.fromisoformat(event["scheduled_start_time"])
            return event["name"], start, event.get("entity_metadata")

        slot = await self.limiter.slot(can_wait=True)
        reply = await self._as_bot("GET", _EVENTS, slot=slot, guild_id=guild_id)
        alike = (each for each in _listed(reply, "items") if identity(each) == identity(details))
        return next(map(_id, alike), None)

    async def write_event(
        self, guild_id: int, event_id: int | None, details: Json | None
    ) -> int | None:
        """Makes it, changes it or, with no details, deletes it."""
        method = "DELETE" if details is None else "PATCH" if event_id else "POST"
        path = _EVENTS + "/{event_id}" * bool(event_id)
        ids = {"guild_id": guild_id, "event_id": event_id or 0}
        slot = await self.limiter.slot(can_wait=True)
        reply = await self._as_bot(method, path, details, (), slot, **ids)
        return _id(reply) if details else None

    async def set_role(self, guild_id: int, user_id: int, role_id: int, *, is_held: bool) -> None:
        path = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}"
        ids = {"guild_id": guild_id, "user_id": user_id, "role_id": role_id}
        slot = await self.limiter.slot(can_wait=True)
        await self._as_bot("PUT" if is_held else "DELETE", path, None, (), slot, **ids)

    async def commands(self) -> list[Json]:
        """The slash commands that Discord has, with all their translations."""
        path = _COMMANDS + "?with_localizations=true"
        return _listed(await self._as_bot("GET", path, application_id=self.application_id), "items")

    async def set_commands(self, commands: list[Json]) -> None:
        reply = await self._as_bot("PUT", _COMMANDS, commands, application_id=self.application_id)
        _listed(reply, "items")

    async def _as_bot(
        self,
        method: str,
        path: str,
        body: Body = None,
        files: Sequence[File] = (),
        slot: Slot | None = None,
        **ids: int,
    ) -> Json:
        with slot or await self.limiter.slot():
            return await self._http.as_bot(method, path, body, files, **ids)

    def _webhook(self, token: Token) -> str:
        return f"/webhooks/{self.application_id}/{token.secret}"

    def _path(self, handle: Handle) -> str:
        return f"{self._webhook(handle.token)}/messages/{handle.which}"

    async def _retried(
        self,
        method: str,
        path: str,
        body: Json | None,
        files: Sequence[File],
        has_rival: bool = False,
    ) -> Json:
        pauses, is_retry = iter(_RETRY_PAUSES), False
        while True:
            try:
                return await self._http.with_token(method, path, body, files)
            except ApiError as error:
                if is_retry and error.kind is ErrorKind.ALREADY_ANSWERED and not has_rival:
                    return {}  # by the try whose reply was lost
                pause = next(pauses, None)
                is_passing = error.kind is ErrorKind.PASSING
                if pause is None or not is_passing or error.retry_after > LONGEST_WAIT:
                    raise
                if files and is_retry:  # the upload may be what fails, and there is time for text
                    raise
                is_retry = True
                await asyncio.sleep(max(pause, error.retry_after))


def _id(reply: Json) -> int:
    if "id" not in reply:  # something between us and Discord answered in its place
        raise ApiError(0)
    return int(reply["id"])


def _listed(reply: Json, key: str) -> list[Json]:
    if key not in reply:
        raise ApiError(0)
    return list(reply[key])
