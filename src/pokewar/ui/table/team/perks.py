"""Draws the arena rule beside the type wheel, and each side's badges beside its prizes."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pygame import FRect

from pokewar.engine import Perk, perk_named
from pokewar.text import _
from pokewar.text.perks import perk_icon, perk_line, perk_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import PAPER, SMALL
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.table import wheel
from pokewar.ui.table.board import Board

ARENA = FRect(wheel.WHEEL.topleft, (336, wheel.WHEEL.height))
ARENA_ICON, NAME_DOWN, LINE_DOWN, LINE_PITCH, PADDING = 40, 25, 80, 23, 8
BADGES_OFFSET, BADGES_TOP, BADGES_SIDE = 502, 668, 102  # a square


def badge_places(board: Board) -> Iterator[tuple[int, Perk, FRect]]:
    """They fill from the prizes inwards, and shrink if there are more than four."""
    for seat, ids in enumerate(board.rules.badges):
        across = max(2, math.ceil(math.sqrt(len(ids))))
        pitch = BADGES_SIDE / across
        for i, id in enumerate(ids):
            column, row = divmod(i, across)
            x = board.layout.across(seat, BADGES_OFFSET + BADGES_SIDE / 2 - (column + 0.5) * pitch)
            yield seat, perk_named(id), centred(x, BADGES_TOP + (row + 0.5) * pitch, pitch, pitch)


def draw_badges(canvas: Canvas, board: Board) -> None:
    for _seat, badge, place in badge_places(board):
        canvas.picture(perk_icon(badge), place.center, place.width)


def draw_arena(canvas: Canvas, board: Board, arena: Perk) -> None:
    """In place of the wheel's own panel."""
    canvas.box(ARENA, theme.fade(theme.NIGHT, 0.86), edge=theme.GOLD)
    wheel.draw_bare_wheel(canvas, board)
    left, y = wheel.TEXT_LEFT, ARENA.top + NAME_DOWN
    room = ARENA.right - left - PADDING
    canvas.picture(perk_icon(arena), (left + ARENA_ICON / 2 - 2, y), ARENA_ICON)
    at = (left + ARENA_ICON + 4, y)
    canvas.text(perk_name(arena), at, 24, theme.GOLD, align="left", room=room - ARENA_ICON - 4)
    lines = canvas.wrap(perk_line(arena), room, SMALL)
    for i, line in enumerate(lines):
        y = ARENA.top + LINE_DOWN + (i - (len(lines) - 1) / 2) * LINE_PITCH
        canvas.text(line, (left, y), SMALL, PAPER, theme.BODY, align="left", room=room)


def perk_tiles(board: Board) -> list[Widget]:
    """Pointing at one or focusing it tells its line."""
    tiles = []
    if arena := board.rules.arena_rule:
        blanks = {"rule": perk_name(arena), "line": perk_line(arena)}
        tiles.append(Widget(ARENA.copy(), _("{rule}, for both sides: {line}", **blanks)))
    for seat, badge, place in badge_places(board):
        line = perk_line(badge, theirs=board.layout.own == 1 - seat)
        blanks = {"name": board.names[seat], "badge": perk_name(badge), "line": line}
        tiles.append(Widget(place, _("{name}’s {badge}: {line}", **blanks)))
    for tile in tiles:
        tile.tip, tile.sound = tile.label, None
    return tiles
