"""The choice behind Continue, when several games are unfinished."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect

from pokewar.cpu.opponents import OPPONENTS
from pokewar.storage.saved import ListedGame, Player
from pokewar.storage.store import Store
from pokewar.text import _, words
from pokewar.text.language import number
from pokewar.ui.destinations import Resume
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import confirm
from pokewar.ui.kit.input import Command, Do, Intent
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, DISPLAY, GOLD, MIDDLE, MUTED
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.shared import lists

PANEL, PADDING = FRect(198, 122, 1204, 520), 32  # that is its height when the list is empty
ROWS, ROW_PITCH, PAGER_HEIGHT = 6, 108, 44
BIN_ROOM, BUTTON_SIZE = 84, (56, 50)
FIRST_ROW = FRect(PANEL.left + PADDING, PANEL.top + PADDING, PANEL.w - 2 * PADDING - BIN_ROOM, 92)
PAGER_AT = (MIDDLE, FIRST_ROW.top + ROWS * ROW_PITCH + 20)
NOTHING_AT = (MIDDLE, PANEL.centery + 20)
LEAVE_BUTTON = centred(MIDDLE, PANEL.bottom + 70, 380, 70)
# The columns of a row, and its two lines from the middle
FACE_X, FACE_PITCH, FACE_SIZE = FIRST_ROW.left + 48, 56, 62
NAMES_X, NAMES_ROOM = FIRST_ROW.left + 156, 580
ROUND_RIGHT, ROUND_ROOM, PLAY_X = FIRST_ROW.right - 104, 200, FIRST_ROW.right - 52
BIN_X = FIRST_ROW.right + BIN_ROOM - BUTTON_SIZE[0] / 2
UPPER_DY, LOWER_DY = -16, 20


class _Listing(NamedTuple):
    total: int
    games: list[ListedGame]  # one page of them


def _read(store: Store, page: int) -> _Listing:
    """That page, or the last one if there are fewer."""
    store.unfinished(page * ROWS, ROWS)  # finds any damaged games, so that they are not counted
    total = store.count_unfinished()
    page = min(page, max(0, total - 1) // ROWS)
    return _Listing(total, store.unfinished(page * ROWS, ROWS))


def open_unfinished(app: App) -> None:
    """Resume the one unfinished game, or let the player choose among several."""

    def show(listing: _Listing) -> None:
        if listing.total == len(listing.games) == 1 and _playable(listing.games[0]):
            app.go(Resume(listing.games[0].id))
        else:
            app.push(UnfinishedScene(app, listing))

    wait_for(app, _("Finding your games"), partial(_read, app.store, 0), show)


def _playable(game: ListedGame) -> bool:
    known = all(player.cpu is None or player.cpu in OPPONENTS for player in game.players)
    return known or not game.rules.variant.has_hands  # with no choices, any opponent will do


def _people_first(game: ListedGame) -> list[Player]:
    return sorted(game.players, key=lambda player: player.cpu is not None)


def _title(game: ListedGame) -> str:
    first, second = (words.short(player.name) for player in _people_first(game))
    return _("{first} vs {second}", first=first, second=second)


def _round(game: ListedGame) -> str:
    return _("Round {number}", number=number(game.rounds))


class _Row(Widget):
    def __init__(self, rect: FRect, game: ListedGame, resume: Callable[[], None]) -> None:
        super().__init__(rect, _title(game), resume)
        self.game = game
        self._when = lists.when(game.when, date.today())
        self._kind = words.game_name(game.rules)
        if not _playable(game):
            self._kind = _("This opponent needs a newer PokeWar")

    def describe(self) -> str:
        return " · ".join([self.label, self._kind, _round(self.game), self._when])

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        y, lit = self.rect.centery, hovered or focused
        upper, lower = y + UPPER_DY, y + LOWER_DY
        lists.draw_row(canvas, self.rect, lit)
        if focused:
            draw_focus(canvas, self.rect, lists.ROW_RADIUS)
        for i, player in enumerate(_people_first(self.game)):
            lists.draw_face(canvas, player, (FACE_X + i * FACE_PITCH, y), FACE_SIZE)
        on_left = partial(canvas.text, align="left", room=NAMES_ROOM)
        on_left(self.label, (NAMES_X, upper), theme.LARGE)
        on_left(self._kind, (NAMES_X, lower), 22, MUTED, BODY)
        on_right = partial(canvas.text, align="right", room=ROUND_ROOM)
        on_right(_round(self.game), (ROUND_RIGHT, upper), 30, GOLD, DISPLAY)
        on_right(self._when, (ROUND_RIGHT, lower), 22, MUTED, BODY)
        play = centred(PLAY_X, y - 2, *BUTTON_SIZE)
        canvas.slab(play, theme.GOLDEN if lit else theme.PLUM)
        glyph = "play" if _playable(self.game) else "lock"
        canvas.glyph(glyph, play.center, 28, theme.INK if lit else theme.PAPER)


class UnfinishedScene(Scene):
    def __init__(self, app: App, listing: _Listing) -> None:
        super().__init__(app)
        self.title = _("Continue a game")
        self._pager = lists.Pager(self, PAGER_AT, ROWS, self._read_page)
        self._show(listing)

    def _read_page(self) -> None:
        self._show(_Listing(self._listing.total, []))
        read = partial(_read, self.app.store, self._pager.page)
        wait_for(self.app, _("Finding your games"), read, self._show)

    def _show(self, listing: _Listing) -> None:
        self._listing, self.widgets = listing, []
        self._pager.fit(listing.total)
        for i, game in enumerate(listing.games):
            row = FIRST_ROW.move(0, i * ROW_PITCH)
            self.add(_Row(row, game, partial(self.app.go, Resume(game.id))))
            place = centred(BIN_X, row.centery - 2, *BUTTON_SIZE)
            ask = partial(self._ask_to_discard, game)
            self.add(Button(place, _("Throw away"), ask, glyph="trash", caption=""))
        if not listing.total:
            self.add(Button(LEAVE_BUTTON, _("Back to the title"), self.back, theme.GOLDEN, size=30))
        self.widgets += self._pager.buttons
        self.add_back_button()
        self.focus = next(widget for widget in self.widgets if widget.usable)

    def _ask_to_discard(self, game: ListedGame) -> None:
        which = " · ".join([_title(game), _(words.MODE_NAMES[game.rules.mode]), _round(game)])
        warning = _("It will not count as a win or a loss, and cannot be brought back.")
        title, discard = _("Throw this game away?"), partial(self._discard, game)
        confirm(self.app, title, f"{which}\n{warning}", _("Throw away"), discard)

    def _discard(self, game: ListedGame) -> None:
        self.app.store.discard(game.id)
        self._read_page()

    def handle(self, intent: Intent) -> bool:
        match intent, self.focus:
            case Command(Do.DELETE | Do.ERASE, repeat=False), _Row(game=game):
                self._ask_to_discard(game)
                return True
        return self._pager.handle(intent) or super().handle(intent)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        if not self._listing.total:
            canvas.panel(PANEL, 28)
            advice = _("A game that you leave part-way waits here for you.")
            lists.draw_nothing(canvas, NOTHING_AT, _("No unfinished games"), advice)
            return
        rows = (min(self._listing.total, ROWS) - 1) * ROW_PITCH + FIRST_ROW.height
        height = 2 * PADDING + rows + PAGER_HEIGHT * (self._pager.pages > 1)
        canvas.panel(PANEL.move_to(height=height), 28)
        self._pager.draw(canvas)
