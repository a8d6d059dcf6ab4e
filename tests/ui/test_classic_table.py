import pygame
import pytest

from pokewar.ui.kit import theme
from pokewar.ui.table.layout import LOOT_CHIPS_Y, SCOREBOARD
from tools.checks import assert_board_matches_game

LONG = "AH KH QH JH TH 9H 8H", "2C 3C 4C 5C 6C 7C 2D"


def deal(ui, *choices):
    for label in ("Classic War", *choices, "Deal"):
        ui.click(label)
    ui.settle()


def test_the_deal_and_its_house_rules(open_window):
    ui = open_window(speed="fast")
    deal(ui, "Two players", "Three face down", "No reshuffle")
    assert (ui.game.rules.face_down, ui.game.rules.reshuffle) == (3, False)
    assert ui.words_in(SCOREBOARD) == ["Player 1", "26", "Round 1", "Cards held", "26", "Player 2"]
    assert ui.scene.table.figures == ("left-player", "right-player")


def test_an_ace_is_a_plain_high_card(ui):
    ui.sit("AH 2C", "KD 3C", mode="classic")
    ui.key("space")
    said = ui.words()
    assert "Ace beats King: Ann takes 2 cards" in said
    assert not [words for words in said if "trainer" in words.lower()]


def test_the_button_turns_red_in_a_war_and_at_the_end(ui):
    ui.sit("9H 2H 5H 3H KH", "9C 2C 5C 3C 4C", mode="classic")
    button, seen = ui.widget("Draw"), []
    for _ in range(3):
        ui.click(button)
        seen.append((button.label, button.tones))
        assert_board_matches_game(ui.scene)
    assert seen == [("War! Draw", theme.RED)] * 2 + [("Game over", theme.RED)]
    assert "Ann wins the game!" in ui.words()
    assert ui.words_in(pygame.FRect(850, LOOT_CHIPS_Y - 10, 400, 20)) == ["2", "3"]  # Bo's stakes
    ui.click(button)
    assert ui.screen == "ResultScene"


def test_the_shuffle_is_seen_and_heard(ui):
    ui.sit(*LONG, mode="classic")
    for _ in range(4):
        ui.key("space")
    heard, notices = [], set()
    ui.app.speaker.play = lambda name, level=None: heard.append(name)
    ui.app.change_settings(speed="fast")
    ui.key("space")
    while ui.frame(seconds=0.05):
        notices.add(ui.scene.table.board.notice)
    assert "shuffle" in heard
    assert "Every fifth round, both piles are shuffled" in notices


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_auto_play_runs_and_pauses(open_window, speed):
    ui = open_window(speed=speed)
    deal(ui)
    ui.click("Auto-play")
    ui.wait(3)
    ui.click("Pause")
    moves = len(ui.game.record.moves)
    ui.settle()
    assert len(ui.game.record.moves) == moves >= 4
    assert_board_matches_game(ui.scene)


def test_skip_to_the_end_counts_the_game(ui):
    deal(ui)
    ui.click("Skip to end")
    ui.click("Skip to end")
    assert f"{ui.game.result.rounds:,} rounds · Classic War" in ui.words()
    assert ui.app.store.count_games() == 1


def test_new_game_asks_in_mid_game(ui):
    deal(ui)
    ui.click("Draw")
    game = ui.game
    ui.click("New Game")
    ui.click("Cancel")
    assert ui.game is game
    ui.click("New Game")
    ui.click("New Game")
    assert ui.game.record.moves == ()
    assert ui.app.store.unfinished() == []
    assert ui.app.store.count_games() == 0
