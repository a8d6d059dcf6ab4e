"""What happens when two cards meet. Scenes and CPUs ask here; they never restate a rule."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from pokewar.cards import KING, Card, Element
from pokewar.engine.arguments import check_cards, check_pair, check_rules
from pokewar.engine.rules import Pair, Rules
from pokewar.engine.variants import VARIANTS, Mode

UNDERDOG_RANK = 2
_ORIGINAL_RULES = Rules()


class Bonus(StrEnum):
    """A reason for extra points."""

    TRAINER = "trainer"
    TYPE = "type"


class Verdict(StrEnum):
    POINTS = "points"
    UNDERDOG = "underdog"
    TIE = "tie"
    WIPE = "wipe"
    STEAL = "steal"


@dataclass(frozen=True, slots=True)
class Score:
    rank: int
    bonuses: tuple[Bonus, ...]
    total: int
    amounts: tuple[int, ...] = field(default=(), compare=False, repr=False)  # one for each bonus


@dataclass(frozen=True, slots=True)
class Clash:
    """Two cards were shown. `winner` is None after a tie or a wipe; a joker scores nothing."""

    cards: Pair[Card]
    scores: Pair[Score]
    verdict: Verdict
    winner: int | None


def score(
    card: Card, trainer: Card | None, against: Card | None = None, rules: Rules = _ORIGINAL_RULES
) -> Score:
    """A card's points. Classic War has no trainers, and without one there are no bonuses.

    >>> score(Card.parse("7H"), trainer=Card.parse("AH"), against=Card.parse("9D")).total
    9
    """
    try:  # which costs nothing until it fails, unlike checking first
        if trainer is None or card.element is None:
            return _score(card.rank, None, None, None, rules.mode)
        other = against.element if against else None
        return _score(card.rank, card.element, trainer.element, other, rules.mode)
    except AttributeError:
        check_cards(card)
        check_cards(trainer, against, or_none=True)
        check_rules(rules)
        raise


@cache
def _score(
    rank: int, own: Element | None, trainer: Element | None, other: Element | None, mode: Mode
) -> Score:
    trained, beats = own is not None and own is trainer, own is not None and own.beats(other)
    bonuses = (Bonus.TRAINER,) * trained + (Bonus.TYPE,) * beats
    amounts = (VARIANTS[mode].trainer_bonus,) * trained + (VARIANTS[mode].type_bonus,) * beats
    return Score(rank, bonuses, rank + sum(amounts), amounts)


def judge(rules: Rules, cards: Pair[Card], trainers: Pair[Card | None]) -> Clash:
    """Decide between two cards, given by seat.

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
    scores = score(first, trainer_0, second, rules), score(second, trainer_1, first, rules)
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
    return Clash(cards, scores, Verdict.POINTS, int(lead < 0))
