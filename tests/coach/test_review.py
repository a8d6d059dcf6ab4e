import re
from itertools import pairwise

import pytest

from pokewar.coach import review as review_module
from pokewar.coach.hints import hint
from pokewar.coach.review import Kind, RoundReview, review, turning_points
from pokewar.cpu import win_chance
from pokewar.engine import Game, Rules
from tests.cpu.games import HOUSE_RULES, cards, dealt, dealt_in_full, play, turns, varied_games


@pytest.mark.parametrize("rules", [*HOUSE_RULES, Rules("classic")], ids=repr)
def test_each_round_is_reviewed_and_the_chances_join_up(rules):
    for game in varied_games(rules, short=5):
        list(turns(game, seed=3, rounds=20))
        if not game.result:
            game.call()
        rounds = list(review(game.record, 1))
        assert [one.round for one in rounds] == list(range(1, game.result.rounds + 1))
        assert all(first.after == second.before for first, second in pairwise(rounds))
        assert all(len(one.note) <= 100 and one.note.endswith(".") for one in rounds)
        if game.result.reason != "called":
            assert rounds[-1].after == win_chance(game.view(1))
        if rules.classic:
            assert not {one.kind for one in rounds} & {Kind.POOR_CHOICE, Kind.GOOD_PLAY}


def war_fought_with(own, other):
    game = dealt_in_full("8D 2H 3H 4H 5H KH 7D", "8S 9D 9C TD 2D KC 7C", "AC AD", mode="quick")
    play(game, f"8D 2H 3H 4H {own}", f"8S 9D 9C TD {other}")
    return next(review(game.record, 0))


def test_a_poor_choice_is_poor_even_when_it_wins():
    for other in ("2D", "KC"):
        verdict = war_fought_with("5H", other)
        assert verdict.kind is Kind.POOR_CHOICE
        assert re.fullmatch(
            r"Fire King was a better play than Fire 5: some \d+ more wins in 100\.", verdict.note
        )


def test_the_right_card_is_good_play_when_it_wins_and_bad_luck_when_it_loses():
    assert war_fought_with("KH", "2D").kind is Kind.GOOD_PLAY
    assert war_fought_with("KH", "KC").kind is Kind.BAD_LUCK


def test_following_the_hints_is_never_a_poor_choice():
    game = Game(Rules("quick"), seed=5)
    while game.waiting:
        game.step(game.waiting[0], hint(game.view(game.waiting[0])).card)
    assert all(one.kind is not Kind.POOR_CHOICE for one in review(game.record, 0))


def test_a_round_cut_short_by_resigning_says_so():
    game = play(dealt("8D 2H 3H", "8S 9D 9C", "AC AH"), "8D", "8S")
    game.resign(0)
    (only,) = review(game.record, 1)
    assert (only.after, only.note) == (1, "They resigned before the round was over.")


def test_rounds_are_worked_out_only_as_they_are_asked_for(monkeypatch):
    game, rounds = Game(seed=3), set()
    list(turns(game, 3, rounds=10))
    appraise = review_module.appraise
    monkeypatch.setattr(review_module, "appraise", lambda v: rounds.add(v.round) or appraise(v))
    next(review(game.record, 0))
    assert rounds == {1}


def test_a_wrong_seat_is_refused_at_once():
    with pytest.raises(ValueError, match="no seat 2"):
        review(Game(seed=1).record, 2)


def test_turning_points_are_the_biggest_notable_swings_in_order():
    swings = [
        (0.1, Kind.GOOD_LUCK),
        (0.4, Kind.ORDINARY),
        (-0.2, Kind.BAD_LUCK),
        (0.3, Kind.GOOD_PLAY),
    ]
    rounds = [
        RoundReview(n, 0.5, 0.5 + swing, kind, "") for n, (swing, kind) in enumerate(swings, 1)
    ]
    assert [one.round for one in turning_points(rounds, most=2)] == [3, 4]
    assert turning_points([]) == []


def test_a_swing_that_came_from_the_draw_says_so():
    game = Game(seed=1, deal=(cards("5D 2H 3H 4H 6H 7H KS"), cards("4D 2C 3C 4C 6C 7C 8C")))
    play(game, "AS 5D", "AH 4D")
    first = next(review(game.record, 0))
    assert (first.kind, first.note) == (Kind.GOOD_LUCK, "Lucky: you drew Electric King.")


def test_luck_does_not_crowd_every_poor_choice_out_of_the_turning_points():
    lucky = [RoundReview(n, 0.2, 0.8, Kind.GOOD_LUCK, "") for n in range(1, 6)]
    poor = RoundReview(6, 0.5, 0.45, Kind.POOR_CHOICE, "")
    assert [one.round for one in turning_points([*lucky, poor])] == [1, 2, 3, 6]


def test_a_choice_never_costs_more_than_the_chance_there_was():
    game = Game(Rules(mode="quick"), seed=3)
    costs = []
    for seat in turns(game, seed=1, rounds=25):
        view = game.view(seat)
        if len(view.hand) > 1:
            costs += [(review_module._weigh(view, c).cost, win_chance(view)) for c in view.hand]
    assert max(cost for cost, _ in costs) > 0.1
    assert all(cost <= chance for cost, chance in costs)
