"""What happens when two cards meet. Scenes and CPUs ask here; they never restate a rule."""

from __future__ import annotations

from functools import cache

from pokewar.cards import KING, Card, Element
from pokewar.engine.arguments import check_cards, check_pair, check_rules, no_such_seat
from pokewar.engine.clash import Bonus, Clash, Score, Term, Verdict
from pokewar.engine.context import OPENING, Context
from pokewar.engine.rules import Pair, Rules
from pokewar.engine.team.scoring import Stance, meet, score_against, stance
from pokewar.engine.variants import VARIANTS, Mode

UNDERDOG_RANK = 2
_ORIGINAL_RULES = Rules()
_POINTS = Verdict.POINTS  # an enum is slow to look in, and this is every clash's path


def score(
    card: Card,
    trainer: Card | None,
    against: Card | None = None,
    rules: Rules = _ORIGINAL_RULES,
    context: Context | None = None,
    seat: int = 0,
) -> Score:
    """A card's points. Classic War has no trainers, and without one there are no bonuses.

    In Team Battle they also depend on `view.context`, and on the `seat` that plays the card.

    >>> score(Card.parse("7H"), trainer=Card.parse("AH"), against=Card.parse("9D")).total
    9
    """
    try:  # which costs nothing until it fails, unlike checking first
        if not VARIANTS[rules.mode].has_talents:
            return _plain_score(card, trainer, against, rules.mode)
        own = _stance(rules, seat, card, trainer, context)
        other = _stance(rules, 1 - seat, against, None, context) if against else None
        return score_against(rules, own, other)
    except AttributeError:
        check_cards(card)
        check_cards(trainer, against, or_none=True)
        check_rules(rules)
        raise


def _stance(
    rules: Rules, seat: int, card: Card, trainer: Card | None, context: Context | None
) -> Stance:
    check_cards(card)
    if type(seat) is not int or seat not in (0, 1):
        raise ValueError(no_such_seat(seat))
    if not isinstance(context, Context | None):
        raise ValueError(f"the context must be a view's `context`, not {context!r:.40}")
    return stance(rules, seat, card, trainer, context or OPENING)


def _plain_score(card: Card, trainer: Card | None, against: Card | None, mode: Mode) -> Score:
    if trainer is None or card.element is None:
        return _score(card.rank, None, None, None, mode)
    other = against.element if against else None
    return _score(card.rank, card.element, trainer.element, other, mode)


@cache
def _score(
    rank: int, own: Element | None, trainer: Element | None, other: Element | None, mode: Mode
) -> Score:
    trained, beats = own is not None and own is trainer, own is not None and own.beats(other)
    trainer_term = Term(Bonus.TRAINER, VARIANTS[mode].trainer_bonus)
    type_term = Term(Bonus.TYPE, VARIANTS[mode].type_bonus)
    return Score.of(rank, (trainer_term,) * trained + (type_term,) * beats)


def judge(
    rules: Rules, cards: Pair[Card], trainers: Pair[Card | None], context: Context | None = None
) -> Clash:
    """Decide between two cards, given by seat. Without a `context`, as in a first clash.

    >>> two, king, ace = map(Card.parse, ("2S", "KS", "AH"))
    >>> judge(Rules(underdog=True), (two, king), (ace, None)).winner
    0
    """
    try:
        (first, second), (trainer_0, trainer_1) = cards, trainers
    except (TypeError, ValueError):
        check_pair("the cards", cards)
        check_pair("the trainers", trainers)
        raise
    try:
        mode = rules.mode
        if VARIANTS[mode].has_talents:
            own = _stance(rules, 0, first, trainer_0, context)
            return meet(rules, own, _stance(rules, 1, second, trainer_1, context))
        scores = (
            _plain_score(first, trainer_0, second, mode),
            _plain_score(second, trainer_1, first, mode),
        )
    except AttributeError:
        check_cards(first, second)
        check_cards(trainer_0, trainer_1, or_none=True)
        check_rules(rules)
        raise
    if first.element is None or second.element is None:
        if rules.joker == "steal" and first.is_joker != second.is_joker:
            return Clash(cards, scores, Verdict.STEAL, int(second.is_joker))
        return Clash(cards, scores, Verdict.WIPE, None)
    underdog = rules.underdog and "underdog" in rules.variant.house_rules
    if underdog and {first.rank, second.rank} == {UNDERDOG_RANK, KING}:
        return Clash(cards, scores, Verdict.UNDERDOG, int(first.rank == KING))
    lead = scores[0].total - scores[1].total
    if lead == 0:
        return Clash(cards, scores, Verdict.TIE, None)
    return Clash(cards, scores, _POINTS, 0 if lead > 0 else 1)
