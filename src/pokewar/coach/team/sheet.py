"""The counting that the table does for the player. A view with its secrets removed works too."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from pokewar.cards import Card
from pokewar.cpu.team.situation import possible_leads
from pokewar.engine import Clash, View, judge

__all__ = ["SheetEntry", "Whereabouts", "possible_leads", "prospects", "team_sheet"]


class Whereabouts(StrEnum):
    SPENT = "spent"  # turned over already, in this round or an earlier one
    UNSEEN = "unseen"  # in hand, in the pile or face down: the viewer cannot tell which
    HAND = "hand"
    PILE = "pile"
    STAKED = "staked"
    LED = "led"


class SheetEntry(NamedTuple):
    card: Card
    where: Whereabouts
    may_be_lead: bool

    @property
    def spent(self) -> bool:
        return self.where is Whereabouts.SPENT


def team_sheet(view: View, seat: int) -> tuple[SheetEntry, ...]:
    """That seat's whole team, lowest first, with all that this view knows of each card."""
    leads = possible_leads(view) if seat == view.leader else ()
    places = dict.fromkeys(view.unseen[seat], Whereabouts.UNSEEN)
    if seat == view.seat and view.hand_sizes[seat] == len(view.hand) and view.hand:
        places = dict.fromkeys(view.unseen[seat], Whereabouts.PILE)
        places |= dict.fromkeys(view.hand, Whereabouts.HAND)
    if seat == view.seat:
        places |= {card: Whereabouts.STAKED for card in view.stakes if card in places}
    if len(leads) == 1:
        places[leads[0]] = Whereabouts.LED
    return tuple(
        SheetEntry(card, places.get(card, Whereabouts.SPENT), card in leads)
        for card in view.teams[seat]
    )


def prospects(view: View, card: Card) -> dict[Card, Clash]:
    """The clash that this seat's card would have with each card it may meet, lowest first.

    Those are the possible leads when it answers, and otherwise all that the other side has unseen.
    """
    other = 1 - view.seat
    leads = possible_leads(view) if view.leader == other else ()
    return {
        theirs: judge(
            view.rules, (theirs, card) if view.seat else (card, theirs), view.trainers, view.context
        )
        for theirs in leads or view.unseen[other]
    }
