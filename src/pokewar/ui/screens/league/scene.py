"""What the League's screens share: figures, and a run's hearts, badges and team."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from pokewar.cards import Element
from pokewar.engine.rules import TEAM_SIZE
from pokewar.league import Stop, StopKind
from pokewar.league.team import Team
from pokewar.text import _, spoken
from pokewar.text import league as league_text
from pokewar.ui.destinations import Route
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.figures import Mood, draw_figure, prepare_figure
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE, Point
from pokewar.ui.kit.widgets import Button
from pokewar.ui.kit.widgets.base import grouped
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.league.creature import CreatureSheet, CreatureTile
from pokewar.ui.screens.league.journey import Journey
from pokewar.ui.screens.league.tokens import PerkToken

HEADING_AT, HEADING_ROOM = (MIDDLE, 62), 660
WHERE, POSSESSIONS = FRect(186, 28, 250, 72), FRect(1166, 28, 404, 72)
HEARTS_AT, HEART_SIZE = (POSSESSIONS.left + 84, POSSESSIONS.centery), 44
FIRST_BADGE, BADGE_PITCH, BADGE_SLOTS = centred(POSSESSIONS.left + 192, 64, 52, 52), 58, 4
TEAM = FRect(30, 758, 1540, 132)
FIRST_TILE, TILE_PITCH = FRect(TEAM.left + 10, TEAM.top + 9, 118, 114), 127.4


class Figure(NamedTuple):
    """Somebody who stands on a screen, without a card."""

    code: str
    feet: Point
    size: Point
    facing: int = 1
    mood: Mood = Mood.CALM

    def draw(self, canvas: Canvas) -> None:
        draw_figure(canvas, *self)


def arena_of(element: Element | None) -> art.Scenery:
    return (f"arena-{element.name.lower()}",) if element else art.PLAIN_ARENA


def home_of(stop: Stop) -> Element | None:
    """The type whose arena its opponent is met in. Thieves belong to no region."""
    return None if stop.kind is StopKind.AMBUSH else stop.region


def back_to_league(app: App) -> None:
    app.go(Route.TITLE)  # so that Back has somewhere to go
    app.go(Route.LEAGUE)


class LeagueScene(Scene):
    """List in `figures` all who are drawn, so that the screen stays awake until they are ready."""

    music = "title"

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.title = title
        self.figures: list[Figure] = []
        self._figures_ready = False

    @property
    def moving(self) -> bool:
        return not self._figures_ready

    def update(self, seconds: float) -> None:
        ready = [self._prepare(figure) for figure in self.figures]
        self._figures_ready = all(ready)

    def _prepare(self, figure: Figure) -> bool:
        code, _feet, size, facing, mood = figure
        return prepare_figure(self.app.canvas, code, size, facing, [mood])

    def add_main_button(
        self, place: FRect, label: str, action: Callable[[], object], glyph: str = "forward"
    ) -> Button:
        return self.add(Button(place, label, action, theme.GOLDEN, glyph, 32))

    def draw_heading(self, canvas: Canvas) -> None:
        letters = (theme.WHITE, theme.PAPER, theme.GOLD)
        size, font = theme.HEADING, theme.DISPLAY
        canvas.text(self.title, HEADING_AT, size, letters, font, room=HEADING_ROOM, outline=True)


class RunScene(LeagueScene):
    """Subclasses fill the room between the heading and the team, in `draw_middle`."""

    def __init__(self, app: App, journey: Journey, title: str) -> None:
        super().__init__(app, title)
        self.journey, self.run = journey, journey.run
        self.scenery = arena_of(self.run.stop.region)
        self.stop = self.run.stop  # that the screen is about
        self.team_tiles: list[CreatureTile] = []
        self.add_back_button()
        for i, badge in enumerate(self.run.badges):
            self.add(PerkToken(FIRST_BADGE.move(i * BADGE_PITCH, 0), badge)).group = _("Badges")
        self.show_team(self.run.team)

    def show_team(self, team: Team) -> None:
        self.widgets = [widget for widget in self.widgets if widget not in self.team_tiles]
        self.team_tiles = [
            CreatureTile(
                FIRST_TILE.move(i * TILE_PITCH, 0),
                each,
                partial(CreatureSheet.open, self.app, each),
            )
            for i, each in enumerate(team)
        ]
        self.widgets += grouped(_("Your team"), self.team_tiles)

    def describe(self) -> str:
        return f"{self.title}\n{league_text.battle_number(self.stop, self.run.route)}"

    def read_out(self, question: Do) -> str:
        run = self.run
        if question is Do.READ_SCORE:
            where = league_text.battle_number(self.stop, run.route)
            badges = map(league_text.perk_summary, run.badges)
            return "\n".join([where, league_text.hearts(run.hearts), *badges])
        team = (spoken.with_talent(tile.creature.card) for tile in self.team_tiles)
        return spoken.listed(_("Your team"), team) * (question in (Do.READ_TEAMS, Do.READ_HAND))

    def back(self) -> None:
        back_to_league(self.app)

    def draw_middle(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(self.scenery)
        self.draw_middle(canvas)
        self.draw_heading(canvas)
        self._draw_where(canvas)
        self._draw_possessions(canvas)
        canvas.panel(TEAM, 22)
        for i in range(len(self.team_tiles), TEAM_SIZE):
            canvas.box(FIRST_TILE.move(i * TILE_PITCH, 0), theme.WELL, 14)

    def _draw_where(self, canvas: Canvas) -> None:
        canvas.panel(WHERE, 22)
        room, where = WHERE.width - 24, league_text.battle_number(self.stop, self.run.route)
        canvas.text(where, WHERE.move(0, -14).center, room=room)
        kind, at = league_text.run_name(self.run.record), WHERE.move(0, 16).center
        canvas.text(kind, at, theme.SMALL, theme.MUTED, theme.BODY, room=room)

    def _draw_possessions(self, canvas: Canvas) -> None:
        canvas.panel(POSSESSIONS, 22)
        if self.run.hearts is None:
            canvas.text(_("Stroll"), HEARTS_AT, 28, theme.GREEN.light, room=3 * HEART_SIZE)
        else:
            drawings.draw_hearts(canvas, HEARTS_AT, self.run.hearts, HEART_SIZE)
        for i in range(len(self.run.badges), BADGE_SLOTS):
            slot = FIRST_BADGE.move(i * BADGE_PITCH, 0)
            canvas.disc(slot.center, slot.width / 2 - 3, theme.WELL, theme.EDGE)
