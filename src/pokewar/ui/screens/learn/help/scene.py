"""The tabs of How to Play, and the tiles of the open page."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from pokewar.engine import Mode
from pokewar.ui.destinations import (
    Route,
)
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Do,
    Intent,
)
from pokewar.ui.kit.paint.canvas import LINE_PITCH, Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.widgets import Button, Option, Widget
from pokewar.ui.screens.learn.help.pages import Page, Tile, pages

TABS = FRect(30, 114, 1540, 52)
BODY = FRect(30, 184, 1540, 694)
GUIDED = FRect(1290, 36, 280, 54)
GAP, PADDING = 14, 22
TITLE_HEIGHT, CAPTION_HEIGHT, CAPTION_SIZE = 56, 80, 22


def arrange(page: Page) -> Iterator[tuple[Tile, FRect]]:
    height = (BODY.height + GAP) / len(page.rows)
    for i, row in enumerate(page.rows):
        x, unit = BODY.left, (BODY.width + GAP) / sum(tile.share for tile in row)
        for tile in row:
            yield tile, FRect(x, BODY.top + i * height, unit * tile.share - GAP, height - GAP)
            x += unit * tile.share


class HelpScene(Scene):
    """Opens at the page of `mode`. With None it opens at the first, and offers the guide."""

    def __init__(self, app: App, mode: Mode | None = None) -> None:
        super().__init__(app)
        self._tabs: dict[Widget, Page] = {}
        pitch = (TABS.width + GAP) / len(pages())
        for i, page in enumerate(pages()):
            place = FRect(TABS.left + i * pitch, TABS.top, pitch - GAP, TABS.height)
            tab = Option(place, page.name, partial(self._is_open, page), partial(self._open, page))
            self._tabs[self.add(tab)] = page
        if mode is None:
            learn = partial(app.go, Route.GUIDED_GAME)
            guided = self.add(Button(GUIDED, "Guided game", learn, theme.GOLDEN, "play", 28))
            guided.tip = "Learn by playing, in two minutes"
        self.add_back_button()
        self.focus = next(tab for tab, page in self._tabs.items() if page.mode == mode)
        self._open(self._tabs[self.focus])

    def _is_open(self, page: Page) -> bool:
        return page is self.page

    def _open(self, page: Page) -> None:
        self.page, self._tiles = page, list(arrange(page))
        self._pictures_ready = 0

    def press(self, widget: Widget, at: theme.Point | None = None, repeat: bool = False) -> None:
        """Enter on the open tab turns the page, so that one key leafs through them all."""
        tabs = list(self._tabs)
        if self._tabs.get(widget) is self.page:
            if at:
                return
            widget = tabs[(tabs.index(widget) + 1) % len(tabs)]
        super().press(widget, at, repeat)

    def handle(self, intent: Intent) -> bool:
        used = super().handle(intent)
        leafing = isinstance(intent, Command) and intent.action in (Do.LEFT, Do.RIGHT)
        if leafing and self.focus in self._tabs and not self._is_open(self._tabs[self.focus]):
            self._open(self._tabs[self.focus])
        return used

    @property
    def moving(self) -> bool:
        return self._pictures_ready < len(self._tiles)

    def update(self, seconds: float) -> None:
        """One picture a frame appears, once its cards have loaded, so that no frame waits."""
        if self.moving:
            figures = self._tiles[self._pictures_ready][0].figures
            loaded = [figure.prefetch(self.app.canvas) for figure in figures]
            self._pictures_ready += all(loaded)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading("How to Play")
        for i, (tile, place) in enumerate(self._tiles):
            canvas.panel(place, 22)
            canvas.text(tile.title, (place.centerx, place.top + 32), 28, theme.GOLD)
            room = place.width - 2 * PADDING
            lines = len(canvas.wrap(tile.caption, room, CAPTION_SIZE))
            y = place.bottom - (CAPTION_HEIGHT + 4 + (lines - 1) * CAPTION_SIZE * LINE_PITCH) / 2
            canvas.paragraph(tile.caption, (place.centerx, y), room, CAPTION_SIZE)
            if i < self._pictures_ready:
                middle = place.centery + (TITLE_HEIGHT - CAPTION_HEIGHT) / 2
                with canvas.shifted(place.centerx, middle):
                    for figure in tile.figures:
                        figure.draw(canvas)
