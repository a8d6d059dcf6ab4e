"""Switching between the player's pictures and ours."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from pokewar.ui.kit.app import App
from pokewar.ui.own_art import messages
from pokewar.ui.own_art.checking import CheckingScene
from pokewar.ui.own_art.pictures import OwnPictures


def switch_to_own_art(app: App, folder: Path | None) -> None:
    """Check a folder, report on it and remember it; or with None quietly use the remembered one.

    A new folder that has nothing to offer changes nothing.
    """
    if folder is None:
        _use_remembered(app)
        return
    if isinstance(app.scene, CheckingScene):
        app.scene.back()
    with suppress(RuntimeError):  # "~someone" who has no home is an ordinary folder name
        folder = folder.expanduser()
    try:
        pictures = OwnPictures(folder.absolute())
    except OSError as fault:
        app.tell("No pictures to use", messages.cannot_list(folder, fault))
        return
    if pictures.files:
        app.push(CheckingScene(app, pictures))
    else:
        app.tell("No pictures to use", messages.nothing_usable(pictures))


def switch_to_our_art(app: App) -> None:
    """The folder stays remembered."""
    app.change_settings(use_own_art=False)
    app.art.use(None)


def _use_remembered(app: App) -> None:
    if not app.settings.art_folder:
        return
    folder = Path(app.settings.art_folder)
    try:
        pictures = OwnPictures(folder)
    except OSError as fault:
        trouble = messages.cannot_list(folder, fault)
    else:
        if pictures.files:
            app.change_settings(use_own_art=True)
            app.art.use(pictures)
            return
        trouble = messages.nothing_usable(pictures)
    switch_to_our_art(app)  # so that this is said once, and not at every start
    app.tell(
        "Your pictures are missing",
        f"{trouble}\n\nWhen they are back, switch them on again in Settings.",
    )
