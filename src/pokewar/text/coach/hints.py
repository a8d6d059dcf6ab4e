"""A hint's reason, in one sentence of at most 90 letters. Team Battle's are in `team_coach`."""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.coach import reasons
from pokewar.coach.reasons import Hint, HintReason
from pokewar.coach.team_reasons import TeamPlay, TeamStake, TeamTrainer
from pokewar.text import team_coach
from pokewar.text.cards import card_name, element_name
from pokewar.text.language import _, ngettext


def hint_sentence(hint: Hint) -> str:
    """
    >>> hint_sentence(Hint(Card.parse("KH"), reasons.BeatsAll()))
    'Fire King beats every card they can play now.'
    """
    card = card_name(hint.card)
    match hint.reason:
        case reasons.TrainerChoice() as choice:
            return _trainer(choice)
        case TeamTrainer() as trainer:
            return team_coach.trainer_sentence(trainer)
        case TeamStake() as stake:
            return team_coach.stake_sentence(hint.card, stake)
        case TeamPlay() as play:
            return team_coach.play_sentences(hint.card, play)
        case reasons.OnlyCard():
            return _("{card} is the only card you have left.", card=card)
        case reasons.ForcesWin(staking=True):
            return _("Stake {card}, and you can win the game whatever they do.", card=card)
        case reasons.ForcesWin():
            return _("Play {card}, and you can win the game whatever they do.", card=card)
        case reasons.AlreadySettled(won=True):
            return _("You can win the game with any card here, so {card} will do.", card=card)
        case reasons.AlreadySettled():
            return _("No card can save this game if they play well, so {card} will do.", card=card)
        case reasons.WeakStake(weakest=True):
            return _("You hold no weaker creature than {card}, so it is cheap to risk.", card=card)
        case reasons.WeakStake():
            return _("{card} is among your weakest creatures, so it is cheap to risk.", card=card)
        case reasons.StakeKeeps(kept):
            return _("Stake {card}: {kept} is of more use to you.", card=card, kept=card_name(kept))
        case reasons.JokerSteals() | reasons.JokerWipes() as reason:
            return _joker(reason)
        case reasons.Throw(saved, likely):
            return _throw(card, saved, likely)
        case reason:
            return _creature(card, reason)


def _trainer(choice: reasons.TrainerChoice) -> str:
    own = element_name(choice.own)
    if choice.theirs is None:
        return _(
            "No type beats {own}, so they cannot pick a trainer that has the edge on yours.",
            own=own,
        )
    names = {"own": own, "theirs": element_name(choice.theirs)}
    if choice.has_edge:
        return _("{own} beats {theirs}, so your boosted cards have the edge on theirs.", **names)
    return _("No type beats {theirs}, so {own} is as good a trainer as any.", **names)


def _joker(reason: reasons.JokerSteals | reasons.JokerWipes) -> str:
    if isinstance(reason, reasons.JokerSteals):
        if reason.stoppable:
            return _("A joker takes the whole field, unless they play a joker too.")
        return _("A joker takes the whole field, and they have none in hand to stop it.")
    if reason.in_war:
        return _("A joker wipes the field, so they cannot win this war.")
    if reason.likely:
        return _(
            "They will probably play {likely}, and a joker would wipe it out.",
            likely=card_name(reason.likely),
        )
    return _("A joker wipes out whatever they play, however strong it is.")


def _throw(card: str, saved: Card | None, likely: Card | None) -> str:
    if likely:
        return _(
            "You cannot beat their likely {likely}, so give up your weakest creature.",
            likely=card_name(likely),
        )
    if saved:
        return _(
            "Risk your weakest creature, {card}, and save {saved} for later.",
            card=card,
            saved=card_name(saved),
        )
    return _("Risk your weakest creature, {card}, and keep the better ones.", card=card)


def _creature(card: str, reason: HintReason) -> str:
    match reason:
        case reasons.Unbeatable():
            return _("Nothing they hold can beat, tie or joker your {card}.", card=card)
        case reasons.BeatsAll():
            return _("{card} beats every card they can play now.", card=card)
        case reasons.BeatsLikely(likely, cheapest=True):
            return _(
                "They will probably play {likely}, and {card} is the cheapest way to beat it.",
                likely=card_name(likely),
                card=card,
            )
        case reasons.BeatsLikely(likely):
            return _(
                "They will probably play {likely}, and {card} beats it.",
                likely=card_name(likely),
                card=card,
            )
        case reasons.TiesLikely(likely):
            return _(
                "They will probably play {likely}, and {card} would tie with it.",
                likely=card_name(likely),
                card=card,
            )
        case reasons.BestInWar(cards):
            return ngettext(
                "With {count} card at stake, {card} is your best chance.",
                "With {count} cards at stake, {card} is your best chance.",
                cards,
                card=card,
            )
        case reasons.ExpectsLow():
            return _("They will probably play low, so {card} should be enough.", card=card)
        case reasons.SeeksWar(fighter):
            return _(
                "{card} may well tie, and you have {fighter} for the war.",
                card=card,
                fighter=card_name(fighter),
            )
        case reasons.CheapTry(saved):
            return _(
                "{card} is a cheap try: it may catch a low card, and it saves {saved}.",
                card=card,
                saved=card_name(saved),
            )
        case reasons.BeatsSome(beaten, of, saved):
            return _count(card, beaten, of, saved)
        case reasons.CannotWin(kept):
            return _(
                "{card} cannot win outright, but playing it keeps {kept}.",
                card=card,
                kept=card_name(kept),
            )
    raise ValueError(f"there are no words for {reason}")


def _count(card: str, beaten: int, of: int, saved: Card | None) -> str:
    if saved:
        return ngettext(
            "{card} beats {beaten} of the {count} card they may play, and saves {saved}.",
            "{card} beats {beaten} of the {count} cards they may play, and saves {saved}.",
            of,
            card=card,
            beaten=beaten,
            saved=card_name(saved),
        )
    return ngettext(
        "{card} beats {beaten} of the {count} card they may play.",
        "{card} beats {beaten} of the {count} cards they may play.",
        of,
        card=card,
        beaten=beaten,
    )
