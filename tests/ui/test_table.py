"""The PokeWar table: what it says, how it moves, and what a click may do."""

import math

import pygame
import pytest

from pokewar.engine import Reason
from pokewar.play import match
from pokewar.ui.kit import theme
from pokewar.ui.kit.figures import Mood
from pokewar.ui.kit.paint.canvas import centred
from pokewar.ui.table import scoreboard, sidelines, sums
from pokewar.ui.table.effects import FLASH
from pokewar.ui.table.layout import HAND_WIDTH, LOOT_CHIPS_Y, SCOREBOARD, SUMS_Y
from pokewar.ui.table.piece import FLIP
from pokewar.ui.table.table import LAST_ROUNDS
from tests.ui.deals import MANY, WAR
from tools.checks import assert_board_matches_game
from tools.driver import FRAME


def own_moves(ui):
    return [str(move.card) for move in ui.game.record.moves[2:] if move.seat == 0]


def sums_strip(ui):
    return ui.words_in(pygame.FRect(300, SUMS_Y - 10, 1000, 20))


def test_a_clash_spells_out_both_sums_until_the_next_clash(ui):
    ui.sit("7H 2C", "7D 3C")
    ui.play("7D", "7H")
    ui.wait(5)
    spelled = ["7", "+1 trainer  +1 against Grass  = 9", "beats", "7", "+1 trainer  = 8"]
    assert sums_strip(ui) == spelled
    assert "Ann wins 9 to 8 and takes 2 cards" in ui.words()
    ui.play("2C")
    assert sums_strip(ui) == spelled
    ui.play("3C")
    assert sums_strip(ui) == ["2", "loses to", "3"]


def test_when_it_is_time_to_choose_the_result_steps_back_and_one_round_number_shows(ui):
    ui.sit("KS QS JS", "3S 2S 4S", "rookie")
    ui.play("KS")
    ui.settle()
    (verdict,) = (place for words, place in ui.writing() if words.startswith("Ann wins 13 to"))
    assert verdict.height == theme.SMALL
    assert [words for words in ui.words() if "Round" in words] == ["Round 2"]
    assert not [piece for half in ui.scene.table.board.halves for piece in half.on_field]


@pytest.mark.parametrize(
    ("mode", "counted", "scores"),
    [("full", "Cards held", ("11", "7")), ("quick", "Prizes won", ("4", "0"))],
)
def test_each_score_is_beside_its_name(ui, mode, counted, scores):
    ui.sit(*MANY, "rookie", mode=mode)
    ui.play("KH", "QH")
    ui.settle()
    said = ui.words_in(SCOREBOARD)
    assert (said[:2], said[-2:]) == (["Ann", scores[0]], [scores[1], "Rookie"])
    assert said[2:4] in (["Round 3", counted], ["Round 3", "Match point!"])


def test_the_leader_has_more_of_the_tug_of_war(ui):
    ui.sit(*MANY, "rookie")
    ui.play("KH", "QH")
    ui.settle()
    (knot,) = (call.args[0] for call in ui.drawn("polygon") if call.args[1] is scoreboard.KNOT)
    assert (knot[0] - scoreboard.BAR.left) / scoreboard.BAR.width == pytest.approx(0.5 + 4 / 48)


@pytest.mark.parametrize(("card", "totals", "side"), [("7H", ("9", "8"), 0), ("2C", ("2", "9"), 1)])
def test_the_higher_total_stands_over_the_creature_that_strikes(open_window, card, totals, side):
    ui = open_window(speed="instant")
    ui.sit("7H 2C 3C", "7D 4C 5C")
    ui.play("7D")
    ui.pass_curtain()
    ui.app.change_settings(speed="normal")
    ui.play(card)
    board = ui.scene.table.board
    while not (board.showdown and board.now >= board.showdown.decided):
        ui.app.art.collect(wait=True)
        ui.scene.update(0.05)
    for seat in (0, 1):
        assert totals[seat] in ui.words_in(centred(*board.layout.total(seat), 40, 40))
    assert board.fight.winner == side


def test_the_last_rounds_show_each_card_on_its_players_side(ui):
    ui.sit("KH 2H 4H", "3C 9C 5C", mode="classic")
    ui.click("Draw")
    ui.settle()
    row = pygame.FRect(LAST_ROUNDS.left, LAST_ROUNDS.top + 39, 160, 37)
    assert ui.words_in(row) == ["1", "K", "3"]


@pytest.mark.parametrize(
    ("first", "second", "rules", "sentence"),
    [
        ("RJ", "KS", {}, "Ann’s joker wipes 2 cards out of the game"),
        ("RJ", "BJ", {"joker": "steal"}, "Two jokers wipe 2 cards out of the game"),
        ("KS", "BJ", {"joker": "steal"}, "Bo’s joker steals 1 card and leaves"),
        ("2S", "KS", {"underdog": True}, "Underdog! Ann’s 2 beats the King for 2 cards"),
        ("9S", "3S", {"mode": "quick"}, "Ann wins 9 to 3 and takes 2 prizes"),
        ("9S", "9C", {}, "Tied at 9: this means war!"),
    ],
)
def test_the_verdict_says_what_happened(ui, first, second, rules, sentence):
    ui.sit(f"{first} 4C 5C", f"{second} 4D 5D", **rules)
    ui.play(second, first)
    ui.settle()
    assert sentence in ui.words()
    assert_board_matches_game(ui.scene)


@pytest.mark.parametrize(("card", "tones"), [("KS", theme.GOLDEN), ("2S", theme.STEEL)])
def test_a_round_won_and_a_round_lost_look_different(ui, card, tones):
    ui.sit("KS 2S", "7S 8S", "rookie")
    ui.play(card)
    board = ui.scene.table.board
    assert sums.verdict_tones(board, board.showdown) is tones


def test_the_preview_waits_until_the_player_looks_and_does_the_sum(ui):
    ui.sit(*MANY, "rookie")
    ui.play("KH")
    ui.settle()
    assert "Rank" not in ui.words()
    ui.hover("Fire 9")
    own_half = pygame.FRect(300, 220, 500, 240)
    assert {"9", "+1", "= 10", "11 against Grass"} <= set(ui.words_in(own_half))


def test_hand_cards_show_their_trainer_bonus(ui):
    ui.sit("2H 9H KC 3D RJ", "4C", "rookie")
    assert ui.words().count("+1") == 2


def test_staking_is_told_apart_from_playing_and_stakes_are_turned_over(ui):
    ui.sit(*WAR)
    ui.play("8C", "8S", "2C")
    ui.settle()
    assert any("stake 2 cards face down" in words for words in ui.words())
    assert "Stake" in ui.words()
    assert "Play" not in ui.words()
    ui.play("3C", "4C", "2D", "3D", "4D")
    ui.pass_curtain()
    assert {"Bo: now play the card that fights for all 10 cards!", "Play"} <= set(ui.words())
    assert "Stake" not in ui.words()
    ui.play("5D", "KH")
    listed = ui.words_in(pygame.FRect(300, LOOT_CHIPS_Y - 10, 1000, 20))
    assert listed == ["4", "3", "2", "Staked", "2", "3", "4"]


def test_one_click_stakes_the_weakest_and_keeps_a_joker(ui):
    ui.sit("8S RJ KH 3H 4C 9C 4D 5C", "8C 2D 3D 5D 6D 7D 9D")
    ui.play("8C", "8S")
    ui.pass_curtain()
    assert ui.widget("Stake my weakest").tip == "Fire 3, Grass 4, Water 4"
    ui.click("Stake my weakest")
    assert own_moves(ui) == ["8S", "3H", "4D", "4C"]


def test_after_one_stake_by_hand_one_click_stakes_the_rest(ui):
    ui.sit(*WAR)
    ui.play("8C", "8S", "KH")
    ui.settle()
    ui.click("Stake my weakest")
    assert own_moves(ui) == ["8S", "KH", "2C", "3C"]


def test_a_war_is_turned_slowly_and_its_loot_is_shown_large(open_window):
    ui = open_window(speed="instant")
    ui.sit(*WAR)
    ui.play("8C", "8S", "2C", "3C", "4C", "2D", "3D", "4D", "5D")
    ui.pass_curtain()
    ui.app.change_settings(speed="normal")
    ui.play("KH")
    board, turning, readable = ui.scene.table.board, 0, 0
    while ui.scene.in_motion:
        ui.app.art.collect(wait=True)
        ui.scene.update(0.05)
        faces = [(piece.face(board.now), piece.pose(board.now)) for piece in board.pieces()]
        turning += 0.05 * (board.showdown is None and any(face[1] < 1 for face, _ in faces))
        large = [face[0] for face, pose in faces if face[0] and pose.width >= HAND_WIDTH]
        readable += 0.05 * (len(large) == 10)
    assert turning > 4 * FLIP
    assert readable >= 1


def test_a_quick_battle_calls_match_point_and_ends_once_the_lead_is_safe(ui):
    ui.sit("KH QH JH TH 2S", "3C 4C 5C 6C 7C", "rookie", mode="quick")
    ui.play("KH")
    ui.settle()
    assert "Match point!" not in ui.words()
    ui.play("QH")
    ui.settle()
    assert "Match point! Ann, win this round and the game is yours." in ui.words()
    ui.play("JH")
    ui.wait(3)
    assert (ui.game.result.winner, ui.game.result.rounds) == (0, 3)
    assert "At 6 prizes to 0, the lead could not be caught." in ui.words()


@pytest.mark.parametrize(("first", "second"), [("KH", "3C"), ("RJ", "3C"), ("RJ", "BJ")])
def test_no_card_is_ever_on_the_table_twice_and_wiped_cards_are_gone(open_window, first, second):
    ui = open_window(speed="instant")
    ui.sit(f"{first} 5H", f"{second} 5C")
    ui.play(second)
    ui.pass_curtain()
    ui.app.change_settings(speed="normal")
    ui.play(first)
    board, fought = ui.scene.table.board, set()
    while ui.scene.moving:
        ui.app.art.collect(wait=True)
        ui.scene.update(0.02)
        out = [code for seat, code in enumerate((first, second)) if board.is_fighting(seat)]
        shown = out + [str(card) for p in board.pieces() if (card := p.face(board.now)[0])]
        assert len(shown) == len(set(shown))
        fought.update(out)
    assert fought == {first, second}
    assert not [piece for piece in board.pieces() if piece.card]


def test_the_trainers_take_the_result_and_then_calm_down(ui):
    ui.sit("KH 5H", "3C 5C")
    ui.play("3C", "KH")
    assert [sidelines.mood_of(ui.scene.table.board, seat) for seat in (0, 1)] == [
        Mood.JOY,
        Mood.HURT,
    ]
    ui.pass_curtain()
    assert {sidelines.mood_of(ui.scene.table.board, seat) for seat in (0, 1)} == {Mood.CALM}


def test_an_ordinary_round_with_both_bonuses_takes_at_most_two_seconds(open_window):
    ui = open_window()
    ui.sit(MANY[0], "2D 3D 4D 5D 6D 7D 8D", "rookie")
    ui.click("Fire King")
    frames = 1
    while ui.scene.view is None:
        ui.app.art.collect(wait=True)
        ui.scene.update(FRAME)
        frames += 1
    assert "+1 trainer  +1 against Grass  = 15" in ui.words()
    assert 1 < frames * FRAME <= 2


@pytest.mark.parametrize("mode", ["full", "quick"])
def test_no_card_teleports(open_window, mode):
    ui = open_window()
    ui.sit(*MANY, "rookie", mode=mode)
    board, layout = ui.scene.table.board, ui.scene.table.layout
    ends = [pose.at for seat in (0, 1) for pose in (layout.pile(seat), layout.prizes(seat))]
    seen = {piece: piece.pose(board.now).at for piece in board.pieces()}
    ui.click("Fire King", after=-FRAME)
    ends += [layout.fighter(seat).at for seat in (0, 1)]  # where a creature leaves its card
    for _ in range(560):
        ui.app.art.collect(wait=True)
        ui.scene.update(FRAME / 4)
        now = {piece: piece.pose(board.now).at for piece in board.pieces()}
        for piece in seen.keys() | now.keys():
            if piece in seen and piece in now:
                assert math.dist(seen[piece], now[piece]) < 40
            else:  # cards appear and vanish only at these
                assert min(math.dist((seen | now)[piece], end) for end in ends) < 40
        seen = now
    assert len(board.rounds) == 1


def test_a_click_or_key_during_motion_only_skips(open_window):
    ui = open_window()
    ui.sit(*MANY, "rookie")
    spot = ui.widget("Fire King").rect.center
    for skip in (lambda: ui.click(spot), lambda: ui.key("enter"), lambda: ui.key("3")):
        ui.click(spot)
        played = own_moves(ui)
        assert ui.scene.in_motion
        skip()
        assert not ui.scene.in_motion
        assert own_moves(ui) == played
        assert_board_matches_game(ui.scene)


@pytest.mark.parametrize("speed", theme.SPEEDS)
def test_a_triple_click_plays_one_card(open_window, speed):
    ui = open_window(speed=speed)
    ui.sit(*MANY, "rookie")
    spot = ui.widget("Fire 10").rect.center
    ui.click(spot)
    for _ in range(2):
        ui.click(spot, after=0.15)
    assert own_moves(ui) == ["TH"]


def test_a_held_key_plays_one_card(ui):
    ui.sit(*MANY, "rookie")
    for _ in range(10):
        ui.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
    assert own_moves(ui) == ["KH"]


@pytest.mark.parametrize("button", [2, 3, 4, 5])
def test_only_the_left_button_plays(ui, button):
    ui.sit(*MANY, "rookie")
    ui.click("Fire King", button)
    assert own_moves(ui) == []


def test_digits_and_arrows_choose_cards(ui):
    ui.sit(*MANY, "rookie")
    ui.key("2")
    ui.key("left")
    ui.key("enter")
    assert own_moves(ui) == ["9H", "QH"]


def test_the_number_row_works_on_a_keyboard_that_has_no_digits_there(ui):
    ui.sit(*MANY, "rookie")
    ui.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_AMPERSAND, scancode=pygame.KSCAN_1, mod=0))
    assert own_moves(ui) == ["8H"]


def test_motion_runs_on_time_and_never_changes_the_game(open_window):
    def after_a_second(step, **settings):
        ui = open_window(**settings)
        ui.sit(*MANY, "rookie")
        ui.click("Fire King")
        for _ in range(round(1.4 / step)):
            ui.app.art.collect(wait=True)
            ui.scene.update(step)
        decided = ui.scene.table.board.showdown.decided < math.inf
        ui.scene.skip()
        return decided, ui.game.record

    assert after_a_second(0.005) == after_a_second(0.02) == after_a_second(0.02, speed="instant")
    assert not after_a_second(0.02, speed="slow")[0]


def test_a_stalled_loop_does_not_leap(open_window):
    ui = open_window()
    ui.sit(*MANY, "rookie")
    ui.click("Fire King")
    ui.frame(seconds=30)
    assert ui.scene.table.board.showdown is None


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_drops_shake_flashes_and_particles(open_window, reduced):
    ui = open_window(reduced_motion=reduced)
    ui.sit("8S 2C", "8C 2D")
    ui.play("8C", "8S")
    effects, seen = ui.scene.table.effects, set()
    ui.app.canvas.glow = lambda _at, _size, colour, *_: colour == FLASH and seen.add("flash")
    for _ in range(70):
        ui.frame(seconds=0.05)
        seen |= {"shake"} if any(effects.shake) else set()
        seen |= {"particles"} if effects.particles else set()
    assert seen == (set() if reduced else {"flash", "shake", "particles"})


def test_speed_and_sound_switch_at_the_table(ui):
    ui.sit(*MANY, "rookie")
    speeds = []
    for _ in range(4):
        ui.click("Speed")
        speeds.append(ui.app.settings.speed)
    assert speeds == ["slow", "normal", "fast", "instant"]
    ui.key("m")
    assert ui.app.settings.muted
    assert own_moves(ui) == []


def test_the_log_lists_every_round(ui):
    ui.sit(*MANY, "rookie")
    ui.play("KH", "QH", "JH", "TH")
    ui.click("All rounds")
    assert ui.words().count("Ann took 2") == 4


def test_resigning_asks_first(ui):
    ui.sit(*MANY, "rookie")
    ui.key("escape")
    ui.click("Resign")
    ui.key("enter")
    assert ui.screen == "PauseScene"
    ui.click("Resign")
    ui.click(ui.widget("Resign").rect.center)
    assert (ui.game.result.winner, ui.game.result.reason) == (1, Reason.RESIGNED)


def test_a_long_game_can_be_called_and_the_table_asks_once(ui, monkeypatch):
    assert (match.CALL_FROM_ROUND, match.CALL_ASKED_AT_ROUND) == (100, 200)
    monkeypatch.setattr(match, "CALL_FROM_ROUND", 2)
    monkeypatch.setattr(match, "CALL_ASKED_AT_ROUND", 3)
    ui.sit(*MANY, "rookie")
    ui.key("escape")
    assert not ui.has("Call the game")
    ui.key("escape")
    ui.play("KH", "QH")
    ui.settle()
    assert ui.scene.message.endswith("If you stop now, Ann wins 11 to 7.")
    ui.click("Play on")
    ui.play("JH")
    ui.settle()
    assert ui.screen == "PokeWarTable"
    ui.key("escape")
    ui.click("Call the game")
    assert ui.scene.message == "If you stop now, Ann wins 12 to 6."
    ui.click("Call the game")
    assert "The game was called at 12 to 6." in ui.words()


def test_resigning_in_a_war_turns_the_stakes_over_and_ends_the_war(ui):
    ui.sit(*WAR)
    ui.play("8C", "8S", "2C")
    ui.key("escape")
    ui.click("Resign")
    ui.click("Bo")
    assert [str(piece.card) for piece in ui.scene.table.board.halves[0].stakes] == ["2C"]
    assert_board_matches_game(ui.scene)
