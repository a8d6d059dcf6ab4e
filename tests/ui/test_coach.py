from pokewar.coach.hints import hint
from pokewar.engine import Game, Rules
from pokewar.play.session import Session
from pokewar.storage.saved import Player, SavedGame
from pokewar.text.coach import hint_sentence
from pokewar.ui.destinations import (
    SitDown,
)
from tests.ui.deals import MANY


def test_a_hint_points_at_a_card_gives_a_reason_and_changes_nothing(ui):
    ui.sit(*MANY, "rival")
    record, advice = ui.game.record, hint(ui.game.view(0))
    ui.key("h")
    assert ui.scene.focus.card is advice.card
    assert hint_sentence(advice) in ui.words()
    assert ui.game.record == record


def test_each_part_can_be_switched_off(open_window):
    def parts(**settings):
        ui = open_window(speed="instant", **settings)
        ui.sit(*MANY, "rival")
        ui.key("t")
        return {"Hint", "Unseen", "to win"} & set(ui.words())

    assert parts() == {"Hint", "Unseen", "to win"}
    assert parts(hints=False) == {"Unseen", "to win"}
    assert parts(hints=True, tracker=False, win_chance=False) == {"Hint"}


def test_play_it_out_is_offered_in_a_decided_game_and_marks_the_record(ui):
    game = Game(Rules(), seed=4)
    players = Player("Ann"), Player("Rookie", "rookie")
    ui.app.go(SitDown(Session(SavedGame(players, game.record), ui.app.store), dealing=True))
    while ui.screen != "PokeWarTable":
        ui.key("enter")
    ui.settle()
    assert not ui.has("Play it out")
    while not ui.has("Play it out"):
        assert not ui.game.result
        ui.key("h")
        ui.key("enter")
    ui.app.change_settings(speed="normal")
    ui.click("Play it out")
    ui.click("Take over")
    ui.app.change_settings(speed="instant")
    ui.settle()
    assert ui.scene.view == ui.game.view(0)
    ui.key("escape")
    ui.click("Play it out")
    ui.settle()
    assert ui.game.result.winner == 0
    assert ui.app.store.past_games(0, 1)[0].coached


def test_the_cpu_thinks_while_the_player_does(ui, monkeypatch):
    ui.sit(*MANY, "champion")
    cpu, expected = ui.scene.session.cpus[1], ui.scene.session.cpus[1].choose(ui.game.view(1))
    monkeypatch.delattr(type(cpu), "choose")  # asking now, with cards in the air, would fail
    ui.app.change_settings(speed="normal")
    ui.click("Fire King")
    ui.wait(0.5)
    assert ui.game.record.moves[-1].card is expected
