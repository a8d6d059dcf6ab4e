import pytest

from pokewar.coach.highlights import best_creature, best_moment
from pokewar.engine import Game, Rules
from pokewar.text.coach import creature_sentence, moment_sentence
from tests.cpu.games import cards, dealt, play, turns


def quick(first, second, trainers="AS AH", **rules):
    """A Quick Battle in which both play their cards in the order dealt."""
    return play(dealt(first, second, trainers, mode="quick", **rules), first, second).view(1)


def test_the_best_creature_is_the_one_that_took_most():
    game = play(dealt("KS QS", "2D 3D 4D"), "KS QS KS", "2D 3D 4D")
    assert best_creature(game.view(1), 0) == (*cards("KS"), 2, 4)
    assert creature_sentence(best_creature(game.view(1), 0)) == (
        "Electric King won 2 clashes and took 4 cards."
    )
    assert best_creature(game.view(0), 1) is best_moment(game.view(0), 1) is None


def test_a_joker_is_no_creature():
    assert best_creature(quick("RJ", "KD", joker="steal"), 0) is None


@pytest.mark.parametrize(
    ("view", "sentence"),
    [
        (quick("KD 8D 2H 9H", "2S 8S 3H 4H"), "Round 2: Fire 9 won a war for 6 cards."),
        (
            quick("8D 2H 3H 4H 9D KC", "8S 2C 3C 4C 9S 5C"),
            "Round 1: after 2 ties, Water King won a war for 12 cards.",
        ),
        (quick("KD 2C", "2S KC", underdog=True), "Round 2: little Water 2 toppled Water King."),
        (quick("9D RJ", "2S KC", joker="steal"), "Round 2: Red Joker made off with Water King."),
        (quick("7H", "8D", "AH AS"), "Round 1: bonuses lifted Fire 7 over Grass 8."),
        (
            quick("KD 2D QD JD", "3S 9S 4S 5S"),
            "Round 3: Grass Queen beat Electric 4 to take the lead for good.",
        ),
        (
            quick("2D 3D 4D 2C 3C KD QD JD KC QC JC", "8S 9S TS JS QS 2S 3S 4S 5S 6S 7S"),
            "Round 11: once 10 cards behind, Water Jack took the lead for good.",
        ),
    ],
    ids=["war", "double war", "underdog", "steal", "bonus", "decider", "comeback"],
)
def test_each_kind_of_moment(view, sentence):
    assert moment_sentence(best_moment(view, 0)) == sentence


def test_classic_war_has_highlights_too():
    game = Game(Rules("classic"), 1, (cards("5H 2H AH"), cards("5S 3S KS")))
    list(turns(game, 1))
    moment = best_moment(game.view(0), 0)
    assert (moment.round, moment.card, moment.beaten, moment.cards_taken) == (1, *cards("AH KS"), 6)
    assert best_creature(game.view(0), 0) == (*cards("AH"), 1, 6)


def test_a_game_resigned_at_once_has_none():
    game = Game(seed=1)
    game.resign(1)
    assert best_creature(game.view(0), 0) is best_moment(game.view(0), 0) is None
