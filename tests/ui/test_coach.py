"""The coach at the table, and what its help does to the result."""

import pytest

from pokewar.cards import Card
from pokewar.coach.hints import hint
from pokewar.cpu import make_cpu, win_chance
from pokewar.cpu.opponents.seeded import Seeded
from pokewar.text.coach import hint_sentence
from pokewar.ui.screens.match.coach_corner import CHANCE
from pokewar.ui.table import tracker
from tests.ui.deals import MANY

LEVEL = "KH 9C 8C 7C 6C 5C 4C 3C", "QD JD TD 9D 8D 7D 6D 5D"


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
        return {part for part in ("Hint", "Unseen", "to win") if part in " ".join(ui.words())}

    assert parts() == {"Hint", "Unseen", "to win"}
    assert parts(hints=False) == {"Unseen", "to win"}
    assert parts(hints=True, tracker=False, win_chance=False) == {"Hint"}


@pytest.mark.parametrize("first_choices", [[], ["2C"]])
def test_the_win_chance_is_that_of_the_player_choosing(ui, first_choices):
    ui.sit(*MANY)
    ui.play(*first_choices)
    ui.pass_curtain()
    chance = win_chance(ui.game.view(ui.scene.view.seat))
    (shown,) = ui.words_in(CHANCE)
    assert abs(int(shown.removesuffix("% to win")) - 100 * chance) <= 1
    assert (chance > 0.5) == bool(first_choices)  # Ann, who chooses second, has the high cards


def test_the_tracker_gives_each_card_to_its_holder(ui, monkeypatch):
    cells = {}
    monkeypatch.setattr(
        tracker, "draw_cell", lambda _c, _at, card, style: cells.update({card: style})
    )
    ui.sit("2H 3H KH", "9C", "rookie")
    ui.play("2H")
    ui.key("t")
    ui.settle()
    found = [cells[Card.parse(code)] for code in ("KH", "2H", "9C", "5S")]
    assert found == [tracker.OWN, tracker.IN_HAND, tracker.IN_HAND, tracker.GONE]


def test_a_decided_game_says_why_and_its_win_still_counts(ui):
    ui.sit(*MANY, "rookie")
    ui.play("9H")
    ui.settle()
    assert not ui.has("Play it out")
    ui.play("8H")
    ui.settle()
    assert any("can no longer be beaten" in words for words in ui.words())
    ui.app.change_settings(speed="normal")
    ui.click("Play it out")
    ui.click("Take over")
    ui.app.change_settings(speed="instant")
    ui.settle()
    assert ui.scene.view == ui.game.view(0)
    ui.key("escape")
    ui.click("Play it out")
    ui.wait(4)
    assert {"Victory!", "1 : 0"} <= set(ui.words())
    assert ui.app.store.past_games(0, 1)[0].coached
    assert ui.app.store.records("Ann").overall.wins == 1


def test_a_game_handed_over_while_open_is_the_coachs_win_and_a_rematch_starts_clean(ui):
    ui.sit(*LEVEL, "rookie", trainers="AH AS")
    assert win_chance(ui.game.view(0)) < 0.95
    ui.key("escape")
    ui.click("Play it out")
    ui.settle()
    ui.wait(4)
    assert ui.game.result.winner == 0
    assert {"The coach won it", "The coach won it for Ann", "0 : 0"} <= set(ui.words())
    assert "Victory!" not in ui.words()
    assert ui.app.store.records("Ann").overall.wins == 0
    ui.click("Rematch")
    ui.scene.match.resign(1)
    players = ui.scene.match.finished_game().players
    assert not any(player.coached or player.coach_decided for player in players)


def test_the_cpu_thinks_while_the_player_does(ui, monkeypatch):
    ui.sit(*MANY, "champion")
    expected = make_cpu("champion", 0).choose(ui.game.view(1))
    monkeypatch.delattr(Seeded, "think")  # asking now, with cards in the air, would fail
    ui.app.change_settings(speed="normal")
    ui.click("Fire King")
    assert ui.game.record.moves[-1].card is expected
