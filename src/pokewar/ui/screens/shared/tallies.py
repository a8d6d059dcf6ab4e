"""Draws wins, draws and losses: as a ring, a bar and the rows of a table."""

from __future__ import annotations

import math

from pygame import FRect, Vector2

from pokewar.storage.records import Tally
from pokewar.text import N_, _, pgettext, spoken
from pokewar.text.language import number
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import BODY, DISPLAY, MUTED, PAPER, SMALL, Point, Tones

WON, LOST = theme.GREEN, theme.RED
DRAWN = Tones(MUTED, theme.FAINT, theme.EDGE)
RING_RADIUS, RING_WIDTH, RING_STEP = 84, 20, 3  # the step is in degrees
COLUMNS = (N_("Games"), N_("Wins"), N_("Losses"), N_("Draws"), N_("Streak"), N_("Best"))
COLOURS = (PAPER, WON.light, LOST.light, MUTED, theme.GOLD, theme.GOLD)
# Across a row, from its left edge
PICTURE_X, NAME_X, BAR_LEFT = 35, 68, 326
BAR_WIDTH, BAR_HEIGHT, COLUMN_PITCH, TITLES_DY = 220, 14, 96, -22


def figures(tally: Tally) -> tuple[int, ...]:
    """In the order of COLUMNS."""
    return (
        tally.games, tally.wins, tally.losses, tally.draws, tally.current_streak, tally.best_streak
    )  # fmt: skip


def in_words(name: str, tally: Tally) -> str:
    pairs = zip(COLUMNS, figures(tally), strict=True)
    return spoken.listed(name, (f"{_(column)} {number(figure)}" for column, figure in pairs))


def percent(share: float) -> str:
    """Only all is 100%, and only none is 0%.

    >>> [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)]
    ['0%', '1%', '50%', '99%', '100%']
    """
    rounded = round(share * 100)
    return _("{percent}%", percent=min(99, max(1, rounded)) if 0 < share < 1 else rounded)


def _spans(tally: Tally) -> list[tuple[float, float, Tones]]:
    """Where the wins, draws and losses start and end, from 0 to 1."""
    spans, start = [], 0
    for games, tones in ((tally.wins, WON), (tally.draws, DRAWN), (tally.losses, LOST)):
        if games:
            spans.append((start / tally.games, (start + games) / tally.games, tones))
            start += games
    return spans


def draw_ring(canvas: Canvas, tally: Tally, at: Point) -> None:
    canvas.disc(at, RING_RADIUS + 5, theme.SHADOW, theme.EDGE)
    for start, end, tones in _spans(tally):
        steps = math.ceil((end - start) * 360 / RING_STEP)
        rays = [
            Vector2(0, -1).rotate(360 * (start + (end - start) * i / steps))
            for i in range(steps + 1)
        ]
        outer = [(ray.x * RING_RADIUS, ray.y * RING_RADIUS) for ray in rays]
        inner = [(x * (1 - RING_WIDTH / RING_RADIUS), y * (1 - RING_WIDTH / RING_RADIUS))
                 for x, y in reversed(outer)]  # fmt: skip
        canvas.polygon(at, outer + inner, tones.light if tones is WON else tones.mid)
    canvas.text(percent(tally.wins / max(1, tally.games)), (at[0], at[1] - 9), 44, font=DISPLAY)
    canvas.text(pgettext("under a percentage", "won"), (at[0], at[1] + 27), SMALL, MUTED, BODY)


def draw_bar(canvas: Canvas, tally: Tally, bar: FRect) -> None:
    """Wins are always on the left, so the bar can be read without its colours."""
    radius = bar.height / 2
    canvas.box(bar.inflate(6, 6), theme.SHADOW, radius + 3, theme.fade(theme.EDGE, 0.6), 1)
    for start, end, tones in _spans(tally):
        part = FRect(bar.left + bar.width * start, bar.top, bar.width * (end - start), bar.height)
        with canvas.clipped(part):
            canvas.box(bar, (tones.light, tones.mid, tones.mid, tones.dark), radius)


def _column_x(row: FRect, column: int) -> float:
    return row.right - (len(COLUMNS) - column - 0.4) * COLUMN_PITCH


def draw_titles(canvas: Canvas, title: str, first_row: FRect) -> None:
    y = first_row.top + TITLES_DY
    canvas.text(title, (first_row.left + 8, y), 22, MUTED, align="left")
    for i, name in enumerate(COLUMNS):
        canvas.text(_(name), (_column_x(first_row, i), y), SMALL, MUTED, BODY, room=COLUMN_PITCH)


def draw_line(canvas: Canvas, name: str, tally: Tally, row: FRect) -> None:
    """It leaves room for a picture at the left."""
    y, colour = row.centery, PAPER if tally.games else theme.FAINT
    canvas.text(
        name, (row.left + NAME_X, y), paint=colour, align="left", room=BAR_LEFT - NAME_X - 14
    )
    draw_bar(canvas, tally, FRect(row.left + BAR_LEFT, y - BAR_HEIGHT / 2, BAR_WIDTH, BAR_HEIGHT))
    for i, figure in enumerate(figures(tally)):
        colour = COLOURS[i] if figure else theme.FAINT
        canvas.text(number(figure), (_column_x(row, i), y), paint=colour, room=COLUMN_PITCH - 8)
