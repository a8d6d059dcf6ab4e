"""Each talent, and each way in which they meet. Seat 0 has the Electric trainer, seat 1 Water."""

import pickle

import pytest

from pokewar.cards import CREATURES, Card, Element
from pokewar.engine import (
    TALENTS,
    Bonus,
    Clash,
    Effect,
    Laid,
    Reason,
    RoundEnded,
    Term,
    Verdict,
    talent_named,
    talent_of,
)
from pokewar.text.talents import talent_line, talent_name
from tests.engine.battles import battle, fight, played_out
from tests.engine.support import cards, only

WAR = ("7H 7H", "2H 2H")  # a tie and its stakes


def ids(pair):
    return tuple(" ".join(talent.id for talent in talents) for talents in pair)


def test_each_family_of_three_has_one_talent():
    families = {talent.id: " ".join(map(str, talent.cards)) for talent in TALENTS}
    assert families == {
        "hothead": "2H 7H KH", "sting": "3H 8H JH", "lantern": "4H 9H QH", "forge": "5H 6H TH",
        "shell": "2D 6D TD", "mimic": "3D 7D QD", "armour": "4D 9D JD", "pride": "5D 8D KD",
        "short_circuit": "2S 6S TS", "run_up": "3S 7S JS", "long_neck": "4S 8S KS",
        "lure": "5S 9S QS", "crew": "2C 6C TC", "regrow": "3C 8C QC", "plunder": "4C 7C JC",
        "duel": "5C 9C KC",
    }  # fmt: skip
    assert all(card in talent_of(card).cards for card in CREATURES)
    assert pickle.loads(pickle.dumps(TALENTS)) == TALENTS


def test_the_words_carry_the_engines_numbers():
    lines = {talent_name(talent): talent_line(talent) for talent in TALENTS}
    assert len(lines) == len(set(lines.values())) == 16
    assert lines["Sting"] == "If it loses, their cards get −3 next round"
    assert lines["Lure"] == "+3 against a Jack or higher"
    assert lines["Crew"] == "+4 if your last card was Water"


@pytest.mark.parametrize(
    ("pairs", "totals", "winner", "acted"),
    [
        # The trainer gives 1 and the winning type 2.
        (["6S 7C"], (7, 8), 1, ("", "")),
        (["7H 8D"], (9, 8), 0, ("", "")),
        # Hothead and Pride: not in the first round, and through the next round's wars.
        (["7H 2H"], (7, 2), 0, ("", "")),
        (["2H KH", "7H 7H"], (10, 7), 0, ("hothead", "")),
        (["2H KH", "8D 8D"], (8, 10), 1, ("", "pride")),
        (["2H KH", "6D 6D", "3H 3H", "7H 5D"], (12, 7), 0, ("hothead", "pride")),
        # Mimic reads the printed rank, never falls, and counts a tie as a last card.
        (["2H JC", "3D 2D"], (11, 2), 0, ("mimic", "")),
        (["KH 2H", "7D 2D"], (7, 2), 0, ("", "")),
        (["3D 2D"], (3, 2), 0, ("", "")),
        ([*WAR, "3D 2D"], (7, 2), 0, ("mimic", "")),
        (["2H KH", "5D 3D", "3D 2D"], (3, 2), 0, ("", "")),
        # Run-up and Crew read the last card played, and not a stake.
        (["5D KD", "7S 2D"], (11, 2), 0, ("run_up", "")),
        (["6D KD", "7S 2D"], (8, 2), 0, ("", "")),
        ([*WAR, "7S 2D"], (8, 2), 0, ("", "")),
        (["5C 2H", "6C 6C"], (10, 7), 0, ("crew", "")),
        (["7H 7H", "5C 5C", "6C 2C"], (6, 3), 0, ("", "")),
        # Lure reads the printed rank.
        (["9S JH"], (13, 11), 0, ("lure", "")),
        (["9S TC"], (10, 11), 1, ("", "")),
        (["KH 2H", "9S 3D"], (10, 13), 1, ("", "mimic")),
        # Duel.
        (["5C 4S"], (5, 4), 0, ("", "")),
        ([*WAR, "5C 7S"], (9, 7), 0, ("duel", "")),
        # Long Neck; two cancel.
        (["8S 9H"], (9, 9), 0, ("long_neck", "")),
        (["8H 8S"], (8, 8), 1, ("", "long_neck")),
        (["5H KH", "4S 4S"], (7, 4), 0, ("", "")),
        (["KH 5H", "3H KD", "8S 4S"], (9, 1), 0, ("", "")),
        # Sting and Regrow act after a loss, Forge either way. They add up, and last one round.
        (["3H KH", "6D 2D"], (6, -1), 0, ("", "")),
        (["JH 2H", "6D 2D"], (6, 2), 0, ("", "")),
        (["3C KH", "6D 2D"], (10, 2), 0, ("", "")),
        (["QC 2H", "6D 2D"], (6, 2), 0, ("", "")),
        (["5H TH", "6D 2D"], (8, 4), 0, ("", "")),
        (["3H TH", "6D 2D"], (6, 1), 0, ("", "")),
        (["5H KH", "6D 2D", "2D 6D"], (2, 6), 1, ("", "")),
        # They hold through wars, and do not come from a tie or a stake.
        (["5H KH", "4C 6S", "2H 2H", "6D 2D"], (8, 2), 0, ("", "")),
        (["5H 5H", "6H 6H", "6D 2D", "2D 6D"], (2, 6), 1, ("", "")),
        # Short Circuit: two act as one, through wars, and Long Neck still wins a tie.
        (["2S KH", "2D 6D"], (2, 6), 0, ("", "")),
        (["2S 6S", "6D 2D"], (6, 2), 1, ("", "")),
        (["2S KH", "6D 6D", "2H 2H", "TD 2D"], (10, 2), 1, ("", "")),
        (["2S KH", "2D 6D", "6D 2D"], (6, 2), 0, ("", "")),
        (["2S KH", "8S 9H"], (9, 9), 0, ("long_neck", "")),
        # Armour removes the trainer, the type, a talent, Mimic's rise, Forge and Regrow.
        (["9S 9D"], (9, 9), None, ("", "armour")),
        (["8H 9D"], (8, 9), 1, ("", "armour")),
        (["9S JD"], (9, 11), 1, ("", "armour")),
        (["2H KH", "3D 4D"], (3, 4), 1, ("", "armour")),
        (["5H KH", "2D 4D"], (2, 4), 1, ("", "armour")),
        (["3C KH", "2D 4D"], (2, 4), 1, ("", "armour")),
        (["5H TH", "9D 4D"], (9, 4), 0, ("armour", "armour")),
        # It leaves Sting, and a talent that gives no points.
        (["KH 3H", "6D 4D"], (3, 4), 1, ("", "")),
        (["4S 4D"], (4, 4), 0, ("long_neck", "armour")),
    ],
)
def test_totals_and_winner(pairs, totals, winner, acted):
    clash = only(Clash, played_out(*pairs)[1])
    assert tuple(score.total for score in clash.scores) == totals
    assert (clash.winner, ids(clash.acted)) == (winner, acted)


def test_two_long_necks_cancel():
    clash = only(Clash, played_out("8S 8S", trainers="AH AD")[1])
    assert (clash.verdict, clash.acted) == (Verdict.TIE, ((), ()))


def test_verdicts_say_why():
    assert only(Clash, played_out("8S 9H")[1]).verdict is Verdict.TIE_BROKEN
    assert only(Clash, played_out("2S KH", "2D 6D")[1]).verdict is Verdict.LOWEST


def test_a_score_lists_each_term_and_what_armour_removed():
    hothead, forge, sting = map(talent_named, ("hothead", "forge", "sting"))
    pluses = (
        Term(Bonus.TRAINER, 1),
        Term(Bonus.TYPE, 2),
        Term(Bonus.TALENT, 3, hothead),
        Term(Bonus.CARRIED, 2, forge),
    )
    helped = Term(Bonus.HELPING_HAND, 1)
    for other, terms, blocked in (("2D", (*pluses, helped), ()), ("4D", (helped,), pluses)):
        _, events = played_out("5H KH", f"7H {other}", trainers="AH AC", handicap=(1, 0))
        score = only(Clash, events).scores[0]
        assert (score.terms, score.blocked) == (terms, blocked)
        assert score.total == 7 + sum(score.amounts)
    stung = only(Clash, played_out("KH 3H", "6D 4D")[1]).scores[0]
    assert stung.terms == (Term(Bonus.CARRIED, -3, sting),)


@pytest.mark.parametrize(
    ("pairs", "totals", "winner"),
    [
        (["6D 6D"], (6, 8), 1),
        (["9D 8D"], (9, 10), 1),  # Armour leaves it
        (["2S KH", "6D 6D"], (6, 4), 1),  # it subtracts under Short Circuit
        (["2S KH", "9D TD"], (9, 8), 1),
    ],
)
def test_helping_hand_always_helps(pairs, totals, winner):
    clash = only(Clash, played_out(*pairs, handicap=(0, 2))[1])
    assert (tuple(score.total for score in clash.scores), clash.winner) == (totals, winner)


@pytest.mark.parametrize(("pair", "leader"), [("QH 2H", 1), ("4H KH", 1), ("KH 4H", 0)])
def test_lantern_makes_them_lead_face_up(pair, leader):
    first, second = pair.split()
    game = battle(f"{first} 6D", f"{second} 6D")
    end = only(RoundEnded, fight(game, pair))
    assert end.talents.carried == (Effect(talent_named("lantern"), 1 - leader, leader),)
    assert game.waiting == (leader,)
    six = Card.parse("6D")
    assert game.step(leader, six) == (Laid(leader, False, True, six),)
    assert game.view(0).led is game.view(1).led is six


def test_lantern_covers_only_the_first_clash():
    game = battle("QH 6D 2D 3D", "2H 6D 2D 3D")
    fight(game, "QH 2H", "6D 6D", "2D 2D")
    game.step(0, Card.parse("3D"))
    assert game.view(1).led is Element.GRASS


def test_two_lanterns_cancel():
    game = battle("QH 6D", "4H 6D")
    assert only(RoundEnded, fight(game, "QH 4H")).talents.acted == ((), ())
    game.step(0, Card.parse("6D"))
    assert game.view(1).led is Element.GRASS


def test_a_losing_shell_escapes_alone():
    game, events = played_out("6D 6D", "TD 2H", "2D KD")
    end = only(RoundEnded, events)
    assert (end.gone, end.taken) == (cards("2D"), cards("6D TD 6D KD 2H"))
    assert (game.view(0).prizes, ids(end.talents.acted)) == ((0, 5), ("shell", ""))


def test_a_winning_shell_stays_even_against_its_twin():
    assert played_out("TD 2H")[0].view(0).prizes == (2, 0)
    end = only(RoundEnded, played_out("6D 6D", handicap=(1, 0))[1])
    assert (end.taken, end.gone, end.prizes) == (cards("6D"), cards("6D"), (1, 0))
    assert ids(end.talents.acted) == ("", "shell")


def test_armour_does_not_stop_a_late_talent():
    assert only(RoundEnded, played_out("2D 9D")[1]).gone == cards("2D")
    assert only(Clash, played_out("5H 9D", "6D 2D")[1]).scores[0].total == 8


def test_plunder_takes_their_top_prize():
    end = only(RoundEnded, played_out("2H KH", "JC 2D")[1])
    assert (end.talents.plundered, end.taken, end.gone) == (cards("KH"), cards("JC"), cards("2D"))
    assert (end.prizes, ids(end.talents.acted)) == ((2, 1), ("plunder", "shell"))


@pytest.mark.parametrize(("pairs", "prizes"), [(["JC 2H"], (2, 0)), (["2H KH", "4C KD"], (0, 4))])
def test_plunder_needs_a_win_and_a_prize(pairs, prizes):
    end = only(RoundEnded, played_out(*pairs)[1])
    assert (end.prizes, end.talents.plundered, end.talents.acted) == (prizes, (), ((), ()))


def test_plunder_comes_before_the_end_is_checked():
    game = battle("2H KH JC 3D", "KH 2H 7H 3D", pad=False)
    fight(game, "2H KH", "KH 2H", "JC 7H")
    assert (game.view(0).prizes, game.result.reason) == ((5, 1), Reason.MAJORITY)
