"""A private game while it is in memory. Only its computers and its run-outs have timers."""

import asyncio
import logging
from dataclasses import replace

from bot.refusal import BotReason
from bot.store.games.games import GameKey
from bot.store.solo import challenges, games
from bot.store.solo.challenges import Try
from bot.store.solo.games import SoloKey
from bot.tables import pacing
from bot.tables.services import Services
from bot.tables.table import ScreenT, Table
from bot.tables.timers import Timer
from bot.tables.worker import WorkerFailed
from engine.game.apply import apply
from engine.game.commands import Command
from engine.game.events import HandEnded
from engine.game.state import Game, Phase
from engine.hand.moves import Move
from engine.refusal import Refusal
from engine.solo.table import dealt

log = logging.getLogger(__name__)

_BRISK = 0.4  # of a channel's pauses for a computer's move, since nobody else is following
_NO_CHANNEL = 0


class SoloTable(Table[ScreenT]):
    """A table that is saved as one person's own, and that deals only when they ask."""

    def __init__(self, own: SoloKey, game: Game, tried: Try | None, services: Services) -> None:
        """`tried` is None for practice."""
        super().__init__(GameKey(own.id, own.guild_id, _NO_CHANNEL), game, services.now(), services)
        self.own = own
        self.tried = tried

    @property
    def is_finished(self) -> bool:
        return self.tried is not None and self.tried.is_finished

    @property
    def is_skipping(self) -> bool:
        """Once the person has folded, the hand goes straight to its result."""
        return self.game.is_left_to_computers

    @property
    def is_passing(self) -> bool:
        """Whether this state will be gone at once, and so is not worth drawing."""
        actor = self.game.actor
        is_theirs = actor is not None and actor.is_human
        return self.game.phase is Phase.PLAYING and not is_theirs and not self._pace

    async def deal_after(self, hand_number: int) -> None:
        """Does nothing unless that hand's result is on the table, so two taps deal once."""

        async def step(game: Game, _: float) -> Game:
            is_due = game.phase is Phase.BETWEEN and game.hand_number == hand_number
            if self.is_finished or not is_due:
                return game
            now = self._services.now()
            if self.tried:
                game = self.tried.draw.next_hand(game, now)
            else:
                game = dealt(game, self._services.new_deck(), now)
            await self._services.database.write(games.save, self.own, game, now)
            return game

        await self.change(step)

    async def apply(self, command: Command, before: Game, seconds: float) -> Game:
        now = self._services.now()
        write = self._services.database.write
        game, events = apply(before, command, seconds, now)
        ended = next((event for event in events if isinstance(event, HandEnded)), None)
        if ended is None:
            await write(games.save, self.own, game, now)
        elif self.tried is None:
            await write(games.save_practice_hand, self.own, game, ended, now)
        else:
            record = ended.record
            chips = self.tried.draw.deal(record.number).chips(record.hand.betting.actions)
            tried = replace(self.tried, chips=(*self.tried.chips, chips))
            await write(challenges.save_hand, tried, game, record, now)
            self.tried = tried
        self._services.moves_made += game.decision != before.decision
        return game

    async def put_away(self) -> None:
        """Stop, and wait for a save that is under way, so that the store has the last word."""
        self.stop()
        async with self._lock:
            pass

    @property
    def _pace(self) -> float:
        return super()._pace * (_BRISK if self.game.actor else 1)

    def _next_timer(self) -> Timer | None:
        return super()._next_timer() if self.game.phase is Phase.PLAYING else None

    async def _computer_move(self, game: Game) -> Move:
        """In a challenge no other move will do, so a worker that fails is asked again."""
        if self.tried is None:
            return await super()._computer_move(game)
        assert game.hand is not None
        move = self.tried.draw.deal(game.hand_number).move
        while not self.is_stopped:
            try:
                return await self._services.worker.run(
                    move, game.hand.betting.actions, seconds=pacing.THINKING_LIMIT
                )
            except WorkerFailed as failure:
                log.warning("A daily challenge waits for a computer's move: %s", failure)
                await asyncio.sleep(pacing.RETRY_SAVE)
        raise Refusal(BotReason.RESTARTING)
