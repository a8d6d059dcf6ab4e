"""The Team Battle table: what it counts for the player, and what it keeps from them."""

import pygame
import pytest

from pokewar.cards import Card
from pokewar.cpu import make_cpu
from pokewar.engine import Game, Reason
from pokewar.ui.destinations import Review
from pokewar.ui.kit import theme
from pokewar.ui.table.banners import Prompt, draw_prompt
from pokewar.ui.table.team import bar, notes, status
from tests.ui.test_hot_seat import frames_until_at_rest
from tools.checks import assert_board_matches_game

STATUS_ROW = pygame.FRect(280, status.ROW_Y - 10, 1040, 20)


def panel(ui, seat):
    """The rows of the notes in that seat's half, each from left to right."""
    place, rows = notes.panel_place(ui.scene.table.layout, seat), {}
    for words, at in sorted(ui.writing(), key=lambda found: found[1].left):
        if place.collidepoint(at.center):
            rows.setdefault(round(at.centery), []).append(words)
    return [rows[y] for y in sorted(rows)]


def marks(ui):
    """The pictures drawn beside the cards that can be met, from the top down."""
    drawn, picture, in_hand = [], ui.app.canvas.picture, len(ui.scene.view.hand)
    ui.app.canvas.picture = lambda name, *more: drawn.append(name) or picture(name, *more)
    ui.app.draw()
    del ui.app.canvas.picture
    return [name[6:] for name in drawn if name in ("icons/win", "icons/tie", "icons/lose")][
        in_hand:
    ]


def beats(ui, *cards):
    """Play the clash at normal speed, and list the talents that had their moment."""
    ui.play(*cards[:-1])
    ui.pass_curtain()
    ui.app.change_settings(speed="normal")
    ui.play(cards[-1])
    board, seen = ui.scene.table.board, {}
    while ui.scene.in_motion:
        ui.scene.update(0.05)
        shown = [each for each in board.callouts if each.began <= board.now < each.ends]
        seen |= {(each.seat, each.talent.id, each.deed): None for each in shown}
    ui.app.change_settings(speed="instant")
    ui.settle()
    assert_board_matches_game(ui.scene)
    return list(seen)


def test_each_side_has_a_lit_pip_for_each_prize(ui):
    ui.sit("KH 2C 3S 4S", "4D 5C 6S 7S", mode="team")
    ui.play("4D", "KH")
    ui.pass_curtain()
    unlit = theme.GOLDEN.dark, theme.SLATE.light
    lit = [
        sum(call.args[0][1] == bar.NAME_Y and call.args[2] not in unlit for call in ui.drawn(shape))
        for shape in ("disc", "polygon")  # the left player's, and the right player's
    ]
    assert lit == [2, 0]


def test_an_answer_is_counted_against_each_card_that_the_lead_can_be(ui):
    ui.sit("7H 2C 3S", "4D 8D QD 5S", mode="team")
    ui.play("8D")
    ui.pass_curtain()
    ui.hover("Fire 7")
    totals = [row for row in panel(ui, 1) if len(row) == 3]
    assert totals == [["4", "Armour", "7 : 5"], ["8", "Pride", "10 : 9"], ["Q", "Mimic", "10 : 13"]]
    assert marks(ui) == ["win", "win", "lose"]
    assert "2/3" in ui.words_in(ui.widget("Fire 7").rect)
    own = [word for row in panel(ui, 0) for word in row]
    assert {"7–10", "Trainer, maybe", "Beats Grass, maybe", "+1", "+2"} <= set(own)
    assert ui.scene.focus.describe().startswith("Fire 7\nBeats 2 of 3\nTotal 7 to 10")


def test_a_leader_sees_every_card_that_can_answer(ui):
    ui.sit("7H 2C 5S", "5C 2S 9H", mode="team")
    ui.pass_curtain()
    ui.hover("Water 5")
    totals = [row for row in panel(ui, 0) if len(row) == 3]
    assert totals == [["2", "Crew", "5 : 2"], ["5", "Lure", "5 : 5"], ["7", "Hothead", "7 : 8"]]
    assert marks(ui) == ["win", "tie", "lose"]


def test_no_frame_tells_more_of_a_lead_than_its_type(open_window):
    def watched(lead):
        ui = open_window(speed="instant")
        ui.sit("7H 2C", "4D QD 5S", mode="team")
        ui.pass_curtain()
        ui.app.change_settings(speed="fast")
        ui.click(lead)
        frames = frames_until_at_rest(ui)
        ui.pass_curtain()
        return frames, ui.picture()

    assert watched("Grass 4") == watched("Grass Queen") != watched("Electric 5")


def test_a_stake_stays_in_its_team_until_the_round_ends(ui):
    def left(seat):
        ui.settle()
        return ui.words_in(bar.plate_place(ui.scene.table.layout, seat).inflate(0, -50))

    ui.sit("5S 2C 9C KS", "5C 3S 7S QS", mode="team")
    ui.play("5C", "5S", "2C", "3S")
    ui.pass_curtain()
    assert ui.scene.prompt.sentence.startswith("This decides it! Ann: you lead in this war.")
    assert (left(0), left(1)) == (["2", "–", "9", "K"], ["3", "–", "7", "Q"])
    ui.play("9C", "7S")
    assert (left(0), left(1)) == (["–", "–", "–", "K"], ["–", "–", "–", "Q"])
    assert ui.words_in(bar.SCORE)[::3] == ["6", "0"]


@pytest.mark.parametrize(
    ("own", "theirs", "expected"),
    [
        ("5S", "JS", [(0, "lure", "+3 points")]),
        ("9D", "7H", [(0, "armour", "No pluses for them!")]),
        ("8S", "8C", [(0, "long_neck", "Wins the tie!"), (1, "regrow", "+4 next round")]),
        ("2D", "TH", [(0, "shell", "It escapes!"), (1, "forge", "+2 next round")]),
        ("3H", "9H", [(0, "sting", "−3 to them next round"), (1, "lantern", "They lead, face up")]),
    ],
)
def test_a_talent_that_acts_has_its_beat(ui, own, theirs, expected):
    ui.sit(f"{own} 2C 3S", f"{theirs} 2H 3D", mode="team")
    assert beats(ui, theirs, own) == expected


def test_plunder_moves_a_prize(ui):
    ui.sit("2C JC 3S", "9C 3D 2H", mode="team")
    ui.play("9C", "2C")
    assert (0, "plunder", "Takes a prize!") in beats(ui, "3D", "JC")
    assert [half.prizes for half in ui.scene.table.board.halves] == [3, 1]
    assert "Ann wins 11 to 6 and takes 3 prizes" in ui.words()


def test_in_a_war_the_last_cards_are_the_tied_ones(ui):
    ui.sit("KS 9C 2C 3C 4C", "3S 9C 2H 3H 4H", mode="team", trainers="AH AD")
    ui.play("3S", "KS", "9C", "9C")
    ui.pass_curtain()
    assert ui.words_in(STATUS_ROW) == ["9", "Tied", "9", "Tied"]


def test_last_cards_carried_effects_and_lowest_wins_stay_in_sight(ui):
    ui.sit("TH 2C 3S KS", "2S 4C 5C 9C", mode="team")
    ui.play("2S", "TH")
    ui.pass_curtain()
    assert ui.words_in(STATUS_ROW) == ["10", "Won last", "Forge +2", "2", "Lost last"]
    assert "Lowest wins!" in ui.words()
    ui.hover("Water 2")
    assert marks(ui) == ["tie", "win", "win"]
    assert "If it wins, it also takes one of your prizes" in " ".join(map(" ".join, panel(ui, 1)))
    ui.play("2C", "9C")
    assert "Lowest wins: Ann’s 4 beats 9 for 2 prizes" in ui.words()
    assert "wins low" in ui.words()
    assert "Lowest wins!" not in ui.words()


def test_a_lantern_lead_lies_face_up(ui):
    ui.sit("9H 2C", "3S KC", mode="team")
    ui.play("3S", "9H", "KC")
    ui.pass_curtain()
    assert ui.scene.table.board.halves[1].fighter.card is Card.parse("KC")
    assert "Bo leads Water King. Pick your answer, Ann." in " ".join(ui.words())


@pytest.mark.parametrize(
    ("choices", "handicap"),
    [
        (["Play vs CPU", "Team Battle", "Rookie", "+2"], (2, 0)),
        (["Play vs CPU", "Team Battle", "Champion"], (0, 0)),
        (["Two Players", "Team Battle", "+3", "For player 2"], (0, 3)),
    ],
)
def test_enter_alone_plays_a_whole_battle_and_help_follows_its_player(ui, choices, handicap):
    for label in [*choices, "Start"]:
        ui.click(label)
    for _ in range(300):
        if ui.screen == "ResultScene":
            break
        if ui.screen == "TeamTable" and not ui.scene.in_motion:
            assert_board_matches_game(ui.scene)
        ui.key("enter")
    result = ui.game.result
    assert ui.game.rules.handicap == handicap
    assert result.reason in (Reason.MAJORITY, Reason.PRIZES, Reason.LAST_ROUND)
    assert Game.from_record(ui.game.record).result == result
    assert [game.result for game in ui.app.store.past_games(0, 9)] == [result]
    ui.wait(1)
    ui.click("Rematch")
    assert ui.game.rules.handicap == handicap[::-1]


def test_trying_again_starts_at_the_turning_point_and_counts_in_no_record(ui):
    ui.sit("KS 2C 9C", "3S QS 8C", "rival", mode="team")
    while not ui.game.result:
        ui.key("1")
    saved = ui.scene.match.finished_game()
    ui.app.go(Review(saved))
    ui.settle()
    point = ui.scene.points[0].one
    ui.click("Try again from here")
    ui.settle()
    assert (ui.screen, ui.scene.view.round) == ("TeamTable", point.round)
    while ui.screen != "ResultScene":
        ui.key("enter")
    assert "This was practice, and counts in no record." in ui.words()
    assert (ui.app.store.count_games(), ui.app.store.unfinished()) == (1, [])
    ui.wait(1)
    ui.click("Try again")
    ui.settle()
    assert ui.scene.view.round == point.round


def test_champion_thinks_between_frames_and_chooses_as_it_would_at_once(open_window):
    ui = open_window()
    ui.sit("KS 2C 9C 5H 7D 8S 4C", "3S 5S 8C 6H 4D 7S 2D", "champion", mode="team")
    ui.play("KS")
    ui.scene.skip()
    ui.settle()
    before = ui.game.copy()
    ui.click("Water 9")
    assert ui.game.waiting == (1,)  # that frame did not wait for the answer
    before.step(0, Card.parse("9C"))
    ui.settle()
    answer = ui.game.record.moves[len(before.record.moves)]
    assert answer.card is make_cpu("champion", 0).choose(before.view(1))


def test_a_long_prompt_takes_two_lines_and_loses_no_word(ui):
    sentence = "Grass Queen beats two of them, and that may set up Pride for Grass Five. " * 2
    ui.scene.draw = lambda canvas: draw_prompt(canvas, Prompt(sentence.strip()))
    assert len(ui.words()) == 2
    assert " ".join(ui.words()) == sentence.strip()
