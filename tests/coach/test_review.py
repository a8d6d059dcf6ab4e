import re
from dataclasses import replace
from itertools import pairwise

import pytest

from pokewar.coach import choices
from pokewar.coach.causes import Cause, Why
from pokewar.coach.hints import hint
from pokewar.coach.review import Kind, balance, review, turning_points
from pokewar.cpu import win_chance
from pokewar.engine import Game, Rules, judge
from pokewar.text.coach import balance_sentence, round_note
from tests.coach.rounds import judged
from tests.cpu.games import HOUSE_RULES, cards, dealt, dealt_in_full, play, turns, varied_games


def check_cause(one, rules, trainers, hand):
    """`hand` is the seat's at the round's last clash."""
    why, card, seat = one.cause.why, one.cause.card, one.seat
    theirs = one.clash and one.clash.cards[1 - seat]
    winners = [c for c in hand if theirs and judge(rules, (c, theirs), trainers).winner == 0]
    assert why is not Why.NO_ANSWER or not winners
    assert why is not Why.HINDSIGHT or card in winners
    assert why is not Why.STAKE_LOST or card in one.end.stakes[seat]
    assert why is not Why.STAKE_WON or card in one.end.stakes[1 - seat]
    assert why is not Why.UPSET_LOSS or one.end.winner != seat


@pytest.mark.parametrize("rules", [*HOUSE_RULES, Rules("classic")], ids=repr)
def test_each_round_is_reviewed_and_the_chances_join_up(rules):
    for game in varied_games(rules, short=5):
        hands = {game.view(1).round: game.view(1).hand for s in turns(game, 3, rounds=20) if s == 1}
        if not game.result:
            game.call()
        rounds = list(review(game.record, 1))
        assert [one.round for one in rounds] == list(range(1, game.result.rounds + 1))
        assert all(first.after == second.before for first, second in pairwise(rounds))
        for one in rounds:
            assert re.fullmatch(r"[A-Z][^{]{10,140}\.", round_note(one))
            if one.cause:
                check_cause(one, rules, game.view(1).trainers[::-1], hands[one.round])
            if one.kind is Kind.BAD_LUCK and one.end.winner == 1:
                assert one.cause, "a clash that was won needs a reason to be called unlucky"
        if game.result.reason != "called":
            assert rounds[-1].after == win_chance(game.view(1))
        if not rules.variant.has_hands:
            assert not {one.kind for one in rounds} & {Kind.POOR_CHOICE, Kind.GOOD_PLAY}


def war_fought_with(own, other):
    game = dealt_in_full("8D 2H 3H 4H 5H KH 7D", "8S 9D 9C TD 2D KC 7C", "AC AD", mode="quick")
    play(game, f"8D 2H 3H 4H {own}", f"8S 9D 9C TD {other}")
    return next(review(game.record, 0))


@pytest.mark.parametrize(("other", "ending"), [("2D", " You got away with it."), ("KC", "")])
def test_a_poor_choice_is_poor_even_when_it_wins(other, ending):
    one = war_fought_with("5H", other)
    assert one.kind is Kind.POOR_CHOICE
    wins = round(100 * one.cause.cost)
    assert round_note(one) == (
        f"Fire King was likelier to win than Fire 5. That cost about {wins} wins in 100.{ending}"
    )


def test_the_right_card_is_good_play_when_it_wins():
    one = war_fought_with("KH", "2D")
    assert (one.kind, round_note(one)) == (
        Kind.GOOD_PLAY,
        "Your Fire King beat their Grass 2 in a war for 10 cards. You chose it well.",
    )


def test_a_likely_win_that_is_lost_is_bad_luck():
    one = next(
        review(play(dealt_in_full("QS QD QC JS JD JC", "KH", mode="quick"), "JC", "KH").record, 0)
    )
    assert (one.kind, round_note(one)) == (
        Kind.BAD_LUCK,
        "Their Fire King beat your Water Jack. Yours had been likely to win.",
    )


def test_a_forced_loss_is_not_bad_luck():
    game = dealt_in_full("8D 2H 3H 4H 5H 6D 2C 3C 4C 5C 6C", "8S 9D 9C TD KC", mode="quick")
    play(game, "8D 2H 2C 3C 6D", "8S 9D 9C TD KC")
    one = next(review(game.record, 0))
    assert one.kind is Kind.KEY_ROUND
    assert round_note(one).endswith("in a war for 10 cards. Nothing in your hand could beat it.")


def test_nothing_is_luck_or_a_mistake_once_the_result_is_settled():
    game = play(dealt("2S 3S 4D RJ", "KS KH KD 3H", mode="quick"), "2S 3S 4D RJ", "KS KH KD 3H")
    assert [(one.kind, one.after) for one in review(game.record, 0)] == [(Kind.ORDINARY, 0)] * 4


def test_a_sure_win_thrown_away_is_named():
    game = dealt("8D 2H 3H KS", "8S 9D 9C QD", mode="quick")
    one = next(review(play(game, "8D 2H KS 3H", "8S 9D 9C QD").record, 0))
    assert (one.kind, one.after) == (Kind.POOR_CHOICE, 0)
    assert round_note(one).startswith("Fire 3 would have made sure of the game. Electric King let")


@pytest.mark.parametrize(("mode", "seed"), [("quick", 5), ("quick", 6), ("full", 5)])
def test_following_the_hints_is_never_a_poor_choice(mode, seed):
    game = Game(Rules(mode), seed)
    while game.waiting and game.view(0).round < 26:
        game.step(game.waiting[0], hint(game.view(game.waiting[0])).card)
    assert all(one.kind is not Kind.POOR_CHOICE for one in review(game.record, 0))


def test_a_round_cut_short_by_resigning_says_so():
    game = play(dealt("8D 2H 3H", "8S 9D 9C", "AC AH"), "8D", "8S")
    game.resign(0)
    (only,) = review(game.record, 1)
    assert (only.after, round_note(only)) == (1, "They resigned before the round was over.")


def test_rounds_are_worked_out_only_as_they_are_asked_for(monkeypatch):
    game, rounds = Game(seed=3), set()
    list(turns(game, 3, rounds=10))
    appraise = choices.appraise
    monkeypatch.setattr(choices, "appraise", lambda v: rounds.add(v.round) or appraise(v))
    next(review(game.record, 0))
    assert rounds == {1}


def test_a_wrong_seat_is_refused_at_once():
    with pytest.raises(ValueError, match="no seat 2"):
        review(Game(seed=1).record, 2)


def test_a_swing_that_came_from_the_draw_says_so():
    game = play(dealt_in_full("5D 2H 3H 4H 6H 7H KS", "4D"), "5D", "4D")
    first = next(review(game.record, 0))
    assert (first.kind, round_note(first)) == (
        Kind.GOOD_LUCK,
        "Your Grass 5 beat their Grass 4. Then you drew Electric King.",
    )


def test_a_lopsided_deal_does_not_start_level():
    game = play(dealt("KS KH KC QS", "2S 3S 4S 5S"), "QS", "2S")
    assert next(review(game.record, 0)).before > 0.95 > 0.05 > next(review(game.record, 1)).before


def test_turning_points_are_the_biggest_notable_swings_in_order():
    swings = [
        (0.1, Kind.GOOD_LUCK),
        (0.4, Kind.ORDINARY),
        (-0.2, Kind.BAD_LUCK),
        (0.3, Kind.GOOD_PLAY),
    ]
    rounds = [judged(n, 0.5, 0.5 + swing, kind) for n, (swing, kind) in enumerate(swings, 1)]
    assert [one.round for one in turning_points(rounds, most=2)] == [3, 4]
    assert turning_points([]) == []


def poor(number, cost):
    cause = Cause(Why.BETTER_PLAY, *cards("KS 2S"), cost)
    return replace(judged(number, 0.5, 0.45, Kind.POOR_CHOICE), cause=cause)


def test_luck_crowds_out_neither_the_costliest_choice_nor_a_triple_war():
    lucky = [judged(n, 0.2, 0.8, Kind.GOOD_LUCK) for n in range(2, 7)]
    first, second = (
        "8D 2H 3H 4H 9D 2C 3C 4C TD 5H 6H 7H KC",
        "8S 2D 3D 4D 9S 2S 3S 4S TS 5D 6D 7D JD",
    )
    game = play(dealt(f"KS KH {first}", f"{second} 5C", "AS AH"), first, second)
    war = next(review(game.record, 0))
    assert (war.end.wars, len(war.end.taken), abs(war.swing) < 0.04) == (3, 26, True)
    chosen = turning_points([war, *lucky, poor(7, 0.05), poor(8, 0.2)])
    assert [one.round for one in chosen] == [1, 2, 3, 8]


def test_the_balance_adds_up_the_marked_rounds():
    kinds = (
        (Kind.GOOD_LUCK, 0.8),
        (Kind.BAD_LUCK, 0.4),
        (Kind.GOOD_PLAY, 0.9),
        (Kind.ORDINARY, 0.52),
    )
    rounds = [judged(n, 0.5, after, kind) for n, (kind, after) in enumerate(kinds, 1)]
    assert balance_sentence(balance(rounds)).endswith("luck +20, no poor choices")
    rounds = [rounds[1], poor(5, 0.05), poor(6, 0.2)]
    assert balance_sentence(balance(rounds)).endswith("luck −10, 2 poor choices −25")


def test_a_choice_never_costs_more_than_the_chance_there_was():
    game = Game(Rules(mode="quick"), seed=3)
    costs = []
    for seat in turns(game, seed=1, rounds=25):
        view = game.view(seat)
        costs += [(choices.weigh(view, c).cost, win_chance(view)) for c in view.hand[::5]]
    assert max(cost for cost, _ in costs) > 0.1
    assert all(cost <= chance for cost, chance in costs)


@pytest.mark.parametrize("why", Why)
def test_every_cause_has_words(why):
    one = judged(1, 0.5, 0.4, Kind.KEY_ROUND)
    note = round_note(replace(one, cause=Cause(why, *cards("QH JH"))))
    assert re.fullmatch(r"Your Electric King beat their Grass 2\. [A-Z][^{]+\.", note)
