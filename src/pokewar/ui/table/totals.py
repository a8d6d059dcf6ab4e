"""Draws the two big numbers over a fight, and the bonuses that fly in to raise them."""

from __future__ import annotations

import math
from bisect import bisect_right
from itertools import accumulate, zip_longest

from pokewar.engine import Bonus, Clash, Perk, Term
from pokewar.ui.kit import theme
from pokewar.ui.kit.motion import clamp, ease_out, lerp
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import DISPLAY, PAPER, Point
from pokewar.ui.table.board import Board, Showdown

BONUS_SECONDS, PERK_SECONDS, TALENT_SECONDS = (
    0.11,
    0.45,
    0.6,
)  # between one bonus landing and the next
FLIGHT_SECONDS, FLIGHT_ARC, POP_SECONDS, LEAVE_SECONDS = 0.22, 70, 0.16, 0.2
SIZE, WINNING_SIZE, BEATEN_SIZE, POP = 96, 116, 80, 0.35
CHIP, TRAINERS_HAND_ABOVE_STAND = (64, 46), 150
WINNING_TOTAL = (PAPER, theme.GOLD, "#ff9f2e")


def landings(clash: Clash) -> list[float]:
    """When each side's first, second and later bonus lands, from when the ranks came up.

    A talent takes longer, to have its beat. A perk's comes often, and so is shorter.
    """
    rows = zip_longest(*(points.terms for points in clash.scores))
    return list(accumulate(max(_seconds(term) for term in row if term) for row in rows))


def _seconds(term: Term) -> float:
    if term.talent is None:
        return BONUS_SECONDS
    return PERK_SECONDS if isinstance(term.talent, Perk) else TALENT_SECONDS


def bonuses_landed(showdown: Showdown, seat: int, now: float) -> int:
    landed = bisect_right(landings(showdown.clash), now - showdown.counted)
    return min(landed, len(showdown.clash.scores[seat].terms))


def draw_totals(canvas: Canvas, board: Board, reduced: bool) -> None:
    showdown, now = board.showdown, board.now
    if not showdown or any(card.is_joker for card in showdown.clash.cards):
        return
    alpha = 1 - clamp((now - showdown.over) / LEAVE_SECONDS)
    if not alpha:
        return
    for seat in (0, 1):
        if now >= showdown.counted:
            _draw_total(canvas, board, showdown, seat, alpha, reduced)
        if not reduced:
            _draw_flying_bonuses(canvas, board, showdown, seat)


def _draw_total(
    canvas: Canvas, board: Board, showdown: Showdown, seat: int, alpha: float, reduced: bool
) -> None:
    points, winner = showdown.clash.scores[seat], showdown.clash.winner
    landed = bonuses_landed(showdown, seat, board.now)
    size, changed = SIZE, showdown.counted + [0, *landings(showdown.clash)][landed]
    paint: str | tuple[str, ...] = PAPER
    if board.now >= showdown.decided and winner == seat:
        size, paint, changed = WINNING_SIZE, WINNING_TOTAL, showdown.decided
    elif board.now >= showdown.decided:
        size, paint = (SIZE, theme.RED.light) if winner is None else (BEATEN_SIZE, theme.MUTED)
    pop = 0 if reduced else POP * (1 - ease_out((board.now - changed) / POP_SECONDS))
    total, at = points.rank + sum(points.amounts[:landed]), board.layout.total(seat)
    canvas.text(str(total), at, size, paint, DISPLAY, outline=True, alpha=alpha, zoom=1 + pop)


def _draw_flying_bonuses(canvas: Canvas, board: Board, showdown: Showdown, seat: int) -> None:
    """The trainer throws theirs, and the rest come from the creature."""
    points, layout = showdown.clash.scores[seat], board.layout
    for (bonus, amount, _talent), lands in zip(
        points.terms, landings(showdown.clash), strict=False
    ):
        share = 1 - (showdown.counted + lands - board.now) / FLIGHT_SECONDS
        if not 0 < share < 1:
            continue
        start: Point = layout.fighter(seat).at
        if bonus in (Bonus.TRAINER, Bonus.HELPING_HAND):
            start = layout.stand(seat)[0], layout.stand(seat)[1] - TRAINERS_HAND_ABOVE_STAND
        end = layout.total(seat)
        x = lerp(start[0], end[0], share)
        y = lerp(start[1], end[1], share) - FLIGHT_ARC * math.sin(math.pi * share)
        canvas.slab(centred(x, y, *CHIP), theme.TYPE_TONES[showdown.clash.cards[seat].element])
        canvas.text(f"{amount:+}", (x, y), 38, PAPER, DISPLAY, outline=True)
