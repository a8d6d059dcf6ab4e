"""A suggested card, and why. Each reason states only what the seat's view shows to be so."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import ALL_CARDS, Card
from pokewar.cpu.arguments import check_owes_choice
from pokewar.cpu.evaluation.appraisal import appraise
from pokewar.cpu.knowledge.forecast import Forecast
from pokewar.cpu.knowledge.hand_odds import Odds
from pokewar.cpu.knowledge.holdings import OTHER, holdings_of
from pokewar.cpu.knowledge.masks import Mask, cards_of
from pokewar.cpu.knowledge.matchups import JOKER_MASK, Matchups, by_strength, matchups
from pokewar.cpu.opponents.trainers import best_trainers, trumps
from pokewar.engine import Phase, View

PROBABLE = 0.6  # a card is named as the other side's likely play from this chance up
WORTH_SAVING = 10  # the least rank that a hint speaks of saving


class Hint(NamedTuple):
    card: Card
    reason: str  # one sentence, of at most 90 characters


def hint(view: View) -> Hint:
    """Champion's favourite card here. A ValueError if the seat has nothing to choose.

    >>> from pokewar.engine import Game
    >>> hint(Game(seed=1).view(0)).reason
    'No type beats Electric, so they cannot pick a trainer that has the edge on yours.'
    """
    check_owes_choice(view)
    if view.phase is Phase.TRAINER:
        trainer = best_trainers(view)[0]
        return Hint(trainer, _why_trainer(trainer, view.trainers[1 - view.seat]))
    if len(view.hand) == 1:
        return Hint(view.hand[0], f"{view.hand[0].label} is the only card you have left.")
    appraisal = appraise(view)
    card = appraisal.favourite(view)
    if view.phase is Phase.STAKE:
        return Hint(card, _why_stake(card, view))
    return Hint(card, _why_play(card, view, appraisal.expected))


def _why_trainer(trainer: Card, other: Card | None) -> str:
    assert trainer.element
    name = trainer.element.label
    if other is None or other.element is None:
        return f"No type beats {name}, so they cannot pick a trainer that has the edge on yours."
    if trumps(trainer, other):
        return f"{name} beats {other.element.label}, so your boosted cards have the edge on theirs."
    return f"No type beats {other.element.label}, so {name} is as good a trainer as any."


def _why_stake(card: Card, view: View) -> str:
    if _is_weakest(card, view):
        return f"You hold nothing weaker than {card.label}, so it is cheap to risk."
    kept = [other for other in by_strength(view) if other is not card]
    return f"Staking {card.label} keeps {kept[-1].label} in your hand for the fight."


def _why_play(card: Card, view: View, expected: Odds) -> str:
    holdings, table = holdings_of(view), matchups(view, view.seat)
    playable = sum(1 << index for index in Forecast(view, holdings).hand().kept)
    likeliest = max(expected, key=expected.__getitem__)
    probable = ALL_CARDS[likeliest] if expected[likeliest] >= PROBABLE else None
    if card.is_joker:
        return _why_joker(view, playable, probable)
    if not holdings.possible(OTHER) & ~table.beats[card.index]:
        return f"Nothing they hold can beat, tie or joker your {card.label}."
    if not playable & ~table.beats[card.index]:
        return f"{card.label} beats every card they can play now."
    if probable and (reason := _why_against(card, probable, view, table)):
        return reason
    return _why_on_the_count(card, playable, view, table)


def _why_joker(view: View, playable: Mask, probable: Card | None) -> str:
    if view.rules.joker == "steal":
        if playable & JOKER_MASK:
            return "A joker takes the whole field, unless they play a joker too."
        return "A joker takes the whole field, and they have none in hand to stop it."
    if view.played[view.seat]:
        return "A joker wipes the field, so they cannot win this war."
    if probable:
        return f"{probable.label} looks their likeliest play, and a joker would wipe it out."
    return "A joker wipes out whatever they play, however strong it is."


def _why_against(card: Card, probable: Card, view: View, table: Matchups) -> str | None:
    opening = f"{probable.label} looks their likeliest play"
    winners = [own for own in view.hand if table.beats[own.index] >> probable.index & 1]
    if card in winners:
        cheapest = min(table.strength[own.index] for own in winners) == table.strength[card.index]
        if cheapest and len(winners) > 1:
            return f"{opening}, and this is the cheapest way to beat it."
        return f"{opening}, and {card.label} beats it."
    if table.ties[card.index] >> probable.index & 1:
        return f"{opening}, and {card.label} would tie with it."
    if not winners and _is_weakest(card, view):
        return f"{opening} and you cannot beat it, so lose cheaply."
    return None


def _why_on_the_count(card: Card, playable: Mask, view: View, table: Matchups) -> str:
    options = playable.bit_count()
    beaten, tied = (
        (masks[card.index] & playable).bit_count() for masks in (table.beats, table.ties)
    )
    best = [own for own in by_strength(view) if not own.is_joker][-1]
    saves_best = table.strength[best.index] > table.strength[card.index]
    saves_best &= best.rank >= WORTH_SAVING
    if 2 * beaten < options and saves_best:
        return f"Throw {card.label}: it costs little if it loses, and saves {best.label}."
    weak = all(own.rank < WORTH_SAVING for own in view.hand)
    if 2 * beaten < options and weak and not view.played[view.seat]:
        return f"You hold no strong creature, so give up {card.label} cheaply."
    if beaten:
        count = f"{card.label} beats {beaten} of the {options} cards they may play"
        return f"{count}, and saves {best.label}." if saves_best else f"{count}."
    if tied and options > 1:
        return f"{card.label} ties with {tied} of the {options} cards they may play."
    if tied:
        return f"{card.label} ties with {cards_of(playable)[0].label}, the only card they can play."
    kept = [own for own in by_strength(view) if own is not card][-1]
    return f"{card.label} cannot win this clash, but giving it up keeps {kept.label}."


def _is_weakest(card: Card, view: View) -> bool:
    strength = matchups(view, view.seat).strength
    return strength[card.index] == min(strength[own.index] for own in view.hand)
