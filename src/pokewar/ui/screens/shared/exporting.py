"""Saves a game as a replay file, where the player will find it."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

import platformdirs
import pygame

from pokewar.storage.replays import ReplayError, write_replay
from pokewar.storage.saved import SavedGame
from pokewar.system.folders import is_folder
from pokewar.system.paths import HOME_VARIABLE, data_folder
from pokewar.text import _
from pokewar.text.storage import replay_problem, shown_path
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import Answer, Dialog
from pokewar.ui.kit.theme import GOLDEN


def export(app: App, saved: SavedGame) -> None:
    try:
        path = _write(saved)
    except ReplayError as fault:
        app.tell(_("The replay was not exported"), replay_problem(fault))
    else:
        copy = Answer(_("Copy path"), lambda: _copy(app, path))
        answers = [Answer(_("OK"), tones=GOLDEN), copy]
        where = _("{file}\nis in {folder}", file=path.name, folder=shown_path(path.parent))
        how = _("Watch it with Open replay in Records, or drop it on the window.")
        message = f"{where}\n\n{how}"
        app.push(Dialog(app, _("Replay exported"), message, answers))


def destinations() -> list[Path]:
    """Where a replay may go, the best place first."""
    if not os.environ.get(HOME_VARIABLE):  # whoever sets it wants nothing written elsewhere
        downloads = platformdirs.user_downloads_path()
        if is_folder(downloads):
            return [downloads, data_folder()]
    return [data_folder()]


def _write(saved: SavedGame) -> Path:
    *better, last = destinations()
    for folder in better:
        with suppress(ReplayError):  # a Mac may keep Downloads closed to the game
            return write_replay(saved, folder)
    return write_replay(saved, last)


def _copy(app: App, path: Path) -> None:
    try:
        pygame.scrap.put_text(str(path))
    except (pygame.error, UnicodeError):
        message = _("The clipboard cannot be used. The replay is at\n{path}", path=shown_path(path))
        app.tell(_("The path was not copied"), message)
    else:
        app.toast(_("Path copied"))
