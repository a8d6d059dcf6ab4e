"""Replay files: one game as JSON, to keep or pass on."""

from __future__ import annotations

import json
import stat
import time
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from pathlib import Path
from unicodedata import category, normalize

from pokewar.engine import Game, IllegalMove
from pokewar.storage.saved import NewerRules, SavedGame
from pokewar.system.paths import real_path

FORMAT = "pokewar-replay"
REPLAY_VERSION = 1
MAX_MOVES = 200_000  # about 100,000 rounds
MAX_MEGABYTES = 16  # room for MAX_MOVES, one to a line, deeply indented, in UTF-16
MAX_DEPTH = 8  # a replay needs 4

_MAX_BYTES = MAX_MEGABYTES * 2**20
_MAX_MARKS = MAX_MOVES + 1000  # commas and opening brackets: a bound on the parser's work
_NAME_IN_FILE_NAME = 16  # characters; at four bytes each, two names stay far below 255 bytes
_JOINERS = "\u200c\u200d"  # invisible, and part of the word around them


class ReplayFault(Enum):
    CANNOT_WRITE = auto()
    CANNOT_OPEN = auto()
    NOT_A_FILE = auto()
    TOO_LARGE = auto()
    TOO_LONG = auto()
    TOO_DEEP = auto()
    NUMBER_TOO_LONG = auto()
    EMPTY = auto()
    NOT_TEXT = auto()
    NOT_JSON = auto()
    OTHER_JSON = auto()
    BROKEN_JSON = auto()
    CUT_SHORT = auto()
    BAD_VERSION = auto()
    NEWER_FORMAT = auto()
    NEWER_RULES = auto()
    ILLEGAL_MOVE = auto()
    DAMAGED = auto()


@dataclass(eq=False)
class ReplayError(Exception):
    """A replay could not be read or written. `text.storage.replay_problem` words it."""

    fault: ReplayFault
    detail: str = ""  # quoted from the system, the file or the engine
    path: Path | None = None
    line_and_column: tuple[int, int] = (0, 0)


def write_replay(saved: SavedGame, folder: Path | str) -> Path:
    """Write the game to a new file in the folder, which is made if need be."""
    if len(saved.record.moves) > MAX_MOVES:
        raise ReplayError(ReplayFault.TOO_LONG)
    # ASCII only, so that no editor's choice of encoding can change a name.
    text = json.dumps({"format": FORMAT, "version": REPLAY_VERSION, **saved.to_dict()}) + "\n"
    names = "-vs-".join(_for_file_name(player.name) for player in saved.players)
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        path = _claim(Path(folder), f"pokewar-{time.strftime('%Y-%m-%d')}-{names}")
        try:
            path.write_bytes(text.encode())
        except OSError:
            path.unlink()  # half a replay is no use
            raise
    except (OSError, ValueError) as fault:
        raise ReplayError(ReplayFault.CANNOT_WRITE, _cause(fault), Path(folder)) from None
    return real_path(path)


def read_replay(path: Path | str) -> SavedGame:
    """The game in a replay file, checked by playing it through."""
    data = _parse(_read_text(Path(path)))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ReplayError(ReplayFault.OTHER_JSON)
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise ReplayError(ReplayFault.BAD_VERSION)
    if version > REPLAY_VERSION:
        raise ReplayError(ReplayFault.NEWER_FORMAT)
    try:
        saved = SavedGame.from_dict(data)
        if len(saved.record.moves) > MAX_MOVES:
            raise ReplayError(ReplayFault.TOO_LONG)
        Game.from_record(saved.record)
    except NewerRules as fault:
        raise ReplayError(ReplayFault.NEWER_RULES, str(fault)) from None
    except IllegalMove as fault:
        raise ReplayError(ReplayFault.ILLEGAL_MOVE, str(fault)) from None
    except ValueError as fault:
        raise ReplayError(ReplayFault.DAMAGED, str(fault)) from None
    return saved


def _for_file_name(name: str) -> str:
    """Its words, with the marks that many scripts write their vowels with.

    >>> _for_file_name("प्रिया शर्मा"), _for_file_name("../Zoë's")
    ('प्रिया-शर्मा', 'Zoë-s')
    """
    kept = ""
    for char in normalize("NFC", name):
        kind, in_a_word = category(char)[0], kept[-1:] not in ("", "-")
        if kind in "LN" or (kind == "M" and in_a_word):
            kept += char
        elif in_a_word and char not in _JOINERS:
            kept += "-"
    end = _NAME_IN_FILE_NAME
    while 0 < end < len(kept) and category(kept[end])[0] == "M":
        end -= 1  # a letter goes with its marks, or not at all
    return kept[:end].strip("-") or "player"


def _claim(folder: Path, stem: str) -> Path:
    """Create an empty file under a name that nothing else has."""
    numbers = count(2)
    path = folder / f"{stem}.json"
    while True:
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path
        path = folder / f"{stem}-{next(numbers)}.json"


def _read_text(path: Path) -> str:
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # reading a pipe could wait without end
            raise ReplayError(ReplayFault.NOT_A_FILE, path=path)
        with path.open("rb") as file:
            raw = file.read(_MAX_BYTES + 1)
    except (OSError, ValueError) as fault:
        raise ReplayError(ReplayFault.CANNOT_OPEN, _cause(fault), path) from None
    if len(raw) > _MAX_BYTES:
        raise ReplayError(ReplayFault.TOO_LARGE)
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as fault:
        if fault.end == len(fault.object):  # the file stops inside a character
            return fault.object[: fault.start].decode(fault.encoding, "replace").lstrip("\ufeff")
        raise ReplayError(ReplayFault.NOT_TEXT) from None


def _parse(text: str) -> object:
    text = text.rstrip()
    if not text:
        raise ReplayError(ReplayFault.EMPTY)
    if not text.lstrip().startswith(("{", "[")):
        raise ReplayError(ReplayFault.NOT_JSON)
    if sum(map(text.count, ",[{")) > _MAX_MARKS:
        nested = sum(map(text.count, "[{")) > text.count(",")
        raise ReplayError(ReplayFault.TOO_DEEP if nested else ReplayFault.TOO_LONG)
    try:
        data = json.loads(text)
    except RecursionError:
        raise ReplayError(ReplayFault.TOO_DEEP) from None
    except json.JSONDecodeError as fault:
        if sum(map(text.count, "[{")) > sum(map(text.count, "]}")) and _at_end(fault):
            raise ReplayError(ReplayFault.CUT_SHORT) from None
        where = fault.lineno, fault.colno
        raise ReplayError(ReplayFault.BROKEN_JSON, line_and_column=where) from None
    except ValueError:
        raise ReplayError(ReplayFault.NUMBER_TOO_LONG) from None
    if _too_deep(data):
        raise ReplayError(ReplayFault.TOO_DEEP)
    return data


def _at_end(fault: json.JSONDecodeError) -> bool:
    """Whether nothing but a part of one value follows the fault."""
    return fault.msg.startswith("Unterminated") or len(fault.doc) - fault.pos <= len("\\u0000")


def _too_deep(data: object) -> bool:
    level = [data]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for value in level
            if isinstance(value, dict | list)
            for child in (value.values() if isinstance(value, dict) else value)
        ]
    return any(isinstance(value, dict | list) for value in level)


def _cause(fault: Exception) -> str:
    return getattr(fault, "strerror", None) or str(fault)
