"""The PokeWar table with Isha beside it, who lets through only the cards that make her point."""

from __future__ import annotations

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import View
from pokewar.play.session import Session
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
from pokewar.ui.kit.motion import Script, clamp
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.learn.guided import guide, lessons
from pokewar.ui.screens.learn.guided.finale import FinaleScene, play_for_real, prefetch_finale
from pokewar.ui.screens.learn.guided.lessons import OPPONENT, PUPIL, Task
from pokewar.ui.screens.match.pokewar_table import PokeWarTable
from pokewar.ui.table.board import GLIDE
from pokewar.ui.table.layout import HAND_LIFT, PROMPT_Y

NEXT, SKIP = (theme.MIDDLE, PROMPT_Y + 2, 220, 46), (1497, 790, 158, 42)
PEEK_SECONDS = 0.25


class GuidedTable(PokeWarTable):
    """`step` is what Isha said last. It follows the script once the table has come to rest."""

    def __init__(self, app: App) -> None:
        self._kofi = lessons.Kofi()
        session = Session(lessons.new_game(app.settings.names[0]), None)
        session.seat_cpu(OPPONENT, self._kofi)
        super().__init__(app, session, fresh=True)
        app.change_settings(tutorial_offered=True)
        self.coach.active = self.log_button.visible = False
        self.next = self.add(
            Button(centred(*NEXT), "Next", self._finish_step, theme.GOLDEN, "play")
        )
        self.next.visible = False
        skip = self.add(Button(centred(*SKIP), "Skip", self._ask_to_skip, theme.CREAM, "last", 22))
        self.always_live.append(skip)
        self.step = lessons.STEPS[0]
        self.nudge = ""  # why the card just tried will not do
        self._steps_done = 0
        self._spoken = False  # whether `step` is the one now due
        self._age = self._pointed_for = guide.BOB_SECONDS  # of her words, and of her arrows
        self._next_urged = self._figure_loaded = False

    # ---- The script

    @property
    def peek(self) -> Card | None:
        """Kofi's next card, while Isha is showing it."""
        return self._kofis_card if self._spoken and self.step.peeks else None

    @property
    def _kofis_card(self) -> Card:
        return self._kofi.choose(self.session.game.view(OPPONENT))

    @property
    def moving(self) -> bool:
        return super().moving or self._pointed_for < guide.BOB_SECONDS or not self._figure_loaded

    def enter(self) -> None:
        super().enter()
        self.next.visible = False  # it comes back with the focus

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._pointed_for += seconds
        if not self._figure_loaded:
            width = self.app.canvas.px(guide.FIGURE_WIDTH)
            self._figure_loaded = self.app.art.prefetch(guide.FIGURE, width)
        super().update(seconds)

    def _await_people(self, seconds: float) -> None:
        if not self._spoken:
            self.step = lessons.STEPS[self._steps_done]
            self._spoken, self.nudge = True, ""
            self._draw_attention()
            if self.session.game.result:
                prefetch_finale(self.app)
        if self.step.task is not Task.READ:
            super()._await_people(seconds)
        elif not self.next.visible:
            self.next.visible, self.focus = True, self.next

    def _draw_attention(self) -> None:
        self._age = self._pointed_for = guide.BOB_SECONDS * self.app.settings.reduced_motion
        self.app.redraw()

    def _finish_step(self) -> None:
        self._steps_done += 1
        self._spoken = self._next_urged = self.next.visible = False
        if lessons.STEPS[self._steps_done].peeks:
            self.table.run(self._clear_for_peek())

    def _clear_for_peek(self) -> Script:
        """The last clash makes way now, which at other tables it does when a card is played."""
        board = self.table.board
        self.app.canvas.prefetch_card(self._kofis_card)
        self.table.director.close_showdown()
        board.arrange()
        yield GLIDE

    def _objection(self, card: Card, view: View) -> str | None:
        return lessons.objection(self.step.task, card, self._kofis_card, view)

    def allowed(self, view: View) -> list[Card]:
        return [card for card in view.choices if not self._objection(card, view)]

    def choose(self, card: Card) -> None:
        super().choose(card)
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
        for i, piece in enumerate(self.table.board.sides[PUPIL].hand):
            place = self.slots[i].rect if self.view else FRect(piece.target.box)
            match intent:
                case Press(at, repeat=False) if place.collidepoint(at):
                    return piece.card
                case Command(Do.NUMBER, repeat=False) if intent.number == i + 1:
                    return piece.card
        return None

    # ---- Ways out

    def _ask_to_skip(self) -> None:
        """Before the first card there is nothing to lose, and so no question."""
        if self.session.round == 1:
            self._skip_guide()
        else:
            self.back()

    def _skip_guide(self) -> None:
        play_for_real(self.app)
        self.app.toast("The guided game is always there under How to Play.")

    def back(self) -> None:
        self.skip()
        if self.session.game.result:
            self.show_result()
            return
        answers = [
            Answer("Keep going", tones=theme.GOLDEN),
            Answer("Play for real", self._skip_guide),
            Answer("Main menu", lambda: self.app.go(Route.TITLE)),
        ]
        message = "You can start it again from How to Play."
        self.app.push(Dialog(self.app, "Leave the guided game?", message, answers))

    def show_result(self) -> None:
        self.app.reset(FinaleScene(self.app, self.session, self.table.scenery))

    # ---- Drawing

    def draw_prompt(self, canvas: Canvas) -> None:
        if self._figure_loaded:
            guide.draw_figure(canvas, self._age)
        fresh = self._spoken or not self._steps_done
        guide.draw_bubble(canvas, self.step.topic, self.step.speech(self.nudge), fresh)
        if not self._spoken:
            return
        layout = self.table.layout
        if card := self.peek:
            guide.draw_peek(
                canvas, card, layout, clamp(self._age / PEEK_SECONDS + bool(self.nudge))
            )
        for spot in self.step.spots:
            guide.draw_mark(canvas, spot, layout, self._pointed_for)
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
        for slot, piece in zip(self.slots, board.sides[PUPIL].hand, strict=False):
            if slot.enabled:
                tip = (slot.rect.centerx, slot.rect.top + HAND_LIFT * (piece is not board.lifted))
                guide.draw_arrow(canvas, tip, self._pointed_for)
            elif piece.rests_at <= board.now:
                guide.draw_shade(canvas, piece.target)
