"""A table with Isha beside it, who lets through only the cards that make her point."""

from __future__ import annotations

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import View
from pokewar.play.match import Match
from pokewar.play.seeds import Seeds
from pokewar.text import _
from pokewar.ui.destinations import Route
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog
from pokewar.ui.kit.input import Command, Do, Intent, Press
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.learn.guided.bubble import Bubble
from pokewar.ui.screens.learn.guided.finale import FinaleScene, play_for_real, prefetch_finale
from pokewar.ui.screens.learn.guided.lesson import Lesson, Spot, Step, Task
from pokewar.ui.screens.learn.guided.pointing import BOB_SECONDS, LEFT, Ring, draw_arrow, draw_ring
from pokewar.ui.screens.match.pokewar_table import PokeWarTable
from pokewar.ui.table import sums
from pokewar.ui.table.controls import UPPER_ROW_Y, corner_place
from pokewar.ui.table.wheel import WHEEL

SKIP = corner_place(2, UPPER_ROW_Y).union(corner_place(0, UPPER_ROW_Y))


class LessonTable(PokeWarTable):
    """`step` is what Isha said last. It follows the script once the table has come to rest."""

    previews = False  # her words are in that place
    bubble: Bubble
    next_place: FRect

    def __init__(self, app: App, lesson: Lesson) -> None:
        match = Match.begin(lesson.spec(app.settings.names[0]), Seeds(0, 0))
        super().__init__(app, match, dealing=not lesson.played)
        self.lesson, self.step = lesson, lesson.steps[0]
        self.log_button.visible = False
        self.next = self.add(Button(self.next_place, "", self.finish_step, theme.GOLDEN, "play"))
        self.next.visible = False
        skip = self.add(Button(SKIP, _("Skip"), self._ask_to_skip, theme.CREAM, "last", 22))
        self.always_live.append(skip)
        self.nudge = ""  # why the card just tried will not do
        self.speaking = False  # whether `step` is the one now due
        self.pointed_for = BOB_SECONDS
        self._steps_done = 0
        self._next_urged = False

    # ---- The script

    @property
    def words(self) -> str:
        """A nudge takes the place of her explanation. Her request stays."""
        return self.nudge or _(self.step.words)

    @property
    def request(self) -> str:
        return _(self.step.request) if self.step.request else ""

    @property
    def moving(self) -> bool:
        return super().moving or self.pointed_for < BOB_SECONDS

    @property
    def field_is_free(self) -> bool:
        return False

    @property
    def at_rest(self) -> bool:
        return super().at_rest and self.speaking

    def describe_turn(self) -> list[str]:
        asked = self.prompt.sentence if self.prompt else ""  # which is mostly her request
        rest = [line for line in super().describe_turn() if line != asked]
        return [*rest, self.words, self.request]

    def enter(self) -> None:
        super().enter()
        self.next.visible = False  # it comes back with the focus

    def update(self, seconds: float) -> None:
        self.pointed_for += seconds
        super().update(seconds)

    def await_people(self, seconds: float) -> None:
        if not self.speaking:
            self.begin_step(self.lesson.steps[self._steps_done])
        if self.step.task is not Task.READ:
            super().await_people(seconds)
        elif not self.next.visible:
            self.wait_for_reader()

    def begin_step(self, step: Step) -> None:
        self.step, self.speaking, self.nudge = step, True, ""
        self._draw_attention()
        if self.match.result:
            prefetch_finale(self.app)

    def wait_for_reader(self) -> None:
        self.next.label = _(self.step.button)
        self.next.visible, self.focus = True, self.next

    def finish_step(self) -> None:
        self._steps_done += 1
        self.speaking = self._next_urged = self.next.visible = False
        self.nudge = ""
        if self._steps_done == len(self.lesson.steps):
            self.show_result()

    def _draw_attention(self) -> None:
        self.pointed_for = BOB_SECONDS * self.app.settings.reduced_motion
        self.app.redraw()

    # ---- Cards that are not for now

    def wanted_cards(self, view: View) -> list[Card]:
        return [card for card in view.choices if not self.lesson.objection(self.step, card, view)]

    def choose(self, *cards: Card) -> None:
        if not any(map(self._refuses, cards)):
            super().choose(*cards)
            self.finish_step()

    def handle(self, intent: Intent) -> bool:
        card = None if self.in_motion else self._card_meant(intent)
        return (card is not None and self._refuses(card)) or super().handle(intent)

    def _refuses(self, card: Card) -> bool:
        """If she does, she points at Next or gives her reason."""
        if self.next.visible:
            self._next_urged = True
        elif self.view and (objection := self.lesson.objection(self.step, card, self.view)):
            self.nudge = objection
            if (slot := self.hand.slot_of(card)).usable:
                self.focus = slot  # so that the table shows what she means
        else:
            return False
        self._draw_attention()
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
        """Before the player's first card there is nothing to lose, and so no question."""
        if all(step.task is Task.READ for step in self.lesson.steps[: self._steps_done]):
            self._skip_lesson()
        else:
            self.back()

    def _skip_lesson(self) -> None:
        play_for_real(self.app, self.lesson)
        self.app.toast(_(self.lesson.wording.skipped))

    def back(self) -> None:
        self.skip()
        if self.match.result:
            self.show_result()
            return
        answers = [
            Answer(_("Keep going"), tones=theme.GOLDEN),
            Answer(_("Play for real"), self._skip_lesson),
            Answer(_("Main menu"), lambda: self.app.go(Route.TITLE)),
        ]
        message = _("You can start it again from How to Play.")
        self.app.push(Dialog(self.app, _(self.lesson.wording.leave), message, answers))

    def show_result(self) -> None:
        self.app.reset(FinaleScene(self.app, self.lesson, self.match, self.table.scenery))

    # ---- Drawing

    def ring_for(self, canvas: Canvas, spot: Spot) -> Ring:
        """Subclasses add the spots of their own tables."""
        board = self.table.board
        if spot is Spot.SUM and board.showdown:
            return Ring(sums.strip_place(canvas, board, board.showdown).inflate(10, 10), LEFT)
        if spot is Spot.WHEEL:
            return Ring(WHEEL.inflate(6, 6))
        raise LookupError(f"{spot} is not on this table")

    def draw_rings(self, canvas: Canvas) -> None:
        for spot in self.step.spots:
            draw_ring(canvas, self.ring_for(canvas, spot), self.pointed_for)
        if self._next_urged:
            draw_arrow(canvas, self.next.rect.move(6, 0).midright, self.pointed_for, LEFT)
