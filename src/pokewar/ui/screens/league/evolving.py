"""Each evolution in turn. A press hurries one to its end, and the next press moves on."""

from __future__ import annotations

from pygame import FRect

from pokewar.text import _
from pokewar.text.league import card_summary
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Command, Do, Intent, Press
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.league.journey import Journey
from pokewar.ui.screens.league.scene import LeagueScene
from pokewar.ui.table.evolution import EvolutionShow

GO_ON, SKIP, COUNT_AT = centred(MIDDLE, 842, 340, 62), FRect(1390, 818, 180, 48), (40, 842)


class EvolvingScene(LeagueScene):
    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app, _("Evolution"))
        self.journey, self._steps, self.number = journey, journey.run.evolutions, 0
        self._go_on = self.add_main_button(GO_ON, _("Continue"), self._next)
        label = _("Skip all") if len(self._steps) > 1 else _("Skip")
        self._skip = self.add(Button(SKIP, label, self.back, glyph="last"))
        self._next()

    def _next(self) -> None:
        if self.number == len(self._steps):
            self.back()
            return
        app, (before, after) = self.app, self._steps[self.number]
        own_pictures = app.art.is_replaced(before) or app.art.is_replaced(after)
        self.evolution = EvolutionShow(before, after, app.settings.reduced_motion, own_pictures)
        for cue in self.evolution.cues:
            app.speaker.load(cue.sound)
        self.number, self.age, self._ready, self.focus = self.number + 1, 0.0, False, self._go_on
        self._move_to(0)

    def describe(self) -> str:
        return f"{self.evolution.describe()}\n{card_summary(self.evolution.after)}"

    @property
    def at_rest(self) -> bool:
        return not self.playing

    def back(self) -> None:
        self.journey.watched()

    @property
    def playing(self) -> bool:
        return self.age < self.evolution.seconds

    @property
    def moving(self) -> bool:
        return self.playing or not self._ready

    def update(self, seconds: float) -> None:
        self._ready = self.evolution.prepare(self.app.canvas)
        if self.app.pace == theme.SPEEDS["instant"]:
            self._hurry()
        elif self.playing and (self._ready or self.age):
            was = self.age
            self._move_to(was + seconds * self.app.pace)
            for cue in self.evolution.cues:
                if was <= cue.at < self.age:
                    self.app.speaker.play(cue.sound)

    def _hurry(self) -> None:
        if any(cue.sound == "evolve" and cue.at >= self.age for cue in self.evolution.cues):
            self.app.speaker.play("evolve")
        self._move_to(self.evolution.seconds)

    def _move_to(self, age: float) -> None:
        self.age = min(age, self.evolution.seconds)
        self._go_on.visible = not self.playing
        self._skip.visible = self.playing or self.number < len(self._steps)

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(at, repeat=False) if self.playing and self.widget_at(at) is None:
                self._hurry()
            case Command(Do.CONFIRM | Do.GO, False) if self.playing and self.focus is self._go_on:
                self._hurry()
            case _:
                return super().handle(intent)
        return True

    def draw_scenery(self, canvas: Canvas) -> None:
        self.evolution.draw(canvas, self.age)
        if len(self._steps) > 1:
            count = _("{count} of {all}", count=self.number, all=len(self._steps))
            canvas.text(count, COUNT_AT, 28, align="left", outline=True)
