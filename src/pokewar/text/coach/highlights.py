"""A game's best creature and best moment. They name no player, so they suit any viewer."""

from __future__ import annotations

from typing import assert_never

from pokewar.coach.highlights import BestCreature, Exploit, Moment
from pokewar.text.cards import card_name
from pokewar.text.language import _, ngettext, number
from pokewar.text.talents import talent_name


def creature_sentence(best: BestCreature) -> str:
    return ngettext(
        "{card} won {count} clash and took {cards}.",
        "{card} won {count} clashes and took {cards}.",
        best.clashes_won,
        card=card_name(best.card),
        cards=ngettext("{count} card", "{count} cards", best.cards_taken),
    )


def moment_sentence(moment: Moment) -> str:
    blanks = {
        "round": number(moment.round),
        "card": card_name(moment.card),
        "beaten": card_name(moment.beaten),
    }
    match moment.feat:
        case Exploit.WAR:
            return _war(moment, blanks)
        case Exploit.COMEBACK:
            return ngettext(
                "Round {round}: once {count} card behind, {card} took the lead for good.",
                "Round {round}: once {count} cards behind, {card} took the lead for good.",
                moment.deficit,
                **blanks,
            )
        case Exploit.UNDERDOG:
            return _("Round {round}: little {card} toppled {beaten}.", **blanks)
        case Exploit.STEAL:
            return _("Round {round}: {card} made off with {beaten}.", **blanks)
        case Exploit.BONUS_UPSET:
            return _("Round {round}: bonuses lifted {card} over {beaten}.", **blanks)
        case Exploit.TALENT:
            talent = talent_name(moment.talent) if moment.talent else ""
            return _("Round {round}: {talent} let {card} beat {beaten}.", talent=talent, **blanks)
        case Exploit.DECIDER:
            return _("Round {round}: {card} beat {beaten} to take the lead for good.", **blanks)
        case unknown:
            assert_never(unknown)


def _war(moment: Moment, blanks: dict[str, str]) -> str:
    if moment.wars == 1:
        return ngettext(
            "Round {round}: {card} won a war for {count} card.",
            "Round {round}: {card} won a war for {count} cards.",
            moment.cards_taken,
            **blanks,
        )
    return ngettext(
        "Round {round}: after {count} tie, {card} won a war for {cards}.",
        "Round {round}: after {count} ties, {card} won a war for {cards}.",
        moment.wars,
        cards=ngettext("{count} card", "{count} cards", moment.cards_taken),
        **blanks,
    )
