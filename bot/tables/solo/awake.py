"""The private games that are in memory. The rest are only rows, which a tap wakes.

None is loaded at start. One that has had no tap for a while is put away again.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, NamedTuple
from weakref import WeakValueDictionary

from bot.refusal import BotReason
from bot.store.solo import challenges, games
from bot.store.solo.challenges import Try
from bot.store.solo.games import Kind, SoloKey
from bot.tables.services import Services
from bot.tables.solo.table import SoloTable
from bot.tables.table import ScreenT
from engine.game.player import User
from engine.game.state import Game
from engine.refusal import Refusal
from engine.solo.challenge import Draw
from engine.solo.table import PRACTICE, dealt, seated

IDLE_SECONDS = 300
MOST_AWAKE = 500
_IN_USE_SECONDS = 30  # a game that was tapped this lately does not make way for another


class _Slot(NamedTuple):
    """Holds at most one game."""

    guild_id: int
    user_id: int
    kind: Kind


class AwakeGames(Generic[ScreenT]):
    """Opens, wakes and puts away private games, so that each has one table at a time."""

    def __init__(
        self, services: Services, make_screen: Callable[[SoloTable[ScreenT]], ScreenT]
    ) -> None:
        self._services = services
        self._database = services.database
        self._make_screen = make_screen
        self._loop = asyncio.get_running_loop()
        self._tables: dict[_Slot, SoloTable[ScreenT]] = {}
        self._idle_timers: OrderedDict[_Slot, asyncio.TimerHandle] = OrderedDict()  # oldest first
        self._locks: WeakValueDictionary[_Slot, asyncio.Lock] = WeakValueDictionary()
        self._is_stopped = False

    def __len__(self) -> int:
        return len(self._tables)

    async def find(self, guild_id: int, user_id: int, game_id: str) -> SoloTable[ScreenT] | None:
        """None unless it is this person's, and unfinished."""
        kind = games.kind_of(game_id)
        assert kind is not None
        slot = _Slot(guild_id, user_id, kind)
        async with self._lock(slot):
            table = await self._wake(slot)
        return table if table and table.key.id == game_id else None

    async def find_or_open(
        self, guild_id: int, who: User, kind: Kind, may_open: bool
    ) -> SoloTable[ScreenT]:
        """A new game has its first hand dealt. Without `may_open`, we are too busy for one."""
        slot = _Slot(guild_id, who.id, kind)
        async with self._lock(slot):
            if table := await self._wake(slot):
                return table
            if not may_open:
                raise Refusal(BotReason.OVERLOADED)
            self._make_room()
            services = self._services
            game_id = f"{kind}-{services.new_id()}"
            now = services.now()
            if kind is Kind.PRACTICE:
                game = dealt(seated(PRACTICE, services.new_deck()), services.new_deck(), now)
                key = await self._database.write(games.create, guild_id, who, game_id, game, now)
                return self._add(slot, key, game, None)
            draw = Draw(services.rng.randbytes(32).hex(), services.rng.randbytes(32).hex())
            tried, game = await self._database.write(
                challenges.begin, guild_id, who, game_id, draw, now
            )
            return self._add(slot, tried.key, game, tried)

    async def end(self, table: SoloTable[ScreenT]) -> None:
        """A challenge that is ended stays its day's one try."""
        await self._database.write(games.delete, table.own)
        await table.put_away()

    async def forget(self, guild_id: int, user_id: int) -> None:
        """Call once the store has forgotten them."""
        for kind in Kind:
            slot = _Slot(guild_id, user_id, kind)
            async with self._lock(slot):
                await self._put_away(slot)

    def stop(self) -> None:
        """The process is ending. Every game is already saved."""
        self._is_stopped = True
        for table in self._tables.values():
            table.stop()

    def _lock(self, slot: _Slot) -> asyncio.Lock:
        return self._locks.setdefault(slot, asyncio.Lock())

    async def _wake(self, slot: _Slot) -> SoloTable[ScreenT] | None:
        """A game that a bug has frozen starts again from its last save."""
        if self._is_stopped:
            raise Refusal(BotReason.RESTARTING)
        now = self._services.now()
        if table := self._tables.get(slot):
            has_lapsed = table.tried and table.tried.day < challenges.day_of(now) - 1
            if not (table.is_frozen or table.is_stopped or table.is_finished or has_lapsed):
                self._touch(slot)
                return table
            await self._put_away(slot)
        read = self._database.read
        keys = await read(games.unfinished, slot.guild_id, slot.user_id)
        key = next((key for key in keys if games.kind_of(key.id) is slot.kind), None)
        if key is None:
            return None
        tries = await read(challenges.recent, slot.guild_id, slot.user_id, now)
        tried = next((each for each in tries.values() if each.key == key), None)
        game = await read(games.load, key)
        if game is None or (slot.kind is Kind.CHALLENGE and tried is None):
            await self._database.write(games.delete, key)  # it is damaged, or its day has gone
            return None
        self._make_room()
        return self._add(slot, key, game, tried)

    def _add(self, slot: _Slot, key: SoloKey, game: Game, tried: Try | None) -> SoloTable[ScreenT]:
        table: SoloTable[ScreenT] = SoloTable(key, game, tried, self._services)
        table.screen = self._make_screen(table)
        self._tables[slot] = table
        self._touch(slot)
        return table

    def _touch(self, slot: _Slot) -> None:
        if timer := self._idle_timers.pop(slot, None):
            timer.cancel()
        self._idle_timers[slot] = self._loop.call_later(IDLE_SECONDS, self._let_sleep, slot)

    def _make_room(self) -> None:
        if len(self._idle_timers) >= MOST_AWAKE:
            slot, timer = next(iter(self._idle_timers.items()))
            if timer.when() - self._loop.time() > IDLE_SECONDS - _IN_USE_SECONDS:
                raise Refusal(BotReason.OVERLOADED)
            self._let_sleep(slot)

    def _let_sleep(self, slot: _Slot) -> None:
        async def unless_tapped() -> None:
            async with self._lock(slot):
                if slot not in self._idle_timers:
                    await self._put_away(slot)

        self._idle_timers.pop(slot).cancel()
        self._services.tasks.spawn(unless_tapped())

    async def _put_away(self, slot: _Slot) -> None:
        """Call with the slot's lock."""
        if timer := self._idle_timers.pop(slot, None):
            timer.cancel()
        if table := self._tables.pop(slot, None):
            await table.put_away()
