"""Sentences that are heard and never seen. They say what the table shows in pictures."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence

from pokewar.cards import Card
from pokewar.coach.team.reckoning import Reckoning
from pokewar.coach.tracking import Knowledge
from pokewar.engine import Clash, Context, RoundEnded, Rules, Talent, talent_of
from pokewar.engine.rules import Pair
from pokewar.text.cards import card_name, element_name
from pokewar.text.language import _, ngettext
from pokewar.text.talents import talent_line, talent_name
from pokewar.text.team import deed, effect_label
from pokewar.text.words import bonuses_of

_SILENT = ("Cc", "Cf", "Cs")  # control codes, direction marks and halves of characters
_PAUSES = tuple(".!?…:”»“")


def utterance(lines: Iterable[str]) -> str:
    """Lines as one run of sentences, so that a voice pauses between them.

    >>> utterance(["Quick Battle · Underdog", "", "Ann wins!\\nRound 2"])
    'Quick Battle, Underdog. Ann wins! Round 2.'
    """
    sentences = []
    for line in "\n".join(lines).splitlines():
        audible = "".join(char for char in line if unicodedata.category(char) not in _SILENT)
        if said := " ".join(audible.split()).replace(" · ", ", "):
            sentences.append(said if said.endswith(_PAUSES) else f"{said}.")
    return " ".join(sentences)


def listed(heading: str, items: Iterable[str]) -> str:
    """Empty if there are no items."""
    joined = ", ".join(items)
    return _("{heading}: {list}", heading=heading, list=joined) if joined else ""


def cards(heading: str, some: Iterable[Card]) -> str:
    return listed(heading, map(card_name, some))


def with_talent(card: Card) -> str:
    talent = talent_of(card)
    return f"{card_name(card)} {talent_name(talent)}" if talent else card_name(card)


def talent_in_full(talent: Talent) -> str:
    return _("{heading}: {list}", heading=talent_name(talent), list=talent_line(talent))


def team_of(name: str) -> str:
    return _("{name}’s team", name=name)


# ---- Choosing


def prospects(reckoning: Reckoning) -> str:
    """How a card would fare against those that it can meet. Empty for a stake."""
    outcomes = [meeting.outcome for meeting in reckoning.meetings]
    if not outcomes:
        return ""
    if len(set(outcomes)) == 1:
        sure = {"win": _("Sure to win"), "tie": _("Sure to tie"), "lose": _("Sure to lose")}
        return sure[outcomes[0]]
    blanks = {"wins": outcomes.count("win"), "ties": outcomes.count("tie"), "all": len(outcomes)}
    if not blanks["wins"]:
        return _("Ties at best")
    if blanks["ties"]:
        return _("Beats {wins} of {all}, ties with {ties}", **blanks)
    return _("Beats {wins} of {all}", **blanks)


def total(least: int, most: int) -> str:
    if least == most:
        return _("Total {total}", total=least)
    return _("Total {least} to {most}", least=least, most=most)


def tracked(known: Knowledge) -> list[str]:
    return [
        cards(_("In their hand"), known.in_hand),
        cards(_("Unbeatable"), known.unbeatable),
        cards(_("Theirs, somewhere"), _highest_first(known.held)),
        cards(_("Unseen"), _highest_first(known.unseen)),
    ]


def _highest_first(some: Iterable[Card]) -> list[Card]:
    return sorted(some, key=lambda card: (not card.is_joker, -card.rank))


# ---- The sides


def trainers(picked: Pair[Card | None], names: Pair[str], rules: Rules) -> list[str]:
    return [
        _("{name}’s trainer gives {type} cards +{bonus}", name=names[seat],
          type=element_name(card.element), bonus=rules.trainer_bonus(seat))
        for seat, card in enumerate(picked)
        if card and card.element
    ]  # fmt: skip


def carried(context: Context, names: Pair[str]) -> list[str]:
    """What the last round left behind for this one."""
    return [
        listed(names[seat], (effect_label(effect.talent) for effect in effects))
        for seat in (0, 1)
        if (effects := [e for e in context.effects_on(seat) if not e.talent.lowest_wins])
    ]


def goal(prizes: int) -> str:
    return ngettext("First to {count} prize wins", "First to {count} prizes wins", prizes)


# ---- A clash


def meeting(clash: Clash, names: Pair[str], left: int) -> str:
    return _(
        "{first}’s {first_card} meets {second}’s {second_card}",
        first=names[left], first_card=card_name(clash.cards[left]),
        second=names[1 - left], second_card=card_name(clash.cards[1 - left]),
    )  # fmt: skip


def sums(clash: Clash) -> list[str]:
    """Of the cards that scored more or less than their rank."""
    return [
        f"{card_name(card)} {bonuses}"
        for seat, card in enumerate(clash.cards)
        if (bonuses := bonuses_of(clash, seat))
    ]


def deeds(acted: Pair[Sequence[Talent]], names: Pair[str], clash: Clash | None = None) -> list[str]:
    """What these talents did: in the clash if it is given, and else after it."""
    told = []
    for seat, talents in enumerate(acted):
        terms = clash.scores[seat].terms if clash else ()
        for talent in talents:
            points = sum(term.amount for term in terms if term.talent is talent)
            blanks = {"badge": talent_name(talent), "line": deed(talent, points)}
            told.append(_("{name}’s {badge}: {line}", name=names[seat], **blanks))
    return told


def stakes(end: RoundEnded, names: Pair[str]) -> list[str]:
    return [cards(_("{name} staked", name=names[seat]), end.stakes[seat]) for seat in (0, 1)]
