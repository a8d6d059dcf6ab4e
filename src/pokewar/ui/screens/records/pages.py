"""The three pages of Records. Each shows one player, in one mode or in all."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from pokewar.engine import Reason
from pokewar.storage.names import name_key
from pokewar.storage.records import Tally
from pokewar.storage.saved import Player, Summary
from pokewar.text import words
from pokewar.ui.destinations import (
    Replay,
    Review,
)
from pokewar.ui.kit import theme
from pokewar.ui.kit.navigation import Destination
from pokewar.ui.kit.paint.canvas import Align, Canvas, centred
from pokewar.ui.kit.theme import BODY, DISPLAY, GOLD, MUTED, SMALL
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.shared import lists, tallies

if TYPE_CHECKING:
    from pokewar.ui.screens.records.records import RecordsScene

AREA = FRect(398, 212, 1148, 644)
PAGER = (AREA.centerx, AREA.bottom - 18)
MODE_GLYPHS = {"quick": "forward", "full": "crown", "classic": "cards"}
FEAT_SPRITE = 104
ENDINGS = {Reason.RESIGNED: "resigned", Reason.CALLED: "called"}


class Page:
    """Made afresh whenever the player or the mode changes."""

    def __init__(self, scene: RecordsScene) -> None:
        self.scene, self.records = scene, scene.records(scene.mode)
        self.widgets: list[Widget] = []
        self.pager: lists.Pager | None = None

    @property
    def loading(self) -> bool:
        """Whether pictures are still on their way. The page opens without waiting for them."""
        canvas = self.scene.app.canvas
        return any(isinstance(one, _Feat) and not one.loaded(canvas) for one in self.widgets)

    def draw(self, canvas: Canvas) -> None:
        """What lies under its widgets."""


# ---- Overview


class _Feat(Widget):
    """A personal best. With an action, it leads to the game that set it."""

    def __init__(self, rect: FRect, label: str, value: str, sprite: str) -> None:
        super().__init__(rect, label)
        self._value, self._sprite = value, f"sprites/{sprite}"
        self.enabled = False

    def loaded(self, canvas: Canvas) -> bool:
        return canvas.art.prefetch(self._sprite, canvas.px(FEAT_SPRITE))

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect = self.rect
        lists.draw_row(canvas, rect, hovered)
        if focused:
            draw_focus(canvas, rect, 16)
        if self.loaded(canvas):
            canvas.picture(self._sprite, (rect.left + 58, rect.centery), FEAT_SPRITE)
        x, y, room = rect.left + 114, rect.centery - 12 * self.enabled, rect.width - 124
        canvas.text(self.label, (x, y - 22), SMALL, MUTED, BODY, align="left", room=room)
        size = 34 if canvas.text_width(self._value, 34, DISPLAY) <= room else 26
        canvas.text(self._value, (x, y + 13), size, GOLD, DISPLAY, align="left", room=room)
        if self.enabled:
            canvas.glyph("play", (x + 8, y + 48), 18)
            canvas.text("Watch", (x + 24, y + 48), SMALL, align="left")


class Overview(Page):
    FEAT_TOP, FEAT_HEIGHT, GAP = AREA.top + 208, 136, 16
    FIRST_ROW, PITCH = FRect(AREA.left, AREA.top + 400, AREA.width, 60), 68

    def __init__(self, scene: RecordsScene) -> None:
        super().__init__(scene)
        records = self.records
        self._by_mode = scene.records(None).by_mode
        self._add_feat("Wars won", f"{records.wars_won:,}", "KH")
        self._add_feat("Biggest haul", words.count(records.biggest_haul), "RJ")
        for label, game, sprite in (
            ("Shortest game", records.shortest, "7S"),
            ("Longest game", records.longest, "7D"),
        ):
            value = words.count(game.rounds, "round") if game else "None yet"
            feat = self._add_feat(label, value, sprite)
            if game:
                feat.enabled = True
                feat.action = partial(scene.open_game, Replay, game.id)

    def _add_feat(self, label: str, value: str, sprite: str) -> _Feat:
        pitch = (AREA.width + self.GAP) / 4
        left = AREA.left + len(self.widgets) * pitch
        feat = _Feat(
            FRect(left, self.FEAT_TOP, pitch - self.GAP, self.FEAT_HEIGHT), label, value, sprite
        )
        self.widgets.append(feat)
        return feat

    def draw(self, canvas: Canvas) -> None:
        overall, left = self.records.overall, AREA.left + 226
        tallies.draw_ring(canvas, overall, (AREA.left + 100, AREA.top + 96))
        canvas.text(self.scene.player, (left, AREA.top + 32), 42, align="left", room=900)
        pitch, names = (AREA.right - left) / 6, (*tallies.COLUMNS[:4], "Streak now", "Best streak")
        for i, number in enumerate(tallies.figures(overall)):
            x, colour = left + i * pitch, tallies.COLOURS[i]
            at = (x, AREA.top + 112)
            canvas.text(f"{number:,}", at, 54, colour, DISPLAY, align="left", room=pitch - 24)
            canvas.text(names[i], (x, AREA.top + 158), 22, MUTED, BODY, align="left")

        tallies.draw_titles(canvas, "By game", self.FIRST_ROW)
        for i, (mode, glyph) in enumerate(MODE_GLYPHS.items()):
            row = self.FIRST_ROW.move(0, i * self.PITCH)
            lists.draw_row(canvas, row, chosen=mode == self.scene.mode)
            canvas.glyph(glyph, (row.left + 36, row.centery), 30, GOLD)
            tallies.draw_line(canvas, words.MODE_NAMES[mode], self._by_mode.get(mode, Tally()), row)
        note = "A streak is wins in a row."
        if self.records.coached_games:
            note += f" The coach played in {words.count(self.records.coached_games, 'game')}."
        canvas.text(note, PAGER, SMALL, MUTED, BODY)


# ---- Head to head


def _identity(player: Player) -> tuple[str, str | None]:
    return name_key(player.name), player.cpu


class _Opponent(Widget):
    def __init__(self, rect: FRect, page: HeadToHead, player: Player) -> None:
        super().__init__(rect, f"Against {player.name}", partial(page.choose, player))
        self._page, self._player = page, player

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, player = self.rect, self._player
        lists.draw_row(canvas, rect, hovered, player == self._page.opponent)
        if focused:
            draw_focus(canvas, rect.inflate(-4, -4), 14)
        lists.draw_face(canvas, player, (rect.left + 34, rect.centery), 42)
        tallies.draw_line(canvas, player.name, self._page.records.by_opponent[player], rect)


class HeadToHead(Page):
    ROWS, PITCH = 5, 61
    DUEL = FRect(AREA.topleft, (AREA.width, 244))
    FIRST_ROW = FRect(AREA.left, AREA.top + 294, AREA.width, 54)

    def __init__(self, scene: RecordsScene) -> None:
        super().__init__(scene)
        self._opponents = list(self.records.by_opponent)
        self.pager = self._pager = lists.Pager(scene, PAGER, self.ROWS, self._turned)
        kept = [one for one in self._opponents if _identity(one) == scene.opponent]
        self.choose((kept or self._opponents)[0])
        self._pager.page = self._opponents.index(self.opponent) // self.ROWS
        self._fill()

    def choose(self, opponent: Player) -> None:
        scene = self.scene
        self.opponent, scene.opponent = opponent, _identity(opponent)
        self._scores = [
            f"{words.MODE_NAMES[mode]} {tally.wins:,} : {tally.losses:,}"
            for mode in MODE_GLYPHS
            if scene.mode in (None, mode)
            for other, tally in scene.records(mode).by_opponent.items()
            if _identity(other) == scene.opponent
        ]

    def _fill(self) -> None:
        self._pager.fit(len(self._opponents))
        rows = [
            _Opponent(self.FIRST_ROW.move(0, i * self.PITCH), self, player)
            for i, player in enumerate(self._opponents[self._pager.shown])
        ]
        self.widgets = [*rows, *self._pager.buttons]

    def _turned(self) -> None:
        self._fill()
        self.scene.gather_widgets()

    def draw(self, canvas: Canvas) -> None:
        duel, tally = self.DUEL, self.records.by_opponent[self.opponent]
        x, y = duel.centerx, duel.top + 76
        canvas.box(duel, theme.WELL, 20, theme.fade(theme.EDGE, 0.6))
        sides: tuple[tuple[int, Align, Player, int, theme.Tones], ...] = (
            (-1, "right", Player(self.scene.player), tally.wins, tallies.WON),
            (1, "left", self.opponent, tally.losses, tallies.LOST),
        )
        for side, align, player, wins, tones in sides:
            face = (x + side * 420, y + 14)
            canvas.glow(face, (280, 180), theme.fade(tones.mid, 0.6))
            lists.draw_face(canvas, player, face, 120)
            if wins > tally.wins + tally.losses - wins:
                canvas.glyph("crown", (face[0] + side * 78, face[1] - 50), 40, GOLD)
            canvas.text(player.name, (face[0], y + 104), 28, room=280)
            at = (x + side * 34, y)
            canvas.text(f"{wins:,}", at, 100, tones.light, DISPLAY, align=align, room=290)
        canvas.text(":", (x, y - 6), 80, MUTED, DISPLAY)
        tallies.draw_bar(canvas, tally, centred(x, y + 68, 500, 18))
        games = f"{words.count(tally.games, 'game')}, {words.count(tally.draws, 'draw')}"
        canvas.text(games, (x, y + 104), 22, font=BODY)
        canvas.text("   ·   ".join(self._scores), (x, y + 142), SMALL, MUTED, BODY)
        tallies.draw_titles(canvas, "By opponent", self.FIRST_ROW)


# ---- Past games


class PastGames(Page):
    ROWS, PITCH = 8, 75
    FIRST_ROW = FRect(AREA.topleft, (AREA.width, 68))

    def __init__(self, scene: RecordsScene) -> None:
        super().__init__(scene)
        self.pager = self._pager = lists.Pager(scene, PAGER, self.ROWS, self._turned, ends=True)
        self._today = date.today()
        self._fill()

    def _fill(self) -> None:
        scene, pager = self.scene, self._pager
        pager.fit(self.records.overall.games)
        self.games = scene.app.store.past_games(pager.first, pager.size, scene.player, scene.mode)
        self.widgets = []
        for i, game in enumerate(self.games):
            y = self.FIRST_ROW.centery + i * self.PITCH - 2
            self._add_button((AREA.right - 80, y), "Replay", "replay", Replay, game)
            if scene.app.settings.review and game.rounds and not game.rules.classic:
                self._add_button((AREA.right - 226, y), "Review", "graph", Review, game)
        self.widgets += pager.buttons

    def _add_button(
        self,
        at: theme.Point,
        label: str,
        glyph: str,
        screen: Callable[..., Destination],
        game: Summary,
    ) -> None:
        action = partial(self.scene.open_game, screen, game.id)
        self.widgets.append(Button(centred(*at, 132, 40), label, action, glyph=glyph, size=SMALL))

    def _turned(self) -> None:
        self._fill()
        self.scene.gather_widgets()

    def draw(self, canvas: Canvas) -> None:
        for i, game in enumerate(self.games):
            self._draw_game(canvas, game, self.FIRST_ROW.move(0, i * self.PITCH))

    def _draw_game(self, canvas: Canvas, game: Summary, row: FRect) -> None:
        assert game.result is not None, "past games are finished"
        seat = int(_identity(game.players[0]) != _identity(Player(self.scene.player)))
        outcomes = {seat: ("Won", tallies.WON), 1 - seat: ("Lost", tallies.LOST)}
        winner, other = game.result.winner, game.players[1 - seat]
        outcome, tones = ("Draw", tallies.DRAWN) if winner is None else outcomes[winner]
        lists.draw_row(canvas, row)
        badge = centred(row.left + 56, row.centery, 84, 38)
        canvas.box(badge, theme.mix(tones.dark, theme.NIGHT, 0.25), 19, tones.mid)
        canvas.text(outcome, badge.center, 24, theme.PAPER, DISPLAY)
        lists.draw_face(canvas, other, (row.left + 138, row.centery), 48)

        x, upper, lower = row.left + 174, row.centery - 14, row.centery + 16
        room = 300 if game.coached else 390
        after = canvas.text(f"vs {other.name}", (x, upper), align="left", room=room).right
        if game.coached:
            mark = FRect(after + 12, upper - 14, 104, 28)
            canvas.box(mark, theme.NIGHT, 14, GOLD)
            canvas.glyph("hint", (mark.left + 19, upper), 18, GOLD)
            canvas.text("Coach", (mark.left + 33, upper), SMALL, GOLD, align="left")
        name = words.game_name(game.rules)
        canvas.text(name, (x, lower), SMALL, MUTED, BODY, align="left", room=450)

        x = row.right - 312
        length = words.count(game.rounds, "round")
        ending = ENDINGS.get(game.result.reason) or words.count(game.wars, "war")
        canvas.text(f"{length} · {ending}", (x, upper), SMALL, font=BODY, align="right", room=240)
        when = lists.when(game.when, self._today)
        canvas.text(when, (x, lower), SMALL, MUTED, BODY, align="right")
