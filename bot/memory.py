"""Keeping a process that runs for months small and free of long pauses."""

import ctypes
import gc
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def stop_collecting_code() -> None:
    """A full collection halts every table, and walking the imported code would be half of it.

    Call before any game is loaded: a cycle that exists now is never freed.
    """
    gc.freeze()


def return_freed() -> None:
    """glibc would keep for good what the largest burst of clicks needed for its pictures."""
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(ctypes.c_size_t(0))
