"""Draws what a puzzle adds to the table: its goal, its nudge, and the defender's other cards."""

from __future__ import annotations

from pygame import FRect

from pokewar.engine import talent_of
from pokewar.engine.rules import Cards
from pokewar.play.puzzles.puzzle import DEFENDER, Puzzle
from pokewar.text import _
from pokewar.text import puzzles as puzzle_text
from pokewar.text.talents import talent_icon, talent_name
from pokewar.text.team import their_talent_line
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import LINE_PITCH, Canvas
from pokewar.ui.kit.theme import BODY, GOLD, INK, MUTED, SMALL
from pokewar.ui.table.chips import CHIP, draw_chip
from pokewar.ui.table.layout import Layout
from pokewar.ui.table.team import notes

GOAL, PADDING = FRect(10, 128, 284, 84), 12
GOAL_LINES_Y = (GOAL.top + 17, GOAL.top + 42, GOAL.top + 67)
NUDGE_NOTE = FRect(GOAL.right + 8, GOAL.top, 380, 0)  # as tall as its words
HAND_HEADER, HAND_ROW, TIGHT_HAND_ROW, HAND_ICON, LINE_DY = 36, 54, 49, 30, 13


def draw_goal(canvas: Canvas, puzzle: Puzzle) -> None:
    canvas.panel(GOAL, 16, GOLD)
    x, (title_y, goal_y, rule_y), room = GOAL.centerx, GOAL_LINES_Y, GOAL.width - PADDING / 2
    canvas.text(puzzle_text.numbered_title(puzzle), (x, title_y), SMALL, room=room)
    canvas.text(puzzle_text.goal(puzzle), (x, goal_y), 26, GOLD, room=room)
    canvas.text(_("Level? Last round decides"), (x, rule_y), SMALL, MUTED, BODY, room=room)


def draw_nudge(canvas: Canvas, puzzle: Puzzle) -> None:
    nudge, room, pitch = (
        puzzle_text.nudge(puzzle),
        NUDGE_NOTE.width - 2 * PADDING,
        SMALL * LINE_PITCH,
    )
    note = NUDGE_NOTE.move_to(height=len(canvas.wrap(nudge, room, SMALL)) * pitch + PADDING)
    canvas.box(note, theme.PAPER, 16, INK)
    at = (note.left + PADDING, note.top + (PADDING + pitch) / 2)
    canvas.paragraph(nudge, at, room, SMALL, INK, align="left")


def draw_their_hand(canvas: Canvas, layout: Layout, hand: Cards) -> None:
    """Above the note on their lead: a plan needs the cards that come after it."""
    lines = [their_talent_line(talent) if (talent := talent_of(card)) else "" for card in hand]
    extras = [notes.extra_height(canvas, line) for line in lines]
    pitch = TIGHT_HAND_ROW if any(extras) else HAND_ROW
    height = HAND_HEADER + len(hand) * pitch + sum(extras) + PADDING / 2
    panel = notes.panel_place(layout, DEFENDER, height)
    panel.top = notes.TOP
    canvas.panel(panel, 18)
    left, room = panel.left + PADDING, panel.width - 2 * PADDING
    at = (left, panel.top + HAND_HEADER / 2 + 2)
    canvas.text(_("Still in their hand"), at, SMALL, MUTED, align="left", room=room)
    for i, card in enumerate(hand):
        y = panel.top + HAND_HEADER + (i + 0.5) * pitch + sum(extras[:i]) - LINE_DY
        draw_chip(canvas, card, (left + CHIP[0] / 2, y))
        if talent := talent_of(card):
            x = left + CHIP[0] + 6
            canvas.picture(talent_icon(talent), (x + HAND_ICON / 2, y), HAND_ICON)
            canvas.text(talent_name(talent), (x + HAND_ICON + 6, y), SMALL, align="left")
            at = (left, y + pitch / 2 - 1 + extras[i] / 2)
            canvas.snug_text(lines[i], at, room, SMALL, MUTED, BODY, align="left")
