"""Which game is played, and under which house rules."""

from __future__ import annotations

from dataclasses import asdict, dataclass, fields, replace
from functools import lru_cache
from typing import Any, Literal, TypeVar

from pokewar.cards import Card, Element
from pokewar.engine.perks import ARENAS, BADGES, Earned, Perk, perk_named
from pokewar.engine.variants import VARIANTS, Mode, Variant

HAND_SIZE = 6
STAKES = VARIANTS["full"].stakes
TEAM_SIZE = 12  # at most
MOST_HELP = 3  # points that Helping hand can give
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
_RELEASE_1_RULES = ("mode", "joker", "underdog", "face_down", "reshuffle")


@dataclass(frozen=True, slots=True)
class Rules:
    """`joker` and `underdog` apply to PokeWar; `face_down` and `reshuffle` to Classic War.

    `handicap` is Team Battle's Helping hand: the points, by seat, that one side gets on every card.
    Its `arena` rule binds both sides, and `badges`, by seat, help one. Both are ids from `perks`.

    >>> Rules(joker="keep")
    Traceback (most recent call last):
    ValueError: joker must be 'wipe' or 'steal', not 'keep'
    """

    mode: Mode = "full"
    joker: Literal["wipe", "steal"] = "wipe"
    underdog: bool = False
    face_down: int = 1
    reshuffle: bool = True
    handicap: Pair[int] = (0, 0)
    arena: str | None = None
    badges: Pair[tuple[str, ...]] = ((), ())

    def __post_init__(self) -> None:
        for name, allowed in _ALLOWED.items():
            value = getattr(self, name)
            if value not in allowed or not _same_kind(value, allowed[0]):
                options = " or ".join(map(repr, allowed))
                raise ValueError(f"{name} must be {options}, not {value!r:.40}")
        object.__setattr__(self, "handicap", _checked_handicap(self.handicap))
        if any(self.handicap) and "handicap" not in self.variant.house_rules:
            raise ValueError(f"a handicap is for Team Battle only, not a {self.mode} game")
        if self.arena is not None:
            _check_id(self.arena, ARENAS, "an arena rule")
        object.__setattr__(self, "badges", _checked_badges(self.badges))
        if self.has_perks and "arena" not in self.variant.house_rules:
            raise ValueError(
                f"arena rules and badges are for Team Battle only, not a {self.mode} game"
            )

    def to_dict(self) -> dict[str, Any]:
        """Plain values. Later rules are left out at their defaults, so release 1 can read the rest.

        >>> Rules("team", handicap=(2, 0)).to_dict().keys() - Rules("team").to_dict().keys()
        {'handicap'}
        """
        return {
            name: _as_lists(value)
            for name, value in asdict(self).items()
            if name in _RELEASE_1_RULES or name in self.house_rules
        }

    def swapped(self) -> Rules:
        """The same rules for players who have changed seats."""
        return replace(self, handicap=self.handicap[::-1], badges=self.badges[::-1])

    def perks(self, seat: int) -> tuple[Perk, ...]:
        """The arena rule, if there is one, and then this seat's badges."""
        if not (self.arena or self.badges[seat]):
            return ()
        return _perks(self.arena, self.badges[seat])

    @property
    def has_perks(self) -> bool:
        return bool(self.arena or self.badges[0] or self.badges[1])

    @property
    def arena_rule(self) -> Perk | None:
        return perk_named(self.arena) if self.arena else None

    def trainer_bonus(self, seat: int) -> int:
        """With what perks add to it."""
        bonus = self.variant.trainer_bonus
        return bonus + self._on_top(seat, Earned(bonus, 0, ()))

    def type_bonus(self, seat: int) -> int:
        """With what perks add to it, or nothing if one blocks it.

        >>> rules = Rules("team", arena="wild_woods", badges=(("umbrella",), ()))
        >>> rules.type_bonus(0), rules.type_bonus(1)
        (5, 0)
        """
        if any(perk.blocks_type for perk in self.perks(1 - seat)):
            return 0
        bonus = self.variant.type_bonus
        return bonus + self._on_top(seat, Earned(0, bonus, ()))

    def _on_top(self, seat: int, earned: Earned) -> int:
        return sum(perk.on_top(perk, earned) for perk in self.perks(seat) if perk.on_top)

    def type_beats(self, own: Element | None, other: Element | None) -> bool:
        """By the type wheel, which an arena rule may change.

        >>> Rules("team", arena="whirlpool").type_beats(Element.FIRE, Element.WATER)
        True
        """
        if own is None or other is None:
            return False
        if self.arena and (wheel := perk_named(self.arena).wheel):
            return wheel(own, other)
        return own.beats(other)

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
        return self.face_down if "face_down" in self.variant.house_rules else self.variant.stakes

    def stakes_owed(self, cards_left: int) -> int:
        """One card is always kept to fight with."""
        return min(self.stakes, cards_left - 1)

    @property
    def deck(self) -> Cards:
        return self.variant.deck


def majority(teams: Pair[Cards]) -> int:
    """The prizes that win a Team Battle at once: more than half of all the cards dealt."""
    return (len(teams[0]) + len(teams[1])) // 2 + 1


def _checked_handicap(value: object) -> Pair[int]:
    match value:  # JSON gives a list
        case [first, second] if type(first) is type(second) is int:
            if min(first, second) == 0 and max(first, second) <= MOST_HELP:
                return first, second
    raise ValueError(
        f"handicap must give one seat 0 to {MOST_HELP} and the other 0, such as (2, 0), "
        f"not {value!r:.40}"
    )


def _checked_badges(value: object) -> Pair[tuple[str, ...]]:
    match value:
        case [[*first], [*second]]:
            for ids in first, second:
                for id in ids:
                    _check_id(id, BADGES, "a badge")
                    if ids.count(id) > 1:
                        raise ValueError(f"a seat cannot have the badge {id!r} twice")
            return tuple(map(str, first)), tuple(map(str, second))
    raise ValueError(
        f"badges must be a list of ids for each seat, such as (('fang',), ()), not {value!r:.40}"
    )


def _check_id(id: object, perks: tuple[Perk, ...], kind: str) -> None:
    ids = [perk.id for perk in perks]
    if id not in ids:
        raise ValueError(f"{id!r:.40} is not the id of {kind}: those are {', '.join(ids)}")


@lru_cache(maxsize=64)
def _perks(arena: str | None, badges: tuple[str, ...]) -> tuple[Perk, ...]:
    return tuple(perk_named(id) for id in (arena, *badges) if id)


def _as_lists(value: object) -> object:
    return [_as_lists(item) for item in value] if isinstance(value, tuple) else value


def _same_kind(value: object, example: object) -> bool:
    """True equals 1, but is no number of cards."""
    return isinstance(value, str) or type(value) is type(example)
