"""How a screen says where to go, without knowing which screen that is."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from pokewar.ui.kit.widgets import TextField


class Destination:
    """Something to give to `App.go`. `ui.destinations` has the game's; here are the kit's own.

    They are plain dataclasses, neither frozen nor comparable, as those take a quarter of the time
    to define and all are defined before the title is drawn.
    """


@dataclass(eq=False, repr=False)
class Message(Destination):
    """Something that the player must read."""

    title: str
    words: str


@dataclass(eq=False, repr=False)
class SpeechFailed(Destination):
    fault: Exception


@dataclass(eq=False, repr=False)
class Spell(Destination):
    """A pad wants to write in this field."""

    field: TextField


class SaveAndQuit(Destination):
    """The player wants to quit, but a game has not reached the disk yet."""


@dataclass(eq=False, repr=False)
class DroppedFiles(Destination):
    paths: tuple[Path, ...]
