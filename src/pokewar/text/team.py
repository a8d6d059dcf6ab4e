"""Team Battle's own sentences."""

from __future__ import annotations

from pokewar.cards import Card, Element
from pokewar.engine import Bonus, Clash, Perk, Rules, Talent, Term, Verdict, View
from pokewar.text.cards import card_name, element_name
from pokewar.text.language import N_, _, ngettext
from pokewar.text.talents import signed, talent_line, talent_name


def total_range(least: int, most: int) -> str:
    """
    >>> total_range(7, 7), total_range(7, 13), total_range(-1, 2)
    ('7', '7–13', '−1–2')
    """
    low, high = (str(total).replace("-", "−") for total in (least, most))
    return low if least == most else f"{low}–{high}"


def term_name(term: Term, card: Card, rules: Rules) -> str:
    prey = [other for other in Element if rules.type_beats(card.element, other)]
    if term.bonus is Bonus.TYPE and len(prey) == 1:
        return _("Beats {type}", type=element_name(prey[0]))
    if term.talent:
        return talent_name(term.talent)
    return _("Trainer") if term.bonus is Bonus.TRAINER else _("Helping hand")


def effect_label(talent: Talent) -> str:
    """For a talent that is carried into this round."""
    if talent.forces_lead:
        return _("Leads face up")
    return f"{talent_name(talent)} {signed(talent.points)}"


def deed(talent: Talent, points: int = 0) -> str:
    """What a talent is doing at this moment, in a few words. `points` are those it gives now."""
    if points:
        return ngettext("{points} point", "{points} points", abs(points), points=signed(points))
    if talent.blocks_pluses:
        return _("No pluses for them!")
    if isinstance(talent, Perk) and talent.blocks_type:
        return _("No type bonus for them!")
    if isinstance(talent, Perk) and talent.tie_within:
        return _("Close enough to tie!")
    if talent.wins_ties:
        return _("Wins the tie!")
    if talent.escapes:
        return _("It escapes!")
    if talent.plunders:
        return _("Takes a prize!")
    if talent.forces_lead:
        return _("They lead, face up")
    if talent.lowest_wins:
        return _("Lowest wins next!")
    if talent.points < 0:
        return _("{points} to them next round", points=signed(talent.points))
    return _("{points} next round", points=signed(talent.points))


def odd_verdict(clash: Clash, winner: int, name: str, taken: int) -> str:
    """For a clash that the higher total did not win."""
    own, other = clash.scores[winner].total, clash.scores[1 - winner].total
    if clash.verdict is Verdict.LOWEST:
        return ngettext(
            "Lowest wins: {name}’s {own} beats {other} for {count} prize",
            "Lowest wins: {name}’s {own} beats {other} for {count} prizes",
            taken,
            name=name, own=own, other=other,
        )  # fmt: skip
    talent = next(talent for talent in clash.acted[winner] if talent.wins_ties)
    if own != other:
        return ngettext(
            "{own} and {other} tie here, but {talent} wins {name} {count} prize",
            "{own} and {other} tie here, but {talent} wins {name} {count} prizes",
            taken,
            own=own, other=other, talent=talent_name(talent), name=name,
        )  # fmt: skip
    return ngettext(
        "Tied at {total}, but {talent} wins {name} {count} prize",
        "Tied at {total}, but {talent} wins {name} {count} prizes",
        taken,
        total=own, talent=talent_name(talent), name=name,
    )  # fmt: skip


def odd_reason(clash: Clash, seat: int) -> str:
    """To follow a seat's sum, where the two totals alone would not explain how it fared."""
    for talent in reversed(clash.acted[seat]):
        if talent.wins_ties or (isinstance(talent, Perk) and talent.tie_within):
            return _("({talent})", talent=talent_name(talent))
    return ""


def near_tie(clash: Clash, perk: Perk, war: bool) -> str:
    high, low = sorted((score.total for score in clash.scores), reverse=True)
    blanks = {"rule": talent_name(perk), "high": high, "low": low}
    if war:
        return _("{rule}: {high} and {low} tie, and this means war!", **blanks)
    return _("{rule}: {high} and {low} tie, with too few cards for a war", **blanks)


def lead_prompt(name: str, face_up: bool, at_war: bool) -> str:
    if face_up:
        return _("{name}: you lead, and your card goes face up.", name=name)
    if at_war:
        return _("{name}: you lead in this war. They will see its type.", name=name)
    return _("{name}: you lead. They will see only its type.", name=name)


def answer_prompt(name: str, leader: str, led: Element | Card) -> str:
    if isinstance(led, Card):
        return _(
            "{leader} leads {card}. Pick your answer, {name}.",
            leader=leader,
            card=card_name(led),
            name=name,
        )
    return _(
        "{leader} leads with {type}. Pick your answer, {name}.",
        leader=leader,
        type=element_name(led),
        name=name,
    )


_AS_THEIRS = {  # the talents whose own lines say "you" or "they"
    "hothead": N_("{points} if they lost the last round"),
    "sting": N_("If it loses, your cards get {points} next round"),
    "lantern": N_("Next round you lead, face up"),
    "forge": N_("Their cards get {points} next round"),
    "mimic": N_("Rises to the rank of your last card"),
    "armour": N_("Your card gets no pluses"),
    "pride": N_("{points} if they won the last round"),
    "run_up": N_("{points} if their last card was a {rank} or lower"),
    "crew": N_("{points} if their last card was {type}"),
    "regrow": N_("If it loses, they get {points} next round"),
    "plunder": N_("If it wins, it also takes one of your prizes"),
}


def their_talent_line(talent: Talent) -> str:
    """A talent's line, for the player who faces it."""
    if talent.id not in _AS_THEIRS:
        return talent_line(talent)
    element = element_name(talent.element) if talent.element else ""
    return _(_AS_THEIRS[talent.id], points=signed(talent.points), rank=talent.rank, type=element)


def stakes_news(view: View, match_point: tuple[int, ...]) -> list[str]:
    """What hangs on the coming clash, in short sentences to go before the prompt."""
    news = []
    if match_point:
        whose = _("Your match point!") if view.seat in match_point else _("Their match point!")
        news.append(whose if len(match_point) == 1 else _("This decides it!"))
    elif view.played[view.seat]:
        pot = sum(view.stake_counts) + len(view.played[0] + view.played[1]) + len(view.played)
        news.append(ngettext("{count} prize at stake!", "{count} prizes at stake!", pot))
    if view.context and view.context.lowest_wins:
        news.append(_("Lowest wins!"))
    return news
