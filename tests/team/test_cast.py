"""The League's cast: each habit, put again in the player's words, is true of real play."""

from functools import cache
from random import Random
from types import SimpleNamespace

import pytest

from pokewar.cards import CREATURES, Card
from pokewar.cpu import CAST, LEVELS, make_cpu
from pokewar.engine import Clash, Game, Phase, Rules
from pokewar.engine.perks import ARENAS, BADGES
from pokewar.league.content import CONTENTS
from pokewar.text.cast import BILLINGS, Occasion
from pokewar.text.cast_lines import LINES
from pokewar.text.opponents import opponent_name, stored_name
from tools.cpu.habits import score


def is_highest(t, cards=None):
    cards = t.hand if cards is None else cards
    return t.card in cards and all(card.rank <= t.card.rank for card in cards)


def is_lowest(t, cards=None):
    cards = t.hand if cards is None else cards
    return t.card in cards and all(card.rank >= t.card.rank for card in cards)


def of_type(t, like):
    return [card for card in t.hand if like and card.element is like.element]


def winners(t):
    return [c for c in t.hand if t.lead and t.rules.type_beats(c.element, t.lead.element)]


def above_last(t):
    return [card for card in t.hand if t.last and card.rank > t.last.rank]


def gap(t, card):
    return abs(card.rank - t.your_last.rank)


# When the habit has a say, and what it says. `t` is one turn.
PROMISES = {
    "marlo": (lambda t: True, lambda t: is_highest(t) if t.round <= 3 else is_lowest(t)),
    "tuva": (lambda t: t.lead, is_highest),
    "osei": (lambda t: not t.lead, is_lowest),
    "wren": (lambda t: t.round <= 3, is_lowest),
    "dario": (lambda t: True, lambda t: is_highest(t) if t.round % 2 else is_lowest(t)),
    "noor": (lambda t: of_type(t, t.lead), lambda t: is_lowest(t, of_type(t, t.lead))),
    "gus": (lambda t: True, lambda t: is_highest(t) if t.prizes < t.yours else is_lowest(t)),
    "zuri": (lambda t: True, lambda t: is_lowest(t, above_last(t) or t.hand)),
    "kofi": (lambda t: True, lambda t: is_lowest(t) if t.round % 3 else is_highest(t)),
    "isha": (lambda t: t.lead, lambda t: is_highest(t, winners(t)) if winners(t) else is_lowest(t)),
    "edda": (lambda t: of_type(t, t.last), lambda t: is_highest(t, of_type(t, t.last))),
    "jun": (lambda t: t.last, lambda t: all(gap(t, t.card) <= gap(t, c) for c in t.hand)),
    "remy": (lambda t: of_type(t, t.your_last), lambda t: is_highest(t, of_type(t, t.your_last))),
    "filcher": (lambda t: True, lambda t: is_lowest(t) if t.lead else is_highest(t)),
    "magpilfer": (lambda t: True, is_lowest),
    "aurelia": (lambda t: t.round % 2 == 0, is_lowest),
}


@cache
def turns(member):
    """From a battle in each arena, against random play, with badges and teams of every size."""
    found = []
    for seed, arena in enumerate(ARENAS):
        rng, seat, size = Random(seed), seed % 2, 6 + seed % 7
        badges = [tuple(badge.id for badge in rng.sample(BADGES, 2)) for _ in range(2)]
        rules = Rules("team", arena=arena.id, badges=tuple(badges))
        game = Game(rules, seed, (rng.sample(CREATURES, size), rng.sample(CREATURES, size)))
        cpu, last, lead = make_cpu(member, seed), (None, None), None
        while not game.result:
            view = game.view(game.waiting[0])
            card = cpu.choose(view) if view.seat == seat else rng.choice(view.choices)
            if view.phase is Phase.PLAY and view.seat == seat:
                turn = SimpleNamespace(view=view, seed=seed, card=card, hand=view.hand, lead=lead)
                turn.rules, turn.round = rules, view.round
                turn.last, turn.your_last = last[seat], last[1 - seat]
                turn.prizes, turn.yours = view.prizes[seat], view.prizes[1 - seat]
                found.append(turn)
            lead = card if view.phase is Phase.PLAY else None
            for event in game.step(view.seat, card):
                if isinstance(event, Clash):
                    last, lead = event.cards, None
    return found


@pytest.mark.parametrize("member", CAST)
def test_a_habit_is_never_broken(member):
    applies, holds = PROMISES[member]
    occasions = [turn for turn in turns(member) if applies(turn)]
    assert len(occasions) >= 15
    assert [turn.view for turn in occasions if not holds(turn)] == []


@pytest.mark.parametrize("member", CAST)
def test_nobody_else_keeps_to_it(member):
    """Except where a wider habit takes it in."""
    applies, holds = PROMISES[member]
    alike = {other for other in CAST if all(holds(t) for t in turns(other) if applies(t))}
    wider = {"osei": {"magpilfer"}, "wren": {"magpilfer"}}
    wider["aurelia"] = {"dario", "magpilfer"}
    assert alike - wider.get(member, set()) == {member}


@pytest.mark.parametrize("member", CAST)
def test_a_choice_depends_only_on_the_seed_and_the_view(member):
    for turn in turns(member)[::-9]:
        assert make_cpu(member, turn.seed).choose(turn.view) is turn.card


def test_knowing_a_habit_wins_battles():
    assert sum(score("tuva", True, 1, n) - score("tuva", False, 1, n) for n in range(20)) > 0


def test_in_another_game_they_play_as_rival():
    game = Game(Rules("quick"), 3)
    while not game.result:
        view = game.view(game.waiting[0])
        card = make_cpu("rival", 5).choose(view)
        assert make_cpu("aurelia", 5).choose(view) is card
        game.step(view.seat, card)


def test_a_leader_picks_their_own_trainer():
    assert make_cpu("edda").choose(Game(Rules("team"), 1).view(0)) is Card.parse("AS")


def test_the_cast_are_not_levels_and_the_league_uses_them_all():
    assert LEVELS == ("rookie", "rival", "champion")
    for content in CONTENTS.values():
        leaders = [region.leader for region in content.regions]
        others = *content.challengers, *content.thieves, content.understudy, content.champion
        assert sorted([*leaders, *others]) == sorted(CAST)


def test_everyone_has_a_name_and_lines_of_their_own_for_every_occasion():
    assert tuple(BILLINGS) == tuple(LINES) == CAST
    assert (opponent_name("kofi"), stored_name("aurelia")) == ("Smith Kofi", "Aurelia")
    assert all(len(LINES[member][occasion]) >= 2 for member in CAST for occasion in Occasion)
    said = [line for lines in LINES.values() for some in lines.values() for line in some]
    assert len(said) == len(set(said))
