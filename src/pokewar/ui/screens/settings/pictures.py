"""The part of Settings that shows sample cards and chooses the player's own pictures."""

from __future__ import annotations

from pathlib import Path

from pokewar.text import _, ngettext
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import LINE_PITCH, Canvas
from pokewar.ui.kit.preloader import Preloader
from pokewar.ui.kit.theme import BODY, MUTED, SMALL
from pokewar.ui.kit.widgets import Button, Toggle, Widget
from pokewar.ui.own_art import gathering, messages
from pokewar.ui.own_art.naming import BACK, TITLE
from pokewar.ui.screens.settings import layout
from pokewar.ui.screens.shared import own_pictures
from pokewar.ui.screens.shared.browser import PictureBrowser

OUR_SAMPLES = ("cards/QC", "cards/KH", BACK)
FOLDER_GLYPH_X, FOLDER_TEXT_X, FOLDER_LINES = 34, 66, 2


class PicturesPanel:
    def __init__(self, app: App) -> None:
        self._app = app
        self._preloader = Preloader(app.canvas)
        self._own = Toggle(layout.USE_OWN, _("Use my pictures"), self._using_own, self._use_own)
        self._again = Button(layout.READ_AGAIN, _("Read again"), self._read_again, glyph="replay")
        self.widgets: list[Widget] = [
            self._own,
            Button(layout.CHOOSE_FOLDER, _("Choose folder…"), self._browse, glyph="folder"),
            Button(layout.FILE_NAMES, _("File names"), self._explain_names, glyph="book"),
            self._again,
        ]
        self._place = ""  # where the pictures come from, in words

    def _using_own(self) -> bool:
        return own_pictures.in_use(self._app) is not None

    def _use_own(self, on: bool) -> None:
        if not on:
            own_pictures.use_ours(self._app)
        elif self._app.settings.art_folder:
            own_pictures.use_remembered(self._app)
        else:
            self._browse()

    def _browse(self) -> None:
        self._app.push(PictureBrowser(self._app))

    def _explain_names(self) -> None:
        self._app.tell(_("Naming your pictures"), f"{messages.naming()}\n\n{messages.limits()}")

    def _read_again(self) -> None:
        if folder := self._app.settings.art_folder:
            own_pictures.use_folder(self._app, Path(folder))

    def _taken(self) -> list[str]:
        pictures = own_pictures.in_use(self._app)
        return pictures.taken if pictures else []

    def _samples(self) -> list[str]:
        """The player's own before ours, and picture cards first, as their numbers can change."""
        own = [name for name in self._taken() if name != TITLE]
        wanted = [name for name in OUR_SAMPLES if name in own] + own + list(OUR_SAMPLES)
        return list(dict.fromkeys(wanted))[: len(OUR_SAMPLES)]

    @property
    def loading(self) -> bool:
        return self._preloader.loading

    def update(self) -> None:
        self._preloader.load((name, layout.SAMPLE_WIDTH) for name in self._samples())
        folder = self._app.settings.art_folder
        self._again.enabled = bool(folder)
        if not folder:
            self._place = _("No folder yet")
        elif gathering.is_gathered(Path(folder)):
            self._place = _("Copies of the pictures you dropped")
        else:
            self._place = messages.place(folder)
        if count := len(self._taken()):
            self._own.detail = ngettext(
                "{count} picture in use.", "{count} pictures in use.", count
            )
        else:
            self._own.detail = _("Ours are in use.")

    def draw(self, canvas: Canvas) -> None:
        x, y = layout.SAMPLES.center
        for i, name in enumerate(self._samples(), start=-1):
            self._preloader.draw_card(name, (x + i * layout.SAMPLE_PITCH, y), layout.SAMPLE_WIDTH)
        self._draw_folder(canvas)
        advice, place = _("Or drop pictures, a folder or a zip file here."), layout.DROP_ADVICE
        canvas.snug_text(advice, place.center, place.width, SMALL, MUTED, BODY)

    def _draw_folder(self, canvas: Canvas) -> None:
        box, chosen = layout.FOLDER, bool(self._app.settings.art_folder)
        canvas.box(box, theme.WELL, 16)
        at = (box.left + FOLDER_GLYPH_X, box.centery)
        canvas.glyph("folder", at, 30, theme.GOLD if chosen else MUTED)
        shown, room = self._place, box.width - FOLDER_TEXT_X - layout.PADDING
        while len(lines := canvas.wrap(shown, room, SMALL)) > FOLDER_LINES:
            shown = messages.shorter(shown)
        for i, line in enumerate(lines):
            y = box.centery + (i - (len(lines) - 1) / 2) * SMALL * LINE_PITCH
            colour = theme.PAPER if chosen else MUTED
            canvas.text(line, (box.left + FOLDER_TEXT_X, y), SMALL, colour, BODY, align="left")
