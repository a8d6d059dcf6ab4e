"""Writes to the terminal, which may be missing, closed or a file on a full disk."""

from __future__ import annotations

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO


class OutputClosed(Exception):
    """Whoever read the output has stopped, as `head` does. That is no fault."""


class OutputFailed(Exception):
    """The output was lost. The text says why."""


def answer(text: str, end: str = "\n") -> None:
    """Write to standard output, or raise OutputClosed or OutputFailed."""
    try:
        _write(sys.stdout, text + end)
    except OSError as fault:
        # Windows reports a closed pipe as an invalid argument.
        if fault.errno == errno.EPIPE or (os.name == "nt" and fault.errno == errno.EINVAL):
            raise OutputClosed from None
        raise OutputFailed(fault.strerror or str(fault)) from None


def remark(text: str, end: str = "\n") -> None:
    """Write to standard error. If that fails, there is nowhere left to say so."""
    with suppress(OSError):
        _write(sys.stderr, text + end)


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:  # under pythonw, and in a bundle
        return
    try:
        if text:
            stream.write(text)
        stream.flush()
    except OSError:
        # Python would try the unwritten text again as it exits, and print an error of its own.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
