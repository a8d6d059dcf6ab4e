"""Why a game is all but decided, in one line without a full stop."""

from __future__ import annotations

from typing import assert_never

from pokewar.coach.decided import (
    Decided,
    FarMoreCards,
    HighestCards,
    PrizeLead,
    StrongerCards,
    TopCard,
    UnbeatableCard,
)
from pokewar.text.cards import card_name
from pokewar.text.language import _, ngettext


def decided_sentence(decided: Decided, viewer: int) -> str:
    return _for_the_leader(decided) if decided.leader == viewer else _for_the_other(decided)


def _for_the_leader(decided: Decided) -> str:
    match decided.advantage:
        case UnbeatableCard(card) if decided.margin < 0:
            return _(
                "Behind on cards, but your {card} can no longer be beaten", card=card_name(card)
            )
        case UnbeatableCard(card) if decided.margin == 0:
            return _(
                "Level on cards, but your {card} can no longer be beaten", card=card_name(card)
            )
        case UnbeatableCard(card):
            return _("Your {card} can no longer be beaten", card=card_name(card))
        case TopCard(card):
            return _("Only a tie or a joker can stop your {card}", card=card_name(card))
        case HighestCards(held, of) if held == of:
            return ngettext(
                "You hold the highest card left",
                "You hold all {count} of the highest cards left",
                of,
            )
        case HighestCards(held, of):
            return ngettext(
                "You hold {held} of the {count} highest card left",
                "You hold {held} of the {count} highest cards left",
                of,
                held=held,
            )
        case FarMoreCards():
            return _("You have far more cards")
        case PrizeLead(left):
            return ngettext(
                "You lead by {lead} with {count} card left to play",
                "You lead by {lead} with {count} cards left to play",
                left,
                lead=decided.margin,
            )
        case StrongerCards():
            return _("The cards that are left favour you heavily")
        case unknown:
            assert_never(unknown)


def _for_the_other(decided: Decided) -> str:
    match decided.advantage:
        case UnbeatableCard(card) if decided.margin < 0:
            return _(
                "Ahead on cards, but their {card} can no longer be beaten", card=card_name(card)
            )
        case UnbeatableCard(card) if decided.margin == 0:
            return _(
                "Level on cards, but their {card} can no longer be beaten", card=card_name(card)
            )
        case UnbeatableCard(card):
            return _("Their {card} can no longer be beaten", card=card_name(card))
        case TopCard(card):
            return _("Only a tie or a joker can stop their {card}", card=card_name(card))
        case HighestCards(held, of) if held == of:
            return ngettext(
                "They hold the highest card left",
                "They hold all {count} of the highest cards left",
                of,
            )
        case HighestCards(held, of):
            return ngettext(
                "They hold {held} of the {count} highest card left",
                "They hold {held} of the {count} highest cards left",
                of,
                held=held,
            )
        case FarMoreCards():
            return _("They have far more cards")
        case PrizeLead(left):
            return ngettext(
                "They lead by {lead} with {count} card left to play",
                "They lead by {lead} with {count} cards left to play",
                left,
                lead=decided.margin,
            )
        case StrongerCards():
            return _("The cards that are left favour them heavily")
        case unknown:
            assert_never(unknown)
