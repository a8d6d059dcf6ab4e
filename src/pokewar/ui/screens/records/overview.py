"""A player's totals and personal bests."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.storage.records import GameLength, Tally
from pokewar.text import N_, _, ngettext, words
from pokewar.text.language import number, shown_name
from pokewar.ui.destinations import Replay
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import BODY, DISPLAY, GOLD, MUTED, SMALL
from pokewar.ui.kit.widgets import Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.records.page import AREA, FOOT, MODE_GLYPHS, RecordsPage
from pokewar.ui.screens.shared import lists, tallies

RING_AT = (AREA.left + 100, AREA.top + 96)
TOTALS = FRect(AREA.left + 226, AREA.top, AREA.width - 226, 190)
NAME_Y, FIGURE_Y, CAPTION_Y = TOTALS.top + 32, TOTALS.top + 112, TOTALS.top + 158
CAPTIONS = (*tallies.COLUMNS[:4], N_("Streak now"), N_("Best streak"))

BEST_GAP = 16
FIRST_BEST = FRect(AREA.left, AREA.top + 208, (AREA.width - 3 * BEST_GAP) / 4, 136)
# Inside a personal best: across from its left edge, and down from the middle of its words
SPRITE_WIDTH, SPRITE_X, WORDS_X = 104, 58, 114
LABEL_DY, VALUE_DY, WATCH_DY, LIFT_FOR_WATCH = -22, 13, 48, 12

FIRST_ROW, ROW_PITCH = FRect(AREA.left, AREA.top + 394, AREA.width, 48), 54


class _PersonalBest(Widget):
    """With an action, it leads to the game that set it."""

    def __init__(self, rect: FRect, label: str, value: str, sprite: str) -> None:
        super().__init__(rect, label)
        self._value, self._sprite = value, f"sprites/{sprite}"
        self.enabled = False

    def describe(self) -> str:
        return _("{record}: {value}", record=self.label, value=self._value)

    def loaded(self, canvas: Canvas) -> bool:
        return canvas.art.prefetch(self._sprite, canvas.px(SPRITE_WIDTH))

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect = self.rect
        lists.draw_row(canvas, rect, hovered)
        if focused:
            draw_focus(canvas, rect, lists.ROW_RADIUS)
        if self.loaded(canvas):
            canvas.picture(self._sprite, (rect.left + SPRITE_X, rect.centery), SPRITE_WIDTH)
        x, y = rect.left + WORDS_X, rect.centery - LIFT_FOR_WATCH * self.enabled
        room = rect.right - x - 10
        canvas.text(self.label, (x, y + LABEL_DY), SMALL, MUTED, BODY, align="left", room=room)
        size = 34 if canvas.text_width(self._value, 34, DISPLAY) <= room else 26
        canvas.text(self._value, (x, y + VALUE_DY), size, GOLD, DISPLAY, align="left", room=room)
        if self.enabled:
            canvas.glyph("play", (x + 8, y + WATCH_DY), 18)
            canvas.text(_("Watch"), (x + 24, y + WATCH_DY), SMALL, align="left", room=room - 24)


class Overview(RecordsPage):
    label = N_("Overview")

    @property
    def loading(self) -> bool:
        canvas = self.app.canvas
        return any(isinstance(w, _PersonalBest) and not w.loaded(canvas) for w in self.widgets)

    def fill(self) -> None:
        records = self.records
        haul = ngettext("{count} card", "{count} cards", records.biggest_haul)
        self._add_best(_("Wars won"), number(records.wars_won), "KH")
        self._add_best(_("Biggest haul"), haul, "RJ")
        self._add_game(_("Shortest game"), records.shortest, "7S")
        self._add_game(_("Longest game"), records.longest, "7D")
        self._changed()

    def _add_best(self, label: str, value: str, sprite: str) -> _PersonalBest:
        place = FIRST_BEST.move(len(self.widgets) * (FIRST_BEST.width + BEST_GAP), 0)
        best = _PersonalBest(place, label, value, sprite)
        self.widgets.append(best)
        return best

    def _add_game(self, label: str, game: GameLength | None, sprite: str) -> None:
        if game is None:
            self._add_best(label, _("None yet"), sprite)
            return
        rounds = ngettext("{count} round", "{count} rounds", game.rounds)
        best = self._add_best(label, rounds, sprite)
        best.enabled, best.action = True, partial(self.open_game, Replay, game.id)

    def describe(self) -> list[str]:
        by_mode = self.records.by_mode.items()
        return [
            tallies.in_words(self.selection.player, self.records.overall),
            *(widget.describe() for widget in self.widgets),
            *(tallies.in_words(words.mode_name(mode), tally) for mode, tally in by_mode),
        ]

    def draw(self, canvas: Canvas) -> None:
        self._draw_totals(canvas)
        by_mode = self.selection.by_mode[None].by_mode
        tallies.draw_titles(canvas, _("By game"), FIRST_ROW)
        for i, (mode, glyph) in enumerate(MODE_GLYPHS.items()):
            row = FIRST_ROW.move(0, i * ROW_PITCH)
            lists.draw_row(canvas, row, chosen=mode == self.selection.mode)
            canvas.glyph(glyph, (row.left + tallies.PICTURE_X, row.centery), 30, GOLD)
            tallies.draw_line(canvas, _(words.MODE_NAMES[mode]), by_mode.get(mode, Tally()), row)
        canvas.text(" ".join(self._notes()), FOOT, SMALL, MUTED, BODY, room=AREA.width)

    def _draw_totals(self, canvas: Canvas) -> None:
        overall, pitch = self.records.overall, TOTALS.width / len(CAPTIONS)
        tallies.draw_ring(canvas, overall, RING_AT)
        name_at = (TOTALS.left, NAME_Y)
        canvas.text(shown_name(self.selection.player), name_at, 42, align="left", room=TOTALS.width)
        for i, figure in enumerate(tallies.figures(overall)):
            x, colour, room = TOTALS.left + i * pitch, tallies.COLOURS[i], pitch - 16
            canvas.text(number(figure), (x, FIGURE_Y), 54, colour, DISPLAY, align="left", room=room)
            canvas.text(_(CAPTIONS[i]), (x, CAPTION_Y), 22, MUTED, BODY, align="left", room=room)

    def _notes(self) -> list[str]:
        notes, coach_wins = [_("A streak is wins in a row.")], self.records.coach_wins
        if helped := self.records.coached_games - coach_wins:
            notes.append(
                ngettext(
                    "The coach played in {count} game.",
                    "The coach played in {count} games.",
                    helped,
                )
            )
        if coach_wins:
            notes.append(
                ngettext(
                    "{count} game that the coach won is not counted.",
                    "{count} games that the coach won are not counted.",
                    coach_wins,
                )
            )
        return notes
