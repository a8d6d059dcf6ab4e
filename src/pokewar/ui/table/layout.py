"""Where things sit on the stage.

Each player keeps one side for the whole game, with all that is theirs: name, score, trainer, pile,
prizes and hand. The one exception is the hand being chosen from, which comes to the front.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from pokewar.engine.variants import Variant
from pokewar.ui.kit.paint.canvas import centred
from pokewar.ui.kit.theme import CARD_RATIO, MIDDLE, Point
from pokewar.ui.table.fight.stage import CARD_WIDTH, CARD_Y, SIDE_OFFSET

SCOREBOARD = centred(MIDDLE, 58, 840, 92)
TOTAL_OFFSET, TOTAL_Y = 440, 190
WAR_ROW_Y, WAR_ROW_START, WAR_ROW_LENGTH, STAKE_WIDTH = 168, 46, 280, 64
LOOT_WIDTH, LOOT_START, LOOT_LENGTH, LOOT_ROWS_Y = 140, 92, 330, (236, 444)
NOTES_SIZE, NOTES_OFFSET, NOTES_Y = (470, 244), 255, 340  # a panel in one half of the field
LOOT_CHIPS_Y, LAST_VERDICT_Y, SUMS_Y, PROMPT_Y = 500, 538, 580, 630
SIDELINE_OFFSET, STAND_Y = 650, 548
PILE_Y, PILE_WIDTH, PILE_SPREAD = 684, 68, 54
HAND_Y, HAND_WIDTH, HAND_LIFT, HAND_GAP = 774, 134, 20, 12
HELD_Y, HELD_WIDTH, HELD_PITCH = 72, 56, 30  # a hand that waits in its player's corner
OPEN_HELD_WIDTH, OPEN_HELD_PITCH, OPEN_HELD_INSET = 76, 48, 26
# Team Battle's bar takes the corners, and its notes take both halves of the field.
BELOW_TEAMS_Y, BELOW_TEAMS_WIDTH, OPEN_BELOW_TEAMS_WIDTH = 170, 46, 58
NARROW_ROW_Y, NARROW_ROW_START, NARROW_ROW_LENGTH, NARROW_STAKE_WIDTH = 176, 30, 46, 54
LEAD_Y, LEAD_WIDTH = 322, 140
DECK_Y, DECK_WIDTH = 100, 108  # with no hand, the pile has that corner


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


@dataclass(frozen=True)
class Layout:
    variant: Variant
    left: int  # the seat
    own: int | None = None  # the one person's seat, against a CPU: only their wins are golden
    both_open: bool = False  # a replay shows the waiting hand too, large enough to read
    ribbon_y: float = PROMPT_Y

    def side(self, seat: int) -> int:
        """-1 for the left half, 1 for the right."""
        return -1 if seat == self.left else 1

    def across(self, seat: int, offset: float) -> float:
        """The x that lies this far out from the middle, in the seat's half."""
        return MIDDLE + self.side(seat) * offset

    def fighter(self, seat: int) -> Pose:
        return Pose(self.across(seat, SIDE_OFFSET), CARD_Y, CARD_WIDTH)

    def lead(self) -> Pose:
        """A card that has been led, and waits for its answer."""
        return Pose(MIDDLE, LEAD_Y, LEAD_WIDTH)

    def total(self, seat: int) -> Point:
        return self.across(seat, TOTAL_OFFSET), TOTAL_Y

    def stand(self, seat: int) -> Point:
        return self.across(seat, SIDELINE_OFFSET), STAND_Y

    def war_row(self, seat: int, index: int, count: int) -> Pose:
        """Tied cards and stakes run outwards from the middle, closing up as a war chains."""
        if self.variant.has_teams:
            offset = NARROW_ROW_START + index * NARROW_ROW_LENGTH / max(1, count - 1)
            return Pose(self.across(seat, offset), NARROW_ROW_Y, NARROW_STAKE_WIDTH)
        pitch = min(STAKE_WIDTH + 8, WAR_ROW_LENGTH / max(1, count - 1))
        return Pose(self.across(seat, WAR_ROW_START + index * pitch), WAR_ROW_Y, STAKE_WIDTH)

    def loot(self, seat: int, index: int, count: int) -> Pose:
        """A war's cards, spread over the seat's half in two rows, large enough to read."""
        columns = math.ceil(count / len(LOOT_ROWS_Y))
        row, column = divmod(index, columns)
        pitch = min(LOOT_WIDTH + HAND_GAP, LOOT_LENGTH / max(1, columns - 1))
        return Pose(self.across(seat, LOOT_START + column * pitch), LOOT_ROWS_Y[row], LOOT_WIDTH)

    def front_hand(self, index: int, count: int, lifted: bool = False) -> Pose:
        step = index - (count - 1) / 2
        x = MIDDLE + step * (HAND_WIDTH + HAND_GAP)
        if lifted:
            return Pose(x, HAND_Y - HAND_LIFT, HAND_WIDTH + 10)
        return Pose(x, HAND_Y + 1.3 * step**2, HAND_WIDTH, round(step * 1.1))  # a slight fan

    def held_hand(self, seat: int, index: int, count: int) -> Pose:
        step = index - (count - 1) / 2
        if self.variant.has_teams:
            width = OPEN_BELOW_TEAMS_WIDTH if self.both_open else BELOW_TEAMS_WIDTH
            pitch = OPEN_HELD_PITCH - 6 if self.both_open else HELD_PITCH
            return Pose(self.across(seat, SIDELINE_OFFSET) + step * pitch, BELOW_TEAMS_Y, width)
        if self.both_open:
            x = self.across(seat, SIDELINE_OFFSET - OPEN_HELD_INSET) + step * OPEN_HELD_PITCH
            return Pose(x, HELD_Y, OPEN_HELD_WIDTH)
        x = self.across(seat, SIDELINE_OFFSET) + step * HELD_PITCH
        return Pose(x, HELD_Y + 1.4 * step**2, HELD_WIDTH, round(step * 5))

    def pile(self, seat: int) -> Pose:
        if not self.variant.has_hands:
            return Pose(self.across(seat, SIDELINE_OFFSET), DECK_Y, DECK_WIDTH)
        spread = PILE_SPREAD if self.variant.has_prizes else 0
        return Pose(self.across(seat, SIDELINE_OFFSET + spread), PILE_Y, PILE_WIDTH)

    def prizes(self, seat: int) -> Pose:
        return Pose(self.across(seat, SIDELINE_OFFSET - PILE_SPREAD), PILE_Y, PILE_WIDTH)
