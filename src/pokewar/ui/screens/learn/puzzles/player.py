"""Choosing whose puzzles these are: a player that the game knows, or a new name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.storage.names import MAX_NAME, clean_name, name_key
from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Command, Do, Intent
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, MIDDLE, MUTED
from pokewar.ui.kit.widgets import Button, TextField

WIDTH, PADDING, GAP, CONTROL_HEIGHT = 900, 48, 18, 58
HEAD, ROW_PITCH = 150, 78  # the room for the title and the advice, and for each row of controls
COLUMNS, MOST_NAMES = 3, 9  # anyone else can be typed
CONTROL_WIDTH = (WIDTH - 2 * PADDING - (COLUMNS - 1) * GAP) / COLUMNS


class WhoIsSolving(Scene):
    overlay = True

    def __init__(
        self, app: App, current: str, people: list[str], chosen: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self.title, self._chosen = _("Who is solving?"), chosen
        others = [name for name in people if name_key(name) != name_key(current)][:MOST_NAMES]
        rows = 2 + -(-len(others) // COLUMNS)
        self._panel = centred(MIDDLE, theme.HEIGHT / 2, WIDTH, HEAD + rows * ROW_PITCH + GAP)
        place = self._place(0, 0).union(self._place(0, 1))
        self._field = self.focus = self.add(TextField(place, _("Name"), current, current, MAX_NAME))
        self.add(Button(self._place(0, 2), _("OK"), self._take_typed, theme.GOLDEN, "check"))
        for i, name in enumerate(others):
            self.add(
                Button(self._place(*divmod(COLUMNS + i, COLUMNS)), name, partial(self._take, name))
            )
        self.add(Button(self._place(rows - 1, 1), _("Cancel"), self.back, theme.CREAM))

    def _place(self, row: int, column: int) -> FRect:
        left = self._panel.left + PADDING + column * (CONTROL_WIDTH + GAP)
        return FRect(left, self._panel.top + HEAD + row * ROW_PITCH, CONTROL_WIDTH, CONTROL_HEIGHT)

    def _take_typed(self) -> None:
        self._take(clean_name(self._field.text, self._field.default))

    def _take(self, name: str) -> None:
        self.app.pop()
        self._chosen(name)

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
        advice = _("Each player has their own ticks.")
        canvas.text(advice, (MIDDLE, top + 108), paint=MUTED, font=BODY, room=room)
