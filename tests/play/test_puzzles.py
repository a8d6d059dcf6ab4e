"""The solver's proofs, and that each puzzle could come about in a real battle."""

from itertools import permutations

import pytest

from pokewar.cards import Card
from pokewar.engine import TALENTS, Game, Phase, talent_of
from pokewar.play.match import Awaiting
from pokewar.play.puzzles.attempt import Attempt
from pokewar.play.puzzles.catalogue import PUZZLES, next_unsolved
from pokewar.play.puzzles.puzzle import DEFENDER, PLAYER, RULES
from pokewar.play.puzzles.solver import after, can_win, main_line, mover, winning_cards
from pokewar.play.thought import SLICES_A_FRAME
from pokewar.text import puzzles as puzzle_text
from pokewar.text.talents import talent_name
from tools import puzzles as tool

# What each reason in text/puzzles.py tells: the cards in the order they are laid, after any
# opening lead. The ids are in players' stores, so none may change.
LINES = {
    "plunder": "7C",
    "hothead": "4S 5D TH 7H",
    "sting": "8H QH JH",
    "crew": "5C TC JH",
    "run_up": "5C 7S 8D KS TH",
    "pride": "QD KD 5S 4S QH",
    "forge": "6H TD 5C QH QD",
    "lure": "4H 8S TC 9S JC",
    "regrow": "3C 5S 4S JD 7C",
    "mimic": "5C JC TD 8C 3D",
    "shell": "6D 5H 5C 8D 6C",
    "lantern": "9H 5D 8D QH KD",
    "duel": "6D 9H 2D 5C TH",
    "long_neck": "6D 3H 7D 8S 8C",
    "armour": "9D 3C 5C QD 6C",
    "short_circuit": "6S 2C 9C JD JC",
    "sting-armour": "8C 3H QS KH JD",
    "regrow-lure": "TD QC QD KH 9S",
    "lantern-shell": "4H 4D 8S 2D KS",
    "hothead-lure": "3C 9H 3S KH 5S QS KS",
    "shell-short_circuit": "TD 8S JD 6S 9D QS 8C",
    "plunder-forge-short_circuit": "7C 6H 3S 2S TD QS TC",
    "shell-plunder-lure": "2D 8D 4C 7C 5C 9D KS QS",
    "sting-short_circuit": "TS 6D 5S QS 8C TH 7C 3H 9C",
}
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
BY_ID = {puzzle.id: puzzle for puzzle in PUZZLES}


def solution(puzzle):
    return Card.parse(LINES[puzzle.id][:2])


def test_sixteen_teach_a_talent_each_and_eight_combine_them():
    assert [puzzle.id for puzzle in PUZZLES] == list(LINES)
    assert {puzzle.talents for puzzle in PUZZLES[:16]} == {(talent,) for talent in TALENTS}
    assert [len(puzzle.talents) > 1 for puzzle in PUZZLES[16:]] == [True] * 8
    sizes = [len(puzzle.position.left[PLAYER]) for puzzle in PUZZLES]
    assert (sizes, sizes[0], sizes[-1]) == (sorted(sizes), 2, 5)


@each_puzzle
def test_exactly_one_first_move_wins_and_it_is_not_the_highest(puzzle):
    game = puzzle.game()
    assert game.waiting == (PLAYER,)
    assert winning_cards(game) == (solution(puzzle),)
    assert solution(puzzle).rank < max(card.rank for card in game.view(PLAYER).hand)


@each_puzzle
def test_it_needs_each_of_its_talents_and_no_other(puzzle):
    for talent in puzzle.talents:
        assert tool.needs(puzzle, solution(puzzle), talent)
    with tool.switched_off(set(TALENTS) - set(puzzle.talents), puzzle) as game:
        assert winning_cards(game) == (solution(puzzle),)


@each_puzzle
def test_its_reason_names_the_talents_that_act_in_the_line_played(puzzle):
    assert " ".join(str(move.card) for move in main_line(puzzle.game())) == LINES[puzzle.id]
    acted, _wars, other_ways = tool.walk(puzzle.game())
    assert (set(puzzle.talents) - acted, other_ways) == (set(), 0)
    named = {talent for talent in TALENTS if talent_name(talent) in puzzle_text.why(puzzle)}
    assert named == set(puzzle.talents)


@each_puzzle
def test_a_real_battle_reaches_it(puzzle):
    position = puzzle.position
    assert [[card.rank for card in team] for team in position.teams] == [list(range(2, 14))] * 2
    assert not set(position.teams[0]) & set(position.teams[1])
    game = Game(RULES, 0, [puzzle.played[seat] + position.left[seat] for seat in (0, 1)])
    for seat, trainer in enumerate(position.trainers):
        game.step(seat, trainer)
    for cards in zip(*puzzle.played, strict=True):
        for _ in cards:
            game.step(game.waiting[0], cards[game.waiting[0]])
    for move in puzzle.opening:
        game.apply(move)
    for seat in (0, 1):
        reached, stated = game.view(seat), puzzle.game().view(seat)
        assert reached._replace(history=None) == stated._replace(history=None)


@each_puzzle
def test_an_opening_lead_is_known_from_its_type_alone(puzzle):
    view = puzzle.game().view(PLAYER)
    could_be = [card for card in view.unseen[DEFENDER] if view.led in (card, card.element)]
    assert could_be == [move.card for move in puzzle.opening]


def every_line_wins(game):
    """The definition, with no short cuts."""
    if game.result:
        return game.result.winner == PLAYER
    outcomes = [every_line_wins(after(game, card)) for card in game.view(mover(game)).choices]
    return any(outcomes) if mover(game) == PLAYER else all(outcomes)


def test_the_solver_agrees_with_the_definition_and_leaves_its_game_alone():
    games = [after(p.game(), card) for p in PUZZLES[:20] for card in p.position.left[PLAYER]]
    records = [game.record for game in games]
    assert list(map(can_win, games)) == list(map(every_line_wins, games))
    assert [game.record for game in games] == records


def play(puzzle, cards):
    attempt = Attempt(puzzle, "Ann", "Kofi")
    for card in cards:
        if not attempt.result:
            attempt.think_ahead(SLICES_A_FRAME)
            attempt.choose(card)
        while attempt.awaiting is Awaiting.CPU:
            attempt.cpu_move()
    return attempt


@pytest.mark.parametrize("puzzle", PUZZLES[:21], ids=lambda puzzle: puzzle.id)
def test_the_defender_punishes_every_other_first_card(puzzle):
    attempts = {order: play(puzzle, order) for order in permutations(puzzle.position.left[PLAYER])}
    assert {order[0] for order, attempt in attempts.items() if attempt.solved} == {solution(puzzle)}
    for order, attempt in attempts.items():
        assert attempt.result
        assert attempt.began_well == (order[0] is solution(puzzle))


def test_leads_and_stakes_are_no_secret():
    attempt = play(BY_ID["sting-short_circuit"], map(Card.parse, ["TS", "6D"]))
    assert attempt.choice.phase is Phase.STAKE
    attempt.think_ahead(SLICES_A_FRAME)
    assert attempt.choose(Card.parse("QS")).events[0].shown is None
    staked, led = attempt.cpu_move(), attempt.cpu_move()
    assert led.events[0].shown is led.sight.view.led is attempt.choice.led is Card.parse("TH")
    assert (staked.card, attempt.choice.unseen[DEFENDER]) == (
        Card.parse("8C"),
        (Card.parse("9C"), Card.parse("TH")),
    )


def test_the_player_holds_a_creature_with_one_of_its_talents():
    for puzzle in PUZZLES:
        assert set(map(talent_of, puzzle.position.left[PLAYER])) & set(puzzle.talents)


def test_the_next_one_skips_those_solved():
    assert next_unsolved({PUZZLES[3].id}, after=PUZZLES[2]) is PUZZLES[4]
    assert next_unsolved(set(LINES)) is None


def test_the_search_finds_the_first_puzzle_again():
    [found] = filter(None, map(tool.appraise, tool.endings(1589, cards=2)))
    del found["noise"]
    assert tool.puzzle("plunder", **found) == PUZZLES[0]
