"""Where things sit on the stage.

One seat's half of the field is on the left for the whole game. One seat's hand is near, at the
bottom; in hot-seat that changes with whose turn it is.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pokewar.ui.kit.theme import CARD_RATIO, MIDDLE, Point

FIGHTER_Y, FIGHTER_OFFSET, FIGHTER_WIDTH = 322, 172, 256
RIBBON_Y, PROMPT_Y = 548, 608
SUM_OFFSET = 440
WAR_ROW_Y, WAR_ROW_START, WAR_ROW_LENGTH, STAKE_WIDTH = 468, 352, 378, 72
HAND_Y, HAND_WIDTH, HAND_LIFT = 756, 134, 22
FAR_Y, FAR_WIDTH, FAR_OPEN_WIDTH = 66, 62, 76
CLASSIC_PILE_OFFSET, CLASSIC_PILE_Y, CLASSIC_PILE_WIDTH = 530, 290, 176
GAP = 12


class Pose(NamedTuple):
    """A card's middle, width, clockwise tilt and opacity."""

    x: float
    y: float
    width: float
    angle: float = 0
    alpha: float = 1

    @property
    def at(self) -> Point:
        return self.x, self.y

    @property
    def box(self) -> tuple[float, float, float, float]:
        height = self.width * CARD_RATIO
        return self.x - self.width / 2, self.y - height / 2, self.width, height


@dataclass
class Layout:
    left: int  # the seat
    near: int
    classic: bool = False
    far_open: bool = False  # a replay shows the far hand, a little larger
    own: int | None = None  # the one person's seat, against a CPU: only their wins are golden

    def side(self, seat: int) -> int:
        """-1 for the left half, 1 for the right."""
        return -1 if seat == self.left else 1

    def fighter(self, seat: int) -> Pose:
        return Pose(MIDDLE + self.side(seat) * FIGHTER_OFFSET, FIGHTER_Y, FIGHTER_WIDTH)

    def war_row(self, seat: int, index: int, count: int) -> Pose:
        """Stakes and tied cards run outwards from the fighter, closing up as a war chains."""
        pitch = min(STAKE_WIDTH + 8, WAR_ROW_LENGTH / max(1, count - 1))
        x = MIDDLE + self.side(seat) * (WAR_ROW_START + index * pitch)
        return Pose(x, WAR_ROW_Y, STAKE_WIDTH)

    def hand(self, seat: int, index: int, count: int, lifted: bool = False) -> Pose:
        step = index - (count - 1) / 2
        if seat != self.near:
            width = FAR_OPEN_WIDTH if self.far_open else FAR_WIDTH
            return Pose(
                MIDDLE + step * (width + 10), FAR_Y + 4 - step**2, width, round(-step * 1.6)
            )
        x, y = MIDDLE + step * (HAND_WIDTH + GAP), HAND_Y + 1.3 * step**2
        if lifted:
            return Pose(x, HAND_Y - HAND_LIFT, HAND_WIDTH + 10)
        return Pose(x, y, HAND_WIDTH, round(step * 1.1))

    def pile(self, seat: int) -> Pose:
        if self.classic:
            x = MIDDLE + self.side(seat) * CLASSIC_PILE_OFFSET
            return Pose(x, CLASSIC_PILE_Y, CLASSIC_PILE_WIDTH)
        return Pose(1290, 790, 76) if seat == self.near else Pose(1108, FAR_Y - 6, FAR_WIDTH)

    def prizes(self, seat: int) -> Pose:
        return Pose(1372, 800, FAR_WIDTH) if seat == self.near else Pose(1192, FAR_Y - 6, FAR_WIDTH)
