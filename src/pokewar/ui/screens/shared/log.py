"""Every round of the game so far, newest first."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.engine import RoundEnded
from pokewar.text import _, spoken, words
from pokewar.text.cards import card_name
from pokewar.text.language import number
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
    Scroll,
)
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button
from pokewar.ui.table.board import Board
from pokewar.ui.table.chips import draw_round

PANEL = centred(MIDDLE, theme.HEIGHT / 2, 760, 820)
ROWS, PITCH = 14, 43


class LogScene(Scene):
    overlay = True

    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app)
        self._board, self.first, self.title = board, 0, _("Rounds so far")
        y = PANEL.bottom - 52
        for label, x, rows in ((_("Newer"), -230, -ROWS), (_("Older"), 230, ROWS)):
            place = centred(MIDDLE + x, y, 180, 50)
            button = self.add(Button(place, label, partial(self._scroll, rows), repeatable=True))
            button.enabled = len(board.rounds) > ROWS
        self.focus = self.add(
            Button(centred(MIDDLE, y, 220, 50), _("Close"), self.back, theme.GOLDEN)
        )

    @property
    def _shown(self) -> list[RoundEnded]:
        return self._board.rounds[::-1][self.first : self.first + ROWS]

    def describe(self) -> str:
        rounds = [
            spoken.listed(
                _("Round {number}", number=number(end.round)),
                [
                    *(card_name(played[-1]) for played in end.played if played),
                    words.log_line(end, self._board.names),
                ],
            )
            for end in self._shown
        ]
        return "\n".join([self.title, *(rounds or [_("No round has been played yet.")])])

    def _scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, len(self._board.rounds) - ROWS))

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Scroll(rows):
                self._scroll(rows)
            case Command(Do.UP | Do.DOWN as arrow):
                self._scroll(1 if arrow is Do.DOWN else -1)
            case Command(Do.PAGE_UP | Do.PAGE_DOWN as way):
                self._scroll(ROWS if way is Do.PAGE_DOWN else -ROWS)
            case _:
                return super().handle(intent)
        return True

    def draw_scenery(self, canvas: Canvas) -> None:
        board = self._board
        canvas.panel(PANEL, 28)
        canvas.heading(self.title, (MIDDLE, PANEL.top + 56), 46)
        for i, end in enumerate(self._shown):
            row = FRect(PANEL.left + 60, PANEL.top + 106 + i * PITCH, PANEL.width - 120, PITCH)
            if i % 2 == 0:
                canvas.box(row.inflate(24, -2), theme.WELL, 10)
            draw_round(canvas, row, end, board.layout.left, words.log_line(end, board.names))
        if not board.rounds:
            canvas.text(
                _("No round has been played yet."), PANEL.center, paint=theme.MUTED, font=theme.BODY
            )
