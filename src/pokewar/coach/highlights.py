"""A seat's best creature and best moment in a finished game, from the public history."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from pokewar.cards import Card
from pokewar.coach.team_reasons import edge_in
from pokewar.engine import Clash, Dealt, RoundEnded, Rules, Talent, Verdict, View

COMEBACK_PRIZES, COMEBACK_IN_TEAMS = 10, 6  # prizes behind
COMEBACK_SHARE = 0.4  # of the cards in the game, behind: 15 to 35 or worse


class BestCreature(NamedTuple):
    card: Card
    clashes_won: int
    cards_taken: int  # whole fields, as the table counts them


class Exploit(StrEnum):
    WAR = "war"  # the biggest that it won
    COMEBACK = "comeback"  # took the lead for good, from far behind
    UNDERDOG = "underdog"
    STEAL = "steal"
    BONUS_UPSET = "bonus_upset"  # a lower rank won on bonuses
    TALENT = "talent"  # won a clash that it would not have won without one
    DECIDER = "decider"  # took the lead for good


class Moment(NamedTuple):
    feat: Exploit
    round: int
    card: Card  # the seat's
    beaten: Card
    cards_taken: int
    wars: int
    deficit: int = 0  # for a comeback: the most cards or prizes that the seat was behind by
    talent: Talent | None = None  # for that feat


def best_creature(view: View, seat: int) -> BestCreature | None:
    """The one that took most cards for the seat. None if no creature won it a clash."""
    tally: dict[Card, BestCreature] = {}
    for clash, end in _wins(view, seat):
        if not (card := clash.cards[seat]).is_joker:
            _, won, taken = tally.get(card, (card, 0, 0))
            tally[card] = BestCreature(card, won + 1, taken + len(end.taken))
    return max(
        tally.values(), key=lambda one: (one.cards_taken, one.clashes_won, one.card), default=None
    )


def best_moment(view: View, seat: int) -> Moment | None:
    """The rarest kind of feat that the seat managed. None if it managed none."""
    moments = [
        _moment(feat, clash, end, seat, view.rules)
        for clash, end in _wins(view, seat)
        if (feat := _feat(clash, end, seat, view.rules))
    ]
    if decider := _decider(view, seat):
        moments.append(decider)
    return max(moments, key=_rarity, default=None)


def _rarity(moment: Moment) -> tuple[bool, int, int, int]:
    commonest_first = (
        Exploit.DECIDER, Exploit.BONUS_UPSET, Exploit.TALENT, Exploit.STEAL, Exploit.WAR,
        Exploit.UNDERDOG, Exploit.COMEBACK,
    )  # fmt: skip
    chained_war = moment.feat is Exploit.WAR and moment.wars > 1
    return chained_war, commonest_first.index(moment.feat), moment.cards_taken, moment.beaten.rank


def _feat(clash: Clash, end: RoundEnded, seat: int, rules: Rules) -> Exploit | None:
    if clash.verdict is Verdict.UNDERDOG and end.wars <= 1:
        return Exploit.UNDERDOG
    if end.wars:
        return Exploit.WAR
    if clash.verdict is Verdict.STEAL:
        return Exploit.STEAL
    if isinstance(edge_in(clash, rules), Talent):
        return Exploit.TALENT
    if clash.verdict is Verdict.LOWEST:
        return None
    return Exploit.BONUS_UPSET if clash.cards[seat].rank < clash.cards[1 - seat].rank else None


def _decider(view: View, seat: int) -> Moment | None:
    """The round in which the game's winner went ahead and stayed ahead."""
    if view.result is None or view.result.winner != seat:
        return None
    prizes = view.rules.variant.has_prizes
    dealt = next((event.counts for event in view.history if isinstance(event, Dealt)), (0, 0))
    lead = 0 if prizes else dealt[seat] - dealt[1 - seat]
    decider, deficit = None, 0
    for clash, end in _rounds(view):
        standing = end.prizes if prizes else end.counts
        before, lead = lead, standing[seat] - standing[1 - seat]
        deficit = max(deficit, -before)
        if lead <= 0:
            decider = None
        elif before <= 0 and end.winner == seat:
            decider = _moment(Exploit.DECIDER, clash, end, seat, view.rules)
    far = COMEBACK_IN_TEAMS if view.rules.variant.has_teams else COMEBACK_PRIZES
    if decider and deficit >= (far if prizes else COMEBACK_SHARE * sum(dealt)):
        return decider._replace(feat=Exploit.COMEBACK, deficit=deficit)
    return decider


def _moment(feat: Exploit, clash: Clash, end: RoundEnded, seat: int, rules: Rules) -> Moment:
    own, other = clash.cards[seat], clash.cards[1 - seat]
    talent = edge if isinstance(edge := edge_in(clash, rules), Talent) else None
    return Moment(feat, end.round, own, other, len(end.taken), end.wars, talent=talent)


def _wins(view: View, seat: int) -> Iterator[tuple[Clash, RoundEnded]]:
    return ((clash, end) for clash, end in _rounds(view) if end.winner == seat)


def _rounds(view: View) -> Iterator[tuple[Clash, RoundEnded]]:
    """Each round with its last clash. One that was resigned before any clash is left out."""
    clash = None
    for event in view.history:
        if isinstance(event, Clash):
            clash = event
        elif isinstance(event, RoundEnded) and clash:
            yield clash, event
            clash = None
