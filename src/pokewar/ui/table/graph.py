"""Draws how a game went."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from pokewar.engine import RoundEnded
from pokewar.engine.rules import Pair
from pokewar.text import _, ngettext
from pokewar.text.language import shown_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, MUTED, SMALL, Point
from pokewar.ui.table.board import Board
from pokewar.ui.table.colours import seat_tones

AXIS_WIDTH, PADDING, FOOTER = 44, 16, 42
LEAST_SPAN = 10  # rounds across and cards up, so that a young game does not fill the graph
LINE, DOT, DOT_PITCH, KEY_LENGTH, NAME_ROOM = 3.5, 5, 9, 28, 110
WAR_MARK = ((0, -5), (4, 4), (-4, 4))


def scores_by_round(
    rounds: Sequence[RoundEnded], start: Pair[int], prizes: bool
) -> list[Pair[int]]:
    """Before the first round, and after each."""
    return [(0, 0) if prizes else start, *(end.prizes if prizes else end.counts for end in rounds)]


def draw_graph(canvas: Canvas, place: FRect, board: Board) -> None:
    """Both scores round by round, with a mark for each war. The right player's line is dotted."""
    canvas.box(place, theme.WELL, 12)
    rounds, prizes = board.rounds, board.rules.variant.has_prizes
    if not rounds:
        canvas.text(_("The graph grows as you play"), place.center, SMALL, theme.FAINT, BODY)
        return
    plot = FRect(
        place.topleft, (place.width - AXIS_WIDTH - PADDING, place.height - PADDING - FOOTER)
    )
    plot.move_ip(AXIS_WIDTH, PADDING)
    series = scores_by_round(rounds, board.dealt, prizes)
    most = max(LEAST_SPAN, max(map(max, series)) if prizes else sum(board.dealt))
    for value in (0, most // 2, most):
        y = plot.bottom - plot.height * value / most
        canvas.box(FRect(plot.left, y - 0.5, plot.width, 1), theme.fade(theme.EDGE, 0.7), 1)
        canvas.text(str(value), (plot.left - 8, y), SMALL, MUTED, BODY, align="right")
    pitch = plot.width / max(len(rounds), LEAST_SPAN)
    # A long game has more rounds than the graph has room for, so take every few.
    picks = [*range(0, len(rounds), math.ceil(3 / pitch)), len(rounds)]
    for x in {round(plot.left + end.round * pitch) for end in rounds if end.wars}:
        canvas.polygon((x, plot.bottom + 7), WAR_MARK, theme.RED.light)

    left, key_y = plot.left, place.bottom - PADDING
    for seat in (board.layout.left, 1 - board.layout.left):
        line = [
            (plot.left + i * pitch, plot.bottom - plot.height * series[i][seat] / most)
            for i in picks
        ]
        colour = seat_tones(board.trainers, board.layout.left, seat).light
        draw_line = _draw_solid if seat == board.layout.left else _draw_dotted
        draw_line(canvas, line, colour)
        draw_line(canvas, [(left, key_y), (left + KEY_LENGTH, key_y)], colour)
        at = (left + KEY_LENGTH + 8, key_y)
        name = canvas.text(
            shown_name(board.names[seat]), at, SMALL, MUTED, BODY, align="left", room=NAME_ROOM
        )
        left = name.right + PADDING
    wars = ngettext("{count} war", "{count} wars", sum(end.wars for end in rounds))
    label = canvas.text(wars, (plot.right, key_y), SMALL, MUTED, BODY, align="right")
    canvas.polygon((label.left - 10, key_y), WAR_MARK, theme.RED.light)


def _draw_solid(canvas: Canvas, line: list[Point], colour: str) -> None:
    canvas.lines(line, colour, LINE)


def _draw_dotted(canvas: Canvas, line: list[Point], colour: str) -> None:
    to_next_dot = 0.0
    for start, end in pairwise(line):
        length = math.dist(start, end)
        while to_next_dot < length:
            share = to_next_dot / length
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            canvas.box(centred(x, y, DOT, DOT), colour, DOT / 2)
            to_next_dot += DOT_PITCH
        to_next_dot -= length
