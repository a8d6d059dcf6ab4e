"""A pad alone reaches everything, and A alone plays a game through."""

from contextlib import ExitStack

import pytest

from pokewar.ui.destinations import Route
from pokewar.ui.kit.input import Do
from pokewar.ui.kit.input.bindings import PAD, action_for_control
from tests.ui.games import blank_pictures  # noqa: F401
from tools.screens import SCREENS

MOVES = ("d-pad down", "d-pad right", "d-pad up", "d-pad left")


@pytest.fixture
def unseen(open_window):
    """A window that draws nothing, as these tests press thousands of buttons."""
    with ExitStack() as stack:

        def opened(**settings):
            ui = open_window(speed="instant", **settings)
            stack.enter_context(ui.unseen())
            return ui

        yield opened


def out_of_reach(player, moves):
    """The usable widgets that no run of these presses leads to from the focus."""
    scene = player.ui.scene

    def by_place():  # as some screens make their widgets anew while the focus moves
        return {tuple(widget.rect): widget for widget in scene.widgets if widget.usable}

    found = {tuple(scene.focus.rect)}
    to_try = [scene.focus]
    while to_try and by_place().keys() - found:
        start = to_try.pop()
        for move in moves:
            scene.focus = by_place().get(tuple(start.rect), start)
            player.press(move)
            if tuple(scene.focus.rect) not in found:
                found.add(tuple(scene.focus.rect))
                to_try.append(scene.focus)
    return [widget.label for place, widget in by_place().items() if place not in found]


def test_every_widget_and_shortcut_of_every_screen_is_within_reach(unseen, plug_in):
    ui = unseen()
    player, faults = plug_in(ui), {}
    for name, way in SCREENS.items():
        ui.app.go(Route.TITLE)
        way(ui)
        ui.settle()
        player.press("ls")  # which moves nothing
        scene = ui.scene
        assert scene.focus in scene.widgets, name
        assert scene.focus.usable, name
        for action in scene.shortcuts.keys() & PAD.keys():
            assert action_for_control(PAD[action][0], scene.shortcuts) is action, name
        # Left and right step through a replay, so there the triggers move the focus.
        moves = ["rt"] if Do.LEFT in scene.shortcuts else MOVES
        if missed := out_of_reach(player, moves):
            faults[name] = missed
    assert faults == {}


def press_a_until(player, done):
    seen = []
    for _ in range(3000):
        if done():
            return seen
        seen.append(player.ui.screen)
        player.press("a")
    raise AssertionError(f"A alone gets no further than {seen[-5:]}")


@pytest.mark.parametrize(
    ("down", "settings", "passing", "end"),
    [
        (0, {}, "GuidedTable", "ResultScene"),
        (0, {"mode": "team", "tutorial_offered": True}, "GuidedBattle", "ResultScene"),
        (1, {}, "PokeWarTable", "ResultScene"),
        (1, {"mode": "team"}, "TeamTable", "ResultScene"),
        (2, {}, "ClassicTable", "ResultScene"),
        (3, {}, "LeagueTable", "BattleResult"),
    ],
    ids=["cpu", "team", "hot-seat", "team hot-seat", "classic", "league"],
)
def test_a_alone_plays_from_a_fresh_title_to_the_result(
    unseen, plug_in, down, settings, passing, end
):
    ui = unseen(**{"tutorial_offered": False, "guided_battle_offered": False} | settings)
    player = plug_in(ui)
    player.press(*["d-pad down"] * down)
    assert passing in press_a_until(player, lambda: ui.screen == end)
