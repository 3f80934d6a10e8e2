"""One running game: its lock, its saves and its timers.

A command is applied and saved under the lock, and only then does memory take the new state and
the screen hear of it. The screen says `shown` when a state has reached the players. Every clock
and pause starts from then, so a game that is slow to show slows down, one that cannot be shown
waits, and no result is skipped.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from bot.refusal import BotReason
from bot.store import games
from bot.store.database import StorageError
from bot.store.games import GameKey
from bot.tables import pacing
from bot.tables.services import Services
from engine.game import commands
from engine.game.commands import Command
from engine.game.dealing import can_deal
from engine.game.state import Ending, Game, Phase
from engine.refusal import Reason, Refusal
from engine.rules.house import Rules
from engine.views.public import TableView, table_view

log = logging.getLogger(__name__)


class Screen(Protocol):
    """Shows one table to its players. No method waits."""

    def changed(self) -> None:
        """Show the table as it is now, then call its `shown`."""

    def nudge(self) -> None:
        """The player to act is taking a while."""

    def froze(self) -> None:
        """Tell the players that a bug has stopped their game."""


@dataclass
class _ShotClock:
    decision: int
    started: float  # by the event loop's clock
    has_nudged: bool = False


ScreenT = TypeVar("ScreenT", bound=Screen, covariant=True)


class Table(Generic[ScreenT]):
    screen: ScreenT

    def __init__(self, key: GameKey, game: Game, changed_at: float, services: Services) -> None:
        self.key, self.game = key, game
        self.is_frozen = self.is_stopped = False
        self._services, self._changed_at = services, changed_at
        self._loop, self._lock = asyncio.get_running_loop(), asyncio.Lock()
        self._view: TableView | None = None
        self._shown: tuple[int, int] | None = None  # the version and decision last shown
        self._clock: _ShotClock | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._thinking_about: int | None = None
        self._playing_since: float | None = None
        self._retry_at = 0.0

    @property
    def view(self) -> TableView:
        self._view = self._view or table_view(self.game)
        return self._view

    @property
    def deadline(self) -> float | None:
        """When the running shot clock ends, as a Unix time."""
        if self._clock is None or not self.game.clock:
            return None
        return self._services.now() + self._clock.started + self.game.clock - self._loop.time()

    async def submit(self, command: Command) -> Game:
        """Apply and save a command, or raise `Refusal` with nothing changed."""
        async with self._lock:
            self._check_running()
            await self._attempt(command)
            return self.game

    async def close(self) -> None:
        """End the game now and return its chips, whatever state it is in."""
        async with self._lock:
            if self.game.ending is None and not self.is_frozen:
                try:
                    await self._attempt(commands.Close())
                except Refusal:
                    if not self.is_frozen:
                        raise
            if self.game.ending is None:
                ended, now = voided_game(self._services), self._services.now()
                await self._services.database.write(games.void, self.key, ended, now)
                self.is_frozen = False
                self._take(ended, now)

    def shown(self, game: Game) -> None:
        """The players can see this state. Saying so again does not make its pause any longer."""
        shown = None if game.paused or self.game.paused else (game.version, game.decision)
        self._playing_since = self._playing_since or self._loop.time()
        if shown is None or shown != self._shown:
            self._shown = shown
            self._schedule()

    def hidden(self) -> None:
        """The players cannot see the table or cannot answer. A whole new clock comes later."""
        self._shown = self._clock = self._playing_since = None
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
            raise Refusal(BotReason.FROZEN)
        if self.is_stopped and self.game.ending is None:
            raise Refusal(BotReason.RESTARTING)

    async def _attempt(self, command: Command) -> None:
        try:
            await self._apply(command)
        except StorageError:
            # Whoever is to act may be unable to, so their clock starts again.
            self._retry_at = self._loop.time() + pacing.RETRY_SAVE
            self.hidden()
            self.screen.changed()
            raise
        except Refusal:
            raise
        except Exception:
            self.freeze()
            raise Refusal(BotReason.FROZEN) from None

    async def _apply(self, command: Command) -> None:
        started, now = self._loop.time(), self._services.now()
        game, events = commands.apply(
            self.game, command, started - (self._playing_since or started)
        )
        joiner = command.user if isinstance(command, commands.Join) else None
        await self._services.database.write(games.save, self.key, game, events, joiner, now)
        self._playing_since = self._playing_since and started
        self._services.moves_made += isinstance(command, commands.Act | commands.TimeOut)
        self._take(game, now)

    def _take(self, game: Game, now: float) -> None:
        self.game, self._view, self._changed_at = game, None, now
        if game.paused:
            self._shown = self._clock = None
        elif self._clock and self._clock.decision != game.decision:
            self._clock = None
        self._schedule()
        self.screen.changed()

    def _schedule(self) -> None:
        """Set the one timer that this state needs."""
        if self._timer:
            self._timer.cancel()
        game, actor = self.game, self.game.actor
        if self.is_frozen or self.is_stopped or game.paused or game.phase is Phase.OVER:
            return
        if game.phase is Phase.LOBBY or (game.phase is Phase.WAITING and not can_deal(game)):
            left = self._changed_at + pacing.IDLE - self._services.now()
            self._submit_in(left, commands.Expire(game.version))
        elif self._shown is None:
            return
        elif actor and actor.is_human:
            if self._shown[1] == game.decision:
                self._run_clock(actor.id)
        elif actor:
            self._after(0, self._start_thinking)
        elif self._shown[0] == game.version:
            self._after(pacing.pause_after(game, self._services.pace), self._move_on)

    def _run_clock(self, player_id: int) -> None:
        game = self.game
        clock = self._clock = self._clock or _ShotClock(game.decision, self._loop.time())
        used = self._loop.time() - clock.started

        def nudge() -> None:
            clock.has_nudged = True
            self.screen.nudge()
            self._schedule()

        if not clock.has_nudged:
            self._after(pacing.nudge_after(game.rules.clock) - used, nudge)
        elif game.clock:
            self._submit_in(
                game.clock - used, commands.TimeOut(player_id, game.decision, game.clock)
            )

    def _move_on(self) -> None:
        version = self.game.version
        if self.game.phase is Phase.PLAYING:
            self._submit_unasked(commands.RunOut(version))
        else:
            self._submit_unasked(commands.NextHand(version, self._services.new_deck()))

    def _start_thinking(self) -> None:
        if self._thinking_about != self.game.decision:
            self._thinking_about = self.game.decision
            self._services.tasks.spawn(self._think(self.game))

    async def _think(self, game: Game) -> None:
        assert game.actor is not None
        ready_at = self._loop.time() + pacing.THINKING * self._services.pace
        try:
            move = await self._services.computer_move(game)
        except Exception:
            return self.freeze()
        await asyncio.sleep(max(0, ready_at - self._loop.time()))
        await self._try(commands.Act(game.actor.id, game.decision, move))
        if self._thinking_about == self.game.decision == game.decision:  # it was refused
            self._thinking_about = None
            self._retry_at = self._loop.time() + pacing.RETRY_SAVE
            self._schedule()
        return None

    def _submit_in(self, seconds: float, command: Command) -> None:
        self._after(seconds, lambda: self._submit_unasked(command))

    def _submit_unasked(self, command: Command) -> None:
        self._services.tasks.spawn(self._try(command))

    async def _try(self, command: Command) -> None:
        try:
            async with self._lock:
                self._check_running()
                if isinstance(command, commands.TimeOut) and self._clock is None:
                    raise Refusal(Reason.MOVED_ON)
                await self._attempt(command)
        except Refusal as refusal:  # someone else got there first
            log.debug("Game %s dropped a %s: %s", self.key.id, type(command).__name__, refusal)

    def _after(self, seconds: float, callback: Callable[[], None]) -> None:
        at = max(self._loop.time() + seconds, self._retry_at)
        self._timer = self._loop.call_at(at, callback)


def voided_game(services: Services) -> Game:
    """Stands in for a game whose state is lost, so that its end can be shown."""
    return Game(Rules(), 0, services.new_deck(), "", phase=Phase.OVER, ending=Ending.VOIDED)
