"""Classic War: no trainers and no hands."""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.engine.arguments import IllegalMove
from pokewar.engine.events import Laid, Reshuffled
from pokewar.engine.referee import BOTH, LAID, PLAY, Referee
from pokewar.engine.rules import RESHUFFLE_EVERY
from pokewar.engine.shuffle import shuffle


class ClassicReferee(Referee):
    def open(self) -> None:
        self.announce_deal()
        self.phase, self.waiting = PLAY, BOTH

    def lay(self, seat: int, card: Card | None) -> tuple[Laid, ...]:
        if card is not None:
            raise IllegalMove("Classic War turns the top card: step without naming one")
        side = self.sides[seat]
        owed, side.stakes_owed = side.stakes_owed, 0
        for _ in range(owed):
            side.stakes += (side.pile.popleft(),)
        side.chosen = side.pile.popleft()
        self.waiting = (1 - seat,) if self.waiting == BOTH else ()
        return LAID[seat][True][False] * owed + LAID[seat][False][False]

    def can_fight_war(self) -> bool:
        return min(self.counts()) > self.rules.stakes

    def after_round(self) -> None:
        if not (self.sides[0].pile and self.sides[1].pile):
            self.run_out()
        elif self.rules.reshuffle and not self.rounds_played % RESHUFFLE_EVERY:
            for side in self.sides:
                cards = list(side.pile)
                shuffle(cards, self.rng)
                side.pile.clear()
                side.pile += cards
            self.log.append(Reshuffled())
