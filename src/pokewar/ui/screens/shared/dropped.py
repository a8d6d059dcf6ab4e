"""What becomes of files dropped on the window. One drop has one outcome, however many they are."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from pokewar.storage.replays import ReplayError, read_replay
from pokewar.system.folders import is_folder, printable
from pokewar.text import _, ngettext
from pokewar.ui.destinations import Replay, ReplayFile
from pokewar.ui.kit.app import App
from pokewar.ui.own_art.gathering import is_zip
from pokewar.ui.own_art.naming import is_picture
from pokewar.ui.screens.shared import own_pictures

REPLAY_ENDING = ".json"
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")


def open_dropped(app: App, paths: Sequence[Path]) -> None:
    # Whatever else comes with pictures, such as a set's licence, is passed over.
    pictures = [path for path in paths if is_folder(path) or is_zip(path) or is_picture(path.name)]
    replays = [path for path in paths if path.suffix.lower() == REPLAY_ENDING]
    archives = [path for path in paths if path.suffix.lower() in OTHER_ARCHIVES]
    if len(pictures) == 1 and is_folder(pictures[0]):
        own_pictures.use_folder(app, pictures[0])
    elif pictures:
        own_pictures.use_files(app, pictures)
    elif len(replays) == 1:
        app.go(ReplayFile(replays[0]))
    elif replays:
        message = ngettext(
            "You dropped {count} file. Drop just the one that you want to watch.",
            "You dropped {count} files. Drop just the one that you want to watch.",
            len(replays),
        )
        app.tell(_("One replay at a time"), message)
    elif archives:
        message = _(
            "The game can look into zip files only. Unpack {file}, then drop its folder.",
            file=printable(archives[0].name),
        )
        app.tell(_("Unpack it first"), message)
    elif len(paths) > 1 or not _opens_as_replay(app, paths[0]):
        message = _("You can drop a replay, pictures of cards, or a folder or zip file of them.")
        app.tell(_("The game cannot use that"), message)


def _opens_as_replay(app: App, path: Path) -> bool:
    """A replay may have lost its ending on the way, as in an email."""
    try:
        saved = read_replay(path)
    except ReplayError:
        return False
    app.go(Replay(saved))
    return True
