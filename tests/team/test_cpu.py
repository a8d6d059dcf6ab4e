"""Team Battle's opponents and win chance."""

from dataclasses import replace
from random import Random

import pytest

from pokewar.cards import Card
from pokewar.cpu import LEVELS, finish, make_cpu, think, win_chance
from pokewar.cpu.team import chance, endgame, situation
from pokewar.cpu.team.instinct import Instinct
from pokewar.cpu.team.playout import Sample, play_out
from pokewar.cpu.team.reading import read
from pokewar.cpu.team.situation import situation_of
from pokewar.engine import Context, Game, Position, Rules, talent_named
from pokewar.engine.team import scoring
from pokewar.play.simulation import Contest, summarise
from tests.engine.battles import battle
from tests.engine.support import cards
from tests.team.battles import can_force_win, look_alikes, moments, turns
from tools.cpu.team_panel import TEAM_ENTRANTS

TEAM = Rules("team")


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_depends_only_on_the_seed_and_the_view(level):
    cpu = make_cpu(level, 3)
    for _, view in turns([1])[::5]:
        warm = cpu.choose(view)
        situation._instinct.cache_clear()
        assert finish(think(make_cpu(level, 3), view)) is warm
        assert warm in view.choices


def test_champion_thinks_in_many_slices():
    assert sum(1 for _ in make_cpu("champion", 1).think(turns([1])[0][1])) > 100


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "teams", [("7H", "7H"), ("7H 2S", "7H 2S 3C 4H 5D 6S 8C"), ("6D 2D 4H", "6D 2D 4H")]
)
def test_any_teams_can_be_played(level, teams):
    game, cpu = Game(TEAM, 1, tuple(map(cards, teams))), make_cpu(level, 1)
    while game.waiting:
        assert all(0 <= win_chance(game.view(seat)) <= 1 for seat in (0, 1))
        game.step(game.waiting[-1], cpu.choose(game.view(game.waiting[-1])))


class Recorded(Instinct):
    """Notes each card that a sampled game lays."""

    def __init__(self, book):
        super().__init__(book)
        self.laid = [], []

    def play(self, scene, seat, *rest):
        self.laid[seat].append(super().play(scene, seat, *rest))
        return self.laid[seat][-1]

    def stake(self, seat, *rest):
        self.laid[seat].append(super().stake(seat, *rest))
        return self.laid[seat][-1]


@pytest.mark.parametrize(("size", "handicap"), [(12, (0, 0)), (12, (2, 0)), (7, (0, 0))])
def test_a_sampled_game_ends_as_the_engine_ends_it(size, handicap):
    for seed in range(25):
        game = moments(seed, size, handicap)[0].copy()
        now = situation_of(game.view(0))
        book, style = now.book, Recorded(now.book)
        hands = tuple(book.mask(seat, game.view(seat).hand) for seat in (0, 1))
        piles = tuple(
            [book.teams[seat].index(card) for card in reversed(game._sides[seat].pile)]
            for seat in (0, 1)
        )
        score, margin = play_out(now._replace(instinct=style), Sample(hands, piles, None, style))
        while game.waiting:
            seat = game.waiting[0]
            hand = game.view(seat).hand
            game.step(seat, book.teams[seat][style.laid[seat].pop(0)] if hand[1:] else hand[0])
        prizes = game.view(0).prizes
        assert (score, margin) == (
            {0: 1, 1: 0, None: 0.5}[game.result.winner],
            prizes[0] - prizes[1],
        )
        assert style.laid == ([], [])


def test_the_search_follows_a_changed_rule(monkeypatch):
    """Whoever takes this clash has 13. The Grass 2 can do so only if Snails get 20 points."""
    position = Position(
        (TWELVE, TWELVE), (cards("2D 9H"), cards("KH KS")),
        cards("AH AS"), (11, 9), Context(0, last_winner=0),
    )  # fmt: skip
    view = Game(TEAM, 1, position=position).view(0)
    assert win_chance(view) == 0
    shell = talent_named("shell")
    mighty = replace(shell, from_past=lambda *_: 20)
    plain = scoring.talent_of
    monkeypatch.setattr(scoring, "talent_of", lambda c: mighty if c in shell.cards else plain(c))
    monkeypatch.setattr(chance, "_recent", {})
    situation._instinct.cache_clear()
    try:
        assert win_chance(view) == 1
    finally:
        situation._instinct.cache_clear()


TWELVE = cards("2D 3H 4H 5H 6H 7H 8H 9H TH JH KH KS")


def test_certainty_is_claimed_exactly_when_the_engine_can_force_it():
    sure = 0
    for game, view in turns(range(14), size=3):
        for seat in (0, 1):
            if (games := look_alikes(game, seat)) is not None:
                forced = can_force_win(games, seat)
                assert (win_chance(game.view(seat)) == 1) == forced
                sure += forced
            if win_chance(game.view(seat)) == 0:
                assert win_chance(game.view(1 - seat)) == 1, view
    assert sure > 20


def test_champion_converts_every_certain_win():
    tried = 0
    for game, view in turns(range(10, 16)):
        if view.round > 4 and win_chance(view) == 1:
            game, rng, tried = game.copy(), Random(tried), tried + 1
            while game.waiting:
                turn = game.view(game.waiting[0])
                own = turn.seat == view.seat
                game.step(
                    turn.seat,
                    make_cpu("champion").choose(turn) if own else rng.choice(turn.choices),
                )
            assert game.result.winner == view.seat
    assert tried > 5


def test_an_ending_is_worth_the_same_from_both_seats():
    short = [game for game, _ in turns(range(30), size=4) if game.between_rounds]
    for game in short:
        first, second = (finish(endgame.chance(situation_of(game.view(seat)))) for seat in (0, 1))
        assert first + second == pytest.approx(1)


def test_the_chance_follows_the_teams_the_prizes_and_a_helping_hand():
    assert 0.3 < win_chance(Game(TEAM, 1).view(0)) < 0.7
    assert win_chance(Game(Rules("team", handicap=(3, 0)), 1).view(0)) > 0.9
    views = [view for _, view in turns(range(8)) if view.round > 3]
    ahead = [
        win_chance(view)
        for view in views
        if view.prizes[view.seat] - view.prizes[1 - view.seat] > 5
    ]
    assert sum(ahead) / len(ahead) > 0.7


def test_a_habit_of_playing_high_is_noticed():
    game, highest, rival = moments(5)[0].copy(), TEAM_ENTRANTS["highest"](1), make_cpu("rival", 1)
    while game.view(0).round < 6:
        view = game.view(game.waiting[0])
        game.step(view.seat, (rival, highest)[view.seat].choose(view))
    now = situation_of(game.view(0))
    assert (
        sum(g.chance for g in finish(read(game.view(0), now)) if g.style is not now.instinct) > 0.7
    )


def test_champion_picks_its_trainer_by_the_teams():
    for own, trainer in (("5H 6H 7H 8H", "AH"), ("5S 6S 7S 9S", "AS")):
        game = Game(TEAM, 1, (cards(own), cards("5S 6S 7S 9S")))
        assert make_cpu("champion").choose(game.view(0)) is Card.parse(trainer)


def test_rival_answers_a_known_lead_with_its_cheapest_winner():
    game = battle("2H 9H KH", "8S 5D TD", pad=False, trainers="AH AC")
    game.step(1, Card.parse("5D"))
    answers = [str(make_cpu("rival", seed).choose(game.view(0))) for seed in range(20)]
    assert answers.count("9H") >= 16


@pytest.mark.parametrize(
    ("player", "against", "games", "least"),
    [("champion", "rival", 4, 0.75), ("rival", "rookie", 20, 0.8), ("child", "rookie", 30, 0.7)],
)
def test_the_levels_are_in_order(player, against, games, least):
    contest = Contest(TEAM, (TEAM_ENTRANTS[player], TEAM_ENTRANTS[against]), 1, 99)
    assert summarise(list(contest.outcomes(games))).score >= least
