"""What a screen is handed: the player's meaning, with nothing of the device in it."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from pokewar.ui.kit.input.actions import Do
from pokewar.ui.kit.theme import Point

OFF_STAGE = (-1e6, -1e6)


class Hover(NamedTuple):
    at: Point


class Press(NamedTuple):
    at: Point
    repeat: bool = False  # the second or third press of one gesture


class Release(NamedTuple):
    at: Point


class Scroll(NamedTuple):
    rows: int  # positive is down
    repeat: bool = False  # more of the same swipe, which should not turn another page


class Command(NamedTuple):
    action: Do
    repeat: bool = False  # its key is being held down
    letter: str = ""  # what its key would type, for text fields and lists

    @property
    def number(self) -> int:
        """Of a `Do.NUMBER`."""
        return int(self.letter)


class Typed(NamedTuple):
    text: str
    composing: bool = False  # an input method's draft, which the next Typed replaces


class Dropped(NamedTuple):
    paths: tuple[Path, ...]  # all that were dropped together


class PadFound(NamedTuple):
    number: int


class PadLost(NamedTuple):
    number: int


Intent = Hover | Press | Release | Scroll | Command | Typed | Dropped | PadFound | PadLost
