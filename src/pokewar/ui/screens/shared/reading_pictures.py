"""The screen that shows while new pictures are copied and tried, and the report that ends it."""

from __future__ import annotations

import time
from collections.abc import Generator
from pathlib import Path

from pygame import FRect

from pokewar.text import _
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.preloader import Preloader
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button
from pokewar.ui.own_art import gathering, messages
from pokewar.ui.own_art.gathering import Gathering
from pokewar.ui.own_art.naming import TITLE
from pokewar.ui.own_art.pictures import LeftOut, OwnPictures

PANEL, BAR = centred(MIDDLE, 430, 1100, 500), centred(MIDDLE, 570, 980, 16)
CANCEL = centred(MIDDLE, 760, 260, 60)
HEADING_AT, COUNT_AT, FOLDER_AT = (MIDDLE, 110), (MIDDLE, BAR.top - 30), (MIDDLE, BAR.bottom + 48)
SLOTS, CARD_WIDTH, SLOT_PITCH, SLOTS_Y = 5, 180, 200, 366
QUEUED = 2  # keeps the loader busy between frames, and leaves it soon free after Cancel
COPYING_SECONDS = 0.01  # of each frame


class ReadingScene(Scene):
    """Only decoding proves a file sound. The art loader does it, so the window stays alive.

    Dropped files are first copied into one folder. Until the end, nothing is remembered.
    """

    def __init__(self, app: App, offered: OwnPictures | Gathering) -> None:
        super().__init__(app)
        self.title = _("Reading your pictures")
        self._before = app.art.replacements
        self._loaded = Preloader(app.canvas)
        self._pictures: OwnPictures | None = None  # once they are all in a folder
        self._dropped = offered if isinstance(offered, Gathering) else None
        self._copying: Generator[None, None, None] | None = (
            self._dropped.steps() if self._dropped else None
        )
        self._waiting: list[str] = []
        self._shown: list[str] = []
        if isinstance(offered, OwnPictures):
            self._start_trying(offered)
        self.focus = self.add(Button(CANCEL, _("Cancel"), self.back, size=26))

    @property
    def moving(self) -> bool:
        return True

    def describe(self) -> str:
        return f"{self.title}\n{self._progress()[1]}"

    def back(self) -> None:
        self.app.art.use(self._before)
        self._give_up()

    def _give_up(self) -> None:
        if self._dropped and self._copying:
            self._copying.close()
            gathering.discard(self._dropped.folder)
        self.app.pop()

    def update(self, seconds: float) -> None:
        if self.app.art.replacements is not (self._pictures or self._before):
            self._give_up()  # the player chose again while another scene lay over this one
        elif self._pictures:
            self._try_more(self._pictures)
        elif self._dropped and self._copying:
            try:
                self._copy_more(self._dropped, self._copying)
            except OSError as fault:
                self.back()
                tell_not_copied(self.app, fault)

    def _copy_more(self, dropped: Gathering, steps: Generator[None, None, None]) -> None:
        deadline = time.monotonic() + COPYING_SECONDS
        for _step in steps:
            if time.monotonic() > deadline:
                return
        self._start_trying(pictures_in(self.app, dropped.folder))

    def _start_trying(self, pictures: OwnPictures) -> None:
        self._pictures, self._waiting = pictures, list(pictures.files)
        self.app.art.use(pictures)

    def _try_more(self, pictures: OwnPictures) -> None:
        width = self.app.canvas.px(CARD_WIDTH)
        for name in self._waiting[:QUEUED]:
            if self.app.art.prefetch(name, width):
                self._waiting.remove(name)
                if name != TITLE and pictures.has(name):
                    self._shown = [*self._shown, name][-SLOTS:]
        if not self._waiting:
            self._finish(pictures)

    def _finish(self, pictures: OwnPictures) -> None:
        app, dropped = self.app, self._dropped
        left_out = pictures.left_out + (dropped.left_out if dropped else LeftOut())
        if not any(map(pictures.has, dropped.copied if dropped else pictures.files)):
            self.back()
            message = messages.nothing_usable(None if dropped else pictures.folder, left_out)
            app.tell(_("No pictures to use"), message)
            return
        app.change_settings(art_folder=str(pictures.folder), use_own_art=True)
        pictures.tidy()
        gathering.discard_all_but(pictures.folder)
        app.pop()
        using = messages.using(pictures.taken)
        if left_out:
            app.tell(
                _("Your pictures are in"), "\n".join([using, "", *messages.left_out(left_out)])
            )
        else:
            app.toast(using)

    def _progress(self) -> tuple[float, str]:
        if not (self._pictures and self._pictures.files):
            return 0, _("Copying…")
        total = len(self._pictures.files)
        done = total - len(self._waiting)
        return done / total, _("{done} of {total}", done=done, total=total)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title, HEADING_AT)
        canvas.panel(PANEL, 28)
        for i in range(SLOTS):
            at = (MIDDLE + (i - SLOTS // 2) * SLOT_PITCH, SLOTS_Y)
            if i < len(self._shown) and self._loaded.has(self._shown[i], CARD_WIDTH):
                canvas.picture(self._shown[i], at, CARD_WIDTH)
            else:
                slot = centred(*at, CARD_WIDTH, CARD_WIDTH * theme.CARD_RATIO)
                canvas.box(slot, theme.WELL, 12, theme.EDGE)
        share, count = self._progress()
        canvas.text(count, COUNT_AT)
        canvas.box(BAR, theme.SHADOW, 8, theme.EDGE)
        with canvas.clipped(FRect(BAR.topleft, (BAR.width * share, BAR.height))):
            canvas.box(BAR, (theme.GOLDEN.light, theme.GOLD), 8)
        if self._pictures and not self._dropped:
            folder = messages.place(self._pictures.folder)
            canvas.text(folder, FOLDER_AT, theme.SMALL, theme.MUTED, theme.BODY, room=BAR.width)


def pictures_in(app: App, folder: Path) -> OwnPictures:
    """Raises OSError if the folder cannot be listed."""
    return OwnPictures(folder, lambda: app.settings.numbered_faces)


def tell_not_copied(app: App, fault: OSError) -> None:
    message = _(
        "The game keeps a copy of what you drop, and could not write it: {cause}.\n"
        "Put the pictures in a folder and drop that, which needs no copy.",
        cause=fault.strerror or fault,
    )
    app.tell(_("Your pictures could not be copied"), message)
