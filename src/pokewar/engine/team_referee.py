"""Team Battle's rounds: open teams, a lead and an answer, and talents."""

from __future__ import annotations

from dataclasses import replace

from pokewar.cards import Card, Element
from pokewar.engine.clash import Clash
from pokewar.engine.context import OPENING, open_leaders, opening
from pokewar.engine.events import Laid, LateTalents, Reason, RoundEnded
from pokewar.engine.position import Position
from pokewar.engine.referee import BOTH, PLAY, PrizeReferee
from pokewar.engine.rules import Cards, Pair, majority
from pokewar.engine.scoring import judge
from pokewar.engine.seat_cards import SeatCards
from pokewar.engine.shuffle import shuffle
from pokewar.engine.team.aftermath import aftermath, ahead


class TeamReferee(PrizeReferee):
    teams: Pair[Cards]
    unseen: Pair[Cards]
    led: Element | Card | None = None
    context = OPENING

    # ---- Before the first round

    def deal(self) -> Pair[Cards]:
        first, second = [], []
        for rank in sorted({card.rank for card in self.rules.deck}):
            creatures = [card for card in self.rules.deck if card.rank == rank]
            shuffle(creatures, self.rng)
            first.append(creatures[0])
            second.append(creatures[1])
        shuffle(first, self.rng)
        shuffle(second, self.rng)
        return tuple(first), tuple(second)

    def open(self) -> None:
        self.teams = self.unseen = _sorted(self.piles_dealt)
        self.context = opening(self.rules)
        self.draw_hands()
        self._show()

    def set_up(self, position: Position) -> None:
        """In place of `open`, with the position's teams as the deal."""
        self.teams, self.unseen = _sorted(position.teams), _sorted(position.left)
        self.sides = SeatCards(position.left[0]), SeatCards(position.left[1])
        spent = sorted(position.spent(0) + position.spent(1))
        for side, count in zip(self.sides, position.prizes, strict=True):
            side.prizes = [spent.pop() for _ in range(count)]
        self.trainers = position.trainers[0], position.trainers[1]
        self.context = position.context._replace(open_leaders=open_leaders(self.rules))
        self.rounds_played = position.round - 1
        self.draw_hands()
        self.begin()
        self._show()

    def begin(self) -> None:
        self.phase, self.waiting = PLAY, (self.context.leader,)

    def _show(self) -> None:
        self.team_facts = self.teams, self.unseen, self.led, self.context

    # ---- A round

    def between_rounds(self) -> bool:
        return self.phase is PLAY and not self.wars and self.led is None

    def lay(self, seat: int, card: Card | None) -> tuple[Laid, ...]:
        leading = self.phase is PLAY and self.led is None
        laid = super().lay(seat, card)
        if not (leading and card):
            return laid
        self.led = card if self.context.face_up else card.element
        self.waiting = (1 - seat,)
        self._show()
        return (replace(laid[0], shown=self.led),)

    def advance(self) -> None:
        super().advance()
        if self.phase is PLAY:
            self.waiting = (self.context.leader,)
        self._show()

    def fight(self, cards: Pair[Card]) -> Clash:
        clash = judge(self.rules, cards, self.trainers, self.context)
        self.led = None
        self._reveal(((cards[0],), (cards[1],)))
        if clash.winner is None:
            self.context = self.context.after_tie(cards)
        return clash

    def settle(self, clash: Clash) -> None:
        assert clash.winner is not None, "there are no jokers, so only a tie has no winner"
        after = aftermath(self.rules, clash.cards, clash.winner)
        winner, loser = self.sides[after.winner], self.sides[1 - after.winner]
        acted = after.acted(0, self.prizes()), after.acted(1, self.prizes())
        played, stakes = self.clear_field()
        # By place and not by card, as both sides may have played the same one.
        kept, gone = list(played), played[1 - after.winner][-1:] if after.escapes else ()
        if gone:
            kept[1 - after.winner] = played[1 - after.winner][:-1]
        taken = kept[0] + stakes[0] + kept[1] + stakes[1]
        plundered = tuple(loser.prizes.pop() for _ in after.plunders[: len(loser.prizes)])
        winner.prizes += taken + plundered
        self.context = after.context
        self.end_round(
            RoundEnded(
                self.rounds_played + 1, after.winner, played, stakes, taken, gone, self.wars, 0,
                self.counts(), self.prizes(), LateTalents(acted, plundered, after.context.effects),
            )
        )  # fmt: skip

    def end_round(self, ended: RoundEnded) -> None:
        super().end_round(ended)
        self._reveal(ended.stakes)
        self._show()

    def _reveal(self, cards: Pair[Cards]) -> None:
        first, second = (
            tuple(card for card in self.unseen[seat] if card not in cards[seat]) for seat in BOTH
        )
        self.unseen = first, second

    # ---- The end

    def after_round(self) -> None:
        if max(self.prizes()) >= majority(self.teams):
            self.finish(self.ahead(), Reason.MAJORITY)
        else:
            super().after_round()

    def ahead(self) -> int | None:
        return ahead(self.prizes(), self.context.last_winner)

    def run_out(self) -> None:
        winner, (first, second) = self.ahead(), self.prizes()
        level = first == second and winner is not None
        self.finish(winner, Reason.LAST_ROUND if level else Reason.PRIZES)


def _sorted(cards: Pair[Cards]) -> Pair[Cards]:
    return tuple(sorted(cards[0])), tuple(sorted(cards[1]))
