"""Staying under Discord's global limit in advance.

A call holds a slot from before it is sent until a second after its reply. However long calls take
on the way, Discord then never counts more in one second than there are slots.

Each table, and each seat's cards, waits for one slot at a time and decides what to send only once
it has it. So the queues are bounded by the seats in play, and hold nothing that can go stale.
"""

import asyncio
from collections import deque
from collections.abc import Callable

CALLS_PER_SECOND = 48  # of 50, leaving discord.py its own few
_KEPT_FOR_TABLES = 0.2
_SWEEP_EVERY = 256  # tickets


class Slot:
    """Pays for one call, made inside `with`."""

    def __init__(self, free: Callable[[], None]) -> None:
        self._free, self._is_spent = free, False

    def give_back(self) -> None:
        """Whoever takes a slot must call this unless sure that it was used."""
        if not self._is_spent:
            self._is_spent = True
            self._free()

    def __enter__(self) -> None:
        self._is_spent = True

    def __exit__(self, *_: object) -> None:
        asyncio.get_running_loop().call_later(1, self._free)


# Resolves to a slot. To leave the queue, set its result to None.
Ticket = asyncio.Future[Slot | None]


class RateLimiter:
    def __init__(self, share: float = 1) -> None:
        """`share` is this process's part of the bot's shards."""
        self._slots = self._free = max(2, int(CALLS_PER_SECOND * share))
        self._kept = int(self._free * _KEPT_FOR_TABLES)
        self._tables: deque[Ticket] = deque()
        self._others: deque[Ticket] = deque()
        self._sweep_at = _SWEEP_EVERY

    @property
    def queue_depths(self) -> tuple[int, int]:
        return len(self._tables), len(self._others)

    @property
    def is_busy(self) -> bool:
        """Whether calls should go by a token where they can."""
        return self._free <= self._slots // 2

    @property
    def is_behind(self) -> bool:
        """Whether a table's call would wait for a second or more."""
        return len(self._tables) >= self._slots

    def has_room_for_dm(self, calls: int) -> bool:
        return self._free >= self._kept + calls

    def ticket(self, *, can_wait: bool = False) -> Ticket:
        """Calls that `can_wait`, such as DMs, go after those of tables."""
        ticket: Ticket = asyncio.get_running_loop().create_future()
        queue = self._others if can_wait else self._tables
        queue.append(ticket)
        if len(queue) >= self._sweep_at:  # those that were called off lie behind any that waits
            self._tables, self._others = (
                deque(each for each in old if not each.done())
                for old in (self._tables, self._others)
            )
            self._sweep_at = max(self.queue_depths) + _SWEEP_EVERY
        self._hand_out()
        return ticket

    async def slot(self, *, can_wait: bool = False) -> Slot:
        slot = await self.ticket(can_wait=can_wait)
        assert slot is not None
        return slot

    def _hand_out(self) -> None:
        for queue, kept in ((self._tables, 0), (self._others, self._kept)):
            while queue and (queue[0].done() or self._free > kept):
                if not (ticket := queue.popleft()).done():
                    self._free -= 1
                    ticket.set_result(Slot(self._give_back))

    def _give_back(self) -> None:
        self._free += 1
        self._hand_out()
