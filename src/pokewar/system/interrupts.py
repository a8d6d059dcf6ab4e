"""Ctrl-C while the program is still loading."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130  # the shells' exit code for Ctrl-C


@contextmanager
def ctrl_c_exits_at_once() -> Iterator[None]:
    """For imports, which leave nothing to save.

    Catching KeyboardInterrupt is not enough there: an import can turn it into another error,
    or print it and carry on.
    """
    ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler  # it may be ignored
    if ours:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        if ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)
