"""An act is one stretch of a fight, written as key poses. What shows follows from its age alone.

Time is in beats: an act starts at 0, lands at 1 (where it may freeze) and has played out at 2.
Sparks may linger beyond that.
"""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from pokewar.ui.kit.figures import Mood
from pokewar.ui.kit.motion import ease_in_out, lerp
from pokewar.ui.kit.theme import MIDDLE, Point
from pokewar.ui.table.fight import stage
from pokewar.ui.table.fight.fighter import Fighter
from pokewar.ui.table.fight.pictures import Look, Model

Ease = Callable[[float], float]
INSTANT = 0.001  # beats; a key this soon after another is a cut
UNSEEN = 0.012  # a zoom that is not worth its cost
BULGE = 0.7  # how much of the height that a squashed thing loses goes into its width


def steady(share: float) -> float:
    return share


def rush(share: float) -> float:
    """Slow away, and fastest on arrival: a charge, or a fall."""
    return share * share


def coast(share: float) -> float:
    """Fast away, and slowing: a recoil, or a rise."""
    return 1 - (1 - share) ** 2


class Tempo(NamedTuple):
    """Seconds from beat 0 to 1, frozen at 1, and from 1 to 2."""

    before: float
    freeze: float
    after: float

    def beat(self, age: float) -> float:
        if age < self.before:
            return age / self.before
        return 1 + max(0, age - self.before - self.freeze) / self.after

    def seconds(self, beat: float) -> float:
        if beat <= 1:
            return beat * self.before
        return self.before + self.freeze + (beat - 1) * self.after


class Posture(NamedTuple):
    look: Look
    x: float  # the stage point of the look's pivot
    y: float
    size: float = 1
    tall: float = 1  # under 1 squashes, over 1 stretches
    alpha: float = 1

    @property
    def zoom(self) -> Point:
        across, down = self.size / self.tall**BULGE, self.size * self.tall
        return (1, 1) if abs(across - 1) + abs(down - 1) < UNSEEN else (across, down)


@dataclass
class Track:
    """Poses glide from key to key. A key's look shows all the way from the key before it."""

    beats: list[float] = field(default_factory=list, init=False)
    keys: list[tuple[Posture, Ease]] = field(default_factory=list, init=False)

    def add(self, beat: float, pose: Posture, ease: Ease = steady) -> None:
        if self.beats and beat <= self.beats[-1]:
            raise ValueError(f"{pose.look.model.name}: beat {beat} must follow {self.beats[-1]}")
        self.beats.append(beat)
        self.keys.append((pose, ease))

    def at(self, beat: float) -> Posture:
        index = bisect_left(self.beats, beat)
        if index in (0, len(self.keys)):
            return self.keys[max(0, index - 1)][0]
        (start, _), (end, ease) = self.keys[index - 1 : index + 1]
        share = ease((beat - self.beats[index - 1]) / (self.beats[index] - self.beats[index - 1]))
        return Posture(
            end.look, *(lerp(a, b, share) for a, b in zip(start[1:], end[1:], strict=True))
        )


@dataclass
class Body(Track):
    """A fighter's track."""

    who: Fighter

    def move(
        self,
        beat: float,
        x: float = 0,
        y: float = 0,
        *,
        tall: float = 1,
        tilt: int = 0,
        size: float = 1,
        alpha: float = 1,
        mood: Mood = Mood.CALM,
        white: bool = False,
        turned: bool = False,
        ease: Ease = ease_in_out,
    ) -> None:
        """By this beat, be `x` forward of home and `y` off the ground, tilted forward by `tilt`.

        Each new mix of `tilt`, `mood`, `white` and `turned` (to face away) is another large
        picture, so use few.
        """
        who = self.who
        model = who.model
        if turned and not who.in_card:
            model = model._replace(mirrored=not model.mirrored)
        look = Look(model, Mood.CALM if who.in_card else mood, tilt * who.facing, white)
        middle = y + who.height / 2 * size * tall
        at = stage.home_x(who.index) + x * who.facing, stage.GROUND_Y - middle
        self.add(beat, Posture(look, *at, size, tall, alpha), ease)

    def feet(self, beat: float) -> Point:
        """The `x` and `y` of `move`, as they are at this beat."""
        pose, who = self.at(beat), self.who
        up = stage.GROUND_Y - pose.y - who.height / 2 * pose.size * pose.tall
        return (pose.x - stage.home_x(who.index)) * who.facing, up


@dataclass
class Prop(Track):
    """An effect picture's track. It shows from its first key to its last."""

    model: Model
    way: int  # +1 if forward is right
    front: bool  # whether it is drawn over the fighters
    stays: bool  # whether it keeps its last pose until the next act

    def key(
        self,
        beat: float,
        at: Point,
        size: float = 1,
        *,
        tall: float = 1,
        tilt: float = 0,
        alpha: float = 1,
        ease: Ease = steady,
    ) -> Self:
        """`at` is how far forward of the stage's middle, and how far above the ground."""
        look = Look(self.model, angle=round(tilt) * self.way)
        x, y = MIDDLE + at[0] * self.way, stage.GROUND_Y - at[1]
        self.add(beat, Posture(look, x, y, size, tall, alpha), ease)
        return self


class Act:
    def __init__(self, fighters: tuple[Fighter, Fighter], tempo: Tempo) -> None:
        self.tempo = tempo
        self.bodies = Body(fighters[0]), Body(fighters[1])
        self.cards = Body(fighters[0]), Body(fighters[1])  # only their size, tall and alpha count
        self.props: list[Prop] = []
        self.echoes: list[Body] = []  # after-images
        self.on_top = 1  # which fighter is drawn over the other
        self.released = [math.inf, math.inf]  # the beat at which the table gets each card back
        self.quake = 0.0  # how far the stage shakes at beat 1

    def prop(
        self,
        way: int,
        name: str,
        width: float,
        height: float | None = None,
        *,
        pivot: Point = (0.5, 0.5),
        front: bool = False,
        stays: bool = False,
    ) -> Prop:
        """A picture from assets/effects, pointing right if `way` is +1, and left if it is -1."""
        model = Model(f"effects/{name}", round(width), height and round(height), pivot, way < 0)
        self.props.append(Prop(model, way, front, stays))
        return self.props[-1]

    @property
    def seconds(self) -> float:
        """Until the last thing has stopped moving."""
        tracks: list[Track] = [*self.bodies, *self.cards, *self.echoes, *self.props]
        return self.tempo.seconds(max(track.beats[-1] for track in tracks if track.beats))

    def looks(self) -> Iterator[Look]:
        """In about the order in which they show."""
        for track in (*self.bodies, *sorted(self.props, key=lambda prop: prop.beats[0])):
            yield from (pose.look for pose, _ in track.keys)
