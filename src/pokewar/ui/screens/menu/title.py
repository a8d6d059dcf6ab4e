"""The title screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pokewar.storage.pending import Pending
from pokewar.text import _
from pokewar.ui.destinations import (
    HowToPlay,
    Route,
)
from pokewar.ui.kit import particles, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.art import LOGO_WIDTH, TITLE_PICTURE, logo_name
from pokewar.ui.kit.motion import overshoot
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button

LOGO = (MIDDLE, 190)
ENTRANCE = 0.6  # seconds; after that the screen is still, and costs nothing
LAST_ROW_Y, ROW_PITCH, FOOTER_Y = 772, 62, 846
FIRST_BUTTON, FIRST_BUTTON_LIFT, BUTTON, BUTTON_GAP = (400, 70), 16, (356, 46), 16
FOOTER_BUTTON, FOOTER_PITCH = (154, 40), 172
GLOBE = centred(theme.WIDTH - 64, 58, 68, 60)  # a picture, for those who cannot read the rest

Item = tuple[str, str, Callable[[], object]]  # label, glyph, action


class TitleScene(Scene):
    title = "PokeWar"
    music = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._age = ENTRANCE if app.settings.reduced_motion else 0.0
        self._can_continue = False
        self._unfinished: Pending[bool] | None = None
        self._sparkle = particles.Particles()
        if not app.settings.reduced_motion:
            self._sparkle.burst(particles.HITS[None], LOGO, 14, ENTRANCE / 3)

    def enter(self) -> None:
        if self._unfinished:
            self._unfinished.cancel()
        self._unfinished = self.app.store.ask(self.app.store.has_unfinished)
        self._take_answer()
        self._lay_out()

    def _take_answer(self) -> bool:
        """Whether a slow or locked store has just said that Continue must come or go."""
        if self._unfinished is None or not self._unfinished.done:
            return False
        answer, self._unfinished = self._unfinished, None
        before, self._can_continue = self._can_continue, answer.result()
        return before != self._can_continue

    def _lay_out(self) -> None:
        app, focused = self.app, self.focus.glyph if isinstance(self.focus, Button) else None
        games: list[list[Item]] = [
            [(_("Play vs CPU"), "play", partial(app.go, Route.FIRST_GAME))],
            [(_("Two Players"), "pair", partial(app.go, Route.HOT_SEAT_SETUP))],
            [(_("Classic War"), "cards", partial(app.go, Route.CLASSIC_SETUP))],
            [
                (_("League"), "map", partial(app.go, Route.LEAGUE)),
                (_("Puzzles"), "puzzle", partial(app.go, Route.PUZZLES)),
            ],
            [(_("How to Play"), "book", partial(app.go, HowToPlay()))],
        ]
        if self._can_continue:
            games.insert(0, [(_("Continue"), "forward", partial(app.go, Route.CONTINUE))])
        others: list[Item] = [
            (_("Gallery"), "gallery", partial(app.go, Route.GALLERY)),
            (_("Records"), "records", partial(app.go, Route.RECORDS)),
            (_("Settings"), "settings", partial(app.go, Route.SETTINGS)),
            (_("Quit"), "quit", app.quit),
        ]
        self.widgets = []
        for i, row in enumerate(games):
            y = LAST_ROW_Y - (len(games) - 1 - i) * ROW_PITCH
            for j, (label, glyph, action) in enumerate(row):
                if i == 0:
                    place = centred(MIDDLE, y - FIRST_BUTTON_LIFT, *FIRST_BUTTON)
                    self.add(Button(place, label, action, theme.GOLDEN, glyph, 40))
                else:
                    pitch = (BUTTON[0] + BUTTON_GAP) / len(row)
                    x = MIDDLE + (j - (len(row) - 1) / 2) * pitch
                    place = centred(x, y, pitch - BUTTON_GAP, BUTTON[1])
                    self.add(Button(place, label, action, theme.CREAM, glyph, 28))
        for i, (label, glyph, action) in enumerate(others):
            place = centred(MIDDLE + (i - 1.5) * FOOTER_PITCH, FOOTER_Y, *FOOTER_BUTTON)
            self.add(Button(place, label, action, glyph=glyph, size=theme.SMALL))
        choose = partial(app.go, Route.ACCESS)
        self.widgets.insert(
            -1, Button(GLOBE, _("Language"), choose, glyph="globe", size=32, caption="")
        )
        self.focus = next(
            (w for w in self.widgets if isinstance(w, Button) and w.glyph == focused),
            self.widgets[0],
        )

    @property
    def moving(self) -> bool:
        return self._age < ENTRANCE or bool(self._sparkle)

    def update(self, seconds: float) -> None:
        if self._take_answer():
            self._lay_out()
            self.app.redraw()
        self._age += seconds
        self._sparkle.prune(self._age)

    def back(self) -> None:
        self.focus = self.widgets[-1]  # Quit, so that Esc and Enter leave but Esc alone does not

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(TITLE_PICTURE)
        logo = logo_name(canvas.px(LOGO_WIDTH))
        drop = 30 * (1 - overshoot(self._age / ENTRANCE))
        canvas.picture(logo, (LOGO[0], LOGO[1] - drop), LOGO_WIDTH)
        self._sparkle.draw(canvas, self._age)
