"""What the player is told about saved games and replay files."""

from __future__ import annotations

from pathlib import Path
from typing import assert_never

from pokewar.storage import replays
from pokewar.storage.notices import (
    CannotSave,
    GameProblem,
    Notice,
    Obstacle,
    SalvageCount,
    Salvaged,
    SalvagePostponed,
    SavingBug,
)
from pokewar.storage.replays import ReplayError, ReplayFault
from pokewar.system.paths import real_path
from pokewar.text.language import N_, _, ngettext, number

_OBSTACLES = {
    Obstacle.LOCKED: N_("Another program is using PokeWar’s saved games."),
    Obstacle.REFUSED: N_(
        "PokeWar cannot use its saved games in {folder}. The folder may be read-only, the disk "
        "full, or another program may be holding the file."
    ),
    Obstacle.DISK_FULL: N_("The disk that holds {folder} is full."),
    Obstacle.NEWER_STORE: N_(
        "The saved games in {folder} come from a newer PokeWar, and are left as they are."
    ),
}
_GAME_PROBLEMS = {
    GameProblem.LEFT_OUT: N_(
        "A saved game is damaged and was left out. The others are not affected."
    ),
    GameProblem.RUN_LEFT_OUT: N_(
        "A League run is damaged and was left out. What it had earned is kept."
    ),
    GameProblem.NO_REPLAY: N_("That game’s moves are damaged: it cannot be replayed."),
    GameProblem.NEWER_RULES: N_(
        "A saved game has rules from a newer PokeWar. It is kept, and shows once you update."
    ),
}
_REPLAY_FAULTS = {
    ReplayFault.CANNOT_WRITE: N_("The replay could not be saved in {path} ({detail})."),
    ReplayFault.CANNOT_OPEN: N_("{path} could not be opened ({detail})."),
    ReplayFault.NOT_A_FILE: N_("{path} is not a replay: it is a folder or a device, not a file."),
    ReplayFault.TOO_LARGE: N_("This file is too large for a replay: the limit is {megabytes} MB."),
    ReplayFault.TOO_LONG: N_("This is too long for a replay: the limit is {moves} moves."),
    ReplayFault.TOO_DEEP: N_(
        "This file is not a PokeWar replay: it is nested more than {depth} levels deep."
    ),
    ReplayFault.NUMBER_TOO_LONG: N_(
        "This file is not a PokeWar replay: it holds a number that is too long."
    ),
    ReplayFault.EMPTY: N_("This file is not a PokeWar replay: it is empty."),
    ReplayFault.NOT_TEXT: N_(
        "This file is not a PokeWar replay: it is not text in UTF-8 or UTF-16."
    ),
    ReplayFault.NOT_JSON: N_("This file is not a PokeWar replay: it is not JSON."),
    ReplayFault.OTHER_JSON: N_("This file is not a PokeWar replay."),
    ReplayFault.BROKEN_JSON: N_(
        "This file is not a PokeWar replay, or is damaged: its JSON breaks at line {line}, "
        "column {column}."
    ),
    ReplayFault.CUT_SHORT: N_("This replay is cut short: the end of the file is missing."),
    ReplayFault.BAD_VERSION: N_(
        "This replay is damaged: its version must be a whole number from 1 up."
    ),
    ReplayFault.NEWER_FORMAT: N_(
        "This replay comes from a newer PokeWar. Update the game to watch it."
    ),
    ReplayFault.NEWER_RULES: N_(
        "This replay needs a newer PokeWar ({detail}). Update the game to watch it."
    ),
    ReplayFault.ILLEGAL_MOVE: N_("This replay breaks the rules: {detail}."),
    ReplayFault.DAMAGED: N_("This replay is damaged: {detail}."),
}


def shown_path(path: Path) -> str:
    """As a file manager knows it, and safe to draw or print."""
    return _printable(str(real_path(path)))


def obstacle(what: Obstacle, folder: Path) -> str:
    return _(_OBSTACLES[what], folder=shown_path(folder))


def notice(fact: Notice) -> str:
    match fact:
        case CannotSave(what, store):
            outlook = (
                _("You can play, but nothing will be saved until you update.")
                if what is Obstacle.NEWER_STORE
                else _("You can play on. PokeWar keeps trying, and saves as soon as it can.")
            )
            return f"{obstacle(what, store.parent)}\n{outlook}"
        case Salvaged(file, games):
            kept = _("The damaged file is kept, untouched, as {path}", path=shown_path(file))
            found = [*_salvage(games), *_salvaged_progress(games)]
            return "\n".join([_("PokeWar’s saved games were damaged."), *found, kept])
        case SalvagePostponed(file):
            return _(
                "PokeWar’s saved games are damaged, and a mended copy cannot be written yet: the "
                "disk may be full or the folder read-only. PokeWar keeps trying, now and whenever "
                "it starts, so do not delete {path}",
                path=shown_path(file),
            )
        case SavingBug(log):
            return _("Something could not be saved. The reason is in {path}", path=shown_path(log))
        case GameProblem():
            return _(_GAME_PROBLEMS[fact])
        case _:
            assert_never(fact)


def _salvage(games: SalvageCount) -> list[str]:
    lines = []
    if games.whole:
        lines.append(
            ngettext("{count} game came back whole.", "{count} games came back whole.", games.whole)
        )
    if games.result_only:
        lines.append(
            ngettext(
                "{count} game still counts in the records, but cannot be replayed.",
                "{count} games still count in the records, but cannot be replayed.",
                games.result_only,
            )
        )
    if not lines:
        return [_("No game could be recovered.")]
    if games.lost and games.maybe_more_lost:
        lines.append(
            ngettext(
                "At least {count} game was lost.", "At least {count} games were lost.", games.lost
            )
        )
    elif games.lost:
        lines.append(ngettext("{count} game was lost.", "{count} games were lost.", games.lost))
    elif games.maybe_more_lost:
        lines.append(_("Others may have been lost."))
    return lines


def _salvaged_progress(found: SalvageCount) -> list[str]:
    runs = ngettext("{count} League run came back.", "{count} League runs came back.", found.runs)
    trophies = ngettext("{count} trophy came back.", "{count} trophies came back.", found.trophies)
    return [line for line, count in ((runs, found.runs), (trophies, found.trophies)) if count]


def replay_problem(error: ReplayError) -> str:
    line, column = error.line_and_column
    return _(
        _REPLAY_FAULTS[error.fault],
        detail=_printable(error.detail),
        path=shown_path(error.path) if error.path else "",
        line=line,
        column=column,
        megabytes=replays.MAX_MEGABYTES,
        moves=number(replays.MAX_MOVES),
        depth=replays.MAX_DEPTH,
    )


def _printable(quoted: str) -> str:
    """A path or a file may hold anything, undecodable bytes included."""
    return "".join(char if char.isprintable() else "?" for char in quoted)
