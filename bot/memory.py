"""Keeping a process that runs for months small and free of long pauses.

Python collects garbage by counting objects. Here it would walk every game's state again and again
and find nothing, since a move leaves no cycle behind. Ended tables and failed calls do, so the
collector runs only when the heap has grown.
"""

import asyncio
import ctypes
import gc
import sys
from collections.abc import Callable

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_LOOK_EVERY = 2  # seconds
# In blocks: a share of those made since the start, and at least this many. While no game ends,
# growth is most likely new games.
_GROWTH, _GROWTH_IF_NONE_ENDED, _LEAST_GROWTH = 0.25, 3, 30_000


def stop_collecting_code() -> None:
    """A collection halts every table, and walking the imported code would be half of it.

    Call before any game is loaded: a cycle that exists now is never freed.
    """
    gc.freeze()


async def collect_as_it_grows(games_ended: Callable[[], int]) -> None:
    """Runs until it is cancelled."""
    gc.disable()
    try:
        first = least = sys.getallocatedblocks()
        ended = games_ended()
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            blocks = sys.getallocatedblocks()
            growth = _GROWTH if games_ended() > ended else _GROWTH_IF_NONE_ENDED
            if blocks - least > max(growth * (least - first), _LEAST_GROWTH):
                gc.collect()
                least, ended = sys.getallocatedblocks(), games_ended()
            least = min(least, blocks)
    finally:
        gc.enable()


def return_freed() -> None:
    """glibc would keep for good what the largest burst of clicks needed for its pictures."""
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(ctypes.c_size_t(0))
