"""The trophy cabinet: every trophy, how it is earned, and which a player has."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.league.progress import Progress, read_progress
from pokewar.league.trophies import TROPHIES, Trophy
from pokewar.text import _, trophies, words
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, GOLD, MUTED, PAPER, SMALL
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus

COLUMNS, FIRST, PITCH = 4, FRect(24, 116, 379, 106), (391, 114)
ICON, ICON_X, TEXT_X, NAME_DY, LINE_DY, END_ROOM = 84, 52, 102, 24, 55, 12
UNEARNED_ALPHA, LOCK, LOCK_INSET = 0.4, 22, 24
CORNER = 84  # beside the name: the room for a lock, or for a count
TOTAL_AT, TOTAL_ROOM = (1576, 64), 620
CAPTION = FRect(24, 806, 1552, 70)


def open_cabinet(app: App, name: str) -> None:
    read = partial(read_progress, app.store, name)
    wait_for(app, _("Reading the records"), read, lambda found: app.push(CabinetScene(app, found)))


class _Shelf(Widget):
    sound = None

    def __init__(self, place: FRect, trophy: Trophy, progress: Progress) -> None:
        super().__init__(place, trophies.name(trophy.id))
        self.trophy, self.earned = trophy, trophy in progress.trophies
        self._so_far = ""
        if (each := trophy.collection) and each.needed > 1 and not self.earned:
            self._so_far = _("{count} of {all}", count=each.count(progress.feats), all=each.needed)

    def note(self) -> str:
        parts = [self.label, trophies.group_name(self.trophy.group)]
        parts.append(_("Earned") if self.earned else self._so_far or _("Not earned yet"))
        if self.trophy.unaided:
            parts.append(_("Not on a Stroll") if self.trophy.in_run else _("Not with Helping hand"))
        return " · ".join(parts)

    def describe(self) -> str:
        return f"{self.note()}\n{trophies.line(self.trophy.id)}"

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, earned = self.rect, self.earned
        ground = (theme.PLUM.mid, theme.PLUM.dark) if earned else theme.PANEL
        edge = GOLD if earned else MUTED if hovered else theme.EDGE
        canvas.box(rect, ground, theme.RADIUS, edge, 3 if hovered else 2)
        if focused:
            draw_focus(canvas, rect.inflate(-8, -8), theme.RADIUS - 4)
        at, left = (rect.left + ICON_X, rect.centery), rect.left + TEXT_X
        canvas.picture(trophies.icon(self.trophy.id), at, ICON, 1 if earned else UNEARNED_ALPHA)
        if self._so_far:
            corner = (rect.right - END_ROOM, rect.top + NAME_DY)
            canvas.text(self._so_far, corner, SMALL, MUTED, BODY, align="right")
        elif not earned:
            canvas.glyph("lock", (rect.right - LOCK_INSET, rect.top + NAME_DY), LOCK, theme.FAINT)
        room, colour = rect.right - left - END_ROOM, GOLD if earned else PAPER
        canvas.text(
            self.label, (left, rect.top + NAME_DY), paint=colour, align="left", room=room - CORNER
        )
        line, colour = trophies.line(self.trophy.id), PAPER if earned else MUTED
        canvas.paragraph(line, (left, rect.top + LINE_DY), room, SMALL, colour, align="left")


class CabinetScene(Scene):
    def __init__(self, app: App, progress: Progress) -> None:
        super().__init__(app)
        self.title, self._progress = _("Trophies"), progress
        for i, trophy in enumerate(TROPHIES):
            row, column = divmod(i, COLUMNS)
            self.add(_Shelf(FIRST.move(column * PITCH[0], row * PITCH[1]), trophy, progress))
        self.focus = self.add_back_button()

    def _total(self) -> str:
        count = trophies.count(len(self._progress.trophies))
        return _("{name} · {news}", name=words.short(self._progress.name), news=count)

    def describe(self) -> str:
        return f"{self.title}\n{self._total()}"

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        canvas.text(self._total(), TOTAL_AT, 28, align="right", room=TOTAL_ROOM, outline=True)
        canvas.panel(CAPTION, 24)
        shelf = self.focus if self.keyboard_in_use else self.hovered
        note = _("Practice, lessons and games that the coach won earn none.")
        if isinstance(shelf, _Shelf):
            note = shelf.note()
        canvas.text(note, CAPTION.center, paint=MUTED, font=BODY, room=CAPTION.width - 48)
