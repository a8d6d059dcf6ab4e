"""The hint's choice against a habit that the player has been told. No opponent plays by it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from random import Random

from pokewar.cpu.team.habits import Circumstances, Habit
from pokewar.cpu.team.playout import Sample, play_out, sample
from pokewar.cpu.team.reading import Guess
from pokewar.cpu.team.rulebook import PLACES, ContextRules, Mask
from pokewar.cpu.team.search import A_PRIZE, WORK
from pokewar.cpu.team.situation import Situation, situation_of, subsets
from pokewar.cpu.thinking import Thinking
from pokewar.engine import HAND_SIZE, View
from pokewar.engine.rules import Pair

HANDS_A_SLICE = 100
MOST_SAMPLES = 120


class Foresight:
    """What one view and the other side's habit tell. It does not learn from their earlier plays."""

    def __init__(self, view: View, habit: Habit) -> None:
        self.now, self._habit, self._round = situation_of(view), habit, view.round
        self._leads: list[tuple[Mask, int, float]] = []  # a hand, its lead, and how likely that is

    def allowed(
        self, hand: Mask, scene: ContextRules, prizes: Pair[int], later: int, lead: int | None
    ) -> Mask:
        """What they may play of this hand, `later` rounds on. `lead` is the card they answer."""
        book, seat, other = self.now.book, self.now.seat, 1 - self.now.seat
        last, ahead = scene.context.last_cards, prizes[other] - prizes[seat]
        shown = None if lead is None else self.now.card(lead).element
        cue = Circumstances(
            book.rules, lead is None, self._round + later, ahead, shown, last[other], last[seat]
        )
        places = {book.teams[other][place]: place for place in PLACES[hand]}
        return sum(1 << places[card] for card in self._habit(tuple(places), cue)) or hand

    def meetings(self) -> Thinking[dict[int, Mask]]:
        """For each card in hand, all that it may meet in this clash, whichever hand they hold."""
        now = self.now
        meets = dict.fromkeys(PLACES[now.hand], 0)
        if now.leads:
            yield from self._list_leads()
            leads = sum({1 << lead for _, lead, _ in self._leads})
            return dict.fromkeys(meets, leads or now.leads)
        for alike in {now.book.alike[now.seat][card] & now.hand for card in meets}:
            answers = 0
            for count, hand in enumerate(_their_hands(now)):
                answers |= self.allowed(hand, now.scene, now.prizes, 0, PLACES[alike][0])
                if count % HANDS_A_SLICE == 0:
                    yield
            meets.update(dict.fromkeys(PLACES[alike], answers))
        return meets

    def best_card(self, among: Mask, rng: Random) -> Thinking[int]:
        """The one that does best in sampled games, in which they keep to the habit throughout."""
        now, allowed = self.now, cache(self.allowed)
        totals = dict.fromkeys(PLACES[among], 0.0)
        if now.leads and not self._leads:
            yield from self._list_leads()
        for _ in range(min(MOST_SAMPLES, WORK // (len(totals) * max(1, now.left)))):
            hidden = self._sample(rng)
            for card in totals:
                score, margin = play_out(now, hidden, card, allowed)
                totals[card] += score + A_PRIZE * margin
                yield
        return max(totals, key=totals.__getitem__)

    def _list_leads(self) -> Thinking[None]:
        now, self._leads = self.now, []
        for count, hand in enumerate(_their_hands(now)):
            cards = self.allowed(hand, now.scene, now.prizes, 0, None)
            self._leads += [(hand, c, 1 / cards.bit_count()) for c in PLACES[cards & now.leads]]
            if count % HANDS_A_SLICE == 0:
                yield

    def _sample(self, rng: Random) -> Sample:
        now, other = self.now, 1 - self.now.seat
        if not self._leads:
            lead = rng.choice(PLACES[now.leads]) if now.leads else None
            return sample(now, Guess(1, now.instinct, lead), rng)
        hand, lead, _ = rng.choices(self._leads, [chance for *_, chance in self._leads])[0]
        # The rest are their stakes, their pile, and any card that they drew after leading.
        rest = sample(now._replace(theirs=now.theirs ^ hand), Guess(1, now.instinct, None), rng)
        theirs = rest.hands[other] | hand ^ 1 << lead
        return rest._replace(
            hands=(theirs, now.hand) if now.seat else (now.hand, theirs), lead=lead
        )


def _their_hands(now: Situation) -> Iterator[Mask]:
    """Every hand from which they may choose, or have chosen, their card for this clash."""
    return subsets(now.theirs, min(HAND_SIZE, now.theirs.bit_count() - now.their_stakes))
