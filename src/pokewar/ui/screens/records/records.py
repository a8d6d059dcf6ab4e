"""Records: choose a player and a game at the left, and a page at the top."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from pokewar.storage.records import PlayerRecords
from pokewar.storage.saved import SavedGame
from pokewar.text import words
from pokewar.ui.destinations import (
    Route,
)
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import confirm
from pokewar.ui.kit.input import (
    Intent,
    Scroll,
)
from pokewar.ui.kit.navigation import Destination
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import BACK_BUTTON, Scene
from pokewar.ui.kit.theme import MIDDLE, MUTED
from pokewar.ui.kit.widgets import Button, Option, Widget
from pokewar.ui.screens.records.pages import (
    AREA,
    MODE_GLYPHS,
    HeadToHead,
    Overview,
    Page,
    PastGames,
)
from pokewar.ui.screens.shared import lists
from pokewar.ui.screens.shared.browser import ReplayBrowser

SIDE, MAIN = FRect(30, 116, 328, 760), FRect(374, 116, 1196, 760)
EMPTY = FRect(198, 122, 1204, 520)
FIRST_CHOICE, PITCH = FRect(SIDE.left + 20, SIDE.top + 56, SIDE.width - 40, 52), 62
PLAYERS_SHOWN, MODES_TOP = 5, 620
TAB_TOP, TAB_HEIGHT, TAB_GAP = MAIN.top + 22, 54, 16
PAGES: dict[str, type[Page]] = {
    "Overview": Overview,
    "Head to head": HeadToHead,
    "Past games": PastGames,
}


class RecordsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.people = app.store.people()
        self.player = self.people[0] if self.people else ""
        self.mode: str | None = None
        self.tab = "Overview"
        self.opponent: tuple[str, str | None] | None = None  # kept while modes and tabs change
        self.page: Page | None = None  # None when there is nothing to show
        self._records: dict[str | None, PlayerRecords] = {}  # the chosen player's, by mode

        at = (SIDE.centerx, FIRST_CHOICE.top + PLAYERS_SHOWN * PITCH + 24)
        self._pager = lists.Pager(self, at, PLAYERS_SHOWN, self._list_players, "players")
        self._players: list[Widget] = []
        self._tabs, self._modes = self._make_tabs(), self._make_modes()
        clear = FRect(BACK_BUTTON).move_to(right=MAIN.right)
        opener = clear.move_to(width=240)
        opener.right = clear.left - TAB_GAP if self.people else clear.right
        self._corners = [
            Button(clear, "Clear", self._ask_to_clear, glyph="trash"),
            Button(opener, "Open replay…", self._browse, glyph="folder"),
            self.add_back_button(),
        ]
        self._list_players()
        self._open_page()

    @property
    def moving(self) -> bool:
        return self.page is not None and self.page.loading

    def update(self, seconds: float) -> None:
        if self.page and not self.page.loading:
            lists.prefetch_faces(self.app.canvas)  # for the other pages

    # ---- What is chosen

    def records(self, mode: str | None) -> PlayerRecords:
        if mode not in self._records:
            self._records[mode] = self.app.store.records(self.player, mode)
        return self._records[mode]

    def _option(self, place: FRect, label: str, choice: str, value: str | None) -> Widget:
        def choose() -> None:
            if choice == "player":
                self._records, self.opponent = {}, None
            setattr(self, choice, value)
            self._open_page()

        return Option(place, label, lambda: getattr(self, choice) == value, choose)

    def _make_tabs(self) -> list[Widget]:
        pitch = (AREA.width + TAB_GAP) / len(PAGES)
        first = FRect(AREA.left, TAB_TOP, pitch - TAB_GAP, TAB_HEIGHT)
        return [self._option(first.move(i * pitch, 0), t, "tab", t) for i, t in enumerate(PAGES)]

    def _make_modes(self) -> list[Widget]:
        names = {None: "All games"} | {mode: words.MODE_NAMES[mode] for mode in MODE_GLYPHS}
        return [
            self._option(FIRST_CHOICE.move_to(top=MODES_TOP + i * PITCH), name, "mode", mode)
            for i, (mode, name) in enumerate(names.items())
        ]

    def _list_players(self) -> None:
        self._pager.fit(len(self.people))
        self._players = [
            self._option(FIRST_CHOICE.move(0, i * PITCH), name, "player", name)
            for i, name in enumerate(self.people[self._pager.shown])
        ]
        self.gather_widgets()

    def _open_page(self) -> None:
        played = self.people and self.records(self.mode).overall.games
        self.page = PAGES[self.tab](self) if played else None
        self.gather_widgets()

    def gather_widgets(self) -> None:
        """Call it when any of them has been replaced."""
        if self.people:
            own = self.page.widgets if self.page else []
            side = [*self._players, *self._pager.buttons, *self._modes]
            self.widgets = [*self._tabs, *own, *side, *self._corners]
        else:
            place, play = centred(MIDDLE, EMPTY.bottom + 70, 380, 70), self._play
            self.widgets = [
                Button(place, "Play a game", play, theme.GOLDEN, "play", 30),
                *self._corners[1:],
            ]
        if self.focus not in self.widgets:
            # After a page is turned, the focus stays in the same spot if anything is there.
            nearby = self.focus and self.widget_at(self.focus.rect.center)
            fallback = self._tabs[list(PAGES).index(self.tab)] if self.people else self.widgets[0]
            self.focus = nearby or fallback

    # ---- Actions

    def open_game(self, screen: Callable[[SavedGame], Destination], game_id: int) -> None:
        if saved := self.app.store.load(game_id):
            self.app.go(screen(saved))
        else:
            self.app.toast("That game can no longer be opened.")

    def _browse(self) -> None:
        self.app.push(ReplayBrowser(self.app))

    def _play(self) -> None:
        self.app.pop()
        self.app.go(Route.FIRST_GAME)

    def _ask_to_clear(self) -> None:
        games = words.count(self.app.store.count_games(), "finished game")
        message = (
            f"This deletes every player’s records and replays for good: {games}.\n"
            "Unfinished games and settings stay."
        )
        confirm(self.app, "Clear all records?", message, "Clear records", self._clear)

    def _clear(self) -> None:
        self.app.store.clear_records()
        self.app.swap(RecordsScene(self.app))

    def handle(self, intent: Intent) -> bool:
        pager = self.page.pager if self.page else None
        if isinstance(intent, Scroll) and SIDE.collidepoint(self.app.pointer):
            pager = self._pager
        return bool(pager and pager.handle(intent)) or super().handle(intent)

    # ---- Drawing

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading("Records")
        if not self.people:
            canvas.panel(EMPTY, 28)
            advice = "Finish a game, and its result and replay are kept here."
            lists.draw_nothing(canvas, (MIDDLE, EMPTY.centery + 20), "No records yet", advice)
            return
        canvas.panel(SIDE, 28)
        canvas.panel(MAIN, 28)
        for title, top in (("Player", FIRST_CHOICE.top), ("Game", MODES_TOP)):
            canvas.text(title, (FIRST_CHOICE.left + 4, top - 25), 22, MUTED, align="left")
        self._pager.draw(canvas)
        if self.page is None:
            game = words.MODE_NAMES.get(self.mode or "", "game")
            advice = f"{self.player} has not finished a {game}."
            lists.draw_nothing(canvas, AREA.center, "Nothing here yet", advice)
            return
        self.page.draw(canvas)
        if self.page.pager:
            self.page.pager.draw(canvas)
