"""What stays with a player, on the result screen, in the Gallery and in Records."""

import sqlite3
from contextlib import closing

import pytest

from pokewar.cards import Card
from pokewar.play.match import Match
from pokewar.storage.feats import Feat, FeatKind
from pokewar.system.paths import STORE_NAME
from pokewar.ui.destinations import Route, SitDown
from pokewar.ui.screens.gallery.collector import PLATE
from pokewar.ui.screens.shared.ending import NEWS
from tests.ui.games import blank_pictures  # noqa: F401

KILLER = Feat(FeatKind.TROPHY, "giant_killer")


@pytest.fixture
def ui(open_window, tmp_path):
    return open_window(folder=tmp_path, speed="instant", reduced_motion=True, names=("Ann", "Bo"))


def finish(ui, *codes):
    ui.play(*codes)
    ui.settle()
    ui.scene.show_result()
    ui.settle()


def test_a_new_trophy_is_shown_kept_and_leads_to_the_cabinet(ui):
    ui.sit("2S", "KC", "rookie", mode="quick", underdog=True)
    finish(ui, "2S")
    assert set(ui.words_in(NEWS)) == {
        "New trophy: Giant Killer", "Beat a King with a 2.",
        "Next: Last Laugh", "Meet a King with a joker, and win the game.",
    }  # fmt: skip
    ui.click("Trophies")
    assert "Ann · 1 of 24 trophies" in ui.words()
    assert [each.label for each in ui.scene.widgets[:-1] if each.earned] == ["Giant Killer"]
    assert "1 of 4" in ui.words_in(ui.widget("Grand Tour").rect)


def test_in_hot_seat_each_has_their_own_and_practice_has_none(ui):
    ui.sit("KC", "2S", mode="quick", underdog=True)
    finish(ui, "2S", "KC")
    assert "Ann · 1 game played" in ui.words_in(ui.widget("Ann’s trophies").rect)
    assert "Bo · New trophy: Giant Killer" in ui.words_in(ui.widget("Bo’s trophies").rect)
    saved = ui.scene.match.finished_game()
    ui.app.store.clear_records(and_progress=True)
    ui.app.go(SitDown(Match.practise(saved, 2)))
    finish(ui, "2S", "KC")
    assert (ui.words_in(NEWS), ui.app.store.feats("Bo")) == ([], set())


def test_a_locked_store_delays_the_news_but_not_the_result(ui, tmp_path):
    ui.sit("2S", "KC", "rookie", mode="quick", underdog=True)
    with closing(sqlite3.connect(tmp_path / STORE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        ui.app.store.patience = 0
        finish(ui, "2S")
        assert (ui.screen, ui.words_in(NEWS)) == ("ResultScene", [])
    ui.scene.news_strips[0]._pending.join(30)
    ui.settle()
    assert "New trophy: Giant Killer" in ui.words_in(NEWS)


def test_the_gallery_marks_the_named_players_creatures(ui):
    ui.app.store.grant("Bo", [Feat(FeatKind.CAUGHT, "2H"), Feat(FeatKind.CAUGHT, "7H")])
    ui.app.store.grant("Bo", [Feat(FeatKind.EVOLVED, "7H")])
    ui.click("Gallery")
    ui.settle()
    assert {"Ann", "0 caught"} <= set(ui.words_in(PLATE))
    ui.click("Change player")
    ui.click("Bo")
    ui.settle()
    assert {"Bo", "2 caught", "1 evolved", "0 won with"} <= set(ui.words_in(PLATE))
    ui.click(Card.parse("7H").label)
    assert {"Caught", "Evolved", "Won the League"} & set(ui.words()) == {"Caught", "Evolved"}


def test_clearing_records_takes_progress_only_if_asked_twice(ui):
    store = ui.app.store
    store.start_run("Ann").save({"seed": 1}, earned=[KILLER])
    ui.app.go(Route.RECORDS)
    ui.click("Edit player")
    assert "0 finished games · 1 League run · 1 trophy" in ui.words()
    ui.key("escape")
    for labels in (["Clear records"], ["Progress too…", "Cancel"], ["Progress too…"]):
        for label in ("Clear", *labels):
            ui.click(label)
        assert store.feats("Ann") == {KILLER}
    ui.click("Clear everything")
    assert (store.feats("Ann"), store.run_in_progress("Ann")) == (set(), None)
