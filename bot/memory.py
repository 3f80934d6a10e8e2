"""Keeping a process that runs for months small and free of long pauses.

Python collects garbage by counting objects. Here it would walk every game's state again and again
and find nothing, since a move leaves no cycle behind. Ended tables and failed calls do, so the
collector runs only when the heap has grown, and walks all of it only if a game has ended.
"""

import asyncio
import ctypes
import gc
import sys
from collections.abc import Callable

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_LOOK_EVERY = 2  # seconds
# In blocks: a share of those made since the start, and at least this many.
_GROWTH, _LEAST_GROWTH = 0.25, 30_000


def stop_collecting_code() -> None:
    """A collection halts every table, and walking the imported code would be half of it.

    Call before any game is loaded: a cycle that exists now is never freed.
    """
    gc.freeze()


async def collect_as_it_grows(games_ended: Callable[[], int]) -> None:
    """Runs until it is cancelled."""
    gc.disable()
    try:
        first = least = after_last = sys.getallocatedblocks()
        ended = games_ended()
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            blocks = sys.getallocatedblocks()
            least, after_last = min(least, blocks), min(after_last, blocks)
            has_grown = blocks - least > max(_GROWTH * (least - first), _LEAST_GROWTH)
            if has_grown and games_ended() > ended:
                gc.collect()
                least = after_last = sys.getallocatedblocks()
                ended = games_ended()
            elif blocks - after_last > _LEAST_GROWTH:
                gc.collect(0)  # only what is new since the last
                after_last = sys.getallocatedblocks()
    finally:
        gc.enable()


def return_freed() -> None:
    """glibc would keep for good what the largest burst of clicks needed for its pictures."""
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(ctypes.c_size_t(0))
