"""Whole runs of the League, and everything that its cast can say."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from unittest import mock

from pokewar.cards import TRAINERS
from pokewar.cpu import CAST
from pokewar.engine import Rules
from pokewar.engine.perks import BADGES
from pokewar.league import Run, RunRecord, Stage
from pokewar.league.autoplay import AutoPlayer
from pokewar.play.spec import Bot, MatchSpec
from pokewar.text import _
from pokewar.text.cast_lines import DEFEAT, GREETING, LINES, VICTORY
from pokewar.text.opponents import stored_name
from pokewar.ui.destinations import Play, Route
from pokewar.ui.screens.league import drawings
from pokewar.ui.screens.league.encounter import SPEECH_AT, SPEECH_WIDTH
from pokewar.ui.screens.league.journey import Page
from tools.languages.reader import Reader
from tools.languages.tours.games import ME
from tools.staged_runs import EASY, WITH_HEARTS, open_run, stage_a_run

PAGES = {
    Stage.CHALLENGER: (Page.MAP, Page.ENCOUNTER),
    Stage.READY: (Page.MAP, Page.ENCOUNTER),
}


def _whole_run(start: RunRecord, ui: Reader) -> None:
    run, player, before = Run(start), AutoPlayer(), None
    while True:
        if run.stage is not before:
            fought = (Page.BATTLE,) if before is Stage.BATTLE else ()
            for page in (*fought, *PAGES.get(run.stage, (Page.MAP,))):
                open_run(ui, run.record, page)
                _look_round(ui)
        if run.over and not run.evolutions:
            break
        before = run.stage
        player.step(run)
    ui.look_closely()
    ui.app.go(Route.LEAGUE)
    ui.look_closely()
    ui.peek("Past runs")


def _look_round(ui: Reader) -> None:
    ui.look()
    match ui.screen:
        case "RewardsScene":
            ui.peek("No thanks")
            for choice in [choice for choice in ui.scene.choices if choice.usable]:
                ui.click(choice)
                ui.look()
                ui.key("enter")
                ui.look()
                while ui.screen != "RewardsScene":
                    ui.key("escape")
        case "BadgesScene":
            ui.key("enter")
            ui.look()
        case "LeagueTable":
            ui.key("enter")
            ui.look()


def _questions(ui: Reader) -> None:
    stage_a_run(ui, Stage.BATTLE, start=WITH_HEARTS)
    ui.settle()
    ui.click("Menu")
    ui.peek("Resign")
    ui.app.go(Route.LEAGUE)
    ui.look_closely()
    ui.peek("New run", "Today’s run", "Change player")


def _every_badge(ui: Reader) -> None:
    run = stage_a_run(ui, Stage.BADGE)
    journey = ui.scene.journey
    for badge in BADGES:
        with mock.patch.object(type(run), "badges_offered", (badge.id,)):
            journey.turn_to(Page.MAP)
            ui.key("enter")
            ui.look()


def _every_line(ui: Reader) -> None:
    for member in CAST:
        ui.app.go(Play(MatchSpec(Rules("team"), (ME, Bot(stored_name(member), member)))))
        while ui.screen != "TeamTable":
            ui.key("enter")
        ui.settle()
        (speaker,) = ui.scene.table.speakers
        for occasion, lines in LINES[member].items():
            for line in map(_, lines):
                speaker.line = line
                ui.glance()
                if occasion in (GREETING, VICTORY, DEFEAT):
                    speech = {"tail": SPEECH_AT, "words": line, "width": SPEECH_WIDTH}
                    ui.look_at(partial(drawings.draw_speech, **speech))
        speaker.line = ""  # which shows their habit
        ui.glance()


TOURS = {
    "a stroll": partial(_whole_run, EASY),
    "a hard run": partial(_whole_run, replace(WITH_HEARTS, tier=5, trainer=TRAINERS[0], seed=5)),
    "league questions": _questions,
    "every badge": _every_badge,
    "every line": _every_line,
}
