"""Whole games through the real scenes."""

from random import Random

import pytest

from pokewar.engine import Game, Reason
from tools.checks import assert_board_matches_game
from tools.driver import CURTAIN_BUTTONS


def click_through(ui, rng):
    for _ in range(3000):
        if ui.screen == "ResultScene":
            return
        if ui.screen == "Dialog":
            ui.click("Call the game")
        elif ui.screen == "TrainerScene":
            cards = [card for card in ui.scene.cards if card.usable]
            ui.click(rng.choice(cards)) if cards else ui.frame()
        elif slots := [slot for slot in ui.scene.hand.slots if slot.usable]:
            assert_board_matches_game(ui.scene)
            ui.click(slots[-1] if ui.game.rules.mode == "full" else rng.choice(slots))
        elif label := next(filter(ui.has, (*CURTAIN_BUTTONS, "See the result")), None):
            ui.click(label)
        else:
            ui.frame()
    raise AssertionError("the game did not end")


@pytest.mark.parametrize(
    ("size", "choices"),
    [
        ((960, 540), ["Play vs CPU", "Full game"]),
        ((1000, 1100), ["Play vs CPU", "Champion", "Jokers steal", "Underdog"]),
        ((2100, 600), ["Play vs CPU", "Rival"]),
        ((1024, 768), ["Two Players"]),
    ],
)
def test_a_game_by_mouse(open_window, size, choices):
    ui = open_window(size, speed="instant")
    for label in [*choices, "Start"]:
        ui.click(label)
    click_through(ui, Random(1))

    result, names = ui.game.result, ui.scene.match.names
    assert Game.from_record(ui.game.record).result == result
    assert ui.game.rules.underdog == ("Underdog" in choices)
    said = " ".join(ui.words())
    assert f"{result.rounds} rounds" in said
    assert ("draw" if result.winner is None else f"{names[result.winner]} wins") in said
    assert [game.result for game in ui.app.store.past_games(0, 9)] == [result]
    assert ui.app.store.unfinished() == []


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_enter_alone_plays_from_title_to_result(open_window, speed):
    ui = open_window(speed=speed)
    for _ in range(400):
        ui.key("enter")
        if ui.screen == "ResultScene":
            break
    assert ui.game.result.reason in (Reason.PRIZES, Reason.CALLED)


def test_clicks_land_at_4k_and_after_shrinking(open_window):
    ui = open_window((3840, 2160), speed="instant")
    ui.sit("KH QH 2H", "3C 4C 5C", "rookie")
    ui.play("QH")
    ui.resize((960, 700))
    ui.play("KH")
    assert [str(move) for move in ui.game.record.moves if move.seat == 0][1:] == ["0:QH", "0:KH"]


def test_a_rematch_keeps_the_score_and_swaps_who_picks_first(ui):
    ui.sit("KH", "2C", "rookie")
    ui.play("KH")
    ui.wait(4)
    assert "1 : 0" in ui.words()
    ui.click("Rematch")
    assert ui.scene.match.names == ("Rookie", "Ann")
    assert ui.game.view(1).trainers[0] is not None
    ui.key("enter")
    ui.settle()
    assert (ui.scene.table.board.front, ui.scene.table.layout.left) == (1, 1)
    ui.key("escape")
    ui.click("Resign")
    ui.click("Resign")
    assert {"1 : 1", "Defeat", "Ann resigned."} <= set(ui.words())


def test_the_seed_fixes_the_deal(open_window, tmp_path_factory):
    def first_hand(seed):
        ui = open_window(seed=seed, folder=tmp_path_factory.mktemp("home"), speed="instant")
        while ui.screen != "PokeWarTable":
            ui.key("enter")
        return ui.game.view(0).hand

    assert first_hand(5) == first_hand(5) != first_hand(6)
