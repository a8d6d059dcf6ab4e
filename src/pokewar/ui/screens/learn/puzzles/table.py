"""The Team Battle table with a goal in the corner, a nudge, and a way to start again."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pokewar.cards import Card
from pokewar.engine import Phase, View
from pokewar.play.puzzles.attempt import Attempt
from pokewar.play.puzzles.puzzle import DEFENDER
from pokewar.text import _, words
from pokewar.text import puzzles as puzzle_text
from pokewar.text.profiles import profile
from pokewar.ui.destinations import HowToPlay, PlayPuzzle
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.learn.puzzles import panels
from pokewar.ui.screens.learn.puzzles.endings import LostDialog, SolvedScene
from pokewar.ui.screens.learn.puzzles.overview import back_to_puzzles
from pokewar.ui.screens.match.team_table import TeamTable
from pokewar.ui.table.banners import Prompt
from pokewar.ui.table.controls import UPPER_ROW_Y, corner_place

RESTART = corner_place(0, UPPER_ROW_Y).move_to(width=150, right=corner_place(0).right)
NUDGE = RESTART.move(-RESTART.width - 10, 0)


class PuzzleTable(TeamTable):
    def __init__(self, app: App, sitting: PlayPuzzle) -> None:
        self.sitting, self.puzzle = sitting, sitting.puzzle
        defender = profile(self.puzzle.position.trainers[DEFENDER]).name
        self.attempt = Attempt(self.puzzle, sitting.player, defender)
        super().__init__(app, self.attempt)
        self.title = puzzle_text.numbered_title(self.puzzle)
        nudge = self.add(Button(NUDGE, _("Nudge"), self._toggle_nudge, glyph="hint", size=22))
        nudge.tip, nudge.key = _("A clue, but not the answer"), Do.HINT
        restart = self.add(Button(RESTART, _("Restart"), self._restart, glyph="replay", size=22))
        self.shortcuts[Do.HINT] = nudge
        self.always_live += [nudge, restart]

    def describe(self) -> str:
        nudge = [puzzle_text.nudge(self.puzzle)] * self.sitting.nudged
        return "\n".join([super().describe(), puzzle_text.goal(self.puzzle), *nudge])

    def choose(self, *cards: Card) -> None:
        super().choose(*cards)
        if self.attempt.solved:  # at once, as the player may leave while the cards still move
            self.app.store.mark_solved(self.sitting.player, self.puzzle.id)
            self.sitting = replace(self.sitting, solved=self.sitting.solved | {self.puzzle.id})

    def _toggle_nudge(self) -> None:
        self.sitting = replace(self.sitting, nudged=not self.sitting.nudged)

    def _restart(self) -> None:
        self.app.go(self.sitting)

    # ---- Ways out

    def back(self) -> None:
        """The usual menu offers to resign and to save, and a puzzle has nothing to lose."""
        self.skip()
        if self.match.result:
            self.show_result()
            return
        answers = [
            Answer(_("Keep going"), tones=theme.GOLDEN),
            Answer(_("How to Play"), partial(self.app.go, HowToPlay(self.match.rules.mode))),
            Answer(_("All puzzles"), partial(back_to_puzzles, self.app)),
        ]
        message = _(
            "Both hands are open, and exactly one first card wins.\n"
            "Try as often as you like: puzzles count in no record."
        )
        self.app.push(Dialog(self.app, self.title, message, answers))

    def show_result(self) -> None:
        self.table.skip()
        if self.attempt.solved:
            self.app.reset(SolvedScene(self.app, self.sitting, self.table.scenery))
        else:
            self.see_result.visible = False
            self.app.push(LostDialog(self.app, self.sitting, self.attempt))

    # ---- Drawing

    def prompt_for(self, view: View) -> Prompt:
        """The usual words for a lead and a stake promise a secret, and here there is none."""
        prompt, name = super().prompt_for(view), words.short(self.sitting.player)
        if view.phase is Phase.STAKE:
            sentence = _("{name}: stake a card. It will not fight.", name=name)
        elif view.led:
            return prompt
        elif view.context and view.context.lowest_wins:
            sentence = _("Lowest wins! {name}: you lead, and they see your card.", name=name)
        else:
            sentence = _("{name}: you lead, and they see your card.", name=name)
        return prompt._replace(sentence=sentence)

    def draw_notes(self, canvas: Canvas) -> None:
        super().draw_notes(canvas)
        view, hand = self.view, self.match.sight.hands[DEFENDER]
        if view and hand and (view.led or view.phase is Phase.STAKE):  # else the notes list them
            panels.draw_their_hand(canvas, self.table.layout, hand)
        if view and self.sitting.nudged:  # a fight needs the room
            panels.draw_nudge(canvas, self.puzzle)
        panels.draw_goal(canvas, self.puzzle)
