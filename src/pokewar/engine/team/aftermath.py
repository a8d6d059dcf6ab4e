"""What follows the clash that settles a round: late talents, prizes, and perhaps the end."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import Card
from pokewar.engine.context import Context, Effect
from pokewar.engine.rules import Pair, Rules
from pokewar.engine.talents import Talent, When, Whose
from pokewar.engine.team.scoring import talents_for


class Aftermath(NamedTuple):
    winner: int
    escapes: Talent | None  # by which the losing card is nobody's prize
    plunders: Talent | None  # by which the winner also takes a prize, if the loser has one
    context: Context  # of the next round

    def prizes(self, before: Pair[int], field: int) -> Pair[int]:
        """The prizes once a field of so many cards is settled."""
        plundered = 1 if self.plunders and before[1 - self.winner] else 0
        gain = field + plundered - (self.escapes is not None)
        if self.winner:
            return before[0] - plundered, before[1] + gain
        return before[0] + gain, before[1] - plundered


def aftermath(rules: Rules, cards: Pair[Card], winner: int) -> Aftermath:
    escapes = plunders = None
    effects = []
    for seat, card in enumerate(cards):
        fate = When.WINNING if seat == winner else When.LOSING
        for talent in talents_for(rules, seat, card):
            if talent.when not in (When.ALWAYS, fate):
                continue
            if talent.escapes and seat != winner:
                escapes = talent
            if talent.plunders and seat == winner:
                plunders = talent
            if talent.carries_to:
                on = seat if talent.carries_to is Whose.OWN else 1 - seat
                effects.append(Effect(talent, seat, on))
    forced = {effect.on for effect in effects if effect.talent.forces_lead}
    if len(forced) == 2:  # they cancel
        effects = [effect for effect in effects if not effect.talent.forces_lead]
    leader = forced.pop() if len(forced) == 1 else winner
    context = Context(leader, cards, winner, False, tuple(effects))
    return Aftermath(winner, escapes, plunders, context)


def ahead(prizes: Pair[int], last_winner: int | None) -> int | None:
    """Who wins if the battle stops here."""
    return last_winner if prizes[0] == prizes[1] else int(prizes[1] > prizes[0])
