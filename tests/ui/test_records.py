from dataclasses import replace

import pygame
import pytest

from pokewar.storage.saved import Player
from pokewar.text import words
from pokewar.ui.destinations import Route
from tests.ui.games import (
    ANN,
    BO,
    RIVAL,
    blank_pictures,  # noqa: F401
    random_game,
    scripted,
)
from tests.ui.test_translatable import english, marked  # noqa: F401

PICKS = "0:AH 1:AD"


def won(players=(ANN, RIVAL), mode="quick"):
    """By the first of the players, in one round."""
    moves = "0:draw 1:draw" if mode == "classic" else f"{PICKS} 0:KS 1:2S"
    return scripted("KS", "2S", moves, players, mode=mode)


def drawn(players):
    return scripted("KS", "2S", f"{PICKS} call", players)


def open_records(ui, *games):
    for saved in games:
        ui.app.store.start(saved)
    ui.click("Records")


def following(ui, word, count):
    said = ui.words()
    return said[said.index(word) + 1 :][:count]


def test_with_no_games_it_leads_to_one(ui):
    open_records(ui)
    assert "No records yet" in ui.words()
    assert not ui.has("Clear")
    ui.key("enter")
    assert ui.screen == "PokeWarSetup"


def test_figures_by_player_and_mode(ui):
    games = [won(), won(), won((BO, ANN), "full"), drawn((ANN, BO)), won(mode="classic")]
    open_records(ui, *games)
    assert following(ui, "won", 13) == [
        "Ann", "5", "Games", "3", "Wins", "1", "Losses", "1", "Draws",
        "1", "Streak now", "2", "Best streak",
    ]  # fmt: skip
    assert following(ui, "Full game", 6) == ["2", "0", "1", "1", "0", "0"]
    assert following(ui, "Biggest haul", 1) == ["2 cards"]
    ui.click("Quick Battle")
    assert "100%" in ui.words()
    ui.click("Bo")
    assert "Bo has no finished games of this kind." in ui.words()
    ui.click("All games")
    assert "50%" in ui.words()


def test_team_battles_have_their_own_line_and_filter(ui):
    open_records(ui, won(), random_game("team"))
    assert following(ui, "Team Battle", 1) == ["1"]
    ui.click("Team Battle")
    assert following(ui, "won", 3) == ["Ann", "1", "Games"]


def test_head_to_head_keeps_its_opponent_across_modes(ui):
    namesake = Player("Rival")  # a person, not the CPU
    games = [won((BO, ANN)), won((Player("bo"), ANN), "full"), won((ANN, BO))]
    open_records(ui, *games, won((namesake, ANN)), won())
    ui.click("Head to head")
    assert [widget.label for widget in ui.scene.widgets].count("Against Rival") == 2
    ui.click("Against Bo")
    assert "Quick Battle 1 : 1   ·   Full game 0 : 1" in ui.words()
    ui.click("Full game")
    ui.click("All games")
    assert "3 games · 0 draws" in ui.words()


def test_past_games_are_paged_and_open_their_replay_or_review(ui):
    oldest = random_game(players=(replace(ANN, coached=True), BO))
    open_records(ui, oldest, *[won(mode="classic")] * 16)
    ui.click("Past games")
    assert "1 of 3" in ui.words()
    assert "Coach" not in ui.words()
    assert not ui.has("Review")
    ui.frame(pygame.Event(pygame.MOUSEWHEEL, y=-1))
    assert "2 of 3" in ui.words()
    ui.click("Last page")
    assert {"3 of 3", "vs Bo", "Coach"} <= set(ui.words())
    assert ui.scene.focus.usable
    for label in ("Review", "Replay"):
        ui.click(label)
        assert (ui.screen, ui.scene.saved) == (f"{label}Scene", oldest)
        ui.key("escape")
    ui.key("page up")
    assert "2 of 3" in ui.words()
    ui.click("Overview")
    ui.click("Longest game")
    assert ui.scene.saved == oldest


def test_review_is_not_offered_when_it_is_switched_off(ui):
    ui.app.change_settings(review=False)
    open_records(ui, won())
    ui.click("Past games")
    assert ui.has("Replay")
    assert not ui.has("Review")


def test_every_player_and_opponent_can_be_reached(ui):
    open_records(ui, *(won((ANN, Player(f"Guest {number}"))) for number in range(7)))
    ui.click("Head to head")
    ui.click("Next page")
    assert ui.has("Against Guest 0")
    ui.click("Next players")
    ui.click("Guest 0")
    assert ui.has("Against Ann")


def test_clear_asks_first_and_spares_unfinished_games(ui):
    open_records(ui, won(), random_game(moves=5))
    ui.click("Clear")
    ui.key("enter")
    assert ui.app.store.count_games() == 1
    ui.click("Clear")
    ui.click("Clear records")
    assert "No records yet" in ui.words()
    assert (ui.app.store.count_games(), len(ui.app.store.unfinished())) == (0, 1)
    ui.key("escape")
    assert ui.screen == "TitleScene"


def test_a_game_cleared_by_another_window_is_refused_politely(ui):
    open_records(ui, won())
    ui.click("Past games")
    ui.app.store.clear_records()
    ui.click("Replay")
    assert "That game can no longer be opened." in ui.words()


# ---- Values beside their labels


def test_personal_bests(ui):
    war = scripted("5H 2H KH", "5C 3C 4C", "0:draw 1:draw " * 2, (ANN, RIVAL), mode="classic")
    longer = scripted("KH QH", "2C 3C", "0:draw 1:draw " * 2, (ANN, RIVAL), mode="classic")
    open_records(ui, war, longer)
    labels = ("Wars won", "Biggest haul", "Shortest game", "Longest game")
    values = [following(ui, label, 1)[0] for label in labels]
    assert values == ["1", "6 cards", "1 round", "2 rounds"]


def test_each_score_stands_with_its_player(ui):
    open_records(ui, won((BO, ANN)), drawn((BO, ANN)), *[won((ANN, BO))] * 3)
    ui.click("Head to head")
    assert following(ui, "Ann", 1) == ["3"]
    assert following(ui, "Bo", 3) == ["1", ":", "5 games · 1 draw"]
    said = ui.words()
    row = said.index("Bo", said.index("By opponent"))
    assert said[row + 1 : row + 7] == ["5", "3", "1", "1", "3", "3"]


def test_past_games_say_who_won_from_the_players_side(ui):
    coached = replace(ANN, coached=True, coach_decided=True)
    open_records(ui, won((BO, ANN)), drawn((ANN, BO)), won((coached, RIVAL)), won())
    assert following(ui, "won", 5) == ["Ann", "3", "Games", "1", "Wins"]
    assert "A streak is wins in a row. 1 game that the coach won is not counted." in ui.words()
    ui.click("Past games")
    wanted = {"Won", "Lost", "Draw", "Coach", "The coach won it", "vs Bo", "vs Rival"}
    assert [word for word in ui.words() if word in wanted] == [
        "Won", "vs Rival",
        "Coach", "vs Rival", "The coach won it",
        "Draw", "vs Bo",
        "Lost", "vs Bo",
    ]  # fmt: skip


def test_a_player_with_only_the_coachs_win_has_every_page(ui):
    open_records(ui, won((replace(ANN, coached=True, coach_decided=True), RIVAL)))
    assert following(ui, "Shortest game", 1) == ["None yet"]
    ui.click("Head to head")
    assert "0 games · 0 draws" in ui.words()


# ---- Editing a player


def edit_ann(ui):
    ui.app.change_settings(names=("Ann", "Bo"))
    open_records(ui, won((BO, RIVAL)), won((BO, ANN)), random_game(moves=5), won(), won())
    ui.click("Edit player")


def test_renaming(ui):
    edit_ann(ui)
    assert "3 finished games · 1 unfinished game" in ui.words()
    ui.type("Anna")
    ui.key("enter")
    assert following(ui, "won", 5) == ["Anna", "3", "Games", "2", "Wins"]
    assert (ui.scene.people, ui.app.settings.names) == (["Anna", "Bo"], ("Anna", "Bo"))
    ui.key("escape")
    assert ui.screen == "TitleScene"


@pytest.mark.parametrize("by_typing", [False, True])
def test_merging_asks_first(ui, by_typing):
    edit_ann(ui)
    ui.type("BO")
    ui.click("Rename" if by_typing else "Merge into Bo")
    assert ui.scene.message.startswith("Ann’s 4 games become Bo’s.")
    assert ui.app.store.people() == ["Ann", "Bo"]
    ui.click("Merge")
    assert following(ui, "won", 5) == ["Bo", "4", "Games", "4", "Wins"]
    assert ui.app.settings.names == ("Bo", "Player 2")


def test_removing_says_what_goes_and_what_stays(ui):
    edit_ann(ui)
    ui.click("Remove…")
    assert "3 games are deleted" in ui.scene.message
    assert "1 game stays" in ui.scene.message
    ui.key("enter")
    assert ui.app.store.people() == ["Ann", "Bo"]
    ui.click("Remove…")
    ui.click("Remove")
    assert following(ui, "won", 5) == ["Bo", "2", "Games", "2", "Wins"]
    assert (ui.scene.people, ui.app.settings.names) == (["Bo"], ("Player 1", "Bo"))


def test_only_names_are_left_untranslated(marked):  # noqa: F811
    coached = replace(ANN, coached=True, coach_decided=True)
    for saved in (drawn((ANN, BO)), won((coached, RIVAL)), *[random_game(moves=5)] * 2):
        marked.app.store.start(saved)
    marked.app.go(Route.CONTINUE)
    seen = english(marked)
    marked.app.go(Route.RECORDS)
    for label in ("Overview", "Head to head", "Past games", "Edit player", "Remove…"):
        marked.click(label)
        seen |= english(marked)
    assert seen - set(words.MODE_NAMES.values()) == {"Ann", "Bo"}
