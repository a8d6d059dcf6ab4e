"""Whose puzzles or run these are: a player that the game knows, or a new name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.storage.names import MAX_NAME, clean_name, name_key
from pokewar.text import _
from pokewar.text.language import name_to_store, shown_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Command, Do, Intent
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, MIDDLE, MUTED
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.kit.widgets import Button, TextField

WIDTH, PADDING, GAP, CONTROL_HEIGHT = 900, 48, 18, 58
HEAD, ROW_PITCH = 150, 78  # the room for the title and the advice, and for each row of controls
COLUMNS, MOST_NAMES = 3, 9  # anyone else can be typed
CONTROL_WIDTH = (WIDTH - 2 * PADDING - (COLUMNS - 1) * GAP) / COLUMNS


def ask_who(app: App, title: str, advice: str, changed: Callable[[], None]) -> None:
    """The answer becomes the name that the set-up screen offers first."""

    def ask(people: list[str]) -> None:
        app.push(WhoIsPlaying(app, title, advice, people, changed))

    wait_for(app, _("Reading the records"), app.store.people, ask)


class WhoIsPlaying(Scene):
    overlay = True

    def __init__(
        self, app: App, title: str, advice: str, people: list[str], changed: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self.title, self._advice, self._changed = title, advice, changed
        current = app.settings.names[0]
        others = [name for name in people if name_key(name) != name_key(current)][:MOST_NAMES]
        rows = 2 + -(-len(others) // COLUMNS)
        self._panel = centred(MIDDLE, theme.HEIGHT / 2, WIDTH, HEAD + rows * ROW_PITCH + GAP)
        place = self._place(0, 0).union(self._place(0, 1))
        shown = shown_name(current)
        self._field = self.focus = self.add(TextField(place, _("Name"), shown, shown, MAX_NAME))
        self.add(Button(self._place(0, 2), _("OK"), self._take_typed, theme.GOLDEN, "check"))
        for i, name in enumerate(others):
            self.add(
                Button(
                    self._place(*divmod(COLUMNS + i, COLUMNS)),
                    shown_name(name),
                    partial(self._take, name),
                )
            )
        self.add(Button(self._place(rows - 1, 1), _("Cancel"), self.back, theme.CREAM))

    def _place(self, row: int, column: int) -> FRect:
        left = self._panel.left + PADDING + column * (CONTROL_WIDTH + GAP)
        return FRect(left, self._panel.top + HEAD + row * ROW_PITCH, CONTROL_WIDTH, CONTROL_HEIGHT)

    def _take_typed(self) -> None:
        self._take(name_to_store(clean_name(self._field.text, self._field.default)))

    def _take(self, name: str) -> None:
        """The second player of a hot-seat game changes places with the first."""
        first, second = self.app.settings.names
        self.app.pop()
        self.app.change_settings(
            names=(name, first if name_key(name) == name_key(second) else second)
        )
        self._changed()

    def handle(self, intent: Intent) -> bool:
        typing = self.focus is self._field and not self._field.composing
        match intent:
            case Command(Do.CONFIRM, repeat=False) if typing:
                self._take_typed()
                return True
        return super().handle(intent)

    def draw_scenery(self, canvas: Canvas) -> None:
        top, room = self._panel.top, WIDTH - 2 * PADDING
        canvas.panel(self._panel, 28)
        canvas.text(self.title, (MIDDLE, top + 56), 38, theme.GOLD, room=room)
        canvas.text(self._advice, (MIDDLE, top + 108), paint=MUTED, font=BODY, room=room)
