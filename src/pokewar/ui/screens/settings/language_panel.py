"""The part of Settings for language."""

from __future__ import annotations

from functools import partial

from pokewar.text import _
from pokewar.text.language import LANGUAGES
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import MUTED, SMALL
from pokewar.ui.kit.widgets import Option, Widget
from pokewar.ui.screens.settings import layout

LIST_HEIGHT, NOTE_GAP = 532, 30
MOST_ROWS = 9  # more languages than this stand in two columns


class LanguagePanel:
    """Each language goes by its own name, so that anyone can find theirs."""

    def __init__(self, app: App) -> None:
        self._app = app
        choices: dict[str | None, str] = {None: _("Same as the computer")}
        choices.update(LANGUAGES.items())
        columns = -(-len(choices) // MOST_ROWS)
        pitch = LIST_HEIGHT / -(-len(choices) // columns)
        self.widgets: list[Widget] = []
        for i, (code, name) in enumerate(choices.items()):
            row = layout.row(layout.LANGUAGE, i // columns * pitch, pitch - layout.GAP)
            place = layout.side_by_side(row, columns)[i % columns]
            choose = partial(app.change_settings, language=code)
            self.widgets.append(Option(place, name, partial(self._is_chosen, code), choose))

    def _is_chosen(self, code: str | None) -> bool:
        chosen = self._app.settings.language
        return code == (chosen if chosen in LANGUAGES else None)

    def draw(self, canvas: Canvas) -> None:
        """What lies under the widgets, within layout.LANGUAGE."""
        place = layout.row(layout.LANGUAGE, LIST_HEIGHT + NOTE_GAP)
        note = _(
            "The translations were written by an AI model, and no native speaker has checked them."
        )
        canvas.paragraph(note, place.midtop, place.width, SMALL, MUTED)
