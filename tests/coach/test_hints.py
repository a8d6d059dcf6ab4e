import re

import pytest

from pokewar.cards import ALL_CARDS
from pokewar.coach.hints import hint
from pokewar.cpu import make_cpu
from pokewar.cpu.knowledge.matchups import strength
from pokewar.engine import Game, Verdict, judge
from tests.cpu.games import HOUSE_RULES, dealt, play, turns, varied_games
from tools.cpu.panel import ENTRANTS

BY_LABEL = {card.label: card for card in ALL_CARDS}


def check(game, seat):
    """Hold a hint's reason up against the real cards, hidden ones included."""
    view, side = game.view(seat), game._sides[1 - seat]
    card, reason = hint(view)
    assert card in view.choices
    assert len(reason) <= 90
    assert re.fullmatch(r"[A-Z][^.]+\.", reason)
    playable = [side.chosen] if side.chosen else side.hand
    named = [BY_LABEL[label] for label in re.findall("|".join(BY_LABEL), reason)]

    def clash(own, other):
        return judge(view.rules, (own, other), (view.trainers[seat], view.trainers[1 - seat]))

    def power(own):
        return strength(own, view.trainers[seat])

    def beats_all(others):
        return all(clash(card, other).winner == 0 for other in others)

    def beats_named():
        return [own for own in view.hand if clash(own, named[0]).winner == 0]

    claims = {
        "Nothing they hold": lambda: beats_all([*playable, *side.hand, *side.pile]),
        "beats every card": lambda: beats_all(playable),
        "none in hand": lambda: not any(other.is_joker for other in playable),
        "cannot win this war": lambda: view.played[0] and card.is_joker,
        "cannot win this clash": lambda: all(clash(card, c).winner != 0 for c in playable),
        "the only card they": lambda: playable == named[-1:],
        "the only card you": lambda: view.counts[seat] == 1,
        "beats it": lambda: card in beats_named(),
        "cheapest way": lambda: power(card) == min(map(power, beats_named())),
        "cannot beat it": lambda: not beats_named(),
        "would tie": lambda: clash(card, named[0]).verdict is Verdict.TIE,
        "nothing weaker": lambda: power(card) == min(map(power, view.hand)),
        "no strong creature": lambda: all(own.rank < 10 for own in view.hand),
        "saves ": lambda: named[-1].rank >= 10,
        "(saves|keeps) ": lambda: named[-1] in view.hand and named[-1] is not card,
        "takes the whole field": lambda: view.rules.joker == "steal" and card.is_joker,
        "wipe": lambda: view.rules.joker == "wipe" and card.is_joker,
    }
    for words, holds in claims.items():
        assert not re.search(words, reason) or holds(), reason
    if count := re.search(r"beats (\d+) of the (\d+)", reason):
        won = sum(clash(card, other).winner == 0 for other in playable)
        assert won <= int(count[1])
        assert len(playable) - won <= int(count[2]) - int(count[1])
    return reason


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=repr)
def test_every_reason_is_true(rules):
    for game in varied_games(rules, short=8):
        for seat in turns(game, seed=7, rounds=30):
            check(game, seat)


def test_against_a_habit_it_names_the_expected_card():
    game, reasons = Game(seed=2), []
    game.step(0, hint(game.view(0)).card)
    game.step(1, make_cpu("rookie", 1).choose(game.view(1)))
    while game.waiting and game.view(0).round < 60:
        if game.waiting[0] == 0:
            reasons.append(check(game, 0))
            game.step(0, hint(game.view(0)).card)
        else:
            game.step(1, ENTRANTS["highest"](1).choose(game.view(1)))
    assert any("likeliest" in reason for reason in reasons)


def test_an_unbeatable_card_is_pointed_out():
    game = play(dealt("KS 2D 3D 4D", "QH 9D"), "2D 3D", "QH 9D")
    assert (
        hint(game.view(0)).reason == "Nothing they hold can beat, tie or joker your Electric King."
    )


def test_there_is_no_hint_without_a_choice():
    with pytest.raises(ValueError, match="nothing to choose"):
        hint(Game(seed=1).view(1))
