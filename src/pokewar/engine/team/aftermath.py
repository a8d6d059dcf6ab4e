"""What follows the clash that settles a round: late talents, prizes, and perhaps the end."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import Card
from pokewar.engine.context import Context, Effect, open_leaders
from pokewar.engine.rules import Pair, Rules
from pokewar.engine.talents import Talent, When, Whose
from pokewar.engine.team.scoring import talents_for


class Aftermath(NamedTuple):
    winner: int
    escapes: Talent | None  # by which the losing card is nobody's prize
    plunders: tuple[Talent, ...]  # by each, the winner also takes a prize if the loser has one
    context: Context  # of the next round

    def prizes(self, before: Pair[int], field: int) -> Pair[int]:
        """The prizes once a field of so many cards is settled."""
        plundered = min(len(self.plunders), before[1 - self.winner]) if self.plunders else 0
        gain = field + plundered - (self.escapes is not None)
        if self.winner:
            return before[0] - plundered, before[1] + gain
        return before[0] + gain, before[1] - plundered

    def acted(self, seat: int, prizes: Pair[int]) -> tuple[Talent, ...]:
        """The seat's talents and perks that do something now, given the prizes before."""
        carried = tuple(effect.talent for effect in self.context.effects if effect.by == seat)
        if seat == self.winner:
            return self.plunders[: prizes[1 - seat]] + carried
        return (self.escapes, *carried) if self.escapes else carried


def aftermath(rules: Rules, cards: Pair[Card], winner: int) -> Aftermath:
    escapes = None
    plunders: tuple[Talent, ...] = ()
    effects = []
    for seat, card in enumerate(cards):
        fate = When.WINNING if seat == winner else When.LOSING
        for talent in talents_for(rules, seat, card):
            if talent.when not in (When.ALWAYS, fate):
                continue
            if talent.only_if and not talent.only_if(card, cards[1 - seat]):
                continue
            if talent.escapes and seat != winner:
                escapes = escapes or talent
            if talent.plunders and seat == winner:
                plunders += (talent,)
            if talent.carries_to:
                on = seat if talent.carries_to is Whose.OWN else 1 - seat
                effects.append(Effect(talent, seat, on))
    forced = {effect.on for effect in effects if effect.talent.forces_lead}
    if len(forced) == 2:  # they cancel
        effects = [effect for effect in effects if not effect.talent.forces_lead]
    arena = rules.arena_rule
    due = 1 - winner if arena and arena.loser_leads else winner
    leader = forced.pop() if len(forced) == 1 else due
    context = Context(leader, cards, winner, False, tuple(effects), open_leaders(rules))
    return Aftermath(winner, escapes, plunders, context)


def ahead(prizes: Pair[int], last_winner: int | None) -> int | None:
    """Who wins if the battle stops here."""
    return last_winner if prizes[0] == prizes[1] else int(prizes[1] > prizes[0])
