"""The review's graph of the win chance, and the marks that tell kinds of round apart."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from pokewar.coach.review import Kind, RoundReview
from pokewar.text import N_, _
from pokewar.text.language import number
from pokewar.ui.kit import theme
from pokewar.ui.kit.cache import remembered
from pokewar.ui.kit.input import Command, Do, Intent
from pokewar.ui.kit.paint import shapes
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, DISPLAY, INK, MUTED, PAPER, SMALL, Point, Tones
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.shared.tallies import percent

PLOT = FRect(118, 258, 1416, 244)
LABELS_WIDTH = 232  # at the plot's left, kept clear for the words that say who is ahead
ROUNDS = FRect(PLOT.left + LABELS_WIDTH, PLOT.top, PLOT.width - LABELS_WIDTH, PLOT.height)
PIN_Y, PIN_SIZE, PIN_PITCH = PLOT.top - 30, 21, 58
MOST_PLOTTED = 360  # a longer game is drawn from every few rounds
MOST_TICKS = 12
FAR_STEP = 10  # rounds, for an arrow key with Shift


def _corners(count: int, radii: tuple[float, ...], turn: float = 0) -> tuple[Point, ...]:
    rays = (Vector2(0, -radii[i % len(radii)]).rotate(turn + 360 * i / count) for i in range(count))
    return tuple((ray.x, ray.y) for ray in rays)


class Mark(NamedTuple):
    name: str  # translated when it is shown
    tones: Tones
    corners: tuple[Point, ...]  # for a size of 1


MARKS = {
    Kind.GOOD_PLAY: Mark(N_("Good play"), theme.GOLDEN, _corners(10, (1.3, 0.72))),
    Kind.POOR_CHOICE: Mark(N_("Poor choice"), theme.RED, ((0, -1.3), (1.2, 0.82), (-1.2, 0.82))),
    Kind.GOOD_LUCK: Mark(N_("Good luck"), theme.GREEN, _corners(28, (0.95,))),
    Kind.BAD_LUCK: Mark(
        N_("Bad luck"), Tones("#9be4ff", "#2f9df0", "#174e9e"), _corners(4, (1.2,))
    ),
    Kind.KEY_ROUND: Mark(
        N_("Key round"), Tones("#e6dcff", "#a995e0", "#54438f"), _corners(6, (1.05,))
    ),
}


def draw_mark(canvas: Canvas, kind: Kind, at: Point, size: float, place: int = 0) -> None:
    mark = MARKS[kind]
    colour = theme.mix(mark.tones.light, mark.tones.mid, 0.25)
    canvas.polygon(at, [(x * size, y * size) for x, y in mark.corners], colour, INK)
    if place:
        canvas.text(str(place), at, 22, INK, DISPLAY)


def spread(wanted: Sequence[float], pitch: float, right: float) -> list[float]:
    """Places as near as may be to those wanted, in order, `pitch` apart and not past `right`.

    >>> spread([0, 1, 98, 99], 10, 100)
    [0, 10, 90, 100]
    """
    places: list[float] = []
    for i, x in enumerate(wanted):
        x = max(x, places[-1] + pitch) if places else x
        places.append(min(x, right - pitch * (len(wanted) - 1 - i)))
    return places


@remembered
def _area(size: shapes.Size, line: tuple[Point, ...], above: str, below: str) -> Surface:
    """The ground between the line and evens, stronger the further it lies from evens."""
    mask, middle = shapes.blank(size), size[1] / 2
    pygame.draw.polygon(mask, "white", [(line[0][0], middle), *line, (line[-1][0], middle)])
    strengths = (0.95, 0.75, 0.55, 0.3)
    paint = [theme.fade(above, strength) for strength in strengths]
    paint += [theme.fade(theme.mix(above, below, 0.5), 0.12)]
    paint += [theme.fade(below, strength) for strength in reversed(strengths)]
    return shapes.tinted(mask, tuple(paint))


class ChanceGraph(Widget):
    """Pointing or the arrow keys pick a round, and a press opens it."""

    def __init__(self, watch: Callable[[int], None]) -> None:
        super().__init__(PLOT.inflate(12, 12), _("Graph"))
        self._watch = watch
        self.rounds: Sequence[RoundReview] = ()
        self.length = 1  # in rounds, of which `rounds` may hold only the first so far
        self.cursor = 0  # an index into `rounds`

    def point(self, round_: float, chance: float) -> Point:
        """Where the chance after this round is drawn."""
        x = ROUNDS.left + ROUNDS.width * round_ / self.length
        return x, PLOT.bottom - PLOT.height * chance

    # ---- Input

    def aim(self, at: Point) -> None:
        self._move_to(round((at[0] - ROUNDS.left) / ROUNDS.width * self.length) - 1)

    def _move_to(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.rounds) - 1))

    @property
    def pressable(self) -> bool:
        return True

    def press(self, at: Point | None) -> None:
        if at:
            self.aim(at)
        self._watch(self.rounds[self.cursor].round)

    def handle(self, intent: Intent) -> bool:
        steps = {Do.LEFT: -1, Do.RIGHT: 1, Do.FAR_LEFT: -FAR_STEP, Do.FAR_RIGHT: FAR_STEP}
        steps |= {Do.PAGE_UP: -FAR_STEP, Do.PAGE_DOWN: FAR_STEP}
        if not isinstance(intent, Command) or intent.action not in steps:
            return False
        self._move_to(self.cursor + steps[intent.action])
        return True

    # ---- Drawing

    def draw_grid(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WELL, 10)
        for quarter in range(5):
            y = PLOT.bottom - PLOT.height * quarter / 4
            colour = theme.FAINT if quarter == 2 else theme.fade(theme.EDGE, 0.5)
            canvas.box(centred(PLOT.centerx, y, PLOT.width, 2), colour, 1)
            if quarter % 2 == 0:
                at = (PLOT.left - 16, y)
                canvas.text(percent(quarter / 4), at, SMALL, MUTED, BODY, align="right")
        canvas.box(centred(ROUNDS.left, PLOT.centery, 2, PLOT.height), theme.EDGE, 1)
        steps = (digit * 10**power for power in range(7) for digit in (1, 2, 5))
        step = next(step for step in steps if self.length <= step * MOST_TICKS)
        y = PLOT.bottom + 26
        canvas.text(_("Round"), (ROUNDS.left - 16, y), SMALL, MUTED, BODY, align="right")
        for tick in range(step, self.length + 1, step):
            canvas.text(number(tick), (self.point(tick, 0)[0], y), SMALL, MUTED, BODY)

    def draw_line(
        self, canvas: Canvas, through: Sequence[RoundReview], fills: tuple[str, str] | None
    ) -> None:
        """However long the game, the line passes `through` these. Without `fills` it is bare."""
        if not self.rounds:
            return
        every = math.ceil(self.length / MOST_PLOTTED)
        picked = [*self.rounds[::every], *through, self.rounds[-1]]
        chances = {0: self.rounds[0].before} | {one.round: one.after for one in picked}
        line = [self.point(*pair) for pair in sorted(chances.items())]
        if fills:
            scale, size = canvas.scale, (canvas.px(PLOT.width), canvas.px(PLOT.height))
            inside = tuple(((x - PLOT.left) * scale, (y - PLOT.top) * scale) for x, y in line)
            canvas.blit(_area(size, inside, *fills), PLOT.center)
        canvas.lines(line, PAPER if fills else theme.FAINT, 4 if len(line) < 150 else 2.5)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect.inflate(-6, -6), 8)

    def draw_cursor(self, canvas: Canvas) -> None:
        one = self.rounds[self.cursor]
        at = self.point(one.round, one.after)
        canvas.box(centred(at[0], PLOT.centery, 2, PLOT.height), theme.FOCUS, 1)
        canvas.disc(at, 8, theme.FOCUS, INK)
