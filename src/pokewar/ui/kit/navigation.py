"""How a screen says where to go, without knowing which screen that is."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


class Destination:
    """Something to give to `App.go`. `ui.destinations` has the game's; here are the kit's own."""


@dataclass(frozen=True)
class Message(Destination):
    """Something that the player must read."""

    title: str
    words: str


class SaveAndQuit(Destination):
    """The player wants to quit, but a game has not reached the disk yet."""


@dataclass(frozen=True)
class DroppedFiles(Destination):
    paths: tuple[Path, ...]
