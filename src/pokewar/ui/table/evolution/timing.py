"""When each part of an evolution happens, in seconds, and where, in stage units."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.theme import MIDDLE


class Spell(NamedTuple):
    start: float
    end: float

    def share(self, age: float) -> float:
        """
        >>> [Spell(1, 3).share(age) for age in (0, 2, 9)]
        [0.0, 0.5, 1.0]
        """
        return clamp((age - self.start) / (self.end - self.start))

    def holds(self, age: float) -> bool:
        return self.start <= age < self.end


LEAP = Spell(0.3, 0.7)  # out of the card, which falls flat and becomes a ring on the floor
GATHER = Spell(0.6, 2.0)
WRAP = Spell(1.15, 2.0)
CRACKS = (2.2, 2.6, 2.92)
BURST = 3.3
HUSH = Spell(3.08, BURST)  # the cocoon draws in before it goes
EMERGE = Spell(BURST, 3.95)
ASIDE = Spell(3.95, 4.35)  # the creature makes room, and its card turns over
COUNT = Spell(4.35, 4.9)
END = 5.3

GENTLE_FADE, GENTLE_END = Spell(0.5, 1.3), 2.0  # all that happens with reduced motion

GROUND_Y = 660
FLOOR = (MIDDLE, GROUND_Y)
HEART = (MIDDLE, 410)  # the middle of the cocoon
LAST_X = 600  # where the creature ends
