"""Everything in a run that can be tuned, as data.

A stored run names its version and must replay the same for ever. So a released `Content` never
changes: to retune, add the next version to `CONTENTS`, and new runs will use it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from pokewar.cards import Card, Element
from pokewar.engine.rules import Cards

HEARTS = 3
LOWEST_RANK = 2
TIERS = (1, 2, 3, 4, 5)


@dataclass(frozen=True, slots=True)
class Region:
    element: Element
    leader: str
    arenas: tuple[str, ...]  # its leader fights under one of them


@dataclass(frozen=True, slots=True)
class Tier:
    # The mean rank that a plain opponent's best six aim at, at the first stop and the last.
    # What the deck's top cards cannot give goes to the rest of the team.
    first_rank: float
    last_rank: float
    climb: tuple[float, ...]  # by stop: how far from the first rank to the last
    # The badges that opponents wear, as far as `Content.most_badges` allows.
    challenger_badges: int = 0  # thieves too
    leader_badges: int = 0
    champion_badges: int = 0


@dataclass(frozen=True, slots=True)
class Role:
    """What sets one kind of opponent apart."""

    extra_rank: float  # on every creature
    catches: int  # how many creatures the player may choose among
    training: int  # the clashes that training is worth
    swap_rank: float  # of the creature offered in a swap, above the team's mean


@dataclass(frozen=True, slots=True)
class Content:
    starts: Mapping[Element, Cards]  # by the trainer's type
    wins_to_evolve: tuple[int, int]  # clashes, from the first card and from the second
    regions: tuple[Region, ...]
    challengers: tuple[str, ...]
    thieves: tuple[str, ...]
    understudy: str
    champion: str
    badges: tuple[str, ...]
    badges_offered: int
    tiers: tuple[Tier, ...]
    most_badges: tuple[int, ...]  # on one opponent, by the region's place in the route
    line_up: tuple[float, ...]  # ranks about the mean, best first, so a catch adds their weakest
    full_spread_above: float  # how far above the lowest rank a team's mean allows that spread
    never_fielded: Cards
    at_home: float  # the chance that an opponent's creature has the region's type, if one fits
    plain: Role
    tough: Role
    thief: Role
    leader: Role
    final: Role

    def mean_rank(self, tier: int, stop: int) -> float:
        """Of a plain opponent's best six."""
        aims = self.tiers[tier - 1]
        return aims.first_rank + (aims.last_rank - aims.first_rank) * aims.climb[stop]

    def offsets(self, mean: float) -> tuple[float, ...]:
        """The `line_up`, drawn together in a young team, as no rank is below 2."""
        room = min(1, (mean - LOWEST_RANK) / self.full_spread_above)
        return tuple(room * offset for offset in self.line_up)


def _cards(codes: str) -> Cards:
    return tuple(map(Card.parse, codes.split()))


# Short battles turn on luck, so most tiers go easy on the player until the teams have grown.
_GENTLE = (0.0, 0.05, 0.14, 0.31, 0.46, 0.63, 0.78, 0.90, 0.97, 0.99, 1.0)
_STEEP = (0.0, 0.07, 0.21, 0.39, 0.52, 0.65, 0.77, 0.87, 0.95, 0.99, 1.0)
_FIRST = Content(
    starts={
        Element.FIRE: _cards("2H 4H 5H 4D 5D 4C"),
        Element.GRASS: _cards("2D 3D 4D 4H 5S 4C"),
        Element.ELECTRIC: _cards("3S 4S 5S 5H 4D 4C"),
        Element.WATER: _cards("3C 4C 5C 4H 5D 5S"),
    },
    wins_to_evolve=(2, 4),
    regions=(
        Region(Element.FIRE, "kofi", ("high_noon", "powder_keg", "uphill")),
        Region(Element.GRASS, "isha", ("brambles", "wild_woods")),
        Region(Element.ELECTRIC, "edda", ("thunderstorm", "echo")),
        Region(Element.WATER, "jun", ("whirlpool", "pirate_cove")),
    ),
    challengers=("marlo", "tuva", "osei", "wren", "dario", "noor", "gus", "zuri"),
    thieves=("filcher", "magpilfer"),
    understudy="remy",
    champion="aurelia",
    badges=(
        *("whistle", "fang", "megaphone", "chain", "ladder", "banner"),
        *("slingshot", "umbrella", "horseshoe", "spyglass", "parachute", "magnet"),
    ),
    badges_offered=3,
    tiers=(
        Tier(2.6, 12.3, _GENTLE, champion_badges=2),
        Tier(2.7, 12.4, _GENTLE, leader_badges=1, champion_badges=3),
        Tier(2.8, 12.5, _GENTLE, challenger_badges=1, leader_badges=2, champion_badges=3),
        Tier(3.0, 12.6, _GENTLE, challenger_badges=2, leader_badges=2, champion_badges=4),
        Tier(3.2, 13.0, _STEEP, challenger_badges=4, leader_badges=4, champion_badges=4),
    ),
    most_badges=(1, 2, 3, 4),
    line_up=(2, 1.5, 0.5, -0.5, -1.5, -2, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5),
    full_spread_above=2,
    never_fielded=_cards("2S"),  # its Short Circuit would let the weakest teams win by luck
    at_home=0.7,
    plain=Role(0.0, catches=2, training=2, swap_rank=1.5),
    tough=Role(0.6, catches=3, training=3, swap_rank=3),
    thief=Role(0.4, catches=2, training=2, swap_rank=3),
    leader=Role(0.0, catches=3, training=2, swap_rank=2),
    final=Role(0.3, catches=0, training=0, swap_rank=0),
)
CONTENTS = {1: _FIRST}
NEWEST = max(CONTENTS)
