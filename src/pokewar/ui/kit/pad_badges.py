"""Draws a pad's buttons, and pins them to the widgets that they press."""

from __future__ import annotations

from collections.abc import Iterable

from pygame import FRect

from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.actions import ARROWS
from pokewar.ui.kit.input.bindings import control_for
from pokewar.ui.kit.input.pad_styles import Style, control_name, style_in_use
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import INK, NIGHT, PAPER, SMALL, Point
from pokewar.ui.kit.widgets import Widget

BADGE, SMALL_BADGE, PADDING = 32, 26, 14
TAG_HEIGHT, TAG_GLYPH, TAG_PADDING = 34, 28, 14
PAD_COLOURS = ("#8ff0d0", "#ffb8dc", "#ffe98f", "#c9a0ff")  # by the pad's number
_ON_STAGE = FRect(0, 0, theme.WIDTH, theme.HEIGHT).inflate(-4, -4)
_GREEN, _RED, _BLUE, _YELLOW, _PINK = "#8fe36a", "#ff8f86", "#8cc8ff", "#ffdf5e", "#ffa8e0"
_XBOX_COLOURS = {"a": _GREEN, "b": _RED, "x": _BLUE, "y": _YELLOW}
_COLOURS = {
    Style.XBOX: _XBOX_COLOURS,
    Style.XBOX_360: _XBOX_COLOURS,
    Style.PLAYSTATION: {"a": _BLUE, "b": _RED, "x": _PINK, "y": _GREEN},
}
_GLYPHS = {
    Style.XBOX: {"start": "menu", "select": "panes"},
    Style.PLAYSTATION: {
        "a": "cross", "b": "circle", "x": "square", "y": "triangle", "start": "menu",
    },
}  # fmt: skip


def _glyph(control: str, style: Style) -> str | None:
    return "d-pad" if control.startswith("d-pad") else _GLYPHS.get(style, {}).get(control)


def _letter_size(size: float) -> float:
    return max(SMALL, SMALL * size / BADGE)


def badge_width(canvas: Canvas, control: str, style: Style, size: float = BADGE) -> float:
    name = control_name(control, style)
    if _glyph(control, style) or len(name) == 1:
        return size
    return canvas.text_width(name, _letter_size(size)) + PADDING


def draw_badge(canvas: Canvas, control: str, style: Style, at: Point, size: float = BADGE) -> None:
    place = centred(*at, badge_width(canvas, control, style, size), size)
    colour = _COLOURS.get(style, {}).get(control, PAPER)
    radius = size / 2 if place.width == size else size / 3
    canvas.box(place.inflate(4, 4), INK, radius + 2)
    canvas.box(place, (theme.PLUM.dark, theme.SHADOW), radius, colour)
    if glyph := _glyph(control, style):
        canvas.glyph(glyph, place.center, size * 0.66, colour)
    else:
        canvas.text(control_name(control, style), place.center, _letter_size(size), colour)


def draw_badges(canvas: Canvas, widgets: Iterable[Widget], focus: Widget | None) -> None:
    """While a pad is in use: A on the focus, and on each widget with a button of its own, that."""
    if not (style := style_in_use()):
        return
    for widget in widgets:
        action = Do.CONFIRM if widget is focus and widget.pressable else widget.key
        if widget.usable and action and action not in ARROWS and (control := control_for(action)):
            size = BADGE if action is Do.CONFIRM else SMALL_BADGE
            place = centred(*widget.badge_at, badge_width(canvas, control, style, size), size)
            draw_badge(canvas, control, style, place.clamp(_ON_STAGE).center, size)


def pad_name(number: int) -> str:
    return _("Pad {number}", number=number)


def pad_tag_width(canvas: Canvas, number: int) -> float:
    return canvas.text_width(pad_name(number), SMALL) + TAG_GLYPH + 2.5 * TAG_PADDING


def draw_pad_tag(canvas: Canvas, number: int, at: Point, lit: bool = True) -> None:
    """A pad's picture and number, in its own colour."""
    colour = PAD_COLOURS[(number - 1) % len(PAD_COLOURS)]
    place = centred(*at, pad_tag_width(canvas, number), TAG_HEIGHT)
    ground, ink = (colour, INK) if lit else (NIGHT, colour)
    canvas.box(place, ground, TAG_HEIGHT / 2, ink)
    canvas.glyph("pad", (place.left + TAG_PADDING + TAG_GLYPH / 2, at[1]), TAG_GLYPH, ink)
    canvas.text(pad_name(number), (place.right - TAG_PADDING, at[1]), SMALL, ink, align="right")
