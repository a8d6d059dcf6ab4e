"""pokewar.log, where faults are reported: one line if expected, and a traceback for a bug."""

from __future__ import annotations

import logging
import time
import traceback

from pokewar import __version__
from pokewar.system.paths import log_path

LOG_LIMIT = 1_000_000  # bytes; past this the log starts afresh and the old one is kept beside it


def log(message: str) -> bool:
    """Add to pokewar.log. False if that cannot be done."""
    try:
        path = log_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > LOG_LIMIT:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} PokeWar {__version__}: {message}\n")
    except (OSError, RuntimeError, ImportError):  # or there is no home, or no platformdirs
        return False
    return True


class _ToLog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        log(record.getMessage())


def log_warnings() -> None:
    """Send what storage and sound log to pokewar.log."""
    logging.getLogger("pokewar").addHandler(_ToLog())


def log_bug() -> bool:
    """Log the exception being handled. Only bugs get a traceback."""
    return log(f"unexpected error\n{traceback.format_exc()}")
