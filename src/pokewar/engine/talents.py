"""Team Battle's talents. Each is stated here once, and its scoring and its words come from here.

A talent is a set of hooks, of which it fills one. `scoring` and `aftermath` call the hooks, and
know no talent by name.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pokewar.cards import JACK, Card, Element


class Past(NamedTuple):
    """What went before a clash, as one side sees it."""

    own_last: Card | None
    their_last: Card | None
    won_last: bool
    lost_last: bool
    at_war: bool
    leads: bool  # this clash


class When(Enum):
    """How a card must do in the clash that settles a round, for its talent to act afterwards."""

    ALWAYS = auto()
    WINNING = auto()
    LOSING = auto()


class Whose(Enum):
    OWN = auto()
    THEIRS = auto()


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Talent:
    id: str
    family: str
    cards: tuple[Card, ...]  # youngest first

    # Its numbers, which its rule and its words both read.
    points: int = 0
    rank: int = 0
    element: Element | None = None

    # In the clash.
    from_past: Callable[[Talent, Card, Past], int] | None = None  # points, given its own card
    against: Callable[[Talent, Card, Card], int] | None = None  # given its own and the other
    blocks_pluses: bool = False
    wins_ties: bool = False

    # After the clash that settles a round.
    when: When = When.ALWAYS
    only_if: Callable[[Card, Card], bool] | None = None  # given its own card and the other
    escapes: bool = False
    plunders: bool = False
    carries_to: Whose | None = None  # the side on which it acts next round: `points`, or else
    forces_lead: bool = False
    lowest_wins: bool = False

    def __repr__(self) -> str:
        return f"talent_named({self.id!r})"

    def __reduce__(self) -> tuple[Callable[[str], Talent], tuple[str]]:
        return talent_named, (self.id,)  # a copy is the same talent


def _after_a_loss(talent: Talent, card: Card, past: Past) -> int:
    return talent.points * past.lost_last


def _after_a_win(talent: Talent, card: Card, past: Past) -> int:
    return talent.points * past.won_last


def _in_a_war(talent: Talent, card: Card, past: Past) -> int:
    return talent.points * past.at_war


def _after_a_low_card(talent: Talent, card: Card, past: Past) -> int:
    return talent.points if past.own_last and past.own_last.rank <= talent.rank else 0


def _after_its_type(talent: Talent, card: Card, past: Past) -> int:
    return talent.points if past.own_last and past.own_last.element is talent.element else 0


def _up_to_their_last(talent: Talent, card: Card, past: Past) -> int:
    return max(0, past.their_last.rank - card.rank) if past.their_last else 0


def _a_high_card(talent: Talent, card: Card, other: Card) -> int:
    return talent.points * (other.rank >= talent.rank)


def _cards(codes: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, codes.split()))


# fmt: off
TALENTS = (
    Talent("hothead", "rams", _cards("2H 7H KH"), points=3, from_past=_after_a_loss),
    Talent("sting", "scorpions", _cards("3H 8H JH"),
           points=-3, when=When.LOSING, carries_to=Whose.THEIRS),
    Talent("lantern", "cranes", _cards("4H 9H QH"), carries_to=Whose.THEIRS, forces_lead=True),
    Talent("forge", "badgers", _cards("5H 6H TH"), points=2, carries_to=Whose.OWN),
    Talent("shell", "snails", _cards("2D 6D TD"), when=When.LOSING, escapes=True),
    Talent("mimic", "chameleons", _cards("3D 7D QD"), from_past=_up_to_their_last),
    Talent("armour", "pangolins", _cards("4D 9D JD"), blocks_pluses=True),
    Talent("pride", "lions", _cards("5D 8D KD"), points=2, from_past=_after_a_win),
    Talent("short_circuit", "cobras", _cards("2S 6S TS"), carries_to=Whose.OWN, lowest_wins=True),
    Talent("run_up", "roadrunners", _cards("3S 7S JS"),
           points=3, rank=5, from_past=_after_a_low_card),
    Talent("long_neck", "giraffes", _cards("4S 8S KS"), wins_ties=True),
    Talent("lure", "moths", _cards("5S 9S QS"), points=3, rank=JACK, against=_a_high_card),
    Talent("crew", "puffins", _cards("2C 6C TC"),
           points=4, element=Element.WATER, from_past=_after_its_type),
    Talent("regrow", "axolotls", _cards("3C 8C QC"),
           points=4, when=When.LOSING, carries_to=Whose.OWN),
    Talent("plunder", "octopuses", _cards("4C 7C JC"), when=When.WINNING, plunders=True),
    Talent("duel", "narwhals", _cards("5C 9C KC"), points=4, from_past=_in_a_war),
)
# fmt: on
_BY_CARD = {card: talent for talent in TALENTS for card in talent.cards}
_BY_ID = {talent.id: talent for talent in TALENTS}


def talent_of(card: Card) -> Talent | None:
    """The talent of a creature's family. Trainers and jokers have none.

    >>> talent_of(Card.parse("7H")), talent_of(Card.parse("AH"))
    (talent_named('hothead'), None)
    """
    return _BY_CARD.get(card)


def talent_named(id: str) -> Talent:
    if id not in _BY_ID:
        raise ValueError(f"{id!r:.40} is not a talent: the talents are {', '.join(_BY_ID)}")
    return _BY_ID[id]
