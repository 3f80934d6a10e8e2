"""One running prize tournament: its lock, its saves, its clock and its visits to its tables.

A move at a table never comes here. A table asks for a visit when it is between hands, and a change
to the tournament brings one to each table that it may concern. A visit takes the tournament's lock
and then that table's, always in that order, and saves both in one transaction. Since it does
whatever is due, a restart needs only to visit every table.

The clock is counted in ticks, and only while some table is on screen and none lacks its thread.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from bot.refusal import BotReason
from bot.store.database import StorageError
from bot.store.games import tournaments
from bot.store.games.games import GameKey
from bot.store.games.tournaments import Change, TableChange
from bot.store.people import people
from bot.tables import pacing
from bot.tables.job import Job
from bot.tables.services import Services
from bot.tables.table import Screen, Table
from bot.times.repeats import next_start
from engine.game.state import Game, Phase
from engine.refusal import Refusal
from engine.tournament import commands, regulars, visits
from engine.tournament.no_shows import is_absent
from engine.tournament.state import Stage, Tournament
from engine.tournament.visits import Visited

log = logging.getLogger(__name__)


class NightDisplay(Protocol):
    """Shows a night in its channel, and opens its tables. No method waits."""

    @property
    def is_online(self) -> bool: ...

    def changed(self) -> None: ...

    def is_shut_out(self, channel_id: int) -> bool:
        """Whether Discord refuses us this table's channel."""


class Registry(Protocol):
    """What a director needs from the room that it is in."""

    def add_table(self, key: GameKey, game: Game) -> Table[Screen]: ...

    def add_night(self, key: GameKey, tournament: Tournament) -> "Director": ...

    async def retire_tournament(self, director: "Director") -> None: ...


class Director:
    """Applies commands to a tournament, and keeps its tables in step with it."""

    def __init__(
        self, key: GameKey, tournament: Tournament, services: Services, room: Registry
    ) -> None:
        self.key, self.tournament = key, tournament
        self.display: NightDisplay | None = None  # a game in its own channel has none
        self.tables: dict[str, Table[Screen]] = {}  # by game, until their ends have been shown
        self.is_stopped = False
        self._services, self._room = services, room
        self._loop, self._lock = asyncio.get_running_loop(), asyncio.Lock()
        self._due: dict[str, None] = {}  # games to visit, in order
        self._visits = Job(
            self._visit_next,
            services.tasks,
            f"Tournament {key.id} must wait",
            may_run=lambda: not self.is_stopped,
        )
        self._clicked: set[int] = set()  # and not yet saved
        self._stuck_for: dict[str, float] = {}  # seconds, by game
        self._timer: asyncio.TimerHandle | None = None
        self._ticked_at = self._loop.time()

    def table(self, number: int | None) -> Table[Screen] | None:
        note = None if number is None else self.tournament.table(number)
        return self.tables.get(note.game) if note and note.game else None

    @property
    def games(self) -> list[Game]:
        """Of the tables that are in play."""
        tables = (self.table(note.number) for note in self.tournament.tables)
        return [table.game for table in tables if table and table.game.phase is not Phase.OVER]

    async def submit(self, command: commands.Command) -> Tournament:
        """Apply and save a command, or raise `Refusal` with nothing changed."""
        async with self._lock:
            self._check_running()
            await self._save_clicks()
            await self._apply(command)
            return self.tournament

    async def submit_at(self, table: Table[Screen], command: visits.SHARED | None) -> None:
        """Visit a table, with a command of its game that the tournament must hear of."""

        async def step(game: Game, seconds: float) -> Game:
            deck, chance = self._services.new_deck(), self._services.rng.randrange
            others = [other for other in self.games if other is not game]
            now = self._services.now()
            made = visits.visit(self.tournament, game, command, deck, chance, seconds, now, others)
            if made.game is not game or made.tournament is not self.tournament:
                await self.save_visit(table.key, made)
            return made.game

        async with self._lock:
            self._check_running()
            await self._save_clicks()
            await table.change(step)

    async def save_visit(self, key: GameKey, made: Visited, *, is_new: bool = False) -> None:
        table = TableChange(key, made.game, made.game_events, self._services.now(), is_new)
        if made.tournament is self.tournament:
            await self._services.database.write(tournaments.save_table, table)
        else:
            await self._save(Change(made.tournament, made.events, table=table))

    async def open_table(self, number: int, channel_id: int) -> None:
        """Give a table its game, if it still wants one. The caller gives it its first showing."""
        async with self._lock:
            self._check_running()
            if (note := self.tournament.table(number)) and note.game is None:
                services = self._services
                key = GameKey(services.new_id(), self.key.guild_id, channel_id)
                deck, chance = services.new_deck(), services.rng.randrange
                made = visits.open_table(
                    self.tournament, number, key.id, deck, chance, services.now()
                )
                await self.save_visit(key, made, is_new=True)
                self._room.add_table(key, made.game)

    def attend(self, table: Table[Screen]) -> None:
        """Visit this table soon."""
        self._due[table.key.id] = None
        self._visits.hurry()

    def table_gone(self, table: Table[Screen]) -> None:
        self.tables.pop(table.key.id, None)
        self._visits.hurry()
        if self.display:
            self.display.changed()

    def saw(self, user_id: int, table: Table[Screen]) -> None:
        """Whoever clicks or types a command at their own table is not a no-show."""
        entry = self.tournament.find(user_id)
        if entry and not entry.has_clicked and self.table(entry.table) is table:
            self._clicked.add(user_id)

    def is_no_show(self, user_id: int) -> bool:
        entry = self.tournament.find(user_id)
        return bool(entry and is_absent(self.tournament, entry)) and user_id not in self._clicked

    def look_again(self) -> None:
        """At the start, and when Discord is back. Nothing moves before this."""
        self._due.update(dict.fromkeys(self.tables))
        self._visits.hurry()
        self._ticked_at, self._stuck_for = self._loop.time(), {}
        self._tick_in(0)
        if self.display:
            self.display.changed()

    def stop(self) -> None:
        """The process is ending, or the tournament is gone."""
        self.is_stopped = True
        if self._timer:
            self._timer.cancel()

    def _check_running(self) -> None:
        if self.is_stopped and self.tournament.stage is not Stage.OVER:
            raise Refusal(BotReason.RESTARTING)

    async def _apply(self, command: commands.Command) -> None:
        now = self._services.now()
        chance = self._services.rng.randrange
        after, events = commands.apply(self.tournament, command, now, chance, self.games)
        if after is not self.tournament:
            entrant = command.user if isinstance(command, commands.Enter) else None
            await self._save(Change(after, events, entrant))

    async def _save_clicks(self) -> None:
        """Before any other change, since that may remove no-shows."""
        clicked = frozenset(self._clicked)
        if clicked and self.tournament.stage is Stage.PLAYING:
            await self._apply(commands.Clicked(clicked))
        self._clicked -= clicked

    async def _save(self, change: Change) -> None:
        before, after = self.tournament, change.tournament
        following = self._following(after) if before.stage is not after.stage else None
        change = replace(change, following=following, now=self._services.now())
        await self._services.database.write(tournaments.save, self.key, change)
        self.tournament = after
        self._due.update(
            {key: None for key, table in self.tables.items() if visits.is_due(after, table.game)}
        )
        self._visits.hurry()
        if (before.stage, before.night) != (after.stage, after.night):
            self._ticked_at = self._loop.time()
            self._tick_in(0)
        if self.display:
            self.display.changed()
        if following:
            self._room.add_night(*following)

    def _following(self, ended: Tournament) -> tuple[GameKey, Tournament] | None:
        night, now = commands.following_night(ended), self._services.now()
        if night is None or night.first_at is None or night.starts_at is None:
            return None
        at = next_start(
            night.first_at, night.timezone, night.repeat.days, max(now, night.starts_at)
        )
        key = replace(self.key, id=self._services.new_id())
        opened = commands.open_night(key.id, replace(night, starts_at=int(at)), ended.rules, now)
        return key, replace(opened, regulars=regulars.carried_over(ended))

    async def _visit_next(self) -> bool:
        """True when nothing is left to do."""
        for note in self.tournament.tables:
            table = self.table(note.number)
            if note.game and (table is None or table.game.phase is Phase.OVER):
                await self._try(commands.LoseTable(note.number))
                return False
        if self.tournament.stage is not Stage.OVER and (due := regulars.due(self.tournament)):
            await self._enter_regular(due[0])
            return False
        if self._due:
            game_id = next(iter(self._due))
            del self._due[game_id]
            if (table := self.tables.get(game_id)) and table.game.phase is not Phase.OVER:
                await self._visit(table)
            return False
        if self.tournament.stage is Stage.OVER and not (self.tournament.night or self.tables):
            await self._room.retire_tournament(self)
        return True

    async def _enter_regular(self, user_id: int) -> None:
        known = await self._services.database.read(people.profile, self.key.guild_id, user_id)
        if not (known and await self._try(commands.EnterRegular(known[0]))):
            await self._try(commands.RefuseRegular(user_id))

    async def _visit(self, table: Table[Screen]) -> None:
        try:
            if not table.is_frozen:
                await self.submit_at(table, None)
            elif not any(note.game == table.key.id for note in self.tournament.tables):
                await table.close()
        except StorageError:
            self._due[table.key.id] = None
            raise
        except Refusal:
            pass  # it has frozen, or the process is ending

    async def _try(self, command: commands.Command) -> bool:
        """Submit of the director's own accord. False if refused; only a failure to save raises."""
        try:
            await self.submit(command)
        except StorageError:
            raise
        except Refusal:
            return False
        return True

    def _tick_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        if self.display and not self.is_stopped and self.tournament.stage is not Stage.OVER:
            spawn = self._services.tasks.spawn
            self._timer = self._loop.call_later(seconds, lambda: spawn(self._tick()))

    async def _tick(self) -> None:
        now = self._loop.time()
        seconds, self._ticked_at = now - self._ticked_at, now
        try:
            if self.display and self.display.is_online:
                with suppress(StorageError):  # the next tick tries again
                    await self._count(seconds)
                    await self._give_up_on_tables(self.display, seconds)
        finally:
            self._tick_in(pacing.until_tick(self.tournament, self._services.now()))

    async def _count(self, seconds: float) -> None:
        is_running = any(table.is_shown for table in self._open_tables())
        are_open = all(note.game for note in self.tournament.tables)
        await self._try(commands.Tick(seconds if is_running and are_open else 0))

    async def _give_up_on_tables(self, display: NightDisplay, seconds: float) -> None:
        """Closing a table gives its players other seats. That is no cure where all are in trouble,
        or where a new thread has fared no better."""
        tables = [] if self.tournament.paused else self._open_tables()
        others_play, before = any(table.is_shown for table in tables), self._stuck_for
        self._stuck_for = {}
        for table in tables:
            key = table.key
            is_locked = display.is_shut_out(key.channel_id) and table.game.hand_number > 0
            if not table.is_shown and (table.is_frozen or is_locked or others_play):
                self._stuck_for[key.id] = before[key.id] + seconds if key.id in before else 0
        for table in tables:
            if self._stuck_for.get(table.key.id, 0) >= pacing.GIVE_UP_ON_TABLE:
                log.warning("Game %s cannot go on, so its players are reseated.", table.key.id)
                await table.close()

    def _open_tables(self) -> list[Table[Screen]]:
        return [table for table in self.tables.values() if table.game.phase is not Phase.OVER]
