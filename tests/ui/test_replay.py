from dataclasses import replace

import platformdirs
import pygame
import pytest

from pokewar.engine import Game, Move
from pokewar.play.recording import MOVES_A_SLICE
from pokewar.storage.replays import read_replay, write_replay
from pokewar.text.profiles import profile
from pokewar.ui.destinations import (
    Replay,
)
from pokewar.ui.screens.replay.replay import OUTCOME
from pokewar.ui.table import preview
from tests.ui.games import (
    blank_pictures,  # noqa: F401
    long_game,
    random_game,
    scripted,
)

PICKS = "0:AH 1:AD"
WAR = "5S 2C 3C 4C 9C", "5C 2S 3S 4S 8S"
TIE = f"{PICKS} 0:5S 1:5C"


def watch(ui, saved, at_round=1):
    ui.app.go(Replay(saved, at_round))
    ui.settle()


def on_table(ui):
    ui.settle()
    board = ui.scene.table.board
    hands = [[piece.card for piece in side.hand] for side in board.halves]
    return len(board.rounds), hands, [(side.pile, side.prizes) for side in board.halves]


def truly(saved, rounds):
    """What `on_table` must say after this many rounds, from the engine alone."""
    game = Game(saved.record.rules, saved.record.seed, saved.record.deal)
    for move in saved.record.moves:
        if game.between_rounds and game.view(0).round > rounds:
            break
        game.apply(move)
    views = game.view(0), game.view(1)
    piles = [(v.counts[v.seat] - len(v.hand), v.prizes[v.seat]) for v in views]
    return rounds, [list(view.hand) for view in views], piles


@pytest.mark.parametrize("mode", ["quick", "full", "classic"])
def test_stepping_either_way_shows_both_hands_as_they_were(ui, mode):
    saved = random_game(mode, seed=4)
    watch(ui, saved, at_round=5)
    assert on_table(ui) == truly(saved, 4)
    for label, rounds in [("Next round", 5), ("Next round", 6), ("Previous round", 5)]:
        ui.click(label)
        assert on_table(ui) == truly(saved, rounds)
    ui.click("Next round")
    assert on_table(ui) == truly(saved, 6)
    ui.click("To the start")
    assert on_table(ui) == truly(saved, 0)
    assert not ui.has("Previous round")


def test_it_plays_to_the_outcome_and_can_be_watched_again(ui):
    watch(ui, scripted(*WAR, f"{TIE} 0:2C 0:3C 0:4C 1:2S 1:3S 1:4S 0:9C 1:8S"))
    assert "Ann wins the game!" not in ui.words()
    ui.click("Play")
    ui.settle()
    assert {"Ann wins the game!", "Bo ran out of cards."} <= set(ui.words())
    ui.app.change_settings(speed="normal")
    ui.click("Watch again")
    assert ui.has("Pause")
    assert "Round 1 of 1" in ui.words()


def test_the_counter_names_the_round_whose_cards_are_on_show(open_window):
    ui = open_window(speed="fast")
    watch(ui, random_game(), at_round=7)
    rounds = ui.scene.recording.rounds
    assert f"After round 6 of {rounds}" in ui.words()
    ui.key("right")
    assert f"Round 7 of {rounds}" in ui.words()
    ui.settle()
    assert f"After round 7 of {rounds}" in ui.words()
    ui.key("home")
    assert f"Start of {rounds} rounds" in ui.words()


@pytest.mark.parametrize("last", ["0:9C 1:8S", "0:2C 1:8S"])
def test_the_outcome_covers_no_card(ui, last):
    stakes = "0:2C" if "9C" in last else "0:9C"
    watch(ui, scripted(*WAR, f"{TIE} {stakes} 0:3C 0:4C 1:2S 1:3S 1:4S {last}"))
    ui.key("end")
    ui.settle()
    boxes = [piece.target.box for piece in ui.scene.table.board.pieces()]
    assert boxes and not any(map(OUTCOME.colliderect, boxes))


def test_a_pause_holds_in_mid_round_and_a_step_goes_on_from_there(open_window):
    ui, saved = open_window(speed="fast"), random_game()
    watch(ui, saved)
    ui.key("space")
    ui.key("space")
    ui.settle()
    assert [len(hand) for hand in on_table(ui)[1]] == [6, 6]
    assert sum(side.fighter is not None for side in ui.scene.table.board.halves) == 1
    ui.key("right")
    ui.settle()
    assert on_table(ui) == truly(saved, 1)


def test_hurried_steps_are_each_one_round(open_window):
    ui, saved = open_window(speed="fast"), random_game()
    watch(ui, saved)
    for key in ("right", "right", "right", "right", "left"):
        ui.key(key)
    ui.settle()
    assert on_table(ui) == truly(saved, 3)


def test_slider_and_keys_jump(ui):
    saved = random_game()
    watch(ui, saved)
    slider, rounds = ui.widget("Round").rect, ui.scene.recording.rounds
    ui.click((slider.left + 14 + (slider.width - 28) * 7 / rounds, slider.centery))
    assert on_table(ui) == truly(saved, 7)
    for keys, done in [
        (["page down"], 17),
        (["page up"], 7),
        (["1", "3", "backspace", "2", "enter"], 11),
        (["5", "escape"], 11),
        (["0", "enter"], 0),
        (["9", "9", "9", "enter"], rounds),
        (["home"], 0),
    ]:
        for key in keys:
            ui.key(key)
        assert on_table(ui) == truly(saved, done), keys
    ui.key("escape")
    assert ui.screen == "TitleScene"


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("", "This game was not finished."),
        ("0:AH", "This game was not finished."),
        (f"{TIE} 0:2C", "This game was not finished."),
        ("0:resign", "Ann resigned."),
        ("0:AH 1:resign", "Bo resigned."),
        (f"{PICKS} 1:resign", "Bo resigned."),
        (f"{PICKS} call", "The game was called at 5 to 5."),
        (f"{PICKS} 0:9C 0:resign", "Ann resigned."),
        (f"{TIE} 0:2C 1:resign", "Bo resigned."),
        (f"{PICKS} 0:9C 1:2S call", "The game was called at 6 to 4."),
    ],
)
def test_a_game_may_stop_anywhere(ui, moves, said):
    watch(ui, scripted(*WAR, moves))
    ui.key("space")
    ui.settle()
    assert said in ui.words()
    for key in ("home", "end"):
        ui.key(key)
    assert said in ui.words()
    assert ui.scene.focus.usable


def test_a_long_game_is_read_in_slices_and_seeking_replays_no_move(ui, monkeypatch):
    saved, applied, apply = long_game(1500), [], Game.apply
    expected = truly(saved, 1399), truly(saved, 1400)
    monkeypatch.setattr(Game, "apply", lambda *args: applied.append(1) or apply(*args))
    ui.app.go(Replay(saved, 1401))
    assert "Reading the game…" in ui.words()
    assert len(applied) <= MOVES_A_SLICE + 2
    ui.key("space")
    ui.settle()
    applied.clear()
    ui.key("left")
    assert (on_table(ui), applied) == (expected[0], [])
    ui.key("right")
    ui.settle()
    assert on_table(ui) == expected[1]


def test_any_hand_card_is_previewed_by_pointer_or_keyboard(ui, monkeypatch):
    saved, large = random_game(), []
    watch(ui, saved)
    monkeypatch.setattr(
        ui.app.canvas,
        "card",
        lambda card, at, width, *_: width == preview.CARD_WIDTH and large.append(card),
    )
    near, far = truly(saved, 0)[1]
    for card in (far[0], near[-1]):
        ui.hover(card.label)
        assert large[-1] is card
        assert profile(card).name in ui.words()
    ui.key("tab", pygame.KMOD_SHIFT)
    while ui.scene.focus.label != far[-1].label:
        ui.key("tab", pygame.KMOD_SHIFT)
    ui.key("left")
    assert large[-1] is far[-2]


def test_export_stays_inside_pokewar_home_and_says_where(ui, home, tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path)
    saved = random_game()
    watch(ui, saved)
    ui.click("Export")
    (file,) = home.glob("*.json")
    assert read_replay(file) == saved
    assert file.name in ui.scene.message
    assert str(home) in ui.scene.message


@pytest.mark.parametrize("folder", ["Downloads", "data"])
def test_export_prefers_a_downloads_folder_that_exists(ui, tmp_path, monkeypatch, folder):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "Downloads")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.delenv("POKEWAR_HOME")
    (tmp_path / folder).mkdir()
    watch(ui, random_game())
    ui.key("e")
    assert [file.parent.name for file in tmp_path.glob("*/*.json")] == [folder]


def test_the_exported_path_is_copied_or_else_shown(ui, home, monkeypatch):
    def refuse(text):
        raise pygame.error("no clipboard")

    watch(ui, random_game())
    ui.click("Export")
    ui.click("Copy path")
    assert [pygame.scrap.get_text()] == [str(file) for file in home.glob("*.json")]
    assert "Path copied" in ui.words()
    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    ui.click("Export")
    ui.click("Copy path")
    assert ui.scene.title == "The path was not copied"
    assert str(home) in ui.scene.message


def test_a_failed_export_says_why(ui, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("POKEWAR_HOME", str(tmp_path / "a file"))
    watch(ui, random_game())
    ui.click("Export")
    assert "could not be saved" in ui.scene.message


def test_a_dropped_file_opens_with_the_first_player_near(ui, tmp_path):
    saved = random_game(moves=8)
    record = replace(saved.record, moves=(*saved.record.moves, Move.parse("0:resign")))
    ui.drop(write_replay(replace(saved, record=record, first_player=1), tmp_path))
    ui.settle()
    assert ui.scene.table.board.front == 1
    ui.click("Back")
    assert ui.screen == "TitleScene"
