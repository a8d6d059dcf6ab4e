"""Time the store with many games in it: python -m tools.bench.storage [--games N]"""

from __future__ import annotations

import argparse
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from pokewar.engine import Game, Rules
from pokewar.storage.saved import Player, SavedGame
from pokewar.storage.store import Store
from pokewar.system.paths import STORE_NAME

REGULAR = "Zoë"  # plays in every game, which is the worst case for her records
OPPONENTS = (
    Player("Rookie", "rookie"),
    Player("Rival", "rival"),
    Player("Champion", "champion"),
    Player("Sam"),
    Player("Noor"),
)
MODES = ("quick", "quick", "full", "classic")
DISTINCT_GAMES = 200
CALL_AT = 200  # the round after which a full game is called
REPEATS = 9
LONG_GAME = 10_000  # moves
FRAME = 1 / 60

TIME_IMPORT = """import time, logging, pokewar.engine
start = time.perf_counter()
import pokewar.storage.store
print(time.perf_counter() - start)"""


def fill(folder: Path, games: int) -> None:
    """Make a store with finished games of every mode. Beyond DISTINCT_GAMES, rows are copied."""
    rng, distinct = Random(1), min(games, DISTINCT_GAMES)
    with Store(folder) as store:
        for number in range(distinct):
            players, seat = (Player(REGULAR), rng.choice(OPPONENTS)), number % 2
            record = _play(number).record
            store.start(SavedGame((players[seat], players[1 - seat]), record, first_player=seat))
    with closing(sqlite3.connect(folder / STORE_NAME)) as db, db:
        originals = db.execute("SELECT * FROM games").fetchall()
        for revision in range(distinct + 1, games + 1):
            (old_id, _, *rest), new_id = rng.choice(originals), rng.getrandbits(63)
            blanks = ", ?" * len(rest)
            db.execute(f"INSERT INTO games VALUES (?, ?{blanks})", (new_id, revision, *rest))
            copy = "INSERT INTO moves SELECT ?, part, moves FROM moves WHERE game = ?"
            db.execute(copy, (new_id, old_id))


def _step(game: Game, rng: Random) -> None:
    seat = game.waiting[0]
    game.step(seat, rng.choice(game.view(seat).choices or (None,)))


def _play(seed: int) -> Game:
    game, rng = Game(Rules(MODES[seed % len(MODES)]), seed), Random(seed)
    while game.waiting:
        if game.rules.variant.has_hands and game.between_rounds and game.view(0).round > CALL_AT:
            game.call()
        else:
            _step(game, rng)
    return game


def long_game() -> Game:
    """Each side holds back its best cards, so the game goes on and on."""
    for seed in range(1000):
        game = Game(Rules(), seed)
        for _ in range(LONG_GAME):
            if game.waiting:
                seat = game.waiting[0]
                game.step(seat, game.view(seat).choices[0])
        if game.waiting:
            return game
    raise RuntimeError(f"no game lasted {LONG_GAME} moves")


def _seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def _report(label: str, seconds: list[float]) -> None:
    median, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
    print(f"{label:<46} median {median:7.2f} ms   worst {worst:7.2f} ms")


def _start_up(folder: Path) -> None:
    with Store(folder) as store:
        store.has_unfinished()


def _open_records(store: Store) -> None:
    store.people()
    store.listed_games(store.records(REGULAR).game_ids[-8:])


def _time_saving(store: Store) -> None:
    """Play the end of a long game, saving each move: first a move a frame, then one at a time."""
    record = long_game().record
    players = Player(REGULAR), OPPONENTS[0]
    game = Game(record.rules, record.seed)
    for move in record.moves[:-400]:
        game.apply(move)
    slot = store.start(SavedGame(players, game.record))
    store.flush()
    saves, commits = [], []
    for move in record.moves[-400:-100]:
        game.apply(move)
        saves.append(_seconds(lambda: slot.save(SavedGame(players, game.record), None)))
        time.sleep(FRAME)
    for move in record.moves[-100:]:
        game.apply(move)
        slot.save(SavedGame(players, game.record), None)
        commits.append(_seconds(store.flush))
    _report(f"Saving move {LONG_GAME:,}, on the drawing thread", saves)
    _report("Until that move is on the disk", commits)
    _report("Resuming that game", [_seconds(lambda: store.resume(slot.id)) for _ in range(REPEATS)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    command = [sys.executable, "-c", TIME_IMPORT]
    _report("Import", [float(subprocess.check_output(command)) for _ in range(REPEATS)])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _start_up(folder)
        _report("Start-up, no games", [_seconds(lambda: _start_up(folder)) for _ in range(REPEATS)])
        fill(folder, games)
        times = [_seconds(lambda: _start_up(folder)) for _ in range(REPEATS)]
        _report(f"Start-up, {games:,} games", times)
        with Store(folder) as store:
            times = [_seconds(lambda: _open_records(store)) for _ in range(REPEATS)]
            _report(f"Records, {store.count_games():,} games", times)
            _time_saving(store)
        print(f"Size: {sum(file.stat().st_size for file in folder.iterdir()) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
