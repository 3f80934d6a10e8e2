"""The tables of this process as Discord reaches them: what every handler is given."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import cast

from bot.chat.delivery.ask import Ask
from bot.chat.delivery.outlet import Outlet
from bot.chat.delivery.screen import ChannelScreen
from bot.tables.room import Room
from bot.tables.table import Table
from engine.game.commands import ENDED
from engine.refusal import Refusal

log = logging.getLogger(__name__)

# One person's flood queues behind itself, and past a point is not answered at all.
AT_ONCE_PER_PERSON = 3
WAITING_PER_PERSON = 500
BUG = "Something went wrong on our side. Your chips are safe. Please try again."


class Venue:
    def __init__(self, outlet: Outlet) -> None:
        self.outlet, self.services = outlet, outlet.services
        self.database = outlet.services.database
        self.room: Room = Room(self.services, self._make_screen)
        self.exporting: set[int] = set()  # users whose history is being written
        self._asking: Counter[int] = Counter()
        self._turns: dict[int, asyncio.Semaphore] = {}

    def is_flooding(self, user_id: int) -> bool:
        return self._asking[user_id] >= WAITING_PER_PERSON

    async def handle(self, ask: Ask, handler: Callable[[], Awaitable[None]]) -> None:
        """Run a handler, and see that the person hears back whatever happens."""
        user_id = ask.user.id
        self._asking[user_id] += 1
        if table := self.room.in_channel(ask.origin.channel_id):
            screen_of(table).saw(ask)
        if user_id not in self._turns:
            self._turns[user_id] = asyncio.Semaphore(AT_ONCE_PER_PERSON)
        try:
            async with self._turns[user_id]:
                try:
                    await handler()
                except Refusal as refusal:
                    await ask.reply(str(refusal))
        except Exception:
            log.exception("A bug while answering in channel %s.", ask.origin.channel_id)
            await ask.reply(BUG)
        finally:
            self._asking[user_id] -= 1
            if not self._asking[user_id]:
                del self._asking[user_id], self._turns[user_id]

    def table_here(self, ask: Ask) -> Table:
        if table := self.room.in_channel(ask.origin.channel_id):
            return table
        raise Refusal("There's no game in this channel. Start one with `/holdem start`.")

    def table(self, ask: Ask, game_id: str) -> Table:
        table = self.room.find(game_id)
        if table is None or table.key.guild_id != ask.origin.guild_id:
            raise Refusal(ENDED)
        return table

    def reconnected(self, is_affected: Callable[[int], bool]) -> None:
        """Clicks may have been lost, so each table is drawn afresh with a whole new clock."""
        for table in self.room:
            if is_affected(table.key.guild_id):
                table.hidden()
                screen_of(table).redraw()

    def disconnected(self, is_affected: Callable[[int], bool]) -> None:
        for table in self.room:
            if is_affected(table.key.guild_id):
                table.hidden()

    def log_activity(self) -> None:
        """Called once a minute. Says nothing when nobody played."""
        if self.services.moves_made:
            log.info(
                "Last minute: %d games, %d moves, slowest answer %d ms. "
                "Queued: %d table calls, %d DM calls, %d saves.",
                len(self.room),
                self.services.moves_made,
                1000 * self.outlet.slowest_answer,
                *self.outlet.budget.queue_depths,
                self.database.queue_depth,
            )
        self.services.moves_made = self.outlet.slowest_answer = 0

    def _make_screen(self, table: Table, saved: str | None) -> ChannelScreen:
        return ChannelScreen(self.outlet, table, saved, self.room.abandon)


def screen_of(table: Table) -> ChannelScreen:
    return cast(ChannelScreen, table.screen)
