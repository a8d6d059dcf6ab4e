"""A war's declaration: the stamp, its shake, flash and embers."""

from __future__ import annotations

import math

from pokewar.text import words
from pokewar.ui.kit import particles, theme
from pokewar.ui.kit.motion import clamp, lerp
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import MIDDLE, Point
from pokewar.ui.table.board import Board
from pokewar.ui.table.piece import LONG_AGO

STAMP_SECONDS, STAMP_LANDS, STAMP_LEAVES = 1.4, 0.4, 0.2  # it lands on the sound’s chord
STAMP_AT, STAMP_SIZE, LONG_STAMP_SIZE, STAMP_ZOOM = (MIDDLE, 370), 210, 150, 1.5
SHAKE_SECONDS, FLASH_SECONDS, FLASH, FLASH_SIZE = 0.4, 0.25, "#ff7a3c", (900, 420)
STRONGEST = 4  # links beyond this add no more
WAR_LETTERS = ("#fff2a0", "#ffb12e", "#f4352e")


class Effects:
    """With `reduced`, there is no shake, flash or particle, and nothing rushes about."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.reduced = False
        self.particles = particles.Particles()
        self._landed, self._shake = LONG_AGO, 0.0
        self._stamped, self._link = LONG_AGO, 1

    @property
    def rests_at(self) -> float:
        return math.inf if self.particles else self._stamped + STAMP_SECONDS

    def war(self, link: int) -> None:
        now, force = self.board.now, min(link, STRONGEST)
        self._stamped, self._link = now, link
        if not self.reduced:
            self._landed, self._shake = now + STAMP_LANDS, 6 + 6 * force
            self.particles.burst(particles.EMBERS, STAMP_AT, 20 + 14 * force, self._landed)

    @property
    def shake(self) -> Point:
        age = self.board.now - self._landed
        if not 0 <= age < SHAKE_SECONDS:
            return 0, 0
        reach = self._shake * (1 - age / SHAKE_SECONDS) ** 2
        return reach * math.sin(age * 70), reach * 0.6 * math.cos(age * 55)

    def draw(self, canvas: Canvas) -> None:
        now = self.board.now
        self.particles.draw(canvas, now)
        if 0 <= (age := now - self._landed) < FLASH_SECONDS:
            # Only round the stamp: lighting the whole window would make every frame a full one.
            canvas.glow(STAMP_AT, FLASH_SIZE, FLASH, 1 - age / FLASH_SECONDS)
        if (age := now - self._stamped) < STAMP_SECONDS:
            landed = clamp(age / STAMP_LANDS) ** 2
            alpha = min(landed, (STAMP_SECONDS - age) / STAMP_LEAVES)
            draw_stamp(
                canvas, self._link, alpha, 1 if self.reduced else lerp(STAMP_ZOOM, 1, landed)
            )


def draw_stamp(canvas: Canvas, link: int, alpha: float = 1, zoom: float = 1) -> None:
    size, cry = STAMP_SIZE if link == 1 else LONG_STAMP_SIZE, words.war_cry(link)
    canvas.text(
        cry, STAMP_AT, size, WAR_LETTERS, theme.DISPLAY, outline=True, alpha=alpha, zoom=zoom
    )
