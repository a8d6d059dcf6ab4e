"""What the store has to tell the player, as facts. text/storage.py words them."""

from __future__ import annotations

import logging
from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

_log = logging.getLogger(__name__)


class Obstacle(Enum):
    """Why the store's file cannot be used for now."""

    LOCKED = auto()  # another program is using it
    REFUSED = auto()  # no permission; a backup tool's lock on Windows looks the same
    DISK_FULL = auto()
    NEWER_STORE = auto()


@dataclass(frozen=True, slots=True)
class CannotSave:
    obstacle: Obstacle
    store: Path


@dataclass(frozen=True, slots=True)
class SalvageCount:
    whole: int = 0  # games that came back with all their moves
    result_only: int = 0  # finished games that still count, but cannot be replayed
    lost: int = 0  # games of which only a trace was found
    maybe_more_lost: bool = False  # whether a game could have gone without a trace
    runs: int = 0  # League runs that came back
    trophies: int = 0


@dataclass(frozen=True, slots=True)
class Salvaged:
    """The store was damaged, and what could be read is now safe in a new one."""

    damaged_file: Path
    games: SalvageCount


@dataclass(frozen=True, slots=True)
class SalvagePostponed:
    """The store was damaged, and a new one cannot be written yet."""

    damaged_file: Path


@dataclass(frozen=True, slots=True)
class SavingBug:
    log: Path


class GameProblem(Enum):
    LEFT_OUT = auto()  # damaged, so it is no longer listed
    NO_REPLAY = auto()  # its moves are damaged, but its result counts
    NEWER_RULES = auto()  # left as it is, for the release that wrote it
    RUN_LEFT_OUT = auto()  # a League run is damaged; what it had earned stays


Notice = CannotSave | Salvaged | SalvagePostponed | SavingBug | GameProblem


class Notices:
    """Any thread may post. Each notice is handed out once in a run, and logged."""

    def __init__(self) -> None:
        self._waiting: deque[Notice] = deque()
        self._posted: set[Notice] = set()

    def post(self, notice: Notice, cause: object) -> None:
        if notice not in self._posted:
            self._posted.add(notice)
            _log.warning("Saved games: %s (%s)", notice, cause)
            self._waiting.append(notice)

    def take(self) -> list[Notice]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
