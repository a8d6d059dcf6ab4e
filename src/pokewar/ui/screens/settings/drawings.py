"""The panels and keycaps that both pages of Settings have."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pygame import FRect

from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, MUTED, SMALL, Point
from pokewar.ui.kit.widgets.base import Widget, grouped
from pokewar.ui.screens.settings import layout


def draw_panels(canvas: Canvas, panels: Iterable[tuple[FRect, str, str]]) -> None:
    """Each is a place, a title that is still to be translated, and a glyph."""
    for panel, title, glyph in panels:
        canvas.panel(panel, 28)
        y, room = panel.top + layout.TITLE_Y, panel.width - layout.TITLE_X - layout.PADDING
        canvas.glyph(glyph, (panel.left + layout.GLYPH_X, y), 28, theme.GOLD)
        at = (panel.left + layout.TITLE_X, y)
        canvas.text(_(title), at, 26, theme.GOLD, align="left", room=room)


def group_by_panel(widgets: Sequence[Widget], panels: Iterable[tuple[FRect, str, str]]) -> None:
    for panel, title, _glyph in panels:
        grouped(_(title), (widget for widget in widgets if panel.contains(widget.rect)))


def draw_key(canvas: Canvas, at: Point, key: str, meaning: str) -> float:
    """A keycap and what it does, rightwards from `at`. Returns where they end."""
    x, y = at
    width = max(canvas.text_width(key, SMALL) + layout.KEYCAP_PADDING, layout.KEYCAP_HEIGHT + 6)
    cap = centred(x + width / 2, y, width, layout.KEYCAP_HEIGHT)
    canvas.box(cap, theme.WELL, 8, theme.FAINT)
    canvas.text(key, cap.center, SMALL)
    return canvas.text(meaning, (cap.right + layout.GAP, y), SMALL, MUTED, BODY, align="left").right
