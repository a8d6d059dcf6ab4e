"""A table for a scene to use: give it updates and time, and it shows them."""

from __future__ import annotations

from pygame import FRect

from pokewar.engine import Clash, RoundEnded, View
from pokewar.engine.rules import Pair
from pokewar.play.session import Update
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.motion import Script, Timeline
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.table import effects, field, hud, sums
from pokewar.ui.table.board import Board
from pokewar.ui.table.curtain import draw_curtain
from pokewar.ui.table.director import Director
from pokewar.ui.table.graph import draw_graph
from pokewar.ui.table.layout import Layout

AFTERGLOW = 0.5  # seconds for the last pop or fade to play out
LEAP = 10.0  # seconds: further than any motion reaches
CLASSIC_GRAPH = FRect(theme.MARGIN, 612, 500, 264)
CLASSIC_LOG = FRect(1236, 612, 340, 196)
_QUIET_WHEN_SKIPPED = ("deal", "flip", "bonus", "capture")


class Table:
    def __init__(
        self, app: App, layout: Layout, names: Pair[str], views: Pair[View], shown: set[int]
    ) -> None:
        self.app, self.layout, self._names = app, layout, names
        self._skipped: list[tuple[str, int | None]] | None = None
        left = views[0].trainers[layout.left], views[0].trainers[1 - layout.left]
        self.scenery = art.arena(*left)
        self.jump_to(views, shown)

    def jump_to(self, views: Pair[View], shown: set[int]) -> None:
        """Show this position at once, with the hands of the `shown` seats face up."""
        self.board = Board(self.layout, self._names, views, shown)
        self.effects = effects.Effects(self.board)
        self.director = Director(self.board, self.effects, self._cue)
        self._timeline = Timeline()
        self._glows_until = 0.0
        self.prefetch(views)
        self.app.redraw()

    # ---- Motion

    @property
    def busy(self) -> bool:
        """Whether there are still events to show."""
        return self._timeline.busy

    @property
    def moving(self) -> bool:
        ends = [
            self._glows_until,
            self.effects.rests_at,
            *(p.rests_at for p in self.board.pieces()),
        ]
        return self.busy or self.board.now < max(ends)

    def run(self, script: Script) -> None:
        self._timeline.add(script)

    def show(self, update: Update) -> None:
        self.prefetch(update.views)  # first, as the card just drawn is the first to be shown
        canvas = self.app.canvas
        for event in update.events:
            if isinstance(event, Clash):
                for card in event.cards:
                    canvas.prefetch_card(card)
                    if card.is_joker:
                        canvas.art.prefetch(effects.raider(card), canvas.px(effects.RAIDER_WIDTH))
            elif isinstance(event, RoundEnded):
                for card in event.stakes[0] + event.stakes[1]:
                    canvas.prefetch_card(card)
        self.run(self.director.show(update))

    def prefetch(self, views: Pair[View]) -> None:
        for seat in self.board.shown:
            for card in views[seat].hand:
                self.app.canvas.prefetch_card(card)

    def update(self, seconds: float, pace: float) -> None:
        self.effects.reduced = self.app.settings.reduced_motion
        if pace == theme.SPEEDS["instant"]:
            if self.moving:
                self.skip()
            return
        if self.busy:
            self._glows_until = self.board.now + seconds * pace + AFTERGLOW
        self._pass(seconds * pace)
        self._timeline.advance(seconds * pace)

    def skip(self) -> None:
        """Finish all motion now, with one sound for the lot."""
        self._skipped = []
        self._timeline.finish()
        telling = [cue for cue in self._skipped if cue[0] not in _QUIET_WHEN_SKIPPED]
        for cue in (telling or self._skipped)[-1:]:
            self.app.speaker.play(*cue)
        self._skipped = None
        self._pass(LEAP)
        self.app.redraw()

    def _pass(self, seconds: float) -> None:
        board = self.board
        board.now += seconds
        board.leaving = [piece for piece in board.leaving if piece.rests_at > board.now]
        self.effects.particles.prune(board.now)

    def _cue(self, name: str, level: int | None = None) -> None:
        if self._skipped is None:
            self.app.speaker.play(name, level)
        else:
            self._skipped.append((name, level))

    # ---- Drawing. A scene may put its own things between the layers.

    def draw_under(self, canvas: Canvas, acting: int | None = None) -> None:
        """The arena and the panels."""
        board = self.board
        self._draw_still(canvas)
        with canvas.shifted(*self.effects.shake):
            field.draw_field(canvas, board)
        if board.rules.classic:
            hud.draw_classic_heading(canvas, board)
            return
        hud.draw_score(canvas, board)
        for seat in (0, 1):
            hud.draw_plate(canvas, board, seat, seat == acting)

    def _draw_still(self, canvas: Canvas) -> None:
        """What changes only when a round ends or a war begins."""
        board = self.board
        canvas.backdrop(self.scenery)
        field.draw_heat(canvas, board.war_link)
        if not board.rules.classic:
            hud.draw_wheel(canvas)
            hud.draw_log(canvas, board)
            return
        hud.draw_log(canvas, board, CLASSIC_LOG)
        canvas.panel(CLASSIC_GRAPH)
        first, second = (hud.seat_tones(board.trainers, self.layout.left, s).light for s in (0, 1))
        draw_graph(canvas, CLASSIC_GRAPH.inflate(-16, -16), board.rounds, (first, second))

    def draw_over(self, canvas: Canvas, curtain: float = 1) -> None:
        """The cards, the verdict and the effects. `curtain` is 0 when closed over the near hand."""
        pieces = list(self.board.pieces())
        lying = len(pieces) - len(self.board.leaving)
        with canvas.shifted(*self.effects.shake):
            field.draw_pieces(canvas, self.board, pieces[:lying])
            draw_curtain(canvas, curtain)
            field.draw_pieces(canvas, self.board, pieces[lying:])
            sums.draw_verdict(canvas, self.board)
        self.effects.draw(canvas)
