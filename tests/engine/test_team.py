"""Team Battle's deal, turns, wars and endings, and starting from a position."""

import json
from dataclasses import replace
from random import Random

import pytest

from pokewar.cards import TRAINERS, Card, Element
from pokewar.engine import (
    Clash,
    Context,
    Effect,
    Game,
    IllegalMove,
    Laid,
    Position,
    Reason,
    Record,
    Result,
    Rules,
    WarDeclared,
    judge,
    score,
    talent_named,
)
from tests.engine.battles import battle, fight, played_out
from tests.engine.support import cards, only

TEAM = Rules("team")


def test_each_side_is_dealt_one_of_every_rank():
    seen = set()
    for seed in range(40):
        first, second = Game(TEAM, seed).view(0).teams
        assert [card.rank for card in first] == [card.rank for card in second] == [*range(2, 14)]
        assert not set(first) & set(second)
        seen |= set(first)
    assert len(seen) == 48


def test_a_seed_always_deals_the_same():
    view = Game(TEAM, 7).view(0)
    assert [" ".join(map(str, each)) for each in (*view.teams, view.hand)] == [
        "2S 3S 4S 5C 6C 7C 8H 9D TD JS QH KD",
        "2C 3C 4C 5S 6H 7S 8C 9C TS JD QC KS",
        "2S 3S 8H 9D QH KD",
    ]


def test_trainers_are_picked_with_the_hand_in_sight():
    game = Game(TEAM, 7)
    view = game.view(0)
    assert (view.phase, view.choices, len(view.hand)) == ("trainer", TRAINERS, 6)
    assert (view.prizes_to_win, view.leader, view.unseen) == (13, 1, view.teams)


def test_one_leads_with_its_type_showing_and_the_other_answers():
    game = battle("KH 2D", "7C 3D")
    with pytest.raises(IllegalMove):
        game.step(0, Card.parse("KH"))
    assert (game.waiting, game.view(0).led, game.between_rounds) == ((1,), None, True)
    assert game.step(1, Card.parse("7C")) == (Laid(1, False, True, Element.WATER),)
    assert (game.waiting, game.between_rounds) == ((0,), False)
    assert game.view(0).led is game.view(1).led is Element.WATER
    game.step(0, Card.parse("KH"))
    assert (game.waiting, game.view(1).leader, game.view(1).led) == ((0,), 0, None)


def test_in_a_war_each_stakes_one_and_the_answerer_leads():
    game = battle("7H 2H KD", "7H 3H 5D")
    assert only(WarDeclared, fight(game, "7H 7H")).stakes == (1, 1)
    assert (game.waiting, game.view(0).leader) == ((0, 1), 0)
    fight(game, "2H 3H")
    assert game.waiting == (0,)
    assert Card.parse("3H") in game.view(0).unseen[1]
    fight(game, "KD 5D")
    assert game.view(0).prizes == (6, 0)
    assert Card.parse("3H") not in game.view(0).unseen[1]


def test_a_last_card_is_not_staked():
    game = battle("7H KD", "7H 3H 5D", pad=False)
    assert only(WarDeclared, fight(game, "7H 7H")).stakes == (0, 1)
    assert game.waiting == (1,)
    game = battle("7H KD", "7H 5D", pad=False)
    fight(game, "7H 7H")
    assert (game.view(0).phase, game.waiting) == ("play", (0,))


@pytest.mark.parametrize(
    ("pairs", "result"),
    [
        (["KH 2H", "KD 5D"], Result(0, 2, Reason.MAJORITY)),
        (["KH 2H", "5D KD"], Result(1, 2, Reason.LAST_ROUND)),
        (["2H KH", "KD 5D", "6D 6D"], Result(0, 3, Reason.LAST_ROUND)),
        (["KH 2H", "6D 6D"], Result(0, 2, Reason.PRIZES)),
        (["6D 6D"], Result(None, 1, Reason.PRIZES)),
    ],
)
def test_endings(pairs, result):
    assert played_out(*pairs, pad=False)[0].result == result


def test_a_majority_wins_with_cards_left_and_half_does_not():
    game = battle("KH KD QH 2D", "2H 5D 7H 3D", pad=False)
    fight(game, "KH 2H", "KD 5D")
    assert (game.view(0).prizes, game.view(0).prizes_to_win, game.result) == ((4, 0), 5, None)
    fight(game, "QH 7H")
    assert (game.result, game.view(0).counts) == (Result(0, 3, Reason.MAJORITY), (1, 1))


@pytest.mark.parametrize(("pairs", "winner"), [([], None), (["KH 2H"], 0), (["KH 2H", "5D KD"], 1)])
def test_a_called_game_is_judged_the_same_way(pairs, winner):
    game = battle("KH 5D", "2H KD")
    if pairs:
        fight(game, *pairs)
    game.call()
    assert game.result == Result(winner, len(pairs), Reason.CALLED)


def test_joker_and_underdog_have_no_effect():
    assert only(Clash, played_out("2H KH", underdog=True, joker="steal")[1]).winner == 1


@pytest.mark.parametrize(
    ("first", "fault"),
    [
        ("2H 2H", "twice"),
        ("RJ", "not in the deck"),
        ("AH", "not in the deck"),
        ("", "at least one"),
        ("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH 2D", "at most 12"),
    ],
)
def test_a_bad_team_is_refused(first, fault):
    with pytest.raises(ValueError, match=fault):
        Game(TEAM, 1, (cards(first), cards("2H")))


@pytest.mark.parametrize("handicap", [(4, 0), (-1, 0), (1, 1), (True, 0), (1.0, 0), 1, (1,), "10"])
def test_a_bad_handicap_is_refused(handicap):
    with pytest.raises(ValueError, match="one seat 0 to 3"):
        Rules("team", handicap=handicap)


@pytest.mark.parametrize("mode", ["full", "quick", "classic"])
def test_the_other_games_have_no_handicap_and_their_records_no_new_rule(mode):
    with pytest.raises(ValueError, match="Team Battle only"):
        Rules(mode, handicap=(1, 0))
    written = Game(Rules(mode), 1).record.to_dict()
    assert list(written) == ["version", "rules", "seed", "deal", "moves"]
    assert list(written["rules"]) == ["mode", "joker", "underdog", "face_down", "reshuffle"]


def test_judge_and_score_foretell_every_clash_from_a_view():
    rules, rng = Rules("team", handicap=(0, 1)), Random(1)
    for seed in range(20):
        game = Game(rules, seed)
        while game.waiting:
            view = game.view(game.waiting[0])
            for clash in game.step(view.seat, rng.choice(view.choices)):
                if isinstance(clash, Clash):
                    assert judge(rules, clash.cards, view.trainers, view.context) == clash
                    second, first = clash.cards[1], clash.cards[0]
                    assert (
                        score(second, view.trainers[1], first, rules, view.context, 1)
                        == clash.scores[1]
                    )


ENDING = Position(
    teams=(cards("2H 3H 4H 5H JC 6D"), cards("2S 3S 4S 5S 7S 9H")),
    left=(cards("JC 6D"), cards("7S 9H")),
    trainers=cards("AH AS"),
    prizes=(2, 6),
    context=Context(0, cards("5H 5S"), 1, effects=(Effect(talent_named("forge"), 0, 0),)),
    round=5,
)


def test_a_game_starts_from_a_position_and_its_record_keeps_it():
    game = Game(TEAM, 1, position=ENDING)
    view = game.view(0)
    assert (view.hand, view.unseen[1], view.waiting) == (cards("6D JC"), cards("7S 9H"), (0,))
    assert (view.round, view.prizes, view.prizes_to_win) == (5, (2, 6), 7)
    assert [each.total for each in only(Clash, fight(game, "JC 7S")).scores] == [13, 11]
    assert game.view(0).prizes == (5, 5)
    record = Record.from_dict(json.loads(json.dumps(game.record.to_dict())))
    assert Game.from_record(record).view(1) == game.view(1)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"left": (cards("KH"), cards("7S"))}, "KH is not in seat 0's team"),
        ({"left": ((), cards("7S"))}, "at least one"),
        ({"prizes": (3, 6)}, "9 prizes cannot come from 8"),
        ({"prizes": (0, 7)}, "has won already"),
        ({"prizes": (0, -1)}, "two counts"),
        ({"trainers": cards("AH AH")}, "different aces"),
        ({"context": Context(at_war=True)}, "between rounds"),
        ({"context": Context(leader=2)}, "0 and 1"),
        ({"context": Context(effects=(Effect(talent_named("lantern"), 1, 0),))}, "made to lead"),
        ({"context": Context(effects=("forge",))}, "not an Effect"),
        ({"round": 0}, "1 or more"),
    ],
)
def test_an_impossible_position_is_refused(change, fault):
    with pytest.raises(ValueError, match=fault):
        Game(TEAM, 1, position=replace(ENDING, **change))


@pytest.mark.parametrize("name", list(ENDING.to_dict()))
@pytest.mark.parametrize("value", [5.5, "x", [[]]])
def test_a_damaged_position_is_a_value_error(name, value):
    written = Game(TEAM, 1, position=ENDING).record.to_dict()
    written["position"][name] = value
    with pytest.raises(ValueError, match=r"\w"):
        Game.from_record(Record.from_dict(written))


def test_a_copy_plays_on_by_itself():
    game = battle("7H 2H KD", "7H 3H 5D")
    before, twin = game.view(0), game.copy()
    fight(twin, "7H 7H", "2H 3H", "KD 5D")
    assert game.view(0) == before
    fight(game, "7H 7H", "2H 3H", "KD 5D")
    assert (game.view(0), game.record) == (twin.view(0), twin.record)
