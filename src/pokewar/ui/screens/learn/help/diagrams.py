"""The larger drawings of How to Play: the type wheel, a graph and lines of keys."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Vector2

from pokewar.cards import Element
from pokewar.coach.review import Kind
from pokewar.text import _, pgettext
from pokewar.ui.kit import theme
from pokewar.ui.kit.input.pad_styles import Style, control_name
from pokewar.ui.kit.pad_badges import badge_width, draw_badge
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, INK, MUTED, PAPER, SMALL, Point
from pokewar.ui.screens.learn.help.drawings import Drawing
from pokewar.ui.screens.replay.review_graph import draw_mark


class TypeWheel(Drawing):
    """Which type beats which."""

    HUB, SPOKE, ICON = Vector2(-62, 20), Vector2(0, -78), 72
    ARC_DEGREES, HEAD_DEGREES = range(32, 83, 5), 86  # from the icon that an arrow leaves
    HEAD = ((-2, -11), (16, 0), (-2, 11))
    DIVIDER, NEUTRAL_AT, NEUTRAL_LABEL_AT = centred(76, 0, 2, 160), (146, -14), (146, 44)

    def draw(self, canvas: Canvas) -> None:
        element = Element.GRASS
        for angle in (0, 120, 240):
            colour = theme.TYPE_TONES[element].light
            arc = [self._on_rim(angle + step) for step in self.ARC_DEGREES]
            canvas.lines(arc, colour, 4)
            head = [Vector2(tip).rotate(angle + self.HEAD_DEGREES) for tip in self.HEAD]
            canvas.polygon(arc[-1], [(point.x, point.y) for point in head], colour)
            canvas.icon(element, self._on_rim(angle), self.ICON)
            element = next(other for other in Element if element.beats(other))
        beats = pgettext("in the middle of the type wheel", "beats")
        canvas.text(beats, (self.HUB.x, self.HUB.y), SMALL, MUTED, room=self.ICON)
        canvas.box(self.DIVIDER, theme.EDGE, 1)
        canvas.icon(Element.ELECTRIC, self.NEUTRAL_AT, self.ICON)
        canvas.text(_("Neutral"), self.NEUTRAL_LABEL_AT, SMALL, MUTED)

    def _on_rim(self, degrees: float) -> Point:
        point = self.HUB + self.SPOKE.rotate(degrees)
        return point.x, point.y


class ChanceDiagram(Drawing):
    """A win chance over a game, with its turning points."""

    PERCENTS = (50, 56, 47, 52, 24, 30, 27, 38, 74, 68, 82, 100)
    TURNS = ((4, Kind.POOR_CHOICE), (8, Kind.GOOD_LUCK), (10, Kind.GOOD_PLAY))
    FRAME, PLOT = centred(0, 0, 400, 176), centred(0, 0, 360, 140)

    def draw(self, canvas: Canvas) -> None:
        plot = self.PLOT
        canvas.box(self.FRAME, theme.WELL, 14, theme.EDGE)
        canvas.box(centred(0, 0, plot.width, 2), theme.EDGE, 1)
        pitch = plot.width / (len(self.PERCENTS) - 1)
        points = [
            (plot.left + i * pitch, plot.bottom - plot.height * percent / 100)
            for i, percent in enumerate(self.PERCENTS)
        ]
        canvas.lines(points, PAPER, 3)
        for number, (index, kind) in enumerate(self.TURNS, start=1):
            draw_mark(canvas, kind, points[index], 21, number)


@dataclass(frozen=True)
class PadLine(Drawing):
    """A pad's buttons, and what they do."""

    controls: tuple[str, ...]
    style: Style
    meaning: str
    y: float

    def describe(self) -> str:
        names = (control_name(control, self.style) for control in self.controls)
        keys = _("Arrows") if self.controls[0].startswith("d-pad") else ", ".join(names)
        return _("{keys}: {meaning}", keys=keys, meaning=self.meaning)

    def draw(self, canvas: Canvas) -> None:
        right: float = KeyLine.CAPS_END
        for control in reversed(self.controls):
            width = badge_width(canvas, control, self.style, KeyLine.CAP_HEIGHT)
            draw_badge(canvas, control, self.style, (right - width / 2, self.y), KeyLine.CAP_HEIGHT)
            right -= width + KeyLine.CAP_GAP
        at = (KeyLine.MEANING_X, self.y + 2)
        canvas.text(self.meaning, at, font=BODY, align="left", room=KeyLine.MEANING_ROOM)


@dataclass(frozen=True)
class KeyLine(Drawing):
    """Key caps, and what they do."""

    caps: tuple[str, ...]
    meaning: str
    y: float

    CAPS_END, CAP_HEIGHT, CAP_PADDING, CAP_GAP, CAP_LETTERS = -40, 42, 22, 8, 21
    CAPS_ROOM, MEANING_X, MEANING_ROOM = 202, -18, 256

    def describe(self) -> str:
        return _("{keys}: {meaning}", keys=", ".join(self.caps), meaning=self.meaning)

    def draw(self, canvas: Canvas) -> None:
        lengths = (canvas.text_width(name, self.CAP_LETTERS) for name in self.caps)
        widths = [max(self.CAP_HEIGHT, length + self.CAP_PADDING) for length in lengths]
        # Long names push their meaning along, rather than leave the panel.
        shift = max(0, sum(widths) + self.CAP_GAP * (len(widths) - 1) - self.CAPS_ROOM)
        right = self.CAPS_END + shift
        for name, width in reversed(list(zip(self.caps, widths, strict=True))):
            cap = centred(right - width / 2, self.y, width, self.CAP_HEIGHT)
            canvas.slab(cap, theme.CREAM, 10)
            canvas.text(name, cap.center, self.CAP_LETTERS, INK)
            right = cap.left - self.CAP_GAP
        at = (self.MEANING_X + shift, self.y + 2)
        canvas.text(self.meaning, at, font=BODY, align="left", room=self.MEANING_ROOM - shift)
