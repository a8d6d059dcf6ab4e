"""What must hold at any table that is at rest. The tests and the monkey both ask."""

from __future__ import annotations

from pokewar.engine import Game
from pokewar.play.session import views_of
from pokewar.ui.screens.match.game import GameScene
from pokewar.ui.table.board import Board


def _described(board: Board) -> object:
    sides = [
        (
            [piece.card for piece in side.hand],
            [piece.card for piece in side.stakes],
            [piece.card for piece in (*side.ties, side.fighter) if piece],
            (side.pile, side.prizes, side.top_prize, side.stakes_owed),
        )
        for side in board.sides
    ]
    return sides, board.score, board.round, len(board.rounds), board.rounds[-1:], board.war_link


def assert_board_matches_game(scene: GameScene) -> None:
    """The motion left the table as a fresh look at the replayed record would lay it."""
    board, game = scene.table.board, scene.session.game
    views = views_of(Game.from_record(game.record))
    assert views == views_of(game), "the record replays to another game"
    assert board.shown <= {scene.session.looking}, "a secret hand is face up"
    shown, expected = (
        _described(board),
        _described(Board(board.layout, board.names, views, board.shown)),
    )
    assert shown == expected, f"the table shows {shown}, not {expected}"
