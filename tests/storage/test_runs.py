"""League runs and feats. The store never looks inside a run's record."""

import json

import pytest

from pokewar.storage.feats import Feat, FeatKind
from pokewar.storage.notices import GameProblem
from pokewar.storage.people import GamesOf
from tests.storage.support import is_sound, keep, sql, window, won_by
from tests.storage.test_faults import hear

RAM, CROWN, TIER = (
    Feat(FeatKind.CAUGHT, "2H"),
    Feat(FeatKind.TROPHY, "crowned"),
    Feat(FeatKind.TIER, "1"),
)


def runs_of(store, name):
    """The record in progress, and the past ones."""
    current = store.run_in_progress(name)
    return current and current.record, [run.record for run in store.past_runs(name)]


def test_a_run_is_kept_as_it_was_when_saved(open_store):
    record = {"seed": 2**70, "choices": ["é", None, [1]]}
    with open_store() as store:
        store.start_run("Zoë").save(record, earned=[RAM])
        record["choices"].append("later")
    store = open_store()
    assert runs_of(store, " ZOË") == ({"seed": 2**70, "choices": ["é", None, [1]]}, [])
    assert (store.feats("zoë"), store.feats("Zoe"), store.people()) == ({RAM}, set(), ["Zoë"])


def test_a_run_that_is_over_stays_over(store):
    store.start_run("Ann").save({"move": 1})
    slot = store.resume_run(store.run_in_progress("Ann"))
    slot.save({"move": 2}, over=True)
    slot.save({"move": 1})
    assert runs_of(store, "Ann") == (None, [{"move": 2}])


def test_each_player_has_one_run_in_progress(store):
    for seed, name in enumerate(["Ann", "Bo", "ann", "Ann"]):
        store.start_run(name).save({"seed": seed})
    assert runs_of(store, "Ann") == ({"seed": 3}, [{"seed": 2}, {"seed": 0}])
    assert runs_of(store, "Bo") == ({"seed": 1}, [])
    assert [run.record for run in store.past_runs("Ann", 1, 5)] == [{"seed": 0}]


def test_granting_twice_is_granting_once(folder, store):
    slot = store.start_run("Ann")
    slot.save({"move": 1}, earned=[RAM])
    slot.save({"move": 2}, earned=[TIER])  # it may take the place of the first in the queue
    store.grant("ANN", [TIER, CROWN])
    assert store.feats("Ann") == {RAM, TIER, CROWN}
    assert sql(folder, "SELECT count(*) FROM feats") == [(3,)]


def test_a_kill_never_parts_a_run_from_what_it_earned(folder, open_store):
    with window("run_until_killed", folder) as child:
        confirmed = [hear(child) for _ in range(5)]
        child.kill()
        confirmed += [json.loads(line) for line in child.stdout if line.endswith("\n")]
    store = open_store()
    moves = store.run_in_progress("Ann").record["moves"]
    assert moves - confirmed[-1] in (0, 1)
    assert {int(feat.item) for feat in store.feats("Ann")} == set(range(1, moves + 1))
    assert is_sound(folder)


def test_of_two_windows_on_one_run_the_later_goes_on_and_neither_is_lost(open_store):
    first, second = open_store(), open_store()
    first.start_run("Ann").save({"moves": "a"})
    slots = [store.resume_run(store.run_in_progress("Ann")) for store in (first, second)]
    for store, slot, moves in zip((first, second), slots, ("ab", "ac"), strict=True):
        slot.save({"moves": moves}, earned=[RAM])
        store.flush()
    assert runs_of(first, "Ann") == ({"moves": "ac"}, [{"moves": "ab"}])
    slots[0].save({"moves": "abd"})
    assert runs_of(first, "Ann") == ({"moves": "abd"}, [{"moves": "ac"}])


def test_a_window_that_only_looked_makes_no_copy(open_store):
    first, second = open_store(), open_store()
    (playing := first.start_run("Ann")).save({"move": 1})
    first.flush()
    second.resume_run(second.run_in_progress("Ann")).save({"move": 1})
    second.flush()
    playing.save({"move": 2})
    assert runs_of(first, "Ann") == ({"move": 2}, [])


def test_all_of_it_follows_a_rename_a_merge_and_a_removal(store):
    store.start_run("Bo").save({"seed": 1}, earned=[RAM, TIER])
    (slot := store.start_run("Ann")).save({"seed": 2}, earned=[RAM])
    store.flush()
    store.rename_person("Ann", "Annie")
    slot.save({"seed": 2, "move": 1}, earned=[CROWN])  # as a window that is still open would
    assert (store.people(), store.feats("Annie")) == (["Annie", "Bo"], {RAM, CROWN})
    store.rename_person("Annie", "Bo")
    assert runs_of(store, "Bo") == ({"seed": 2, "move": 1}, [{"seed": 1}])
    assert (store.run_in_progress("Bo").name, store.feats("Bo")) == ("Bo", {RAM, TIER, CROWN})
    assert store.games_of("Bo") == GamesOf(0, 0, 0, trophies=1, runs=2, runs_in_progress=1)
    store.remove_person("bo")
    assert (store.people(), store.feats("Bo"), runs_of(store, "Bo")) == ([], set(), (None, []))


def test_clearing_records_keeps_progress_unless_asked(store):
    keep(store, won_by(0))
    store.start_run("Zoë").save({"seed": 1}, over=True, earned=[CROWN])
    (slot := store.start_run("Zoë")).save({"seed": 2})
    store.clear_records()
    assert (store.count_games(), store.feats("Zoë")) == (0, {CROWN})
    assert runs_of(store, "Zoë") == ({"seed": 2}, [{"seed": 1}])
    store.clear_records(and_progress=True)
    slot.save({"seed": 2, "move": 1}, earned=[CROWN])
    assert (store.people(), runs_of(store, "Zoë")) == ([], (None, []))


@pytest.mark.parametrize("harm", ["record = '{'", "record = '[]'", "saved_at = NULL"])
def test_a_bad_run_is_kept_but_left_out(folder, store, harm):
    store.start_run("Ann").save({"seed": 1}, earned=[RAM])
    store.flush()
    sql(folder, f"UPDATE runs SET {harm}")
    assert (runs_of(store, "Ann"), store.feats("Ann")) == ((None, []), {RAM})
    assert store.take_notices() == [GameProblem.RUN_LEFT_OUT]
    assert sql(folder, "SELECT unreadable FROM runs") == [(1,)]


def test_a_newer_releases_feat_is_passed_over_and_kept(folder, store):
    store.grant("Ann", [RAM, TIER])
    store.flush()
    sql(folder, "UPDATE feats SET kind = 'ribbon' WHERE item = '1'")
    store.rename_person("Ann", "Bo")
    assert store.feats("Bo") == {RAM}
    assert sql(folder, "SELECT DISTINCT person, count(*) FROM feats") == [("bo", 2)]
