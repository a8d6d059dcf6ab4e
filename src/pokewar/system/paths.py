"""Where the game keeps its files."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

HOME_VARIABLE = "POKEWAR_HOME"
STORE_NAME = "pokewar.sqlite3"
LOG_NAME = "pokewar.log"


def data_folder() -> Path:
    """POKEWAR_HOME if it is set, else the platform's user data folder. It may not exist yet."""
    if home := os.environ.get(HOME_VARIABLE):
        folder = Path(home)
        with suppress(RuntimeError):  # "~someone" who has no home is an ordinary folder name
            folder = folder.expanduser()
        return folder.absolute()
    import platformdirs  # only here, as it takes a while to import

    return platformdirs.user_data_path("PokeWar", appauthor=False)


def log_path() -> Path:
    return real_path(data_folder() / LOG_NAME)


def real_path(path: Path) -> Path:
    """Where a file manager finds it. Use it on every path that a player is shown.

    Python from the Microsoft Store quietly keeps what it writes under AppData in a private
    folder. That shows only in a resolved path, and only once the file exists.
    """
    try:
        return Path(os.path.realpath(path))
    except (OSError, ValueError):
        return path
