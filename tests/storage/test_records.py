from dataclasses import replace

import pytest

from pokewar.storage.records import GameLength, PlayerRecords, Tally
from pokewar.storage.saved import Player
from tests.storage.support import RIVAL, SAM, ZOE, classic, game_of, keep, won_by


def test_a_stranger_has_empty_records(store):
    keep(store, won_by(0))
    assert store.records("Sam") == store.records("") == PlayerRecords()


def test_wins_and_streaks_in_either_seat(store):
    for number, outcome in enumerate("WWWLWDWW"):
        seat = number % 2
        winner = {"W": seat, "L": 1 - seat, "D": None}[outcome]
        keep(store, won_by(winner), (SAM, ZOE) if seat else (ZOE, SAM))
    assert store.records("Zoë").overall == Tally(8, 6, 1, 1, current_streak=2, best_streak=3)
    assert store.records("Sam").by_opponent == {ZOE: Tally(8, 1, 6, 1, 0, 1)}


def test_resigning_is_a_loss_and_leaving_is_not(store):
    resigned = game_of(moves=5)
    resigned.resign(0)
    keep(store, resigned)
    keep(store, game_of(moves=5))
    assert store.records("Zoë").overall == Tally(games=1, losses=1)


def test_by_mode(store):
    quick = game_of(moves=2)
    quick.resign(0)
    for game in (won_by(0), quick, won_by(0)):
        keep(store, game)
    two_wins = Tally(2, 2, 0, 0, 2, 2)
    assert store.records("Zoë").by_mode == {"classic": two_wins, "quick": Tally(1, 0, 1)}
    assert store.records("Zoë", "classic").overall == two_wins


def test_a_person_called_rival_is_not_the_cpu(store):
    keep(store, won_by(0), (ZOE, RIVAL))
    keep(store, won_by(0), (ZOE, replace(RIVAL, cpu_seed=6)))
    keep(store, won_by(1), (ZOE, Player("Rival")))
    opponents = store.records("Zoë").by_opponent
    assert [(player, tally.wins) for player, tally in opponents.items()] == [
        (Player("Rival"), 0),
        (Player("Rival", "rival"), 2),
    ]
    assert store.records("Rival").overall.games == 1


def test_spellings_are_one_person_shown_as_last_typed(store):
    for name in ("zoë ", "ZOE\u0308", "Zoë"):
        keep(store, won_by(0), (Player(name), RIVAL))
        keep(store, won_by(0), (RIVAL, SAM))
    assert store.people() == ["Sam", "Zoë"]
    assert store.records("zoe\u0308").overall.wins == 3


def test_a_game_against_oneself_counts_once(store):
    keep(store, won_by(0), (ZOE, Player("zoë")))
    assert store.records("Zoë").overall.games == store.count_games("Zoë") == 1


def test_wars_and_hauls_belong_to_whoever_won_them(store):
    keep(store, classic("5H 2H 7H 3H KH", "5C 2C 7C 3C 4C"), (ZOE, SAM))
    keep(store, classic("5H 2H KH", "5C 2C 4C"), (SAM, ZOE))
    zoe, sam = store.records("Zoë"), store.records("Sam")
    assert (zoe.wars_won, zoe.biggest_haul, sam.wars_won, sam.biggest_haul) == (2, 10, 1, 6)


def test_shortest_and_longest(store):
    resigned = game_of(moves=0)
    resigned.resign(1)
    keep(store, resigned)
    assert store.records("Zoë").shortest is None
    short = keep(store, classic("KH QH", "2C 3C"))
    keep(store, classic("KH QH", "2C 3C"))
    long = keep(store, classic("KH QH JH", "2C 3C 4C"))
    records = store.records("Zoë")
    assert (records.shortest, records.longest) == (GameLength(2, short), GameLength(3, long))


def test_coached_games_are_counted_for_the_coached_seat(store):
    keep(store, won_by(0), (SAM, replace(ZOE, coached=True)))
    assert [store.records(name).coached_games for name in ("Zoë", "Sam")] == [1, 0]


COACHED_ZOE = replace(ZOE, coached=True, coach_decided=True)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_game_that_the_coach_won_earns_nothing(store, seat):
    own = keep(store, won_by(0))
    piles, players = ["5H 2H KH QH", "5C 2C 4C 3C"], [COACHED_ZOE, SAM]
    if seat:
        piles.reverse()
        players.reverse()
    coachs = keep(store, classic(*piles), tuple(players))
    records = store.records("Zoë")
    assert records.overall == records.by_mode["classic"] == Tally(1, 1, 0, 0, 1, 1)
    assert (records.wars_won, records.biggest_haul, records.longest) == (0, 2, GameLength(1, own))
    assert (records.coach_wins, records.game_ids) == (1, (coachs, own))
    assert records.by_opponent[SAM] == Tally()
    assert [game.won_by_coach for game in store.listed_games(records.game_ids)] == [True, False]
    assert store.records("Sam").overall == Tally(games=1, losses=1)


def test_the_coach_cannot_be_used_to_dodge_a_loss(store):
    keep(store, won_by(0))
    keep(store, won_by(1), (COACHED_ZOE, RIVAL))
    assert store.records("Zoë").overall == Tally(2, 1, 1, 0, current_streak=0, best_streak=1)
    assert not store.past_games(0, 1)[0].won_by_coach


def test_a_win_that_the_coach_only_finished_counts(store):
    keep(store, won_by(0), (replace(ZOE, coached=True), RIVAL))
    assert store.records("Zoë").overall == Tally(1, 1, 0, 0, 1, 1)
