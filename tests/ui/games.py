"""Recorded games for the screens that look back on them."""

from random import Random

import pygame
import pytest

from pokewar.engine import Game, Move, Record, Rules
from pokewar.storage.saved import Player, SavedGame
from pokewar.ui.table.fight import Fight
from pokewar.ui.table.fight.pictures import Pictures
from tools.driver import cards

ANN, BO, RIVAL = Player("Ann"), Player("Bo"), Player("Rival", "rival")


@pytest.fixture(autouse=True)
def blank_pictures(monkeypatch):
    """Import it where no test looks at a picture: decoding them takes most of the time."""
    monkeypatch.setattr(pygame.image, "load", lambda *_: pygame.Surface((50, 70)))
    monkeypatch.setattr(Pictures, "prepare", lambda *_, **__: True)
    monkeypatch.setattr(Fight, "prepare", lambda *_: True)
    monkeypatch.setattr(Fight, "draw", lambda *_: None)


def random_game(mode="quick", seed=1, players=(ANN, RIVAL), moves=400, **rules):
    """Played at random, and left unfinished if it outlasts `moves`."""
    game, rng = Game(Rules(mode, **rules), seed), Random(seed)
    for _ in range(moves):
        if game.waiting:
            seat = rng.choice(game.waiting)
            game.step(seat, rng.choice(game.view(seat).choices or (None,)))
    return SavedGame(players, game.record)


def scripted(first, second, moves, players=(ANN, BO), **rules):
    """A fixed deal, and moves such as "0:AH 1:AD 0:resign"."""
    made = tuple(map(Move.parse, moves.split()))
    return SavedGame(players, Record(Rules(**rules), 1, (cards(first), cards(second)), made))


def long_game(rounds, players=(ANN, BO)):
    """A full game that goes on and on, because whoever leads throws the round. It is called."""
    game = Game(Rules(), 3)
    while game.view(0).round <= rounds:
        view = game.view(game.waiting[0])
        choices = sorted(view.choices, key=lambda card: 0 if card.is_joker else card.rank)
        leading = view.counts[view.seat] > view.counts[1 - view.seat]
        game.step(view.seat, choices[0 if leading else -1])
    game.call()
    return SavedGame(players, game.record)
