"""What the other processes in the fault tests do. Each reports in lines of JSON."""

import json
import os
import sys
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from itertools import count

from pokewar.storage import salvage, schema, writer
from pokewar.storage.database import Unavailable
from pokewar.storage.feats import Feat, FeatKind
from pokewar.storage.replays import ReplayError, write_replay
from pokewar.storage.store import Store
from pokewar.text.storage import notice, replay_problem
from tests.storage.support import game_of, keep, play, saved

NOBODY = 65534


def say(value):
    print(json.dumps(value), flush=True)


def play_until_killed(folder):
    """Short games, one after another, saying when each move is on the disk."""
    store = Store(folder)
    for seed in count():
        game = game_of(moves=0, seed=seed)
        slot = store.start(saved(game))
        for move in game_of(moves=5, seed=seed).record.moves:
            game.apply(move)
            slot.save(saved(game), None)
            store.flush()
            say([seed, len(game.record.moves)])
        game.resign(1)
        slot.save(saved(game), game.result)
        store.flush()
        say([seed, len(game.record.moves)])


def die_in_a_transaction(folder):
    """Waits to be killed with half of a large change already in the file."""
    import sqlite3

    db = sqlite3.connect(f"{folder}/pokewar.sqlite3")
    db.execute("PRAGMA cache_size = 1")
    db.execute("UPDATE moves SET moves = hex(randomblob(100000))")
    say("writing")
    input()


def move_and_wait(folder):
    store = Store(folder)
    keep(store, game_of(moves=9))
    input()


def move_and_exit(folder):
    keep(Store(folder), game_of(moves=9))


def continue_game(folder, game_id, seed):
    """Resume, wait for the word, then finish that game and ten more."""
    with Store(folder) as store:
        _, slot, game = store.resume(int(game_id))
        say("ready")
        input()
        for turn in count(int(seed)):
            slot.save(saved(play(game, 1, turn)), game.result)
            if turn % 4 == 0:
                _flush_in_turn(store)
            if game.result:
                break
        for number in range(10):
            keep(store, game_of(seed=int(seed) + number))
            _flush_in_turn(store)
        say({"id": slot.id, "record": game.record.to_dict(), "notices": store.take_notices()})


def open_on_the_word(folder):
    say("ready")
    input()
    with Store(folder) as store:
        keep(store, game_of())
        _flush_in_turn(store)
        say(store.take_notices())


def _flush_in_turn(store):
    flushed = store.ask(store.flush)
    flushed.join(30)
    flushed.result()


def read_only(folder):
    if os.getuid() == 0:  # root may write anywhere
        import_module("pokewar.storage.records")  # loaded late, when it may be out of reach
        os.setuid(NOBODY)
    _play_without_saving(folder)


def full_disk(folder, room, freed_before_exit):
    """The system refuses to write past `room` bytes in any file, as a full disk would."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(room), before[1]))
    store = _play_without_saving(folder)
    if freed_before_exit == "True":
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    store.close()


def salvage_on_a_full_disk(folder):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    with Store(folder) as store:
        say([store.count_games(), [type(fact).__name__ for fact in store.take_notices()]])


def die_in_salvage(folder, step):
    """Dies, as in a power cut, on reaching this function of `salvage`."""
    setattr(salvage, step, lambda *_: os._exit(9))
    Store(folder, patience=30)


def die_in_upgrade(folder, changes_made):
    """Dies with some of the upgrade to format 2 already in the file."""

    def spill_and_die(db):
        db.execute("PRAGMA cache_size = 1")
        db.execute("CREATE TABLE filler AS SELECT randomblob(100000)")
        os._exit(9)

    first, second = schema._STEPS[:2]
    schema._STEPS = (first, (*second[: int(changes_made)], spill_and_die))
    Store(folder, patience=30)


def upgrade_on_a_full_disk(folder, room):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (int(room), resource.RLIM_INFINITY))
    with Store(folder) as store:
        say([store.count_games(), sorted(store.solved_puzzles("Ann"))])


def run_until_killed(folder):
    """A run that catches a creature at every move, saying when each move is on the disk."""
    store = Store(folder)
    slot = store.start_run("Ann")
    for moves in count(1):
        slot.save({"moves": moves}, earned=[Feat(FeatKind.CAUGHT, str(moves))])
        store.flush()
        say(moves)


def _play_without_saving(folder):
    writer.TELL_AFTER = 0
    store = Store(folder)
    store.save_settings(replace(store.load_settings(), muted=True))
    game_id = keep(store, game_of("classic", moves=100))
    _, slot, game = store.resume(game_id)
    play(game)
    slot.save(saved(game), game.result)
    for seed in range(30):
        keep(store, game_of("classic", seed=seed))
        if seed % 10 == 0:
            with suppress(Unavailable):
                store.flush()
    try:
        export = str(write_replay(saved(game), folder))
    except ReplayError as fault:
        export = replay_problem(fault)
    say(
        {
            "games": store.records("Zoë").overall.games,
            "muted": store.load_settings().muted,
            "export": export,
            "notices": list(map(notice, store.take_notices())),
        }
    )
    return store


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
