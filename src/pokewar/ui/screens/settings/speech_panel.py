"""The part of Settings for speech: its switch, and its keys."""

from __future__ import annotations

from pokewar.text import _
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.bindings import key_name
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.speech.keys import QUESTIONS
from pokewar.ui.kit.theme import MUTED, SMALL
from pokewar.ui.kit.widgets import Toggle, Widget
from pokewar.ui.screens.settings import layout
from pokewar.ui.screens.settings.drawings import draw_key

SWITCH = layout.row(layout.SPEECH, 0)
LEFT, ROOM = layout.SPEECH.left + layout.TEXT_INSET, layout.SPEECH.width - 2 * layout.TEXT_INSET
ON_OFF_Y, HEADING_Y, KEY_PITCH = SWITCH.bottom + 42, SWITCH.bottom + 108, 50
ADVICE_Y = layout.SPEECH.bottom - 110


class SpeechPanel:
    def __init__(self, app: App) -> None:
        def switch(on: bool) -> None:
            app.change_settings(speech=on)

        detail = _("Says what is on the screen.")
        self.widgets: list[Widget] = [
            Toggle(SWITCH, _("Speech"), lambda: app.settings.speech, switch, detail)
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_key(canvas, (LEFT, ON_OFF_Y), key_name(Do.SPEECH), _("Speech on or off"))
        canvas.text(_("Keys that read out"), (LEFT, HEADING_Y), align="left", room=ROOM)
        for row, (action, meaning) in enumerate(QUESTIONS.items(), 1):
            draw_key(canvas, (LEFT, HEADING_Y + row * KEY_PITCH), key_name(action), _(meaning))
        advice = _("It speaks through your screen reader, or else with the system’s voice.")
        canvas.paragraph(advice, (LEFT, ADVICE_Y), ROOM, SMALL, MUTED, align="left")
