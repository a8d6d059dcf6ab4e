"""What is said, and when. The Driver's voice only takes notes."""

import pygame
import pytest

from pokewar.league import Stage
from pokewar.text.spoken import utterance
from pokewar.ui.destinations import Route
from pokewar.ui.screens.league.journey import Page
from tests.ui.deals import MANY, WAR
from tests.ui.games import blank_pictures  # noqa: F401
from tools.screens import SCREENS
from tools.staged_runs import stage_a_run

ANN, BO = "8S 2C 3C 4C KH 5C 6C 7C 9C", "8C 2D 3D 4D 5D 6D 7D 9D TD"


@pytest.fixture
def ui(open_window):
    ui = open_window(speed="instant", speech=True)
    ui.settle()
    ui.voice.take()
    return ui


def after(ui, *keys):
    """What the last of these keys has said."""
    for key in keys:
        ui.voice.take()
        ui.key(key)
        ui.settle()
    return ui.voice.take()


# ---- Getting about


def test_it_is_silent_until_switched_on_and_then_stays_on(open_window, tmp_path):
    ui = open_window(speed="instant", folder=tmp_path)
    assert after(ui, "down", "up", "r") == ""
    assert after(ui, "v").startswith(
        "Speech on. Press K to hear the keys. PokeWar. Play vs CPU, 1 of "
    )
    ui.app.store.flush()
    again = open_window(folder=tmp_path)
    again.settle()
    assert "Play vs CPU" in again.voice.take()
    assert after(again, "v") == "Speech off"
    assert after(again, "down") == ""


def test_the_switch_in_settings(open_window):
    ui = open_window(speed="instant")
    ui.app.go(Route.ACCESS)
    ui.click("Speech")
    assert "Speech: on" in ui.voice.take()


def test_a_group_is_named_on_the_way_in_and_counted_by_itself(ui):
    assert after(ui, "enter") == "Play vs CPU. Rookie, Quick Battle. Start, 1 of 2."
    assert after(ui, "tab", "tab", "tab").startswith("Opponent. Rookie, chosen, 1 of 3. Gentle")
    assert after(ui, "tab") == "Rival, 2 of 3. Knows the bonuses, and uses them."
    assert after(ui, "enter") == "Rival, chosen."


def test_a_name_is_read_back_as_it_is_typed_and_its_letters_ask_nothing(ui):
    assert after(ui, "enter", "tab", "tab") == "Your name. Name 1: Player 1. Text field."
    ui.key("v")
    ui.type("V")
    assert (ui.voice.take(), ui.app.settings.speech) == ("Name 1: V.", True)


def test_an_arrow_that_goes_nowhere_says_where_the_focus_still_is(ui):
    after(ui, "enter")
    assert after(ui, "down") == "Start, 1 of 2."


def test_the_pointer_reads_what_it_comes_to_once(ui):
    ui.hover("Records")
    ui.hover("Records")
    ui.hover((5, 5))
    assert [words.split(",")[0] for words, _ in ui.voice.said] == ["Records"]


def test_input_cuts_in_and_a_result_waits_its_turn(open_window):
    ui = open_window(speech=True)
    ui.sit(*MANY, "rookie")
    ui.voice.take()
    ui.key("1")
    assert ui.voice.said == [("", True)]
    ui.settle()
    (result, cut_in), *more = ui.voice.said[1:]
    assert ("meets" in result, cut_in, more) == (True, False, [])


def test_a_held_key_does_not_cut_off_its_own_answer(ui):
    down = pygame.Event(pygame.KEYDOWN, key=pygame.K_k, mod=0)
    ui.frame(down)
    ui.frame(down)
    assert len(ui.voice.said) == 1
    assert "C: Your hand. P: The score. O: The teams. B: The last round." in ui.voice.take()


def test_a_shortcut_says_what_it_changed(ui):
    ui.sit(*MANY, "rookie")
    assert after(ui, "s").startswith("Speed: slow")
    assert after(ui, "m").startswith("Sound off")


def test_the_voice_follows_the_language(ui):
    ui.app.change_settings(language="de")
    ui.key("r")
    assert ui.voice.language == "de"


def test_what_no_voice_can_say_is_left_out():
    assert utterance(["\u2068نور\u2069\x00 \ud800wins", " ", "\u200b"]) == "نور wins."


# ---- At the table


def test_a_round_is_told_with_its_cards_totals_score_draw_and_prompt(ui):
    ui.sit("KH 2S 3S 4S 5S 6S 7S 8S", "9D", "rookie", mode="quick")
    opening = ui.voice.take()
    assert "Ann’s trainer gives Fire cards +1. Rookie’s trainer gives Grass cards +1." in opening
    assert opening.endswith("Your hand. Fire King, 6 of 6. Total 14.")
    assert after(ui, "enter").startswith(
        "Ann’s Fire King meets Rookie’s Grass 9. Ann wins 15 to 10 and takes 2 prizes."
    )
    assert "Fire King +1 trainer +1 against Grass = 15. Grass 9 +1 trainer = 10." in after(ui, "b")


def test_the_same_prompt_is_said_again_after_each_round(ui):
    ui.sit(*MANY, "rookie")
    for round_, drawn in ((2, "Fire 7"), (3, "Fire 6")):
        score = f"Round {round_}. Ann has {8 + round_}, Rookie has {10 - round_}."
        assert f"{score} You drew: {drawn}. Ann: choose a card to play." in after(ui, "enter")


def test_keys_read_the_hand_and_the_score_even_while_paused(ui):
    ui.sit(*MANY, "rookie")
    assert after(ui, "c") == (
        "1: Fire 8. 2: Fire 9. 3: Fire 10. 4: Fire Jack. 5: Fire Queen. 6: Fire King."
    )
    assert "Ann’s Fire 10 meets" in after(ui, "3")
    assert after(ui, "escape", "p").startswith("Round 2. Ann has 10, Rookie has 8.")


def test_a_key_with_nothing_to_read_says_so(ui):
    assert after(ui, "p") == "There is nothing to read here."


def test_a_war_names_the_stakes_only_once_they_are_turned(ui):
    ui.sit(*WAR, trainers="AH AD")
    ui.play("8C", "8S")
    ui.settle()
    assert "Tied at 8: this means war!" in ui.voice.take()
    ui.play("2C", "3C", "4C", "2D", "3D", "4D", "5D")
    assert "staked" not in ui.voice.take()
    ui.play("KH")
    ui.settle()
    assert "Ann staked: Water 2, Water 3, Water 4." in ui.voice.take()


def test_the_last_round_is_heard_out_before_the_result(ui):
    ui.sit("KH", "2C", "rookie")
    assert "Ann wins the game! See the result" in after(ui, "enter")
    ui.wait(5)
    assert ui.screen == "PokeWarTable"
    assert after(ui, "enter").startswith("Victory! Ann wins the game! Rookie ran out of cards.")


def test_auto_play_is_not_narrated_until_it_stops(ui):
    SCREENS["classic"](ui)
    ui.key("a")
    ui.voice.take()
    ui.wait(0.3)
    assert ui.voice.take() == ""
    assert " meets " in after(ui, "a")


def test_team_battle_says_what_a_lead_can_be_and_how_each_card_would_fare(ui):
    ui.app.go(Route.GUIDED_BATTLE)
    ui.settle()
    assert after(ui, "o").startswith(
        "Kofi’s team: Water 2 Crew, Water 5 Duel, Water 9 Duel, Water 10 Crew, Electric King"
    )
    assert "It is one of these: Water 2, Water 5, Water 9, Water 10." in after(ui, "enter")
    assert after(ui, "enter", "enter", "c").startswith(
        "1: Fire 6, Beats 1 of 4. 2: Fire 7, Beats 1 of 4, ties with 1. 3: Grass 8, Sure to win."
    )
    assert "Player 1’s Forge: +2 next round." in after(ui, "3", "enter", "enter", "1")


def test_between_league_battles_keys_read_the_teams_and_the_hearts(ui):
    stage_a_run(ui, Stage.CHALLENGER, page=Page.ENCOUNTER)
    ui.settle()
    assert ui.voice.take().endswith("Opponent. Battle Osei, 1 of 2.")
    teams = after(ui, "o")
    assert teams.startswith("Osei’s team: ")
    assert "Your team: Grass 2 Shell, Grass 3 Mimic, Grass 4 Armour" in teams
    assert after(ui, "p") == "Battle 1 of 11. A Stroll has no hearts to lose."


# ---- Hot-seat


def all_that_can_be_heard(ui):
    return [ui.voice.take(), *(after(ui, key) for key in ("c", "p", "o", "b", "r", "t", "h"))]


def test_nothing_heard_outside_a_players_own_turn_tells_their_hand_or_choice(open_window):
    def overheard(hand, choice):
        ui = open_window(speed="instant", speech=True)
        ui.sit(ANN, hand)
        heard = all_that_can_be_heard(ui)
        own_turn = after(ui, "enter")
        after(ui, "escape")
        heard += all_that_can_be_heard(ui)
        after(ui, "escape", "enter")
        ui.voice.take()
        asks, plays = (pygame.Event(pygame.KEYDOWN, key=ord(key), mod=0) for key in ("c", choice))
        ui.frame(asks, plays)
        ui.settle()
        return heard + all_that_can_be_heard(ui), own_turn

    heard, own_turn = overheard(BO, "1")
    assert heard == overheard("KS QS JS RJ TS 9S 2S 3S 4S", "6")[0]
    assert "Your hand: Grass 2, Grass 3, Grass 4, Grass 5, Grass 6, Water 8." in own_turn


def test_closing_the_curtain_cuts_off_the_hand(ui):
    ui.sit(ANN, BO)
    after(ui, "enter", "c")
    ui.key("1")
    assert ui.voice.said[0][1] is True
