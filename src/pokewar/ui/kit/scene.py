"""What every screen shares: widgets that answer to mouse, keyboard and pad alike."""

from __future__ import annotations

from typing import TypeVar

from pygame import FRect

from pokewar.text import _
from pokewar.text.language import reword_attributes
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Do,
    Hover,
    Intent,
    Press,
    Release,
)
from pokewar.ui.kit.input.actions import ARROWS
from pokewar.ui.kit.input.pad_styles import pad_in_use
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import Point
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.kit.widgets.base import neighbour

_W = TypeVar("_W", bound=Widget)
BACK_BUTTON = (theme.MARGIN + 6, 40, 140, 48)
_IN_ORDER = {Do.NEXT_CONTROL: 1, Do.PREVIOUS_CONTROL: -1}


class Scene:
    """A screen. Only the top one gets input and time, and drawing changes nothing.

    Subclasses `add` widgets, set `title` and `focus`, and override `draw_scenery`; those that
    move override `update` and `moving` too.
    """

    title = ""
    overlay = False  # whether the scene below shows through, dimmed
    music: str | None = None  # None leaves what is playing

    def __init__(self, app: App) -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self.shortcuts: dict[Do, Widget] = {}  # pressed from wherever the focus is
        self._last_pressed: Widget | None = None
        self._held: Widget | None = None  # under the mouse button
        self._held_again = False  # whether that press is the second or third of a gesture
        self._keyboard_in_use = False

    def add(self, widget: _W) -> _W:
        self.widgets.append(widget)
        return widget

    def add_back_button(self) -> Button:
        button = self.add(Button(FRect(BACK_BUTTON), _("Back"), self.back, glyph="back"))
        button.key = Do.BACK
        return button

    # ---- For subclasses

    @property
    def moving(self) -> bool:
        """While this is false, the window is redrawn only after input."""
        return False

    def describe(self) -> str:
        """What the screen is, and what it is asking now, in words that need no picture.

        Speech says it from the first line that has changed, so put what changes most last.
        """
        return self.title

    @property
    def at_rest(self) -> bool:
        """Speech waits for this before it describes the screen."""
        return True

    def read_out(self, question: Do) -> str:
        """The answer to a key such as `Do.READ_SCORE`, or nothing if the scene has none."""
        return ""

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def reword(self) -> None:
        """The language has changed. Add whatever keeps words outside the scene and its widgets."""
        reword_attributes(self, *self.widgets)

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def back(self) -> None:
        """The player wants to leave."""
        self.app.pop()

    def draw_scenery(self, canvas: Canvas) -> None:
        """Everything that lies under the widgets."""

    # ---- Input

    @property
    def keyboard_in_use(self) -> bool:
        """Or a pad: whether the player is pointing with the focus, and not with the mouse."""
        return self._keyboard_in_use or pad_in_use()

    @keyboard_in_use.setter
    def keyboard_in_use(self, in_use: bool) -> None:
        self._keyboard_in_use = in_use

    @property
    def hovered(self) -> Widget | None:
        return self.widget_at(self.app.pointer) if self.app.scene is self else None

    def widget_at(self, at: Point) -> Widget | None:
        return next(
            (w for w in reversed(self.widgets) if w.usable and w.rect.collidepoint(at)), None
        )

    def handle(self, intent: Intent) -> bool:
        """True if the scene had a use for it."""
        if self.focus and self.focus.usable and self.focus.handle(intent):
            return True
        match intent:
            case Hover(at):
                self.keyboard_in_use = False
                if self._held and self._held.drags:
                    self._held.drag(at)
            case Press(at, repeat) if widget := self.widget_at(at):
                self.keyboard_in_use = False
                self._held, self._held_again = widget, repeat
                if widget.drags:
                    self.press(widget, at, repeat)
            case Release(at):
                # A click counts when it ends, so that sliding off cancels it.
                widget, self._held = self._held, None
                if widget and not widget.drags and widget is self.widget_at(at):
                    self.press(widget, at, self._held_again)
            case Command():
                return self._obey(intent)
            case _:
                return False
        return True

    def let_go(self) -> None:
        """Forget a click that has begun, because what it was aimed at has changed."""
        self._held = None

    def press(self, widget: Widget, at: Point | None = None, repeat: bool = False) -> None:
        if not widget.usable or (
            repeat and not (widget.repeatable and widget is self._last_pressed)
        ):
            return
        self.focus = self._last_pressed = widget
        if widget.sound:
            self.app.speaker.play(widget.sound)
        widget.press(at)

    def press_shortcut(self, widget: Widget, repeat: bool = False) -> None:
        """Press it without taking the focus, so that Enter goes on meaning what it meant."""
        focus, before = self.focus, widget.describe()
        self.press(widget, None, repeat)
        if self.focus is widget:
            self.focus = focus
        if widget is not focus and widget.describe() != before:
            self.app.speech.remark(widget.describe())

    def _obey(self, command: Command) -> bool:
        action = command.action
        if action in self.shortcuts:
            self.press_shortcut(self.shortcuts[action], command.repeat)
        elif action is Do.BACK:
            if not command.repeat:
                self.back()
        elif action in (Do.CONFIRM, Do.GO):
            if self.focus:
                self.press(self.focus, None, command.repeat)
        elif action in ARROWS or action in _IN_ORDER:
            self.move_focus(action)
        else:
            return False
        return True

    def move_focus(self, action: Do) -> None:
        self.keyboard_in_use = True
        usable = [widget for widget in self.widgets if widget.usable]
        if self.focus is None or self.focus not in usable:
            target = usable[0] if usable else None
        elif action in _IN_ORDER:
            target = usable[(usable.index(self.focus) + _IN_ORDER[action]) % len(usable)]
        else:
            target = neighbour(self.focus, action, usable)
        if target:
            self.focus = target
            self.app.speaker.play("hover")

    # ---- Drawing

    def draw(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas)
        hovered, on_top = self.hovered, self.app.scene is self
        for widget in self.widgets:
            if widget.visible:
                widget.draw(canvas, widget is hovered, on_top and widget is self.focus)
        explained = self.focus if self.keyboard_in_use and on_top else hovered
        if explained and explained.visible and explained.tip:
            draw_tip(canvas, explained.rect, explained.tip)


def draw_tip(canvas: Canvas, about: FRect, tip: str) -> None:
    width = canvas.text_width(tip, theme.SMALL) + 28
    above = about.top > theme.HEIGHT / 2
    y = about.top - 32 if above else about.bottom + 36
    place = centred(about.centerx, y, width, 38).clamp((8, 0, theme.WIDTH - 16, theme.HEIGHT))
    canvas.box(place, theme.PAPER, 10, theme.INK)
    canvas.text(tip, place.center, theme.SMALL, theme.INK)
