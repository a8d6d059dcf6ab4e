"""The review's sentences, spoken to the player whose game it is."""

from __future__ import annotations

from pokewar.coach.causes import Cause, Kind, Why
from pokewar.coach.review import Balance, RoundReview
from pokewar.coach.team_reasons import edge_in
from pokewar.engine import Bonus, Clash, Verdict
from pokewar.text.cards import card_name
from pokewar.text.language import N_, _, ngettext
from pokewar.text.team_coach import clash_sentence

SPARED = 0.1  # win chance: a poor choice lost this much less than it deserved to

_CAUSES = {
    Why.BETTER_PLAY: N_("{card} was a better play than {instead_of}."),
    Why.LIKELIER_WINNER: N_("{card} was likelier to win than {instead_of}."),
    Why.WORTH_SAVING: N_("{instead_of} was worth saving, and {card} the better play."),
    Why.BETTER_STAKE: N_("{card} was a better stake than {instead_of}."),
    Why.MISSED_WIN: N_("{card} would have made sure of the game. {instead_of} let it slip."),
    Why.DREW_STRONG: N_("Then you drew {card}."),
    Why.DREW_WEAK: N_("But then you drew only {card}."),
    Why.DREW_NO_TOP_CARD: N_("You drew no top card, so those look more like theirs."),
    Why.TOOK_TOP_CARD: N_("That won you one of the top cards."),
    Why.CHEAP_WIN: N_("That was a win with a cheap card."),
    Why.HINDSIGHT: N_("In hindsight, {card} would have won."),
    Why.REVEALED: N_("That showed one of the top cards to be theirs."),
    Why.STAKE_LOST: N_("Your staked {card} went too."),
    Why.STAKE_WON: N_("They had staked {card}."),
    Why.WASTED: N_("That spent a strong card on a weak one."),
    Why.DREW_OUT: N_("That used up a strong card of theirs."),
    Why.NO_ANSWER: N_("Nothing in your hand could beat it."),
    Why.UPSET_LOSS: N_("Yours had been likely to win."),
    Why.UPSET_WIN: N_("A stronger card from them had been likely."),
    Why.LUCKY_MEETING: N_("Most of the cards it could have met would have stopped it."),
    Why.SURE_ANSWER: N_("It beat every card that their lead could be."),
    Why.THEY_SLIPPED: N_("They could have made sure of the game, and missed it."),
    Why.NOW_WON: N_("From there you could force a win."),
    Why.NOW_LOST: N_("From there they could force a win."),
    Why.RIGHT_CARD: N_("You chose it well."),
    Why.LEFT_WORSE: N_("But the cards left looked worse for you."),
    Why.LEFT_LOST: N_("But that left no way to win the game."),
    Why.LEFT_BETTER: N_("But the cards left looked better for you."),
    Why.RESIGNED: N_("You resigned before the round was over."),
    Why.THEY_RESIGNED: N_("They resigned before the round was over."),
}
# What happened in a round without a war, if it went your way and if it went theirs.
_CLASHES = {
    Verdict.POINTS: (N_("Your {own} beat their {other}."), N_("Their {other} beat your {own}.")),
    Verdict.UNDERDOG: (
        N_("Your {own} beat their {other} as an underdog."),
        N_("Their {other} beat your {own} as an underdog."),
    ),
    Verdict.WIPE: (N_("Your joker wiped their {other}."), N_("Their joker wiped your {own}.")),
    Verdict.STEAL: (N_("Your joker stole their {other}."), N_("Their joker stole your {own}.")),
}
_ON_BONUSES = (
    N_("Your {own} beat their {other} on bonuses."),
    N_("Their {other} beat your {own} on bonuses."),
)


def round_note(one: RoundReview) -> str:
    """What happened and why it mattered, in up to three short sentences."""
    sentences = [_cause(one.cause)] if one.cause else []
    if one.kind is Kind.POOR_CHOICE and one.cause:
        if one.before == 0:  # or there would have been nothing to lose
            sentences.insert(0, _("They gave you a chance."))
        if one.cause.why is not Why.MISSED_WIN:
            wins = round(100 * one.cause.cost)
            sentences.append(
                ngettext(
                    "That cost about {count} win in 100.",
                    "That cost about {count} wins in 100.",
                    wins,
                )
            )
        if one.swing > 0:  # a poor choice beside a rising line would look like our mistake
            sentences.append(_("You got away with it."))
        elif one.after and one.cause.cost + one.swing > SPARED:
            sentences.append(_("It could have gone worse."))
    elif one.clash:
        sentences.insert(0, _what_happened(one, one.clash))
    return " ".join(sentences)


def balance_sentence(balance: Balance) -> str:
    """
    >>> balance_sentence(Balance(luck=0.231, poor_choices=2, cost=0.09))
    'Points of chance in all: luck +23, 2 poor choices −9'
    """
    luck, cost = _signed(balance.luck), _signed(-balance.cost)
    if not balance.poor_choices:
        return _("Points of chance in all: luck {luck}, no poor choices", luck=luck)
    return ngettext(
        "Points of chance in all: luck {luck}, {count} poor choice {cost}",
        "Points of chance in all: luck {luck}, {count} poor choices {cost}",
        balance.poor_choices,
        luck=luck,
        cost=cost,
    )


def _signed(chance: float) -> str:
    points = round(100 * chance)
    return f"{points:+}".replace("-", "−") if points else "0"


def _cause(cause: Cause) -> str:
    cards = {"card": cause.card, "instead_of": cause.instead_of}
    return _(_CAUSES[cause.why], **{blank: card_name(c) for blank, c in cards.items() if c})


def _what_happened(one: RoundReview, clash: Clash) -> str:
    own, other = clash.cards[one.seat], clash.cards[1 - one.seat]
    names = {"own": card_name(own), "other": card_name(other)}
    if clash.verdict is Verdict.TIE:
        return _("Your {own} tied with their {other}, and the cards ran out.", **names)
    if own.is_joker and other.is_joker:
        return ngettext(
            "Two jokers met and wiped {count} card.",
            "Two jokers met and wiped {count} cards.",
            len(one.end.gone),
        )
    yours = own.is_joker if clash.winner is None else clash.winner == one.seat
    if one.end.wars:
        return _war(clash.verdict, yours, len(one.end.taken or one.end.gone), names)
    if (edge := edge_in(clash, one.rules)) and edge is not Bonus.TYPE:
        return clash_sentence(edge, yours, **names)
    winner, loser = (own, other) if yours else (other, own)
    on_bonuses = clash.verdict is Verdict.POINTS and winner.rank <= loser.rank
    if_yours, if_theirs = _ON_BONUSES if on_bonuses else _CLASHES[clash.verdict]
    return _(if_yours if yours else if_theirs, **names)


def _war(verdict: Verdict, yours: bool, cards: int, names: dict[str, str]) -> str:
    if verdict is Verdict.WIPE and yours:
        return ngettext(
            "Your joker wiped a war of {count} card.",
            "Your joker wiped a war of {count} cards.",
            cards,
        )
    if verdict is Verdict.WIPE:
        return ngettext(
            "Their joker wiped your {own} and a war of {count} card.",
            "Their joker wiped your {own} and a war of {count} cards.",
            cards,
            **names,
        )
    if verdict is Verdict.STEAL and yours:
        return ngettext(
            "Your joker stole {count} card in a war.",
            "Your joker stole {count} cards in a war.",
            cards,
        )
    if verdict is Verdict.STEAL:
        return ngettext(
            "Their joker stole {count} card in a war.",
            "Their joker stole {count} cards in a war.",
            cards,
        )
    if yours:
        return ngettext(
            "Your {own} beat their {other} in a war for {count} card.",
            "Your {own} beat their {other} in a war for {count} cards.",
            cards,
            **names,
        )
    return ngettext(
        "Their {other} beat your {own} in a war for {count} card.",
        "Their {other} beat your {own} in a war for {count} cards.",
        cards,
        **names,
    )
