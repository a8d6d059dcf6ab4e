"""Picking trainers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.cards import TRAINERS, Card, Element
from pokewar.coach.hints import hint
from pokewar.play.session import Session
from pokewar.text import words
from pokewar.text.coach import hint_sentence
from pokewar.ui.destinations import (
    Route,
    SitDown,
)
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
    Press,
)
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, MIDDLE, MUTED
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.kit.widgets.base import draw_focus

CARD_WIDTH, CARD_Y, PITCH = 280, 410, 340
PAUSE = 0.8  # seconds to see each pick, at normal speed


class TrainerCard(Widget):
    def __init__(self, card: Card, x: float, action: Callable[[], object]) -> None:
        super().__init__(
            centred(x, CARD_Y, CARD_WIDTH, CARD_WIDTH * theme.CARD_RATIO), card.label, action
        )
        self.card = card
        self.owner = ""

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        element = self.card.element
        assert element is not None
        tones, place = (
            theme.TYPE_TONES[element],
            self.rect.move(0, -14 * (hovered or bool(self.owner))),
        )
        if hovered or self.owner:
            canvas.halo(place.inflate(20, 20), tones.light, 44)
        canvas.card(self.card, place.center, CARD_WIDTH)
        if focused and self.enabled:
            draw_focus(canvas, place)
        if self.owner:
            tag = centred(place.centerx, place.top - 20, 250, 44)
            canvas.slab(tag, theme.GOLDEN)
            canvas.text(self.owner, tag.center, 26, theme.INK, room=226)
        notes = FRect(place.left - 10, self.rect.bottom + 26, place.width + 20, 132)
        canvas.panel(notes, edge=tones.mid)
        canvas.icon(element, (notes.left + 36, notes.top + 36), 40)
        canvas.text(
            f"{element.label} cards +1",
            (notes.left + 64, notes.top + 36),
            26,
            tones.light,
            align="left",
            room=226,
        )
        prey = [other.label for other in Element if element.beats(other)]
        hunter = [other.label for other in Element if other.beats(element)]
        lines = (
            [f"{element.label} beats {prey[0]}", f"and fears {hunter[0]}"]
            if prey
            else ["Beats no type,", "and fears none"]
        )
        for i, line in enumerate(lines):
            canvas.text(line, (notes.centerx, notes.top + 78 + i * 28), 22, MUTED, BODY)


class TrainerScene(Scene):
    music = "table"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.cards = [
            self.add(TrainerCard(card, MIDDLE + (i - 1.5) * PITCH, partial(self._pick, card)))
            for i, card in enumerate(TRAINERS)
        ]
        self.add_back_button()
        self._hint_button = self.add(
            Button(FRect(1430, 40, 140, 48), "Hint", self._give_hint, glyph="hint")
        )
        self._advice = ""
        self._waited = 0.0
        self._refresh()

    def _refresh(self) -> None:
        session = self.session
        trainers = session.game.view(0).trainers
        for widget in self.cards:
            widget.owner = (
                session.names[trainers.index(widget.card)] if widget.card in trainers else ""
            )
            widget.enabled = not self.moving and not widget.owner
        self._hint_button.visible = self.app.settings.hints and not self.moving
        self.focus = next((widget for widget in self.cards if widget.enabled), None)
        self._advice, self._waited = "", 0.0

    @property
    def moving(self) -> bool:
        """Whether it is going on by itself: a CPU is picking, or both have picked."""
        return self.session.actor is None or not self.session.picking_trainers

    def _pick(self, card: Card) -> None:
        self.session.choose(card)
        self._refresh()

    def _give_hint(self) -> None:
        if (seat := self.session.actor) is not None:
            advice = hint(self.session.game.view(seat))
            self._advice, self.focus = (
                hint_sentence(advice),
                self.cards[TRAINERS.index(advice.card)],
            )

    def _go_on(self) -> None:
        if self.session.picking_trainers:
            self.session.cpu_move()
            self.app.speaker.play("flip")
            self._refresh()
        else:
            self.app.go(SitDown(self.session, dealing=True))

    def update(self, seconds: float) -> None:
        if self.moving and seconds:
            self._waited += seconds * self.app.pace
            if self._waited >= PAUSE:
                self._go_on()

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(repeat=False) | Command(Do.CONFIRM | Do.GO, repeat=False) if (
                self.moving and not self.hovered
            ):
                self._go_on()
            case Command(Do.NUMBER, repeat=False) if 0 < intent.number <= len(self.cards):
                self.press(self.cards[intent.number - 1])
            case Command(Do.HINT, repeat=False):
                self.press(self._hint_button)
            case _:
                return super().handle(intent)
        return True

    def back(self) -> None:
        self.app.go(Route.TITLE)
        if not self.session.game.record.moves:
            self.app.go(Route.HOT_SEAT_SETUP if self.session.hot_seat else Route.CPU_SETUP)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading("Pick a trainer")
        waiting, sentence = self.session.game.waiting, "The trainers are ready. Let’s deal!"
        if self.session.picking_trainers:
            name = words.short(self.session.names[waiting[0]])
            sentence = (
                f"{name} is picking a trainer"
                if self.moving
                else f"{name}, who will lead your cards?"
            )
        canvas.text(sentence, (MIDDLE, 130), theme.LARGE, outline=True)
        note = self._advice or "Every card of your trainer’s type scores one extra point."
        canvas.text(
            note, (MIDDLE, 826), 26, theme.GOLD if self._advice else theme.PAPER, outline=True
        )
