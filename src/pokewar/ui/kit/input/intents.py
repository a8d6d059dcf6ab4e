"""What a screen is handed: the player's meaning, with nothing of the device in it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from pokewar.ui.kit.input.actions import Do
from pokewar.ui.kit.theme import Point

OFF_STAGE = (-1e6, -1e6)


@dataclass(frozen=True)
class Hover:
    at: Point


@dataclass(frozen=True)
class Press:
    at: Point
    repeat: bool = False  # the second or third press of one gesture


@dataclass(frozen=True)
class Release:
    at: Point


@dataclass(frozen=True)
class Scroll:
    rows: int  # positive is down
    repeat: bool = False  # more of the same swipe, which should not turn another page


@dataclass(frozen=True)
class Command:
    action: Do
    repeat: bool = False  # its key is being held down
    letter: str = ""  # what its key would type, for text fields and lists

    @property
    def number(self) -> int:
        """Of a `Do.NUMBER`."""
        return int(self.letter)


@dataclass(frozen=True)
class Typed:
    text: str
    composing: bool = False  # an input method's draft, which the next Typed replaces


@dataclass(frozen=True)
class Dropped:
    paths: tuple[Path, ...]  # all that were dropped together


Intent = Hover | Press | Release | Scroll | Command | Typed | Dropped
