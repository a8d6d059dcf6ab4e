"""The log, speed, sound and menu buttons in the corner of every table."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from pokewar.text import N_, _
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.paint.canvas import centred
from pokewar.ui.kit.widgets import Button

LAST_X, PITCH, SIZE, GLYPH_SIZE = 1556, 58, (48, 42), 22
BOTTOM_ROW_Y, UPPER_ROW_Y = 860, 802
_SPEED_TIPS = {
    "slow": N_("Speed: slow"),
    "normal": N_("Speed: normal"),
    "fast": N_("Speed: fast"),
    "instant": N_("Speed: instant"),
}


def corner_place(from_the_right: int, y: float = BOTTOM_ROW_Y) -> FRect:
    return centred(LAST_X - from_the_right * PITCH, y, *SIZE)


def icon_button(
    place: FRect, label: str, glyph: str, action: Callable[[], object], key: Do
) -> Button:
    button = Button(place, label, action, glyph=glyph, size=GLYPH_SIZE, caption="")
    button.key = key
    return button


def menu_button(action: Callable[[], object]) -> Button:
    return icon_button(corner_place(0), _("Menu"), "menu", action, Do.PAUSE)


def log_button(action: Callable[[], object]) -> Button:
    return icon_button(corner_place(3), _("All rounds"), "log", action, Do.LOG)


class SpeedButton(Button):
    def __init__(self, app: App) -> None:
        super().__init__(
            corner_place(2), _("Speed"), self._next, size=theme.SMALL, caption="", repeatable=True
        )
        self._app, self.key = app, Do.SPEED

    def _next(self) -> None:
        speeds = list(theme.SPEEDS)
        following = (speeds.index(self._app.settings.speed) + 1) % len(speeds)
        self._app.change_settings(speed=speeds[following])

    def describe(self) -> str:
        return _(_SPEED_TIPS[self._app.settings.speed])

    def refresh(self) -> None:
        self.caption = theme.SPEED_MARKS[self._app.settings.speed]
        self.glyph, self.tip = None if self.caption else "forward", self.describe()


class SoundButton(Button):
    def __init__(self, app: App) -> None:
        super().__init__(
            corner_place(1),
            _("Sound"),
            app.toggle_mute,
            caption="",
            size=GLYPH_SIZE,
            repeatable=True,
        )
        self._app, self.key = app, Do.MUTE

    def describe(self) -> str:
        return _("Sound is off") if self._app.settings.muted else _("Sound is on")

    def refresh(self) -> None:
        self.glyph = "muted" if self._app.settings.muted else "sound"
        self.tip = self.describe()
