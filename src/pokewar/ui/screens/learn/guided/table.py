"""The PokeWar table with Isha beside it, who lets through only the cards that make her point."""

from __future__ import annotations

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import View
from pokewar.play.match import Match
from pokewar.play.seeds import Seeds
from pokewar.text import _
from pokewar.ui.destinations import (
    Route,
)
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
    Press,
)
from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.learn.guided import guide, lessons
from pokewar.ui.screens.learn.guided.finale import FinaleScene, play_for_real, prefetch_finale
from pokewar.ui.screens.learn.guided.lessons import Task
from pokewar.ui.screens.match.pokewar_table import PokeWarTable
from pokewar.ui.table.controls import UPPER_ROW_Y, corner_place
from pokewar.ui.table.layout import HAND_LIFT

SKIP = corner_place(2, UPPER_ROW_Y).union(corner_place(0, UPPER_ROW_Y))
PEEK_SECONDS = 0.25


class GuidedTable(PokeWarTable):
    """`step` is what Isha said last. It follows the script once the table has come to rest."""

    previews = False  # her words are in that place

    def __init__(self, app: App) -> None:
        match = Match.begin(lessons.lesson_for(app.settings.names[0]), Seeds(0, 0))
        super().__init__(app, match, dealing=True)
        app.change_settings(tutorial_offered=True)
        self.log_button.visible = False
        self.next = self.add(Button(guide.NEXT, _("Next"), self._finish_step, theme.GOLDEN, "play"))
        self.next.visible = False
        skip = self.add(Button(SKIP, _("Skip"), self._ask_to_skip, theme.CREAM, "last", 22))
        self.always_live.append(skip)
        self.step = lessons.STEPS[0]
        self.nudge = ""  # why the card just tried will not do
        self._steps_done = 0
        self._spoken = False  # whether `step` is the one now due
        self._age = self._pointed_for = guide.BOB_SECONDS  # of her words, and of her arrows
        self._next_urged = False

    # ---- The script

    @property
    def peek(self) -> Card | None:
        """Kofi's next card, while Isha is showing it."""
        showing = self._spoken and self.step.peeks
        return lessons.kofis_next_card(self.match.sight.view) if showing else None

    @property
    def moving(self) -> bool:
        return super().moving or self._pointed_for < guide.BOB_SECONDS

    @property
    def field_is_free(self) -> bool:
        return False

    def describe(self) -> str:
        return f"{super().describe()}\n{self.step.speech(self.nudge)}"

    def enter(self) -> None:
        super().enter()
        self.next.visible = False  # it comes back with the focus

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._pointed_for += seconds
        super().update(seconds)

    def await_people(self, seconds: float) -> None:
        if not self._spoken:
            self.step = lessons.STEPS[self._steps_done]
            self._spoken, self.nudge = True, ""
            self._draw_attention()
            if self.match.result:
                prefetch_finale(self.app)
            else:
                self.app.canvas.prefetch_card(lessons.kofis_next_card(self.match.sight.view))
        if self.step.task is not Task.READ:
            super().await_people(seconds)
        elif not self.next.visible:
            self.next.visible, self.focus = True, self.next

    def _draw_attention(self) -> None:
        self._age = self._pointed_for = guide.BOB_SECONDS * self.app.settings.reduced_motion
        self.app.redraw()

    def _finish_step(self) -> None:
        self._steps_done += 1
        self._spoken = self._next_urged = self.next.visible = False

    def _objection(self, card: Card, view: View) -> str | None:
        return lessons.objection(self.step.task, card, view)

    def allowed_cards(self, view: View) -> list[Card]:
        return [card for card in view.choices if not self._objection(card, view)]

    def choose(self, *cards: Card) -> None:
        super().choose(*cards)
        self.nudge = ""
        self._finish_step()

    # ---- Cards that are not for now

    def handle(self, intent: Intent) -> bool:
        card = None if self.in_motion else self._card_meant(intent)
        if card and self.next.visible:
            self._next_urged = True
            self._pointed_for = guide.BOB_SECONDS * self.app.settings.reduced_motion
        elif card and self.view and (objection := self._objection(card, self.view)):
            self.nudge = objection
            self._draw_attention()
        else:
            return super().handle(intent)
        self.app.speaker.play("hover")
        return True

    def _card_meant(self, intent: Intent) -> Card | None:
        for i, piece in enumerate(self.table.board.front_hand):
            place = self.hand.slots[i].rect if self.view else FRect(piece.target.box)
            match intent:
                case Press(at, repeat=False) if place.collidepoint(at):
                    return piece.card
                case Command(Do.NUMBER, repeat=False) if intent.number == i + 1:
                    return piece.card
        return None

    # ---- Ways out

    def _ask_to_skip(self) -> None:
        """Before the first card there is nothing to lose, and so no question."""
        if not self.match.begun:
            self._skip_guide()
        else:
            self.back()

    def _skip_guide(self) -> None:
        play_for_real(self.app)
        self.app.toast(_("The guided game is always there under How to Play."))

    def back(self) -> None:
        self.skip()
        if self.match.result:
            self.show_result()
            return
        answers = [
            Answer(_("Keep going"), tones=theme.GOLDEN),
            Answer(_("Play for real"), self._skip_guide),
            Answer(_("Main menu"), lambda: self.app.go(Route.TITLE)),
        ]
        message = _("You can start it again from How to Play.")
        self.app.push(Dialog(self.app, _("Leave the guided game?"), message, answers))

    def show_result(self) -> None:
        self.app.reset(FinaleScene(self.app, self.match, self.table.scenery))

    # ---- Drawing

    def draw_prompt(self, canvas: Canvas) -> None:
        fresh = self._spoken or not self._steps_done
        if fresh or self.step.task is Task.STAKE:  # otherwise a fight needs the room
            guide.draw_bubble(canvas, self.step.topic, self.step.speech(self.nudge), fresh)
        if not self._spoken:
            return
        layout = self.table.layout
        if card := self.peek:
            guide.draw_peek(
                canvas, card, layout, clamp(self._age / PEEK_SECONDS + bool(self.nudge))
            )
        for spot in self.step.spots:
            guide.draw_mark(canvas, spot, self.table.board, self._pointed_for)
        if self.step.shows_aids:
            guide.draw_aids(canvas)
        if self._next_urged:
            guide.draw_arrow(
                canvas, self.next.rect.move(6, 0).midright, self._pointed_for, guide.LEFT
            )
        if self.step.task is Task.ANYTHING:
            super().draw_prompt(canvas)
        elif self.view:
            self._point_at_hand(canvas)

    def _point_at_hand(self, canvas: Canvas) -> None:
        board = self.table.board
        for slot, piece in zip(self.hand.slots, board.front_hand, strict=False):
            if slot.enabled:
                tip = (slot.rect.centerx, slot.rect.top + HAND_LIFT * (piece is not board.lifted))
                guide.draw_arrow(canvas, tip, self._pointed_for)
            elif piece.rests_at <= board.now:
                guide.draw_shade(canvas, piece.target)
