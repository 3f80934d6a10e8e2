"""People at a poker night: a sign-up in one channel, and a table in each of its threads."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from typing import Any

from tests.wire.players import STARTING_BANKROLL, Prompt, Table
from tests.wire.world import Channel

# The most entries, the places paid, and the winner's percent.
LADDER = [
    (4, 1, 100),
    (7, 2, 65),
    (15, 3, 50),
    (23, 4, 42),
    (35, 5, 38),
    (53, 7, 33),
    (79, 9, 30),
    (119, 15, 27),
    (159, 21, 25),
    (200, 29, 24),
]
BUY_IN = 1000


class Night:
    def __init__(self, hall: Table) -> None:
        self.hall, self.discord = hall, hall.discord
        self.organiser = self.discord.add_user("Organiser", manages_server=True)
        self.moves = 0
        self.seen_at: dict[int, set[Channel]] = {player.id: set() for player in hall.players}
        self._tables: dict[Channel, Table] = {}
        self._clicked: dict[Prompt, float] = {}

    async def sign_up(self, **options: Any) -> None:
        options = {"name": "Friday poker", "buy_in": BUY_IN, "late": 0, "clock": 120} | options
        await (await self.hall.slash(self.organiser, "holdem-night create", **options)).reply()
        for player in self.hall.players:
            await self.hall.press(player, "register")

    @property
    def tables(self) -> list[Table]:
        threads = [c for c in self.discord.channels.values() if c.parent is self.hall.channel]
        for thread in threads:
            if thread not in self._tables:
                self._tables[thread] = Table(
                    self.discord, thread, [], self.hall.random.randrange(2**32)
                )
        return [self._tables[thread] for thread in threads]

    async def play(
        self,
        *,
        all_in: float = 0.05,
        patience: float = 30,
        stop: Callable[[], bool] = lambda: False,
    ) -> None:
        """Everyone moves as soon as asked, and clicks again if nothing comes of it."""
        last_news = time.monotonic()
        while not (self.hall.is_over or stop()):
            now = time.monotonic()
            turns = [(table, prompt) for table in self.tables if (prompt := table.prompt())]
            due = [
                (table, prompt) for table, prompt in turns if now - self._clicked.get(prompt, 0) > 4
            ]
            for table, prompt in due:
                if prompt not in self._clicked:
                    self.moves, last_news = self.moves + 1, now
                self._clicked[prompt] = now
                self.seen_at.setdefault(prompt.player.id, set()).add(table.channel)
            await asyncio.gather(*(t.move(prompt, t.choose(prompt, all_in)) for t, prompt in due))
            assert now - last_news < patience, (
                f"no new turn in {patience} s, after {self.moves} moves"
            )
            await asyncio.sleep(0.02)

    async def check_prizes(self) -> None:
        """For a night in which everyone entered once."""
        entries = len(self.hall.players)
        paid, first = next((paid, first) for most, paid, first in LADDER if entries <= most)
        won = [await self.hall.bankroll(p) - STARTING_BANKROLL + BUY_IN for p in self.hall.players]
        assert min(won) >= 0 and sum(won) == entries * BUY_IN, f"the prizes are {sorted(won)}"
        assert abs(max(won) - entries * BUY_IN * first / 100) <= 1, f"first prize is {max(won):,}"
        assert sum(prize > 0 for prize in won) >= paid, (
            f"fewer than {paid} places were paid"
        )  # ties add some
