"""Buttons, options, switches and sliders. Those with a value read it afresh when drawn."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from pokewar.text import _
from pokewar.ui.kit import theme
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
)
from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, GOLD, INK, MUTED, NORMAL, PAPER, SMALL, Point, Tones, mix
from pokewar.ui.kit.widgets.base import Widget, draw_focus

PALE_TONES = (theme.GOLDEN, theme.CREAM)  # these take dark lettering
HOVER_LIFT = 2
SMALL_BUTTON, BADGE_RISE = 44, 8  # the tallest that is small, and how far its badge stands off


class Button(Widget):
    """`caption` is what it shows: the label, unless it is given other words or just a glyph."""

    def __init__(
        self,
        rect: FRect,
        label: str,
        action: Callable[[], object],
        tones: Tones = theme.PLUM,
        glyph: str | None = None,
        size: float = NORMAL,
        *,
        caption: str | None = None,
        repeatable: bool = False,
    ) -> None:
        super().__init__(rect, label, action)
        self.tones = tones
        self.glyph = glyph
        self.size = size
        self.caption = caption
        self.repeatable = repeatable
        if caption is not None:
            self.tip = label

    @property
    def badge_at(self) -> Point:
        """A small button has no corner to spare. In the last row, it has its badge below."""
        rect = self.rect
        if rect.height > SMALL_BUTTON:
            return super().badge_at
        last_row = rect.bottom > theme.HEIGHT - rect.height
        return rect.centerx, rect.bottom + BADGE_RISE if last_row else rect.top - BADGE_RISE

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        tones, rect = self.tones, self.rect
        colour = INK if tones in PALE_TONES else PAPER
        radius = min(rect.height * 0.32, 24)
        if not self.enabled:
            tones, colour = theme.SLATE, theme.FAINT
        elif hovered:
            rect = rect.move(0, -HOVER_LIFT)
            canvas.halo(rect, theme.fade(tones.light, 0.8), 20)
            tones = tones._replace(mid=mix(tones.mid, tones.light, 0.5))
        canvas.slab(rect, tones, radius)
        if focused:
            draw_focus(canvas, rect.inflate(2, 7).move(0, 2.5), radius)

        words = self.label if self.caption is None else self.caption
        mark = min(self.size * 1.1, 36) if self.glyph else 0
        indent = mark * 1.4 if words else mark
        room = rect.width - indent - min(24, rect.width * 0.16)
        if words and not canvas.fits(words, room, self.size):  # the glyph gives way to them
            room, mark, indent = room + indent, 0, 0
        left = rect.centerx - (indent + min(room, canvas.text_width(words, self.size))) / 2
        if self.glyph and mark:
            at = (left + mark / 2 if words else rect.centerx, rect.centery)
            canvas.glyph(self.glyph, at, mark, colour)
        if words:
            at = (left + indent, rect.centery)
            canvas.text(words, at, self.size, colour, align="left", room=room)


class Option(Widget):
    """One of several choices, with an optional line of detail and a picture at its left."""

    size: float = NORMAL  # of a label that has no detail
    padding: float = 20  # on its two sides together

    def __init__(
        self,
        rect: FRect,
        label: str,
        chosen: Callable[[], bool],
        action: Callable[[], object],
        detail: str = "",
        picture: str | None = None,
    ) -> None:
        super().__init__(rect, label, action)
        self.chosen = chosen
        self.detail = detail
        self.picture = picture

    def describe(self) -> str:
        name = _("{option}, chosen", option=self.label) if self.chosen() else self.label
        return f"{name}\n{self.detail}".strip()

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, chosen = self.rect, self.chosen()
        paint = (theme.PLUM.light, theme.PLUM.mid) if chosen else theme.WELL
        edge = GOLD if chosen else MUTED if hovered else theme.EDGE
        canvas.box(rect, paint, 16, edge, 3 if chosen or hovered else 2)
        if focused:
            draw_focus(canvas, rect, 16)
        colour = PAPER if chosen or hovered else MUTED
        if not self.detail:
            canvas.text(self.label, rect.center, self.size, colour, room=rect.width - self.padding)
            return
        left = rect.left + 20
        if self.picture:
            side = rect.height - 16
            canvas.picture(self.picture, (rect.left + 8 + side / 2, rect.centery), side)
            left = rect.left + side + 14
        room = rect.right - left - 12
        canvas.text(self.label, (left, rect.top + 30), 28, colour, align="left", room=room)
        canvas.paragraph(self.detail, (left, rect.top + 63), room, SMALL, colour, align="left")
        if chosen:
            canvas.disc((rect.right - 24, rect.top + 24), 14, GOLD)
            canvas.glyph("check", (rect.right - 24, rect.top + 24), 18, INK)


class Toggle(Widget):
    def __init__(
        self,
        rect: FRect,
        label: str,
        value: Callable[[], bool],
        change: Callable[[bool], object],
        detail: str = "",
    ) -> None:
        super().__init__(rect, label, lambda: change(not value()))
        self.value = value
        self.detail = detail

    def describe(self) -> str:
        label = self.label
        name = _("{switch}: on", switch=label) if self.value() else _("{switch}: off", switch=label)
        return f"{name}\n{self.detail}".strip()

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, on = self.rect, self.value()
        canvas.box(rect, theme.WELL, 16, MUTED if hovered else theme.EDGE, 3 if hovered else 2)
        if focused:
            draw_focus(canvas, rect, 16)
        track = centred(rect.right - 54, rect.centery, 72, 36)
        canvas.box(track, theme.GREEN.mid if on else theme.SLATE.mid, 18, theme.EDGE)
        knob = (track.centerx + (18 if on else -18), track.centery)
        canvas.disc(knob, 14, PAPER if on else theme.FAINT)
        if on:
            canvas.glyph("check", knob, 17, theme.GREEN.dark)
        left, room = rect.left + 20, rect.width - 120
        label_y = rect.centery - (15 if self.detail else 0)
        canvas.text(self.label, (left, label_y), align="left", room=room)
        if self.detail:
            at = (left, rect.centery + 16)
            canvas.text(self.detail, at, SMALL, MUTED, BODY, align="left", room=room)


class Slider(Widget):
    """A value from 0 to 1. The left and right keys move it by `step`."""

    repeatable = drags = True
    sound = None
    KNOB = 14

    def __init__(
        self,
        rect: FRect,
        label: str,
        value: Callable[[], float],
        change: Callable[[float], object],
        step: float = 0.1,
    ) -> None:
        super().__init__(rect, label)
        self.value = value
        self.change = change
        self.step = step

    def describe(self) -> str:
        return _("{slider}: {percent}%", slider=self.label, percent=round(100 * self.value()))

    @property
    def _track(self) -> FRect:
        return centred(*self.rect.center, self.rect.width - 2 * self.KNOB, 12)

    def press(self, at: Point | None) -> None:
        if at:
            self.drag(at)

    def drag(self, at: Point) -> None:
        self.change(clamp((at[0] - self._track.left) / self._track.width))

    def handle(self, intent: Intent) -> bool:
        if not isinstance(intent, Command) or intent.action not in (Do.LEFT, Do.RIGHT):
            return False
        step = self.step if intent.action is Do.RIGHT else -self.step
        self.change(clamp(round(self.value() + step, 9)))
        return True

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        track = self._track
        filled = FRect(track.topleft, (track.width * self.value(), track.height))
        canvas.box(track, theme.SHADOW, 6, theme.EDGE)
        with canvas.clipped(filled):
            canvas.box(track, (theme.GOLDEN.light, GOLD), 6)
        canvas.disc(filled.midright, self.KNOB + 2 * hovered, PAPER, INK)
        if focused:
            draw_focus(canvas, self.rect, 12)
