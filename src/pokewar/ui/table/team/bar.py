"""Draws both teams with what is left of them, and the score between them."""

from __future__ import annotations

from collections.abc import Container

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import talent_of
from pokewar.engine.rules import TEAM_SIZE, majority
from pokewar.text import _
from pokewar.text.language import number, shown_name
from pokewar.text.talents import talent_icon
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Align, Canvas, centred
from pokewar.ui.kit.theme import BODY, DISPLAY, INK, MIDDLE, MUTED, PAPER, SMALL
from pokewar.ui.table.board import Board
from pokewar.ui.table.chips import CHIP, draw_chip
from pokewar.ui.table.colours import seat_tones
from pokewar.ui.table.layout import Layout
from pokewar.ui.table.scoreboard import draw_score

SCORE = centred(MIDDLE, 66, 272, 116)
PLATE_OFFSET, PLATE_SIZE, PADDING = 468, (648, 116), 14
NAME_Y, NAME_ROOM, TILE_Y, TILE_SIZE, TILE_PITCH, ICON = 27, 300, 84, (50, 70), 52.5, 36
PIP_RADIUS, PIP_PITCH = 7, 20
DIAMOND = ((0, -9), (9, 0), (0, 9), (-9, 0))  # the right player's pips; the left's are round
SCORE_OFFSET, SCORE_Y, HEADING_Y = 86, 82, 32


def plate_place(layout: Layout, seat: int) -> FRect:
    return centred(layout.across(seat, PLATE_OFFSET), SCORE.centery, *PLATE_SIZE)


def tile_place(layout: Layout, seat: int, index: int) -> FRect:
    middle = plate_place(layout, seat).centerx
    return centred(middle + (index - (TEAM_SIZE - 1) / 2) * TILE_PITCH, TILE_Y, *TILE_SIZE)


def draw_teams(canvas: Canvas, board: Board, suspects: Container[tuple[int, Card]] = ()) -> None:
    """`suspects` are the seats and cards that a face-down lead can be."""
    for seat, team in enumerate(board.teams):
        _draw_plate(canvas, board, seat)
        in_hand = [piece.card for piece in board.halves[seat].hand]
        for i, card in enumerate(team):
            place = tile_place(board.layout, seat, i)
            if card in board.unseen[seat]:
                _draw_tile(canvas, place, card, card in in_hand, (seat, card) in suspects)
            else:
                _draw_spent(canvas, place)


def _draw_plate(canvas: Canvas, board: Board, seat: int) -> None:
    plate, side = plate_place(board.layout, seat), board.layout.side(seat)
    tones = seat_tones(board.trainers, board.layout.left, seat)
    canvas.panel(plate, 18, theme.GOLD if seat in board.match_point else theme.EDGE)
    outer, inner = (plate.centerx + way * (plate.width / 2 - PADDING) for way in (side, -side))
    align: Align = "left" if side < 0 else "right"
    canvas.text(shown_name(board.names[seat]), (outer, NAME_Y), 24, align=align, room=NAME_ROOM)
    goal = majority(board.teams)
    for i in range(goal):  # they fill towards the middle, and the last one wins
        at = (inner + side * (PIP_RADIUS + (goal - 1 - i) * PIP_PITCH), NAME_Y)
        empty = theme.GOLDEN.dark if i == goal - 1 else theme.SLATE.light
        colour = tones.light if i < board.score[seat] else empty
        if side < 0:
            canvas.disc(at, PIP_RADIUS, colour)
        else:
            canvas.polygon(at, DIAMOND, colour)


def _draw_tile(canvas: Canvas, place: FRect, card: Card, in_hand: bool, suspect: bool) -> None:
    if suspect:
        canvas.box(place.inflate(6, 8), theme.GOLD, 10)
    tones = theme.TYPE_TONES[card.element]
    canvas.box(place, tones.mid if in_hand else theme.mix(tones.dark, theme.NIGHT, 0.3), 8, INK, 1)
    draw_chip(canvas, card, (place.centerx, place.top + CHIP[1] / 2))
    if talent := talent_of(card):
        canvas.picture(talent_icon(talent), (place.centerx, place.bottom - ICON / 2 - 1), ICON)


def _draw_spent(canvas: Canvas, place: FRect) -> None:
    canvas.box(place, theme.WELL, 8)
    canvas.text("–", place.center, SMALL, theme.SLATE.light)


def draw_team_score(canvas: Canvas, board: Board) -> None:
    canvas.panel(SCORE, 18, theme.GOLD if board.match_point else theme.EDGE)
    heading = _("Round {number}", number=number(board.round))
    canvas.text(heading, (MIDDLE, HEADING_Y), 26, PAPER, DISPLAY, room=SCORE.width - 2 * PADDING)
    goal = _("to {prizes}", prizes=majority(board.teams))
    canvas.text(goal, (MIDDLE, SCORE_Y), SMALL, MUTED, BODY, room=SCORE_OFFSET)
    for seat in (0, 1):
        draw_score(canvas, board, seat, (board.layout.across(seat, SCORE_OFFSET), SCORE_Y))
