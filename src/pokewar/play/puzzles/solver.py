"""Plays every line of a short ending on the engine itself, so it restates no rule.

Nothing is hidden: a lead or a stake leaves an open hand, so both sides know which card it was.
In a war the player stakes first, and the defender then stakes knowing what they chose.
"""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.engine import Game, Move
from pokewar.engine.rules import Cards
from pokewar.play.puzzles.puzzle import DEFENDER, PLAYER


def can_win(game: Game) -> bool:
    """Whether the player wins from here against every defence. A draw is no win."""
    return _play_out(game.copy())


def _play_out(game: Game) -> bool:
    """`can_win`, using the game up: copying is most of the work, and a last choice needs none."""
    while not game.result:
        seat = mover(game)
        *others, last = _choices(game)
        for card in others:
            if _play_out(after(game, card)) == (seat == PLAYER):
                return seat == PLAYER
        game.step(seat, last)
    return game.result.winner == PLAYER


def winning_cards(game: Game) -> Cards:
    """The player's choices, when it is their turn, that win against every defence."""
    return tuple(card for card in _choices(game) if _play_out(after(game, card)))


def stubborn_defence(game: Game) -> Card:
    """A card that beats the player, or else the one that leaves them least room for error."""
    return min(_choices(game), key=lambda card: _ease(after(game, card)))


def main_line(game: Game) -> list[Move]:
    """The player's win against the stubborn defence, from a game that they can win."""
    moves = []
    while not game.result:
        seat = mover(game)
        card = winning_cards(game)[0] if seat == PLAYER else stubborn_defence(game)
        moves.append(Move(seat, card))
        game = after(game, card)
    return moves


def mover(game: Game) -> int:
    return PLAYER if PLAYER in game.waiting else DEFENDER


def after(game: Game, card: Card) -> Game:
    """A copy, in which whoever is to move has laid this card."""
    twin = game.copy()
    twin.step(mover(game), card)
    return twin


def _choices(game: Game) -> Cards:
    return game.view(mover(game)).choices


def _ease(game: Game) -> float:
    """The share of the player's next choices that win: 0 if they are lost, 2 if they have won."""
    if game.result:
        return 2.0 * (game.result.winner == PLAYER)
    if mover(game) == DEFENDER:
        return min(_ease(after(game, card)) for card in _choices(game))
    return len(winning_cards(game)) / len(_choices(game))
