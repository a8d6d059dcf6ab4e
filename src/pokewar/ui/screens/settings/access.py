"""The second page of Settings: the language, speech and pads."""

from __future__ import annotations

from pokewar.text import N_, _
from pokewar.ui.kit import art
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.screens.settings import layout
from pokewar.ui.screens.settings.drawings import draw_panels, group_by_panel
from pokewar.ui.screens.settings.language_panel import LanguagePanel
from pokewar.ui.screens.settings.pads_panel import PadsPanel
from pokewar.ui.screens.settings.speech_panel import SpeechPanel

PANELS = (
    (layout.LANGUAGE, N_("Language"), "globe"),
    (layout.SPEECH, N_("Speech"), "sound"),
    (layout.PADS, N_("Pads"), "pad"),
)


class AccessScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = _("Language, speech and pads")
        self._panels = LanguagePanel(app), SpeechPanel(app), PadsPanel(app)
        for panel in self._panels:
            self.widgets += panel.widgets
        self.add_back_button()
        group_by_panel(self.widgets, PANELS)
        self.focus = self.widgets[0]

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        draw_panels(canvas, PANELS)
        for panel in self._panels:
            panel.draw(canvas)
