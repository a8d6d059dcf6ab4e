"""The League's front door, for one player: their run in progress, or the way into a new one."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from pokewar.cards import TRAINERS
from pokewar.league import TIERS, NewerContent, RunRecord, todays_run
from pokewar.league.progress import KeptRun, Progress, read_progress, resume_run
from pokewar.storage.saved import Player
from pokewar.text import _
from pokewar.text import league as league_text
from pokewar.text.language import shown_name
from pokewar.ui.destinations import Route
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.art import MAP
from pokewar.ui.kit.dialog import confirm
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import BODY, GOLD, MIDDLE, SMALL
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.league import drawings, flow
from pokewar.ui.screens.league.new_run import TrainerQuestion
from pokewar.ui.screens.league.past_runs import open_past_runs
from pokewar.ui.screens.league.scene import Figure, LeagueScene
from pokewar.ui.screens.league.tokens import draw_card_token, in_a_row
from pokewar.ui.screens.shared import lists
from pokewar.ui.screens.shared.growth import draw_growth
from pokewar.ui.screens.shared.who import ask_who

PLAYER = FRect(1130, 24, 440, 84)
FACE_AT, FACE_SIZE, NAME_LEFT = (PLAYER.left + 46, PLAYER.centery), 60, PLAYER.left + 90
CHANGE_BUTTON = FRect(PLAYER.right - 152, PLAYER.top + 18, 134, 44)
CROWN, CROWN_PITCH, CROWNS_Y = 26, 32, PLAYER.top + 60
PANEL = FRect(30, 600, 1540, 280)
MAIN = FRect(PANEL.right - 520, PANEL.top + 30, 490, 84)
OTHER, OTHER_PITCH = FRect(MAIN.left, MAIN.bottom + 26, 238, 50), (252, 66)
STORY = FRect(PANEL.left + 30, PANEL.top + 20, 950, PANEL.height - 40)
FIGURES_X = (190, 440, 1160, 1410)
FIGURE_SIZE, STEP_PICTURE, TOKEN = (270, 250), 124, (104, 130)


def open_league(app: App) -> None:
    """For the player whose name the set-up screen offers first."""
    name = app.settings.names[0]

    def read() -> tuple[Progress, KeptRun | None, bool]:
        progress = read_progress(app.store, name)
        try:
            return progress, resume_run(app.store, progress), False
        except NewerContent:
            return progress, None, True

    def show(found: tuple[Progress, KeptRun | None, bool]) -> None:
        progress, kept, too_new = found
        (app.swap if isinstance(app.scene, LeagueHome) else app.push)(
            LeagueHome(app, progress, kept)
        )
        if too_new:
            message = _(
                "It was begun in a newer release, which can continue it. "
                "Starting a new run here ends it."
            )
            app.tell(_("Your run cannot be continued here"), message)

    wait_for(app, _("Reading the records"), read, show)


def plan_a_run(app: App, today: bool) -> None:
    def ask(progress: Progress) -> None:
        plan = RunRecord(next(app.seeds).deal, TRAINERS[0])
        if today:
            plan = todays_run(date.today(), TRAINERS[0])
        app.push(TrainerQuestion(app, progress, plan, partial(flow.set_out, app, progress)))

    read = partial(read_progress, app.store, app.settings.names[0])
    wait_for(app, _("Reading the records"), read, ask)


class LeagueHome(LeagueScene):
    def __init__(self, app: App, progress: Progress, kept: KeptRun | None) -> None:
        super().__init__(app, _("The League"))
        self.progress, self.run = progress, kept.run if kept else None
        new_run = partial(self._ask_to_start, Route.NEW_RUN)
        others: list[tuple[str, str, Callable[[], object]]] = [
            (_("Today’s run"), "star", partial(self._ask_to_start, Route.TODAYS_RUN)),
            (_("Past runs"), "log", partial(open_past_runs, app, progress.name)),
            (_("Trophies"), "records", partial(app.go, Route.TROPHIES)),
        ]
        if kept:
            go_on = partial(flow.go_on, app, kept)
            self.focus = self.add_main_button(MAIN, _("Continue the run"), go_on)
            others.insert(0, (_("New run"), "map", new_run))
        else:
            self.focus = self.add_main_button(MAIN, _("New run"), new_run, "map")
        for i, (label, glyph, action) in enumerate(others):
            row, column = divmod(i + len(others) % 2, 2)
            place = OTHER.move(column * OTHER_PITCH[0], row * OTHER_PITCH[1])
            if i == 0:
                place.union_ip(OTHER)  # an odd one out has the row to itself
            self.add(Button(place, label, action, theme.CREAM, glyph))
        label, caption = _("Change player"), _("Change…")
        self.add(Button(CHANGE_BUTTON, label, self._ask_who, size=SMALL, caption=caption))
        self.add_back_button()
        trainers = [self.run.record.trainer] if self.run else TRAINERS
        self.figures = [
            Figure(card.code, (x, PANEL.top + 4), FIGURE_SIZE, 1 if x < MIDDLE else -1)
            for card, x in zip(trainers, FIGURES_X, strict=False)
        ]

    def describe(self) -> str:
        return "\n".join([self.title, shown_name(self.progress.name), self._standing()])

    def _standing(self) -> str:
        if (run := self.run) is None:
            return _("Raise a team, cross the island, and beat the Champion.")
        where = league_text.battle_number(run.stop, run.route)
        return f"{league_text.run_name(run.record)} · {where}"

    def _ask_to_start(self, route: Route) -> None:
        if self.run is None or self.run.over:
            self.app.go(route)
            return
        message = _(
            "You are at battle {number} of {all}. That run ends as soon as the new one begins.",
            number=self.run.stop.number + 1,
            all=len(self.run.route),
        )
        start = partial(self.app.go, route)
        confirm(self.app, _("Give up your run?"), message, _("Start a new run"), start)

    def _ask_who(self) -> None:
        advice = _("Each player has their own run, tiers and trophies.")
        ask_who(self.app, _("Who is playing?"), advice, partial(open_league, self.app))

    # ---- Drawing

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(MAP)
        canvas.heading(self.title, size=76)
        self._draw_player(canvas)
        for figure in self.figures:
            figure.draw(canvas)
        canvas.panel(PANEL, 28)
        at = (STORY.left, STORY.top + 24)
        canvas.text(self._standing(), at, 32, GOLD, align="left", room=STORY.width - 20)
        if self.run is None:
            _draw_three_steps(canvas)
            return
        if self.run.hearts is not None:
            drawings.draw_hearts(canvas, (STORY.right - 84, at[1]), self.run.hearts, 52)
        team = self.run.team
        middle = centred(STORY.centerx, STORY.top + 146, *TOKEN)
        middle.inflate_ip(min(0, STORY.width / len(team) - 6 - TOKEN[0]), 0)
        for creature, place in zip(team, in_a_row(len(team), middle, 6), strict=True):
            draw_card_token(canvas, place, creature.card)
            draw_growth(canvas, (place.centerx, place.bottom + 18), creature, 7)

    def _draw_player(self, canvas: Canvas) -> None:
        name = self.progress.name
        canvas.panel(PLAYER, 24)
        lists.draw_face(canvas, Player(name), FACE_AT, FACE_SIZE)
        room = CHANGE_BUTTON.left - 12 - NAME_LEFT
        canvas.text(shown_name(name), (NAME_LEFT, PLAYER.top + 26), align="left", room=room)
        for i, tier in enumerate(TIERS):
            colour = GOLD if tier in self.progress.tiers_cleared else theme.EDGE
            canvas.glyph(
                "crown", (NAME_LEFT + CROWN / 2 + i * CROWN_PITCH, CROWNS_Y), CROWN, colour
            )


def _draw_three_steps(canvas: Canvas) -> None:
    steps = (
        (("sprites/2H", "sprites/KH"), _("Win clashes to evolve")),
        (("perks/fang", "perks/horseshoe"), _("Beat leaders for badges")),
        (("portraits/champion",), _("Take the crown")),
    )
    middle = centred(STORY.centerx, STORY.top + 150, STORY.width / len(steps) - 10, 176)
    for (pictures, words), place in zip(steps, in_a_row(len(steps), middle, 12), strict=True):
        canvas.box(place, theme.WELL, 18)
        frame = centred(place.centerx, place.top + 70, STEP_PICTURE, STEP_PICTURE)
        for picture, at in zip(pictures, in_a_row(len(pictures), frame, 4), strict=True):
            canvas.picture(picture, at.center, STEP_PICTURE - 8)
        canvas.text(words, (place.centerx, place.bottom - 24), 22, font=BODY, room=place.width - 16)
