"""Waiting for the store while the window goes on drawing."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from pokewar.storage.notices import Obstacle
from pokewar.storage.pending import Pending
from pokewar.text import _
from pokewar.text import storage as storage_text
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button

T = TypeVar("T")

PANEL = centred(MIDDLE, theme.HEIGHT / 2, 860, 400)
TEXT_WIDTH = PANEL.width - 96
TITLE_AT, MESSAGE_AT = (MIDDLE, PANEL.top + 56), (MIDDLE, PANEL.top + 120)
BUTTON, BUTTON_PITCH = centred(MIDDLE, PANEL.bottom - 66, 300, 60), 332
DOTS_Y, DOT_PITCH, DOT_RADIUS = PANEL.centery, 56, 14
DOTS, DOT_SECONDS = 3, 0.25  # they light in turn; smooth motion would slow the work it waits for
SECOND_CLOSE_AFTER = 1.0  # seconds; one click on the window's X arrives as two events


def wait_for(app: App, title: str, reads: Callable[[], T], then: Callable[[T], object]) -> None:
    """Run `reads` off the drawing thread and give `then` the answer, unless the player cancels.

    A quick answer comes before this returns, and then nothing is shown.
    """
    pending = app.store.ask(reads)
    if pending.done:
        then(pending.result())
    else:
        app.push(WaitingScene(app, title, pending, then))


def save_and_quit(app: App) -> None:
    """Quit once every game is on the disk. Asking again, when that drags on, quits anyway."""
    if waiting := next((s for s in app.scenes if isinstance(s, QuittingScene)), None):
        if waiting.age >= SECOND_CLOSE_AFTER:
            app.stop()
    elif (pending := app.store.ask(app.store.flush)).done:
        app.stop()
    else:
        app.push(QuittingScene(app, pending))


class WaitingScene(Scene, Generic[T]):
    overlay = True

    def __init__(
        self, app: App, title: str, pending: Pending[T], then: Callable[[T], object]
    ) -> None:
        super().__init__(app)
        self.title, self._pending, self._then = title, pending, then
        self.age = 0.0
        self._obstacle = pending.obstacle
        self.focus = self.add(Button(BUTTON.copy(), _("Cancel"), self.back))

    @property
    def message(self) -> str:
        if self._obstacle is None:
            return ""
        cause = storage_text.obstacle(self._obstacle, self.app.store.folder)
        return f"{cause}\n{self._outlook()}"

    def _outlook(self) -> str:
        return _("PokeWar keeps trying, and carries on by itself.")

    def describe(self) -> str:
        return f"{self.title}\n{self.message}".strip()

    @property
    def _lit_dot(self) -> int:
        return 0 if self._obstacle else int(self.age / DOT_SECONDS) % DOTS

    def update(self, seconds: float) -> None:
        lit_before = self._lit_dot
        self.age += seconds
        if self._pending.done:
            self.app.pop()
            self._then(self._pending.result())
        elif self._pending.obstacle is not self._obstacle or self._lit_dot != lit_before:
            self._obstacle = self._pending.obstacle
            self.app.redraw()

    def back(self) -> None:
        self._pending.cancel()
        self.app.pop()

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.panel(PANEL, 28)
        canvas.text(self.title, TITLE_AT, 38, theme.GOLD, room=TEXT_WIDTH)
        if self._obstacle:
            canvas.paragraph(self.message, MESSAGE_AT, TEXT_WIDTH)
            return
        for dot in range(DOTS):
            at = (MIDDLE + (dot - (DOTS - 1) / 2) * DOT_PITCH, DOTS_Y)
            colour = theme.GOLD if dot == self._lit_dot else theme.EDGE
            canvas.disc(at, DOT_RADIUS, colour, theme.INK)


class QuittingScene(WaitingScene[None]):
    def __init__(self, app: App, pending: Pending[None]) -> None:
        super().__init__(app, _("A game is not saved yet"), pending, lambda _saved: app.stop())
        self.widgets[0].rect.x -= BUTTON_PITCH / 2
        self.add(Button(BUTTON.move(BUTTON_PITCH / 2, 0), _("Quit anyway"), app.stop, theme.RED))

    def _outlook(self) -> str:
        if self._obstacle is Obstacle.NEWER_STORE:
            return _("The games that you have just played will be lost.")
        return _("PokeWar quits as soon as it has saved. If you quit first, recent play is lost.")
