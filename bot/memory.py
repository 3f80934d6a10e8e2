"""Keeping a process that runs for months small and free of long pauses."""

import ctypes
import gc
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def tune_collector() -> None:
    """Make garbage collections rare and short, since each halts every table.

    Call it before any game is loaded: what exists now is never walked again, or freed.
    """
    gc.freeze()
    # Moves leave no cycles, so the young are seldom worth a look. Ended tables do, and are old.
    gc.set_threshold(10_000, 1, 1)


def return_freed() -> None:
    """Give free memory back to the system. glibc would keep what a burst of pictures needed."""
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(ctypes.c_size_t(0))
