"""A run from start to finish: its team, its journey, and the way into the next."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from pokewar.league import TIERS, Run, RunRecord, Stop, StopKind
from pokewar.text import _
from pokewar.text import league as league_text
from pokewar.text.cast import cast_name
from pokewar.ui.destinations import Route
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.figures import Mood
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, GOLD, MIDDLE, MUTED
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.league.celebration import Celebrating
from pokewar.ui.screens.league.journey import Journey
from pokewar.ui.screens.league.past_battles import PastBattles
from pokewar.ui.screens.league.scene import Figure, LeagueScene, arena_of, back_to_league
from pokewar.ui.screens.league.tokens import PerkToken, in_a_row
from pokewar.ui.screens.shared import news
from pokewar.ui.screens.shared.ending import Fortune

FEET, FIGURE_SIZE = (260, 430), (400, 330)
TEAM = FRect(500, 114, 1070, 440)
CARD, CARD_GAP, CARDS_Y = (124, 174), 14, TEAM.top + 246
CARDS_X, BADGE = TEAM.left + 470, centred(TEAM.right - 100, TEAM.top + 110, 80, 80)
ROAD = FRect(30, 566, 1540, 112)
STOP, STOP_GAP = centred(MIDDLE, ROAD.centery, 76, 76), 62
TALLY, NEWS = FRect(30, 692, 940, 96), FRect(30, 802, 940, news.HEIGHT)
AGAIN, OTHER = FRect(1000, 700, 570, 84), FRect(1000, 812, 275, 58)


class Milestone(Widget):
    """A stop on the road. It opens the battles that were fought there."""

    def __init__(self, rect: FRect, run: Run, stop: Stop, action: Callable[[], object]) -> None:
        battles = [battle for battle in run.battles if battle.stop == stop]
        self.stop, self.last = stop, battles[-1] if battles else None
        self.losses = sum(battle.lost for battle in battles)
        name = cast_name(self.last.opponent.id) if self.last else ""
        super().__init__(rect, name, action)
        self.enabled = self.last is not None
        self.tip = league_text.battle_line(self.last) if self.last else ""

    def describe(self) -> str:
        return self.tip

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect = self.rect.move(0, -4 * hovered)
        if self.last is None:
            canvas.disc(rect.center, 26, theme.SLATE.mid, theme.EDGE)
            final = self.stop.kind is StopKind.CHAMPION
            canvas.glyph("crown" if final else "lock", rect.center, 28, theme.FAINT)
            return
        figure, ring = drawings.figure_of(self.last.opponent), GOLD if self.last.won else MUTED
        drawings.draw_portrait(canvas, figure, rect.center, rect.width, ring)
        if self.last.won:
            drawings.draw_tick(canvas, (rect.right - 4, rect.bottom - 8))
        for i in range(min(self.losses, 3)):
            canvas.picture("icons/heart-lost", (rect.left - 2, rect.bottom - 8 - 24 * i), 34)
        if focused:
            draw_focus(canvas, rect.inflate(8, 8), rect.width / 2 + 4)


class RunStory(LeagueScene):
    """Any run that is past."""

    def __init__(self, app: App, player: str, run: Run, title: str) -> None:
        super().__init__(app, title)
        self.player, self.run = player, run
        mood = Mood.JOY if run.cleared else Mood.CALM
        self.figures = [Figure(run.record.trainer.code, FEET, FIGURE_SIZE, 1, mood)]
        self.focus = self.add_back_button()
        for i, badge in enumerate(run.badges):
            self.add(PerkToken(BADGE.move(0, i * (BADGE.height + 10)), badge))
        self.milestones = [
            Milestone(place, run, stop, partial(PastBattles.open, app, player, run, stop))
            for stop, place in zip(run.route, in_a_row(len(run.route), STOP, STOP_GAP), strict=True)
        ]
        self.widgets += self.milestones

    def describe(self) -> str:
        return "\n".join([self.title, league_text.how_far(self.run), league_text.tally(self.run)])

    def draw_scenery(self, canvas: Canvas) -> None:
        run, element = self.run, self.run.record.trainer.element
        canvas.backdrop(arena_of(element))
        canvas.rays((FEET[0], 290), 620, theme.SUNLIGHT if run.cleared else MUTED)
        self.figures[0].draw(canvas)
        drawings.draw_stand(canvas, FEET, element, self.player)
        self.draw_heading(canvas)
        canvas.panel(TEAM, 24, GOLD if run.cleared else theme.EDGE)
        left, y = TEAM.left + 32, TEAM.top + 34
        how_far = f"{league_text.run_name(run.record)} · {league_text.how_far(run)}"
        canvas.text(how_far, (left, y), 30, GOLD, align="left", room=TEAM.width - 220)
        if run.hearts is not None:
            drawings.draw_hearts(canvas, (BADGE.centerx, y + 2), run.hearts, 44)
        self._draw_team(canvas)
        canvas.panel(ROAD, 24)
        ends = [self.milestones[0].rect.center, self.milestones[-1].rect.center]
        canvas.lines(ends, theme.EDGE, 6)
        canvas.lines([ends[0], self.milestones[run.stop.number].rect.center], GOLD, 6)
        self.draw_foot(canvas)

    def _draw_team(self, canvas: Canvas) -> None:
        cards = sorted((each.card for each in self.run.team), key=lambda card: -card.rank)
        half = (len(cards) + 1) // 2
        rows = cards[:half], cards[half:]
        for i, row in enumerate(rows):
            y = CARDS_Y + (i - (len(rows) - 1) / 2) * (CARD[1] + CARD_GAP / 2)
            places = in_a_row(len(row), centred(CARDS_X, y, *CARD), CARD_GAP)
            for card, place in zip(row, places, strict=True):
                canvas.card(card, place.center, place.width)

    def draw_foot(self, canvas: Canvas) -> None:
        foot = FRect(ROAD.left, TALLY.top, ROAD.width, 120)
        canvas.panel(foot, 24)
        canvas.text(league_text.tally(self.run), foot.move(0, -20).center, 28)
        advice = _("Choose a face to replay or review that battle.")
        canvas.text(advice, foot.move(0, 24).center, 24, MUTED, BODY)


class RunEnd(Celebrating, RunStory):
    """The run that has just ended. It stays in progress until the player leaves this screen."""

    def __init__(self, app: App, journey: Journey, set_out: Callable[[RunRecord], None]) -> None:
        run = journey.run
        title = _("You are the Champion!") if run.cleared else _("The run is over")
        super().__init__(app, journey.player, run, title)
        self.journey, self._set_out = journey, set_out
        record = run.record
        climbs = run.cleared and not record.stroll and record.tier < TIERS[-1]
        self._tier = record.tier + climbs
        label = _("On to tier {number}", number=self._tier) if climbs else _("Another run")
        self.focus = self.add_main_button(AGAIN, label, self._again, "map")
        self.add(Button(OTHER, _("Change trainer"), self._choose_afresh, theme.CREAM, "pair"))
        place = OTHER.move_to(right=AGAIN.right)
        self.add(Button(place, _("Main menu"), self._go_home, theme.CREAM, "quit"))
        self.celebrate(Fortune.WIN if run.cleared else Fortune.DRAW, journey.kept, NEWS)

    def _again(self) -> None:
        self.journey.close()
        was, seed = self.run.record, next(self.app.seeds).deal
        fresh = RunRecord(seed, was.trainer, self._tier)
        self._set_out(replace(fresh, stroll=was.stroll, helping_hand=was.helping_hand))

    def _choose_afresh(self) -> None:
        self.back()
        self.app.go(Route.NEW_RUN)

    def back(self) -> None:
        self.journey.close()
        back_to_league(self.app)

    def _go_home(self) -> None:
        self.journey.close()
        self.app.go(Route.TITLE)

    def draw_foot(self, canvas: Canvas) -> None:
        canvas.panel(TALLY, 24)
        canvas.text(league_text.tally(self.run), TALLY.center, 28, room=TALLY.width - 40)
