"""Where a fight happens, in stage units."""

from __future__ import annotations

from pokewar.cards import KING
from pokewar.ui.kit.motion import lerp
from pokewar.ui.kit.theme import MIDDLE, Point

SIDE_OFFSET = 215  # from the middle to each card, and to each figure's feet
CARD_Y, CARD_WIDTH = 390, 190
GROUND_Y = 545
HEADROOM = 425  # from the ground to the top bar
SMALLEST, LARGEST = (235.0, 190.0), (430.0, 400.0)  # the boxes that a 2 and a King fit
SACK_MOUTH = (MIDDLE, 350.0)


def facing(index: int) -> int:
    """The left fighter, 0, faces right, +1."""
    return 1 - 2 * index


def home_x(index: int) -> float:
    return MIDDLE - facing(index) * SIDE_OFFSET


def room_for(rank: int) -> Point:
    """The width and height that a creature of this rank may fill.

    >>> room_for(2), room_for(13)
    ((235.0, 190.0), (430.0, 400.0))
    """
    share = (min(rank, KING) - 2) / (KING - 2)
    return lerp(SMALLEST[0], LARGEST[0], share), lerp(SMALLEST[1], LARGEST[1], share)
