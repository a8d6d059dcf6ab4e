"""Each trophy has something that earns it, and something that just misses."""

from copy import copy
from dataclasses import replace
from functools import cache

import pytest

from pokewar.league import Evolution, Stage, StopKind
from pokewar.league.content import CONTENTS
from pokewar.league.progress import Progress, earned_in_game, earned_in_run
from pokewar.league.trophies import TROPHIES
from pokewar.play.puzzles.catalogue import PUZZLES
from pokewar.resources import asset
from pokewar.storage.feats import Feat, FeatKind, items
from pokewar.storage.saved import Player, SavedGame
from pokewar.text import trophies as words
from tests.engine.battles import played_out
from tests.engine.support import cards, dealt, lay
from tests.league.support import stroll_at
from tests.storage.support import classic

ANN = Player("Ann")


def against(game, cpu="rookie"):
    return SavedGame((ANN, Player("CPU", cpu)), game.record)


def quick(own, theirs, cpu="rookie", **options):
    game = dealt(own, theirs, mode="quick", **options)
    for pair in zip(own.split(), theirs.split(), strict=True):
        lay(game, *pair)
    return against(game, cpu)


def battle(pairs, cpu="rookie", **options):
    """It is called after these clashes, if it is not over."""
    game, _events = played_out(*pairs.split(", "), **options)
    if not game.result:
        game.call()
    return against(game, cpu)


def trophies_in(saved, name="Ann"):
    return items(earned_in_game(saved, name), FeatKind.TROPHY)


FIVE_TALENTS = "TH 4S, KD 3S, QH 2C, TS 2H, TD 3C"
FIVE_WINS = "KH 2D, KD 3S, QH 4S, KS 2H, QS 5C"
IN_A_GAME = {
    "talent_show": (battle(f"{FIVE_TALENTS}, KH 4C"), battle(f"{FIVE_TALENTS}, KS 4C")),
    "photo_finish": (battle("4S 9C, 8S 3C", pad=False), battle("8S 5C, 4S 9C", pad=False)),
    "sky_high": (battle("5H 8S, KH 2D"), battle("4S 8S, KH 2D", trainers="AH AC")),
    "tactician": (battle("8S 5C", "champion"), battle("8S 5C", "rival")),
    "below_zero": (battle("TS 3H, 3H 9C"), battle("TS 3H, 4H 9C")),
    "clean_sweep": (battle(f"{FIVE_WINS}, JS 4H"), battle(f"{FIVE_WINS}, 3S 9C")),
    "in_your_element": (quick("7H", "8D", trainers="AH AS"), quick("7H", "7D", trainers="AH AS")),
    "last_laugh": (quick("RJ 9S", "KC 2C"), quick("RJ 9S", "QC 2C")),
    "double_war": (
        against(classic("5H 2H 6H 2D KH", "5C 3C 6C 3D 4C")),
        against(classic("5H 2H KH 6H 2D KD", "5C 3C 4C")),
    ),
    "giant_killer": (quick("2S", "KC", underdog=True), quick("2S", "KC")),
    "comeback": (
        quick("2S 3S 4S 5S 6S 8S 9S TS JS QS KS", "8C 9C TC JC QC 2C 3C 4C 5C 6C 7C"),
        quick("2S 3S 4S 5S 8S 9S TS JS QS", "8C 9C TC JC 2C 3C 4C 5C 6C"),
    ),
    "card_sharp": (quick("9S", "2C", "champion"), battle("8S 5C", "champion")),
}


@pytest.mark.parametrize("trophy", IN_A_GAME)
def test_in_a_game(trophy):
    assert [trophy in trophies_in(saved) for saved in IN_A_GAME[trophy]] == [True, False]


def test_a_sweep_of_a_small_team_is_not_clean():
    assert "clean_sweep" not in trophies_in(battle(FIVE_WINS))


def test_helping_hand_allows_discoveries_but_not_feats_of_strength():
    helped = battle("5H 8S, KH 2D, 9H TD, 7H 2C", "champion", handicap=(1, 0), trainers="AH AC")
    assert trophies_in(helped) == {"in_your_element"}
    assert "tactician" in trophies_in(battle("KS 5C", "champion", handicap=(0, 3)))


def test_the_coach_earns_nothing_unless_the_game_was_already_decided():
    saved = quick("2S", "KC", underdog=True)
    for decided in (False, True):
        players = Player("Ann", coached=True, coach_decided=decided), saved.players[1]
        assert bool(earned_in_game(replace(saved, players=players), "Ann")) is not decided


def test_in_hot_seat_each_earns_their_own_and_nobody_from_themselves():
    saved = replace(quick("KC", "2S", underdog=True), players=(ANN, Player("Bo")))
    assert (trophies_in(saved), trophies_in(saved, "BO")) == (set(), {"giant_killer"})
    assert not earned_in_game(replace(saved, players=(Player("bo"), Player("Bo"))), "Bo")


def test_a_win_by_resignation_is_no_win_for_a_trophy():
    game = dealt("RJ 9S", "KC 2C", mode="quick")
    lay(game, "RJ", "KC")
    game.resign(1)
    assert not earned_in_game(against(game), "Ann")


# ---- In a run. One real run is altered, so that tuning cannot move a case across its line.


@cache
def cleared():
    return stroll_at(Stage.CLEARED)


def run_with(tier=1, stroll=False, **facts):
    run = copy(cleared())
    run._start = replace(run._start, tier=tier, stroll=stroll, helping_hand=0)
    vars(run).update(facts)
    return run


def up_to_a_win_at(kind, nth=1, short=0):
    battles = cleared().battles
    wins = [i for i, each in enumerate(battles) if each.won and each.stop.kind is kind]
    return run_with(battles=battles[: wins[nth - 1] + 1 - short], _stage=Stage.READY)


def raised(count):
    first_six = cleared().battles[0].team
    team = [
        each._replace(card=each.family[2 if i < count else 1]) for i, each in enumerate(first_six)
    ]
    return run_with(team=team, evolved=[Evolution(each.family[0], each.card) for each in team])


IN_A_RUN = {
    "first_badge": lambda miss: up_to_a_win_at(StopKind.LEADER, short=miss),
    "full_grown": lambda miss: run_with(evolved=[Evolution(*cards("2H 7H" if miss else "7H KH"))]),
    "thief_catcher": lambda miss: up_to_a_win_at(StopKind.AMBUSH, 2, short=miss),
    "crowned": lambda miss: up_to_a_win_at(StopKind.CHAMPION, short=1) if miss else cleared(),
    "old_friends": lambda miss: raised(6 - miss),
    "flawless": lambda miss: run_with(hearts=3 - miss),
    "summit": lambda miss: run_with(tier=5 - miss),
}


@pytest.mark.parametrize("trophy", IN_A_RUN)
def test_in_a_run(trophy):
    earned = [earned_in_run(IN_A_RUN[trophy](miss)) for miss in (0, 1)]
    assert [Feat(FeatKind.TROPHY, trophy) in feats for feats in earned] == [True, False]


def test_a_stroll_keeps_its_creatures_and_its_crown_but_opens_no_tier():
    walked, fought = (
        Progress("Ann").plus(earned_in_run(run_with(5, stroll, hearts=None if stroll else 3)))
        for stroll in (True, False)
    )
    assert fought.feats - walked.feats == {
        Feat(FeatKind.TIER, "5"), Feat(FeatKind.TROPHY, "summit"), Feat(FeatKind.TROPHY, "flawless")
    }  # fmt: skip


# ---- Over time. The last of each list completes it.

COLLECTED = {
    "well_met": (FeatKind.BEATEN, ["kofi", *CONTENTS[1].challengers]),
    "four_trainers": (FeatKind.CLEARED_WITH, ["AH", "AD", "AS", "AC"]),
    "grand_tour": (FeatKind.GAME_WON, ["full", "quick", "classic", "team"]),
    "bright_spark": (FeatKind.PUZZLE, [puzzle.id for puzzle in PUZZLES[:17]]),
    "mastermind": (FeatKind.PUZZLE, [puzzle.id for puzzle in PUZZLES]),
}


@pytest.mark.parametrize("trophy", COLLECTED)
def test_over_time(trophy):
    kind, every = COLLECTED[trophy]
    held = [Progress("Ann").plus(Feat(kind, i) for i in some) for some in (every, every[:-1])]
    assert [Feat(FeatKind.TROPHY, trophy) in each.feats for each in held] == [True, False]


def test_every_trophy_has_its_test_its_words_and_its_icon():
    ids = sorted(trophy.id for trophy in TROPHIES)
    assert ids == sorted([*IN_A_GAME, *IN_A_RUN, *COLLECTED]) == sorted(words._WORDS)
    assert all(asset(f"{words.icon(each)}.webp").is_file() for each in ids)
