"""Hot-seat keeps secrets: whatever is hidden, every frame that both may see is the same."""

import pygame
import pytest

from pokewar.ui.table.layout import SCOREBOARD
from tools.driver import FRAME

ANN = "8S 2C 3C 4C KH 5C 6C 7C 9C"
BO = "8C 2D 3D 4D 5D 6D 7D 9D TD"


def frames_until_at_rest(ui):
    frames = [hash(ui.picture())]
    while ui.frame(seconds=3 * FRAME):
        frames.append(hash(bytes(ui.display.surface.get_buffer())))
    return frames


def test_no_frame_tells_the_hand_or_the_choice(open_window):
    def watched(hand, choice):
        ui = open_window()
        ui.sit(ANN, hand)
        before = ui.picture()
        ui.click("Show my hand")
        ui.settle()
        ui.key("t")
        ui.key("h")
        ui.play(choice)
        return before, frames_until_at_rest(ui), ui.app.pointer, ui.scene.focus.label

    assert watched(BO, "2D") == watched("KS QS JS RJ TS 9S 2S 3S 4S", "RJ")


def test_no_frame_tells_the_stakes(open_window):
    def watched(*stakes):
        ui = open_window(speed="instant")
        ui.sit(ANN, BO)
        ui.play("8C", "8S", *stakes[:2])
        ui.app.change_settings(speed="normal")
        ui.play(stakes[2])
        return frames_until_at_rest(ui)

    assert watched("2C", "3C", "4C") == watched("KH", "7C", "9C")


def test_both_hands_are_hidden_during_a_clash_and_in_the_menu(open_window):
    ui = open_window(speed="fast")
    ui.sit(ANN, BO)
    ui.play("2D", "KH")

    def face_up():
        board = (
            ui.scene.table.board if ui.screen == "PokeWarTable" else ui.app.scenes[0].table.board
        )
        return [p for side in board.halves for p in side.hand if p.face(board.now)[0]]

    while ui.frame(seconds=0.05):
        assert not face_up()
    ui.pass_curtain()
    assert len(face_up()) == 6
    ui.key("escape")
    assert not face_up()
    ui.key("escape")
    assert ui.has("Show my hand")


def test_one_hand_over_for_each_clash_and_one_for_the_stakes(ui):
    ui.sit(ANN, BO)
    ui.play("2D", "KH", "8S", "8C", "3D", "4D", "5D", "2C", "3C", "4C", "9C", "6D")
    seats = "".join(str(move.seat) for move in ui.game.record.moves[2:])
    assert seats == "10" + "01" + "111000" + "01"


def test_keys_choose_nothing_behind_the_curtain(ui):
    ui.sit(ANN, BO)
    closed = ui.picture()
    for key in "1h3t":
        ui.key(key)
    assert ui.picture() == closed
    assert len(ui.game.record.moves) == 2


def test_either_player_may_resign(ui):
    ui.sit(ANN, BO)
    ui.key("escape")
    ui.click("Resign")
    ui.click("Ann")
    assert ui.game.result.winner == 1


def test_nobody_misses_a_clash_by_looking_away(ui):
    def told():
        ui.settle()
        return " ".join(ui.words())

    ui.sit(ANN, BO)
    ui.play("2D")
    assert "Bo, look away!" in told()
    ui.click("Show my hand")
    ui.click("Fire King")
    ui.wait(5)
    assert "Everyone look!" in told()
    assert "wins" not in told() and "look away" not in told()
    assert ui.words_in(SCOREBOARD)[1] == "9"
    ui.click("Fight!")
    ui.wait(30)
    assert "Ann wins 15 to 3 and takes 2 cards" in told()
    assert "look away" not in told()
    ui.click("Next round")
    assert "Ann’s turn to play Bo, look away!" in told()


def test_no_frame_tells_the_second_choice_before_everyone_looks(open_window):
    def watched(choice):
        ui = open_window(speed="instant")
        ui.sit(ANN, BO)
        ui.play("8C")
        ui.pass_curtain()
        ui.app.change_settings(speed="normal")
        ui.click(choice)
        return frames_until_at_rest(ui), ui.scene.describe()

    assert watched("Electric 8") == watched("Fire King")


def test_a_clash_that_waits_cannot_be_dodged_from_the_menu(ui):
    ui.sit("2C", "KD")
    ui.play("KD")
    ui.pass_curtain()
    ui.click("Water 2")
    ui.key("escape")
    assert ui.screen == "PauseScene"
    assert not ui.has("Resign")
    ui.key("escape")
    ui.click("Fight!")
    assert ui.scene.match.result.winner == 1


@pytest.mark.parametrize("chooser", [0, 1])
def test_what_is_a_players_sits_with_their_name_on_either_turn(ui, chooser):
    ui.sit(f"{ANN} QH JH", BO, mode="quick")
    ui.play("2D", "KH", *["2C"] * chooser)
    ui.pass_curtain()
    assert ui.scene.view.seat == chooser
    left, right = (ui.words_in(pygame.FRect(x, 500, 300, 260)) for x in (0, 1300))
    assert sorted(left) == sorted(["Ann", "Fire +1", str(4 - chooser), "2"])  # pile, prizes
    assert sorted(right) == sorted(["Bo", "Grass +1", "2", "0"])
    waiting = ui.scene.table.board.halves[1 - chooser].hand
    assert {piece.target.x < 800 for piece in waiting} == {chooser == 1}
