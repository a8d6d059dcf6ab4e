"""The hint against one of the cast, whose habit it knows."""

import pytest

from pokewar.cards import Card
from pokewar.coach.hints import hint
from pokewar.coach.team_reasons import Aim, TeamPlay
from pokewar.cpu import CAST, make_cpu
from pokewar.cpu.opponents import OPPONENTS
from pokewar.cpu.team import foresight
from pokewar.cpu.team.habits import always_lowest
from pokewar.engine import Clash, Game, Rules
from pokewar.text.coach import hint_sentence
from tests.engine.battles import battle


def test_the_habit_tells_which_card_was_led():
    game = battle("2C 9H", "4D KD", pad=False)
    game.step(1, Card.parse("4D"))
    view = game.view(0)
    assert hint_sentence(hint(view)).startswith("It is their Grass 4 or Grass King.")
    assert hint_sentence(hint(view, always_lowest)).startswith("By habit, it is their Grass 4.")


def test_a_win_that_only_the_habit_makes_sure_is_found():
    game = battle("4H 3C 7S", "5D 7D 8S", pad=False)
    game.step(1, Card.parse("5D"))
    assert "Give up Water 3." in hint_sentence(hint(game.view(0)))
    assert hint_sentence(hint(game.view(0), always_lowest)) == (
        "By habit, it is their Grass 5. Fire 4 beats it. The type bonus tips it. "
        "Then you can force a win."
    )


@pytest.mark.parametrize("member", CAST)
def test_what_it_says_comes_true(member, monkeypatch):
    monkeypatch.setattr(foresight, "MOST_SAMPLES", 2)
    game, cpu = Game(Rules("team"), CAST.index(member)), make_cpu(member)
    play, promised = None, False
    while not game.result:
        seat = game.waiting[0]
        if seat:
            card = cpu.choose(game.view(1))
        else:
            card, reason = advice = hint(game.view(0), OPPONENTS[member].habit)
            assert len(hint_sentence(advice)) <= 135
            play = reason if isinstance(reason, TeamPlay) else None
            promised |= bool(play and play.purpose and play.purpose.aim is Aim.FORCES_WIN)
        for clash in game.step(seat, card):
            if play and isinstance(clash, Clash):
                assert clash.cards[1] in play.meets
                assert (clash.cards[1] in play.beats) == (clash.winner == 0)
    assert game.result.winner == 0 or not promised
