"""Keeping a process that runs for months small and free of long pauses.

Python collects garbage by counting new objects, and every move makes many. With a thousand tables
it would halt them all for a third of a second, every ten seconds, and find nothing: a move leaves
no cycles. Ended tables and failed calls do, so we collect only when the heap has really grown.
"""

import asyncio
import ctypes
import gc
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_LOOK_EVERY = 2  # seconds
_LEAST_GROWTH = 30_000  # blocks
# Shares of the heap. It may grow further while the growth turns out not to be garbage.
_GROWTH = 0.15
_GROWTH_WITHOUT_GARBAGE = 0.6


def stop_collecting_code() -> None:
    """Call it before any game is loaded: what exists now is never walked again, or freed."""
    gc.freeze()


async def collect_as_it_grows() -> None:
    """Takes the place of Python's own schedule, until it is cancelled."""
    gc.disable()
    try:
        code = least = sys.getallocatedblocks()
        growth = _GROWTH
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            blocks = sys.getallocatedblocks()
            least = min(least, blocks)
            grown = blocks - least
            if grown > max(growth * (least - code), _LEAST_GROWTH):
                gc.collect()
                least = sys.getallocatedblocks()
                growth = _GROWTH if blocks - least > grown / 10 else _GROWTH_WITHOUT_GARBAGE
    finally:
        gc.enable()


def return_freed() -> None:
    """Give free memory back to the system. glibc would keep what a burst of pictures needed."""
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(ctypes.c_size_t(0))
