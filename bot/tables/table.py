"""One running game: its lock, its saves and its one timer.

A command is applied and saved under the lock, and only then does memory take the new state and
the screen hear of it. The screen says `shown` when a state has reached the players, and `timers`
says what is then due. When the timer rings, that is asked again under the lock, so a timer that
lost a race does nothing.

A prize tournament's table has a director. The commands that the tournament must hear of go by way
of it, and never while this lock is held, since the director's lock comes first.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Generic, Protocol, TypeVar

from bot.refusal import BotReason
from bot.store.database import StorageError
from bot.store.games import games
from bot.store.games.games import GameKey
from bot.store.people import tokens
from bot.tables import pacing, timers
from bot.tables.services import Services
from bot.tables.timers import Due, Stopwatch, Timer
from engine.game import commands
from engine.game.apply import apply, counted
from engine.game.commands import Command
from engine.game.direction import Direction
from engine.game.forgetting import has_stand_ins
from engine.game.state import Ending, Game, Phase
from engine.hand.moves import Move
from engine.refusal import Refusal
from engine.rules.house import Rules
from engine.tournament.state import Tournament
from engine.tournament.visits import SHARED
from engine.views.public import TableView, table_view

log = logging.getLogger(__name__)

_TIMER_SLACK = 0.02  # an event loop may ring a tick early


class Screen(Protocol):
    """Shows one table to its players. No method waits."""

    def changed(self) -> None:
        """Show the table as it is now, then call its `shown`."""

    def nudge(self) -> None:
        """The player to act is taking a while."""

    def froze(self) -> None:
        """Tell the players that a bug has stopped their game."""


class Directing(Protocol):
    """What a table needs of its tournament's director."""

    tournament: Tournament

    async def submit_at(self, table: "Table[Screen]", command: SHARED) -> None: ...

    def is_no_show(self, user_id: int) -> bool: ...

    def attend(self, table: "Table[Screen]") -> None: ...


# Saves and gives the next game, from this one and the seconds since it last changed.
Step = Callable[[Game, float], Awaitable[Game]]
ScreenT = TypeVar("ScreenT", bound=Screen, covariant=True)


class Table(Generic[ScreenT]):
    screen: ScreenT

    def __init__(self, key: GameKey, game: Game, changed_at: float, services: Services) -> None:
        self.key, self.game = key, game
        self.is_frozen = self.is_stopped = False
        self.director: Directing | None = None
        self._services, self.changed_at = services, changed_at
        self._loop, self._lock = asyncio.get_running_loop(), asyncio.Lock()
        self._view: TableView | None = None
        self._watch: Stopwatch | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._thinking_about: int | None = None  # a decision
        self._playing_since: float | None = None  # the last command, while the table is shown
        self._shown_since: float | None = None
        self._retry_at = 0.0
        self._skipped: int | None = None  # the number of a hand that is played without pauses

    @property
    def view(self) -> TableView:
        self._view = self._view or table_view(self.game)
        return self._view

    @property
    def game_by_now(self) -> Game:
        """With the seconds since its last command counted, as the next command will find it."""
        if self._playing_since is None:
            return self.game
        return counted(self.game, self._loop.time() - self._playing_since)

    @property
    def seconds_left(self) -> float:
        """On the shot clock, running or not."""
        return timers.seconds_left(self._watch, self.game, self._loop.time())

    @property
    def deadline(self) -> float | None:
        """When the running shot clock ends, as a Unix time."""
        game, watch = self.game, self._watch
        if watch is None or watch.since is None or not watch.is_for(game):
            return None
        is_timed = game.actor is not None and game.actor.is_human and game.clock > 0
        return self._services.now() + self.seconds_left if is_timed else None

    @property
    def is_shown(self) -> bool:
        """Whether time runs here."""
        return self._shown_since is not None

    @property
    def is_skipping(self) -> bool:
        game = self.game
        return game.phase is Phase.PLAYING and game.hand_number == self._skipped and not game.paused

    async def submit(self, command: Command) -> Game:
        """Apply and save a command, or raise `Refusal` with nothing changed."""
        if self.director and isinstance(command, SHARED):
            await self.director.submit_at(self, command)
            return self.game
        return await self.change(partial(self.apply, command))

    async def change(self, step: Step) -> Game:
        async with self._lock:
            self._check_running()
            await self._attempt(step)
            return self.game

    async def close(self) -> None:
        """End the game now and return its chips, whatever state it is in."""
        if self.game.ending is None and not self.is_frozen:
            try:
                await self.submit(commands.Close())
            except StorageError:
                raise
            except Refusal:
                pass  # it has ended, frozen or stopped meanwhile
        async with self._lock:
            if self.game.ending is None:
                ended, now = voided_game(self._services, self.game.direction), self._services.now()
                await self._services.database.write(games.void, self.key, ended, now)
                self.is_frozen = False
                self._take(ended, now)

    def skip(self, player_id: int) -> None:
        """Play the rest of this hand without its pauses. The result is shown as long as ever."""
        self._check_running()
        if self.game.position(player_id) is None:
            self.game.at_table(player_id)
        if not self.game.is_left_to_computers:
            raise Refusal(BotReason.NOTHING_TO_SKIP)
        self._skipped = self.game.hand_number
        self._schedule()

    async def deal_for(self, player_id: int, after: int) -> None:
        """The deal that waits for this player's word, after the hand of that number."""
        game = self.game
        game.at_table(player_id)
        if game.waits_for_player and game.hand_number == after:
            await self.submit(commands.NextHand(game.version, self._services.new_deck()))

    def shown(self, game: Game) -> None:
        """The players can see this state."""
        now = self._loop.time()
        self._playing_since = self._playing_since or now
        if not (game.paused or self.game.paused):
            self._shown_since = self._shown_since or now
            self._watch = timers.shown(self._watch, game, now)
            self._schedule()

    def hidden(self, grace: float = pacing.GRACE) -> None:
        """The players cannot see the table or cannot answer, so time stands still."""
        self._watch = timers.stopped(self._watch, self.game, self._loop.time(), grace)
        self._playing_since = self._shown_since = None
        self._schedule()

    def freeze(self) -> None:
        """Call while handling the exception of a bug."""
        log.exception("Game %s is frozen by a bug.", self.key.id)
        was_frozen, self.is_frozen = self.is_frozen, True
        self.hidden()
        if not was_frozen:
            self.screen.froze()

    def stop(self) -> None:
        """The process is ending, or the game is gone."""
        self.is_stopped = True
        self.hidden()

    def _check_running(self) -> None:
        if self.is_frozen:
            raise frozen(self.game)
        if self.is_stopped and self.game.ending is None:
            raise Refusal(BotReason.RESTARTING)

    async def _attempt(self, step: Step) -> None:
        started, now = self._loop.time(), self._services.now()
        try:
            game = await step(self.game, started - (self._playing_since or started))
            if game is not self.game:
                self._playing_since = self._playing_since and started
                self._take(game, now)
        except StorageError:
            # Whoever is to act may be unable to, so their clock stops.
            self._retry_at = self._loop.time() + pacing.RETRY_SAVE
            self.hidden()
            self.screen.changed()
            raise
        except Refusal:
            raise
        except Exception:
            self.freeze()
            raise frozen(self.game) from None

    async def apply(self, command: Command, before: Game, seconds: float) -> Game:
        """With its command, the `Step` that changes the game alone."""
        if isinstance(command, commands.Join | commands.Invite | commands.Forgive):
            command = replace(command, stand_in=await self._stand_in(command, before))
        now = self._services.now()
        game, events = apply(before, command, seconds, now)
        if game is not before:
            joiner = command.user if isinstance(command, commands.Join) else None
            await self._services.database.write(games.save, self.key, game, events, joiner, now)
            self._services.moves_made += isinstance(command, commands.Act | commands.TimeOut)
        return game

    async def _stand_in(
        self, command: commands.Join | commands.Invite | commands.Forgive, game: Game
    ) -> int | None:
        if not has_stand_ins(game):
            return None
        who = command.user.id if isinstance(command, commands.Join) else command.guest
        key = self.key
        return await self._services.database.read(tokens.stand_in, key.guild_id, key.id, who)

    def _take(self, game: Game, now: float) -> None:
        self.game, self._view, self.changed_at = game, None, now
        if game.paused:
            self.hidden()
        self._schedule()
        self.screen.changed()
        if self.director and game.phase is not Phase.PLAYING:
            self.director.attend(self)

    @property
    def _pace(self) -> float:
        return 0 if self.is_skipping else self._services.pace

    def _next_timer(self) -> Timer | None:
        if self.is_frozen or self.is_stopped:
            return None
        epoch = self._loop.time() - self._services.now()
        due = (
            timers.next_timer(self.game, self._watch, epoch + self.changed_at, self._pace),
            *timers.deadlines(self.game, epoch, self._shown_since),
        )
        return min(filter(None, due), key=lambda timer: timer.at, default=None)

    def _schedule(self) -> None:
        if self._timer:
            self._timer.cancel()
        if (timer := self._next_timer()) and self._thinking_about != self.game.decision:
            self._timer = self._loop.call_at(max(timer.at, self._retry_at), self._ring)

    def _ring(self) -> None:
        self._services.tasks.spawn(self._do_what_is_due())

    async def _do_what_is_due(self) -> None:
        async with self._lock:
            timer = self._next_timer()
            is_due = timer is not None and timer.at <= self._loop.time() + _TIMER_SLACK
            if not (timer and is_due and (command := self._command_for(timer))):
                return self._schedule()
            if not (self.director and isinstance(command, SHARED)):
                with suppress(Refusal):  # it could not be saved, and is tried again
                    await self._attempt(partial(self.apply, command))
                return None
        with suppress(Refusal):  # or something came first, and has set the next timer
            await self.submit(command)
        return None

    def _command_for(self, timer: Timer) -> Command | None:
        """None where what was due needs no command, and has been done."""
        game = self.game
        due = timer.due
        if due is Due.EXPIRE:
            return commands.Expire(game.version)
        if due is Due.RELEASE_SEAT:
            return commands.ReleaseSeat(game.version, timer.player)
        if due is Due.STOP_KEEPING_SEAT:
            return commands.StopKeepingSeat(game.version, timer.player)
        if due is Due.PLAY_OUT_HAND:
            return commands.PlayOutHand(game.version)
        if due is Due.MOVE_ON and game.phase is Phase.PLAYING:
            return commands.RunOut(game.version)
        if due is Due.MOVE_ON:
            return commands.NextHand(game.version, self._services.new_deck())
        assert game.actor is not None and self._watch is not None
        if due is Due.TIME_OUT:
            return commands.TimeOut(game.actor.id, game.decision, game.clock)
        if due is Due.NOTE_CLOCK:
            return commands.NoteClock(game.decision, round(game.clock - self.seconds_left))
        if due is Due.NUDGE:
            self._watch = replace(self._watch, has_nudged=True)
            self.screen.nudge()
        elif self._thinking_about != game.decision:
            self._thinking_about = game.decision
            self._services.tasks.spawn(self._think(game))
        return None

    async def _computer_move(self, game: Game) -> Move:
        return await self._services.computer_move(game)

    async def _think(self, game: Game) -> None:
        assert game.actor is not None
        ready_at = self._loop.time() + pacing.THINKING * self._pace
        try:
            move = await self._computer_move(game)
        except Exception:
            if self.is_stopped:
                return None
            return self.freeze()
        await asyncio.sleep(max(0, ready_at - self._loop.time()))
        with suppress(Refusal):
            await self.submit(commands.Act(game.actor.id, game.decision, move))
        if self._thinking_about == self.game.decision == game.decision:  # it was refused
            self._thinking_about = None
            self._retry_at = self._loop.time() + pacing.RETRY_SAVE
            self._schedule()
        return None


def frozen(game: Game) -> Refusal:
    return Refusal(BotReason.FROZEN_AT_NIGHT if game.is_at_night else BotReason.FROZEN)


def voided_game(services: Services, direction: Direction | None = None) -> Game:
    """Stands in for a game whose state is lost, so that its end can be shown."""
    ended = Game(Rules(), 0, services.new_deck(), phase=Phase.OVER, ending=Ending.VOIDED)
    return replace(ended, direction=direction)
