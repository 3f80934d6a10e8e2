"""Keeping a process that runs for months small and free of long pauses."""

import ctypes
import gc
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None

# With Python's 700, whatever lives as long as one call to Discord is walked again and again.
_YOUNG_OBJECTS = 20_000


def stop_collecting_code() -> None:
    """A full collection halts every table, and walking the imported code would be half of it.

    Call before any game is loaded: a cycle that exists now is never freed.
    """
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)


def return_freed() -> None:
    """glibc would keep for good what the largest burst of clicks needed for its pictures."""
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(ctypes.c_size_t(0))
