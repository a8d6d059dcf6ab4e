from pokewar.storage.people import FORMER_PLAYER, GamesOf
from pokewar.storage.records import Tally
from pokewar.storage.saved import Player
from tests.storage.support import RIVAL, SAM, ZOE, game_of, keep, sql, won_by


def test_a_new_name_takes_over_records_replays_and_unfinished_games(store):
    first, second = keep(store, won_by(0)), keep(store, won_by(0), (SAM, Player("zoë")))
    waiting = keep(store, game_of(moves=3))
    before = store.records("Zoë")
    store.rename_person("ZOË", " Zoe\tB ")
    assert (store.people(), store.records("Zoe B")) == (["Sam", "Zoe B"], before)
    assert store.load(first).players == store.load(waiting).players == (Player("Zoe B"), RIVAL)
    assert store.load(second).players == (SAM, Player("Zoe B"))


def test_renaming_a_person_called_rival_spares_the_cpu(store):
    game_id = keep(store, won_by(0), (Player("Rival"), RIVAL))
    store.rename_person("Rival", "Sam")
    assert store.load(game_id).players == (SAM, RIVAL)


def test_merged_games_make_one_streak_in_the_order_they_were_played(store):
    for player, winner in ((ZOE, 0), (SAM, 1), (SAM, 0), (ZOE, 0), (SAM, 0)):
        keep(store, won_by(winner), (player, RIVAL))
    store.rename_person("Sam", "Zoë")
    assert store.people() == ["Zoë"]
    assert store.records("Zoë").overall == Tally(5, 4, 1, 0, current_streak=3, best_streak=3)


def test_removing_a_person_leaves_other_peoples_records(folder, store):
    keep(store, won_by(0))
    keep(store, won_by(0), (ZOE, ZOE))
    keep(store, game_of(moves=3), (SAM, ZOE))
    shared = keep(store, won_by(1), (ZOE, SAM))
    keep(store, won_by(0), (SAM, RIVAL))
    assert store.games_of("zoë") == GamesOf(alone=2, shared=1, unfinished=1)
    store.remove_person("Zoë")
    assert (store.people(), store.count_games(), store.unfinished()) == (["Sam"], 2, [])
    assert store.records("Sam").overall == Tally(2, 2, 0, 0, 2, 2)
    assert store.load(shared).players == (Player(FORMER_PLAYER), SAM)
    assert "Zo" not in str(sql(folder, "SELECT * FROM games"))
    store.remove_person("Sam")
    assert store.count_games() == 0
    assert sql(folder, "SELECT * FROM moves") == []
