"""The pips that count a creature's wins towards evolving."""

from __future__ import annotations

from pokewar.league import Creature
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import GOLD, Point

PIP_PITCH = 2.6  # of a pip's radius


def growth_width(creature: Creature, radius: float) -> float:
    return radius * (max(1.5, creature.needed) * PIP_PITCH + 0.8)


def draw_growth(canvas: Canvas, at: Point, creature: Creature, radius: float, new: int = 0) -> None:
    """A pip for each win that it needs, the last `new` of them fresh. A grown one has a crown."""
    pitch = radius * PIP_PITCH
    plate = centred(*at, growth_width(creature, radius), pitch + radius * 0.4)
    canvas.box(plate, theme.SHADOW, plate.height / 2, theme.EDGE, 1)
    if not creature.needed:
        canvas.glyph("crown", at, pitch, GOLD)
    for i in range(creature.needed):
        pip = (at[0] + (i - (creature.needed - 1) / 2) * pitch, at[1])
        if i >= creature.wins:
            canvas.disc(pip, radius, theme.SLATE.mid, theme.FAINT)
        else:
            tones = theme.GREEN if i >= creature.wins - new else theme.GOLDEN
            canvas.disc(pip, radius, (tones.light, tones.mid))
