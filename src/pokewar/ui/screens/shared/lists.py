"""What the lists of games and players share: pages, rows, faces and dates."""

from __future__ import annotations

import math
from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from zlib import crc32

from pygame import FRect

from pokewar.cpu.opponents import OPPONENTS
from pokewar.storage.names import name_key
from pokewar.storage.saved import Player
from pokewar.ui.kit import theme
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
    Scroll,
)
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, MUTED, SMALL, Point
from pokewar.ui.kit.widgets import Button

PERSON_TONES = (*theme.PLAIN_SIDES, theme.TYPE_TONES[None], theme.GREEN, theme.GOLDEN)
MASCOT = 126  # loaded at this one width, and shrunk for the smaller faces
PAGE_BUTTON, PAGE_PITCH = (52, 38), 62


class Pager:
    """Buttons either side of "2 of 9", there only when there is more than one page."""

    def __init__(
        self,
        scene: Scene,
        at: Point,
        size: int,
        turned: Callable[[], None],
        name: str = "page",
        *,
        ends: bool = False,
    ) -> None:
        """`ends` adds buttons for the first and last page."""
        self.size, self.page, self.pages = size, 0, 1
        self._scene, self._at, self._turned = scene, at, turned
        self._room = 170 if ends else 100
        self._back = self._button(-1, f"Previous {name}", "back", -1)
        self._on = self._button(1, f"Next {name}", "next", 1)
        self.buttons = [self._back, self._on]
        if ends:
            self.buttons.insert(0, self._button(-2, f"First {name}", "first", -math.inf))
            self.buttons.append(self._button(2, f"Last {name}", "last", math.inf))

    def _button(self, place: int, label: str, glyph: str, pages: float) -> Button:
        x = self._at[0] + place * PAGE_PITCH + math.copysign(self._room / 2 - 30, place)
        rect, turn = centred(x, self._at[1], *PAGE_BUTTON), partial(self.turn, pages)
        return Button(rect, label, turn, glyph=glyph, size=SMALL, caption="", repeatable=True)

    @property
    def first(self) -> int:
        return self.page * self.size

    @property
    def shown(self) -> slice:
        return slice(self.first, self.first + self.size)

    def fit(self, items: int) -> None:
        """Say how long the list is now."""
        self.pages = max(1, math.ceil(items / self.size))
        self.page = min(self.page, self.pages - 1)
        for button in self.buttons:
            backwards = button.rect.centerx < self._at[0]
            button.visible = self.pages > 1
            button.enabled = self.page != (0 if backwards else self.pages - 1)

    def turn(self, pages: float) -> None:
        page = int(max(0, min(self.page + pages, self.pages - 1)))
        if page == self.page:
            return
        self.page, focus = page, self._scene.focus
        self._turned()
        if focus in self.buttons:
            other_way = self._back if pages > 0 else self._on
            self._scene.focus = focus if focus.usable else other_way

    def handle(self, intent: Intent) -> bool:
        pages = {Do.PAGE_UP: -1, Do.PAGE_DOWN: 1, Do.FIRST: -math.inf, Do.LAST: math.inf}
        match intent:
            case Scroll(rows, repeat):
                if not repeat:
                    self.turn(math.copysign(1, rows))
            case Command(action) if action in pages:
                self.turn(pages[action])
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.pages > 1:
            words = f"{self.page + 1:,} of {self.pages:,}"
            canvas.text(words, self._at, SMALL, MUTED, BODY, room=self._room)


def draw_row(canvas: Canvas, rect: FRect, hovered: bool = False, chosen: bool = False) -> None:
    """The ground of one line of a list, in the manner of an Option."""
    paint = (theme.PLUM.mid, theme.PLUM.dark) if chosen or hovered else theme.WELL
    edge = theme.GOLD if chosen else MUTED if hovered else theme.fade(theme.EDGE, 0.6)
    canvas.box(rect, paint, 16, edge, 3 if chosen or hovered else 2)


def prefetch_faces(canvas: Canvas) -> None:
    for opponent in OPPONENTS.values():
        canvas.art.prefetch(f"sprites/{opponent.emblem}", canvas.px(MASCOT))


def draw_face(canvas: Canvas, player: Player, at: Point, size: float) -> None:
    """A CPU's mascot, or a person's initial on a colour that goes with their name."""
    if player.cpu:
        canvas.disc(at, size / 2, (theme.PLUM.light, theme.PLUM.dark), theme.INK)
        if player.cpu in OPPONENTS:
            sprite = f"sprites/{OPPONENTS[player.cpu].emblem}"
            canvas.picture(sprite, at, MASCOT, zoom=size * 1.05 / MASCOT)
        else:
            canvas.glyph("cpu", at, size * 0.6)
        return
    tones = PERSON_TONES[crc32(name_key(player.name).encode()) % len(PERSON_TONES)]
    canvas.disc(at, size / 2, (tones.light, tones.mid), theme.INK)
    canvas.text(player.name[:1].upper()[:1], at, max(SMALL, size * 0.52), theme.INK)


def draw_nothing(canvas: Canvas, at: Point, title: str, advice: str) -> None:
    """What stands in the place of an empty list."""
    x, y = at
    canvas.glow((x, y - 80), (460, 400), theme.fade(theme.PLUM.light, 0.7))
    canvas.picture("sprites/2D", (x, y - 80), 220)
    canvas.text(title, (x, y + 66), 36, theme.GOLD, room=900)
    canvas.paragraph(advice, (x, y + 116), 760, paint=MUTED)


def when(moment: datetime, today: date) -> str:
    """
    >>> [when(datetime(2026, 3, day, 9, 5), date(2026, 3, 8)) for day in (8, 7, 1)]
    ['Today, 09:05', 'Yesterday, 09:05', '1 Mar 2026']
    """
    day = {0: "Today", 1: "Yesterday"}.get((today - moment.date()).days)
    return f"{day}, {moment:%H:%M}" if day else f"{moment.day} {moment:%b %Y}"
