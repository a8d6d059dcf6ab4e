"""Records: choose a player and a game at the left, and a page at the top."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.storage.names import name_key
from pokewar.storage.people import GamesOf
from pokewar.storage.store import Store
from pokewar.text import N_, _, ngettext, words
from pokewar.text.language import shown_name
from pokewar.ui.destinations import Route
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog, confirm
from pokewar.ui.kit.input import Intent, Scroll
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import BACK_BUTTON, Scene
from pokewar.ui.kit.theme import MIDDLE, MUTED, SMALL
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.kit.widgets import Button, Option, Widget
from pokewar.ui.kit.widgets.base import grouped
from pokewar.ui.screens.records.head_to_head import HeadToHead
from pokewar.ui.screens.records.overview import Overview
from pokewar.ui.screens.records.page import AREA, MODE_GLYPHS, RecordsPage, Selection
from pokewar.ui.screens.records.past_games import PastGames
from pokewar.ui.screens.records.player import PlayerScene
from pokewar.ui.screens.shared import lists
from pokewar.ui.screens.shared.browser import ReplayBrowser

PAGES: tuple[type[RecordsPage], ...] = (Overview, HeadToHead, PastGames)

SIDEBAR, MAIN = FRect(30, 116, 328, 760), FRect(374, 116, 1196, 760)
FIRST_CHOICE, CHOICE_PITCH = FRect(SIDEBAR.left + 20, SIDEBAR.top + 68, SIDEBAR.width - 40, 52), 62
PLAYERS_SHOWN, MODES_TOP, CAPTION_DY = 5, 594, -26
FIRST_MODE, MODE_PITCH = FIRST_CHOICE.move_to(top=MODES_TOP, height=46), 54
PLAYERS_PAGER_AT = (SIDEBAR.centerx, FIRST_CHOICE.top + PLAYERS_SHOWN * CHOICE_PITCH + 24)
EDIT_BUTTON = FRect(FIRST_CHOICE.right - 110, SIDEBAR.top + 16, 110, 34)
TAB_TOP, TAB_HEIGHT, GAP = MAIN.top + 22, 54, 16
CLEAR_BUTTON = FRect(BACK_BUTTON).move_to(right=MAIN.right)
OPEN_BUTTON = CLEAR_BUTTON.move_to(width=240)
EMPTY_PANEL = FRect(198, 122, 1204, 520)
NOTHING_AT = (MIDDLE, EMPTY_PANEL.centery + 20)
PLAY_BUTTON = centred(MIDDLE, EMPTY_PANEL.bottom + 70, 380, 70)


def open_records(app: App, player: str | None = None) -> None:
    """On this player's records, or else on those of whoever played last."""
    read = partial(_read, app.store, player)
    wait_for(app, _("Reading the records"), read, lambda found: app.push(RecordsScene(app, *found)))


def _read(store: Store, player: str | None) -> tuple[list[str], Selection]:
    people = store.people()
    wanted = [name for name in people if player and name_key(name) == name_key(player)]
    name = next(iter(wanted + people), "")
    return people, Selection(name, store.records_by_mode(name))


class RecordsScene(Scene):
    def __init__(self, app: App, people: list[str], selection: Selection) -> None:
        super().__init__(app)
        self.title = _("Records")
        self.people, self.selection = people, selection
        self.page: RecordsPage | None = None  # None when there is nothing to show
        self._tab = PAGES[0]

        labels = (N_("Previous players"), N_("Next players"))
        self._pager = lists.Pager(self, PLAYERS_PAGER_AT, PLAYERS_SHOWN, self._list_players, labels)
        self._pager.page = people.index(selection.player) // PLAYERS_SHOWN if people else 0
        self._players: list[Widget] = []
        self._tabs, self._modes = self._make_tabs(), self._make_modes()
        self._edit_button = Button(
            EDIT_BUTTON, _("Edit player"), self._edit_player, size=SMALL, caption=_("Edit…")
        )
        self._edit_button.tip = _("Rename, merge or remove")
        self._clear_button = Button(CLEAR_BUTTON, _("Clear"), self._ask_to_clear, glyph="trash")
        place = OPEN_BUTTON.move_to(right=CLEAR_BUTTON.left - GAP if people else MAIN.right)
        opener = Button(place, _("Open replay…"), self._browse, glyph="folder")
        self._always_there = [opener, self.add_back_button()]
        self._list_players()
        self._open_page()

    @property
    def moving(self) -> bool:
        return self.page is not None and self.page.loading

    def describe(self) -> str:
        if self.page:
            return "\n".join([self.title, *self.page.describe()])
        return "\n".join([self.title, self._why_empty() if self.people else _("No records yet")])

    def update(self, seconds: float) -> None:
        if self.page and not self.page.loading:
            lists.prefetch_faces(self.app.canvas)  # for the other pages

    # ---- What is chosen

    def _make_tabs(self) -> list[Widget]:
        pitch = (AREA.width + GAP) / len(PAGES)
        first = FRect(AREA.left, TAB_TOP, pitch - GAP, TAB_HEIGHT)
        return [self._tab_option(first.move(i * pitch, 0), tab) for i, tab in enumerate(PAGES)]

    def _tab_option(self, place: FRect, tab: type[RecordsPage]) -> Widget:
        def choose() -> None:
            self._tab = tab
            self._open_page()

        return Option(place, _(tab.label), lambda: self._tab is tab, choose)

    def _make_modes(self) -> list[Widget]:
        return [
            self._mode_option(FIRST_MODE.move(0, i * MODE_PITCH), mode)
            for i, mode in enumerate((None, *MODE_GLYPHS))
        ]

    def _mode_option(self, place: FRect, mode: str | None) -> Widget:
        def choose() -> None:
            self.selection.mode = mode
            self._open_page()

        label = _(words.MODE_NAMES[mode]) if mode else _("All games")
        return Option(place, label, lambda: self.selection.mode == mode, choose)

    def _list_players(self) -> None:
        self._pager.fit(len(self.people))
        self._players = [
            self._player_option(FIRST_CHOICE.move(0, i * CHOICE_PITCH), name)
            for i, name in enumerate(self.people[self._pager.shown])
        ]
        self._gather_widgets()

    def _player_option(self, place: FRect, name: str) -> Widget:
        def read() -> Selection:
            return Selection(name, self.app.store.records_by_mode(name), self.selection.mode)

        def show(selection: Selection) -> None:
            self.selection = selection
            self._open_page()

        choose = partial(wait_for, self.app, _("Reading the records"), read, show)
        return Option(place, shown_name(name), lambda: self.selection.player == name, choose)

    def _open_page(self) -> None:
        played = self.selection.records.game_ids
        self.page = self._tab(self, self.selection, self._gather_widgets) if played else None
        if self.page:
            self.page.fill()
        else:
            self._gather_widgets()

    def _gather_widgets(self) -> None:
        """Call it when any of them has been replaced."""
        if self.people:
            on_page = self.page.widgets if self.page else []
            grouped(self.title, self._tabs)
            grouped(_("Player"), self._players)
            grouped(_("Game"), self._modes)
            sidebar = [*self._players, *self._pager.buttons, self._edit_button, *self._modes]
            self.widgets = [*self._tabs, *on_page, *sidebar, self._clear_button]
        else:
            play = Button(PLAY_BUTTON, _("Play a game"), self._play, theme.GOLDEN, "play", 30)
            self.widgets = [play]
        self.widgets += self._always_there
        if self.focus not in self.widgets:
            # After a page is turned, the focus stays in the same spot if anything is there.
            nearby = self.focus and self.widget_at(self.focus.rect.center)
            fallback = self._tabs[PAGES.index(self._tab)] if self.people else self.widgets[0]
            self.focus = nearby or fallback

    # ---- Actions

    def _browse(self) -> None:
        self.app.push(ReplayBrowser(self.app))

    def _play(self) -> None:
        self.app.pop()
        self.app.go(Route.FIRST_GAME)

    def _edit_player(self) -> None:
        app, name = self.app, self.selection.player

        def show(games: GamesOf) -> None:
            app.push(PlayerScene(app, name, games, self.people, self._reopen))

        wait_for(app, _("Reading the records"), partial(app.store.games_of, name), show)

    def _ask_to_clear(self) -> None:
        def ask(games: int) -> None:
            deleted = ngettext(
                "This deletes every player’s records and replays for good: {count} finished game.",
                "This deletes every player’s records and replays for good: {count} finished games.",
                games,
            )
            kept = _("Unfinished games, the League, trophies and puzzles all stay.")
            answers = [
                Answer(_("Cancel")),
                Answer(_("Clear records"), self._clear, theme.RED),
                Answer(_("Progress too…"), self._ask_to_clear_progress),
            ]
            self.app.push(Dialog(self.app, _("Clear all records?"), f"{deleted}\n{kept}", answers))

        wait_for(self.app, _("Reading the records"), self.app.store.count_games, ask)

    def _ask_to_clear_progress(self) -> None:
        message = _(
            "Besides the records, this deletes every player’s League runs, finished or not, and "
            "their tiers, trophies, Gallery marks and solved puzzles, for good."
        )
        clear = partial(self._clear, and_progress=True)
        confirm(self.app, _("Clear all progress too?"), message, _("Clear everything"), clear)

    def _clear(self, and_progress: bool = False) -> None:
        self.app.store.clear_records(and_progress=and_progress)
        self._reopen(None)

    def _reopen(self, player: str | None) -> None:
        """What is shown is out of date, so it goes even if the player cancels the wait."""
        self.app.pop()
        open_records(self.app, player)

    def handle(self, intent: Intent) -> bool:
        pager = self.page.pager if self.page else None
        if isinstance(intent, Scroll) and SIDEBAR.collidepoint(self.app.pointer):
            pager = self._pager
        return bool(pager and pager.handle(intent)) or super().handle(intent)

    # ---- Drawing

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        if not self.people:
            canvas.panel(EMPTY_PANEL, 28)
            advice = _("Finish a game, and its result and replay are kept here.")
            lists.draw_nothing(canvas, NOTHING_AT, _("No records yet"), advice)
            return
        canvas.panel(SIDEBAR, 28)
        canvas.panel(MAIN, 28)
        captions = {_("Player"): EDIT_BUTTON.centery + 2, _("Game"): MODES_TOP + CAPTION_DY}
        for caption, y in captions.items():
            canvas.text(caption, (FIRST_CHOICE.left + 4, y), 22, MUTED, align="left")
        self._pager.draw(canvas)
        if self.page is None:
            lists.draw_nothing(canvas, AREA.center, _("Nothing here yet"), self._why_empty())
            return
        self.page.draw(canvas)
        if self.page.pager:
            self.page.pager.draw(canvas)

    def _why_empty(self) -> str:
        name, mode = self.selection.player, self.selection.mode
        if mode is None:
            return _("{name} has no finished games.", name=name)
        return _("{name} has no finished games of this kind.", name=name)
