"""Which screen each destination is.

A screen is imported only when it is first opened, so that start-up loads just the title.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

from pokewar.engine import Record
from pokewar.play.session import Session
from pokewar.play.spec import Bot
from pokewar.storage.replays import ReplayError, read_replay
from pokewar.storage.saved import Player, SavedGame
from pokewar.storage.store import Resumed
from pokewar.text import _
from pokewar.text.storage import replay_problem
from pokewar.ui.destinations import (
    HowToPlay,
    OwnPictureFolder,
    Play,
    Replay,
    ReplayFile,
    Resume,
    Review,
    Route,
    SitDown,
)
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog
from pokewar.ui.kit.navigation import Destination, DroppedFiles, Message, SaveAndQuit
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
        case Play(spec):
            seeds = next(app.seeds)
            first, second = (
                Player(s.name, s.level if isinstance(s, Bot) else None) for s in spec.seats
            )
            saved = SavedGame(
                (first, replace(second, cpu_seed=seeds.cpu)), Record(spec.rules, seeds.deal)
            )
            _sit_down(app, Session(saved, app.store), dealing=True)
        case Resume(game_id):
            _resume(app, game_id)
        case SitDown(match, dealing):
            _sit_down(app, match, dealing)
        case HowToPlay(mode):
            from pokewar.ui.screens.learn.help import HelpScene

            app.push(HelpScene(app, mode))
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
            raise LookupError(f"there is no screen for {destination!r}")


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
        case Route.CLASSIC_SETUP:
            from pokewar.ui.screens.menu.setup import ClassicSetup

            app.push(ClassicSetup(app))
        case Route.CONTINUE:
            from pokewar.ui.screens.menu.unfinished import open_unfinished

            open_unfinished(app)
        case Route.GUIDED_GAME:
            from pokewar.ui.screens.learn.guided import GuidedTable

            app.reset(GuidedTable(app))
        case Route.GALLERY:
            from pokewar.ui.screens.gallery.gallery import GalleryScene

            app.push(GalleryScene(app))
        case Route.RECORDS:
            from pokewar.ui.screens.records.records import open_records

            open_records(app)
        case Route.SETTINGS:
            from pokewar.ui.screens.settings.settings import SettingsScene

            app.push(SettingsScene(app))
        case _:
            raise LookupError(f"there is no screen for {route!r}")


# ---- Into a game


def _offer_guided_game(app: App) -> None:
    if app.settings.tutorial_offered:
        app.go(Route.CPU_SETUP)
        return
    app.change_settings(tutorial_offered=True)
    answers = [
        Answer(_("Show me"), partial(app.go, Route.GUIDED_GAME), GOLDEN),
        Answer(_("No thanks"), partial(app.go, Route.CPU_SETUP)),
    ]
    message = _(
        "A guided game teaches it all in two minutes.\nYou can also find it under How to Play."
    )
    app.push(Dialog(app, _("New to PokeWar?"), message, answers))


def _resume(app: App, game_id: int) -> None:
    from pokewar.coach.outlook import catch_up

    def read() -> Resumed | None:
        if found := app.store.resume(game_id):
            for seat in (0, 1):
                catch_up(found.game.view(seat))  # seconds of work in a very long game
        return found

    def sit_down(found: Resumed | None) -> None:
        if found:
            _sit_down(app, Session(found.saved, app.store, found.slot, found.game), dealing=False)
        else:
            app.go(Route.TITLE)
            app.toast(_("That game can no longer be continued."))

    wait_for(app, _("Opening the game"), read, sit_down)


def _sit_down(app: App, session: Session, dealing: bool) -> None:
    from pokewar.ui.screens.match.classic_table import ClassicTable
    from pokewar.ui.screens.match.pokewar_table import PokeWarTable
    from pokewar.ui.screens.match.trainers import TrainerScene

    if session.picking_trainers:
        app.reset(TrainerScene(app, session))
    elif session.game.rules.variant.has_hands:
        app.reset(PokeWarTable(app, session, dealing))
    else:
        app.reset(ClassicTable(app, session, dealing))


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
