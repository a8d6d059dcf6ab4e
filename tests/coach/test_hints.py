import re
from inspect import get_annotations
from typing import get_args

import pytest

from pokewar.coach import reasons
from pokewar.coach.hints import hint
from pokewar.cpu import make_cpu, win_chance
from pokewar.cpu.knowledge.matchups import strength
from pokewar.engine import Game, Rules, Verdict, judge
from pokewar.text.coach import hint_sentence
from tests.cpu.games import HOUSE_RULES, dealt, dealt_in_full, play, turns, varied_games
from tools.cpu.panel import ENTRANTS


def check(game, seat):
    """Hold a hint's reason up against the real cards, hidden ones included."""
    view, side = game.view(seat), game._sides[1 - seat]
    card, reason = given = hint(view)
    assert card in view.choices
    assert re.fullmatch(r"[A-Z][^.{]{10,88}\.", hint_sentence(given))
    playable = [side.chosen] if side.chosen else side.hand
    creatures = [own for own in view.hand if not own.is_joker]

    def clash(own, other):
        return judge(view.rules, (own, other), (view.trainers[seat], view.trainers[1 - seat]))

    def power(own):
        return strength(own, view.trainers[seat], view.rules)

    def beaten(others):
        return [other for other in others if clash(card, other).winner == 0]

    def winners(other):
        return [own for own in view.hand if clash(own, other).winner == 0]

    weaker = [own for own in creatures if power(own) < power(card)]
    if saved := getattr(reason, "saved", None) or getattr(reason, "fighter", None):
        assert saved in view.hand
        assert saved.rank >= 10
        assert power(saved) > power(card)
    match reason:
        case reasons.OnlyCard():
            assert view.counts[seat] == 1
        case reasons.ForcesWin():
            twin = Game.from_record(game.record)
            twin.step(seat, card)
            assert win_chance(twin.view(seat)) == 1
        case reasons.AlreadySettled(won):
            assert win_chance(view) == won
        case reasons.WeakStake(weakest):
            assert not card.is_joker
            assert len(weaker) < (1 if weakest else view.stakes_owed[seat])
        case reasons.StakeKeeps(kept) | reasons.CannotWin(kept):
            assert kept in set(view.hand) - {card}
            assert view.phase == "stake" or not beaten(playable)
        case reasons.JokerSteals(stoppable):
            assert (card.is_joker, view.rules.joker) == (True, "steal")
            assert stoppable or not any(other.is_joker for other in playable)
        case reasons.JokerWipes(in_war):
            assert (card.is_joker, view.rules.joker, in_war) == (True, "wipe", bool(view.played[0]))
        case reasons.Unbeatable() | reasons.BeatsAll():
            theirs = [*playable, *side.hand, *side.pile]
            theirs = theirs if reason == reasons.Unbeatable() else playable
            assert beaten(theirs) == theirs
        case reasons.BeatsLikely(likely, cheapest):
            assert card in winners(likely)
            assert not (cheapest and set(weaker) & set(winners(likely)))
        case reasons.TiesLikely(likely):
            assert clash(card, likely).verdict is Verdict.TIE
        case reasons.BestInWar(at_stake):
            assert at_stake == 2 * len(view.played[0]) + sum(view.stake_counts) + 2 > 2
        case reasons.Throw(_, likely):
            assert not weaker
            assert not (likely and winners(likely))
        case reasons.CheapTry():
            assert len(weaker) < len(creatures) / 2
        case reasons.BeatsSome(count, of):
            assert len(beaten(playable)) <= count
            assert len(playable) - len(beaten(playable)) <= of - count
    return reason


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=repr)
def test_every_reason_is_true(rules):
    for game in varied_games(rules, short=8):
        for seat in turns(game, seed=7, rounds=24):
            check(game, seat)


def test_every_kind_of_reason_has_words():
    card = Game(seed=1).view(0).choices[0]
    values = {"Card": card, "Element": card.element, "bool": True, "int": 2}
    sentences = set()
    kinds = [kind for kind in get_args(reasons.HintReason) if kind.__module__ == reasons.__name__]
    for kind in kinds:  # Team Battle's are in tests/team
        parts = [values[name.split(" |")[0]] for name in get_annotations(kind).values()]
        sentences.add(hint_sentence(reasons.Hint(card, kind(*parts))))
    assert len(sentences) == len(kinds)


def test_against_a_habit_it_names_the_expected_card():
    game, given = Game(Rules(), seed=2), []
    game.step(0, hint(game.view(0)).card)
    game.step(1, make_cpu("rookie", 1).choose(game.view(1)))
    while game.waiting and game.view(0).round < 60:
        if game.waiting[0] == 0:
            given.append(check(game, 0))
            game.step(0, hint(game.view(0)).card)
        else:
            game.step(1, ENTRANTS["highest"](1).choose(game.view(1)))
    assert any(isinstance(reason, reasons.BeatsLikely) for reason in given)


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (
            dealt("KS 2D", "QH 9D 8D 7D"),
            "Nothing they hold can beat, tie or joker your Electric King.",
        ),
        (
            dealt_in_full("2D 2C 4D 4S 7H 7D", "3D"),
            "Risk your weakest creature, Grass 2, and keep the better ones.",
        ),
        (
            play(dealt("8D 2H 3H KS", "8S 9D 9C QD", mode="quick"), "8D", "8S"),
            "Stake Fire 2, and you can win the game whatever they do.",
        ),
        (
            Game(seed=1),
            "No type beats Electric, so they cannot pick a trainer that has the edge on yours.",
        ),
    ],
)
def test_the_words_for_a_hand(game, sentence):
    assert hint_sentence(hint(game.view(0))) == sentence


def test_there_is_no_hint_without_a_choice():
    with pytest.raises(ValueError, match="nothing to choose"):
        hint(Game(seed=1).view(1))
