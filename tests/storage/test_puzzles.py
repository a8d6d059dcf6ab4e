from pokewar.storage.people import GamesOf
from pokewar.system.paths import STORE_NAME
from tests.storage.support import keep, sql, won_by


def solve(store, name, *ids):
    for puzzle_id in ids:
        store.mark_solved(name, puzzle_id)


def test_each_player_keeps_their_own_in_any_spelling(open_store):
    with open_store() as store:
        solve(store, "Zoë", "crew", "lure", "crew")
        solve(store, "Zoë: *", "duel")
    store = open_store()
    assert store.solved_puzzles(" ZOË") == {"crew", "lure"}
    assert store.solved_puzzles("zoë: *") == {"duel"}
    assert store.solved_puzzles("Zoe") == set()


def test_two_windows_add_to_each_other(open_store):
    first, second = open_store(), open_store()
    solve(first, "Ann", "crew")
    solve(second, "Ann", "lure")
    second.flush()
    assert first.solved_puzzles("Ann") == {"crew", "lure"}


def test_they_follow_a_rename_a_merge_and_a_removal(folder, store):
    solve(store, "Ann", "crew", "lure")
    solve(store, "Bo", "lure", "duel")
    solve(store, "Cy", "shell")
    store.rename_person("Ann", "ANN")
    assert store.people() == ["Cy", "Bo", "ANN"]
    store.rename_person("Ann", "Annie")
    assert (store.solved_puzzles("Ann"), store.solved_puzzles("Annie")) == (set(), {"crew", "lure"})
    store.rename_person("Annie", "Bo")
    assert store.solved_puzzles("Bo") == {"crew", "lure", "duel"}
    assert store.games_of("Bo") == GamesOf(0, 0, 0, puzzles=3)
    store.remove_person("bo")
    assert store.people() == ["Cy"]
    assert sql(folder, "SELECT name, item FROM feats") == [("Cy", "shell")]


def test_clearing_records_keeps_them_and_their_player(store):
    solve(store, "Ann", "crew")
    solve(store, "zoë", "lure")
    keep(store, won_by(0))
    assert store.people() == ["Zoë", "Ann"]
    store.clear_records()
    assert (store.people(), store.solved_puzzles("Zoë")) == (["zoë", "Ann"], {"lure"})


def test_salvage_brings_them_back(folder, open_store):
    with open_store() as store:
        keep(store, won_by(0))
        solve(store, "Ann", "crew", "lure")
    file = folder / STORE_NAME
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    assert open_store().solved_puzzles("Ann") == {"crew", "lure"}
    assert list(folder.glob("*-damaged-*"))
