"""How each kind of reward looks, before a battle and after it."""

from __future__ import annotations

from pokewar.league import RewardKind
from pokewar.text import league as league_text
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import Point
from pokewar.ui.screens.shared.growth import PIP_PITCH

TONES = {
    RewardKind.CATCH: theme.PLAIN_SIDES[0],
    RewardKind.TRAIN: theme.GREEN,
    RewardKind.SWAP: theme.PLAIN_SIDES[1],
}


def draw_training(canvas: Canvas, at: Point, wins: int, radius: float) -> None:
    """So many pips, over their number in words."""
    for i in range(wins):
        pip = (at[0] + (i - (wins - 1) / 2) * radius * PIP_PITCH, at[1] - 1.3 * radius)
        canvas.disc(pip, radius, (theme.GOLDEN.light, theme.GOLD), theme.INK)
    canvas.text(league_text.wins_gained(wins), (at[0], at[1] + 1.6 * radius), 1.9 * radius)
