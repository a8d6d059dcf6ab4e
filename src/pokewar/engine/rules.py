"""Which game is played, and under which house rules."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Literal, TypeVar

from pokewar.cards import Card
from pokewar.engine.variants import VARIANTS, Mode, Variant

HAND_SIZE = 6
STAKES = 3  # cards each player stakes in a PokeWar war
RESHUFFLE_EVERY = 5  # rounds, in Classic War

_T = TypeVar("_T")
Pair = tuple[_T, _T]  # by seat
Cards = tuple[Card, ...]

_ALLOWED: dict[str, tuple[object, ...]] = {
    "mode": tuple(VARIANTS),
    "joker": ("wipe", "steal"),
    "underdog": (False, True),
    "face_down": (1, 3),
    "reshuffle": (True, False),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """`joker` and `underdog` apply to PokeWar; `face_down` and `reshuffle` to Classic War.

    >>> Rules(joker="keep")
    Traceback (most recent call last):
    ValueError: joker must be 'wipe' or 'steal', not 'keep'
    """

    mode: Mode = "full"
    joker: Literal["wipe", "steal"] = "wipe"
    underdog: bool = False
    face_down: int = 1
    reshuffle: bool = True

    def __post_init__(self) -> None:
        for name, allowed in _ALLOWED.items():
            value = getattr(self, name)
            if value not in allowed or not _same_kind(value, allowed[0]):
                options = " or ".join(map(repr, allowed))
                raise ValueError(f"{name} must be {options}, not {value!r:.40}")

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.mode]

    @property
    def classic(self) -> bool:
        """For bots. Our own code asks `variant` for the trait that it needs."""
        return self.mode == "classic"

    @property
    def house_rules(self) -> tuple[str, ...]:
        """The names of those that act in this game and are not at their defaults.

        >>> Rules("quick", joker="steal", face_down=3).house_rules
        ('joker',)
        """
        changed = (rule.name for rule in fields(self) if getattr(self, rule.name) != rule.default)
        return tuple(name for name in changed if name in self.variant.house_rules)

    @property
    def stakes(self) -> int:
        """The cards that each player lays face down in a war."""
        return self.face_down if "face_down" in self.variant.house_rules else STAKES

    @property
    def deck(self) -> Cards:
        return self.variant.deck


def _same_kind(value: object, example: object) -> bool:
    """True equals 1, but is no number of cards."""
    return isinstance(value, str) or type(value) is type(example)
