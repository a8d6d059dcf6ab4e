"""Switching between the player's pictures and ours. A set with nothing usable changes nothing."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pokewar.system.folders import is_folder
from pokewar.text import _
from pokewar.ui.kit.app import App
from pokewar.ui.own_art import messages
from pokewar.ui.own_art.gathering import Gathering, is_zip
from pokewar.ui.own_art.naming import is_picture
from pokewar.ui.own_art.pictures import OwnPictures
from pokewar.ui.screens.shared.reading_pictures import ReadingScene, pictures_in, tell_not_copied


def in_use(app: App) -> OwnPictures | None:
    replacements = app.art.replacements
    return replacements if isinstance(replacements, OwnPictures) else None


def use_folder(app: App, folder: Path) -> None:
    """Check a folder or a zip file, report on it and remember it."""
    _cancel_reading(app)
    with suppress(RuntimeError):  # "~someone" who has no home is an ordinary folder name
        folder = folder.expanduser()
    if is_zip(folder) and not is_folder(folder):
        use_files(app, [folder])
        return
    try:
        pictures = pictures_in(app, folder.absolute())
    except OSError as fault:
        app.tell(_("No pictures to use"), messages.cannot_list(folder, fault))
        return
    if pictures.files:
        app.push(ReadingScene(app, pictures))
    else:
        app.tell(_("No pictures to use"), messages.nothing_usable(folder, pictures.left_out))


def use_files(app: App, paths: Sequence[Path]) -> None:
    """Loose pictures join those in use. With a zip file or a folder among them, it is a new set."""
    _cancel_reading(app)
    loose = all(is_picture(path.name) for path in paths)
    try:
        dropped = Gathering(paths, kept=in_use(app) if loose else None)
    except OSError as fault:
        tell_not_copied(app, fault)
    else:
        app.push(ReadingScene(app, dropped))


def use_remembered(app: App) -> None:
    """Without a report, unless the pictures have gone."""
    if not app.settings.art_folder:
        return
    folder = Path(app.settings.art_folder)
    try:
        pictures = pictures_in(app, folder)
    except OSError as fault:
        trouble = messages.cannot_list(folder, fault)
    else:
        if pictures.files:
            app.change_settings(use_own_art=True)
            app.art.use(pictures)
            return
        trouble = messages.nothing_usable(folder, pictures.left_out)
    use_ours(app)  # so that this is said once, and not at every start
    advice = _("When they are back, switch them on again in Settings.")
    app.tell(_("Your pictures are missing"), f"{trouble}\n\n{advice}")


def use_ours(app: App) -> None:
    """The folder stays remembered."""
    app.change_settings(use_own_art=False)
    app.art.use(None)


def _cancel_reading(app: App) -> None:
    if isinstance(app.scene, ReadingScene):
        app.scene.back()
