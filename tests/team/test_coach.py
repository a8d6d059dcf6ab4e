"""The sheet, hints, the outlook and the review in Team Battle."""

from functools import cache
from random import Random

import pytest

from pokewar.cards import Card
from pokewar.coach import outlook
from pokewar.coach.causes import Kind, Why
from pokewar.coach.highlights import best_moment
from pokewar.coach.hints import hint, think_hint
from pokewar.coach.review import review, think_review
from pokewar.coach.team import possible_leads, prospects
from pokewar.coach.team.reckoning import Sureness, reckon
from pokewar.coach.team_reasons import Aim, TeamPlay
from pokewar.cpu import finish, make_cpu
from pokewar.engine import Clash, Game, Record, RoundEnded, Rules, talent_of
from pokewar.play.sight import sight_of
from pokewar.text.coach import decided_sentence, hint_sentence, moment_sentence, round_note
from tests.engine.battles import battle, fight, played_out
from tests.engine.support import cards, only
from tests.team.battles import after, turns


def test_the_lead_is_always_among_the_possible_leads_and_prospects_come_true():
    known = 0
    for game, view in turns(range(6)):
        if view.led is None:
            assert possible_leads(view) == ()
            continue
        led = game.view(view.leader).chosen
        assert led in possible_leads(view)
        assert possible_leads(game.view(view.leader)) == (led,)
        assert possible_leads(sight_of(game, ()).view) == possible_leads(view)
        known += len(possible_leads(view)) == 1
        for card in view.hand:
            assert prospects(view, card)[led] == only(Clash, game.copy().step(view.seat, card))
    assert known


def test_a_talent_is_lit_only_if_it_will_act():
    game = battle("5S 2C", "KS", pad=False)
    game.step(1, *cards("KS"))  # Lure acts against a King, and Crew never in the first round
    view = game.view(0)
    lit = {str(card): reckon(view, card).talent_acts for card in view.hand}
    assert lit == {"5S": Sureness.ALWAYS, "2C": Sureness.NEVER}


def test_a_lead_may_meet_all_that_they_have_left():
    view = battle("2H KH", "8S 5D", pad=False).view(1)
    winners = {str(card): clash.winner for card, clash in prospects(view, view.hand[1]).items()}
    assert winners == {"2H": 1, "KH": 0}


@pytest.mark.parametrize(
    ("own", "theirs", "lead", "words"),
    [
        ("2H 9C", "8D 3S", "3S", "It can only be their Electric 3. Water 9 beats it."),
        (
            "2H 7H",
            "8D KS",
            "8D",
            "It can only be their Grass 8. Fire 7 beats it. The type bonus tips it.",
        ),
        (
            "2H 9S",
            "JH KD",
            "JH",
            "It can only be their Fire Jack. Electric 9 beats it. Lure tips it.",
        ),
        (
            "3C TC",
            "KH QS",
            "KH",
            "It can only be their Fire King. Give up Water 3. Then you can force a win.",
        ),
    ],
)
def test_a_hint_names_the_deduction_and_the_talent(own, theirs, lead, words):
    game = battle(own, theirs, pad=False)
    game.step(1, Card.parse(lead))
    view = game.view(0)
    assert hint_sentence(hint(view)).startswith(words)


@cache
def real_hints():
    return [
        (game, view, hint(view)) for game, view in turns([2, 3])[1::2] + turns(range(12), size=5)
    ]


def test_what_a_hint_says_comes_true():
    aims = set()
    for game, view, advice in real_hints():
        assert len(hint_sentence(advice)) <= 135
        play = advice.reason
        if not isinstance(play, TeamPlay):
            continue
        played, other = game.copy(), 1 - view.seat
        first = played.step(view.seat, advice.card)
        replies = played.view(other).choices if play.leading else [None]
        for reply in replies:
            events = played.copy().step(other, reply) if reply else first
            clash = only(Clash, events)
            met = clash.cards[other]
            assert met in play.meets
            assert (met in play.beats, met in play.ties) == (
                clash.winner == view.seat,
                clash.winner is None,
            )
            aim = play.purpose and play.purpose.aim
            aims.add(aim)
            due = {
                Aim.IF_IT_WINS: view.seat,
                Aim.IF_IT_LOSES: other,
                Aim.WHATEVER_HAPPENS: clash.winner,
            }
            if aim in due and clash.winner == due[aim]:
                acted = only(RoundEnded, events).talents.acted[view.seat]
                assert acted == (play.purpose.talent,) == (talent_of(advice.card),)
            if aim is Aim.NOTHING_WINS:
                assert all(
                    only(Clash, game.copy().step(view.seat, c)).winner != view.seat
                    for c in view.hand
                )
    assert len(aims) >= 6


def test_a_hint_in_slices_is_the_same_hint():
    _, view, advice = real_hints()[0]
    assert finish(think_hint(view)) == advice


def test_at_match_point_a_won_clash_ends_the_game():
    points = 0
    for game, view in turns(range(12)):
        seats = outlook.match_point(view)
        assert outlook.lead_is_safe(view) is None
        assert seats == outlook.match_point(game.view(1 - view.seat))
        for card in view.hand if view.led else ():
            twin = game.copy()
            if (winner := only(Clash, twin.step(view.seat, card)).winner) in seats:
                assert twin.result.winner == winner
                points += 1
    assert points > 10


def test_a_decided_battle_has_words_and_a_stake_is_the_weakest():
    game = battle("KH KD QH 6D", "2H 3H 4H 5D", pad=False)
    fight(game, "KH 2H", "KD 3H")
    assert (
        decided_sentence(outlook.why_decided(game.view(0)), 0)
        == "You lead by 4 with 2 cards left to play"
    )
    game = battle("7H KD 2H", "7H 3H 5D")
    fight(game, "7H 7H")
    assert outlook.weakest_stakes(game.view(0)) == cards("2H")


def test_a_highlight_names_the_talent():
    game, _ = played_out("9S JH", "KD 2H", pad=False)
    assert (
        moment_sentence(best_moment(game.view(0), 0))
        == "Round 1: Lure let Electric 9 beat Fire Jack."
    )


def test_the_review_finds_a_missed_win_and_where_to_try_again():
    game = battle("3S KD 9H", "5D 8S QC", pad=False, trainers="AH AC")
    fight(game, "3S 5D", "KD 8S", "9H QC")
    first, second, _ = review(game.record, 0)
    assert (second.kind, second.cause.why) == (Kind.POOR_CHOICE, Why.MISSED_WIN)
    assert round_note(second).startswith(
        "They gave you a chance. Fire 9 would have made sure of the game."
    )
    record = game.record
    again = Game.from_record(
        Record(record.rules, record.seed, record.deal, record.moves[: second.moves_before])
    )
    assert (first.moves_before, again.view(0).round, again.between_rounds) == (2, 2, True)


def test_a_player_who_takes_every_hint_makes_no_poor_choice():
    rng = Random(1)
    deal = tuple(rng.sample(Rules("team").deck, 7) for _ in range(2))
    game, rival = Game(Rules("team"), 1, deal), make_cpu("rival", 1)
    while game.waiting:
        view = game.view(game.waiting[0])
        game.step(view.seat, rival.choose(view) if view.seat else hint(view).card)
    slices = list(think_review(game.record, 0))
    rounds = [one for one in slices if one]
    assert len(slices) > 100
    assert [one.round for one in rounds] == [*range(1, game.result.rounds + 1)]
    assert all(one.kind is not Kind.POOR_CHOICE and round_note(one) for one in rounds)
    assert rounds[-1].after == (game.result.winner == 0)


def test_a_round_resigned_after_the_lead_is_reviewed():
    game = after(battle("KD 2H", "5D 8S"), 1, Card.parse("5D"))
    game.resign(0)
    [one] = review(game.record, 0)
    assert (one.cause.why, one.after) == (Why.RESIGNED, 0)


def test_the_review_says_when_they_let_a_sure_win_go():
    game = battle("3S KD 9H", "5D 8S QC", pad=False, trainers="AH AC")
    fight(game, "3S 5D", "9H 8S", "KD QC")
    first, second, _ = review(game.record, 0)
    assert (first.after, second.after, second.kind) == (0, 1, Kind.GOOD_LUCK)
    assert round_note(second).endswith("They could have made sure of the game, and missed it.")
