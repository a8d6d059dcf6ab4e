"""The tabs of How to Play, and the topics of the open page."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from pokewar.text import _
from pokewar.ui.destinations import HelpSubject, Route
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Command, Do, Intent
from pokewar.ui.kit.input.pad_styles import style_in_use
from pokewar.ui.kit.paint.canvas import LINE_PITCH, Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.widgets import Button, Option, Widget
from pokewar.ui.screens.learn.help.game_pages import game_pages
from pokewar.ui.screens.learn.help.league_page import league_page
from pokewar.ui.screens.learn.help.table_pages import table_pages
from pokewar.ui.screens.learn.help.team_pages import team_pages
from pokewar.ui.screens.learn.help.topics import HelpPage, Topic

TABS = FRect(30, 114, 1540, 52)
PAGE = FRect(30, 184, 1540, 694)
GUIDED_GAME, GUIDED_BATTLE = FRect(1044, 36, 256, 54), FRect(1314, 36, 256, 54)
GAP, PADDING = 14, 22
TAB_GAP, TAB_PADDING, LEAST_TAB_PADDING, TAB_LETTERS = 6, 20, 10, 21
TITLE_HEIGHT, TITLE_Y, CAPTION_HEIGHT, CAPTION_SIZE = 56, 32, 80, 22


def pages() -> list[HelpPage]:
    """Made afresh each time, as the language may have changed."""
    return game_pages() + team_pages() + [league_page()] + table_pages()


def arrange(page: HelpPage) -> Iterator[tuple[Topic, FRect]]:
    height = (PAGE.height + GAP) / len(page.rows)
    for i, row in enumerate(page.rows):
        x, unit = PAGE.left, (PAGE.width + GAP) / sum(topic.share for topic in row)
        for topic in row:
            yield topic, FRect(x, PAGE.top + i * height, unit * topic.share - GAP, height - GAP)
            x += unit * topic.share


def _tab_places(canvas: Canvas, shown: list[HelpPage]) -> Iterator[FRect]:
    """A longer name gets a wider tab."""
    widths = [canvas.text_width(page.name, TAB_LETTERS) + TAB_PADDING + TAB_GAP for page in shown]
    x, stretch = TABS.left, (TABS.width + TAB_GAP) / sum(widths)
    for width in widths:
        yield FRect(x, TABS.top, width * stretch - TAB_GAP, TABS.height)
        x += width * stretch


class HelpScene(Scene):
    """Opens at the page of `subject`. With None it opens at the first, and offers the guides."""

    def __init__(self, app: App, subject: HelpSubject | None = None) -> None:
        super().__init__(app)
        self._pictures_ready = 0
        self._tabs: dict[Widget, HelpPage] = {}
        self.title = _("How to Play")
        shown, self._style = pages(), style_in_use()
        for page, place in zip(shown, _tab_places(app.canvas, shown), strict=True):
            tab = Option(place, page.name, lambda: False, lambda: None)
            tab.chosen, tab.action = partial(self._is_open, tab), partial(self._open, tab)
            tab.size, tab.padding = TAB_LETTERS, LEAST_TAB_PADDING
            self._tabs[self.add(tab)] = page
        if subject is None:
            self._offer_guides()
        self.add_back_button()
        self.focus = next(tab for tab, page in self._tabs.items() if page.subject == subject)
        self._open(self.focus)

    def _offer_guides(self) -> None:
        game = partial(self.app.go, Route.GUIDED_GAME)
        button = self.add(Button(GUIDED_GAME, _("Guided game"), game, theme.GOLDEN, "play", 26))
        button.tip = _("Learn by playing, in two minutes")
        battle = partial(self.app.go, Route.GUIDED_BATTLE)
        button = Button(GUIDED_BATTLE, _("Guided battle"), battle, theme.GOLDEN, "swords", 26)
        self.add(button).tip = _("Learn Team Battle by playing, in two minutes")

    def describe(self) -> str:
        topics = (topic.describe() for topic in self.page.topics)
        return "\n".join([self.title, self.page.name, *topics])

    def _is_open(self, tab: Widget) -> bool:
        return self._tabs[tab] is self.page

    @property
    def _open_tab(self) -> Widget:
        return next(tab for tab, page in self._tabs.items() if page is self.page)

    def _follow_the_device(self) -> None:
        """The pages name the buttons of whatever was used last."""
        opened, self._style = self._open_tab, style_in_use()
        for tab, page in zip(list(self._tabs), pages(), strict=True):
            tab.label, self._tabs[tab] = page.name, page
        ready = self._pictures_ready
        self._open(opened)
        self._pictures_ready = ready  # they are the same pictures

    def _open(self, tab: Widget) -> None:
        self.page = self._tabs[tab]
        self._topics = list(arrange(self.page))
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
        if isinstance(intent, Command) and intent.action in (Do.PAGE_UP, Do.PAGE_DOWN):
            tabs, step = list(self._tabs), 1 if intent.action is Do.PAGE_DOWN else -1
            self.press(tabs[(tabs.index(self._open_tab) + step) % len(tabs)])
            return True
        used = super().handle(intent)
        leafing = isinstance(intent, Command) and intent.action in (Do.LEFT, Do.RIGHT)
        if leafing and self.focus in self._tabs and not self._is_open(self.focus):
            self._open(self.focus)
        return used

    @property
    def moving(self) -> bool:
        return self._pictures_ready < len(self._topics)

    def update(self, seconds: float) -> None:
        """One picture a frame appears, once its cards have loaded, so that no frame waits."""
        if self._style is not style_in_use():
            self._follow_the_device()
        if self.moving:
            drawings = self._topics[self._pictures_ready][0].drawings
            loaded = [drawing.prefetch(self.app.canvas) for drawing in drawings]
            self._pictures_ready += all(loaded)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        for i, (topic, place) in enumerate(self._topics):
            canvas.panel(place, 22)
            room = place.width - 2 * PADDING
            at = (place.centerx, place.top + TITLE_Y)
            canvas.text(topic.title, at, 28, theme.GOLD, room=room)
            lines = len(canvas.wrap(topic.caption, room, CAPTION_SIZE))
            y = place.bottom - (CAPTION_HEIGHT + 4 + (lines - 1) * CAPTION_SIZE * LINE_PITCH) / 2
            canvas.paragraph(topic.caption, (place.centerx, y), room, CAPTION_SIZE)
            if i < self._pictures_ready:
                middle = place.centery + (TITLE_HEIGHT - CAPTION_HEIGHT) / 2
                with canvas.shifted(place.centerx, middle):
                    for drawing in topic.drawings:
                        drawing.draw(canvas)
