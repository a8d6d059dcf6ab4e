"""The verbs that an attack is written in.

Every attack is written as if from the left. A point is (how far forward of the stage's middle, how
far above the ground), so the attacker stands at (-215, 0) and its foe at (215, 0).
"""

from __future__ import annotations

import math
from enum import Enum, auto
from random import Random

from pokewar.ui.kit.motion import clamp, lerp
from pokewar.ui.kit.theme import Point
from pokewar.ui.table.fight.act import INSTANT, Act, Body, Prop, coast, rush
from pokewar.ui.table.fight.stage import HEADROOM, SIDE_OFFSET

SHOVE = 34  # how far back the foe has been pushed by the time of the freeze
ROOM_TO_SHOOT, FURTHEST_STEP_BACK = 300, 130
TURN_STEP = 45  # degrees between the pictures of a small thing that flies
TAIL, FOOT = (0.0, 0.5), (0.5, 1.0)  # pivots


class Knock(Enum):
    """Which way a blow sends the foe."""

    BACK = auto()
    UP = auto()
    FLAT = auto()


class Blow:
    def __init__(self, act: Act, index: int, power: float = 1) -> None:
        self.act, self.power = act, power  # power scales the burst, and `scatter`
        self.body = act.bodies[index]
        self.me, self.foe = self.body.who, act.bodies[1 - index].who
        self.move = self.body.move
        self.knock = Knock.BACK
        self.foe_x = SIDE_OFFSET + SHOVE
        # Where the blow lands. An attack that lands elsewhere sets its own.
        self.target: Point = (self.foe_x - self.foe.width * 0.44, self.foe.height * 0.46)
        gap = self.target[0] + SIDE_OFFSET - self.me.width / 2
        self.reach = gap + 8  # the `x` at which the attacker touches the foe
        self.rise = max(0, self.target[1] - self.me.height * 0.5)  # the `y` to meet it squarely
        self.back = -clamp(ROOM_TO_SHOOT - gap, 30, FURTHEST_STEP_BACK)  # the `x` to shoot from
        self.ceiling = max(30, HEADROOM - self.me.height)  # the highest `y` that stays in view
        self.bulk = lerp(0.8, 1.15, clamp((self.me.height - 190) / 210))  # to size its props by
        self._luck = Random(self.me.card.index)  # its own, so that it never touches the game's

    # ---- Places on the attacker, once its moves up to that beat are written

    def middle(self, beat: float, forward: float = 0, up: float = 0) -> Point:
        """The middle of its body, or a point that many widths forward and heights up from it."""
        x, y = self.body.feet(beat)
        return x - SIDE_OFFSET + forward * self.me.width, y + (0.5 + up) * self.me.height

    def mouth(self, beat: float) -> Point:
        """Just ahead of its face."""
        (x, y), (forward, up) = self.body.feet(beat), self.me.head
        return x - SIDE_OFFSET + forward + self.me.width * 0.12, y + up - self.me.height * 0.07

    # ---- Pictures. They go behind the fighters unless `front`, so that no face is covered.

    def prop(
        self,
        name: str,
        width: float,
        height: float | None = None,
        *,
        pivot: Point = (0.5, 0.5),
        front: bool = False,
        stays: bool = False,
    ) -> Prop:
        way = self.me.facing
        return self.act.prop(way, name, width, height, pivot=pivot, front=front, stays=stays)

    def pop(
        self, name: str, width: float, at: Point, start: float, end: float, front: bool = False
    ) -> None:
        """Swells and fades."""
        prop = self.prop(name, width, front=front).key(start, at, 0.4)
        prop.key(lerp(start, end, 0.45), at, 0.92, ease=coast).key(end, at, alpha=0)

    def beam(
        self,
        name: str,
        root: Point,
        tip: Point,
        start: float,
        end: float,
        thickness: float | None = None,
        recoils: bool = False,
    ) -> None:
        """Shoots out to touch `tip` at beat 1, and then fades or is drawn back in."""
        tilt = heading(root, tip)
        prop = self.prop(name, math.dist(root, tip), thickness, pivot=TAIL)
        prop.key(start, root, 0.15, tilt=tilt).key(1, root, tilt=tilt, ease=coast)
        prop.key(end, root, 0.1 if recoils else 1, tilt=tilt, alpha=recoils, ease=rush)

    def follow(
        self, prop: Prop, start: float, end: float, forward: float = 0, tilt: int = 0
    ) -> None:
        """Flares up round the attacker, goes with it to beat 1, and fades there."""
        for step in range(7):
            beat, grown = lerp(start, 1, step / 6), min(1, step / 3)
            prop.key(beat, self.middle(beat, forward), lerp(0.6, 1, grown), tilt=tilt, alpha=grown)
        prop.key(end, self.middle(1, forward + 0.1), tilt=tilt, alpha=0, ease=coast)

    def dust(self, x: float, start: float, way: int = 1, size: float = 1) -> None:
        """Kicked up at `x` by something that goes forward, or with `way` -1, back."""
        puff = self.act.prop(self.me.facing * way, "dust", 170, pivot=(0.9, 0.95))
        puff.key(start, (x * way, -8), 0.3 * size)
        puff.key(start + 0.2, (x * way - 40, -8), 0.85 * size, ease=coast)
        puff.key(start + 0.5, (x * way - 70, 6), size, alpha=0)

    def scatter(
        self,
        name: str,
        width: float,
        at: Point,
        start: float,
        count: int,
        *,
        fall: float = 120,
        aimed: bool = False,
        spin: float = 0,
    ) -> None:
        """Small things thrown up and outward. `fall` is how far they sink, or if negative, rise."""
        for i in range(count):
            angle = math.radians(lerp(-20, 190, (i + self._luck.random()) / count))
            far, life = self._luck.uniform(190, 340) * self.power, self._luck.uniform(0.7, 1.05)
            size, last = self._luck.uniform(0.6, 1), at
            bit = self.prop(name, width, front=True)
            for step in range(6):
                spent = step / 5
                out = far * (0.3 + 0.7 * coast(spent))
                place = (
                    at[0] + math.cos(angle) * out + 60 * spent,
                    at[1] + math.sin(angle) * out * 0.8 - fall * spent**2,
                )
                tilt = aimed * heading(last, place) + spin * (spent + i)
                tilt = round(tilt / TURN_STEP) * TURN_STEP % 360
                bit.key(start + INSTANT + life * spent, place, size * (1 - spent**3), tilt=tilt)
                last = place

    def echo(self, start: float, end: float, lag: float, alpha: float) -> None:
        """An after-image, `lag` beats behind the attacker."""
        ghost = Body(self.me)
        for step in range(9):
            beat = lerp(start, end, step / 8)
            ghost.add(beat, self.body.at(beat - lag)._replace(alpha=alpha))
        self.act.echoes.append(ghost)


def heading(start: Point, end: Point) -> int:
    """The tilt that points a picture from one place at another."""
    return round(math.degrees(math.atan2(start[1] - end[1], end[0] - start[0])))
