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
from pokewar.text import N_, _
from pokewar.text.language import number, shown_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.figures import anatomy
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
MASCOT_WIDTH = 126  # loaded at this one width, and shrunk for the smaller faces
PAGE_BUTTON, PAGE_PITCH = (52, 38), 62
PAGE_COUNT, WIDE_PAGE_COUNT = 100, 170  # the room for "2 of 9", and for "2 of 12,500"
ROW_RADIUS = 16
# An empty list shows a mascot, a title and advice, each this far below the point it is given.
NOTHING_PICTURE_DY, NOTHING_TITLE_DY, NOTHING_ADVICE_DY = -80, 66, 116
MONTHS = (
    N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun"),
    N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec"),
)  # fmt: skip


class Pager:
    """Buttons either side of "2 of 9", there only when there is more than one page."""

    def __init__(
        self,
        scene: Scene,
        at: Point,
        size: int,
        turned: Callable[[], None],
        labels: tuple[str, str] = (N_("Previous page"), N_("Next page")),
        *,
        ends: bool = False,
    ) -> None:
        """`ends` adds buttons for the first and last page."""
        self.size, self.page, self.pages = size, 0, 1
        self._scene, self._at, self._turned = scene, at, turned
        self._room = WIDE_PAGE_COUNT if ends else PAGE_COUNT
        self._back = self._button(-1, _(labels[0]), "back", -1)
        self._on = self._button(1, _(labels[1]), "next", 1)
        self.buttons = [self._back, self._on]
        if ends:
            self.buttons.insert(0, self._button(-2, _("First page"), "first", -math.inf))
            self.buttons.append(self._button(2, _("Last page"), "last", math.inf))

    def _button(self, place: int, label: str, glyph: str, pages: float) -> Button:
        x = self._at[0] + place * PAGE_PITCH + math.copysign((self._room - PAGE_PITCH) / 2, place)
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
            words = _("{page} of {pages}", page=number(self.page + 1), pages=number(self.pages))
            canvas.text(words, self._at, SMALL, MUTED, BODY, room=self._room)


def draw_row(canvas: Canvas, rect: FRect, hovered: bool = False, chosen: bool = False) -> None:
    """The ground of one line of a list, in the manner of an Option."""
    paint = (theme.PLUM.mid, theme.PLUM.dark) if chosen or hovered else theme.WELL
    edge = theme.GOLD if chosen else MUTED if hovered else theme.fade(theme.EDGE, 0.6)
    canvas.box(rect, paint, ROW_RADIUS, edge, 3 if chosen or hovered else 2)


def face_of(opponent: str) -> str:
    """The name of a CPU's picture. The thieves have no portraits, and are shown whole."""
    figure = OPPONENTS[opponent].figure
    return f"sprites/{figure}" if anatomy(figure).family == "thieves" else f"portraits/{figure}"


def prefetch_faces(canvas: Canvas) -> None:
    for opponent in OPPONENTS:
        canvas.art.prefetch(face_of(opponent), canvas.px(MASCOT_WIDTH))


def draw_face(canvas: Canvas, player: Player, at: Point, size: float) -> None:
    """A CPU's face, or a person's initial on a colour that goes with their name."""
    if player.cpu:
        canvas.disc(at, size / 2, (theme.PLUM.light, theme.PLUM.dark), theme.INK)
        if player.cpu in OPPONENTS:
            canvas.picture(face_of(player.cpu), at, MASCOT_WIDTH, zoom=size * 1.05 / MASCOT_WIDTH)
        else:
            canvas.glyph("cpu", at, size * 0.6)
        return
    tones = PERSON_TONES[crc32(name_key(player.name).encode()) % len(PERSON_TONES)]
    canvas.disc(at, size / 2, (tones.light, tones.mid), theme.INK)
    canvas.text(shown_name(player.name)[:1].upper()[:1], at, max(SMALL, size * 0.52), theme.INK)


def draw_nothing(canvas: Canvas, at: Point, title: str, advice: str) -> None:
    """What stands in the place of an empty list."""
    x, y = at
    canvas.glow((x, y + NOTHING_PICTURE_DY), (460, 400), theme.fade(theme.PLUM.light, 0.7))
    canvas.picture("sprites/2D", (x, y + NOTHING_PICTURE_DY), 220)
    canvas.text(title, (x, y + NOTHING_TITLE_DY), 36, theme.GOLD, room=900)
    canvas.paragraph(advice, (x, y + NOTHING_ADVICE_DY), 760, paint=MUTED)


def when(moment: datetime, today: date) -> str:
    """
    >>> [when(datetime(2026, 3, day, 9, 5), date(2026, 3, 8)) for day in (8, 7, 1)]
    ['Today, 09:05', 'Yesterday, 09:05', '1 Mar 2026']
    """
    match (today - moment.date()).days:
        case 0:
            return _("Today, {time}", time=moment.strftime("%H:%M"))
        case 1:
            return _("Yesterday, {time}", time=moment.strftime("%H:%M"))
    return full_date(moment)


def full_date(day: date) -> str:
    return _("{day} {month} {year}", day=day.day, month=_(MONTHS[day.month - 1]), year=day.year)
