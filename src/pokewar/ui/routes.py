"""Which screen each destination is.

A screen is imported only when it is first opened, so that start-up loads just the title.
"""

from __future__ import annotations

from functools import partial
from pathlib import Path

from pokewar.storage.replays import ReplayError, read_replay
from pokewar.text import _
from pokewar.text.storage import replay_problem
from pokewar.ui.destinations import (
    FirstBattle,
    GuidedBattleBefore,
    HowToPlay,
    OwnPictureFolder,
    Play,
    PlayPuzzle,
    Replay,
    ReplayFile,
    Resume,
    Review,
    Route,
    SitDown,
    Trophies,
)
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog
from pokewar.ui.kit.navigation import (
    Destination,
    DroppedFiles,
    Message,
    SaveAndQuit,
    SpeechFailed,
    Spell,
)
from pokewar.ui.kit.theme import GOLDEN
from pokewar.ui.kit.waiting import save_and_quit, wait_for


def go(app: App, destination: Destination) -> None:
    match destination:
        case Route():
            _follow(app, destination)
        case Message(title, words):
            app.push(Dialog(app, title, words))
        case SaveAndQuit():
            save_and_quit(app)
        case SpeechFailed(fault):
            from pokewar.ui.screens.shared.no_speech import explain

            explain(app, fault)
        case Spell(field):
            from pokewar.ui.kit.screen_keyboard import ScreenKeyboard

            app.push(ScreenKeyboard(app, field))
        case Play(spec):
            from pokewar.ui.screens.match.entrance import begin

            begin(app, spec)
        case FirstBattle(spec):
            _offer_guided_battle(app, Route.GUIDED_BATTLE, Play(spec))
        case GuidedBattleBefore(sequel):
            from pokewar.ui.screens.learn.guided import GuidedBattle

            app.reset(GuidedBattle(app, sequel=sequel))
        case Resume(game_id):
            from pokewar.ui.screens.match.entrance import resume

            resume(app, game_id)
        case SitDown(match, dealing):
            from pokewar.ui.screens.match.entrance import sit_down

            sit_down(app, match, dealing)
        case PlayPuzzle():
            from pokewar.ui.screens.learn.puzzles.table import PuzzleTable

            app.reset(PuzzleTable(app, destination))
        case Trophies(player):
            from pokewar.ui.screens.gallery.cabinet import open_cabinet

            open_cabinet(app, player)
        case HowToPlay(subject):
            from pokewar.ui.screens.learn.help import HelpScene

            app.push(HelpScene(app, subject))
        case Replay(saved, at_round):
            from pokewar.ui.screens.replay.replay import ReplayScene

            app.push(ReplayScene(app, saved, at_round))
        case ReplayFile(path):
            _open_replay_file(app, path)
        case Review(saved):
            from pokewar.ui.screens.replay.review import ReviewScene

            app.push(ReviewScene(app, saved))
        case OwnPictureFolder(folder):
            _load_own_pictures(app, folder)
        case DroppedFiles(paths):
            from pokewar.ui.screens.shared.dropped import open_dropped

            open_dropped(app, paths)
        case _:
            raise LookupError(f"there is no screen for {type(destination).__name__}")


def _follow(app: App, route: Route) -> None:
    match route:
        case Route.TITLE:
            from pokewar.ui.screens.menu.title import TitleScene

            app.reset(TitleScene(app))
        case Route.FIRST_GAME:
            _offer_guided_game(app)
        case Route.CPU_SETUP | Route.HOT_SEAT_SETUP:
            from pokewar.ui.screens.menu.setup import PokeWarSetup

            app.push(PokeWarSetup(app, hot_seat=route is Route.HOT_SEAT_SETUP))
        case Route.TEAM_SETUP:
            app.change_settings(mode="team")
            app.go(Route.CPU_SETUP)
        case Route.CLASSIC_SETUP:
            from pokewar.ui.screens.menu.classic_setup import ClassicSetup

            app.push(ClassicSetup(app))
        case Route.CONTINUE:
            from pokewar.ui.screens.menu.unfinished import open_unfinished

            open_unfinished(app)
        case Route.GUIDED_GAME:
            from pokewar.ui.screens.learn.guided import GuidedTable

            app.reset(GuidedTable(app))
        case Route.GUIDED_BATTLE:
            from pokewar.ui.screens.learn.guided import GuidedBattle

            app.reset(GuidedBattle(app))
        case Route.PUZZLES:
            from pokewar.ui.screens.learn.puzzles.overview import open_puzzles

            open_puzzles(app)
        case Route.LEAGUE:
            from pokewar.ui.screens.league.home import open_league

            open_league(app)
        case Route.NEW_RUN | Route.TODAYS_RUN if not app.settings.guided_battle_offered:
            _offer_guided_battle(app, GuidedBattleBefore(route), route)
        case Route.NEW_RUN | Route.TODAYS_RUN:
            from pokewar.ui.screens.league.home import plan_a_run

            plan_a_run(app, today=route is Route.TODAYS_RUN)
        case Route.GALLERY:
            from pokewar.ui.screens.gallery.gallery import GalleryScene

            app.push(GalleryScene(app))
        case Route.TROPHIES:
            app.go(Trophies(app.settings.names[0]))
        case Route.RECORDS:
            from pokewar.ui.screens.records.records import open_records

            open_records(app)
        case Route.SETTINGS:
            from pokewar.ui.screens.settings.settings import SettingsScene

            app.push(SettingsScene(app))
        case Route.ACCESS:
            from pokewar.ui.screens.settings.access import AccessScene

            app.push(AccessScene(app))
        case _:
            raise LookupError(f"there is no screen for {route!r}")


# ---- Into a game


def _offer_guided_game(app: App) -> None:
    if app.settings.tutorial_offered:
        app.go(Route.CPU_SETUP)
        return
    app.change_settings(tutorial_offered=True)
    message = _(
        "A guided game teaches it all in two minutes.\nYou can also find it under How to Play."
    )
    _offer_lesson(app, _("New to PokeWar?"), message, Route.GUIDED_GAME, Route.CPU_SETUP)


def _offer_guided_battle(app: App, lesson: Destination, battle: Destination) -> None:
    if app.settings.guided_battle_offered:
        app.go(battle)
        return
    app.change_settings(guided_battle_offered=True)
    message = _(
        "A guided battle teaches it in two minutes, and your set-up is kept.\n"
        "You can also find it under How to Play."
    )
    if isinstance(lesson, GuidedBattleBefore):  # on the way to a run, so nothing is set up yet
        message = _(
            "The League is a series of Team Battles. A guided battle teaches them in two minutes, "
            "and then your run begins."
        )
    _offer_lesson(app, _("New to Team Battle?"), message, lesson, battle)


def _offer_lesson(
    app: App, title: str, message: str, lesson: Destination, instead: Destination
) -> None:
    answers = [
        Answer(_("Show me"), partial(app.go, lesson), GOLDEN),
        Answer(_("No thanks"), partial(app.go, instead)),
    ]
    app.push(Dialog(app, title, message, answers))


# ---- Files


def _open_replay_file(app: App, path: Path) -> None:
    def read() -> Destination:
        try:
            return Replay(read_replay(path))
        except ReplayError as fault:
            return Message(_("That replay cannot be opened"), replay_problem(fault))

    wait_for(app, _("Opening the game"), read, app.go)


def _load_own_pictures(app: App, folder: Path | None) -> None:
    if folder or (app.settings.use_own_art and app.settings.art_folder):
        from pokewar.ui.screens.shared import own_pictures

        if folder:
            own_pictures.use_folder(app, folder)
        else:
            own_pictures.use_remembered(app)
