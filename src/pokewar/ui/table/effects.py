"""The flourishes: hits, the war's stamp, the joker's raid, shakes and flashes."""

from __future__ import annotations

import math

from pokewar.cards import Card, Element
from pokewar.text import words
from pokewar.ui.kit import particles, theme
from pokewar.ui.kit.motion import clamp, ease_out, lerp
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import MIDDLE, Point
from pokewar.ui.table.board import LONG_AGO, Board
from pokewar.ui.table.layout import FIGHTER_Y

STAMP_SECONDS, STAMP_LANDS, STAMP_LEAVES = 1.4, 0.4, 0.2  # it lands on the sound’s chord
RAID_SECONDS, RAID_DASH, RAID_GRAB = 1.5, 0.35, 0.55
RAIDER_WIDTH = 440
SHAKE_SECONDS, FLASH_SECONDS, BLAST_SECONDS = 0.4, 0.25, 0.35
STRONGEST = 4  # links beyond this add no more
WAR_LETTERS = ("#fff2a0", "#ffb12e", "#f4352e")


def raider(joker: Card) -> str:
    return f"sprites/{joker}"


class Effects:
    """With `reduced`, there is no shake, flash or particle, and nothing rushes about."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.reduced = False
        self.particles = particles.Particles()
        self._shaken, self._shake = LONG_AGO, 0.0
        self._flashed = LONG_AGO
        self._blasted, self._blast = LONG_AGO, ((0.0, 0.0), theme.WHITE)
        self._stamped, self._link = LONG_AGO, 1
        self._raided = LONG_AGO
        self._raiders: list[tuple[Card, int]] = []

    @property
    def rests_at(self) -> float:
        starts = (self._shaken, self._flashed, self._blasted, self._stamped, self._raided)
        return math.inf if self.particles else max(starts) + RAID_SECONDS

    def hit(self, at: Point, element: Element | None, force: int) -> None:
        if self.reduced:
            return
        now, force = self.board.now, min(force, STRONGEST)
        self.particles.burst(particles.HITS[element], at, 8 + 10 * force, now)
        self._blasted, self._blast = now, (at, theme.TYPE_TONES[element].light)
        self._shaken, self._shake = now, 4 * force

    def war(self, link: int) -> None:
        now, force = self.board.now, min(link, STRONGEST)
        self._stamped, self._link = now, link
        if not self.reduced:
            self._shaken = self._flashed = now + STAMP_LANDS
            self._shake = 6 + 6 * force
            self.particles.burst(
                particles.EMBERS, (MIDDLE, FIGHTER_Y), 20 + 14 * force, self._shaken
            )

    def raid(self, jokers: list[tuple[Card, int]]) -> None:
        """Each joker comes with the side it runs in from."""
        self._raided, self._raiders = self.board.now, jokers
        if not self.reduced:
            self.particles.burst(
                particles.MISCHIEF, (MIDDLE, FIGHTER_Y), 36, self._raided + RAID_GRAB
            )

    @property
    def shake(self) -> Point:
        age = self.board.now - self._shaken
        if not 0 <= age < SHAKE_SECONDS:
            return 0, 0
        reach = self._shake * (1 - age / SHAKE_SECONDS) ** 2
        return reach * math.sin(age * 70), reach * 0.6 * math.cos(age * 55)

    def draw(self, canvas: Canvas) -> None:
        now = self.board.now
        if (age := now - self._blasted) < BLAST_SECONDS:
            canvas.glow(self._blast[0], (520, 520), self._blast[1], 1 - age / BLAST_SECONDS)
        if (age := now - self._raided) < RAID_SECONDS:
            self._draw_raid(canvas, age)
        self.particles.draw(canvas, now)
        if (age := now - self._stamped) < STAMP_SECONDS:
            self._draw_stamp(canvas, age)
        if 0 <= (age := now - self._flashed) < FLASH_SECONDS:
            canvas.brighten(theme.mix("#701c10", "#000000", age / FLASH_SECONDS))

    def _draw_stamp(self, canvas: Canvas, age: float) -> None:
        landed = clamp(age / STAMP_LANDS) ** 2
        alpha = min(landed, (STAMP_SECONDS - age) / STAMP_LEAVES)
        at, size = (MIDDLE, FIGHTER_Y), 210 if self._link == 1 else 170
        canvas.text(
            f"{words.war_name(self._link).upper()}!", at, size, WAR_LETTERS, theme.DISPLAY,
            outline=True, alpha=alpha, zoom=1 if self.reduced else lerp(1.5, 1, landed),
        )  # fmt: skip

    def _draw_raid(self, canvas: Canvas, age: float) -> None:
        arriving, leaving = (
            1 - ease_out(age / RAID_DASH),
            clamp(1 - (RAID_SECONDS - age) / RAID_DASH),
        )
        presence = 1 - max(arriving, leaving)
        canvas.glow((MIDDLE, FIGHTER_Y), (900, 640), theme.VIOLET.mid, presence)
        for joker, side in self._raiders:
            x, y = MIDDLE + side * 170 * (len(self._raiders) - 1), float(FIGHTER_Y)
            if not self.reduced:
                x += side * 900 * (arriving - leaving**2)
                y -= 26 * abs(math.sin(age * 9))
            alpha = presence if self.reduced else presence * 4
            canvas.picture(raider(joker), (x, y), RAIDER_WIDTH, alpha)
