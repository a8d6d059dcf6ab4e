"""Each arena rule and badge on a fixed deal, alone and with the talents that it changes."""

import json
import pickle
from pathlib import Path

import pytest

from pokewar.engine import ARENAS, BADGES, Clash, Game, Record, RoundEnded, Rules, Verdict
from pokewar.text.perks import perk_line, perk_name
from tests.engine.battles import battle, fight, played_out
from tests.engine.support import only

PERKS = {perk.id: perk for perk in ARENAS + BADGES}


def under(ids):
    """Any badges are seat 0's."""
    arena = next((id for id in ids.split() if PERKS[id] in ARENAS), None)
    return {"arena": arena, "badges": ([id for id in ids.split() if id != arena], [])}


def last_clash(pairs, ids=""):
    clash = only(Clash, played_out(*pairs.split(", "), **under(ids))[1])
    return (*(score.total for score in clash.scores), clash.winner)


# The perks, the clashes by seat, and the last one's totals and winner without and with them.
# Seat 0's trainer is Electric and seat 1's is Water.
CLASHES = [
    ("powder_keg", "8H 7H", (8, 7, 0), (8, 7, None)),
    ("powder_keg", "9H 7H", (9, 7, 0), (9, 7, 0)),
    ("powder_keg", "4S 6H", (5, 6, 1), (5, 6, 0)),  # Long Neck reaches further
    ("brambles", "2D 7H, 6D 4D", (6, 4, 0), (3, 4, 1)),
    ("brambles", "2D 7H, 9H 8H", (9, 8, 0), (9, 5, 0)),
    ("wild_woods", "2H 6D", (4, 6, 1), (7, 6, 0)),
    ("wild_woods", "6D 2H", (6, 4, 0), (6, 7, 1)),
    ("thunderstorm", "3S 5H", (4, 5, 1), (6, 5, 0)),
    ("thunderstorm", "3S 7S", (4, 7, 1), (4, 7, 1)),
    ("thunderstorm", "2H 6D", (4, 6, 1), (4, 6, 1)),
    ("echo", "2D 6D, 7H QH", (10, 12, 1), (13, 12, 0)),  # Hothead
    ("echo", "9H 3H, 6D 2D", (3, 2, 0), (0, 2, 1)),  # Sting
    ("echo", "2D 6D, 7H 9D", (7, 9, 1), (7, 9, 1)),  # Armour leaves nothing to echo
    ("whirlpool", "7H 6D", (9, 6, 0), (7, 8, 1)),
    ("whistle", "3S 5H", (4, 5, 1), (6, 5, 0)),
    ("whistle", "3H 4C", (3, 7, 1), (3, 7, 1)),
    ("fang", "2H 6D", (4, 6, 1), (7, 6, 0)),
    ("fang", "6D 2H", (6, 4, 0), (6, 4, 0)),
    ("fang wild_woods", "2H 6D", (4, 6, 1), (10, 6, 0)),
    ("fang whirlpool", "2D 6H", (2, 8, 1), (7, 6, 0)),
    ("megaphone", "2D 6D, 7H JH", (10, 11, 1), (12, 11, 0)),
    ("megaphone", "5H TD, 7H QH", (12, 12, None), (16, 12, 0)),  # Forge, and Hothead too
    ("megaphone", "9H 3H, 6D 2D", (3, 2, 0), (3, 2, 0)),
    ("chain", "2D 8D, 6D TD", (6, 10, 1), (9, 10, 1)),
    ("chain", "2D 7H, 9H 8H", (9, 8, 0), (9, 8, 0)),
    ("chain brambles", "2D 8D, 6D TD", (6, 10, 1), (6, 7, 1)),
    ("ladder", "2D 8D, 9H TH", (9, 10, 1), (11, 10, 0)),
    ("ladder", "9H 2H, 6D TD", (6, 10, 1), (6, 10, 1)),
    ("banner", "7H 2H, 8H 9H", (8, 9, 1), (10, 9, 0)),
    ("banner", "8H 9H", (8, 9, 1), (8, 9, 1)),
    ("spyglass", "8H 9H", (8, 9, 1), (9, 9, None)),
    ("spyglass", "7H 2H, 8H 9H", (8, 9, 1), (8, 9, 1)),
    ("slingshot", "8H 9H", (8, 9, 1), (10, 9, 0)),
    ("slingshot", "9H 8H", (9, 8, 0), (9, 8, 0)),
    ("slingshot", "8D 9D", (8, 9, 1), (8, 9, 1)),  # Armour stops a badge's plus too
    ("umbrella", "8D 7H", (8, 9, 1), (8, 7, 0)),
    ("umbrella wild_woods", "8D 7H", (8, 9, 1), (8, 7, 0)),
    ("umbrella", "7H 8D", (9, 8, 0), (9, 8, 0)),
    ("horseshoe", "7H 7H", (7, 7, None), (7, 7, 0)),
    ("horseshoe", "8H 8S", (8, 8, 1), (8, 8, None)),  # it cancels their Long Neck
    ("horseshoe", "8S 9H", (9, 9, 0), (9, 9, 0)),
    ("horseshoe powder_keg", "8S 8S", (9, 8, 0), (9, 8, 0)),  # two tie-winners beat one
]


@pytest.mark.parametrize(("ids", "pairs", "plain", "changed"), CLASHES)
def test_a_clash_under_perks(ids, pairs, plain, changed):
    assert (last_clash(pairs), last_clash(pairs, ids)) == (plain, changed)


PRIZES = [
    ("pirate_cove", "2H 7H, 7H 8D", (2, 2), (3, 1)),
    ("pirate_cove", "7H 2H, 8D 7H", (2, 2), (1, 3)),
    ("pirate_cove", "2H 7H, 9H 8D", (2, 2), (2, 2)),
    ("magnet", "2H 7H, 9H 8H", (2, 2), (3, 1)),
    ("magnet", "2H 7H, 9H 8D", (2, 2), (2, 2)),
    ("magnet", "9H 8H", (2, 0), (2, 0)),
    ("magnet", "2H 7H, JC 5C", (3, 1), (4, 0)),  # with Plunder, one each
    ("parachute", "2H 7H", (0, 2), (0, 1)),
    ("parachute", "2H 8D", (0, 2), (0, 2)),
    ("parachute", "2D 8D", (0, 1), (0, 1)),  # with Shell, it still escapes only once
]


@pytest.mark.parametrize(("ids", "pairs", "plain", "changed"), PRIZES)
def test_prizes_under_perks(ids, pairs, plain, changed):
    games = [played_out(*pairs.split(", "), **under(each))[0] for each in ("", ids)]
    assert [game.view(0).prizes for game in games] == [plain, changed]


LEADS = [  # after these clashes: who leads, and whether face up
    ("high_noon", "", (1, True)),
    ("high_noon", "7H 2H", (0, True)),
    ("spyglass", "", (1, True)),
    ("spyglass", "7H 2H", (0, False)),
    ("spyglass", "7H 2H, 3H 8H", (1, True)),
    ("spyglass", "7H 2H, 8H 8H, 2D 2D", (1, True)),  # in a war
    ("uphill", "7H 2H", (1, False)),
    ("uphill", "2H 7H", (0, False)),
    ("uphill", "4H 7H", (1, True)),  # Lantern has the last word
]


@pytest.mark.parametrize(("ids", "pairs", "expected"), LEADS)
def test_leads_under_perks(ids, pairs, expected):
    game = (
        played_out(*pairs.split(", "), **under(ids))[0] if pairs else battle("", "", **under(ids))
    )
    (leader,) = game.waiting
    game.step(leader, card := game.view(leader).hand[0])
    shown = game.view(1 - leader).led
    assert (leader, shown is card) == expected
    assert shown in (card, card.element)


def test_every_perk_has_a_fixed_deal_and_its_own_short_words():
    assert {row[0] for row in CLASHES + PRIZES + LEADS} >= PERKS.keys()
    assert len({perk_name(id) for id in PERKS}) == len(PERKS)
    assert all(len(perk_line(id)) <= 46 and "{" not in perk_line(id) for id in PERKS)
    assert all(pickle.loads(pickle.dumps(perk)) is perk for perk in PERKS.values())


def test_the_manual_gives_each_perk_its_line():
    manual = (Path(__file__).parents[2] / "docs/league.md").read_text(encoding="utf-8")
    assert all(f"| {perk_name(id)} | {perk_line(id)} |" in manual for id in PERKS)


def test_no_badge_has_a_hook_that_must_be_the_same_for_both_sides():
    assert not any(badge.wheel or badge.tie_within or badge.loser_leads for badge in BADGES)


def test_a_perk_that_acts_is_named():
    game = battle("2H JC", "7H 5C", **under("magnet whistle horseshoe"))
    end = only(RoundEnded, fight(game, "2H 7H", "JC 5C"))
    assert [talent.id for talent in end.talents.acted[0]] == ["plunder", "magnet"]
    clash = only(Clash, played_out("3S 6H", **under("whistle horseshoe"))[1])
    assert [talent.id for talent in clash.acted[0]] == ["whistle", "horseshoe"]
    assert (clash.verdict, clash.scores[0].amounts) == (Verdict.TIE_BROKEN, (1, 2))


def test_perks_are_recorded_swapped_and_left_out_at_their_defaults():
    game, _ = played_out("7H 6D", **under("whirlpool fang chain"))
    data = json.loads(json.dumps(game.record.to_dict()))
    assert (data["rules"]["arena"], data["rules"]["badges"]) == (
        "whirlpool",
        [["fang", "chain"], []],
    )
    assert Game.from_record(Record.from_dict(data)).view(0) == game.view(0)
    assert game.record.rules.swapped() == Rules(
        "team", arena="whirlpool", badges=((), ("fang", "chain"))
    )
    assert not {"arena", "badges"} & Rules("team").to_dict().keys()


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"arena": "fang"}, "'fang' is not the id of an arena rule: those are high_noon"),
        ({"arena": ""}, "'' is not the id of an arena rule"),
        ({"badges": (("echo",), ())}, "'echo' is not the id of a badge: those are whistle"),
        ({"badges": ([["fang"]], ())}, "is not the id of a badge"),
        ({"badges": ("fang", "chain")}, "a list of ids for each seat"),
        ({"badges": ((), ("fang", "fang"))}, "the badge 'fang' twice"),
        ({"mode": "quick", "arena": "echo"}, "for Team Battle only, not a quick game"),
        ({"mode": "full", "badges": ((), ("fang",))}, "for Team Battle only"),
    ],
)
def test_wrong_perks_are_refused(rules, message):
    with pytest.raises(ValueError, match=message):
        Rules(**{"mode": "team"} | rules)
