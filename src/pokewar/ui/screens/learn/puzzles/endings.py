"""After an attempt: why it worked and the way to the next puzzle, or a kind word and another go."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from pokewar.engine import Talent, talent_of
from pokewar.league.news import news_of
from pokewar.play.puzzles.attempt import Attempt
from pokewar.play.puzzles.catalogue import next_unsolved
from pokewar.play.puzzles.puzzle import PLAYER
from pokewar.text import _
from pokewar.text import puzzles as puzzle_text
from pokewar.text.talents import talent_icon, talent_line, talent_name
from pokewar.ui.destinations import PlayPuzzle
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.art import Scenery
from pokewar.ui.kit.dialog import Answer, Dialog
from pokewar.ui.kit.paint.canvas import LINE_PITCH, Canvas, centred
from pokewar.ui.kit.theme import BODY, GOLD, MIDDLE, MUTED
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.learn.puzzles.overview import back_to_puzzles
from pokewar.ui.screens.shared.ending import BUTTON_Y, PANEL, Ending, Fortune

INNER = PANEL.inflate(-72, 0)
TITLE_Y, WHY_SIZE = PANEL.top + 54, 30
TALENT_ROW, TALENT_PITCH, TALENT_ICON = (
    FRect(INNER.left, PANEL.bottom - 96, INNER.width, 64),
    72,
    54,
)
NEXT = centred(MIDDLE, BUTTON_Y, 400, 76)
ALL, AGAIN = (centred(MIDDLE + side * 350, BUTTON_Y, 240, 58) for side in (-1, 1))


class SolvedScene(Ending):
    music = "table"  # the next puzzle is a moment away

    def __init__(self, app: App, sitting: PlayPuzzle, scenery: Scenery) -> None:
        self._puzzle = sitting.puzzle
        following = next_unsolved(sitting.solved, after=sitting.puzzle)
        hand, talents = self._puzzle.position.hand(PLAYER), self._puzzle.talents
        star = next(card for card in reversed(hand) if talent_of(card) in talents)
        headline = _("Solved!") if following else _("All solved!")
        super().__init__(app, scenery, Fortune.WIN, headline, [star])
        if following:
            go_on = partial(app.go, replace(sitting, puzzle=following, nudged=False))
            self.add(Button(NEXT, _("Next puzzle"), go_on, theme.GOLDEN, "play", 36))
            self.add(Button(ALL, _("All puzzles"), self.back, theme.CREAM, "puzzle", 26))
        else:
            self.add(Button(NEXT, _("All puzzles"), self.back, theme.GOLDEN, "puzzle", 36))
        self.add(
            Button(AGAIN, _("Play again"), partial(app.go, sitting), theme.CREAM, "replay", 26)
        )
        self.focus = self.widgets[0]
        self.add_news(partial(news_of, app.store, sitting.player, sitting.puzzle))

    def describe(self) -> str:
        lines = [self.title, puzzle_text.why(self._puzzle)]
        return "\n".join([*lines, *self.describe_news()])

    def back(self) -> None:
        back_to_puzzles(self.app)

    def draw_panel(self, canvas: Canvas) -> None:
        puzzle, x = self._puzzle, PANEL.centerx
        canvas.text(puzzle_text.numbered_title(puzzle), (x, TITLE_Y), 38, GOLD, room=INNER.width)
        first_row = TALENT_ROW.move(0, -(len(puzzle.talents) - 1) * TALENT_PITCH)
        for i, talent in enumerate(puzzle.talents):
            _draw_talent(canvas, first_row.move(0, i * TALENT_PITCH), talent)
        why = puzzle_text.why(puzzle)
        lines = len(canvas.wrap(why, INNER.width, WHY_SIZE))
        middle = (TITLE_Y + WHY_SIZE + first_row.top) / 2
        at = (x, middle - (lines - 1) * WHY_SIZE * LINE_PITCH / 2)
        canvas.paragraph(why, at, INNER.width, WHY_SIZE)


def _draw_talent(canvas: Canvas, row: FRect, talent: Talent) -> None:
    canvas.box(row, theme.WELL, 16)
    canvas.picture(talent_icon(talent), (row.left + row.height / 2 + 4, row.centery), TALENT_ICON)
    left = row.left + row.height + 14
    canvas.text(talent_name(talent), (left, row.centery - 14), 22, GOLD, align="left")
    at, room = (left, row.centery + 14), row.right - left
    canvas.text(talent_line(talent), at, 22, MUTED, BODY, align="left", room=room)


class LostDialog(Dialog):
    def __init__(self, app: App, sitting: PlayPuzzle, attempt: Attempt) -> None:
        answers = [Answer(_("Try again"), partial(app.go, sitting), theme.GOLDEN)]
        if not sitting.nudged:
            answers.append(
                Answer(_("With a nudge"), partial(app.go, replace(sitting, nudged=True)))
            )
        answers.append(Answer(_("All puzzles"), self.back))
        message = puzzle_text.what_went_wrong(attempt.sight.view.prizes, attempt.began_well)
        super().__init__(app, _("Not this time"), message, answers)

    def back(self) -> None:
        """The table below has nothing left to play."""
        back_to_puzzles(self.app)
