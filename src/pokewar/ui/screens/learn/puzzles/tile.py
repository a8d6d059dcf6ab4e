"""A puzzle in the overview: its number, its talents, its title and whether it is solved."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect

from pokewar.engine import Talent
from pokewar.play.puzzles.puzzle import Puzzle
from pokewar.text import _
from pokewar.text import puzzles as puzzle_text
from pokewar.text.talents import talent_icon
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import LINE_PITCH, Canvas
from pokewar.ui.kit.theme import BOLD, GOLD, INK, NIGHT, PAPER, SMALL, Point, Tones, mix
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus

RADIUS, HOVER_LIFT, CORNER, TICK = 20, 4, 25, 17
ICONS_DY, TITLE_DY = 68, 147  # below the tile's top
ICON_SIZES = {1: 96, 2: 76, 3: 62}  # by how many stand side by side
ICON_PITCH = 0.86  # of their size, so that they overlap a little


class Tile(Widget):
    def __init__(
        self, rect: FRect, puzzle: Puzzle, number: int, solved: bool, action: Callable[[], object]
    ) -> None:
        super().__init__(rect, puzzle_text.title(puzzle), action)
        self.puzzle, self.number, self.solved = puzzle, number, solved

    def describe(self) -> str:
        name = puzzle_text.numbered_title(self.puzzle)
        name = _("{puzzle}, solved", puzzle=name) if self.solved else name
        return f"{name}\n{puzzle_text.goal(self.puzzle)}"

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, tones = self.rect.move(0, -HOVER_LIFT * hovered), tones_of(self.puzzle.talents)
        if hovered:
            canvas.halo(rect, theme.fade(tones.light, 0.8), 20)
        ground = mix(NIGHT, tones.mid, 0.6 if hovered else 0.42), mix(NIGHT, tones.dark, 0.22)
        edge = GOLD if self.solved else theme.fade(tones.mid, 0.7)
        canvas.box(rect, ground, RADIUS, edge, 3 if self.solved else 2)
        talents = self.puzzle.talents
        draw_talents(canvas, talents, (rect.centerx, rect.top + ICONS_DY), ICON_SIZES[len(talents)])
        corner = (rect.left + CORNER, rect.top + CORNER - 2)
        canvas.text(str(self.number), corner, 26, tones.light, theme.DISPLAY)
        if self.solved:
            corner = (rect.right - CORNER, rect.top + CORNER)
            canvas.disc(corner, TICK, (theme.GOLDEN.light, GOLD), INK)
            canvas.glyph("check", corner, TICK * 1.3, INK)
        room = rect.width - 12
        lines = len(canvas.wrap(self.label, room, SMALL, BOLD))
        at = (rect.centerx, rect.top + TITLE_DY - (lines - 1) * SMALL * LINE_PITCH / 2)
        canvas.paragraph(self.label, at, room, SMALL, PAPER, BOLD)
        if focused:
            draw_focus(canvas, rect.inflate(-2, -2), RADIUS)


def tones_of(talents: Sequence[Talent]) -> Tones:
    """Those of a lone talent's type."""
    return theme.TYPE_TONES[talents[0].cards[0].element if len(talents) == 1 else None]


def draw_talents(canvas: Canvas, talents: Sequence[Talent], at: Point, size: float) -> None:
    for i, talent in enumerate(talents):
        x = at[0] + (i - (len(talents) - 1) / 2) * size * ICON_PITCH
        canvas.picture(talent_icon(talent), (x, at[1]), size)
