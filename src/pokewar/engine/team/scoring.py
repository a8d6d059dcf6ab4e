"""A clash with talents, in two steps: what each card brings, and what happens when they meet.

Many contexts give a card the same `Stance`, so a search can remember meetings by their stances.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pokewar.cards import Card, Element
from pokewar.engine.clash import Bonus, Clash, Score, Term, Verdict
from pokewar.engine.context import Context
from pokewar.engine.perks import Earned, Perk
from pokewar.engine.rules import Pair, Rules
from pokewar.engine.talents import Talent, talent_of

_USUAL_WHEEL = {(own, other) for own in Element for other in Element if own.beats(other)}


class Stance(NamedTuple):
    """All that a card brings to a clash, before the other card is known."""

    card: Card
    talents: tuple[Talent, ...]  # with its perks
    terms: tuple[Term, ...]
    lowest_wins: bool
    perks: tuple[Perk, ...]


def talents_for(rules: Rules, seat: int, card: Card) -> tuple[Talent, ...]:
    """Every talent and perk that this seat's card fights with. No other code decides that."""
    talent = talent_of(card)
    return (talent, *rules.perks(seat)) if talent else ()


def stance(rules: Rules, seat: int, card: Card, trainer: Card | None, context: Context) -> Stance:
    talents, lowest_wins = talents_for(rules, seat, card), False
    terms = []
    if trainer and trainer.element is card.element:
        terms.append(Term(Bonus.TRAINER, rules.variant.trainer_bonus))
    for talent in talents:
        if talent.from_past and (points := talent.from_past(talent, card, context.past(seat))):
            terms.append(_term(talent, points))
    for talent, _, on in context.effects:
        lowest_wins |= talent.lowest_wins
        if on == seat and talent.points:
            terms.append(Term(Bonus.CARRIED, talent.points, talent))
    if helped := rules.handicap[seat]:
        terms.append(Term(Bonus.HELPING_HAND, -helped if lowest_wins else helped))
    return Stance(card, talents, tuple(terms), lowest_wins, rules.perks(seat))


def score_against(rules: Rules, own: Stance, other: Stance | None) -> Score:
    terms = own.terms
    if other is None:
        return _with_perks(_score(own.card.rank, terms, False), own.perks, ())
    usually = (own.card.element, other.card.element) in _USUAL_WHEEL
    if rules.type_beats(own.card.element, other.card.element) if rules.arena else usually:
        terms += (
            Term(Bonus.TYPE, rules.variant.type_bonus, None if usually else rules.arena_rule),
        )
    for talent in own.talents:
        if talent.against and (points := talent.against(talent, own.card, other.card)):
            terms += (_term(talent, points),)
    blocked = False
    for talent in other.talents:
        blocked |= talent.blocks_pluses
    score = _score(own.card.rank, terms, blocked)
    return _with_perks(score, own.perks, other.perks) if own.perks or other.perks else score


def _term(talent: Talent, points: int) -> Term:
    return Term(Bonus.PERK if isinstance(talent, Perk) else Bonus.TALENT, points, talent)


def _with_perks(score: Score, own: tuple[Perk, ...], theirs: tuple[Perk, ...]) -> Score:
    """Points on top of a bonus are added last, so that blocking the bonus stops them too."""
    terms, blocked = score.terms, score.blocked
    if any(perk.blocks_type for perk in theirs):
        blocked += tuple(term for term in terms if term.bonus is Bonus.TYPE)
        terms = tuple(term for term in terms if term.bonus is not Bonus.TYPE)
    for perk in own:
        if perk.on_top and (points := perk.on_top(perk, _earned(terms))):
            terms += (_term(perk, points),)
    if terms == score.terms:
        return score
    return Score.of(score.rank, _in_order(terms), blocked)


def _earned(terms: tuple[Term, ...]) -> Earned:
    return Earned(
        sum(term.amount for term in terms if term.bonus is Bonus.TRAINER),
        sum(term.amount for term in terms if term.bonus is Bonus.TYPE),
        tuple(term.amount for term in terms if term.bonus in (Bonus.TALENT, Bonus.CARRIED)),
    )


def decide(stances: Pair[Stance], scores: Pair[Score]) -> tuple[Verdict, int | None]:
    lead = scores[0].total - scores[1].total
    if stances[0].perks and abs(lead) <= stances[0].perks[0].tie_within:  # the arena's is first
        lead = 0
    if lead and stances[0].lowest_wins:
        return Verdict.LOWEST, int(lead > 0)
    if lead:
        return Verdict.POINTS, int(lead < 0)
    first, second = (sum(talent.wins_ties for talent in each.talents) for each in stances)
    return (Verdict.TIE, None) if first == second else (Verdict.TIE_BROKEN, int(second > first))


def meet(rules: Rules, first: Stance, second: Stance) -> Clash:
    scores = score_against(rules, first, second), score_against(rules, second, first)
    verdict, winner = decide((first, second), scores)
    broke_tie = winner if verdict is Verdict.TIE_BROKEN else None
    acted = (
        _acted(first, scores[0], scores[1], broke_tie == 0),
        _acted(second, scores[1], scores[0], broke_tie == 1),
    )
    if verdict in (Verdict.TIE, Verdict.TIE_BROKEN) and scores[0].total != scores[1].total:
        near = first.perks[:1]  # it acts for the side that would have lost
        if (scores[0].total < scores[1].total) != first.lowest_wins:
            acted = near + acted[0], acted[1]
        else:
            acted = acted[0], near + acted[1]
    return Clash((first.card, second.card), scores, verdict, winner, acted)


def _acted(own: Stance, score: Score, other: Score, broke_tie: bool) -> tuple[Talent, ...]:
    scored = [term.talent for term in score.terms if term.bonus is not Bonus.CARRIED]
    blockers = [talent for talent in own.talents if talent.blocks_pluses]
    blockers += [perk for perk in own.perks if perk.blocks_type]
    return tuple(
        talent
        for talent in own.talents
        if talent in scored
        or (other.blocked and talent in blockers[:1])
        or (talent.wins_ties and broke_tie)
    )


_ORDER = tuple(Bonus)


def _in_order(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    return tuple(sorted(terms, key=lambda term: _ORDER.index(term.bonus)))


@lru_cache(maxsize=4096)
def _score(rank: int, terms: tuple[Term, ...], blocked: bool) -> Score:
    terms = _in_order(terms)
    pluses = tuple(
        term for term in terms if blocked and term.amount > 0 and term.bonus != Bonus.HELPING_HAND
    )
    return Score.of(rank, tuple(term for term in terms if term not in pluses), pluses)
