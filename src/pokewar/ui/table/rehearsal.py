"""Makes a round's words and lights before they are needed, a little in each quiet frame.

The frames of a hit are the busiest there are, and have no time to spare for lettering.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from functools import partial

from pokewar.engine import Clash, Event, WarDeclared
from pokewar.ui.kit import particles
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.sound import Speaker
from pokewar.ui.table import effects, field, sums, totals
from pokewar.ui.table.board import Board
from pokewar.ui.table.piece import NOT_YET

Chore = Callable[[], object]
SOUNDS = ("deal", "flip", "bonus", "capture", "stake", "war", "joker")
HITS = ("hit-fire", "hit-grass", "hit-electric", "hit-water", "hit-plain")
SETTLED = 1.0  # seconds after which nothing about a result still pops or slides


def for_a_table(speaker: Speaker) -> Iterator[Chore]:
    return (partial(speaker.load, name) for name in SOUNDS + HITS)


def for_a_clash(canvas: Canvas, board: Board, clash: Clash, sequel: Event) -> Iterator[Chore]:
    """The real drawing, on copies of the board that are set to each moment to come."""
    counting = replace(board.showdown_for(clash, sequel), counted=0, decided=NOT_YET, over=NOT_YET)
    moments = [(counting, now) for now in (0, *totals.landings(clash))]
    later = moments[-1][1] + SETTLED
    for showdown, now in [*moments, (replace(counting, decided=0), later)]:
        future = copy(board)
        future.showdown, future.now = showdown, now
        yield partial(canvas.ahead, partial(totals.draw_totals, canvas, future, reduced=True))
        yield partial(canvas.ahead, partial(sums.draw_sums, canvas, future))
    yield partial(canvas.ahead, partial(sums.draw_verdict, canvas, future))
    if isinstance(sequel, WarDeclared):
        yield partial(canvas.ahead, partial(effects.draw_stamp, canvas, sequel.link))
        yield partial(canvas.ahead, partial(field.draw_heat, canvas, sequel.link))
        yield partial(particles.prepare, canvas, particles.EMBERS)
