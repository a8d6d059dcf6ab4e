"""A message or a question, over the scene that raised it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import LINE_PITCH, Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE, Tones
from pokewar.ui.kit.widgets import Button

WIDTH, PADDING = 860, 48
BUTTON, GAP = (300, 60), 32
MOST_LINES = 18


class Answer(NamedTuple):
    label: str
    action: Callable[[], object] | None = None
    tones: Tones = theme.PLUM


class Dialog(Scene):
    """The first answer has the focus, so make it the safe one. Esc closes without answering."""

    overlay = True

    def __init__(self, app: App, title: str, message: str, answers: Sequence[Answer] = ()) -> None:
        super().__init__(app)
        self.title, self.message = title, message
        answers = answers or [Answer(_("OK"), tones=theme.GOLDEN)]
        lines = len(self._lines(app.canvas))
        height = 220 + lines * theme.NORMAL * LINE_PITCH
        self._panel = centred(MIDDLE, theme.HEIGHT / 2, WIDTH, height)
        pitch = min(BUTTON[0] + GAP, (WIDTH - PADDING) / len(answers))
        for i, answer in enumerate(answers):
            x = MIDDLE + (i - (len(answers) - 1) / 2) * pitch
            place = centred(x, self._panel.bottom - 66, pitch - GAP, BUTTON[1])
            self.add(
                Button(place, answer.label, partial(self._answer, answer), answer.tones, size=26)
            )
        self.focus = self.widgets[0]

    def describe(self) -> str:
        return f"{self.title}\n{self.message}"

    def _lines(self, canvas: Canvas) -> Sequence[str]:
        lines = canvas.wrap(self.message, WIDTH - 2 * PADDING)
        return lines if len(lines) <= MOST_LINES else [*lines[: MOST_LINES - 1], "…"]

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.action:
            answer.action()

    def draw_scenery(self, canvas: Canvas) -> None:
        panel = self._panel
        canvas.panel(panel, 28)
        canvas.text(self.title, (MIDDLE, panel.top + 56), 38, theme.GOLD, room=WIDTH - 2 * PADDING)
        canvas.paragraph("\n".join(self._lines(canvas)), (MIDDLE, panel.top + 116), WIDTH)


def confirm(app: App, title: str, message: str, label: str, action: Callable[[], object]) -> None:
    """Ask before something that cannot be undone."""
    app.push(Dialog(app, title, message, [Answer(_("Cancel")), Answer(label, action, theme.RED)]))
