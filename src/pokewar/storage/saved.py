"""A game with its players: what the store and a replay file both hold."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from pokewar.engine import ARENAS, BADGES, Record, Result, Rules
from pokewar.engine.record import FORMAT_VERSION as RECORD_VERSION
from pokewar.engine.rules import Pair
from pokewar.storage.names import clean_name

DEFAULT_NAMES = ("Player 1", "Player 2")


class NewerRules(ValueError):
    """The game is sound, for all we know, but only a newer release can play it."""


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    cpu: str | None = None  # the CPU's level; None for a person, whatever they are called
    cpu_seed: int = 0
    coached: bool = False  # whether the coach made moves for this player
    coach_decided: bool = False  # the coach took over before the game was all but decided


@dataclass(frozen=True, slots=True)
class SavedGame:
    players: Pair[Player]
    record: Record
    first_player: int = 0  # the seat of the person entered first at set-up
    series: Pair[int] = (0, 0)  # the rematch score before this game
    call_offered: bool = False

    def to_dict(self) -> dict[str, Any]:
        """The game as plain values, ready for JSON."""
        return {
            "players": [_player_to_dict(player) for player in self.players],
            "first_player": self.first_player,
            "series": list(self.series),
            "call_offered": self.call_offered,
            "record": self.record.to_dict(),
        }

    @staticmethod
    def from_dict(data: object) -> SavedGame:
        """The reverse of `to_dict`, with clean names. A fault is a ValueError that names it."""
        if not isinstance(data, dict):
            raise ValueError("the game is not a set of named values")
        if "record" not in data:
            raise ValueError("the game has no record of its moves")
        _refuse_newer(data["record"])
        players, series = data.get("players"), data.get("series", [0, 0])
        if not _is_pair(players, dict):
            raise ValueError("players must be a list of two players")
        if not _is_pair(series, int) or min(series) < 0:
            raise ValueError("series must be two whole numbers, 0 or more")
        first_player = _value(data, "first_player", 0)
        if first_player not in (0, 1):
            raise ValueError("first_player must be 0 or 1")
        return SavedGame(
            (_player(data["players"], 0), _player(data["players"], 1)),
            Record.from_dict(data["record"]),
            first_player,
            (series[0], series[1]),
            _value(data, "call_offered", False),
        )


@dataclass(frozen=True, slots=True)
class ListedGame:
    """One line of a list of games."""

    id: int
    when: datetime  # of the last move, in local time
    players: Pair[Player]
    rules: Rules
    rounds: int  # begun; in an unfinished game, the round being played
    result: Result | None
    wars: int

    @property
    def coached(self) -> bool:
        return any(player.coached for player in self.players)

    @property
    def won_by_coach(self) -> bool:
        winner = self.result.winner if self.result else None
        return winner is not None and self.players[winner].coach_decided


def _refuse_newer(record: object) -> None:
    """An unknown rule is new, and so is an unknown choice for a rule if it has the right type."""
    match record:
        case {"version": int(version)} if version > RECORD_VERSION:
            raise NewerRules(f"record format {version}")
        case {"rules": dict(rules)}:
            defaults = asdict(Rules())
            for name, value in rules.items():
                if name not in defaults:
                    raise NewerRules(f"{name:.40}")
                if value != defaults[name] and type(value) is type(defaults[name]):
                    try:
                        Rules(**{name: value})
                    except ValueError:
                        raise NewerRules(f"{name} = {value!r:.40}") from None
            _refuse_newer_perks(rules)


def _refuse_newer_perks(rules: dict[str, object]) -> None:
    ids = [rules.get("arena")]
    match rules.get("badges"):
        case [[*first], [*second]]:
            ids += first + second
    known = [perk.id for perk in ARENAS + BADGES]
    for id in ids:
        if isinstance(id, str) and id not in known:
            raise NewerRules(f"perk {id!r:.40}")


def _is_pair(value: object, kind: type) -> bool:
    return isinstance(value, list) and [type(item) for item in value] == [kind, kind]


def _value(data: dict[str, Any], name: str, default: object) -> Any:
    value = data.get(name, default)
    if type(value) is not type(default):
        expected = {int: "a whole number", bool: "true or false", str: "text"}[type(default)]
        raise ValueError(f"{name} must be {expected}")
    return value


def _player(players: list[dict[str, Any]], seat: int) -> Player:
    data = players[seat]
    return Player(
        clean_name(_value(data, "name", ""), DEFAULT_NAMES[seat]),
        None if data.get("cpu") is None else clean_name(_value(data, "cpu", ""), "cpu"),
        _value(data, "cpu_seed", 0),
        _value(data, "coached", False),
        _value(data, "coach_decided", False),
    )


def _player_to_dict(player: Player) -> dict[str, Any]:
    values = asdict(player)
    if not player.coach_decided:  # optional in format 1, so it is written only when it is true
        del values["coach_decided"]
    return values
