"""What there is to say about one card, and the size it is drawn at."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tools.art.kit import (
    Figure,
)

W, H = 750, 1050
Facing = Literal["left", "right", "front"]


@dataclass(frozen=True)
class Design:
    """One card. `backdrop` takes the card's power and a seeded random source."""

    code: str
    name: str
    caption: str
    line: str  # a line of character, shown in the Gallery
    figure: Callable[[], Figure]
    backdrop: Callable[[float, random.Random], str]
    family: str
    faces: Facing

    @property
    def rank(self) -> str:
        """Empty for a joker."""
        return "" if self.code[1] == "J" else self.code[0].replace("T", "10")

    @property
    def power(self) -> float:
        """From 0 for a 2 to 1 for a King."""
        return max(0, "23456789TJQK".find(self.code[0])) / 11

    @property
    def royal(self) -> bool:
        return self.rank in ("J", "Q", "K")


@dataclass(frozen=True)
class Player:
    """A bust with a sprite, moods and a portrait, but no card."""

    code: str
    figure: Callable[[], Figure]
    faces: Facing
    colours: tuple[str, str]  # of the portrait's disc: bright, dark
    crop: tuple[int, int, int]  # the portrait's circle: x, y and radius
    family: str = "players"
