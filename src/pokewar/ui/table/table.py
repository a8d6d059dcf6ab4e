"""A table for a screen to use: give it updates and time, and it shows them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from pokewar.cards import Card
from pokewar.cpu.opponents import CAST
from pokewar.engine import Clash, Event, Laid, RoundEnded, WarDeclared
from pokewar.engine.rules import Pair
from pokewar.play.sight import Sight, Update
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.motion import Script, Timeline
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.table import chips, field, rehearsal, scoreboard, sidelines, sums, totals, wheel
from pokewar.ui.table.board import Board
from pokewar.ui.table.curtain import draw_curtain
from pokewar.ui.table.director import Director
from pokewar.ui.table.effects import Effects
from pokewar.ui.table.fight import Fight
from pokewar.ui.table.graph import draw_graph
from pokewar.ui.table.layout import Layout
from pokewar.ui.table.team import bar, callouts, perks, status
from pokewar.ui.table.team.speech import Talker

AFTERGLOW = 0.5  # seconds for the last pop or fade to play out
PAST_ALL_MOTION = 10.0  # seconds
# With no hand at the front, there is room for the story so far.
GRAPH = FRect(16, 668, 500, 220)
LAST_ROUNDS = FRect(1200, 668, 384, 154)
_QUIET_WHEN_SKIPPED = ("deal", "flip", "bonus", "capture")


class Table:
    """`cpus` has the opponent's id for each seat that the computer plays, and else None."""

    def __init__(
        self, app: App, layout: Layout, names: Pair[str], cpus: Pair[str | None], sight: Sight
    ) -> None:
        self.app, self.layout, self._names = app, layout, names
        self._cast = {
            seat: cpu for seat, cpu in enumerate(cpus) if cpu in CAST and layout.variant.has_teams
        }
        self._skipped: list[tuple[str, int | None]] | None = None  # sounds, while skipping
        trainers = sight.view.trainers
        self.scenery = art.arena(trainers[layout.left], trainers[1 - layout.left])
        self.jump_to(sight)
        self.figures = sidelines.figures_for(self.board, cpus)
        self._figures_ready = False
        self.suspects: frozenset[tuple[int, Card]] = frozenset()  # what a lead can be, by seat
        self._chores = deque(rehearsal.for_a_table(app.speaker))

    def jump_to(self, sight: Sight) -> None:
        """Show this position at once."""
        self.board = Board(self.layout, self._names, sight)
        self.effects = Effects(self.board)
        self.director = Director(self.board, self.effects, self._cue, self._fight_is_ready)
        self.speakers = [Talker(member, seat, sight.view) for seat, member in self._cast.items()]
        self._timeline = Timeline()
        self._coming_fight: Fight | None = None
        self._glows_until = 0.0
        self._prefetch_hands(sight)
        self.app.redraw()

    # ---- Motion

    @property
    def busy(self) -> bool:
        """Whether there are still events to show."""
        return self._timeline.busy

    @property
    def moving(self) -> bool:
        board = self.board
        if self.busy or board.fight or self._chores or not self._figures_ready:
            return True
        ends = [self._glows_until, self.effects.rests_at, sidelines.rests_at(board)]
        return board.now < max(ends + [piece.rests_at for piece in board.pieces()])

    def run(self, script: Script) -> None:
        self._timeline.add(script)

    def deal(self, sight: Sight) -> None:
        self.run(self.director.dealer.deal(sight))

    def reveal(self, sight: Sight) -> None:
        """Hot-seat: bring to the front the hand that has come into sight."""
        self._prefetch_hands(sight)
        for seat, hand in enumerate(sight.hands):
            if hand is not None:
                self.run(self.director.dealer.reveal(seat, hand))

    def show(self, update: Update) -> None:
        if any(update.sight.hands[seat] is None for seat in self.board.shown):
            self.board.conceal()
        self._prefetch_hands(update.sight)  # first, as the card just drawn is the first to be shown
        fight, canvas = None, self.app.canvas
        for i, event in enumerate(update.events):
            if isinstance(event, Laid) and isinstance(event.shown, Card):
                canvas.prefetch_card(event.shown)
            elif isinstance(event, Clash):
                for card in event.cards:
                    canvas.prefetch_card(card)
                fight = self._coming_fight = self._fight_for(event, update.events[i + 1])
                self._chores += rehearsal.for_a_clash(
                    canvas, self.board, event, update.events[i + 1]
                )
            elif isinstance(event, RoundEnded):
                for card in event.stakes[0] + event.stakes[1]:
                    canvas.prefetch_card(card)
        script = self.director.show(update, fight)
        for speaker in self.speakers:
            script = speaker.around(update, script)
        self.run(script)

    def _fight_for(self, clash: Clash, sequel: Event) -> Fight:
        seats = self.layout.left, 1 - self.layout.left
        left, right = (clash.cards[seat] for seat in seats)
        war_link = sequel.link - 1 if isinstance(sequel, WarDeclared) else 0
        return Fight(
            (left, right),
            None if clash.winner is None else seats.index(clash.winner),
            abs(clash.scores[0].total - clash.scores[1].total),
            war_link=sequel.wars if isinstance(sequel, RoundEnded) else war_link,
            in_card=(self.app.art.is_replaced(left), self.app.art.is_replaced(right)),
            reduced=self.app.settings.reduced_motion,
        )

    def _fight_is_ready(self, fight: Fight) -> bool:
        return self._skipped is not None or fight.prepare(self.app.canvas)

    def _prefetch_hands(self, sight: Sight) -> None:
        for hand in sight.hands:
            for card in hand or ():
                self.app.canvas.prefetch_card(card)

    def update(self, seconds: float, pace: float) -> None:
        self.effects.reduced = self.app.settings.reduced_motion
        self._figures_ready = sidelines.prepare(self.app.canvas, self.board, self.figures)
        if pace == theme.SPEEDS["instant"]:
            if self.moving:
                self.skip()
            return
        if self._chores:
            self._chores.popleft()()
        if self._coming_fight:
            self._coming_fight.prepare(self.app.canvas)
        if self.busy:
            self._glows_until = self.board.now + seconds * pace + AFTERGLOW
        self._pass(seconds * pace)
        self._timeline.advance(seconds * pace)

    def skip(self) -> None:
        """Finish all motion now, with one sound for the lot."""
        self._skipped = []
        self._chores.clear()
        self._timeline.finish()
        telling = [cue for cue in self._skipped if cue[0] not in _QUIET_WHEN_SKIPPED]
        for cue in (telling or self._skipped)[-1:]:
            self.app.speaker.play(*cue)
        self._skipped = None
        self._pass(PAST_ALL_MOTION)
        self.app.redraw()

    def _pass(self, seconds: float) -> None:
        board = self.board
        board.now += seconds
        board.leaving = [piece for piece in board.leaving if piece.rests_at > board.now]
        self.effects.particles.prune(board.now)
        if board.fight and board.fight.rests_at <= board.now:
            if self._coming_fight is board.fight:
                self._coming_fight = None
            board.fight = None

    def _cue(self, name: str, level: int | None = None) -> None:
        if self._skipped is None:
            self.app.speaker.play(name, level)
        else:
            self._skipped.append((name, level))

    # ---- Drawing. A screen may put its own things between the layers.

    def draw_under(self, canvas: Canvas, acting: int | None = None, inviting: bool = False) -> None:
        """The arena, the people and the panels. `inviting` outlines where the next cards go."""
        board, variant = self.board, self.board.rules.variant
        canvas.backdrop(self.scenery)
        field.draw_heat(canvas, board.war_link)
        for seat, figure in enumerate(self.figures):
            sidelines.draw_person(canvas, board, seat, figure, self.effects.reduced)

        def still(draw: Callable[..., None], *arguments: Hashable, follows: Hashable = ()) -> None:
            """`follows` is what else of the board the drawing depends on."""
            key = draw, board, arguments, follows
            canvas.still(key, partial(draw, canvas, board, *arguments))

        for seat in (0, 1):
            still(sidelines.draw_stand, seat, seat == acting, follows=board.coached)
        score = board.round, board.score, board.match_point, scoreboard.settled(board)
        if variant.has_teams:
            status.draw_lowest_wins(canvas, board)
            hands = tuple(piece.card for half in board.halves for piece in half.hand)
            still(bar.draw_teams, self.suspects, follows=(score, board.unseen, hands))
            still(bar.draw_team_score, follows=score)
            status.draw_status(canvas, board)
            for speaker in self.speakers:
                speaker.draw(canvas, self.layout)
        else:
            still(scoreboard.draw_scoreboard, follows=score)
        if any(board.rules.badges):
            still(perks.draw_badges)
        if arena := board.rules.arena_rule:
            still(perks.draw_arena, arena)
        elif variant.has_trainers:
            still(wheel.draw_wheel)
        if not variant.has_hands:
            still(_draw_story_so_far, follows=len(board.rounds))
        piles = tuple((half.pile, half.prizes, half.top_prize) for half in board.halves)
        still(field.draw_piles, follows=piles)
        field.draw_places(canvas, board, inviting)

    def draw_over(self, canvas: Canvas, curtain: float = 1) -> None:
        """The cards, the fight and the verdict. `curtain` is 0 when closed over the front."""
        board, pieces = self.board, list(self.board.pieces())
        lying = len(pieces) - len(board.leaving)
        field.draw_pieces(canvas, board, pieces[:lying])
        status.draw_lead(canvas, board)
        draw_curtain(canvas, curtain)
        sums.draw_loot(canvas, board)
        if board.fight:
            with canvas.shifted(*board.fight.shake(board.now)):
                board.fight.draw(canvas, board.now)
        totals.draw_totals(canvas, board, self.effects.reduced)
        sums.draw_sums(canvas, board)
        field.draw_pieces(canvas, board, pieces[lying:])
        sums.draw_verdict(canvas, board)
        callouts.draw_callouts(canvas, board, self.effects.reduced)
        with canvas.shifted(*self.effects.shake):
            self.effects.draw(canvas)


def _draw_story_so_far(canvas: Canvas, board: Board) -> None:
    chips.draw_last_rounds(canvas, LAST_ROUNDS, board.rounds, board.names, board.layout.left)
    canvas.panel(GRAPH)
    draw_graph(canvas, GRAPH.inflate(-16, -16), board)
