from dataclasses import replace

import pytest

from pokewar.cards import Card, Element
from pokewar.engine import Action, Game, IllegalMove, Move, Reason, Record, Rules, judge, score
from tests.engine.support import cards


@pytest.mark.parametrize(
    ("name", "value"),
    [("mode", "snap"), ("joker", None), ("underdog", 1), ("face_down", 2), ("face_down", True)],
)
def test_bad_rules(name, value):
    with pytest.raises(ValueError, match=f"{name} must be"):
        Rules(**{name: value})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": "quick"}, "must be a Rules"),
        ({"seed": "7"}, "seed"),
        ({"deal": ((), cards("2H"))}, "at least one card"),
        ({"deal": (cards("2H"),)}, "two piles"),
        ({"deal": (cards("2H"), cards("2H"))}, "dealt twice"),
        ({"deal": (cards("AH"), cards("2H"))}, "not in the deck"),
        ({"deal": (["3H"], cards("2H"))}, r"use Card.parse\('3H'\)"),
        ({"deal": ("3H 4H", "2H")}, "a pile is a list of cards"),
        ({"deal": cards("3H 2H")}, "a pile is a list of cards"),
        ({"deal": 26}, "two piles"),
        ({"rules": Rules("classic"), "deal": (cards("RJ"), cards("2H"))}, "not in the deck"),
    ],
)
def test_bad_games(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**arguments)


@pytest.mark.parametrize("seat", [-1, 2, True, "0", None])
def test_bad_seats(seat):
    game = Game(Rules("classic"), 1)
    for action, fault in (
        (game.step, IllegalMove),
        (game.resign, IllegalMove),
        (game.view, ValueError),
    ):
        with pytest.raises(fault, match="no seat"):
            action(seat)


def test_nothing_follows_the_end():
    game = Game(Rules("classic"), 1)
    game.resign(0)
    for move in ("0:draw", "1:resign", "call"):
        with pytest.raises(IllegalMove, match="over"):
            game.apply(Move.parse(move))


@pytest.mark.parametrize(
    ("part", "value", "cause"),
    [
        ("version", 2, "format 2"),
        ("seed", 1.5, "seed"),
        ("rules", {"wild": True}, "unknown rule"),
        ("moves", ["2:KH"], "not a move"),
        ("deal", [["KH"]], "two lists"),
    ],
)
def test_bad_records(part, value, cause):
    with pytest.raises(ValueError, match=cause):
        Record.from_dict(Game(seed=1).record.to_dict() | {part: value})


FOUR, ACE = cards("4H AH")


@pytest.fixture
def game():
    """Seat 0 holds the 4H and is to play."""
    game = Game(seed=1, deal=(cards("4H 5H"), cards("6D 7D")))
    for seat, trainer in enumerate(cards("AH AS")):
        game.step(seat, trainer)
    return game


@pytest.mark.parametrize(
    ("word", "written", "reason"),
    [
        ("step", "0:4H", None),
        ("resign", "0:resign", Reason.RESIGNED),
        ("call", "call", Reason.CALLED),
    ],
)
def test_an_action_may_be_a_plain_word(game, word, written, reason):
    move = Move(0, FOUR if word == "step" else None, word)
    game.apply(move)
    assert (game.result and game.result.reason) == reason
    assert str(move) == game.record.to_dict()["moves"][-1] == written
    assert game.record.moves[-1].action is Action(word)


@pytest.mark.parametrize(
    ("method", "arguments", "cause"),
    [
        ("step", (0, "4H"), "'4H' is text, not a Card: use Card.parse('4H')"),
        ("step", (0, "four"), "'four' is not a Card"),
        ("step", (0, 0), "0 is not a Card: take one from view.choices"),
        ("step", (0,), "None is not a Card"),
        ("step", (0, [FOUR]), "is not a Card"),
        ("step", (0, replace(FOUR)), "4H is home-made: use Card.parse('4H')"),
        ("step", (0, Card.parse("6D")), "6D is not a card in seat 0's hand"),
        ("apply", (Move(0, FOUR, "play"),), "not 'play'"),
        ("apply", (Move(0, FOUR, None),), "the action must be"),
        ("apply", (Move(0, "4H"),), "use Card.parse('4H')"),
        ("apply", ("0:4H",), "Move.parse"),
        ("apply", ((0, FOUR),), "is not a Move"),
    ],
)
def test_a_wrong_move_names_its_fault_and_changes_nothing(game, method, arguments, cause):
    before = game.record, game.view(0)
    with pytest.raises(IllegalMove) as fault:
        getattr(game, method)(*arguments)
    assert cause in str(fault.value)
    assert (game.record, game.view(0)) == before


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (Game().step, (0, "AH"), "use Card.parse('AH')"),
        (Game.from_record, ({"version": 1},), "Record.from_dict"),
        (Game.from_record, (Record(Rules(), 1, None, ("0:AH",)),), "move 1 (0:AH) is illegal"),
        (Record, ("quick", 1), "must be a Rules"),
        (Record, (Rules(), None), "the seed must be"),
        (Record, (Rules(), 1, None, Move(0, ACE)), "a tuple of Moves"),
        (score, ("4H", None), "use Card.parse('4H')"),
        (score, (None, ACE), "None is not a Card"),
        (score, (FOUR, Element.FIRE), "FIRE: 'H'> is not a Card"),
        (score, (FOUR, ACE, "9D"), "use Card.parse('9D')"),
        (judge, ("quick", (FOUR, FOUR), (ACE, None)), "must be a Rules"),
        (judge, (Rules(), (FOUR, "9D"), (None, None)), "use Card.parse('9D')"),
        (judge, (Rules(), FOUR, (None, None)), "the cards must be a pair"),
        (judge, (Rules(), (FOUR, FOUR), None), "the trainers must be a pair"),
        (judge, (Rules(), (FOUR, FOUR), (ACE,)), "the trainers must be a pair"),
        (Element.FIRE.beats, (FOUR,), "use card.element"),
        (Card.parse, (FOUR,), "a Card already"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(function, arguments, cause):
    with pytest.raises(ValueError) as fault:
        function(*arguments)
    assert cause in str(fault.value)


@pytest.mark.parametrize("other", ["5H", 5, None])
def test_a_card_is_ordered_only_among_cards(other):
    with pytest.raises(TypeError, match="not supported between instances of 'Card' and"):
        max(other, FOUR)
