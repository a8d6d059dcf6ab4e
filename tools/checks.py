"""What must hold at any table that is at rest. The tests and the monkey both ask."""

from __future__ import annotations

from pokewar.engine import Game
from pokewar.play.match import Awaiting
from pokewar.ui.screens.match.table_scene import TableScene
from pokewar.ui.table.board import Board


def _described(board: Board) -> object:
    sides = [
        (
            [piece.card for piece in side.hand],
            [piece.card for piece in side.stakes],
            [piece.card for piece in (*side.ties, side.fighter) if piece],
            (side.pile, side.prizes, side.top_prize, side.stakes_owed),
        )
        for side in board.halves
    ]
    return (
        sides,
        board.score,
        board.round,
        len(board.rounds),
        board.rounds[-1:],
        board.war_link,
        board.unseen,
        board.context,
        board.led,
    )


def assert_board_matches_game(scene: TableScene) -> None:
    """The motion left the table as a fresh look at the replayed record would lay it."""
    board, match = scene.table.board, scene.match
    game = match._game
    replayed = Game.from_record(game.record)
    assert all(replayed.view(s) == game.view(s) for s in (0, 1)), "it replays to another game"
    sight = match.sight
    assert all(sight.hands[seat] is not None for seat in board.shown), "a secret hand is face up"
    if match.awaiting is Awaiting.EVERYONE:  # the table is half-way through a move
        assert all(half.fighter for half in board.halves)
        return
    shown, expected = _described(board), _described(Board(board.layout, board.names, sight))
    assert shown == expected, f"the table shows {shown}, not {expected}"
