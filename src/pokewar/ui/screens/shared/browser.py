"""A way through the player's folders, to a folder of pictures or to a replay file."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from pokewar.system import folders
from pokewar.system.folders import Counter, Entry, Listing, printable
from pokewar.text import words
from pokewar.ui.destinations import (
    ReplayFile,
)
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
)
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, GOLD, MUTED, SMALL
from pokewar.ui.kit.widgets import Button, Option, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.own_art import messages, switch_to_own_art
from pokewar.ui.own_art.pictures import count_usable
from pokewar.ui.screens.shared import exporting, lists

SIDE, MAIN = FRect(30, 116, 288, 760), FRect(334, 116, 1236, 760)
FIRST_PLACE, PITCH = FRect(SIDE.left + 20, SIDE.top + 56, SIDE.width - 40, 52), 64
UP = FRect(MAIN.left + 24, MAIN.top + 22, 124, 50)
PATH = FRect(UP.right + 16, UP.top, MAIN.right - UP.right - 40, 54)
GRID, COLUMNS, ROWS, GAP = FRect(UP.left, PATH.bottom + 20, MAIN.width - 48, 8 * PITCH), 2, 8, 16
PAGER_AT = (GRID.centerx, GRID.bottom + 18)
FOOT = FRect(GRID.left, MAIN.bottom - 108, GRID.width, 88)
USE = FRect(FOOT.right - 316, FOOT.top + 12, 300, 58)
KEYS = "Backspace goes up.\nA letter jumps to the names that start with it."


class _Row(Widget):
    def __init__(self, rect: FRect, entry: Entry, action: Callable[[], object]) -> None:
        super().__init__(rect, entry.name, action)
        self.entry = entry

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, y = self.rect, self.rect.centery
        lists.draw_row(canvas, rect, hovered)
        if focused:
            draw_focus(canvas, rect.inflate(-4, -4), 14)
        glyph, colour = ("folder", GOLD) if self.entry.is_folder else ("play", theme.GREEN.light)
        canvas.glyph(glyph, (rect.left + 32, y), 28, colour)
        canvas.text(self.label, (rect.left + 62, y), 22, align="left", room=rect.width - 78)


class _Browser(Scene):
    heading = ""
    ending = ""  # of the files that are listed; with none, only folders are
    nothing = ""  # said of a folder with nothing to list

    def __init__(self, app: App, start: Path, counter: Counter | None = None) -> None:
        super().__init__(app)
        self._counter = counter
        self._up = self.add(Button(UP, "Up", self._go_up, glyph="back", repeatable=True))
        self._pager = lists.Pager(self, PAGER_AT, COLUMNS * ROWS, self._lay_out, ends=True)
        self.widgets += self._pager.buttons
        for i, (name, path) in enumerate(folders.places().items()):
            place, go = FIRST_PLACE.move(0, i * PITCH), partial(self._open, path)
            self.add(Option(place, name, partial(self._is_open, path), go))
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
            self._listed, adrift = True, self.focus is None
            self._lay_out()
            if adrift:
                self._show(lambda entry: entry.path == self._came_from)
        self._done = done

    # ---- Drawing

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.heading)
        canvas.panel(SIDE, 28)
        canvas.panel(MAIN, 28)
        left = FIRST_PLACE.left + 4
        canvas.text("Places", (left, FIRST_PLACE.top - 25), 22, MUTED, align="left")
        canvas.paragraph(KEYS, (left, FOOT.top + 14), FIRST_PLACE.width, SMALL, MUTED, align="left")
        self._draw_path(canvas)
        self._pager.draw(canvas)
        canvas.box(FOOT, theme.WELL, 18)
        listing, (title, advice) = self.listing, self.status()
        if not self._done:
            title = "Looking…"
        if self._listed and listing.fault:
            lists.draw_nothing(canvas, GRID.center, "This folder cannot be opened", listing.fault)
        elif self._listed and not self._rows:
            lists.draw_nothing(canvas, GRID.center, self.nothing, "")
        if self._listed and listing.cut_short:
            read = f"This folder is huge, so only {folders.MOST_READ:,} names were read."
            advice = f"{read} Drop yours on the window."
        left, room = FOOT.left + 22, USE.left - FOOT.left - 40
        canvas.text(title, (left, FOOT.top + 28), 26, GOLD, align="left", room=room)
        canvas.text(advice, (left, FOOT.top + 62), SMALL, MUTED, BODY, align="left", room=room)

    def _draw_path(self, canvas: Canvas) -> None:
        shown = messages.place(printable(self.listing.folder or "Drives"))
        while canvas.text_width(shown, 22, BODY) > PATH.width - 40:
            shown = "…" + shown[5:]
        canvas.box(PATH, theme.WELL, 16)
        canvas.text(shown, (PATH.left + 20, PATH.centery), 22, font=BODY, align="left")


class PictureBrowser(_Browser):
    heading, nothing = "Choose a folder", "No more folders in here"

    def __init__(self, app: App) -> None:
        last = app.settings.art_folder
        start = Path(last) if last and folders.is_folder(Path(last)) else folders.home()
        super().__init__(app, start, count_usable)
        self._use = Button(USE, "Use this folder", self._use_folder, theme.GOLDEN, "check", 26)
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
        switch_to_own_art(self.app, self.listing.folder)

    def status(self) -> tuple[str, str]:
        if count := self.listing.count:
            return f"{words.count(count, 'usable picture')} here", "The rest keep our art."
        advice = "Look for pictures named like 2H.jpg, back.jpg or title.png."
        return "No usable pictures here", advice


class ReplayBrowser(_Browser):
    heading, ending, nothing = "Open a replay", ".json", "No folders or replays in here"

    def __init__(self, app: App) -> None:
        super().__init__(app, exporting.destinations()[0].absolute())

    def status(self) -> tuple[str, str]:
        files = sum(not entry.is_folder for entry in self._entries)
        title = f"{words.count(files, 'file')} to choose from" if files else "No replays here"
        return title, "An exported replay has a name like pokewar-2026-03-08-Ann-vs-Bo.json."
