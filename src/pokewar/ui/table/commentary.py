"""The table in words, for speech. The board holds only what may be shown, and so may be said."""

from __future__ import annotations

from pokewar.engine.rules import majority
from pokewar.text import _, spoken, words
from pokewar.text.cast import cast_name, habit_line
from pokewar.ui.kit.input import Do
from pokewar.ui.table.board import Board
from pokewar.ui.table.table import Table
from pokewar.ui.table.team import perks


def _seats(board: Board) -> tuple[int, int]:
    return board.layout.left, 1 - board.layout.left


def story(table: Table) -> list[str]:
    """How things stand: the last clash, or before any the terms of the game. Then the score."""
    board = table.board
    lines = last_clash(board) if board.showdown else [*_goal(board), *terms(table)]
    if not board.war_link:
        lines.append(_scoreline(board))
    return lines + [speaker.describe() for speaker in table.speakers if speaker.line]


def last_clash(board: Board, in_full: bool = False) -> list[str]:
    if board.showdown is None:
        return [_("No round has been played yet.")]
    clash, end, names = board.showdown.clash, board.showdown.end, board.names
    lines = [spoken.meeting(clash, names, board.layout.left)]
    lines += spoken.sums(clash) if in_full else []
    lines += [*spoken.deeds(clash.acted, names, clash), board.showdown.verdict]
    if end:
        lines += spoken.stakes(end, names) + spoken.deeds(end.talents.acted, names)
    return lines


def terms(table: Table) -> list[str]:
    """What holds for the whole game: trainers, the arena's rule, badges and a habit."""
    board = table.board
    habits = [
        _("{name}’s habit: {line}", name=cast_name(each.member), line=habit_line(each.member))
        for each in table.speakers
    ]
    rules = [tile.label for tile in perks.perk_tiles(board)]
    return [*spoken.trainers(board.trainers, board.names, board.rules), *rules, *habits]


def teams(board: Board) -> list[str]:
    """The cards that each side has yet to show. The far side is first, as it is the less known."""
    near = board.layout.left if board.front is None else board.front
    return [
        spoken.listed(
            spoken.team_of(board.names[seat]), map(spoken.with_talent, board.unseen[seat])
        )
        for seat in (1 - near, near)
    ]


def hands(board: Board) -> list[str]:
    shown = [
        spoken.cards(board.names[seat], (p.card for p in board.halves[seat].hand if p.card))
        for seat in _seats(board)
        if seat in board.shown
    ]
    return shown or [_("No hand is showing.")]


def _scoreline(board: Board) -> str:
    first, second = _seats(board)
    score, names = board.score, board.names
    return words.scoreline(
        board.round, (score[first], score[second]), (names[first], names[second])
    )


def _goal(board: Board) -> list[str]:
    return [spoken.goal(majority(board.teams))] if board.rules.variant.has_teams else []


def _cards_left(board: Board) -> list[str]:
    """Where prizes are the score, the cards still to play say how long is left."""
    if not board.rules.variant.has_prizes:
        return []
    counts = (board.halves[seat].pile + len(board.halves[seat].hand) for seat in _seats(board))
    return [spoken.listed(_("Cards left"), map(str, counts))]


def read_out(table: Table, question: Do) -> str:
    board = table.board
    match question:
        case Do.READ_HAND:
            lines = hands(board)
        case Do.READ_SCORE:
            lines = [_scoreline(board), *_goal(board), *_cards_left(board)]
        case Do.READ_TEAMS:
            carried = spoken.carried(board.context, board.names) if board.context else []
            lines = [*teams(board), *carried, *terms(table)]
        case _:
            lines = last_clash(board, in_full=True)
    return "\n".join(filter(None, lines))
