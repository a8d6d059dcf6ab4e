"""Why a file is left out."""

from __future__ import annotations

from enum import Enum, auto


class Fault(Enum):
    DAMAGED = auto()
    NO_PICTURE = auto()
    WRONG_KIND = auto()
    ANIMATED = auto()
    TOO_MANY_PIXELS = auto()
    TOO_MANY_BYTES = auto()
    UNREADABLE = auto()
    LOCKED = auto()  # in a zip file with a password
    PACKED = auto()  # in a zip file, by a method that the game lacks
    CHANGED = auto()
    OUT_OF_MEMORY = auto()


class Unusable(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault
