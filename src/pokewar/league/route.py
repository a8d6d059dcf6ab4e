"""The eleven stops of a run and who waits at each, all drawn from the seed at the start."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from pokewar.cards import CREATURES, TRAINERS, Card, Element
from pokewar.cpu.random_picks import pick
from pokewar.engine.rules import Cards
from pokewar.league.content import CONTENTS, Content, Region, Role
from pokewar.league.luck import luck, shuffled
from pokewar.league.record import RunRecord
from pokewar.league.team import FAMILY


class StopKind(StrEnum):
    CHALLENGER = "challenger"
    AMBUSH = "ambush"
    LEADER = "leader"
    CHAMPION = "champion"


@dataclass(frozen=True, slots=True)
class Opponent:
    id: str  # in the cast, which gives the name, the figure and the habit
    trainer: Card
    line_up: Cards  # twelve, of which they field the first so many
    role: Role
    tough: bool = False  # the stronger of two challengers, who has the richer reward
    arena: str | None = None
    badges: tuple[str, ...] = ()  # that they wear


class Stop(NamedTuple):
    number: int  # its place in the route, from 0
    kind: StopKind
    region: Element | None  # None for the Champion's citadel
    opponents: tuple[Opponent, ...]  # two challengers to choose between, or else one


class _Part(NamedTuple):
    """An opponent, before they have a team."""

    id: str
    role: Role
    badges: int = 0
    arena: str | None = None


def draw_route(record: RunRecord) -> tuple[Stop, ...]:
    content, rng = CONTENTS[record.version], luck(record.seed, "route")
    tier = content.tiers[record.tier - 1]
    challengers, thieves = shuffled(content.challengers, rng), shuffled(content.thieves, rng)
    ambushed = pick((0, 1), rng), pick((2, 3), rng)  # once in each half of the journey
    plan: list[tuple[StopKind, Element | None, list[_Part]]] = []
    for place, region in enumerate(shuffled(content.regions, rng)):
        worn = min(content.most_badges[place], tier.challenger_badges)
        pair = [_Part(challengers.pop(), role, worn) for role in (content.plain, content.tough)]
        plan.append((StopKind.CHALLENGER, region.element, pair))
        if place in ambushed:
            thief = _Part(thieves.pop(), content.thief, worn)
            plan.append((StopKind.AMBUSH, region.element, [thief]))
        arena, worn = pick(region.arenas, rng), min(content.most_badges[place], tier.leader_badges)
        leader = _Part(_leader(content, region, record), content.leader, worn, arena)
        plan.append((StopKind.LEADER, region.element, [leader]))
    champion = _Part(content.champion, content.final, tier.champion_badges)
    plan.append((StopKind.CHAMPION, None, [champion]))
    return tuple(
        Stop(number, kind, home, tuple(_opponent(record, number, home, part) for part in parts))
        for number, (kind, home, parts) in enumerate(plan)
    )


def nearest(cards: Iterable[Card], rank: float) -> list[Card]:
    """Those whose rank is closest to this one."""
    gaps = {card: abs(card.rank - rank) for card in cards}
    least = min(gaps.values())
    return [card for card, gap in gaps.items() if gap == least]


def _leader(content: Content, region: Region, record: RunRecord) -> str:
    return content.understudy if region.element is record.trainer.element else region.leader


def _opponent(record: RunRecord, stop: int, home: Element | None, part: _Part) -> Opponent:
    content = CONTENTS[record.version]
    tough = part.role is content.tough
    rng = luck(record.seed, "opponent", stop, int(tough))
    mean = content.mean_rank(record.tier, stop) + part.role.extra_rank
    line_up = _line_up(content, mean, home, rng)
    badges = tuple(shuffled(content.badges, rng)[: part.badges])
    # Two sides cannot share a trainer, so in the player's own region they take the next best.
    trainer = max(
        (ace for ace in TRAINERS if ace is not record.trainer),
        key=lambda ace: (ace.element is home, sum(c.element is ace.element for c in line_up)),
    )
    return Opponent(part.id, trainer, line_up, part.role, tough, part.arena, badges)


def _line_up(content: Content, mean: float, home: Element | None, rng: Random) -> Cards:
    """One of a family. What a creature has over its due is taken from the next, to keep it fair."""
    cards: list[Card] = []
    free, owed = [card for card in CREATURES if card not in content.never_fielded], 0.0
    for offset in content.offsets(mean):
        due = mean + offset + owed
        fitting = nearest(free, due)
        local = [card for card in fitting if card.element is home]
        card = pick(local if rng.random() < content.at_home and local else fitting, rng)
        cards.append(card)
        free, owed = [other for other in free if other not in FAMILY[card]], due - card.rank
    return tuple(cards)
