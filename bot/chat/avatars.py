"""The avatars of seated people, kept in memory only.

Every interaction tells us where its user's avatar is. Drawing a table asks for the avatars of its
seats, gets those that are ready, and starts fetching the rest for the next drawing. A leaderboard
also has people who have not clicked lately, so it asks Discord for theirs, and waits a moment.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from math import inf

import aiohttp
import discord
from cachetools import LRUCache, TTLCache

from bot.chat.message import Json
from bot.chat.rest.errors import ApiError
from bot.pictures.avatar import Avatar, read_avatar
from bot.tables.tasks import Tasks

MAX_NOTED = 4096
MAX_KEPT = 4096  # of about 4 KiB each
MAX_SPARE = 256  # of people whose games have ended
MAX_FETCHES = 32
MAX_BYTES = 64 * 1024
FETCH_SECONDS = 10
RETRY_SECONDS = 600
IDLE_SECONDS = 600  # undrawn for this long, an avatar gives way when there is no room
_ASKED_SIZE = 64
_FINDING_SECONDS = 0.8  # which leaves time to answer an interaction
_LOOK_UP_AGAIN = 3600

# Gives no bytes if there is no such picture to be had, and None if it may be had later.
Download = Callable[[str], Awaitable[bytes | None]]
# Gives a member as Discord has them, or raises `ApiError`.
LookUp = Callable[[int, int], Awaitable[Json]]
_Member = tuple[int, int]  # a server and a user, since an avatar can be for one server alone


@dataclass(slots=True)
class _Kept:
    source: discord.Asset
    avatar: Avatar | None = None  # the one before, while a new one is on its way
    fetch_at: float = -inf
    drawn_at: float = -inf


class Avatars:
    """Knows where people's avatars are, and keeps small copies of those that are being drawn."""

    def __init__(self, download: Download, tasks: Tasks, look_up: LookUp | None = None) -> None:
        self._download = download
        self._tasks = tasks
        self._look_up = look_up
        self._looked_up: TTLCache[_Member, bool] = TTLCache(MAX_NOTED, _LOOK_UP_AGAIN)
        self._finding: set[_Member] = set()
        # Apart, so that no crowd of watchers can push out those who play.
        self._noted: LRUCache[_Member, discord.Asset] = LRUCache(MAX_NOTED)
        self._kept: OrderedDict[_Member, _Kept] = OrderedDict()  # the stalest first
        self._spare: LRUCache[_Member, _Kept] = LRUCache(MAX_SPARE)
        self._fetches = 0

    def note(self, user: discord.Member | discord.User) -> None:
        if not isinstance(user, discord.Member):
            return  # outside a server there is no table
        member, source = (user.guild.id, user.id), user.guild_avatar or user.avatar
        if source is None:
            self.forget(*member)
            self._looked_up[member] = True
        elif kept := self._kept.get(member):
            if kept.source.key != source.key:
                self._kept[member] = _Kept(source, kept.avatar, drawn_at=kept.drawn_at)
        else:
            self._noted[member] = source

    def of(self, guild_id: int, seated: Iterable[int], may_fetch: bool = True) -> dict[int, Avatar]:
        """Those that are ready, by user. It never waits."""
        now, ready = asyncio.get_running_loop().time(), {}
        for user_id in seated:
            member = guild_id, user_id
            if kept := self._kept.get(member) or self._keep(member, now):
                kept.drawn_at = now
                self._kept.move_to_end(member)
                if may_fetch and kept.fetch_at <= now and self._fetches < MAX_FETCHES:
                    kept.fetch_at = inf
                    self._fetches += 1
                    self._tasks.spawn(self._fetch(kept))
                if kept.avatar:
                    ready[user_id] = kept.avatar
        return ready

    async def find(self, guild_id: int, users: Sequence[int]) -> dict[int, Avatar]:
        """Those that can be had in a moment, by user. The others will be ready next time."""
        for member in ((guild_id, user_id) for user_id in users):
            is_known = member in self._kept or member in self._noted or member in self._looked_up
            if self._look_up and not is_known and len(self._finding) < MAX_FETCHES:
                self._looked_up[member] = True
                self._finding.add(member)
                self._tasks.spawn(self._ask_discord(self._look_up, member))
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINDING_SECONDS):
                while len(self.of(guild_id, users)) < len(users) and (
                    self._finding or self._fetches
                ):
                    await asyncio.sleep(0.02)
        return self.of(guild_id, users)

    def release(self, guild_id: int, seated: Iterable[int]) -> None:
        """Their game is over. They are kept for a rematch, until other games end."""
        for user_id in seated:
            if kept := self._kept.pop(member := (guild_id, user_id), None):
                self._noted[member] = kept.source
                self._spare[member] = kept

    def forget(self, guild_id: int, user_id: int) -> None:
        self._noted.pop((guild_id, user_id), None)
        self._spare.pop((guild_id, user_id), None)
        self._kept.pop((guild_id, user_id), None)
        self._looked_up.pop((guild_id, user_id), None)
        self._finding.discard((guild_id, user_id))

    def _keep(self, member: _Member, now: float) -> _Kept | None:
        if (source := self._noted.get(member)) is None:
            return None
        if len(self._kept) >= MAX_KEPT:
            # Pushing out one that is in use would have every table fetch its own again and again.
            if now - next(iter(self._kept.values())).drawn_at < IDLE_SECONDS:
                return None
            self._kept.popitem(last=False)
        spare = self._spare.get(member)
        self._kept[member] = spare if spare and spare.source.key == source.key else _Kept(source)
        self._noted.pop(member, None)
        self._spare.pop(member, None)
        return self._kept[member]

    async def _ask_discord(self, look_up: LookUp, member: _Member) -> None:
        try:
            with suppress(ApiError):  # they may have left the server
                source = _source_of(member, await look_up(*member))
                if source and member in self._finding and member not in self._kept:
                    self._noted[member] = source
                    self.of(member[0], member[1:])
        finally:
            self._finding.discard(member)

    async def _fetch(self, kept: _Kept) -> None:
        """If `kept` is replaced or forgotten meanwhile, the picture goes with it."""
        try:
            file = await self._download(kept.source.replace(size=_ASKED_SIZE, format="png").url)
            if file is None:
                kept.fetch_at = asyncio.get_running_loop().time() + RETRY_SECONDS
            else:
                kept.avatar = await asyncio.to_thread(read_avatar, file)
        finally:
            self._fetches -= 1


def _source_of(member: _Member, found: Json) -> discord.Asset | None:
    guild_id, user_id = member
    folder = f"guilds/{guild_id}/users/{user_id}/avatars"
    if not (key := found.get("avatar")):
        folder = f"avatars/{user_id}"
        key = found.get("user", {}).get("avatar")
    url = f"{discord.Asset.BASE}/{folder}/{key}.png"
    return discord.Asset(None, url=url, key=key) if key else None  # type: ignore[arg-type]


async def download_avatar(session: aiohttp.ClientSession, url: str) -> bytes | None:
    """discord.py's own `Asset.read` takes a file of any size, and waits five minutes for it."""
    if session.closed:
        return None
    timeout, file = aiohttp.ClientTimeout(total=FETCH_SECONDS), b""
    try:
        async with session.get(url, timeout=timeout, allow_redirects=False) as response:
            if response.status != HTTPStatus.OK:
                return b"" if response.status == HTTPStatus.NOT_FOUND else None
            async for chunk in response.content.iter_chunked(MAX_BYTES):
                file += chunk
                if len(file) > MAX_BYTES:
                    return b""
    except (aiohttp.ClientError, OSError):
        return None
    return file
