"""Whose Gallery this is, and the marks on the creatures they have caught, evolved and won with."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from pokewar.cards import Card
from pokewar.league.progress import Progress
from pokewar.storage.feats import Feat, FeatKind
from pokewar.storage.saved import Player
from pokewar.text import _, trophies
from pokewar.text.language import shown_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import BODY, MUTED, SMALL, Point
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.shared import lists

LOOKS = {
    FeatKind.CAUGHT: ("check", theme.GREEN.light),
    FeatKind.EVOLVED: ("star", theme.VIOLET.light),
    FeatKind.WON_WITH: ("crown", theme.GOLD),
}
MARK_RADIUS, MARK_PITCH = 12, 27
PLATE = FRect(186, 26, 500, 76)
NAME_Y, COUNTS_Y, INSET = PLATE.top + 23, PLATE.top + 56, 16
FACE_AT, FACE_SIZE, TEXT_LEFT = (PLATE.left + 32, NAME_Y), 34, PLATE.left + 58
TAG_HEIGHT, TAG_PITCH = 36, 42


def marks_on(card: Card | None, progress: Progress) -> list[FeatKind]:
    return [kind for kind in LOOKS if card and Feat(kind, card.code) in progress.feats]


def draw_mark(canvas: Canvas, kind: FeatKind, at: Point) -> None:
    glyph, colour = LOOKS[kind]
    canvas.disc(at, MARK_RADIUS, colour, theme.INK)
    canvas.glyph(glyph, at, MARK_RADIUS * 1.3, theme.INK)


def draw_marks(canvas: Canvas, kinds: list[FeatKind], middle: Point) -> None:
    for i, kind in enumerate(kinds):
        draw_mark(canvas, kind, (middle[0] + (i - (len(kinds) - 1) / 2) * MARK_PITCH, middle[1]))


def draw_tags(canvas: Canvas, kinds: list[FeatKind], corner: Point) -> None:
    """Each mark with its name, one under another."""
    for i, kind in enumerate(kinds):
        name = trophies.mark_name(kind)
        width = TAG_HEIGHT + canvas.text_width(name, SMALL) + TAG_HEIGHT / 2
        tag = FRect(corner[0], corner[1] + i * TAG_PITCH, width, TAG_HEIGHT)
        canvas.box(tag, theme.PANEL, TAG_HEIGHT / 2, LOOKS[kind][1])
        draw_mark(canvas, kind, (tag.left + TAG_HEIGHT / 2, tag.centery))
        canvas.text(shown_name(name), (tag.left + TAG_HEIGHT, tag.centery), SMALL, align="left")


class Collector(Widget):
    """The player's name and counts, which are also the key to the marks."""

    def __init__(self, name: str, change: Callable[[], object]) -> None:
        super().__init__(PLATE, _("Change player"), change)
        self.tip = self.label
        self.progress = Progress(name)
        self.known = False  # whether the store has answered

    def _counts(self) -> dict[FeatKind, str]:
        kinds = LOOKS if self.known else ()
        return {k: trophies.mark_count(k, len(self.progress.creatures(k))) for k in kinds}

    def describe(self) -> str:
        return "\n".join([self.label, shown_name(self.progress.name), *self._counts().values()])

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        name = self.progress.name
        canvas.panel(PLATE, 24, MUTED if hovered else theme.EDGE)
        if focused:
            draw_focus(canvas, PLATE, 24)
        lists.draw_face(canvas, Player(name), FACE_AT, FACE_SIZE)
        canvas.text(
            shown_name(name), (TEXT_LEFT, NAME_Y), align="left", room=PLATE.right - TEXT_LEFT - 20
        )
        counts, left = self._counts(), PLATE.left + INSET
        widths = {kind: canvas.text_width(count, SMALL, BODY) for kind, count in counts.items()}
        stretch = (PLATE.width - 2 * INSET - len(counts) * MARK_PITCH) / sum(widths.values())
        for kind, count in counts.items():  # a longer count gets more of the row
            draw_mark(canvas, kind, (left + MARK_RADIUS, COUNTS_Y))
            at, room = (left + MARK_PITCH, COUNTS_Y), widths[kind] * stretch
            canvas.text(count, at, SMALL, MUTED, BODY, align="left", room=room - 2)
            left += MARK_PITCH + room
