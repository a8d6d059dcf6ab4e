"""Makes Linux give back the memory of large pictures when they are freed."""

from __future__ import annotations

import contextlib
import sys

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
LARGE = 1_000_000  # bytes: above a card in flight, below a decoded file


def return_large_blocks() -> None:
    """Left alone, glibc learns to keep such blocks for each thread, which costs some 40 MB."""
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, LARGE)
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


def return_free_memory() -> None:
    """Give back the gaps that smaller pictures have left, some 13 MB. It takes milliseconds."""
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *arguments: int) -> None:
    if sys.platform != "linux":
        return
    with contextlib.suppress(ImportError, OSError, AttributeError):  # it may not be glibc
        import ctypes

        getattr(ctypes.CDLL(None), function)(*arguments)
