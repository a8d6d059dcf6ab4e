"""The puzzles, in the order that teaches. `tools/puzzles.py` finds more, and shows their lines.

Pairs have the player first. Each one's words are in `text/puzzles.py`, under its id.
"""

from __future__ import annotations

from collections.abc import Container

from pokewar.play.puzzles.puzzle import DEFENDER, PLAYER, Puzzle, puzzle

# fmt: off
PUZZLES = (
    # One talent each
    puzzle(
        "plunder", talents="plunder",
        hands=("7C 8S", "4C TS"), lead="4C",
        prizes=(10, 10), last_winner=DEFENDER, trainers="AC AH",
        played=("4S 6S 2D KD JH 5H 3C TH QD 9S", "8H QS JC 6C 2C KH 9C 5S 3S 7S"),
    ),
    puzzle(
        "hothead", talents="hothead",
        hands=("4S 7H", "5D TH"),
        prizes=(10, 10), last_winner=PLAYER, trainers="AH AD",
        played=("5S 8H 6S JH QC TS KD 3H 2D 9S", "7D 8C JC QS 3D 4C 9D 2S KS 6C"),
    ),
    puzzle(
        "sting", talents="sting",
        hands=("8H JH", "QH KC"), lead="KC",
        prizes=(10, 10), last_winner=DEFENDER, trainers="AC AD",
        played=("6C TC 3D 7D KH 4D 2S QD 9H 5S", "3S 4S JD 5C 7S 9C 6S 2C 8S TD"),
    ),
    puzzle(
        "crew", talents="crew",
        hands=("2H 5C TC", "2C JH KS"), lead="2C",
        prizes=(9, 9), last_winner=DEFENDER, trainers="AS AC",
        played=("QD 3C 4S 6S 9H JC 8D KH 7D", "7S QS 9D TD 5S 6C 4H 3D 8S"),
    ),
    puzzle(
        "run_up", talents="run_up",
        hands=("5C 7S KS", "3S 8D TH"), lead="3S",
        prizes=(7, 10), last_winner=DEFENDER, trainers="AS AC",
        played=("TD 4D 2S 9S 3D 6S QC JC 8S", "9C 7C 2D 6D QH 5S JH 4H KH"),
    ),
    puzzle(
        "pride", talents="pride",
        hands=("4S QD KD", "4C 5S QH"), lead="4C",
        prizes=(8, 9), last_winner=DEFENDER, trainers="AH AC",
        played=("TD 5C 7S 8H JH 2S 9D 6D 3S", "6S KH 3D 9C 8C TC 2C 7H JS"),
    ),
    puzzle(
        "forge", talents="forge",
        hands=("6H TD QH", "3S 5C QD"), lead="3S",
        prizes=(6, 11), last_winner=DEFENDER, trainers="AD AH",
        played=("2D 9D KH 7C 3C 8D JC 4H 5S", "9H 2C JD TC 7S 4S KD 6C 8S"),
    ),
    puzzle(
        "lure", talents="lure",
        hands=("4H 9S TC", "8S JC KH"), lead="KH",
        prizes=(8, 10), last_winner=DEFENDER, trainers="AC AH",
        played=("2C 8H 5C 3S KD 7C 6H JS QD", "5S QH TS 7D 3H 6C 4D 2S 9C"),
    ),
    puzzle(
        "regrow", talents="regrow",
        hands=("3C 4S JD", "5S 7C TD"), lead="TD",
        prizes=(8, 9), last_winner=DEFENDER, trainers="AC AD",
        played=("8H QC TH 7S 2D 9D 6H 5C KS", "KC JS 2S 6D 9C 3D 8S 4C QS"),
    ),
    puzzle(
        "mimic", talents="mimic",
        hands=("3D 5C JC", "3S 8C TD"), lead="3S",
        prizes=(8, 9), last_winner=DEFENDER, trainers="AS AH",
        played=("TH 9H 7C 2H KD 4C QD 8D 6C", "4H JD 5H KC 2D 9S 6H QH 7S"),
    ),
    puzzle(
        "shell", talents="shell",
        hands=("5C 6D 8D", "5H 6C QD"), lead="QD",
        prizes=(7, 10), last_winner=DEFENDER, trainers="AH AS",
        played=("7H JC 4S 3S 9D KC QC TH 2H", "2D 9H 7S TS 4H 8H 3C JS KH"),
    ),
    puzzle(
        "lantern", talents="lantern",
        hands=("8D 9H QH", "2H 5D KD"), lead="2H",
        prizes=(7, 11), last_winner=DEFENDER, trainers="AS AC",
        played=("KH 6H TD 4D 3S 5C 2S JC 7D", "8C 9C 4C JD TS 3C 7S QC 6C"),
    ),
    puzzle(
        "duel", talents="duel",
        hands=("5C 6D 9H", "2D 8C TH"), lead="8C",
        prizes=(7, 11), last_winner=DEFENDER, trainers="AC AH",
        played=("4C 7C TC QS 2S JH 8D KH 3D", "4S 6S 3S 7H JC 5H QD 9C KS"),
    ),
    puzzle(
        "long_neck", talents="long_neck",
        hands=("3H 6D 8S", "5S 7D 8C"), lead="5S",
        prizes=(6, 11), last_winner=DEFENDER, trainers="AC AS",
        played=("KC TD 5C 9S QC 2H 7C JS 4C", "QS KS TH JH 2S 3S 9C 6H 4D"),
    ),
    puzzle(
        "armour", talents="armour",
        hands=("3C 9D QD", "5C 6C 9H"), lead="9H",
        prizes=(6, 12), last_winner=DEFENDER, trainers="AH AS",
        played=("4D 2C 7S 5H 6D KC JH TS 8D", "3S 8S JC 2S KH QS TH 7H 4C"),
    ),
    puzzle(
        "short_circuit", talents="short_circuit",
        hands=("2C 6S JD", "2H 9C JC"), lead="2H",
        prizes=(7, 10), last_winner=DEFENDER, trainers="AC AS",
        played=("9S 8H KD QC 5D TD 3C 4C 7H", "KH 3H TS 4S QS 6D 8S 5H 7C"),
    ),

    # Combinations
    puzzle(
        "sting-armour", talents="sting armour",
        hands=("3H 8C JD", "2C QS KH"), lead="2C",
        prizes=(8, 10), last_winner=DEFENDER, trainers="AH AC",
        played=("9H 2H 4D TC 5S 6H QD KS 7H", "9C 3S 5D 8H 6S TH JH 4S 7S"),
    ),
    puzzle(
        "regrow-lure", talents="regrow lure",
        hands=("9S TD QC", "8S QD KH"), lead="8S",
        prizes=(8, 9), last_winner=DEFENDER, trainers="AD AH",
        played=("5S KS 7S 2D 6C 3C JS 4D 8C", "9D 3S 4C JD 6D TC 7C 2S 5C"),
    ),
    puzzle(
        "lantern-shell", talents="lantern shell",
        hands=("2D 4H 8S", "2H 4D KS"), lead="2H",
        prizes=(8, 10), last_winner=DEFENDER, trainers="AC AD",
        played=("JC TC 7S 9S KH 5S 6H QH 3D", "TS 6S QS 7H 5D 8C JH 3H 9D"),
    ),
    puzzle(
        "hothead-lure", talents="hothead lure",
        hands=("3C 9H QS KH", "3S 4H 5S KS"), lead="4H",
        prizes=(5, 11), last_winner=DEFENDER, trainers="AS AH",
        played=("8H TC 2H 6C 5H JH 7D 4C", "7S 8C 9C QD JC 2C 6H TD"),
    ),
    puzzle(
        "shell-short_circuit", talents="shell short_circuit",
        hands=("6S 8C TD JD", "8S 9D QS KC"), lead="KC",
        prizes=(7, 8), last_winner=DEFENDER, trainers="AH AS",
        played=("QD 7S 5H KH 2H 9S 3C 4C", "7D 2D 5C 6H JH 3S TH 4D"),
    ),
    puzzle(
        "plunder-forge-short_circuit", talents="plunder forge short_circuit",
        hands=("2S 6H 7C TC", "3S 7H TD QS"), lead="7H",
        prizes=(5, 10), last_winner=DEFENDER, trainers="AD AC",
        played=("JS QC 4C 3D 8H KC 9H 5C", "5H 2C 9S 4D 6D KD JH 8S"),
    ),
    puzzle(
        "shell-plunder-lure", talents="shell plunder lure",
        hands=("2D 5C 7C QS", "4C 8D 9D KS"),
        prizes=(6, 9), last_winner=PLAYER, trainers="AH AS",
        played=("3H 6D KD 4S TD 8S 9C JS", "6H TH JH 5S 3D 7H 2S QD"),
    ),
    puzzle(
        "sting-short_circuit", talents="sting short_circuit",
        hands=("3H 6D 7C TS QS", "5S 8C 9C TH QD"), lead="QD",
        prizes=(4, 10), last_winner=DEFENDER, trainers="AC AS",
        played=("5C 4S JS 9H 2H KH 8H", "7S KD 4D JD 6C 2S 3S"),
    ),
)
# fmt: on


def next_unsolved(solved: Container[str], after: Puzzle | None = None) -> Puzzle | None:
    """It goes round to the beginning for any that were skipped.

    >>> next_unsolved({"plunder"}, after=PUZZLES[-1]).id
    'hothead'
    """
    start = PUZZLES.index(after) + 1 if after else 0
    return next((each for each in PUZZLES[start:] + PUZZLES[:start] if each.id not in solved), None)
