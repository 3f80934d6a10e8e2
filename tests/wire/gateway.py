"""The gateway. Each shard has a numbered stream of events, which outlives a dropped connection."""

from __future__ import annotations

import asyncio
import contextlib
import json
import time
from collections import deque
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.wire.world import Guild, Json, User, snowflake

GUILDS, GUILD_MEMBERS, GUILD_MESSAGES, SCHEDULED_EVENTS = 1, 1 << 1, 1 << 9, 1 << 16
PRIVILEGED = GUILD_MEMBERS | 1 << 8 | 1 << 15
HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID, HELLO, ACK = 1, 2, 6, 7, 9, 10, 11
REPLAYABLE = 1000  # events
Outbox = asyncio.Queue[str]


@dataclass(eq=False)
class Shard:
    intents: int
    outbox: Outbox | None  # None while there is no connection
    id: str = field(default_factory=lambda: str(snowflake()))
    sequence: int = 0
    recent: deque[str] = field(default_factory=lambda: deque(maxlen=REPLAYABLE))

    def emit(self, name: str, data: Json) -> None:
        self.sequence += 1
        self.recent.append(json.dumps({"op": 0, "t": name, "s": self.sequence, "d": data}))
        if self.outbox:
            self.outbox.put_nowait(self.recent[-1])


class Gateway:
    def __init__(self, bot: User, guilds: dict[int, Guild], faults: list[str]) -> None:
        self._bot, self._guilds, self._faults = bot, guilds, faults
        self.url = ""
        self.identifies = self.resumes = 0
        self._shards: dict[int, Shard] = {}
        self._shard_count, self._closed_until = 1, 0.0

    @property
    def is_connected(self) -> bool:
        return sum(bool(shard.outbox) for shard in self._shards.values()) == self._shard_count

    def emit(self, name: str, data: Json, guild_id: int | None, intent: int = 0) -> bool:
        """Whether the event went out at once."""
        shard = self._shards.get(self._shard_of(guild_id))
        if shard is None or shard.intents & intent != intent:
            return False
        shard.emit(name, data)
        return shard.outbox is not None

    def drop(self, seconds: float = 0, *, resumable: bool = True) -> None:
        """Make the bot reconnect, after `seconds`. A resume replays what it missed."""
        self._closed_until = time.monotonic() + seconds
        for shard in self._shards.values():
            if shard.outbox:
                shard.outbox.put_nowait(json.dumps({"op": RECONNECT, "d": None}))
            shard.outbox = None
        if not resumable:
            self._shards.clear()

    async def connected(self, seconds: float = 30) -> None:
        deadline = time.monotonic() + seconds
        while not self.is_connected:
            assert time.monotonic() < deadline, (
                f"the bot was not back on the gateway in {seconds} s"
            )
            await asyncio.sleep(0.02)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket, outbox = web.WebSocketResponse(compress=False), Outbox()
        await socket.prepare(request)
        await asyncio.sleep(self._closed_until - time.monotonic())
        outbox.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41_250}}))
        writer = asyncio.create_task(_drain(outbox, socket))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(frame.json(), outbox)
        finally:
            writer.cancel()
            for shard in self._shards.values():
                if shard.outbox is outbox:
                    shard.outbox = None
        return socket

    def _shard_of(self, guild_id: int | None) -> int:
        return ((guild_id or 0) >> 22) % self._shard_count

    def _receive(self, packet: Json, outbox: Outbox) -> None:
        if packet["op"] == HEARTBEAT:
            outbox.put_nowait(json.dumps({"op": ACK}))
        elif packet["op"] == IDENTIFY:
            self._identify(packet["d"], outbox)
        elif packet["op"] == RESUME:
            self._resume(packet["d"], outbox)

    def _identify(self, data: Json, outbox: Outbox) -> None:
        self.identifies += 1
        if data["intents"] & PRIVILEGED:
            self._faults.append("asked for a privileged intent")
        number, self._shard_count = data.get("shard") or (0, 1)
        shard = self._shards[number] = Shard(data["intents"], outbox)
        guilds = [guild for guild in self._guilds.values() if self._shard_of(guild.id) == number]
        shard.emit(
            "READY",
            {
                "v": 10,
                "user": self._bot.json(),
                "session_id": shard.id,
                "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
                "resume_gateway_url": self.url,
                "shard": [number, self._shard_count],
                "application": {"id": str(self._bot.id), "flags": 0},
            },
        )
        for guild in guilds if shard.intents & GUILDS else ():
            shard.emit("GUILD_CREATE", guild.json())

    def _resume(self, data: Json, outbox: Outbox) -> None:
        shard = next((s for s in self._shards.values() if s.id == data["session_id"]), None)
        if shard is None or not 0 <= (missed := shard.sequence - (data["seq"] or 0)) <= len(
            shard.recent
        ):
            outbox.put_nowait(json.dumps({"op": INVALID, "d": False}))
            return
        self.resumes += 1
        for frame in list(shard.recent)[len(shard.recent) - missed :]:
            outbox.put_nowait(frame)
        shard.outbox = outbox
        shard.emit("RESUMED", {})


async def _drain(outbox: Outbox, socket: web.WebSocketResponse) -> None:
    with contextlib.suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())
