"""A game written down: enough to play it again, move for move."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, NamedTuple

from pokewar.cards import Card
from pokewar.engine.arguments import check_rules, check_seed
from pokewar.engine.position import Position
from pokewar.engine.rules import Cards, Pair, Rules

FORMAT_VERSION = 1


class Action(StrEnum):
    STEP = "step"
    RESIGN = "resign"
    CALL = "call"


class Move(NamedTuple):
    """One call of `Game.step`, `resign` or `call`.

    >>> [str(Move.parse(text)) for text in ("0:TH", "1:draw", "0:resign", "call")]
    ['0:TH', '1:draw', '0:resign', 'call']
    """

    seat: int  # means nothing for a call
    card: Card | None = None
    action: Action = Action.STEP

    @staticmethod
    def parse(text: str) -> Move:
        if text == Action.CALL:
            return Move(0, None, Action.CALL)
        seat, _, what = text.partition(":") if isinstance(text, str) else ("", "", "")
        if seat not in ("0", "1"):
            raise ValueError(f"{text!r:.40} is not a move: moves look like 0:TH or 1:draw")
        if what == Action.RESIGN:
            return Move(int(seat), None, Action.RESIGN)
        return Move(int(seat), None if what == "draw" else Card.parse(what))

    def __str__(self) -> str:
        if self.action == Action.STEP:
            return f"{self.seat}:{self.card or 'draw'}"
        return "call" if self.action == Action.CALL else f"{self.seat}:{self.action}"


@dataclass(frozen=True, slots=True)
class Record:
    """Get one from `Game.record`; `Game.from_record` plays it again."""

    rules: Rules
    seed: int
    deal: Pair[Cards] | None = None
    moves: tuple[Move, ...] = ()
    position: Position | None = None  # where the game started, if not at the beginning

    def __post_init__(self) -> None:
        check_rules(self.rules)
        check_seed(self.seed)
        if isinstance(self.moves, str | Move) or not isinstance(self.moves, Iterable):
            raise ValueError(f"the moves must be a tuple of Moves, not {self.moves!r:.40}")

    def to_dict(self) -> dict[str, Any]:
        """The record as plain values, ready for JSON."""
        data = {
            "version": FORMAT_VERSION,
            "rules": self.rules.to_dict(),
            "seed": self.seed,
            "deal": self.deal and [[str(card) for card in pile] for pile in self.deal],
            "moves": [str(move) for move in self.moves],
        }
        return data | {"position": self.position.to_dict()} if self.position else data

    @staticmethod
    def from_dict(data: object) -> Record:
        """The reverse of `to_dict`. Anything else is a ValueError that names the fault."""
        if not isinstance(data, dict):
            raise ValueError("the record is not a set of named values")
        version = _part(data, "version", int)
        if version != FORMAT_VERSION:
            raise ValueError(
                f"the record has format {version}; this release reads {FORMAT_VERSION}"
            )
        rules = _part(data, "rules", dict)
        if unknown := rules.keys() - {field.name for field in fields(Rules)}:
            raise ValueError(f"the record has an unknown rule, {min(unknown)!r:.40}")
        moves = tuple(Move.parse(text) for text in _part(data, "moves", list))
        position = Position.from_dict(_part(data, "position", dict)) if "position" in data else None
        seed, deal = _part(data, "seed", int), _deal(data.get("deal"))
        return Record(Rules(**rules), seed, deal, moves, position)


def _part(data: dict[str, Any], name: str, kind: type) -> Any:
    if name not in data:
        raise ValueError(f"the record has no {name}")
    if type(data[name]) is not kind:
        expected = {int: "a whole number", list: "a list", dict: "a set of named values"}[kind]
        raise ValueError(f"the record's {name} must be {expected}")
    return data[name]


def _deal(piles: Any) -> Pair[Cards] | None:
    match piles:
        case None:
            return None
        case [[*first], [*second]]:
            return tuple(map(Card.parse, first)), tuple(map(Card.parse, second))
    raise ValueError("the record's deal must be two lists of cards")
