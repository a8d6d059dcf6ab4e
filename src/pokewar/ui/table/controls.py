"""The speed, sound and menu buttons in the corner of every table."""

from __future__ import annotations

from collections.abc import Callable

from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import centred
from pokewar.ui.kit.widgets import Button

ROW_Y, SIZE = 852, (46, 42)
SPEED_X, SOUND_X, MENU_X = 1441, 1497, 1553


class SpeedButton(Button):
    def __init__(self, app: App) -> None:
        place = centred(SPEED_X, ROW_Y, *SIZE)
        super().__init__(place, "Speed", self._next, size=theme.SMALL, caption="", repeatable=True)
        self._app = app

    def _next(self) -> None:
        speeds = list(theme.SPEEDS)
        self._app.change_settings(
            speed=speeds[(speeds.index(self._app.settings.speed) + 1) % len(speeds)]
        )

    def refresh(self) -> None:
        speed = self._app.settings.speed
        self.caption, self.tip = theme.SPEED_MARKS[speed], f"Speed: {speed} (S)"
        self.glyph = None if self.caption else "forward"


class SoundButton(Button):
    def __init__(self, app: App) -> None:
        place = centred(SOUND_X, ROW_Y, *SIZE)
        super().__init__(place, "Sound", app.toggle_mute, caption="", size=22, repeatable=True)
        self._app = app

    def refresh(self) -> None:
        muted = self._app.settings.muted
        self.glyph, self.tip = ("muted", "Sound is off (M)") if muted else ("sound", "Mute (M)")


def menu_button(action: Callable[[], object]) -> Button:
    button = Button(
        centred(MENU_X, ROW_Y, *SIZE), "Menu", action, glyph="menu", size=22, caption=""
    )
    button.tip = "Menu (Esc)"
    return button
