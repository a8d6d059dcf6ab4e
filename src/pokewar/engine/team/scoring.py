"""A clash with talents, in two steps: what each card brings, and what happens when they meet.

Many contexts give a card the same `Stance`, so a search can remember meetings by their stances.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pokewar.cards import Card
from pokewar.engine.clash import Bonus, Clash, Score, Term, Verdict
from pokewar.engine.context import Context
from pokewar.engine.rules import Pair, Rules
from pokewar.engine.talents import Talent, talent_of


class Stance(NamedTuple):
    """All that a card brings to a clash, before the other card is known."""

    card: Card
    talents: tuple[Talent, ...]
    terms: tuple[Term, ...]
    lowest_wins: bool


def talents_for(rules: Rules, seat: int, card: Card) -> tuple[Talent, ...]:
    """Every talent that this seat's card fights with. No other code decides that."""
    talent = talent_of(card)
    return (talent,) if talent else ()


def stance(rules: Rules, seat: int, card: Card, trainer: Card | None, context: Context) -> Stance:
    talents, lowest_wins = talents_for(rules, seat, card), False
    terms = []
    if trainer and trainer.element is card.element:
        terms.append(Term(Bonus.TRAINER, rules.variant.trainer_bonus))
    for talent in talents:
        if talent.from_past and (points := talent.from_past(talent, card, context.past(seat))):
            terms.append(Term(Bonus.TALENT, points, talent))
    for talent, _, on in context.effects:
        lowest_wins |= talent.lowest_wins
        if on == seat and talent.points:
            terms.append(Term(Bonus.CARRIED, talent.points, talent))
    if helped := rules.handicap[seat]:
        terms.append(Term(Bonus.HELPING_HAND, -helped if lowest_wins else helped))
    return Stance(card, talents, tuple(terms), lowest_wins)


def score_against(rules: Rules, own: Stance, other: Stance | None) -> Score:
    terms = own.terms
    if other is None:
        return _score(own.card.rank, terms, False)
    if own.card.element and own.card.element.beats(other.card.element):
        terms += (Term(Bonus.TYPE, rules.variant.type_bonus),)
    for talent in own.talents:
        if talent.against and (points := talent.against(talent, own.card, other.card)):
            terms += (Term(Bonus.TALENT, points, talent),)
    blocked = False
    for talent in other.talents:
        blocked |= talent.blocks_pluses
    return _score(own.card.rank, terms, blocked)


def decide(stances: Pair[Stance], scores: Pair[Score]) -> tuple[Verdict, int | None]:
    lead = scores[0].total - scores[1].total
    if lead and stances[0].lowest_wins:
        return Verdict.LOWEST, int(lead > 0)
    if lead:
        return Verdict.POINTS, int(lead < 0)
    first, second = (any(talent.wins_ties for talent in each.talents) for each in stances)
    return (Verdict.TIE, None) if first == second else (Verdict.TIE_BROKEN, int(second))


def meet(rules: Rules, first: Stance, second: Stance) -> Clash:
    scores = score_against(rules, first, second), score_against(rules, second, first)
    verdict, winner = decide((first, second), scores)
    broke_tie = winner if verdict is Verdict.TIE_BROKEN else None
    acted = (
        _acted(first, scores[0], scores[1], broke_tie == 0),
        _acted(second, scores[1], scores[0], broke_tie == 1),
    )
    return Clash((first.card, second.card), scores, verdict, winner, acted)


def _acted(own: Stance, score: Score, other: Score, broke_tie: bool) -> tuple[Talent, ...]:
    scored = [term.talent for term in score.terms if term.bonus is Bonus.TALENT]
    return tuple(
        talent
        for talent in own.talents
        if talent in scored
        or (talent.blocks_pluses and other.blocked)
        or (talent.wins_ties and broke_tie)
    )


_ORDER = tuple(Bonus)


@lru_cache(maxsize=4096)
def _score(rank: int, terms: tuple[Term, ...], blocked: bool) -> Score:
    terms = tuple(sorted(terms, key=lambda term: _ORDER.index(term.bonus)))
    pluses = tuple(
        term for term in terms if blocked and term.amount > 0 and term.bonus != Bonus.HELPING_HAND
    )
    return Score.of(rank, tuple(term for term in terms if term not in pluses), pluses)
