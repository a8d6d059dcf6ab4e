import pytest

from pokewar.coach.decided import explain_lead
from pokewar.coach.outlook import (
    all_but_decided,
    lead_is_safe,
    match_point,
    weakest_stakes,
    why_decided,
)
from pokewar.engine import Game, Rules
from pokewar.text.coach import decided_sentence
from tests.coach.brute_force import quick_endings, unshown
from tests.cpu.games import HOUSE_RULES, cards, dealt, play, turns, varied_games

QUICK = [rules for rules in HOUSE_RULES if rules.variant.has_prizes]


def check_against_every_order_of_the_cards(game):
    endings = quick_endings(game)
    safe, points = None, []
    for seat, sign in ((0, 1), (1, -1)):
        if game.between_rounds and all(sign * lead > 0 for _, lead in endings):
            safe = seat
        after_a_win = [sign * lead > 0 for winner, lead in endings if winner == seat]
        points += [seat] * (bool(after_a_win) and all(after_a_win))
    for view in (game.view(0), game.view(1)):
        assert (lead_is_safe(view), match_point(view)) == (safe, tuple(points))
    return safe, tuple(points)


@pytest.mark.parametrize("rules", QUICK, ids=repr)
def test_safe_leads_and_match_points_are_exact(rules):
    answers = []
    for number, game in enumerate(varied_games(rules, short=30)):
        for _ in turns(game, seed=number):
            if game.view(0).phase != "trainer" and len(unshown(game)[0]) <= 6:
                answers.append(check_against_every_order_of_the_cards(game))
    assert {safe for safe, _ in answers} > {None}
    assert {points for _, points in answers} == {(), (0,), (1,), (0, 1)}


@pytest.mark.parametrize(
    ("last", "joker", "safe"), [("RJ", "wipe", 0), ("RJ", "steal", 0), ("9D", "wipe", None)]
)
def test_a_joker_cannot_win_the_two_prizes_that_would_draw(last, joker, safe):
    game = play(dealt("KS 3H", f"2S {last}", mode="quick", joker=joker), "KS", "2S")
    assert lead_is_safe(game.view(1)) == safe


def test_calling_a_safe_lead_gives_the_winner_that_playing_on_would():
    called = 0
    for seed in range(15):
        game, leaders = Game(Rules("quick"), seed), set()
        for _ in turns(game, seed):
            if (leader := lead_is_safe(game.view(0))) is not None:
                twin = Game.from_record(game.record)
                twin.call()
                leaders |= {leader, twin.result.winner}
        assert leaders <= {game.result.winner}
        called += bool(leaders)
    assert called > 7


def test_no_lead_is_safe_in_a_full_game():
    assert lead_is_safe(play(dealt("KS KH QS", "2S 3S"), "KS", "2S").view(0)) is None


@pytest.mark.parametrize(
    "rules", [Rules(), Rules("classic"), Rules("classic", face_down=3)], ids=repr
)
def test_match_point_is_called_just_when_winning_the_round_ends_the_game(rules):
    ended = 0
    for number, game in enumerate(varied_games(rules, short=25)[1:]):
        for seat in turns(game, number, rounds=40):
            view, twin = game.view(seat), Game.from_record(game.record)
            twin.step(seat, view.choices[0] if view.choices else None)
            end = twin.view(0).history[len(view.history) :][1:2]
            if end and getattr(end[0], "taken", ()):
                assert (end[0].winner in match_point(view)) == bool(twin.result)
                ended += bool(twin.result)
    assert ended > 5


def test_there_is_no_match_point_against_a_last_card_that_cannot_be_beaten():
    assert match_point(dealt("5H 4H", "KS").view(0)) == (0,)  # an onlooker cannot tell who has it
    game = play(dealt("2D 7D 8D 3D", "KS", "AH AS"), "2D", "KS")
    assert match_point(play(game, "7D", "2D").view(0)) == ()


def test_the_weakest_stakes_count_the_trainer_and_spare_jokers():
    game = play(dealt("8D RJ 9S 9C TC KD", "8S 2D 3D", "AS AH"), "8D", "8S")
    assert weakest_stakes(game.view(0)) == cards("9C 9S TC")
    assert weakest_stakes(game.view(1)) == cards("2D")
    game.step(0, game.view(0).hand[-2])
    assert weakest_stakes(game.view(0)) == cards("9C 9S")
    forced = play(dealt("8D RJ BJ KD", "8S 2D"), "8D", "8S")
    assert weakest_stakes(forced.view(0)) == cards("KD RJ")
    assert weakest_stakes(forced.view(1)) == ()


def reasons(game):
    return [decided_sentence(why_decided(game.view(seat)), seat) for seat in (0, 1)]


def test_level_cards_can_be_a_lost_game():
    assert reasons(dealt("9D 8D 7D 6D", "KH 2S 3S 4S")) == [
        "Level on cards, but their Fire King can no longer be beaten",
        "Level on cards, but your Fire King can no longer be beaten",
    ]
    assert reasons(dealt("9D 8D 7D 6D", "KH 2S"))[0].startswith("Ahead on cards, but their")


def test_the_top_cards_are_counted():
    assert reasons(dealt("KS KH KC KD QS QH", "RJ 2S 3S 4S 5S 6S")) == [
        "You hold all 6 of the highest cards left",
        "They hold all 6 of the highest cards left",
    ]


@pytest.mark.parametrize(
    ("theirs", "sentence"),
    [
        ("QH JC 6C 5C 4C 3C 2C 2S", "They have far more cards"),
        ("QH JC JD JH", "They hold 4 of the 5 highest cards left"),
        ("QH 2C 3C", "Only a tie or a joker can stop their Fire Queen"),
        ("JH 2C 3C", "The cards that are left favour them heavily"),
    ],
)
def test_with_no_unbeatable_card_the_plainest_true_reason_is_given(theirs, sentence):
    view = dealt("QS 9D 8D", theirs).view(0)
    assert decided_sentence(explain_lead(view, 1), 0) == sentence


def test_a_quick_battle_is_explained_by_its_prizes_or_its_last_cards():
    game = play(dealt("KS KH 2H", "2S 3S 9D", mode="quick"), "KS KH", "2S 3S")
    assert reasons(game)[1] == "They lead by 4 with 1 card left to play"
    assert reasons(dealt("KS KH", "2S 3S", mode="quick"))[0].endswith("favour you heavily")


@pytest.mark.parametrize("rules", HOUSE_RULES[::3], ids=repr)
def test_every_decided_game_has_a_reason_that_fits_a_line(rules):
    for game in varied_games(rules):
        for seat in turns(game, seed=4, rounds=40):
            decided = why_decided(game.view(seat))
            assert bool(decided) == all_but_decided(game.view(seat))
            assert not decided or len(decided_sentence(decided, seat)) <= 70
