"""What holds in every game, under every set of rules."""

import json
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokewar.cards import ALL_CARDS
from pokewar.engine import Game, IllegalMove, Record, RoundEnded, Rules

ALL_RULES = [
    *(Rules(*values) for values in product(("full", "quick"), ("wipe", "steal"), (False, True))),
    *(Rules("classic", face_down=n, reshuffle=on) for n, on in product((1, 3), (True, False))),
    Rules("team"),
    Rules("team", handicap=(0, 3)),
]
CALL_AT = 120  # rounds


def in_every_game(test):
    seeded = settings(derandomize=True, database=None, deadline=None, max_examples=8)
    return pytest.mark.parametrize("rules", ALL_RULES)(
        seeded(given(seed=st.integers(0, 2**32))(test))
    )


def step(game, seat, rng):
    return game.step(seat, rng.choice(game.view(seat).choices or (None,)))


def playing(game, seed):
    """Random moves in a random seat order to the end, yielding each move's events."""
    rng = Random(seed)
    while game.waiting:
        if game.between_rounds and game.view(0).round > CALL_AT:
            yield game.call()
        else:
            yield step(game, rng.choice(game.waiting), rng)


def played(rules, seed):
    game = Game(rules, seed)
    list(playing(game, seed))
    return game


def views(game):
    return game.view(0), game.view(1)


@in_every_game
def test_no_card_appears_or_vanishes(rules, seed):
    game, gone = Game(rules, seed), []
    deck = sum(game.view(0).teams, ()) or rules.deck
    for events in playing(game, seed):
        gone += [card for event in events if isinstance(event, RoundEnded) for card in event.gone]
        everywhere = list(gone)
        for side in game._sides:  # no view shows the piles
            everywhere += [*side.pile, *side.hand, *side.prizes, *side.played, *side.stakes]
            everywhere += [side.chosen] if side.chosen else []
        assert (len(everywhere), set(everywhere)) == (len(deck), set(deck))
        view = game.view(0)
        on_field = sum(map(len, view.played)) + sum(view.stake_counts) + sum(view.committed)
        assert sum(view.counts) + sum(view.prizes) + on_field + len(gone) == len(deck)
        if view.phase != "trainer" and not rules.classic:
            assert view.hand_sizes == tuple(min(6, count) for count in view.counts)
    assert rules.mode != "quick" or game.result.rounds <= 25


@in_every_game
def test_an_illegal_step_changes_nothing(rules, seed):
    game, rng = Game(rules, seed), Random(seed)
    for _ in playing(game, seed):
        before, seat = views(game), rng.randrange(2)
        card = rng.choice([*ALL_CARDS, None, "KH", 3, []])
        if seat not in game.waiting or card not in (before[seat].choices or (None,)):
            with pytest.raises(IllegalMove):
                game.step(seat, card)
            assert views(game) == before
    undisturbed = played(rules, seed)
    assert (views(game), game.record) == (views(undisturbed), undisturbed.record)


@in_every_game
def test_a_record_replays_to_the_same_game(rules, seed):
    game = Game(rules, seed)
    moments = [(game.record, views(game)) for _ in playing(game, seed)]
    for record, seen in (Random(seed).choice(moments), moments[-1]):
        copy = Record.from_dict(json.loads(json.dumps(record.to_dict())))
        assert copy == record
        assert views(Game.from_record(copy)) == seen  # so old views have not changed, either


@in_every_game
def test_the_order_of_the_seats_changes_nothing(rules, seed):
    game, other = played(rules, seed), Game(rules, seed)
    steps = [move for move in game.record.moves if move.action == "step"]
    by_seat = [iter([move for move in steps if move.seat == seat]) for seat in (0, 1)]
    for _ in steps:
        other.apply(next(by_seat[other.waiting[-1]]))
    if other.waiting:
        other.call()
    assert views(other) == views(game)


@in_every_game
def test_a_view_does_not_depend_on_hidden_cards_or_the_seed(rules, seed):
    game, rng = Game(rules, seed), Random(seed)
    for _ in playing(game, seed):
        if game.waiting and rng.random() < (0.5 if rules.variant.has_teams else 0.03):
            seat, twin = rng.randrange(2), Game.from_record(game.record)
            own, other = twin._sides[seat], twin._sides[1 - seat]
            hidden = [*own.pile, *other.pile, *other.hand, *other.stakes]
            hidden += [other.chosen] if other.chosen else []
            rng.shuffle(hidden)
            for place in (own.pile, other.pile, other.hand):
                for index in range(len(place)):
                    place[index] = hidden.pop()
            other.stakes = tuple(hidden.pop() for _ in other.stakes)
            other.chosen = other.chosen and hidden.pop()
            twin._seed += 1
            twin._referee.rng.random()
            assert twin.view(seat) == game.view(seat)


@in_every_game
def test_a_secret_choice_shows_in_no_event_and_no_other_view(rules, seed):
    game, rng = Game(rules, seed), Random(seed)
    for _ in playing(game, seed):
        phase = game.view(0).phase
        secret = phase == "stake" or (len(game.waiting) == 2 and rng.random() < 0.05)
        if secret and game.view(0).round < 30:
            seat, twins = game.waiting[0], [Game.from_record(game.record) for _ in range(2)]
            assert step(twins[0], seat, rng) == step(twins[1], seat, rng)
            assert twins[0].view(1 - seat) == twins[1].view(1 - seat)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_views_and_events_are_immutable(rules):
    view = played(rules, 1).view(0)
    assert hash(view) == hash(played(rules, 1).view(0))  # so it holds no list, at any depth
    with pytest.raises(AttributeError):
        view.hand = ()
    with pytest.raises(TypeError):
        view.history[0] = None
    for event in set(view.history):
        for name in event.__dataclass_fields__:
            with pytest.raises(AttributeError):
                setattr(event, name, None)


@pytest.mark.parametrize("seed", range(12))
def test_leads_of_one_type_look_alike_until_the_clash(seed):
    game, pairs = Game(Rules("team"), seed), 0
    for _ in playing(game, seed):
        view = game.view(game.view(0).leader)
        if view.phase == "play" and view.led is None and not view.context.face_up:
            seen = {}
            for card in view.choices:
                twin = game.copy()
                shown = twin.step(view.seat, card), twin.view(1 - view.seat)
                pairs += card.element in seen
                assert seen.setdefault(card.element, shown) == shown
    assert pairs
