import pytest

from pokewar.cards import JOKERS, TRAINERS, Card
from pokewar.cpu import make_cpu
from pokewar.cpu.evaluation.appraisal import appraise
from pokewar.cpu.evaluation.card_values import CardValues, Gains
from pokewar.cpu.evaluation.wars import WarOutlook
from pokewar.cpu.knowledge.forecast import Forecast
from pokewar.cpu.knowledge.habits import HABITS, reading_of
from pokewar.cpu.knowledge.holdings import holdings_of
from pokewar.cpu.knowledge.likely_hand import LikelyHand
from pokewar.engine import Game, Phase, Rules
from pokewar.play.simulation import Contest, summarise
from tests.cpu.games import dealt, dealt_in_full, play, turns
from tools.cpu.panel import ENTRANTS


@pytest.mark.parametrize("opponent", ["highest", "lowest", "strong-or-worst"])
def test_a_firm_habit_is_read_and_its_cards_foreseen(opponent):
    game, players = Game(seed=7), (ENTRANTS["rookie"](1), ENTRANTS[opponent](1))
    game.step(0, TRAINERS[0])
    game.step(1, TRAINERS[1])
    foreseen = []
    while game.waiting and game.view(0).round < 45:
        seat = game.waiting[0]
        view = game.view(seat)
        if seat == 0 and view.round > 22 and game.between_rounds:
            foreseen.append(appraise(view).expected[players[1].choose(game.view(1)).index])
        game.step(seat, players[seat].choose(view))
    belief = reading_of(game.view(0)).belief
    assert HABITS[belief.index(max(belief))].firmness == 1
    assert sum(foreseen) / len(foreseen) > 2 / 6  # a blind guess at a known hand gets 1 / 6


def test_the_highest_of_two_cards_drawn_from_four_follows_the_exact_odds():
    hand = LikelyHand(dict.fromkeys(range(4), 0.0), pool=0b1111, drawn=2, pool_size=4)
    assert hand.first_of([3, 2, 1, 0]) == pytest.approx({3: 3 / 6, 2: 2 / 6, 1: 1 / 6})


def test_it_mixes_its_plays_against_someone_with_no_habit():
    game, mixed = Game(seed=8), []
    for seat in turns(game, 8, rounds=45):
        view = game.view(seat)
        if view.round > 20 and view.phase is Phase.PLAY:
            mixed.append(len({make_cpu("champion", seed).choose(view) for seed in range(4)}) > 1)
    assert sum(mixed) > len(mixed) / 5


# A few games only catch a collapse. The real figures come from tools/cpu/benchmark.py.
@pytest.mark.parametrize(
    ("player", "against", "mode", "games", "least"),
    [
        ("champion", "highest", "full", 10, 0.8),
        ("champion", "highest", "quick", 16, 0.65),
        ("highest", "rookie", "full", 40, 0.8),
        ("rival", "rookie", "full", 30, 0.7),
    ],
)
def test_the_stronger_player_wins_most(player, against, mode, games, least):
    match = Contest(Rules(mode), (ENTRANTS[player], ENTRANTS[against]), seed=1, max_rounds=200)
    assert summarise(list(match.outcomes(games))).score >= least


def test_a_stealing_joker_is_expected_in_a_war():
    def joker_odds(joker):
        game = dealt_in_full(
            "8D 2H 3H 4H 5H KH", "8S 9D 9C TD 2D KC", "AC AD", mode="quick", joker=joker
        )
        play(game, "8D 2H 3H 4H", "8S 9D 9C TD")
        return sum(appraise(game.view(0)).expected[card.index] for card in JOKERS)

    assert joker_odds("steal") > 3 * joker_odds("wipe")


def test_a_war_is_valued_by_the_best_fighter_left():
    def value_of_a_war(fighter):
        view = dealt(f"8D 2H 3H 4H 5H {fighter}", "8S 9D 9C TD TC JD", mode="quick").view(0)
        holdings = holdings_of(view)
        wars = WarOutlook(view, holdings, CardValues(view, holdings), Forecast(view, holdings))
        return wars.value(Card.parse("8D").index, Card.parse("8S").index, Gains(2, -2, 0))

    # Both hands keep a Fire 5, which loses to anything. Only the King can win the ten cards.
    assert value_of_a_war("KS") > value_of_a_war("6H") + 10
