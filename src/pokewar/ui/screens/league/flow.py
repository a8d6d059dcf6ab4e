"""Which screen a run has reached. It follows from what is saved, so a run resumes anywhere."""

from __future__ import annotations

from functools import partial

from pokewar.league import RunRecord, Stage
from pokewar.league.progress import KeptRun, Progress, start_run
from pokewar.ui.kit.app import App
from pokewar.ui.kit.scene import Scene
from pokewar.ui.screens.league.badges import BadgesScene
from pokewar.ui.screens.league.encounter import ChallengersScene, OpponentScene
from pokewar.ui.screens.league.evolving import EvolvingScene
from pokewar.ui.screens.league.journey import Journey, Page
from pokewar.ui.screens.league.map import MapScene
from pokewar.ui.screens.league.result import BattleResult
from pokewar.ui.screens.league.rewards import RewardsScene
from pokewar.ui.screens.league.run_end import RunEnd
from pokewar.ui.screens.league.table import LeagueTable


def set_out(app: App, progress: Progress, record: RunRecord) -> None:
    go_on(app, start_run(app.store, progress, record))


def go_on(app: App, kept: KeptRun) -> None:
    journey = Journey(kept, partial(_show, app))
    journey.turn_to(Page.BATTLE if kept.run.battle else journey.page)


def _show(app: App, journey: Journey) -> None:
    app.reset(_scene_for(app, journey))


def _scene_for(app: App, journey: Journey) -> Scene:
    run = journey.run
    match run.stage:
        case Stage.BATTLE:
            return LeagueTable(app, journey)
        case _ if journey.page is Page.BATTLE and run.battles:
            return BattleResult(app, journey)
        case Stage.EVOLVING:
            return EvolvingScene(app, journey)
        case Stage.REWARD:
            return RewardsScene(app, journey)
        case Stage.BADGE:
            return BadgesScene(app, journey)
        case Stage.CLEARED | Stage.OUT_OF_HEARTS:
            return RunEnd(app, journey, partial(set_out, app, journey.kept.progress))
        case _ if journey.page is Page.ENCOUNTER:
            return (ChallengersScene if len(run.encounters) > 1 else OpponentScene)(app, journey)
        case _:
            travelling, journey.marker_stop = journey.marker_stop is not run.stop, run.stop
            return MapScene(app, journey, travelling)
