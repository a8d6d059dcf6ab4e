"""What the player has chosen. Each setting is stored and checked on its own."""

from __future__ import annotations

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, get_args

from pokewar.cpu import CAST, LEVELS
from pokewar.storage.names import clean_name
from pokewar.storage.saved import DEFAULT_NAMES

Speed = Literal["slow", "normal", "fast", "instant"]
Help = Literal[0, 1, 2, 3]
BattleMode = Literal["full", "quick", "team"]
MAX_WINDOW_SIDE = 16384  # pixels
MAX_WINDOW_DISTANCE = 100_000  # pixels either way from the main monitor

_log = logging.getLogger(__name__)


def _among(literal: object) -> dict[str, object]:
    return _one_of(get_args(literal))


def _one_of(options: tuple[object, ...]) -> dict[str, object]:
    return {"check": lambda value: options[options.index(value)]}


def _volume(value: Any) -> float:
    if type(value) not in (int, float) or not 0 <= value <= 1:
        raise ValueError("not between 0 and 1")
    return float(value)


def _size(value: Any) -> tuple[int, int] | None:
    match value:
        case None:
            return None
        case [int(width), int(height)] if min(value) > 1 and max(value) <= MAX_WINDOW_SIDE:
            return width, height
    raise ValueError("not a width and a height")


def _position(value: Any) -> tuple[int, int] | None:
    match value:
        case None:
            return None
        case [int(x), int(y)] if max(abs(x), abs(y)) <= MAX_WINDOW_DISTANCE:
            return x, y
    raise ValueError("not a place on a desktop")


def _folder(value: Any) -> str | None:
    if value is None or (isinstance(value, str) and "\0" not in value):
        return value
    raise ValueError("not a folder")


def _language(value: Any) -> str | None:
    if value is None or (isinstance(value, str) and value.isidentifier()):
        return value
    raise ValueError("not a language code")


def _names(value: Any) -> tuple[str, str]:
    match value:
        case [str(first), str(second)]:
            return clean_name(first, DEFAULT_NAMES[0]), clean_name(second, DEFAULT_NAMES[1])
    raise ValueError("not two names")


@dataclass(frozen=True, slots=True)
class Settings:
    """To add a setting, add its line.

    A stored value must have its default's type, unless the setting has a `check`, which turns it
    into the real value or raises ValueError.
    """

    effects_volume: float = field(default=0.8, metadata={"check": _volume})
    music_volume: float = field(default=0.5, metadata={"check": _volume})
    muted: bool = False
    speed: Speed = field(default="normal", metadata=_among(Speed))
    reduced_motion: bool = False
    full_screen: bool = False
    window_size: tuple[int, int] | None = field(default=None, metadata={"check": _size})
    window_position: tuple[int, int] | None = field(default=None, metadata={"check": _position})
    window_maximised: bool = False
    art_folder: str | None = field(default=None, metadata={"check": _folder})
    numbered_faces: bool = False
    use_own_art: bool = False
    language: str | None = field(default=None, metadata={"check": _language})  # None: the system's
    speech: bool = False
    pads: bool = True

    # The last set-up
    names: tuple[str, str] = field(default=DEFAULT_NAMES, metadata={"check": _names})
    opponent: str = field(default=LEVELS[0], metadata=_one_of(LEVELS))
    cast_opponent: str | None = field(default=None, metadata=_one_of((None, *CAST)))
    mode: BattleMode = field(default="quick", metadata=_among(BattleMode))
    joker_steals: bool = False
    underdog: bool = False
    helping_hand: int = field(default=0, metadata=_among(Help))
    helped_player: int = field(default=0, metadata=_among(Literal[0, 1]))  # as named at set-up
    classic_two_players: bool = False
    classic_three_down: bool = False
    classic_reshuffle: bool = True
    tutorial_offered: bool = False
    guided_battle_offered: bool = False

    # The coach
    tracker: bool = True
    hints: bool = True
    win_chance: bool = True
    review: bool = True
    play_it_out: bool = True


def changes(old: Settings, new: Settings) -> dict[str, str]:
    """The settings that differ, each as JSON."""
    return {
        setting.name: json.dumps(getattr(new, setting.name))
        for setting in fields(Settings)
        if getattr(new, setting.name) != getattr(old, setting.name)
    }


def decode(stored: Mapping[str, str]) -> Settings:
    """Settings from JSON by name. A bad one gets its default, and an unknown one is passed over."""
    values: dict[str, Any] = {}
    for setting in fields(Settings):
        if setting.name not in stored:
            continue
        try:
            value = json.loads(stored[setting.name])
            if "check" in setting.metadata:
                value = setting.metadata["check"](value)
            elif type(value) is not type(setting.default):
                raise ValueError(f"not a {type(setting.default).__name__}")
            values[setting.name] = value
        except (ValueError, TypeError, RecursionError):
            _log.warning("Ignored the setting %s = %.80r", setting.name, stored[setting.name])
    return Settings(**values)
