"""What a card may meet, and how each meeting would go. A view without its secrets works too."""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.cpu.team.situation import possible_leads
from pokewar.engine import Clash, View, judge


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
