"""Picking one of the League's cast for a single Team Battle, among those a player has beaten."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.cpu import CAST
from pokewar.storage import feats
from pokewar.text import _, ngettext
from pokewar.text.cast import cast_name, cast_title, habit_line
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, GOLD, INK, MIDDLE, MUTED, PAPER, SMALL
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.kit.widgets import Button, Option, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.shared.lists import MASCOT_WIDTH, face_of

PANEL = centred(MIDDLE, theme.HEIGHT / 2, 1400, 750)
HEADING_Y, COUNT_Y, TITLE_Y, HABIT_Y = (PANEL.top + down for down in (54, 110, 570, 612))
COLUMNS, TILE_SIZE, TILE_PITCH, FIRST_ROW_Y = 8, (156, 186), (168, 198), PANEL.top + 238
FACE_DOWN, NAME_UP, LOCK_SIZE, SLOT_FACE = 76, 26, 48, 48
BACK = centred(MIDDLE, PANEL.bottom - 60, 220, 56)


def read_beaten(app: App, name: str, then: Callable[[frozenset[str]], object]) -> None:
    def read() -> frozenset[str]:
        return feats.items(app.store.feats(name), feats.FeatKind.BEATEN) & frozenset(CAST)

    wait_for(app, _("Opening the League’s records"), read, then)


class CastSlot(Option):
    """The set-up's way to the picker. It shows who has been picked."""

    def __init__(
        self, rect: FRect, member: Callable[[], str | None], action: Callable[[], object]
    ) -> None:
        super().__init__(rect, "", lambda: member() is not None, action)
        self._member = member
        self.refresh()

    def refresh(self) -> None:
        member = self._member()
        self.label = _("Play someone from the League…")
        if member:
            self.label = _("Against {name}", name=cast_name(member))
        self.tip = habit_line(member) if member else ""

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        super().draw(canvas, hovered, focused)
        at = (self.rect.left + self.rect.height / 2 + 6, self.rect.centery)
        if member := self._member():
            canvas.picture(face_of(member), at, MASCOT_WIDTH, zoom=SLOT_FACE / MASCOT_WIDTH)
        else:
            canvas.glyph("map", at, SLOT_FACE * 0.6, MUTED)


class _Tile(Widget):
    """One who is not beaten yet has no action, and keeps their face to themselves."""

    def __init__(
        self, rect: FRect, member: str, chosen: bool, action: Callable[[], object] | None
    ) -> None:
        super().__init__(rect, cast_name(member), action)
        self.member, self._chosen, self.enabled = member, chosen, action is not None

    def describe(self) -> str:
        return f"{self.label}\n{habit_line(self.member)}"

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, lit = self.rect, hovered or self._chosen
        paint = (theme.PLUM.light, theme.PLUM.mid) if self._chosen else theme.WELL
        edge = GOLD if self._chosen else MUTED if hovered else theme.EDGE
        canvas.box(rect, paint, 16, edge, 3 if lit else 2)
        if focused:
            draw_focus(canvas, rect, 16)
        at = (rect.centerx, rect.top + FACE_DOWN)
        if self.enabled:
            canvas.picture(face_of(self.member), at, MASCOT_WIDTH)
        else:
            canvas.disc(at, MASCOT_WIDTH / 2, theme.NIGHT, INK)
            canvas.glyph("lock", at, LOCK_SIZE, theme.SLATE.light)
        at, colour = (rect.centerx, rect.bottom - NAME_UP), PAPER if self.enabled else MUTED
        canvas.text(self.label, at, 22, colour, room=rect.width - 6)


class CastPicker(Scene):
    overlay = True

    def __init__(self, app: App, name: str, beaten: frozenset[str]) -> None:
        super().__init__(app)
        self.title = _("Old opponents")
        self._count = ngettext(
            "{name} has beaten {count} of {all}. Beat one in the League to play them here.",
            "{name} has beaten {count} of {all}. Beat one in the League to play them here.",
            len(beaten),
            name=name,
            all=len(CAST),
        )
        for i, member in enumerate(CAST):
            row, column = divmod(i, COLUMNS)
            x = MIDDLE + (column - (COLUMNS - 1) / 2) * TILE_PITCH[0]
            place = centred(x, FIRST_ROW_Y + row * TILE_PITCH[1], *TILE_SIZE)
            chosen = member in beaten and member == app.settings.cast_opponent
            action = partial(self._pick, member) if member in beaten else None
            tile = self.add(_Tile(place, member, chosen, action))
            if chosen or (action and not self.focus):
                self.focus = tile
        back = self.add(Button(BACK, _("Back"), self.back, glyph="back"))
        self.focus = self.focus or back

    def describe(self) -> str:
        return f"{self.title}\n{self._count}"

    def _pick(self, member: str) -> None:
        self.app.change_settings(cast_opponent=member)
        self.back()

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.panel(PANEL, 28)
        canvas.heading(self.title, (MIDDLE, HEADING_Y))
        room = PANEL.width - 80
        canvas.text(self._count, (MIDDLE, COUNT_Y), SMALL + 2, MUTED, BODY, room=room)
        tile = self.focus if self.keyboard_in_use else self.hovered or self.focus
        if isinstance(tile, _Tile):
            billing = _("{name} · {title}", name=tile.label, title=cast_title(tile.member))
            canvas.text(billing, (MIDDLE, TITLE_Y), 30, GOLD, room=room)
            canvas.text(habit_line(tile.member), (MIDDLE, HABIT_Y), 26, font=BODY, room=room)
