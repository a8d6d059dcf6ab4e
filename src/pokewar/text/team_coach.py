"""The coach's words for Team Battle. A hint is a few short sentences."""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.coach.team_reasons import Aim, Edge, Purpose, TeamPlay, TeamStake, TeamTrainer
from pokewar.engine import Talent, talent_of
from pokewar.text.cards import card_name, element_name
from pokewar.text.language import N_, _, ngettext
from pokewar.text.talents import signed, talent_name

_AIMS = {
    Aim.FORCES_WIN: N_("Then you can force a win."),
    Aim.SURELY_LOST: N_("Only a slip of theirs can save the game."),
    Aim.SETS_UP: N_("That sets up {talent} for {card}."),
    Aim.DISGUISED: N_("Face down, it could be your {card}."),
    Aim.SAVES: N_("That saves {card}."),
    Aim.NOTHING_WINS: N_("Nothing in your hand can win this one."),
}
_MAY_SET_UP = N_("That may set up {talent} for {card}.")


def trainer_sentence(choice: TeamTrainer) -> str:
    return ngettext(
        "{type} boosts {count} of your team, and does best against theirs.",
        "{type} boosts {count} of your team, and does best against theirs.",
        choice.boosted,
        type=element_name(choice.element),
    )


def play_sentences(card: Card, play: TeamPlay) -> str:
    if play.leading:
        sentences = [_lead(card_name(card), play)]
    else:
        sentences = [_deduction(play), _answer(card_name(card), play)]
    if play.edge:
        sentences.append(_edge(play.edge, play.edge_always))
    if play.purpose and not (play.edge and play.purpose.aim is Aim.SAVES):
        sentences.append(_purpose(play.purpose, play))
    return " ".join(sentences)


def stake_sentence(card: Card, stake: TeamStake) -> str:
    blanks = {"card": card_name(card), "kept": card_name(stake.kept)}
    talent = talent_of(stake.kept)
    assert talent, "every creature has one"
    if stake.lowest_wins:
        return _("Stake {card} and keep {kept}, as the lower total wins.", **blanks)
    return _(
        "Stake {card}, and keep {kept} with its {talent}.", talent=talent_name(talent), **blanks
    )


def _edge(edge: Edge, always: bool) -> str:
    if not isinstance(edge, Talent):
        return _("The type bonus tips it.") if always else _("The type bonus helps.")
    talent = talent_name(edge)
    return _("{talent} tips it.", talent=talent) if always else _("{talent} helps.", talent=talent)


def _deduction(play: TeamPlay) -> str:
    first, last = card_name(play.meets[0]), card_name(play.meets[-1])
    if play.face_up:
        return _("They led {card}.", card=first)
    if play.by_habit:
        return _deduction_by_habit(len(play.meets), first, last)
    if len(play.meets) == 1:
        return _("It can only be their {card}.", card=first)
    if len(play.meets) == 2:
        return _("It is their {card} or {other}.", card=first, other=last)
    return ngettext(
        "It is one of {count} card, up to {card}.",
        "It is one of {count} cards, up to {card}.",
        len(play.meets),
        card=last,
    )


def _deduction_by_habit(count: int, first: str, last: str) -> str:
    if count == 1:
        return _("By habit, it is their {card}.", card=first)
    if count == 2:
        return _("By habit, it is {card} or {other}.", card=first, other=last)
    return ngettext(
        "Their habit leaves {count} card, up to {card}.",
        "Their habit leaves {count} cards, up to {card}.",
        count,
        card=last,
    )


def _answer(card: str, play: TeamPlay) -> str:
    if play.beats == play.meets:
        if len(play.meets) == 1:
            return _("{card} beats it.", card=card)
        if len(play.meets) == 2:
            return _("{card} beats both.", card=card)
        return _("{card} beats them all.", card=card)
    if len(play.beats) == 1:
        return _("{card} beats {other}.", card=card, other=card_name(play.beats[0]))
    if play.beats:
        return ngettext(
            "{card} beats {count} of them.",
            "{card} beats {count} of them.",
            len(play.beats),
            card=card,
        )
    if play.ties:
        return _("{card} ties with {other}, for a war.", card=card, other=card_name(play.ties[-1]))
    return _("Give up {card}.", card=card)


def _lead(card: str, play: TeamPlay) -> str:
    if play.by_habit and play.beats == play.meets:
        return _("{card} beats any answer their habit allows.", card=card)
    if play.by_habit and play.beats:
        return ngettext(
            "{card} beats {beaten} of the {count} card their habit allows.",
            "{card} beats {beaten} of the {count} cards their habit allows.",
            len(play.meets),
            card=card,
            beaten=len(play.beats),
        )
    if play.beats == play.meets:
        return _("{card} beats every card they have left.", card=card)
    if not play.beats and not play.ties:
        return _("Lead {card} and let it go: they must spend a card on it.", card=card)
    if not play.beats:
        return _("Lead {card}: it can tie, and they must spend a card on it.", card=card)
    return ngettext(
        "{card} beats {beaten} of their {count} card.",
        "{card} beats {beaten} of their {count} cards.",
        len(play.meets),
        card=card,
        beaten=len(play.beats),
    )


def _purpose(purpose: Purpose, play: TeamPlay) -> str:
    talent = purpose.talent
    sure = not play.ties and len(play.beats) in (0, len(play.meets))
    if talent and purpose.aim is not Aim.SETS_UP:
        return _late_talent(talent, purpose.aim is Aim.WHATEVER_HAPPENS, purpose.aim)
    words = _MAY_SET_UP if purpose.aim is Aim.SETS_UP and not sure else _AIMS[purpose.aim]
    card = card_name(purpose.card) if purpose.card else ""
    return _(words, card=card, talent=talent_name(talent) if talent else "")


def _late_talent(talent: Talent, sure: bool, aim: Aim) -> str:
    then, if_it_wins, if_it_loses = _late_words(talent)
    words = then if sure else if_it_wins if aim is Aim.IF_IT_WINS else if_it_loses
    return _(words, talent=talent_name(talent), points=signed(talent.points))


def _late_words(talent: Talent) -> tuple[str, str, str]:
    """For when it is sure to act, for when that takes a win, and for when it takes a loss."""
    if talent.escapes:
        unsure = N_("If it loses, {talent} lets it escape.")
        return N_("{talent} lets it escape."), unsure, unsure
    if talent.plunders:
        unsure = N_("If it wins, {talent} takes a prize too.")
        return N_("{talent} takes a prize too."), unsure, unsure
    if talent.forces_lead:
        return (
            N_("Then {talent} makes them lead face up."),
            N_("If it wins, {talent} makes them lead face up."),
            N_("If it loses, {talent} makes them lead face up."),
        )
    if talent.lowest_wins:
        return (
            N_("Then {talent} lets the lower total win."),
            N_("If it wins, {talent} lets the lower total win next."),
            N_("If it loses, {talent} lets the lower total win next."),
        )
    if talent.points < 0:
        return (
            N_("Then {talent} gives them {points}."),
            N_("If it wins, {talent} gives them {points}."),
            N_("If it loses, {talent} gives them {points}."),
        )
    return (
        N_("Then {talent} gives you {points}."),
        N_("If it wins, {talent} gives you {points}."),
        N_("If it loses, {talent} gives you {points}."),
    )


def clash_sentence(edge: Edge, yours: bool, own: str, other: str) -> str:
    """For the review: who beat whom, by a talent or else with the lower total."""
    if isinstance(edge, Talent):
        blanks = {"own": own, "other": other, "talent": talent_name(edge)}
        if yours:
            return _("Your {own} beat their {other}, thanks to {talent}.", **blanks)
        return _("Their {other} beat your {own}, thanks to {talent}.", **blanks)
    blanks = {"own": own, "other": other}
    if yours:
        return _("Your {own} beat their {other} with the lower total.", **blanks)
    return _("Their {other} beat your {own} with the lower total.", **blanks)
