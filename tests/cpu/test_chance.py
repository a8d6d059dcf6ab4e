import pytest

from pokewar.cards import POKEWAR_DECK
from pokewar.coach.outlook import all_but_decided, catch_up
from pokewar.cpu import make_cpu, win_chance
from pokewar.cpu.evaluation.chance import features
from pokewar.cpu.evaluation.position import weights_name
from pokewar.cpu.evaluation.weights import WEIGHTS
from pokewar.cpu.knowledge import habits
from pokewar.engine import Game, Rules
from tests.cpu.games import HOUSE_RULES, dealt, play, turns, varied_games


@pytest.mark.parametrize("rules", [*HOUSE_RULES, Rules("classic")], ids=repr)
def test_it_is_a_chance_throughout_and_the_result_at_the_end(rules):
    for game in varied_games(rules):
        for seat in turns(game, seed=5, rounds=30):
            view = game.view(seat)
            assert 0 <= win_chance(view) <= 1
            if view.round == 2:
                assert len(features(view)) == len(WEIGHTS[weights_name(rules)])
        if game.result:
            expected = {0: 1, 1: 0, None: 0.5}[game.result.winner]
            assert (win_chance(game.view(0)), win_chance(game.view(1))) == (expected, 1 - expected)
            assert not all_but_decided(game.view(0))


def test_seats_that_know_the_same_agree():
    game = Game(seed=8)
    for _ in turns(game, 8, rounds=40):
        if game.view(0).round > 20:
            assert win_chance(game.view(0)) + win_chance(game.view(1)) == pytest.approx(1)


def split(codes):
    """Seat 0 has these cards and seat 1 all the rest."""
    rest = " ".join(card.code for card in POKEWAR_DECK if card.code not in codes)
    return dealt(codes, rest)


def test_a_few_top_cards_outweigh_the_count():
    assert win_chance(split("KS KH KC KD RJ BJ").view(0)) > 0.5
    assert win_chance(split("2S 2H 2C 2D 3S 3H").view(0)) < 0.01


def test_only_a_lopsided_game_is_all_but_decided():
    assert not all_but_decided(Game(seed=1).view(0))
    assert all_but_decided(split("2S 2H 2C 2D 3S 3H").view(0))
    game = dealt("KS KH KC KD QS", "2S 2H 2C 2D 3S", mode="quick")
    play(game, "KS KH KC KD", "2S 2H 2C 2D")
    assert all_but_decided(game.view(0))
    assert all_but_decided(game.view(1))


def test_catching_up_leaves_no_history_for_the_next_choice_to_read(monkeypatch):
    game = Game(seed=8)
    for seat in turns(game, 8, rounds=10):
        catch_up(game.view(seat))
    catch_up(game.view(0))
    monkeypatch.delattr(habits, "_watch")
    assert make_cpu("champion", 1).choose(game.view(0)) in game.view(0).hand
