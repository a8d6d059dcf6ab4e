"""The Team Battle table, with each creature's way to evolving and what every clash adds to it."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.cards import Card
from pokewar.engine import Phase, View
from pokewar.league import PLAYER, Creature
from pokewar.text import _
from pokewar.text import league as league_text
from pokewar.text.language import reworded
from pokewar.text.opponents import stored_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.motion import overshoot
from pokewar.ui.kit.paint.canvas import SNUG_PITCH, Canvas, centred
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.league.journey import Journey, Page
from pokewar.ui.screens.league.scene import back_to_league
from pokewar.ui.screens.match.pause import Stakes
from pokewar.ui.screens.match.team_table import TeamTable
from pokewar.ui.screens.shared.growth import draw_growth, growth_width
from pokewar.ui.table.team import bar, notes

PIP_RADIUS, PIPS_UP = 7.5, 53  # on a card, from its bottom
EARNED, EARNED_POP = FRect(14, 132, 272, 70), 0.25  # seconds
HEART_SIZE, HEARTS_AT = 26, (theme.MIDDLE, 108)
TAG_ABOVE, TAG_WITHIN = 18, 94  # a lifted card has the prompt above it, and so wears its tag


class LeagueTable(TeamTable):
    def __init__(self, app: App, journey: Journey) -> None:
        run = journey.run
        assert run.battle, "there is no battle to sit down to"
        self.journey, self._battle, self._hearts = journey, run.battle, run.hearts
        self.creatures = {each.card: each for each in run.battle.team}
        match = run.match((journey.player, stored_name(run.battle.opponent.id)))
        super().__init__(app, match, dealing=not match.begun)
        warning = league_text.cost_of_resigning(run.hearts)
        self.stakes = Stakes(warning, partial(back_to_league, app))

    def reword(self) -> None:
        super().reword()
        if self.stakes:
            self.stakes = self.stakes._replace(of_resigning=reworded(self.stakes.of_resigning))

    def show_result(self) -> None:
        self.table.skip()
        self.journey.turn_to(Page.BATTLE)

    # ---- What has been earned, as far as the table has shown it

    @property
    def just_earned(self) -> Creature | None:
        """The creature that won the last clash, if it has any growing to do."""
        board = self.table.board
        showdown = board.showdown
        if not showdown or board.now < showdown.decided or showdown.clash.winner != PLAYER:
            return None
        creature = self.creatures[showdown.clash.cards[PLAYER]]
        return creature if creature.needed else None

    @property
    def earned(self) -> list[Card]:
        board = self.table.board
        undecided = board.showdown and board.now < board.showdown.decided
        fighting = board.showdown.clash.cards[PLAYER] if board.showdown and undecided else None
        return [
            card
            for card in self._battle.clash_winners
            if self.creatures[card].needed and card not in (fighting, *board.unseen[PLAYER])
        ]

    def offer(self, view: View) -> None:
        super().offer(view)
        for card, reckoning in self.reckonings.items():
            creature, slot = self.creatures[card], self.hand.slot_of(card)
            may_win = any(meeting.outcome == "win" for meeting in reckoning.meetings)
            if may_win and creature.needed - creature.wins == 1:
                slot.verdict = ", ".join([slot.verdict, _("Win: evolve")])

    def describe_turn(self) -> list[str]:
        earned = [league_text.clash_earned(self.just_earned)] if self.just_earned else []
        return earned + super().describe_turn()

    # ---- Drawing

    def draw_notes(self, canvas: Canvas) -> None:
        super().draw_notes(canvas)
        board = self.table.board
        for piece in board.front_hand:
            card, squeeze = piece.face(board.now)
            if card and squeeze == 1 and piece.pose(board.now).width >= notes.LEAST_CARD_WIDTH:
                place = FRect(piece.pose(board.now).box)
                _draw_pips(canvas, place, self.creatures[card])
                if self.view and self.view.phase is Phase.PLAY:  # a stake does not fight
                    _draw_promise(canvas, place, self.creatures[card], piece is board.lifted)
        for card in self.earned:
            tile = bar.tile_place(board.layout, PLAYER, board.teams[PLAYER].index(card))
            canvas.box(tile, drawings.ground(theme.GREEN), 8, theme.GREEN.light)
            canvas.picture(f"sprites/{card}", tile.move(0, -10).center, tile.width)
            canvas.text("+1", tile.move(0, 22).center, theme.SMALL, theme.GREEN.light)
        if self._hearts is not None:
            drawings.draw_hearts(canvas, HEARTS_AT, self._hearts, HEART_SIZE)
        if creature := self.just_earned:
            self._draw_earned(canvas, creature)

    def _draw_earned(self, canvas: Canvas, creature: Creature) -> None:
        board = self.table.board
        assert board.showdown
        age = (board.now - board.showdown.decided) / EARNED_POP
        share = 1 if self.app.settings.reduced_motion else overshoot(min(1, age))
        note = EARNED.move(-EARNED.right * (1 - share), 0)
        canvas.panel(note, 18, theme.GREEN.light)
        canvas.picture(f"sprites/{creature.card}", (note.left + 34, note.centery), 64)
        words = centred(note.centerx + 30, note.centery, note.width - 76, note.height)
        at, line = words.move(0, -15).center, league_text.clash_earned(creature)
        canvas.text(line, at, theme.SMALL, theme.GREEN.light, room=words.width)
        grown = creature._replace(wins=creature.wins + 1)
        draw_growth(canvas, words.move(0, 16).center, grown, 9, new=1)


def _draw_pips(canvas: Canvas, place: FRect, creature: Creature) -> None:
    at = (place.right - 2 - growth_width(creature, PIP_RADIUS) / 2, place.bottom - PIPS_UP)
    draw_growth(canvas, at, creature, PIP_RADIUS)


def _draw_promise(canvas: Canvas, place: FRect, creature: Creature, lifted: bool) -> None:
    if creature.needed - creature.wins == 1:
        words, room = _("Win: evolve"), place.width - 14
        y = place.bottom - TAG_WITHIN if lifted else place.top - TAG_ABOVE
        if not canvas.fits(words, room, theme.SMALL):  # two lines would reach the prompt
            y = place.bottom - TAG_WITHIN - SNUG_PITCH / 2
        drawings.draw_tag(canvas, (place.centerx, y), words, theme.GREEN, room)
