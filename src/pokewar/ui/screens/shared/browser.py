"""A way through the player's folders, to a folder of pictures or to a replay file."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from pokewar.system import folders
from pokewar.system.folders import CountIn, Entry, Listing, Place
from pokewar.text import N_, _, ngettext, pgettext
from pokewar.ui.destinations import ReplayFile
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Command, Do, Intent
from pokewar.ui.kit.input.bindings import key_name
from pokewar.ui.kit.input.pad_styles import pad_in_use
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, GOLD, MUTED, SMALL
from pokewar.ui.kit.widgets import Button, Option, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.own_art import gathering, messages
from pokewar.ui.own_art.pictures import count_usable
from pokewar.ui.screens.shared import exporting, lists, own_pictures

SIDE, MAIN = FRect(30, 116, 288, 760), FRect(334, 116, 1236, 760)
FIRST_PLACE, PITCH = FRect(SIDE.left + 20, SIDE.top + 56, SIDE.width - 40, 52), 64
UP = FRect(MAIN.left + 24, MAIN.top + 22, 124, 50)
PATH = FRect(UP.right + 16, UP.top, MAIN.right - UP.right - 40, 54)
GRID, COLUMNS, ROWS, GAP = FRect(UP.left, PATH.bottom + 20, MAIN.width - 48, 8 * PITCH), 2, 8, 16
PAGER_AT = (GRID.centerx, GRID.bottom + 18)
FOOT = FRect(GRID.left, MAIN.bottom - 108, GRID.width, 88)
USE = FRect(FOOT.right - 316, FOOT.top + 12, 300, 58)
ROW_GLYPH_X, ROW_TEXT_X, INSET = 32, 62, 20
PLACES_AT, KEYS_AT = (FIRST_PLACE.left + 4, SIDE.top + 31), (FIRST_PLACE.left + 4, FOOT.top + 14)
STATUS_Y, ADVICE_Y = FOOT.top + 28, FOOT.top + 62

PLACE_NAMES = {
    Place.HOME: N_("Home folder"),
    Place.DESKTOP: N_("Desktop"),
    Place.DOCUMENTS: N_("Documents"),
    Place.DOWNLOADS: N_("Downloads"),
    Place.PICTURES: N_("Pictures"),
    Place.DRIVES: N_("Drives"),
    Place.COMPUTER: N_("Computer"),
}


class _Row(Widget):
    def __init__(self, rect: FRect, entry: Entry, action: Callable[[], object]) -> None:
        super().__init__(rect, entry.name, action)
        self.entry = entry

    def describe(self) -> str:
        if self.entry.is_folder:
            return _("Folder: {name}", name=self.label)
        return _("File: {name}", name=self.label)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, y = self.rect, self.rect.centery
        lists.draw_row(canvas, rect, hovered)
        if focused:
            draw_focus(canvas, rect.inflate(-4, -4), 14)
        glyph, colour = ("folder", GOLD) if self.entry.is_folder else ("play", theme.GREEN.light)
        canvas.glyph(glyph, (rect.left + ROW_GLYPH_X, y), 28, colour)
        room = rect.width - ROW_TEXT_X - INSET
        canvas.text(self.label, (rect.left + ROW_TEXT_X, y), 22, align="left", room=room)


class _Browser(Scene):
    ending = ""  # of the files that are listed; with none, only folders are
    nothing = ""  # said of a folder with nothing to list; marked with N_

    def __init__(self, app: App, start: Path, counter: CountIn | None = None) -> None:
        super().__init__(app)
        self._counter = counter
        self._up = self.add(
            Button(
                UP,
                pgettext("to the folder above", "Up"),
                self._go_up,
                glyph="back",
                repeatable=True,
            )
        )
        self._pager = lists.Pager(self, PAGER_AT, COLUMNS * ROWS, self._lay_out, ends=True)
        self.widgets += self._pager.buttons
        for i, (known, path) in enumerate(folders.places().items()):
            place, go = FIRST_PLACE.move(0, i * PITCH), partial(self._open, path)
            self.add(Option(place, _(PLACE_NAMES[known]), partial(self._is_open, path), go))
        self.add_back_button()
        self._rows: list[_Row] = []
        self.listing = Listing(start, self.ending, counter)
        self._came_from: Path | None = None
        self._listed = self._done = False  # how much of the listing the screen has taken in
        self._lay_out()

    # ---- For subclasses

    def status(self) -> tuple[str, str]:
        """What the open folder has to offer, and a line of advice."""
        raise NotImplementedError

    def describe(self) -> str:
        return "\n".join([self.title, self._path(), *self._status_lines()])

    # ---- Getting about

    def _is_open(self, folder: Path | None) -> bool:
        return folder == self.listing.folder

    def _open(self, folder: Path | None) -> None:
        self.listing.abandon()
        self._came_from = self.listing.folder
        self.listing = Listing(folder, self.ending, self._counter)
        self._listed = self._done = False
        self._lay_out()

    def _go_up(self) -> None:
        if (folder := self.listing.folder) and self._up.enabled:
            self._open(None if folder == folder.parent else folder.parent)

    def _choose(self, entry: Entry) -> None:
        if entry.is_folder:
            self._open(entry.path)
        else:
            self.app.go(ReplayFile(entry.path))

    @property
    def _entries(self) -> list[Entry]:
        return self.listing.entries if self._listed else []

    def _lay_out(self) -> None:
        self._pager.fit(len(self._entries))
        pitch = (GRID.width + GAP) / COLUMNS
        first = FRect(GRID.topleft, (pitch - GAP, FIRST_PLACE.height))
        others = [widget for widget in self.widgets if not isinstance(widget, _Row)]
        self._rows = [
            _Row(first.move(i // ROWS * pitch, i % ROWS * PITCH), it, partial(self._choose, it))
            for i, it in enumerate(self._entries[self._pager.shown])
        ]
        self.widgets = [*self._rows, *others]
        folder = self.listing.folder
        self._up.enabled = bool(folder and (folder != folder.parent or folders.drives()))
        if self._listed and not (self.focus in self.widgets and self.focus.usable):
            self.focus = next(widget for widget in self.widgets if widget.usable)
        elif self.focus not in self.widgets:
            self.focus = None

    def _show(self, wanted: Callable[[Entry], bool]) -> None:
        """Turn to the first such entry, and give it the focus."""
        index = next((i for i, entry in enumerate(self._entries) if wanted(entry)), None)
        if index is not None:
            self._pager.page = index // self._pager.size
            self._lay_out()
            self.focus = self._rows[index - self._pager.first]

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Command(Do.ERASE):
                self._go_up()
                self.focus = None
            case Command(letter=letter) if letter.strip():
                self._show(lambda entry: entry.name.casefold().startswith(letter))
            case _:
                return self._pager.handle(intent) or super().handle(intent)
        return True

    def back(self) -> None:
        self.listing.abandon()
        self.app.pop()

    @property
    def moving(self) -> bool:
        return not self._done

    def update(self, seconds: float) -> None:
        done = self.listing.done
        if self.listing.listed and not self._listed:
            self._listed, unfocused = True, self.focus is None
            self._lay_out()
            if unfocused:
                self._show(lambda entry: entry.path == self._came_from)
        self._done = done

    # ---- Drawing

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        canvas.panel(SIDE, 28)
        canvas.panel(MAIN, 28)
        canvas.text(_("Places"), PLACES_AT, 22, MUTED, align="left")
        keys = _(
            "{key} goes up.\nA letter jumps to the names that start with it.",
            key=key_name(Do.ERASE),
        )
        if pad_in_use():
            keys = _("{key} goes up.", key=key_name(Do.ERASE))
        canvas.paragraph(keys, KEYS_AT, FIRST_PLACE.width, SMALL, MUTED, align="left")
        self._draw_path(canvas)
        self._pager.draw(canvas)
        if self._listed and (fault := self.listing.fault):
            cause = f"{fault.strerror or fault}."
            lists.draw_nothing(canvas, GRID.center, _("This folder cannot be opened"), cause)
        elif self._listed and not self._rows:
            lists.draw_nothing(canvas, GRID.center, _(self.nothing), "")
        canvas.box(FOOT, theme.WELL, 18)
        status, advice = self._status_lines()
        left, room = FOOT.left + INSET, USE.left - FOOT.left - 2 * INSET
        canvas.text(status, (left, STATUS_Y), 26, GOLD, align="left", room=room)
        canvas.text(advice, (left, ADVICE_Y), SMALL, MUTED, BODY, align="left", room=room)

    def _status_lines(self) -> tuple[str, str]:
        status, advice = self.status()
        if self._listed and self.listing.cut_short:
            advice = ngettext(
                "This folder is huge, so only {count} name was read. Drop yours on the window.",
                "This folder is huge, so only {count} names were read. Drop yours on the window.",
                folders.MOST_READ,
            )
        return status if self._done else _("Looking…"), advice

    def _path(self) -> str:
        return messages.place(self.listing.folder or _(PLACE_NAMES[Place.DRIVES]))

    def _draw_path(self, canvas: Canvas) -> None:
        shown = self._path()
        while canvas.text_width(shown, 22, BODY) > PATH.width - 2 * INSET:
            shown = messages.shorter(shown)
        canvas.box(PATH, theme.WELL, 16)
        canvas.text(shown, (PATH.left + INSET, PATH.centery), 22, font=BODY, align="left")


class PictureBrowser(_Browser):
    nothing = N_("No more folders in here")

    def __init__(self, app: App) -> None:
        start = Path(app.settings.art_folder or folders.home())
        if gathering.is_gathered(start) or not folders.is_folder(start):
            start = folders.home()
        super().__init__(app, start, count_usable)
        self.title = _("Choose a folder")
        self._use = Button(USE, _("Use this folder"), self._use_folder, theme.GOLDEN, "check", 26)
        self._use.enabled = False
        self.widgets.insert(0, self._use)

    def _open(self, folder: Path | None) -> None:
        self._use.enabled = False
        super()._open(folder)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        usable = self._done and self.listing.count > 0
        if usable and not self._use.enabled and not self._rows:
            self.focus = self._use
        self._use.enabled = usable

    def _use_folder(self) -> None:
        self.back()
        if self.listing.folder:
            own_pictures.use_folder(self.app, self.listing.folder)

    def status(self) -> tuple[str, str]:
        if count := self.listing.count:
            status = ngettext(
                "{count} usable picture in and under this folder",
                "{count} usable pictures in and under this folder",
                count,
            )
            return status, _("The rest keep our art.")
        advice = _("Look for pictures named like 2H.jpg, king_of_hearts.png or back.jpg.")
        return _("No usable pictures here"), advice


class ReplayBrowser(_Browser):
    ending, nothing = ".json", N_("No folders or replays in here")

    def __init__(self, app: App) -> None:
        super().__init__(app, exporting.destinations()[0].absolute())
        self.title = _("Open a replay")

    def status(self) -> tuple[str, str]:
        files = sum(not entry.is_folder for entry in self._entries)
        advice = _("An exported replay has a name like pokewar-2026-03-08-Ann-vs-Bo.json.")
        if not files:
            return _("No replays here"), advice
        return ngettext(
            "{count} file to choose from", "{count} files to choose from", files
        ), advice
