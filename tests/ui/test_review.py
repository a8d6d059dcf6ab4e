from itertools import combinations

import pytest

from pokewar.coach.review import Kind, RoundReview, review, turning_points
from pokewar.ui.destinations import (
    Review,
)
from pokewar.ui.screens.replay import review as screen
from pokewar.ui.screens.replay.review_graph import MARKS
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
    judged = [
        RoundReview(n, 0.5, 0.2 if n in kinds else 0.5, kinds.get(n, Kind.ORDINARY), f"Note {n}.")
        for n in range(1, rounds + 1)
    ]
    monkeypatch.setattr(screen, "review", lambda record, seat: iter(judged))


def test_each_turning_point_is_one_click_from_its_round(ui):
    saved = random_game(players=(RIVAL, ANN))
    expected = turning_points(list(review(saved.record, 1)))
    study(ui, saved)
    assert expected
    assert "Ann’s chance to win" in ui.words()
    assert not ui.has("Ann"), "against the CPU there is nobody to switch to"
    for number, one in enumerate(expected, 1):
        assert one.note in " ".join(ui.words())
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
    assert "Note 9." in ui.words()
    ui.click(spot)
    assert ui.scene.playback.round == 9
    for key in ("escape", "right", "enter"):
        ui.key(key)
    assert ui.scene.playback.round == 10


def test_every_kind_has_a_shape_of_its_own():
    assert set(MARKS) == set(Kind) - {Kind.ORDINARY}
    assert len({len(mark.corners) for mark in MARKS.values()}) == len(MARKS)


def test_a_long_game_is_worked_out_across_frames_and_its_marks_stay_apart(ui, monkeypatch):
    judge_as(monkeypatch, 400, dict(zip(range(397, 401), MARKS, strict=True)))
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
    judge_as(monkeypatch, 1, {1: Kind.POOR_CHOICE})
    study(ui, scripted("KS 3S", "2S 4S", "0:AH 1:AD 0:3S 0:resign"))
    assert "Note 1." in ui.words()
    assert "VS" not in ui.words()


@pytest.mark.parametrize("saved", [scripted("KS", "2S", "0:resign"), random_game("classic")])
def test_some_games_have_nothing_to_review(ui, saved):
    study(ui, saved)
    assert "Nothing to review" in ui.words()
    ui.key("enter")
    assert ui.screen == "ReplayScene"
