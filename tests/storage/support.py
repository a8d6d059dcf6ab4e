"""Games to store, and ways to reach around the store."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from pokewar.cards import Card
from pokewar.engine import Game, Rules
from pokewar.storage.saved import Player, SavedGame
from pokewar.system.paths import STORE_NAME

ROOT = Path(__file__).parents[2]
SAMPLES = Path(__file__).parent / "samples"
ZOE, SAM, RIVAL = Player("Zoë"), Player("Sam"), Player("Rival", "rival", cpu_seed=5)


def play(game, moves=10**6, seed=0):
    """Make up to this many random moves."""
    rng = Random(seed)
    while game.waiting and moves:
        seat = game.waiting[0]
        game.step(seat, rng.choice(game.view(seat).choices or (None,)))
        moves -= 1
    return game


def game_of(mode="quick", moves=10**6, seed=1):
    return play(Game(Rules(mode), seed), moves, seed)


def classic(first, second):
    """A Classic War played out from two short piles."""
    deal = [[Card.parse(code) for code in pile.split()] for pile in (first, second)]
    return play(Game(Rules("classic"), 1, deal))


def won_by(seat):
    return classic(*{0: ("KH", "2C"), 1: ("2H", "KC"), None: ("5H", "5C")}[seat])


def saved(game, players=(ZOE, RIVAL), **extras):
    return SavedGame(players, game.record, **extras)


def keep(store, game, players=(ZOE, RIVAL), **extras):
    """Store a game as the window does, and return its id."""
    slot = store.start(saved(game, players, **extras))
    slot.save(saved(game, players, **extras), game.result)
    return slot.id


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / STORE_NAME)) as db, db:
        return db.execute(statement, values).fetchall()


def is_sound(folder):
    return sql(folder, "PRAGMA integrity_check") == [("ok",)]


@contextmanager
def window(role, *arguments):
    """Another process that uses the store: one of the functions in `windows.py`."""
    command = [sys.executable, "-m", "tests.storage.windows", role, *map(str, arguments)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as child:
        try:
            yield child
        finally:
            child.kill()
