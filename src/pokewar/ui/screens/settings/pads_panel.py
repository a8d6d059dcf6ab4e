"""The part of Settings for pads."""

from __future__ import annotations

from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.widgets import Widget


class PadsPanel:
    def __init__(self, app: App) -> None:
        self._app = app
        self.widgets: list[Widget] = []

    def draw(self, canvas: Canvas) -> None:
        """What lies under the widgets, within layout.PADS."""
