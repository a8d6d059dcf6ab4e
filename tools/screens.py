"""A way from the title to each screen, for the tests, the monkey and the benchmark."""

from __future__ import annotations

from collections.abc import Callable

from pokewar.ui.destinations import (
    Route,
)
from tools.driver import Driver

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


def _puzzles(ui: Driver) -> None:
    ui.app.go(Route.PUZZLES)


_against_cpu = _table("Play vs CPU", "Quick Battle")
SCREENS: dict[str, Way] = {
    "title": _pressing(),
    "set-up": _pressing("Play vs CPU"),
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
    "gallery": _pressing("Gallery"),
    "talents": _pressing("Gallery", "Talents"),
    "trophies": _pressing("Gallery", "Trophies"),
    "card": _card_in_the_gallery,
    "settings": _pressing("Settings"),
    "folders": _pressing("Settings", "Choose folder…"),
    "how to play": _pressing("How to Play"),
    "guided game": lambda ui: ui.app.go(Route.GUIDED_GAME),
    "guided battle": lambda ui: ui.app.go(Route.GUIDED_BATTLE),
}
