"""Progress in the store, and the news of it."""

from dataclasses import replace

import pytest

from pokewar.engine import Game
from pokewar.league import NewerContent, RunRecord, Stage
from pokewar.league.news import (
    AboutToEvolve,
    News,
    StopsWon,
    TierToClear,
    news_of,
    news_of_run,
)
from pokewar.league.progress import (
    Progress,
    earned_in_run,
    past_runs,
    read_progress,
    resume_run,
    start_run,
)
from pokewar.league.trophies import TROPHIES
from pokewar.play.puzzles.catalogue import PUZZLES
from pokewar.storage.feats import Feat, FeatKind
from pokewar.storage.notices import GameProblem
from pokewar.storage.saved import Player
from pokewar.storage.store import Store
from pokewar.text.news import what_is_next, what_moved
from tests.league.support import AUTO, FIRE
from tests.league.test_trophies import battle, cleared, quick

NEW = Progress("Ann")


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path, patience=30) as opened:
        yield opened


def finish(store, saved):
    store.start(saved).save(saved, Game.from_record(saved.record).result)
    return saved


def said(news):
    return [*what_moved(news), *what_is_next(news.goal)]


def test_a_run_is_saved_with_what_it_earns_and_goes_on_after_a_kill(store):
    kept = start_run(store, NEW, replace(cleared().record, choices=()))
    AUTO.play(kept.run, until=Stage.REWARD)
    beaten = kept.run.battles[-1].opponent.id
    news = news_of_run(kept)
    assert (news.gained.beaten, news.standing) == ({beaten}, StopsWon(1, 11))
    nearest = min(each.needed - each.wins for each in kept.run.team if each.needed)
    assert (type(news.goal), news.goal.wins_left) == (AboutToEvolve, nearest)
    assert not news_of_run(kept).gained.feats

    again = resume_run(store, read_progress(store, "ann"))
    assert (again.run.record, again.progress.beaten) == (kept.run.record, {beaten})
    assert not news_of_run(again).gained.feats


def test_a_cleared_run_joins_the_past_runs_and_all_it_earned_follows_from_its_record(store):
    record = cleared().record
    last_move = max(i for i, choice in enumerate(record.choices) if ":" in choice)
    kept = start_run(store, NEW, replace(record, choices=record.choices[:last_move]))
    AUTO.step(kept.run)
    assert resume_run(store, NEW) is None
    [(_when, run)] = past_runs(store, "Ann")
    progress = read_progress(store, "Ann")
    assert run.cleared and progress == NEW.plus(earned_in_run(run))
    assert set(progress.creatures(FeatKind.CAUGHT)) == set(run.caught)
    assert set(progress.creatures(FeatKind.EVOLVED)) == {step.after for step in run.evolved}
    assert {each.card for each in run.team} < set(progress.creatures(FeatKind.WON_WITH))


def test_a_run_that_makes_no_sense_is_left_out_and_a_newer_one_is_left_alone(store):
    record = RunRecord(1, FIRE).to_dict()
    store.start_run("Ann").save(record | {"choices": ["fly"]})
    assert (resume_run(store, NEW), store.take_notices()) == (None, [GameProblem.RUN_LEFT_OUT])
    store.start_run("Ann").save(record | {"version": 99})
    with pytest.raises(NewerContent):
        resume_run(store, NEW)
    assert store.run_in_progress("Ann").record["version"] == 99


def test_new_marks_in_the_gallery_are_told_by_what_earned_them():
    gained = NEW.plus(
        [Feat(FeatKind.CAUGHT, "2H"), Feat(FeatKind.EVOLVED, "7H"), Feat(FeatKind.EVOLVED, "KH")]
    )
    assert what_moved(News(gained, gained, StopsWon(1, 11), None)) == (
        "1 new creature caught",
        "2 new evolutions seen · 1 of 11 battles won",
    )


def test_a_trophy_is_news_once(store):
    saved = finish(store, quick("2S", "KC", underdog=True))
    assert said(news_of(store, "Ann", saved))[:2] == [
        "New trophy: Giant Killer",
        "Beat a King with a 2.",
    ]
    finish(store, saved)
    assert said(news_of(store, "Ann", saved))[:2] == ["2 of 2 games won", "2 in a row"]


def test_a_kill_before_the_result_screen_loses_no_trophy(store):
    finish(store, quick("2S", "KC", underdog=True))
    assert [trophy.id for trophy in read_progress(store, "Ann").trophies] == ["giant_killer"]
    assert Feat(FeatKind.TROPHY, "giant_killer") in store.feats("Ann")


def test_the_coachs_win_moves_nothing(store):
    saved = quick("2S", "KC", underdog=True)
    saved = replace(saved, players=(Player("Ann", None, 0, True, True), saved.players[1]))
    news = news_of(store, "Ann", finish(store, saved))
    assert said(news)[:2] == ["The coach’s wins earn nothing", "0 of 24 trophies"]
    assert not store.feats("Ann")


def test_what_is_next_is_the_nearest_thing(store):
    def after(done):
        return news_of(store, "Ann", done).goal

    assert (after(battle("5C 8S")), after(battle("8S 5C"))) == (PUZZLES[0], TierToClear(1))
    assert after(PUZZLES[3]) == PUZZLES[4]
    suggested = [after(finish(store, quick("2C", "9S"))).trophy.id for _ in range(3)]
    assert suggested == ["last_laugh", "double_war", "in_your_element"]
    store.grant("Ann", [Feat(FeatKind.TROPHY, each) for each in suggested])
    for underdog, nearest in ((False, "comeback"), (True, "giant_killer")):
        assert after(quick("2C", "9S", underdog=underdog)).trophy.id == nearest
    store.grant("Ann", [Feat(FeatKind.GAME_WON, "full")])
    assert said(news_of(store, "Ann", quick("9S", "2C")))[2] == "Next: Grand Tour, 3 of 4"
    store.grant(
        "Ann", [Feat(FeatKind.TROPHY, each.id) for each in TROPHIES] + [Feat(FeatKind.TIER, "1")]
    )
    assert after(quick("9S", "2C")) == TierToClear(2)
    assert what_is_next(TierToClear(2)).headline == "Next: League tier 2"
    store.grant(
        "Ann", [Feat(FeatKind.PUZZLE, each.id) for each in PUZZLES] + [Feat(FeatKind.TIER, "5")]
    )
    assert after(quick("9S", "2C")) is None
