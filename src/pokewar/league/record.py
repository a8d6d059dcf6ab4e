"""A run written down: how it began, and every choice since."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Any

from pokewar.cards import TRAINERS, Card
from pokewar.engine.rules import MOST_HELP
from pokewar.league.content import CONTENTS, NEWEST, TIERS


class NewerContent(ValueError):
    """The run is sound, for all we know, but only a newer release can play it."""


@dataclass(frozen=True, slots=True)
class RunRecord:
    """With no choices, it is a new run.

    >>> record = RunRecord(seed=7, trainer=Card.parse("AH"), tier=2)
    >>> RunRecord.from_dict(record.to_dict()) == record
    True
    """

    seed: int
    trainer: Card
    tier: int = 1
    stroll: bool = False  # no hearts
    helping_hand: int = 0  # points on each of the player's cards; only on a stroll
    day: date | None = None  # if it is Today's run
    choices: tuple[str, ...] = ()  # as `Run` writes them, with both sides' moves in battle
    version: int = NEWEST  # of the content

    def __post_init__(self) -> None:
        for name in ("version", "seed", "tier", "helping_hand"):
            if type(value := getattr(self, name)) is not int:
                raise ValueError(f"the run's {name} must be a whole number, not {value!r:.40}")
        _check_version(self.version)
        if self.trainer not in TRAINERS:
            raise ValueError(f"the run's trainer must be an Ace, not {self.trainer!s:.40}")
        if self.tier not in TIERS:
            raise ValueError(f"the run's tier must be 1 to {TIERS[-1]}, not {self.tier}")
        if type(self.stroll) is not bool:
            raise ValueError("the run's stroll must be true or false")
        if not 0 <= self.helping_hand <= MOST_HELP:
            raise ValueError(f"the run's helping_hand must be 0 to {MOST_HELP}")
        if self.helping_hand and not self.stroll:
            raise ValueError("only a stroll has a helping_hand")
        if self.day is not None and type(self.day) is not date:
            raise ValueError(f"the run's day must be a date, not {self.day!r:.40}")

    def to_dict(self) -> dict[str, Any]:
        """Plain values, ready for JSON."""
        return {
            "version": self.version,
            "seed": self.seed,
            "trainer": self.trainer.code,
            "tier": self.tier,
            "stroll": self.stroll,
            "helping_hand": self.helping_hand,
            "day": self.day and self.day.isoformat(),
            "choices": list(self.choices),
        }

    @staticmethod
    def from_dict(data: object) -> RunRecord:
        """The reverse of `to_dict`. Anything else is a ValueError that names the fault."""
        if not isinstance(data, dict):
            raise ValueError("the run is not a set of named values")
        if type(data.get("version")) is int:  # first, as a newer run may have other parts
            _check_version(data["version"])
        for name in ("version", "seed", "trainer", "tier", "choices"):
            if name not in data:
                raise ValueError(f"the run has no {name}")
        choices = data["choices"]
        if not isinstance(choices, list) or not all(isinstance(each, str) for each in choices):
            raise ValueError("the run's choices must be a list of texts")
        return RunRecord(
            data["seed"],
            Card.parse(data["trainer"]),
            data["tier"],
            data.get("stroll", False),
            data.get("helping_hand", 0),
            _day(data.get("day")),
            tuple(choices),
            data["version"],
        )


def todays_run(day: date, trainer: Card, tier: int = 1) -> RunRecord:
    """Everyone gets the same map on the same day, whichever trainer they pick.

    >>> todays_run(date(2030, 1, 31), Card.parse("AC")).seed
    20300131
    """
    return RunRecord(day.year * 10_000 + day.month * 100 + day.day, trainer, tier, day=day)


def _check_version(version: int) -> None:
    if version > NEWEST:
        raise NewerContent(f"the run has content {version}; this release has up to {NEWEST}")
    if version not in CONTENTS:
        raise ValueError(f"the run's version must be 1 or more, not {version}")


def _day(text: Any) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text)
    except (TypeError, ValueError):
        raise ValueError(f"the run's day must look like 2030-01-31, not {text!r:.40}") from None
