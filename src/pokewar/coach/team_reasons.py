"""Why a Team Battle hint suggests its card. Each is a fact that the seat's own view shows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from pokewar.cards import Card, Element
from pokewar.engine import Bonus, Clash, Perk, Rules, Talent, Verdict
from pokewar.engine.rules import Cards
from pokewar.engine.team.scoring import talents_for

# What tipped a clash: a talent, the type bonus, or that the lower total won.
Edge = Talent | Bonus | Verdict


@dataclass(frozen=True)
class TeamTrainer:
    """No free trainer wins more of the meetings between the two teams."""

    element: Element
    boosted: int  # cards of the seat's team


@dataclass(frozen=True)
class TeamStake:
    """`kept` is the lowest card in hand, and stays there."""

    kept: Card
    lowest_wins: bool


class Aim(Enum):
    """What a card does besides fighting."""

    FORCES_WIN = auto()  # the game can then be won whatever they do
    IF_IT_WINS = auto()  # `talent`, the card's own, acts if it wins
    IF_IT_LOSES = auto()
    WHATEVER_HAPPENS = auto()
    SETS_UP = auto()  # `talent` will then give points to `card`, which is in hand
    DISGUISED = auto()  # face down, it could be `card`, a stronger one of its type
    SAVES = auto()  # `card` stays in hand, and has a higher rank
    NOTHING_WINS = auto()  # no card in hand beats any of the possible leads
    SURELY_LOST = auto()  # they can force a win whatever is played


@dataclass(frozen=True)
class Purpose:
    aim: Aim
    talent: Talent | None = None
    card: Card | None = None


@dataclass(frozen=True)
class TeamPlay:
    meets: Cards  # the possible leads; or for a lead, all that they have unseen
    leading: bool
    face_up: bool
    beats: Cards  # of those
    ties: Cards
    edge: Edge | None  # without which it would beat fewer
    edge_always: bool  # and none at all
    purpose: Purpose | None
    by_habit: bool = False  # their habit rules out some cards, which `meets` then leaves out


def edge_in(clash: Clash, rules: Rules) -> Edge | None:
    """What the winner could not have won without, if that is more than rank and trainer."""
    if clash.winner is None or clash.verdict is Verdict.LOWEST:
        return None if clash.winner is None else Verdict.LOWEST
    seat, arena = clash.winner, rules.arena_rule
    own, theirs = (
        [talent for talent in talents_for(rules, each, clash.cards[each]) if talent.wins_ties]
        for each in (seat, 1 - seat)
    )
    if clash.verdict is Verdict.TIE_BROKEN:
        return own[0] if len(own) == len(theirs) + 1 else None
    # The points that the winner must drop to win no longer.
    near = arena.tie_within if arena else 0
    margin = clash.scores[seat].total - clash.scores[1 - seat].total
    margin += near + 1 if own else -near
    return next((edge for edge, points in _helps(clash, seat, rules) if points >= margin), None)


def _helps(clash: Clash, seat: int, rules: Rules) -> Iterator[tuple[Edge, int]]:
    """Each thing that widened the seat's lead in points, and by how much at least."""
    won, lost = clash.scores[seat], clash.scores[1 - seat]
    shielded = any(perk.blocks_type for perk in rules.perks(seat))
    for talent in clash.acted[seat]:
        if talent.blocks_pluses:
            pluses = (term for term in lost.blocked if not (shielded and term.bonus is Bonus.TYPE))
            yield talent, sum(term.amount for term in pluses)
        elif isinstance(talent, Perk) and talent.blocks_type:
            yield talent, sum(term.amount for term in lost.blocked)
    gains = [(term.talent, term.amount) for term in won.terms if term.talent]
    gains += [(term.talent, -term.amount) for term in lost.terms if term.talent]
    yield from (gain for gain in gains if gain[0] is not rules.arena_rule)
    if arena := rules.arena_rule:  # which may have helped both
        yield arena, sum(points for talent, points in gains if talent is arena)
    yield from ((term.bonus, term.amount) for term in won.terms if term.bonus is Bonus.TYPE)
