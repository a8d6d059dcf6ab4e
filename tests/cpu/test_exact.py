import pytest

from pokewar.cpu import win_chance
from pokewar.cpu.evaluation.matrix_game import game_value
from tests.coach.brute_force import assured, at_best, solve
from tests.cpu.games import HOUSE_RULES, dealt, play, turns, varied_games

QUICK = [rules for rules in HOUSE_RULES if rules.variant.has_prizes]


def chances(game):
    return win_chance(game.view(0)), win_chance(game.view(1))


@pytest.mark.parametrize("rules", QUICK, ids=repr)
def test_the_last_cards_give_what_playing_them_every_way_gives(rules):
    seen = set()
    for number, game in enumerate(varied_games(rules, short=25)):
        for _ in turns(game, number):
            if game.between_rounds and max(game.view(0).counts) <= 3:
                least, most = solve(game, assured), solve(game, at_best)
                chance, other = chances(game)
                assert least <= chance <= most
                assert (chance == 1, chance == 0) == (least == 1, most == 0)
                assert chance + other == pytest.approx(1)
                seen.add(chance if least == most else "mixed")
    assert seen >= {0, 1, "mixed"}


def test_a_wiping_joker_cannot_catch_up():
    game = play(dealt("2S RJ", "KS 3H", mode="quick"), "2S", "KS")
    assert chances(game) == (0, 1)


def test_a_lead_that_cannot_be_caught_is_certain_before_the_cards_are_known():
    first, second = "KS KH KC KD QS QH QC QD", "2S 2H 2C 2D 3S 3H 3C 3D"
    game = dealt(f"{first} 4S 4H 4C 4D 5S 5H 5C", f"{second} 9S 9H 9C 9D 8S 8H 8C", mode="quick")
    assert 0 < chances(play(game, first[:20], second[:20]))[0] < 1
    assert chances(play(game, "QD", "3D")) == (1, 0)


def test_a_whole_hand_that_wins_by_force_is_certain():
    assert chances(dealt("KS KH KC KD QS 2H", "9S 9H 9C 8S 8H 3D", mode="quick")) == (1, 0)


def test_in_a_war_it_is_certain_only_if_no_hidden_stake_could_change_it():
    def after_staking(own):
        game = play(dealt(f"8D 2H {own}", "8S 3D QD", mode="quick"), "8D 2H", "8S 3D")
        return win_chance(game.view(0))

    assert (after_staking("KS"), after_staking("2C")) == (1, 0)
    assert 0 < after_staking("9S") < 1


def test_a_last_card_that_must_lose_ends_a_full_game():
    assert chances(dealt("KS 2D", "9H")) == (1, 0)
    assert 0 < chances(dealt("5S 2D", "9H"))[0] < 1


def test_a_game_of_guessing_has_its_known_value():
    assert game_value([[0.5, 0, 1], [1, 0.5, 0], [0, 1, 0.5]]) == pytest.approx(0.5)
    assert game_value([[1, 0], [0, 0.5]]) == pytest.approx(1 / 3)
    assert game_value([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0]]) == pytest.approx(1 / 3)
