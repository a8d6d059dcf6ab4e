"""Draws how a game went."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect

from pokewar.engine import RoundEnded
from pokewar.engine.rules import Pair
from pokewar.text import words
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import BODY, MUTED, SMALL


def draw_graph(
    canvas: Canvas,
    place: FRect,
    rounds: Sequence[RoundEnded],
    colours: Pair[str],
    prizes: bool = False,
) -> None:
    """Both players' counts round by round, with a mark for each war."""
    canvas.box(place, theme.WELL, 12)
    plot = FRect(place.left + 44, place.top + 16, place.width - 60, place.height - 58)
    if not rounds:
        canvas.text("The graph grows as you play", place.center, SMALL, theme.FAINT, BODY)
        return
    first = rounds[0]
    start = [0 if prizes else (sum(first.counts) + len(first.gone)) / 2] * 2
    series = [start, *(end.prizes if prizes else end.counts for end in rounds)]
    most = max(10, max(map(max, series)) if prizes else sum(start))
    for value in (0, most // 2, most):
        y = plot.bottom - plot.height * value / most
        canvas.box(FRect(plot.left, y - 0.5, plot.width, 1), theme.fade(theme.EDGE, 0.7), 1)
        canvas.text(f"{value:.0f}", (plot.left - 8, y), SMALL, MUTED, BODY, align="right")
    pitch = plot.width / max(len(rounds), 10)
    # A long game has more rounds than the graph has room for, so take every few.
    picks = [*range(0, len(rounds), math.ceil(2 / pitch)), len(rounds)]
    for x in {round(plot.left + end.round * pitch) for end in rounds if end.wars}:
        canvas.polygon((x, plot.bottom + 7), ((0, -5), (4, 4), (-4, 4)), theme.RED.light)
    for seat in (0, 1):
        line = [
            (plot.left + i * pitch, plot.bottom - plot.height * series[i][seat] / most)
            for i in picks
        ]
        canvas.lines(line, colours[seat], 3.5)
    wars, y = sum(end.wars for end in rounds), place.bottom - 16
    canvas.polygon((plot.left + 6, y), ((0, -6), (6, 6), (-6, 6)), theme.RED.light)
    canvas.text(words.count(wars, "war"), (plot.left + 18, y), SMALL, MUTED, BODY, align="left")
    canvas.text(
        words.count(len(rounds), "round"), (plot.right, y), SMALL, MUTED, BODY, align="right"
    )
