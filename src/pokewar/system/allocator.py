"""Gives memory back to the system, at moments when no frame can be late for it."""

from __future__ import annotations

import contextlib
import gc
import sys

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
LARGE = 1_000_000  # bytes: above a card in flight, below a decoded file


def return_large_blocks() -> None:
    """Left alone, glibc learns to keep such blocks for each thread, which costs some 40 MB."""
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, LARGE)
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


def return_free_memory() -> None:
    """Collect garbage, and on Linux give back the gaps that pictures have left, some 13 MB.

    What survives is frozen until next time. Otherwise Python would look through all of it at a
    moment of its own choosing, which costs a fight a whole frame.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *arguments: int) -> None:
    if sys.platform != "linux":
        return
    with contextlib.suppress(ImportError, OSError, AttributeError):  # it may not be glibc
        import ctypes

        getattr(ctypes.CDLL(None), function)(*arguments)
