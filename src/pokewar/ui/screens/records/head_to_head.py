"""A player's score against each opponent."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.storage.records import Tally
from pokewar.storage.saved import Player
from pokewar.text import N_, _, ngettext, words
from pokewar.text.language import number, shown_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint.canvas import Align, Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, DISPLAY, GOLD, MUTED, SMALL
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.records.page import (
    AREA,
    FOOT,
    MODE_GLYPHS,
    RecordsPage,
    Selection,
    identity,
)
from pokewar.ui.screens.shared import lists, tallies

DUEL = FRect(AREA.topleft, (AREA.width, 244))
SCORE_Y, FACE_Y, NAME_Y, MODES_Y = (DUEL.top + down for down in (76, 90, 180, 218))
SCORE_DX, FACE_DX = 34, 420  # either side of the middle
FACE_SIZE, SIDE_WIDTH, CROWN_OFFSET = 120, 280, (78, -50)
BAR = centred(DUEL.centerx, DUEL.top + 144, 500, 18)

ROWS, ROW_PITCH, ROW_FACE_SIZE = 5, 61, 42
FIRST_ROW = FRect(AREA.left, AREA.top + 294, AREA.width, 54)


class _OpponentRow(Widget):
    def __init__(self, rect: FRect, player: Player, tally: Tally, selection: Selection) -> None:
        choose = partial(setattr, selection, "opponent", identity(player))
        super().__init__(rect, _("Against {name}", name=player.name), choose)
        self._player, self._tally, self._selection = player, tally, selection

    def describe(self) -> str:
        return tallies.in_words(self.label, self._tally)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, player = self.rect, self._player
        lists.draw_row(canvas, rect, hovered, identity(player) == self._selection.opponent)
        if focused:
            draw_focus(canvas, rect.inflate(-4, -4), 14)
        face_at = (rect.left + tallies.PICTURE_X, rect.centery)
        lists.draw_face(canvas, player, face_at, ROW_FACE_SIZE)
        tallies.draw_line(canvas, shown_name(player.name), self._tally, rect)


class HeadToHead(RecordsPage):
    label = N_("Head to head")

    def __init__(self, scene: Scene, selection: Selection, changed: Callable[[], None]) -> None:
        super().__init__(scene, selection, changed)
        self._opponents = {identity(player): player for player in self.records.by_opponent}
        self._tallies_by_mode = {
            mode: {identity(p): tally for p, tally in selection.by_mode[mode].by_opponent.items()}
            for mode in MODE_GLYPHS
            if selection.mode in (None, mode)
        }
        order = list(self._opponents)
        chosen = selection.opponent if selection.opponent in order else None
        selection.opponent = chosen = chosen or order[0]
        self.pager = self._pager = lists.Pager(scene, FOOT, ROWS, self.fill)
        self._pager.page = order.index(chosen) // ROWS

    def fill(self) -> None:
        self._pager.fit(len(self._opponents))
        shown = list(self.records.by_opponent.items())[self._pager.shown]
        rows = [
            _OpponentRow(FIRST_ROW.move(0, i * ROW_PITCH), player, tally, self.selection)
            for i, (player, tally) in enumerate(shown)
        ]
        self.widgets = [*rows, *self._pager.buttons]
        self._changed()

    def draw(self, canvas: Canvas) -> None:
        chosen = self.selection.opponent
        assert chosen is not None, "the page chooses one when it opens"
        opponent = self._opponents[chosen]
        tally, x = self.records.by_opponent[opponent], DUEL.centerx
        canvas.box(DUEL, theme.WELL, 20, theme.fade(theme.EDGE, 0.6))
        _draw_duellist(canvas, -1, Player(self.selection.player), tally.wins, tally.losses)
        _draw_duellist(canvas, 1, opponent, tally.losses, tally.wins)
        canvas.text(":", (x, SCORE_Y - 6), 80, MUTED, DISPLAY)
        tallies.draw_bar(canvas, tally, BAR)
        counts = [
            ngettext("{count} game", "{count} games", tally.games),
            ngettext("{count} draw", "{count} draws", tally.draws),
        ]
        canvas.text(" · ".join(counts), (x, NAME_Y), 22, font=BODY)
        scores = [
            _(
                "{game} {wins} : {losses}",
                game=_(words.MODE_NAMES[mode]),
                wins=number(met[chosen].wins),
                losses=number(met[chosen].losses),
            )
            for mode, met in self._tallies_by_mode.items()
            if chosen in met
        ]
        canvas.text("   ·   ".join(scores), (x, MODES_Y), SMALL, MUTED, BODY)
        tallies.draw_titles(canvas, _("By opponent"), FIRST_ROW)


def _draw_duellist(canvas: Canvas, way: int, player: Player, wins: int, losses: int) -> None:
    """`way` is -1 for the left and 1 for the right."""
    tones = tallies.WON if way < 0 else tallies.LOST
    align: Align = "right" if way < 0 else "left"
    x = DUEL.centerx + way * FACE_DX
    canvas.glow((x, FACE_Y), (SIDE_WIDTH, 1.5 * FACE_SIZE), theme.fade(tones.mid, 0.6))
    lists.draw_face(canvas, player, (x, FACE_Y), FACE_SIZE)
    if wins > losses:
        canvas.glyph("crown", (x + way * CROWN_OFFSET[0], FACE_Y + CROWN_OFFSET[1]), 40, GOLD)
    canvas.text(shown_name(player.name), (x, NAME_Y), 28, room=SIDE_WIDTH)
    score_at = (DUEL.centerx + way * SCORE_DX, SCORE_Y)
    canvas.text(number(wins), score_at, 100, tones.light, DISPLAY, align=align, room=SIDE_WIDTH)
