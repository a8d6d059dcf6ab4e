"""Puts the window down in the middle of a League run, for the tests, the monkey and pictures."""

from __future__ import annotations

from functools import cache

from pokewar.cards import Card
from pokewar.engine import Action, Move
from pokewar.engine.rules import MOST_HELP
from pokewar.league import PLAYER, Run, RunRecord, Stage
from pokewar.league.autoplay import AutoPlayer
from pokewar.league.progress import read_progress, start_run
from pokewar.ui.screens.league import flow
from pokewar.ui.screens.league.journey import Page
from tools.driver import Driver

ISHA = Card.parse("AD")
EASY = RunRecord(seed=3, trainer=ISHA, stroll=True, helping_hand=MOST_HELP)  # so that it gets far
WITH_HEARTS = RunRecord(seed=3, trainer=ISHA)


@cache
def played_to(stage: Stage, battles: int = 0, start: RunRecord = EASY) -> RunRecord:
    """The first time that it is at this stage, with at least so many battles behind it."""
    if stage is Stage.OUT_OF_HEARTS:
        return _resigned(WITH_HEARTS)
    run, player = Run(start), AutoPlayer()
    while not (run.stage is stage and len(run.battles) >= battles):
        assert not run.over or run.evolutions, f"the run ended before {stage}"
        player.step(run)
    return run.record


def _resigned(start: RunRecord) -> RunRecord:
    run = Run(start)
    while not run.over:
        AutoPlayer().play(run, until=Stage.BATTLE).move(Move(PLAYER, None, Action.RESIGN))
    return run.record


def open_run(ui: Driver, record: RunRecord, page: Page = Page.MAP) -> Run:
    app = ui.app
    kept = start_run(app.store, read_progress(app.store, app.settings.names[0]), record)
    kept.mark(page.value)
    flow.go_on(app, kept)
    return kept.run


def stage_a_run(
    ui: Driver, stage: Stage, battles: int = 0, page: Page = Page.MAP, start: RunRecord = EASY
) -> Run:
    return open_run(ui, played_to(stage, battles, start), page)
