"""The element's part in an evolution. Its pictures are drawn by tools/art/cocoons.py."""

from __future__ import annotations

import math

from pygame import FRect, Vector2

from pokewar.cards import Element
from pokewar.ui.kit.motion import ease_in_out, ease_out, lerp
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import HEIGHT, MIDDLE, WIDTH, Point
from pokewar.ui.table.evolution.timing import (
    BURST,
    CRACKS,
    FLOOR,
    GATHER,
    GROUND_Y,
    HEART,
    HUSH,
    LEAP,
    WRAP,
    Spell,
)
from pokewar.ui.table.fight.pictures import Look, Model, Pictures

FRAME_WIDTH, FRAME_HEIGHT = 600, 720  # of every picture in assets/cocoons
HALF_WIDTH, HALF_HEIGHT = 215, 270  # of the cocoon within that frame
FLAT = 0.24  # a level circle's height over its width
SHARDS, SHARD_TURN = 6, 30
BITS, SPARKS = 40, 30
GOLDEN_ANGLE = 2.4  # radians; steps of it never line up, so bits look scattered
THROB_SECONDS = 0.3
# Each picture of the burst: when it shows, and its zoom at first and at last.
BLAST = {  # they hardly overlap, because each is a large layer to paint
    "burst": (Spell(BURST, BURST + 0.28), 0.9, 1.5),
    "bloom": (Spell(BURST + 0.2, BURST + 0.52), 1.2, 1.55),
    "wisps": (Spell(BURST + 0.46, BURST + 0.8), 1.4, 1.6),
}


class Cocoon:
    def __init__(self, element: Element, pictures: Pictures) -> None:
        name = element.name.lower()
        self._pictures = pictures
        self._whole = Look(Model(f"cocoons/{name}", FRAME_WIDTH))
        self._cracks = [Look(Model(f"cocoons/cracks-{i}", FRAME_WIDTH)) for i in range(len(CRACKS))]
        self._shards = [_shard_looks(name, index) for index in range(SHARDS)]
        self._ring = Look(Model(f"effects/{name}-portal", 560, 560 * FLAT))
        self._bits = [Look(Model(f"effects/{name}-bit", 58), angle=a) for a in range(0, 360, 30)]
        self._upright = element is Element.FIRE  # a flame points up; the others, where they go
        self._star = Look(Model("effects/daze", 44))
        self._shockwave = Look(Model("effects/shockwave", 700))
        self._blast = {part: Look(Model(f"effects/{name}-{part}", 560)) for part in BLAST}

    @property
    def looks(self) -> list[Look]:
        """In the order that they are needed."""
        shards = [look for shard in self._shards for look in shard]
        bursting = [*self._blast.values(), *shards, self._shockwave, self._star]
        return [self._ring, *self._bits, self._whole, *self._cracks, *bursting]

    def draw_behind(self, canvas: Canvas, age: float) -> None:
        if LEAP.start < age < BURST:
            self._put(canvas, self._ring, FLOOR, ease_out(LEAP.share(age)))
            self._gather(canvas, age, near=False)
        if WRAP.holds(age):
            self._weaving_ring(canvas, age, near=False)
        if (wave := Spell(BURST, BURST + 0.6)).holds(age):
            share = wave.share(age)
            self._put(canvas, self._shockwave, FLOOR, lerp(0.6, 1.7, ease_out(share)), 1 - share)
        for part, (span, first, last) in BLAST.items():
            if span.holds(age):
                share = span.share(age)
                zoom = lerp(first, last, ease_out(share))
                self._put(canvas, self._blast[part], HEART, zoom, min(1, 2.5 * (1 - share)))

    def draw_in_front(self, canvas: Canvas, age: float) -> None:
        if WRAP.holds(age):
            with canvas.clipped(FRect(0, _woven_to(age), WIDTH, HEIGHT)):
                self._put(canvas, self._whole, HEART)
            self._weaving_ring(canvas, age, near=True)
        elif WRAP.end <= age < BURST:
            self._strain(canvas, age)
        if age < BURST:
            self._gather(canvas, age, near=True)
        else:
            self._scatter(canvas, age - BURST)

    def _put(
        self, canvas: Canvas, look: Look, at: Point, zoom: float = 1, alpha: float = 1
    ) -> None:
        self._pictures.draw(canvas, look, at, (zoom, zoom), alpha)

    def _bit(self, heading: Vector2) -> Look:
        turn = 0 if self._upright else heading.as_polar()[1] / 360
        return self._bits[round(turn * len(self._bits)) % len(self._bits)]

    def _gather(self, canvas: Canvas, age: float, near: bool) -> None:
        """Bits whirl in from the wings, each to where the cocoon's edge is when it arrives."""
        for i in range(BITS):
            arrival = lerp(WRAP.start, WRAP.end, i / BITS)
            flight = Spell(max(GATHER.start, arrival - 0.85), arrival)
            if flight.holds(age):
                share = flight.share(age)
                at, depth = _whirled(i, share, arrival)
                if (depth > 0) == near:
                    look = self._bit(_whirled(i, share + 0.01, arrival)[0] - at)
                    self._put(canvas, look, (at.x, at.y), 1 + 0.3 * depth, min(1, share * 5))

    def _weaving_ring(self, canvas: Canvas, age: float, near: bool) -> None:
        """A ring climbs the cocoon and hides its unfinished edge."""
        y = _woven_to(age)
        zoom = (_girth(y) + 50) / (self._ring.model.width / 2)
        with canvas.clipped(FRect(0, y if near else y - HEIGHT, WIDTH, HEIGHT)):
            self._put(canvas, self._ring, (MIDDLE, y), zoom)
        for i in range(14):
            angle = math.tau * i / 14 + age * 7
            if (math.sin(angle) > 0) == near:
                at = MIDDLE + math.cos(angle) * _girth(y), y + math.sin(angle) * 14
                self._put(canvas, self._bit(Vector2(-math.sin(angle), -0.6)), at, 1.15)

    def _strain(self, canvas: Canvas, age: float) -> None:
        cracked = sum(age >= moment for moment in CRACKS)
        since = age - (WRAP.end, *CRACKS)[cracked]
        fading = max(0, 1 - since / THROB_SECONDS)
        swell = (0.05 + 0.035 * cracked) * fading * math.cos(since * 24)
        hush = ease_in_out(HUSH.share(age))
        zoom = 1 + swell - 0.16 * hush, 1 - 0.6 * swell - 0.2 * hush
        shiver = math.sin(age * 70) * (3 * cracked * fading + 5 * hush)
        at = MIDDLE + shiver, GROUND_Y - (GROUND_Y - HEART[1]) * zoom[1]
        self._pictures.draw(canvas, self._whole, at, zoom, 1)
        if cracked:
            self._pictures.draw(canvas, self._cracks[cracked - 1], at, zoom, 1)
            for i in range(3 + 2 * cracked):  # chips fly off
                way = Vector2(1, 0).rotate_rad(i * GOLDEN_ANGLE + cracked)
                chip = HEART + way * lerp(150, 340, ease_out(1 - fading))
                self._put(canvas, self._bit(way), (chip.x, chip.y), 0.8, min(1, 3 * fading))

    def _scatter(self, canvas: Canvas, since: float) -> None:
        for i in range(SPARKS):
            share = since / (1.1 + i % 5 * 0.2)
            if share < 1:
                way = Vector2(1, 0).rotate_rad(i * GOLDEN_ANGLE)
                reach = lerp(220, 460 + i % 7 * 50, ease_out(share * 1.6))
                at = HEART[0] + way.x * reach, HEART[1] + way.y * reach * 0.6 + 170 * share**2
                look = self._bit(way) if i % 3 else self._star
                self._put(canvas, look, at, 1, min(1, 3 * (1 - share)))
        if (share := since / 0.55) < 1:
            for index, turns in enumerate(self._shards):
                start = _shard_middle(index)
                flown = HEART + start * lerp(1, 6.5, 1 - (1 - share) ** 2)
                look = turns[int(share * len(turns))]
                at = flown.x, flown.y + 160 * share**2
                self._put(canvas, look, at, 1, min(1, 4 * (1 - share)))


def _woven_to(age: float) -> float:
    """How high the cocoon has grown, as a y."""
    return lerp(GROUND_Y + 10, HEART[1] - HALF_HEIGHT - 60, WRAP.share(age))


def _girth(y: float) -> float:
    """Half the cocoon's width at that height."""
    off = (y - HEART[1] - 20) / (HALF_HEIGHT + 40)
    return HALF_WIDTH * math.sqrt(max(0.04, 1 - off * off))


def _whirled(index: int, share: float, arrival: float) -> tuple[Vector2, float]:
    """Where a gathering bit is, and how near the viewer, from -1 to 1."""
    last_y = _woven_to(arrival)
    angle = index * GOLDEN_ANGLE + 5 * share**1.5
    radius = lerp(760, _girth(last_y), ease_out(share * 0.8) / ease_out(0.8))
    y = lerp(GROUND_Y - index % 6 * 80, last_y, share) + math.sin(angle) * radius * FLAT
    return Vector2(MIDDLE + math.cos(angle) * radius, y), math.sin(angle)


def _shard_middle(index: int) -> Vector2:
    return Vector2(130, 0).rotate(360 * index / SHARDS)


def _shard_looks(element: str, index: int) -> list[Look]:
    """A shard as it tumbles outwards, turning about its own middle."""
    middle = _shard_middle(index)
    pivot = 0.5 + middle.x / FRAME_WIDTH, 0.5 + middle.y / FRAME_HEIGHT
    model = Model(f"cocoons/{element}-shard-{index}", FRAME_WIDTH, pivot=pivot)
    step = round(math.copysign(SHARD_TURN, middle.x))
    return [Look(model, angle=step * turn) for turn in range(3)]
