"""The words that show only with pads, with the kind whose buttons have the longest names."""

from __future__ import annotations

from pokewar.ui.destinations import HowToPlay, Route
from tools.languages.reader import Reader
from tools.screens import SCREENS
from tools.virtual_pad import PLAYSTATION, Player, sdl


def _with_pads(ui: Reader) -> None:
    players = Player(ui, PLAYSTATION), Player(ui, PLAYSTATION)
    try:
        _menus(ui, players[0])
        _hot_seat(ui, *players)
    finally:
        for player in players:
            player.pad.unplug()


def _press_and_look(ui: Reader, player: Player, *controls: str) -> None:
    for control in controls:
        player.press(control)
        ui.settle()
        ui.glance(passing=True)  # `look` would move the mouse, and so put the pad down


def _menus(ui: Reader, player: Player) -> None:
    for screen in ("replay", "folders", "spelling", "access"):
        SCREENS[screen](ui)
        _press_and_look(ui, player, "ls")
        if ui.has("Use pads"):
            ui.scene.focus = ui.widget("Use pads")
            _press_and_look(ui, player, "a")
        ui.app.go(Route.TITLE)
    ui.app.go(HowToPlay())
    _press_and_look(ui, player, "lb", "lb", "lb")


def _hot_seat(ui: Reader, first: Player, second: Player) -> None:
    ui.app.go(Route.HOT_SEAT_SETUP)
    _press_and_look(ui, first, "a", "a", "a", "b")  # on the other's turn, it offers to share
    _press_and_look(ui, second, "a")
    _press_and_look(ui, first, "a", "start")
    ui.click("Pads")
    ui.click("Share one pad")
    first.press("start")
    ui.peek("Pads")
    second.unplug()
    ui.look()


TOURS = {"pads": _with_pads} if sdl() else {}
