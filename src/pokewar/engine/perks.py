"""Arena rules, which bind both sides of a Team Battle, and badges, which help one.

A perk is a talent that every card of a side fights with. Each is stated here once, on a talent's
hooks or the few more below, and its scoring and its words come from here.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pokewar.cards import Card, Element
from pokewar.engine.talents import Past, Talent, When


class Earned(NamedTuple):
    """The points that a card has from each source, less any that were blocked."""

    trainer: int
    type: int
    talents: tuple[int, ...]  # its own, and those carried from the last round


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Perk(Talent):
    family: str = ""
    cards: tuple[Card, ...] = ()
    home: Element | None = None  # the type of region that an arena rule suits

    on_top: Callable[[Perk, Earned], int] | None = None  # points, given the card's others
    blocks_type: bool = False  # the other card's type bonus
    sees_leads: bool = False  # the other side leads face up

    # These are the same for both sides, so only an arena rule has them.
    wheel: Callable[[Element, Element], bool] | None = None  # whether one type beats another
    tie_within: int = 0  # totals that are no further apart are a tie
    loser_leads: bool = False

    def __repr__(self) -> str:
        return f"perk_named({self.id!r})"

    def __reduce__(self) -> tuple[Callable[[str], Talent], tuple[str]]:
        return perk_named, (self.id,)


def _backwards(own: Element, other: Element) -> bool:
    return other.beats(own)


def _electric_on_top(own: Element, other: Element) -> bool:
    return own.beats(other) or (own is Element.ELECTRIC and other is not own)


def _with_the_trainer(perk: Perk, earned: Earned) -> int:
    return perk.points if earned.trainer else 0


def _with_the_winning_type(perk: Perk, earned: Earned) -> int:
    return perk.points if earned.type else 0


def _with_each_talents_plus(perk: Perk, earned: Earned) -> int:
    return perk.points * sum(points > 0 for points in earned.talents)


def _talents_again(perk: Perk, earned: Earned) -> int:
    return sum(earned.talents)


def _after_the_same_type(perk: Talent, card: Card, past: Past) -> int:
    return perk.points if past.own_last and past.own_last.element is card.element else 0


def _after_a_lower_rank(perk: Talent, card: Card, past: Past) -> int:
    return perk.points if past.own_last and past.own_last.rank < card.rank else 0


def _when_leading(perk: Talent, card: Card, past: Past) -> int:
    return perk.points * past.leads


def _when_answering(perk: Talent, card: Card, past: Past) -> int:
    return 0 if past.leads else perk.points


def _a_higher_rank(perk: Talent, card: Card, other: Card) -> int:
    return perk.points * _outranked(card, other)


def _outranked(card: Card, other: Card) -> bool:
    return card.rank < other.rank


def _same_type(card: Card, other: Card) -> bool:
    return card.element is other.element


# fmt: off
ARENAS = (
    Perk("high_noon", home=Element.FIRE, sees_leads=True),
    Perk("powder_keg", home=Element.FIRE, tie_within=1),
    Perk("brambles", home=Element.GRASS, points=-3, from_past=_after_the_same_type),
    Perk("wild_woods", home=Element.GRASS, points=3, on_top=_with_the_winning_type),
    Perk("thunderstorm", home=Element.ELECTRIC, wheel=_electric_on_top),
    Perk("echo", home=Element.ELECTRIC, on_top=_talents_again),
    Perk("whirlpool", home=Element.WATER, wheel=_backwards),
    Perk("pirate_cove", home=Element.WATER, when=When.WINNING, only_if=_outranked, plunders=True),
    Perk("uphill", loser_leads=True),
)
BADGES = (
    Perk("whistle", points=2, on_top=_with_the_trainer),
    Perk("fang", points=3, on_top=_with_the_winning_type),
    Perk("megaphone", points=2, on_top=_with_each_talents_plus),
    Perk("chain", points=3, from_past=_after_the_same_type),
    Perk("ladder", points=2, from_past=_after_a_lower_rank),
    Perk("banner", points=2, from_past=_when_leading),
    Perk("slingshot", points=2, against=_a_higher_rank),
    Perk("umbrella", blocks_type=True),
    Perk("horseshoe", wins_ties=True),
    Perk("spyglass", sees_leads=True, points=1, from_past=_when_answering),
    Perk("parachute", when=When.LOSING, only_if=_same_type, escapes=True),
    Perk("magnet", when=When.WINNING, only_if=_same_type, plunders=True),
)
# fmt: on
_BY_ID = {perk.id: perk for perk in ARENAS + BADGES}


def perk_named(id: str) -> Perk:
    if id not in _BY_ID:
        raise ValueError(f"{id!r:.40} is not a perk: the perks are {', '.join(_BY_ID)}")
    return _BY_ID[id]
