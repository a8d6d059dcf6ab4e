"""A suggested card, and why. `text.coach.hint_sentence` puts it into words."""

from __future__ import annotations

from pokewar.cards import ALL_CARDS, Card
from pokewar.coach import reasons
from pokewar.coach.reasons import Hint, HintReason
from pokewar.coach.team import hints as team_hints
from pokewar.cpu.arguments import check_owes_choice
from pokewar.cpu.evaluation.appraisal import Appraisal, appraise
from pokewar.cpu.evaluation.exact import exact_chance, solved_play, winning_cards
from pokewar.cpu.knowledge.field import pot
from pokewar.cpu.knowledge.forecast import Forecast
from pokewar.cpu.knowledge.holdings import OTHER, holdings_of
from pokewar.cpu.knowledge.likely_hand import Chances, chance_of
from pokewar.cpu.knowledge.matchups import JOKER_MASK, by_strength, matchups
from pokewar.cpu.opponents.trainers import best_trainers, has_edge
from pokewar.cpu.team.habits import Habit
from pokewar.cpu.thinking import Thinking, finish
from pokewar.engine import Phase, View

__all__ = ["Hint", "hint", "think_hint"]

PROBABLE = 0.6  # a card is named as the other side's likely play from this chance up
WORTH_SAVING = 10  # the least rank that a hint speaks of saving
LIKELY_TIE = 0.2
AS_GOOD = 0.04  # log-odds, or at most one win in 100: this near the best, the plainer card is given


def hint(view: View, habit: Habit | None = None) -> Hint:
    """The card that Champion likes best, or a better one where the ending is worked out.

    In a Team Battle it plays against `habit`, the other side's, if that is given.
    A ValueError if the seat has nothing to choose.
    """
    return finish(think_hint(view, habit))


def think_hint(view: View, habit: Habit | None = None) -> Thinking[Hint]:
    """`hint`, in slices."""
    check_owes_choice(view)
    if view.rules.variant.has_leads:
        return (yield from team_hints.think_hint(view, habit))
    if view.phase is Phase.TRAINER:
        return _trainer(view)
    if len(view.hand) == 1:
        return Hint(view.hand[0], reasons.OnlyCard())
    appraisal, winners = appraise(view), winning_cards(view)
    card = _plainest(view, appraisal)
    if 0 < len(winners) < len(view.hand):
        card = card if card in winners else winners[0]
        return Hint(card, reasons.ForcesWin(view.phase is Phase.STAKE))
    if (chance := exact_chance(view)) in (0, 1) and view.rules.variant.has_prizes:
        return Hint(card, reasons.AlreadySettled(won=chance == 1))
    if view.phase is Phase.STAKE:
        return Hint(card, _why_stake(card, view))
    if (endgame := solved_play(view)) and (better := endgame.better_play(card)):
        card = better[0]
    return Hint(card, _Play(card, view, appraisal.expected).reason())


def _trainer(view: View) -> Hint:
    trainer, other = best_trainers(view)[0], view.trainers[1 - view.seat]
    assert trainer.element, "a trainer is an ace"
    theirs, edge = (other.element, has_edge(trainer, other)) if other else (None, False)
    return Hint(trainer, reasons.TrainerChoice(trainer.element, theirs, edge))


def _plainest(view: View, appraisal: Appraisal) -> Card:
    """A card that will probably be lost should be the weakest, if that is about as good."""
    card, creatures = appraisal.favourite(view), _creatures(view)
    if not creatures:
        return card
    beats = matchups(view, view.seat).beats[card.index]
    given_up = view.phase is Phase.STAKE or chance_of(beats, appraisal.expected) < 0.5
    if given_up and not (card.is_joker and view.phase is Phase.PLAY):
        weakest = view.hand.index(creatures[0])
        if max(appraisal.values) - appraisal.values[weakest] <= AS_GOOD or appraisal.mix[weakest]:
            return creatures[0]
    return card


def _creatures(view: View) -> list[Card]:
    """The hand without its jokers, weakest first."""
    return [card for card in by_strength(view) if not card.is_joker]


def _why_stake(card: Card, view: View) -> HintReason:
    creatures, strength = _creatures(view), matchups(view, view.seat).strength
    weaker = [own for own in creatures if strength[own.index] < strength[card.index]]
    if not card.is_joker and len(weaker) < view.stakes_owed[view.seat]:
        return reasons.WeakStake(weakest=not weaker)
    kept = [own for own in creatures or view.hand if own is not card]
    return reasons.StakeKeeps(kept[-1] if card.is_joker else weaker[0])


class _Play:
    """Finds the plainest true thing to say for playing one card."""

    def __init__(self, card: Card, view: View, expected: Chances) -> None:
        self._card, self._view, self._expected = card, view, expected
        self._table, holdings = matchups(view, view.seat), holdings_of(view)
        self._all_theirs = holdings.possible(OTHER)
        self._playable = sum(1 << index for index in Forecast(view, holdings).hand().kept)
        likeliest = max(expected, key=expected.__getitem__)
        self._likely = ALL_CARDS[likeliest] if expected[likeliest] >= PROBABLE else None

    def reason(self) -> HintReason:
        beats = self._table.beats[self._card.index]
        if self._card.is_joker and self._view.rules.joker == "steal":
            return reasons.JokerSteals(stoppable=bool(self._playable & JOKER_MASK))
        if self._card.is_joker:
            return reasons.JokerWipes(pot(self._view) > 0, self._likely)
        if not self._all_theirs & ~beats:
            return reasons.Unbeatable()
        if not self._playable & ~beats:
            return reasons.BeatsAll()
        return self._against_the_likely_card() or self._on_the_odds()

    def _against_the_likely_card(self) -> HintReason | None:
        if self._likely is None:
            return None
        card, likely, table = self._card, self._likely, self._table
        winners = [
            own for own in _creatures(self._view) if table.beats[own.index] >> likely.index & 1
        ]
        if card in winners:
            least, own, most = (table.strength[c.index] for c in (winners[0], card, winners[-1]))
            return reasons.BeatsLikely(likely, cheapest=least == own < most)
        if table.ties[card.index] >> likely.index & 1:
            return reasons.TiesLikely(likely)
        no_answer = not any(table.beats[own.index] >> likely.index & 1 for own in self._view.hand)
        return reasons.Throw(None, likely) if no_answer and self._is_weakest() else None

    def _on_the_odds(self) -> HintReason:
        card, view, table = self._card, self._view, self._table
        creatures, options = _creatures(view), self._playable.bit_count()
        beaten = (table.beats[card.index] & self._playable).bit_count()
        wins = {own: chance_of(table.beats[own.index], self._expected) for own in creatures}
        ties = {own: chance_of(table.ties[own.index], self._expected) for own in creatures}
        best = creatures[-1]
        saves = (
            best.rank >= WORTH_SAVING and table.strength[best.index] > table.strength[card.index]
        )
        saved = best if saves else None
        if pot(view) and beaten and wins[card] == max(wins.values()):
            return reasons.BestInWar(pot(view) + 2)
        if 2 * beaten >= options:
            return reasons.BeatsSome(beaten, options, saved)
        if wins[card] >= 0.5:
            return reasons.ExpectsLow()
        if self._is_weakest() and len(creatures) > 1 and ties[card] < 0.5:
            return reasons.Throw(saved, None)
        if saved and ties[card] == max(ties.values()) >= LIKELY_TIE:
            return reasons.SeeksWar(saved)
        if beaten and saved and card in creatures[: len(creatures) // 2]:
            return reasons.CheapTry(saved)
        if beaten:
            return reasons.BeatsSome(beaten, options, saved)
        return reasons.CannotWin([own for own in by_strength(view) if own is not card][-1])

    def _is_weakest(self) -> bool:
        strength = self._table.strength
        return strength[self._card.index] == strength[_creatures(self._view)[0].index]
