"""What a scene expects of a widget, and how the arrow keys move between widgets."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import TypeVar

from pygame import FRect

from pokewar.ui.kit.input import (
    Do,
    Intent,
)
from pokewar.ui.kit.input.actions import ARROWS
from pokewar.ui.kit.input.bindings import with_key
from pokewar.ui.kit.input.pad_styles import pad_in_use
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import FOCUS, SHADOW, Point

_W = TypeVar("_W", bound="Widget")
BADGE_INSET = 3
SIDEWAYS_COST = 3  # an arrow key prefers what lies straight ahead


class Widget:
    """An area that can be pressed. On its own it draws only the focus ring."""

    repeatable = False  # whether every press of a double click or held key counts
    drags = False  # whether it acts at once and follows the pointer, rather than on release
    sound: str | None = "click"

    def __init__(self, rect: FRect, label: str, action: Callable[[], object] | None = None) -> None:
        self.rect = rect
        self.label = label
        self.action = action
        self.visible = True
        self.enabled = True
        self.group = ""  # speech names it on the way in, and counts "3 of 6" within it
        self.key: Do | None = None  # what presses it from anywhere, for its tip or its badge
        self._tip = ""

    @property
    def tip(self) -> str:
        """Shown beside it on hover or focus."""
        return with_key(self._tip, self.key) if self._tip and self.key else self._tip

    @tip.setter
    def tip(self, words: str) -> None:
        self._tip = words

    @property
    def pressable(self) -> bool:
        """False for one that is only there to be looked at."""
        return self.action is not None

    @property
    def badge_at(self) -> Point:
        """Where a pad's button is pinned to it."""
        return self.rect.left + BADGE_INSET, self.rect.top - BADGE_INSET

    @property
    def usable(self) -> bool:
        return self.visible and self.enabled

    def describe(self) -> str:
        """What it is and how it is set, in words that need no picture."""
        return self.label

    def refresh(self) -> None:
        """Called every frame, for a widget whose looks follow something outside it."""

    def press(self, at: Point | None) -> None:
        """Clicked at a point, or with None pressed by key."""
        if self.action:
            self.action()

    def drag(self, at: Point) -> None:
        """The pointer moved while held down on this widget."""

    def handle(self, intent: Intent) -> bool:
        """Offered commands and text while it has the focus. True if it used them."""
        return False

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect)


def grouped(name: str, widgets: Iterable[_W]) -> list[_W]:
    members = list(widgets)
    for widget in members:
        widget.group = name
    return members


def draw_focus(canvas: Canvas, rect: FRect, radius: float = 18) -> None:
    if pad_in_use():  # it is all that shows where the player is, and from across a room
        canvas.box(rect.inflate(24, 24), None, radius + 12, SHADOW, 10)
        canvas.box(rect.inflate(20, 20), None, radius + 10, FOCUS, 6)
    else:
        canvas.box(rect.inflate(14, 14), None, radius + 7, FOCUS, 3)


def neighbour(start: Widget, arrow: Do, widgets: Iterable[Widget]) -> Widget | None:
    """The nearest widget in the arrow's direction."""
    dx, dy = ARROWS[arrow]
    here = start.rect

    def cost(widget: Widget) -> float:
        there = widget.rect
        gap_x = max(there.left - here.right, here.left - there.right)
        gap_y = max(there.top - here.bottom, here.top - there.bottom)
        off_x, off_y = there.centerx - here.centerx, there.centery - here.centery
        ahead, gap, sideways = (off_x * dx, gap_x, gap_y) if dx else (off_y * dy, gap_y, gap_x)
        if ahead <= 0 or gap < -1:
            return math.inf
        return gap + SIDEWAYS_COST * max(0, sideways) + math.hypot(off_x, off_y) / 100

    best = min(widgets, key=cost, default=None)
    return best if best and cost(best) < math.inf else None
