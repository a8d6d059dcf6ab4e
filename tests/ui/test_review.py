from dataclasses import replace
from itertools import combinations

import pytest

from pokewar.coach.review import Kind, balance, review, turning_points
from pokewar.cpu import win_chance
from pokewar.engine import Dealt, Game, RoundEnded
from pokewar.text.coach import balance_sentence, round_note
from pokewar.ui.destinations import Review
from pokewar.ui.screens.replay import review as screen
from pokewar.ui.screens.replay.review_graph import MARKS, PLOT
from pokewar.ui.screens.shared.tallies import percent
from tests.coach.rounds import judged
from tests.ui.games import (
    ANN,
    BO,
    RIVAL,
    blank_pictures,  # noqa: F401
    long_game,
    random_game,
    scripted,
)


def study(ui, saved):
    ui.app.go(Review(saved))
    ui.settle()


def judge_as(monkeypatch, rounds, kinds):
    """Stand in for the coach, with these kinds by round."""
    made_up = [
        judged(n, 0.5, 0.2 if n in kinds else n / 1000, kinds.get(n, Kind.ORDINARY))
        for n in range(1, rounds + 1)
    ]
    monkeypatch.setattr(screen, "think_review", lambda record, seat: iter(made_up))


def chances_by_round(saved, seat):
    """Straight from the engine and `win_chance`: before the first round, then after each."""
    game, chances = Game(saved.record.rules, saved.record.seed, saved.record.deal), []
    for move in saved.record.moves:
        if any(isinstance(event, Dealt | RoundEnded) for event in game.apply(move)):
            chances.append(win_chance(game.view(seat)))
    return chances


@pytest.mark.parametrize(("players", "seat"), [((ANN, RIVAL), 0), ((RIVAL, ANN), 1)])
def test_the_numbers_and_cards_are_those_of_the_persons_seat(ui, players, seat):
    saved = random_game(players=players)
    final, chances = Game.from_record(saved.record).view(seat), chances_by_round(saved, seat)
    ends = [event for event in final.history if isinstance(event, RoundEnded)]
    study(ui, saved)
    said = ui.words()
    assert f"{'Won' if final.result.winner == seat else 'Lost'} in {len(ends)} rounds" in said
    assert balance_sentence(balance(list(review(saved.record, seat)))) in said
    assert [one.after for one in ui.scene.graph.rounds] == chances[1:]
    assert len(ui.scene.points) > 1
    for point in ui.scene.points:
        number = point.one.round
        swing = f"{percent(chances[number - 1])} to {percent(chances[number])}"
        assert said[said.index(f"Round {number}") + 1] == swing
        played = ends[number - 1].played
        assert point.cards == [played[seat][-1], played[1 - seat][-1]]


def test_the_line_starts_where_a_fixed_deal_put_it_and_high_is_good(ui, monkeypatch):
    saved = scripted("KS KH KC", "2S 3S", "0:AH 1:AD 0:KS 1:2S 0:KH 1:3S")
    study(ui, saved)
    for name, height in (("Ann", PLOT.top), ("Bo", PLOT.bottom)):
        ui.click(name)
        ui.settle()
        with monkeypatch.context() as patch:
            lines = []
            patch.setattr(ui.app.canvas, "lines", lambda line, *_, to=lines: to.append(line))
            ui.words()
        assert [y for _, y in lines[0]] == pytest.approx([height] * 3, abs=PLOT.height / 20)


def test_a_big_war_shows_its_size(ui):
    first, second = "8D 2H 3H 4H 9D KC", "8S 2C 3C 4C 9S 5C"
    moves = " ".join(f"0:{a} 1:{b}" for a, b in zip(first.split(), second.split(), strict=True))
    study(ui, scripted(first, second, f"0:AS 1:AH {moves}", mode="quick"))
    said = ui.words()
    assert said[said.index("Double war") + 1] == "12 cards"


def test_each_turning_point_is_one_click_from_its_round(ui):
    saved = random_game(players=(RIVAL, ANN))
    expected = turning_points(list(review(saved.record, 1)))
    study(ui, saved)
    assert expected
    assert "Ann’s chance to win" in ui.words()
    assert not ui.has("Ann"), "against the CPU there is nobody to switch to"
    for number, one in enumerate(expected, 1):
        assert round_note(one) in " ".join(ui.words())
        ui.click(f"Round {one.round}" if number % 2 else f"Turning point {number}")
        assert len(ui.scene.table.board.rounds) == one.round - 1
        ui.key("escape")


def test_hot_seat_switches_between_the_players(ui):
    saved = random_game(players=(ANN, BO))
    study(ui, saved)
    for seat, name in ((1, "Bo"), (0, "Ann")):
        ui.click(name)
        ui.settle()
        assert f"{name}’s chance to win" in ui.words()
        assert ui.scene.graph.rounds == list(review(saved.record, seat))


def test_any_round_of_the_graph_opens_by_mouse_or_keyboard(ui, monkeypatch):
    judge_as(monkeypatch, 20, {})
    study(ui, random_game())
    assert "No turning points" in ui.words()
    spot = ui.scene.graph.point(9, 0.3)
    ui.hover(spot)
    assert "Round 9: 50% to 1%" in ui.words()
    ui.click(spot)
    assert ui.scene.playback.round == 9
    for key in ("escape", "right", "enter"):
        ui.key(key)
    assert ui.scene.playback.round == 10


def test_every_kind_has_a_shape_of_its_own():
    assert set(MARKS) == set(Kind) - {Kind.ORDINARY}
    assert len({len(mark.corners) for mark in MARKS.values()}) == len(MARKS)


def test_a_long_game_is_worked_out_across_frames_and_its_marks_stay_apart(ui, monkeypatch):
    judge_as(monkeypatch, 400, dict(zip(range(396, 401), MARKS, strict=True)))
    monkeypatch.setattr(screen, "WORK_SECONDS", -1)  # one round a frame
    ui.app.go(Review(long_game(400)))
    ui.wait(0.3)
    assert 0 < len(ui.scene.graph.rounds) < 10
    assert "The coach is going through the game…" in ui.words()
    monkeypatch.setattr(screen, "WORK_SECONDS", 60)
    ui.settle()
    pins = [ui.widget(f"Turning point {number}").rect for number in range(1, 5)]
    assert not any(a.colliderect(b) for a, b in combinations(pins, 2))
    assert all(screen.PANEL.contains(pin) for pin in pins)


def test_a_round_that_was_resigned_has_no_cards_to_show(ui, monkeypatch):
    (one,) = review(scripted("KS 3S", "2S 4S", "0:AH 1:AD 0:3S 0:resign").record, 0)
    monkeypatch.setattr(
        screen, "think_review", lambda *_: iter([replace(one, kind=Kind.KEY_ROUND)])
    )
    study(ui, scripted("KS 3S", "2S 4S", "0:AH 1:AD 0:3S 0:resign"))
    assert "You resigned before the round was over." in " ".join(ui.words())
    assert "VS" not in ui.words()


@pytest.mark.parametrize("saved", [scripted("KS", "2S", "0:resign"), random_game("classic")])
def test_some_games_have_nothing_to_review(ui, saved):
    study(ui, saved)
    assert "Nothing to review" in ui.words()
    ui.key("enter")
    assert ui.screen == "ReplayScene"
