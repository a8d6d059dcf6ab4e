"""A way from the title to each screen, for the tests, the monkey and the benchmark."""

from __future__ import annotations

from collections.abc import Callable

from pokewar.league import Stage
from pokewar.ui.destinations import (
    Route,
)
from pokewar.ui.kit.navigation import Spell
from pokewar.ui.screens.league.journey import Page
from tools.driver import Driver
from tools.staged_runs import stage_a_run

Way = Callable[[Driver], None]


def _pressing(*labels: str, after: Way | None = None) -> Way:
    def route(ui: Driver) -> None:
        if after:
            after(ui)
        for label in labels:
            ui.settle()
            ui.click(label)

    return route


def _table(*labels: str) -> Way:
    def route(ui: Driver) -> None:
        _pressing(*labels, "Start")(ui)
        while ui.screen.endswith("TrainerScene") or len(ui.game.record.moves) < 6:
            ui.key("enter")

    return route


def _result(ui: Driver) -> None:
    _table("Play vs CPU", "Quick Battle")(ui)
    while ui.screen != "ResultScene":
        ui.key("enter")


def _title_after_a_game(ui: Driver) -> None:
    _result(ui)
    ui.app.go(Route.TITLE)


def _unfinished(ui: Driver) -> None:
    for _ in range(2):
        _pressing("Classic War", "Deal", "Draw", "Menu", "Save and leave")(ui)
    _pressing("Continue")(ui)


def _card_in_the_gallery(ui: Driver) -> None:
    _pressing("Gallery")(ui)
    ui.settle()
    ui.key("enter")


def _spelling(ui: Driver) -> None:
    _pressing("Two Players")(ui)
    ui.app.go(Spell(ui.scene.fields[0]))


def _puzzles(ui: Driver) -> None:
    ui.app.go(Route.PUZZLES)


def _league(ui: Driver) -> None:
    """With no run in progress, whatever earlier visits have left."""
    ui.app.store.remove_person(ui.app.settings.names[0])
    ui.app.go(Route.LEAGUE)


def _run_at(stage: Stage, battles: int = 0, page: Page = Page.MAP) -> Way:
    return lambda ui: stage_a_run(ui, stage, battles, page)


def _past_run(ui: Driver) -> None:
    _pressing("Back", "Past runs", after=_run_at(Stage.OUT_OF_HEARTS))(ui)


def _enter(after: Way) -> Way:
    def route(ui: Driver) -> None:
        after(ui)
        ui.settle()
        ui.key("enter")

    return route


def _past_battle(ui: Driver) -> None:
    stage_a_run(ui, Stage.CHALLENGER, 2)
    ui.click(ui.scene.tokens[0])


def _creature(ui: Driver) -> None:
    stage_a_run(ui, Stage.CHALLENGER)
    ui.click(ui.scene.team_tiles[0])


_against_cpu = _table("Play vs CPU", "Quick Battle")
SCREENS: dict[str, Way] = {
    "title": _pressing(),
    "set-up": _pressing("Play vs CPU"),
    "spelling": _spelling,
    "cast": _pressing("Play vs CPU", "Team Battle", "Play someone from the League…"),
    "trainers": _pressing("Two Players", "Quick Battle", "Start"),
    "table": _against_cpu,
    "hot-seat": _table("Two Players", "Full game"),
    "team trainers": _pressing("Play vs CPU", "Team Battle", "Start"),
    "team": _table("Play vs CPU", "Team Battle"),
    "team hot-seat": _table("Two Players", "Team Battle"),
    "pause": _pressing("Menu", after=_against_cpu),
    "question": _pressing("Menu", "Resign", after=_against_cpu),
    "log": _pressing("All rounds", after=_against_cpu),
    "result": _result,
    "review": _pressing("Review", after=_result),
    "replay": _pressing("Replay", after=_result),
    "classic set-up": _pressing("Classic War"),
    "classic": _pressing("Classic War", "Deal", "Draw"),
    "continue": _unfinished,
    "records": _pressing("Records"),
    "player": _pressing("Records", "Edit player", after=_title_after_a_game),
    "puzzles": _puzzles,
    "puzzle": _pressing("Small Wonder", after=_puzzles),
    "league": _league,
    "league trainers": _pressing("New run", after=_league),
    "league tiers": _pressing("New run", "Smith Kofi", after=_league),
    "league help": _pressing("New run", "Smith Kofi", "Stroll", after=_league),
    "league in a run": _pressing("Back", after=_run_at(Stage.CHALLENGER)),
    "map": _run_at(Stage.CHALLENGER, 2),
    "past battle": _past_battle,
    "creature": _creature,
    "challengers": _run_at(Stage.CHALLENGER, page=Page.ENCOUNTER),
    "leader": _run_at(Stage.READY, 2, Page.ENCOUNTER),
    "league table": _run_at(Stage.BATTLE),
    "league table with perks": _run_at(Stage.BATTLE, 4),
    "league result": _run_at(Stage.REWARD, page=Page.BATTLE),
    "evolution": _run_at(Stage.EVOLVING),
    "rewards": _run_at(Stage.REWARD),
    "reward": _enter(_run_at(Stage.REWARD)),
    "badges": _run_at(Stage.BADGE),
    "end of a run": _run_at(Stage.OUT_OF_HEARTS),
    "past runs": _past_run,
    "past run": _enter(_past_run),
    "gallery": _pressing("Gallery"),
    "talents": _pressing("Gallery", "Talents"),
    "trophies": _pressing("Gallery", "Trophies"),
    "card": _card_in_the_gallery,
    "settings": _pressing("Settings"),
    "access": _pressing("Settings", "Language, speech and pads"),
    "folders": _pressing("Settings", "Choose folder…"),
    "how to play": _pressing("How to Play"),
    "guided game": lambda ui: ui.app.go(Route.GUIDED_GAME),
    "guided battle": lambda ui: ui.app.go(Route.GUIDED_BATTLE),
}
