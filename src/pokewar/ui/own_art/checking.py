"""The screen that shows while a new folder's pictures are tried, one by one."""

from __future__ import annotations

from pygame import FRect

from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button
from pokewar.ui.own_art import messages
from pokewar.ui.own_art.finding import TITLE
from pokewar.ui.own_art.pictures import OwnPictures

PANEL, BAR = centred(MIDDLE, 430, 1100, 500), centred(MIDDLE, 570, 980, 16)
SHOWN, CARD_WIDTH, PITCH, ROW_Y = 5, 180, 200, 366
QUEUED = 2  # keeps the loader busy between frames, and leaves it soon free after Cancel


class CheckingScene(Scene):
    """Only decoding proves a file sound. The art loader does it, so the window stays alive."""

    def __init__(self, app: App, pictures: OwnPictures) -> None:
        super().__init__(app)
        self._pictures = pictures
        self._before = app.art.replacements
        self._waiting = list(pictures.files)
        self._shown: list[str] = []
        app.art.use(pictures)
        self.focus = self.add(Button(centred(MIDDLE, 760, 260, 60), "Cancel", self.back, size=26))

    @property
    def moving(self) -> bool:
        return True

    def back(self) -> None:
        self.app.art.use(self._before)
        self.app.pop()

    def update(self, seconds: float) -> None:
        if self.app.art.replacements is not self._pictures:
            self.app.pop()  # the player chose again while another scene lay over this one
            return
        width = self.app.canvas.px(CARD_WIDTH)
        for name in self._waiting[:QUEUED]:
            if self.app.art.prefetch(name, width):
                self._waiting.remove(name)
                if name != TITLE and self._pictures.has(name):
                    self._shown = [*self._shown, name][-SHOWN:]
        if not self._waiting:
            self._finish()

    def _finish(self) -> None:
        app, pictures = self.app, self._pictures
        if not pictures.taken:
            self.back()
            app.tell("No pictures to use", messages.nothing_usable(pictures))
            return
        app.change_settings(art_folder=str(pictures.folder), use_own_art=True)
        pictures.tidy()
        app.pop()
        using = f"Using your pictures for {messages.taken(pictures.taken)}."
        if skipped := messages.skipped(pictures):
            app.tell("Some pictures were skipped", "\n".join([using, "", *skipped]))
        else:
            app.toast(using)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading("Reading your pictures", (MIDDLE, 110))
        canvas.panel(PANEL, 28)
        for i in range(SHOWN):
            at = (MIDDLE + (i - SHOWN // 2) * PITCH, ROW_Y)
            if i < len(self._shown) and (self._shown[i], canvas.px(CARD_WIDTH)) in canvas.art.cache:
                canvas.picture(self._shown[i], at, CARD_WIDTH)
            else:
                slot = centred(*at, CARD_WIDTH, CARD_WIDTH * theme.CARD_RATIO)
                canvas.box(slot, theme.WELL, 12, theme.EDGE)
        total = len(self._pictures.files)
        done = total - len(self._waiting)
        canvas.text(f"{done} of {total}", (MIDDLE, BAR.top - 30))
        canvas.box(BAR, theme.SHADOW, 8, theme.EDGE)
        with canvas.clipped(FRect(BAR.topleft, (BAR.width * done / total, BAR.height))):
            canvas.box(BAR, (theme.GOLDEN.light, theme.GOLD), 8)
        folder, below = messages.place(self._pictures.folder), (MIDDLE, BAR.bottom + 48)
        canvas.text(folder, below, theme.SMALL, theme.MUTED, theme.BODY, room=BAR.width)
