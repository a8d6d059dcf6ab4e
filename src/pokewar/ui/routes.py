"""The ways from one screen to another.

Each function imports its screen when it is called. Screens can then lead to each other in a
circle, and start-up loads only the title.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Literal

from pokewar.engine import Mode, Record, Rules
from pokewar.engine.game import SEEDS
from pokewar.storage.saved import Player, SavedGame
from pokewar.ui.kit.theme import GOLDEN

if TYPE_CHECKING:
    from pokewar.play.match import Session
    from pokewar.ui.kit.app import App


def seeds(first: int | None) -> Iterator[tuple[int, int]]:
    """A seed for each game's deal, with another for its CPU, which must not know the first."""
    rng = SystemRandom() if first is None else Random(f"pokewar {first}")
    if first is not None:
        yield first, int(rng.random() * SEEDS)
    while True:
        yield int(rng.random() * SEEDS), int(rng.random() * SEEDS)


def go_home(app: App) -> None:
    from pokewar.ui.screens.menu.title import TitleScene

    app.reset(TitleScene(app))


# ---- Into a game


def open_setup(app: App, kind: Literal["cpu", "hot-seat", "classic"]) -> None:
    from pokewar.ui.screens.menu.setup import ClassicSetup, PokeWarSetup

    app.push(ClassicSetup(app) if kind == "classic" else PokeWarSetup(app, kind == "hot-seat"))


def play_or_learn(app: App) -> None:
    """The way to a game against the CPU, which offers the guided game the first time."""
    from pokewar.ui.kit.dialog import Answer, Dialog

    if app.settings.tutorial_offered:
        open_setup(app, "cpu")
        return
    app.change_settings(tutorial_offered=True)
    answers = [
        Answer("Show me", lambda: open_guided_game(app), GOLDEN),
        Answer("No thanks", lambda: open_setup(app, "cpu")),
    ]
    message = (
        "A guided game teaches it all in two minutes.\nYou can also find it under How to Play."
    )
    app.push(Dialog(app, "New to PokeWar?", message, answers))


def new_game(app: App, rules: Rules, first: Player, second: Player) -> None:
    seed, cpu_seed = next(app.seeds)
    _begin(app, SavedGame((first, replace(second, cpu_seed=cpu_seed)), Record(rules, seed)))


def rematch(app: App, session: Session) -> None:
    _begin(app, session.rematch(*next(app.seeds)))


def _begin(app: App, saved: SavedGame) -> None:
    from pokewar.play.match import Session

    sit_down(app, Session(saved, app.store), fresh=True)


def resume(app: App, game_id: int) -> None:
    from pokewar.play.match import Session

    if found := app.store.resume(game_id):
        sit_down(app, Session(found[0], app.store, found[1]), fresh=False)
    else:
        go_home(app)
        app.toast("That game can no longer be continued.")


def sit_down(app: App, session: Session, fresh: bool) -> None:
    """Open the screen that the game has reached."""
    from pokewar.ui.screens.match.classic_table import ClassicTable
    from pokewar.ui.screens.match.pokewar_table import PokeWarTable
    from pokewar.ui.screens.match.trainers import TrainerScene

    if session.picking_trainers:
        app.reset(TrainerScene(app, session))
    elif session.game.rules.classic:
        app.reset(ClassicTable(app, session, fresh))
    else:
        app.reset(PokeWarTable(app, session, fresh))


def open_unfinished(app: App) -> None:
    """Resume the one unfinished game, or let the player choose among several."""
    games = app.store.unfinished()
    if len(games) == 1:
        resume(app, games[0].id)
    else:
        from pokewar.ui.screens.menu.unfinished import UnfinishedScene

        app.push(UnfinishedScene(app))


# ---- Past games


def open_records(app: App) -> None:
    from pokewar.ui.screens.records.records import RecordsScene

    app.push(RecordsScene(app))


def open_replay(app: App, saved: SavedGame, at_round: int = 1) -> None:
    from pokewar.ui.screens.replay.replay import ReplayScene

    app.push(ReplayScene(app, saved, at_round))


def open_replay_file(app: App, path: Path) -> None:
    from pokewar.storage.replays import ReplayError, read_replay

    try:
        saved = read_replay(path)
    except ReplayError as fault:
        app.tell("That replay cannot be opened", str(fault))
    else:
        open_replay(app, saved)


def open_review(app: App, saved: SavedGame) -> None:
    from pokewar.ui.screens.replay.review import ReviewScene

    app.push(ReviewScene(app, saved))


# ---- Learning


def open_help(app: App, mode: Mode | None = None) -> None:
    from pokewar.ui.screens.learn.help import HelpScene

    app.push(HelpScene(app, mode))


def open_guided_game(app: App) -> None:
    from pokewar.ui.screens.learn.guided import GuidedTable

    app.reset(GuidedTable(app))


# ---- Looks and sound


def open_settings(app: App) -> None:
    from pokewar.ui.screens.settings.settings import SettingsScene

    app.push(SettingsScene(app))


def open_gallery(app: App) -> None:
    from pokewar.ui.screens.gallery.gallery import GalleryScene

    app.push(GalleryScene(app))


def load_own_art(app: App, folder: Path | None) -> None:
    """Use the pictures in this folder, or with None those that the settings remember."""
    if folder or (app.settings.use_own_art and app.settings.art_folder):
        from pokewar.ui.own_art import switch_to_own_art

        switch_to_own_art(app, folder)


def open_dropped(app: App, path: Path) -> None:
    if path.is_dir():
        load_own_art(app, path)
    elif path.suffix.lower() in (".png", ".jpg", ".jpeg", ".webp"):
        app.tell("Drop the whole folder", "To use your own pictures, drop the folder they are in.")
    else:
        open_replay_file(app, path)
