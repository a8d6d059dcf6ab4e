"""A player's finished games, newest first."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from pokewar.engine import Reason
from pokewar.storage.saved import ListedGame, Player
from pokewar.text import N_, _, ngettext, pgettext, spoken, words
from pokewar.ui.destinations import Replay, Review
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, DISPLAY, GOLD, MUTED, SMALL, Tones
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.kit.widgets import Button
from pokewar.ui.kit.widgets.base import grouped
from pokewar.ui.screens.records.page import AREA, FOOT, RecordsPage, Selection, identity
from pokewar.ui.screens.shared import lists, tallies

ROWS, ROW_PITCH = 8, 75
FIRST_ROW = FRect(AREA.topleft, (AREA.width, 68))
# The columns of a row, and its two lines from the middle
BADGE_X, FACE_X, NAME_X = AREA.left + 59, AREA.left + 138, AREA.left + 174
LENGTH_RIGHT, REVIEW_X, REPLAY_X = AREA.right - 312, AREA.right - 226, AREA.right - 80
UPPER_DY, LOWER_DY = -14, 16
NAME_ROOM, LENGTH_ROOM = 420, 230
BADGE_SIZE, BUTTON_SIZE, FACE_SIZE = (100, 38), (132, 40), 48
MARK_HEIGHT, MARK_GAP, MARK_GLYPH_ROOM = 28, 12, 33
COACH_TONES = theme.GOLDEN


class PastGames(RecordsPage):
    label = N_("Past games")

    def __init__(self, scene: Scene, selection: Selection, changed: Callable[[], None]) -> None:
        super().__init__(scene, selection, changed)
        self.pager = self._pager = lists.Pager(scene, FOOT, ROWS, self.fill, ends=True)
        self.games: list[ListedGame] = []
        self._today = date.today()

    def fill(self) -> None:
        self._pager.fit(len(self.records.game_ids))
        self.games, self.widgets = [], list(self._pager.buttons)
        read = partial(self.app.store.listed_games, self.records.game_ids[self._pager.shown])
        wait_for(self.app, _("Reading the records"), read, self._show)
        self._changed()  # for while the games are on their way

    def _show(self, games: list[ListedGame]) -> None:
        self.games, self.widgets = games, []
        for i, game in enumerate(games):
            y = FIRST_ROW.centery + i * ROW_PITCH - 2
            replay, review = (partial(self.open_game, to, game.id) for to in (Replay, Review))
            place = centred(REPLAY_X, y, *BUTTON_SIZE)
            buttons = [Button(place, _("Replay"), replay, glyph="replay", size=SMALL)]
            if self.app.settings.review and game.rounds and game.rules.variant.has_hands:
                place = centred(REVIEW_X, y, *BUTTON_SIZE)
                buttons.append(Button(place, _("Review"), review, glyph="graph", size=SMALL))
            self.widgets += grouped(self._in_words(i, game), buttons)
        self.widgets += self._pager.buttons
        self._changed()

    def _seat_in(self, game: ListedGame) -> int:
        return int(identity(game.players[0]) != identity(Player(self.selection.player)))

    def _in_words(self, row: int, game: ListedGame) -> str:
        seat = self._seat_in(game)
        facts = [
            _outcome(game, seat)[0],
            _("vs {name}", name=game.players[1 - seat].name),
            words.game_name(game.rules),
            _length(game),
            lists.when(game.when, self._today),
        ]
        return spoken.listed(str(self._pager.first + row + 1), facts)

    def draw(self, canvas: Canvas) -> None:
        for i, game in enumerate(self.games):
            self._draw_game(canvas, game, self._seat_in(game), FIRST_ROW.move(0, i * ROW_PITCH))

    def _draw_game(self, canvas: Canvas, game: ListedGame, seat: int, row: FRect) -> None:
        other, (outcome, tones) = game.players[1 - seat], _outcome(game, seat)
        upper, lower = row.centery + UPPER_DY, row.centery + LOWER_DY
        lists.draw_row(canvas, row)
        badge = centred(BADGE_X, row.centery, *BADGE_SIZE)
        canvas.box(badge, theme.mix(tones.dark, theme.NIGHT, 0.25), badge.height / 2, tones.mid)
        canvas.text(outcome, badge.center, 24, theme.PAPER, DISPLAY, room=badge.width - 8)
        lists.draw_face(canvas, other, (FACE_X, row.centery), FACE_SIZE)

        mark = _("The coach won it") if game.won_by_coach else _("Coach") if game.coached else ""
        mark_width = canvas.text_width(mark, SMALL) + MARK_GLYPH_ROOM + MARK_GAP if mark else 0
        versus, room = _("vs {name}", name=other.name), NAME_ROOM - mark_width - MARK_GAP
        name = canvas.text(versus, (NAME_X, upper), align="left", room=room)
        if mark:
            place = FRect(name.right + MARK_GAP, upper - MARK_HEIGHT / 2, mark_width, MARK_HEIGHT)
            _draw_coach_mark(canvas, mark, place)
        rules = words.game_name(game.rules)
        canvas.text(rules, (NAME_X, lower), SMALL, MUTED, BODY, align="left", room=NAME_ROOM)

        at = (LENGTH_RIGHT, upper)
        canvas.text(_length(game), at, SMALL, font=BODY, align="right", room=LENGTH_ROOM)
        when = lists.when(game.when, self._today)
        canvas.text(when, (LENGTH_RIGHT, lower), SMALL, MUTED, BODY, align="right")


def _outcome(game: ListedGame, seat: int) -> tuple[str, Tones]:
    winner = game.result.winner if game.result else None
    if winner is None:
        return pgettext("a tied game", "Draw"), tallies.DRAWN
    if winner != seat:
        return pgettext("a game's outcome", "Lost"), tallies.LOST
    if game.won_by_coach:
        return _("Coach"), COACH_TONES
    return pgettext("a game's outcome", "Won"), tallies.WON


def _length(game: ListedGame) -> str:
    match game.result and game.result.reason:
        case Reason.RESIGNED:
            ending = pgettext("how a game ended", "resigned")
        case Reason.CALLED:
            ending = pgettext("how a game ended", "called")
        case _:
            ending = ngettext("{count} war", "{count} wars", game.wars)
    return " · ".join([ngettext("{count} round", "{count} rounds", game.rounds), ending])


def _draw_coach_mark(canvas: Canvas, label: str, place: FRect) -> None:
    canvas.box(place, theme.NIGHT, place.height / 2, GOLD)
    canvas.glyph("hint", (place.left + MARK_GLYPH_ROOM / 2 + 2, place.centery), 18, GOLD)
    canvas.text(label, (place.left + MARK_GLYPH_ROOM, place.centery), SMALL, GOLD, align="left")
