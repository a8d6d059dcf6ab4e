from pokewar.storage.saved import Player
from pokewar.ui.destinations import (
    Route,
)
from tests.ui.games import (
    RIVAL,
    blank_pictures,  # noqa: F401
    random_game,
)
from tools.screens import SCREENS


def choose_among(ui, count):
    for number in range(count):
        ui.app.store.start(random_game(players=(Player(f"P{number}"), RIVAL), moves=6))
    ui.app.go(Route.TITLE)
    ui.click("Continue")


def test_enter_resumes_the_newest(ui):
    choose_among(ui, 3)
    ui.key("enter")
    assert ui.scene.match.names == ("P2", "Rival")


def test_an_older_game_is_on_a_later_page(ui):
    choose_among(ui, 7)
    ui.click("Next page")
    ui.click("P0 vs Rival")
    assert ui.scene.match.names == ("P0", "Rival")


def test_throwing_away_asks_first_and_may_empty_the_list(ui):
    choose_among(ui, 2)
    ui.key("delete")
    ui.key("enter")
    assert len(ui.app.store.unfinished()) == 2
    for left in (["P0"], []):
        ui.click("Throw away")
        assert ui.screen == "Dialog"
        ui.click("Throw away")
        assert [game.players[0].name for game in ui.app.store.unfinished()] == left
    assert "No unfinished games" in ui.words()
    ui.key("enter")
    assert ui.screen == "TitleScene"
    assert not ui.has("Continue")


def test_emptying_the_last_page_turns_back(ui):
    choose_among(ui, 7)
    ui.key("page down")
    ui.key("delete")
    ui.click("Throw away")
    assert ui.scene.focus.label == "P6 vs Rival"
    assert not ui.has("Next page")


def test_a_row_shows_its_own_round(ui):
    games = [random_game(players=(Player(f"P{moves}"), RIVAL), moves=moves) for moves in (2, 4)]
    for saved in games:
        ui.app.store.start(saved)
    ui.app.go(Route.CONTINUE)
    shown = [word for word in ui.words() if word.startswith(("P2", "P4", "Round"))]
    assert shown == ["P4 vs Rival", "Round 2", "P2 vs Rival", "Round 1"]


def test_a_game_against_an_unknown_cpu_is_listed_and_can_be_thrown_away(ui):
    ui.app.store.start(random_game(players=(Player("Ann"), Player("Ysolde", "ysolde")), moves=6))
    ui.app.go(Route.CONTINUE)
    assert {"Ann vs Ysolde", "This opponent needs a newer PokeWar"} <= set(ui.words())
    ui.click("Throw away")
    ui.click("Throw away")
    assert ui.app.store.unfinished() == []


def test_it_opens_on_an_empty_list(ui):
    ui.app.go(Route.CONTINUE)
    assert "No unfinished games" in ui.words()


def test_classic_war_against_the_cpu_is_listed_as_playable(ui):
    SCREENS["continue"](ui)
    assert ui.scene.focus.describe().startswith("Player 1 vs CPU · Classic War · Round ")
