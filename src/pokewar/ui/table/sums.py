"""Draws why a clash went as it did: each card's sum, and the verdict on a ribbon."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from pokewar.engine import Bonus, Verdict
from pokewar.text import words
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import clamp, ease_out, overshoot
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import DISPLAY, INK, MIDDLE, PAPER, Tones
from pokewar.ui.table.board import Board, Showdown
from pokewar.ui.table.layout import RIBBON_Y, SUM_OFFSET

ROW_SECONDS = 0.15  # between one part of a sum landing and the next
POP_SECONDS, CLOSE_SECONDS = 0.2, 0.15
ROW_WIDTH, ROW_HEIGHT, ROW_PITCH, FIRST_ROW_Y, TOTAL_Y = 236, 42, 51, 180, 366
RIBBON_ROOM, RIBBON_TEXT = 720, 28
WINNING_TOTAL = (PAPER, theme.GOLD, "#ff9f2e")


class Row(NamedTuple):
    value: str
    reason: str
    tones: Tones


def rows(board: Board, showdown: Showdown, seat: int) -> list[Row]:
    """The parts of one card's sum, as the engine named them."""
    clash = showdown.clash
    card, other = clash.cards[seat], clash.cards[1 - seat]
    name = words.short(board.names[seat])
    if card.element is None:
        deed = "Steals the field" if clash.verdict is Verdict.STEAL else "Wipes the field"
        return [Row("", f"{name}’s joker", theme.VIOLET), Row("!", deed, theme.VIOLET)]
    found = [Row(str(card.rank), f"{name}’s card", theme.CREAM)]
    for bonus in clash.scores[seat].bonuses:
        reason = f"{card.element.label} trainer"
        if bonus is Bonus.TYPE and other.element:
            reason = f"{card.element.label} beats {other.element.label}"
        found.append(Row("+1", reason, theme.TYPE_TONES[card.element]))
    return found


def presence(showdown: Showdown, now: float) -> float:
    """1 until the next card is played; then it fades."""
    return 1 - clamp((now - showdown.closed) / CLOSE_SECONDS)


def draw_sum(canvas: Canvas, board: Board, showdown: Showdown, seat: int) -> None:
    clash, side = showdown.clash, board.layout.side(seat)
    x, age, alpha = (
        MIDDLE + side * SUM_OFFSET,
        board.now - showdown.began,
        presence(showdown, board.now),
    )
    parts = rows(board, showdown, seat)
    landed = int(min(len(parts), age / ROW_SECONDS + 1))
    for i, row in enumerate(parts[:landed]):
        arrival = (age - i * ROW_SECONDS) / POP_SECONDS
        place = centred(
            x - side * 60 * (1 - overshoot(arrival)),
            FIRST_ROW_Y + i * ROW_PITCH,
            ROW_WIDTH,
            ROW_HEIGHT,
        )
        _draw_row(canvas, place, row, min(alpha, arrival * 3))
    if clash.cards[seat].is_joker:
        return
    total = clash.scores[seat].rank + landed - 1
    won = clash.winner == seat and board.now >= showdown.decided
    pop = 1 - ease_out((age - (landed - 1) * ROW_SECONDS) / POP_SECONDS)
    size, paint = (100, WINNING_TOTAL) if won else (84, theme.MUTED)
    if won and verdict_tones(board, showdown) is theme.STEEL:
        paint = (theme.WHITE, theme.WHITE, theme.STEEL.light)
    y = min(TOTAL_Y, FIRST_ROW_Y + max(2, len(parts)) * ROW_PITCH + 34)
    canvas.text(
        f"= {total}", (x, y), size, paint, DISPLAY, outline=True, alpha=alpha, zoom=1 + 0.35 * pop
    )
    if won and clash.verdict is Verdict.UNDERDOG:
        canvas.text("Underdog!", (x, y + 70), 34, theme.GOLD, DISPLAY, outline=True, alpha=alpha)


def _draw_row(canvas: Canvas, place: FRect, row: Row, alpha: float) -> None:
    canvas.box(place, theme.NIGHT, 13, theme.mix(row.tones.mid, theme.NIGHT, 0.35), alpha=alpha)
    chip = centred(place.left + 24, place.centery - 2, 44, 36)
    canvas.slab(chip, row.tones, 10, alpha)
    if not row.value:
        canvas.icon(None, chip.center, 36, alpha)
    elif row.tones is theme.CREAM:
        canvas.text(row.value, chip.center, 30, INK, DISPLAY, alpha=alpha)
    else:
        canvas.text(row.value, chip.center, 27, PAPER, DISPLAY, outline=True, alpha=alpha)
    at = (chip.right + 10, place.centery)
    canvas.text(
        row.reason, at, theme.SMALL, align="left", room=place.right - at[0] - 6, alpha=alpha
    )


def verdict_tones(board: Board, showdown: Showdown) -> Tones:
    clash = showdown.clash
    if clash.verdict in (Verdict.WIPE, Verdict.STEAL):
        return theme.VIOLET
    if clash.winner is None:
        return theme.RED
    return theme.GOLDEN if board.layout.own in (None, clash.winner) else theme.STEEL


def draw_verdict(canvas: Canvas, board: Board) -> None:
    showdown = board.showdown
    if board.notice:
        draw_ribbon(canvas, board.notice, theme.CREAM)
    elif showdown and board.now >= showdown.decided and presence(showdown, board.now) > 0:
        arrival = ease_out((board.now - showdown.decided) / POP_SECONDS)
        with canvas.shifted(0, 18 * (1 - arrival)):
            alpha = min(arrival, presence(showdown, board.now))
            draw_ribbon(canvas, showdown.verdict, verdict_tones(board, showdown), alpha)
    elif board.war_link:
        pot = sum(side.row_length + 1 for side in board.sides)
        draw_ribbon(canvas, f"The winner takes all {pot} cards!", theme.RED)


def draw_ribbon(
    canvas: Canvas, sentence: str, tones: Tones, alpha: float = 1, y: float = RIBBON_Y
) -> None:
    """Flat, so that it is not taken for a button."""
    half = min(canvas.text_width(sentence, RIBBON_TEXT), RIBBON_ROOM) / 2 + 30
    for side in (-1, 1):
        tail = [(side * dx, dy) for dx, dy in ((-26, -21), (42, -21), (27, 0), (42, 21), (-26, 21))]
        shade = theme.mix(tones.mid, tones.dark, 0.55)
        canvas.polygon((MIDDLE + side * half, y + 9), tail, shade, INK, alpha)
    paint = (
        theme.mix(tones.light, tones.mid, 0.3),
        tones.mid,
        theme.mix(tones.mid, tones.dark, 0.2),
    )
    canvas.box(centred(MIDDLE, y, 2 * half, 52), paint, 5, INK, 3, alpha)
    colour = INK if tones in (theme.GOLDEN, theme.CREAM) else theme.WHITE
    canvas.text(sentence, (MIDDLE, y), RIBBON_TEXT, colour, room=RIBBON_ROOM, alpha=alpha)
