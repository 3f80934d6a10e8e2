"""What gives way when the process has more to do than it can.

Twice a second, `measure` looks at how busy the event loop was and how late it ran, and moves one
figure up or down. Its whole part is the `Shed` of every table, and its fraction is the share of
tables that give up one thing more. So panels thin out, and come back, a few tables at a time.
If all have lost even their pictures and that was not enough, new games are refused until the loop
has been on time for ten seconds.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum

from bot.store.database import Database

log = logging.getLogger(__name__)

_TICK, _WINDOW = 0.05, 0.5  # seconds
_FEWEST_TABLES = 30  # with fewer, they are not what makes a machine slow
_STEP_UP, _STEP_DOWN = 0.2, 0.1
_LATE, _TOO_LATE = 0.03, 0.15  # seconds by which timers are late, on average
# Seconds that a save waits for others, once the process is busy. Moves that share a commit are also
# drawn together, which costs less.
_GATHERING = 0.025
_FULL_FOR = 20  # measurements
_PANELS_A_ROUND = 4
_LONGEST_GIVING_WAY = 0.7  # seconds, which leaves time to answer a click


class Shed(IntEnum):
    """Each includes those before it."""

    NOTHING = 0
    UPDATES = 1  # off the turn, but for a new hand's cards
    PICTURES = 2  # on panels, and avatars not yet fetched; the cards wait for the turn
    TURNS = 3  # but for the first of each hand
    TABLE_PICTURES = 4


_SHEDS = tuple(Shed)
# The share of a core from which each goes before the loop is late at all.
_BUSY = {Shed.UPDATES: 0.4, Shed.PICTURES: 0.5}


class Shedding:
    def __init__(self) -> None:
        self._level, self._full_for = 0.0, 0
        self._panel_places = asyncio.Semaphore(_PANELS_A_ROUND)

    @property
    def is_full(self) -> bool:
        return self._full_for > 0

    def of(self, rank: float) -> Shed:
        """`rank` is a table's own, from 0 to under 1."""
        return _SHEDS[int(self._level + rank)]

    async def give_way(self) -> None:
        """Lets only a few panels be drawn in each round of the event loop, so that the tables get
        through a backlog first. On a loop that keeps up, a round takes no time to speak of."""
        if not 0 < self._level <= Shed.TURNS:  # beyond it, clicks have waited too long already
            return
        places = self._panel_places
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_GIVING_WAY if places.locked() else None):
                await places.acquire()
            asyncio.get_running_loop().call_soon(places.release)

    def note(self, busy: float, late: float) -> None:
        if self._level >= Shed.TABLE_PICTURES and late > _TOO_LATE:
            if not self._full_for:
                log.warning("The bot is at its limit, and refuses new games until it has room.")
            self._full_for = _FULL_FOR
        elif late < _LATE:
            self._full_for = max(0, self._full_for - 1)
        wanted = max((shed for shed, share in _BUSY.items() if busy > share), default=Shed.NOTHING)
        if late > _LATE:
            wanted = Shed.TABLE_PICTURES if late > _TOO_LATE else Shed.TURNS
        self._level = min(self._level + _STEP_UP, max(self._level - _STEP_DOWN, wanted))

    async def measure(self, count_tables: Callable[[], int], database: Database) -> None:
        """Runs until it is cancelled."""
        while True:
            while count_tables() < _FEWEST_TABLES:
                self._level = self._full_for = database.gathers_for = 0
                await asyncio.sleep(2 * _WINDOW)
            began, used, ticks = time.monotonic(), time.thread_time(), 0
            while (took := time.monotonic() - began) < _WINDOW:
                await asyncio.sleep(_TICK)
                ticks += 1
            self.note((time.thread_time() - used) / took, took / max(1, ticks) - _TICK)
            database.gathers_for = _GATHERING * min(self._level, 1)
