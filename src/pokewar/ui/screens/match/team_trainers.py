"""Picking trainers for a Team Battle, with both teams and one's own hand in sight."""

from __future__ import annotations

from pygame import FRect

from pokewar.play.match import Awaiting, Match
from pokewar.text import _
from pokewar.ui.kit import art
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.screens.match.hand_over import HandOver
from pokewar.ui.screens.match.team_table import team_tiles
from pokewar.ui.screens.match.trainers import Arrangement, TrainerScene
from pokewar.ui.table import commentary
from pokewar.ui.table.board import Board
from pokewar.ui.table.curtain import draw_curtain
from pokewar.ui.table.layout import Layout
from pokewar.ui.table.team import bar, notes


class TeamTrainerScene(TrainerScene):
    arrangement = Arrangement(
        card_width=170, card_y=356, prompt_y=158, note_y=644,
        back=FRect(30, 826, 140, 48), hint=FRect(1430, 826, 140, 48), pad_tag=(1370, 780),
    )  # fmt: skip

    def __init__(self, app: App, match: Match) -> None:
        self._hand_over = HandOver(match, self._show_hand)
        super().__init__(app, match)
        self.widgets += [self._hand_over.button, *team_tiles(self._board)]

    def refresh(self) -> None:
        super().refresh()
        match = self.match
        self._board = Board(Layout(match.rules.variant, match.left_seat), match.names, match.sight)
        self._hand_over.withdraw()
        if match.awaiting is Awaiting.HAND_OVER and not self.moving:
            self._hand_over.post()
            self.focus = self._hand_over.button
        seat = match.choice.seat if match.choice and not self.moving else None
        for widget in self.cards:
            widget.tally = ""
            if seat is not None:
                own, theirs = (
                    sum(card.element is widget.card.element for card in self._board.teams[each])
                    for each in (seat, 1 - seat)
                )
                widget.tally = _("Yours {own} · Theirs {theirs}", own=own, theirs=theirs)

    def _show_hand(self) -> None:
        self.match.open_curtain()
        self.refresh()

    def describe(self) -> str:
        if notice := self._hand_over.notice:
            return f"{self.title}\n{notice.headline}\n{notice.detail}"
        return super().describe()

    def read_out(self, question: Do) -> str:
        readers = {Do.READ_HAND: commentary.hands, Do.READ_TEAMS: commentary.teams}
        return "\n".join(readers[question](self._board)) if question in readers else ""

    def draw_setting(self, canvas: Canvas) -> None:
        board = self._board
        canvas.backdrop(art.PLAIN_ARENA)
        bar.draw_teams(canvas, board)
        bar.draw_team_score(canvas, board)
        for piece in board.front_hand:
            if piece.card:
                canvas.card(piece.card, piece.target.at, piece.target.width, piece.target.angle)
                notes.draw_hand_badges(canvas, FRect(piece.target.box), piece.card, None)
        draw_curtain(canvas, float(bool(board.shown)))
        self._hand_over.draw(canvas)
