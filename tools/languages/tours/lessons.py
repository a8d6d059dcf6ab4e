"""Every step of Isha's lessons, and every puzzle."""

from __future__ import annotations

from functools import partial

from pokewar.play.puzzles.catalogue import PUZZLES
from pokewar.play.puzzles.solver import winning_cards
from pokewar.storage.saved import DEFAULT_NAMES
from pokewar.ui.destinations import PlayPuzzle, Route
from pokewar.ui.screens.learn.guided.table import LessonTable
from pokewar.ui.screens.learn.puzzles.table import PuzzleTable
from tools.languages.reader import Reader


def _lesson(route: Route, ui: Reader) -> None:
    ui.app.go(route)
    ui.settle()
    ui.peek("Menu")
    while isinstance(table := ui.scene, LessonTable):
        ui.look()
        if table.next.visible:
            ui.click(table.next)
        else:
            wanted = table.wanted_cards(table.view)
            for card in (card for card in table.view.choices if card not in wanted):
                table.choose(card)  # she objects
                ui.look()
            table.choose(wanted[0])
        ui.settle()
    ui.look_closely()


def _puzzles(ui: Reader) -> None:
    for i, puzzle in enumerate(PUZZLES):
        solved = frozenset(each.id for each in PUZZLES[:i])
        for well in (True, False) if i < 2 else (True,):
            ui.app.go(PlayPuzzle(puzzle, DEFAULT_NAMES[0], solved, nudged=well))
            ui.look()
            if i == 0:
                ui.peek("Menu")
            while isinstance(table := ui.scene, PuzzleTable) and table.view:
                good = winning_cards(ui.game)
                choices = [card for card in table.view.choices if (card in good) == well]
                table.choose((choices or table.view.choices)[0])
                ui.look()
            table.show_result()
            ui.look()
    ui.app.go(Route.PUZZLES)
    ui.look()


TOURS = {
    "every guided step": partial(_lesson, Route.GUIDED_GAME),
    "every guided battle step": partial(_lesson, Route.GUIDED_BATTLE),
    "every puzzle": _puzzles,
}
