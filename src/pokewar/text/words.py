"""The sentences that explain a game."""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.coach.outlook import lead_is_safe
from pokewar.engine import (
    Bonus,
    Clash,
    Phase,
    Reason,
    Result,
    RoundEnded,
    Rules,
    Term,
    Verdict,
    View,
)
from pokewar.engine.rules import Pair
from pokewar.text.cards import element_name, rank_name
from pokewar.text.language import N_, _, ngettext, number, shown_name
from pokewar.text.perks import perk_name
from pokewar.text.talents import signed, talent_name
from pokewar.text.team import near_tie, odd_reason, odd_verdict

NAME_IN_A_SENTENCE = 14  # letters; a longer name would crowd out the facts
MODE_NAMES: dict[str, str] = {
    "full": N_("Full game"),
    "quick": N_("Quick Battle"),
    "team": N_("Team Battle"),
    "classic": N_("Classic War"),
}
HOUSE_RULE_NAMES = {  # by field of `Rules`, for when it is not at its default
    "joker": N_("Jokers steal"),
    "underdog": N_("Underdog"),
    "face_down": N_("Three face down"),
    "reshuffle": N_("No reshuffle"),
    "handicap": N_("Helping hand"),
    "badges": N_("Badges"),
}


def short(name: str) -> str:
    shown = shown_name(name)
    if shown is not name:  # one of the game's own, which are short enough
        return shown
    fits = len(name) <= NAME_IN_A_SENTENCE
    return name if fits else name[: NAME_IN_A_SENTENCE - 1].rstrip() + "…"


# ---- Games


def mode_name(mode: str) -> str:
    return _(MODE_NAMES[mode])


def game_name(rules: Rules) -> str:
    """
    >>> game_name(Rules("quick", joker="steal"))
    'Quick Battle · Jokers steal'
    """
    house_rules = (
        perk_name(rules.arena) if rules.arena and rule == "arena" else _(HOUSE_RULE_NAMES[rule])
        for rule in rules.house_rules
    )
    return " · ".join([mode_name(rules.mode), *house_rules])


def joker_rule(rules: Rules) -> str:
    if rules.joker == "steal":
        return _("Steals the field, whatever it meets, and then leaves the game.")
    return _("Wipes the field: both cards leave the game, and nobody scores.")


def scoreline(round_number: int, score: Pair[int], names: Pair[str]) -> str:
    return _(
        "Round {number}. {first} has {first_score}, {second} has {second_score}",
        number=number(round_number),
        first=names[0], first_score=score[0], second=names[1], second_score=score[1],
    )  # fmt: skip


# ---- A clash


def war_cry(link: int) -> str:
    named = {1: N_("WAR!"), 2: N_("DOUBLE WAR!"), 3: N_("TRIPLE WAR!")}
    return _(named[link]) if link in named else _("WAR ×{times}!", times=link)


def bonuses_of(clash: Clash, seat: int, landed: int | None = None, bare: bool = False) -> str:
    """What is added to one card's rank, as far as so many of its bonuses, and then the total.

    With `bare`, only the numbers, for where a long sum has no room.
    """
    points = clash.scores[seat]
    terms = points.terms[:landed]
    parts = [signed(term.amount) if bare else _term(term, clash.cards[1 - seat]) for term in terms]
    if terms and terms == points.terms:
        parts.append(f"= {points.total}")
    if terms == points.terms and (reason := odd_reason(clash, seat)):
        parts.append(reason)
    return "  ".join(parts)


def _term(term: Term, against: Card) -> str:
    points = signed(term.amount)
    if term.talent:
        return f"{points} {talent_name(term.talent)}"
    if term.bonus is Bonus.TYPE and against.element:
        return _("{points} against {type}", points=points, type=element_name(against.element))
    if term.bonus is Bonus.HELPING_HAND:
        return _("{points} help", points=points)
    return _("{points} trainer", points=points)


def comparison(clash: Clash, left: int) -> str:
    """The word between the two sums, read from the left seat's."""
    if clash.winner is None:
        return _("ties") if clash.verdict is Verdict.TIE else _("meets")
    if clash.verdict is Verdict.LOWEST:  # "2 beats 11" would look like a mistake
        # Translators: between two totals when the lowest wins: "2 wins low 11", "11 too high 2".
        return _("wins low") if clash.winner == left else _("too high")
    return _("beats") if clash.winner == left else _("loses to")


def verdict(clash: Clash, end: RoundEnded | None, link: int, names: Pair[str], rules: Rules) -> str:
    """Who won a clash and why. `end` is None when the round goes on, into war number `link`."""
    if clash.verdict is Verdict.TIE:
        if rules.arena_rule and clash.scores[0].total != clash.scores[1].total:
            return near_tie(clash, rules.arena_rule, war=end is None)
        return _tie(clash.scores[0].total, 0 if end else link)
    assert end is not None, "only a tie leaves a round open"
    if clash.winner is None:
        return _wipe([short(names[s]) for s in (0, 1) if clash.cards[s].is_joker], len(end.gone))
    won, lost = clash.winner, 1 - clash.winner
    name, prizes = short(names[won]), rules.variant.has_prizes
    taken = len(end.taken + end.talents.plundered)
    if clash.verdict in (Verdict.LOWEST, Verdict.TIE_BROKEN):
        return odd_verdict(clash, won, name, taken)
    if clash.verdict is Verdict.STEAL:
        return _steal(name, taken, prizes)
    if clash.verdict is Verdict.UNDERDOG:
        return _underdog(name, taken, prizes)
    if not rules.variant.has_trainers:  # no bonuses, so the ranks say it all
        return ngettext(
            "{high} beats {low}: {name} takes {count} card",
            "{high} beats {low}: {name} takes {count} cards",
            taken,
            name=name, high=rank_name(clash.cards[won].rank), low=rank_name(clash.cards[lost].rank),
        )  # fmt: skip
    blanks = {"name": name, "high": clash.scores[won].total, "low": clash.scores[lost].total}
    if prizes:
        return ngettext(
            "{name} wins {high} to {low} and takes {count} prize",
            "{name} wins {high} to {low} and takes {count} prizes",
            taken,
            **blanks,
        )
    return ngettext(
        "{name} wins {high} to {low} and takes {count} card",
        "{name} wins {high} to {low} and takes {count} cards",
        taken,
        **blanks,
    )


def _tie(total: int, link: int) -> str:
    sentences = {
        0: N_("Tied at {total}, and too few cards for a war"),
        1: N_("Tied at {total}: this means war!"),
        2: N_("Tied at {total}: this means double war!"),
        3: N_("Tied at {total}: this means triple war!"),
    }
    return _(sentences.get(link, N_("Tied at {total}: the war goes on!")), total=total)


def _wipe(owners: list[str], gone: int) -> str:
    if len(owners) > 1:
        return ngettext(
            "Two jokers wipe {count} card out of the game",
            "Two jokers wipe {count} cards out of the game",
            gone,
        )
    return ngettext(
        "{name}’s joker wipes {count} card out of the game",
        "{name}’s joker wipes {count} cards out of the game",
        gone,
        name=owners[0],
    )


def _steal(name: str, taken: int, prizes: bool) -> str:
    if prizes:
        return ngettext(
            "{name}’s joker steals {count} prize and leaves",
            "{name}’s joker steals {count} prizes and leaves",
            taken,
            name=name,
        )
    return ngettext(
        "{name}’s joker steals {count} card and leaves",
        "{name}’s joker steals {count} cards and leaves",
        taken,
        name=name,
    )


def _underdog(name: str, taken: int, prizes: bool) -> str:
    if prizes:
        return ngettext(
            "Underdog! {name}’s 2 beats the King for {count} prize",
            "Underdog! {name}’s 2 beats the King for {count} prizes",
            taken,
            name=name,
        )
    return ngettext(
        "Underdog! {name}’s 2 beats the King for {count} card",
        "Underdog! {name}’s 2 beats the King for {count} cards",
        taken,
        name=name,
    )


# ---- A round, in a list


def brief_log_line(end: RoundEnded, names: Pair[str]) -> str:
    if end.winner is None:
        return log_line(end, names)
    return f"{short(names[end.winner])} +{len(end.taken + end.talents.plundered)}"


def log_line(end: RoundEnded, names: Pair[str]) -> str:
    if end.winner is None:
        return _("Joker wiped {cards}", cards=len(end.gone)) if end.gone else _("Nobody won")
    blanks = {"name": short(names[end.winner]), "cards": len(end.taken + end.talents.plundered)}
    if end.played[end.winner][-1].is_joker:
        return _("{name} stole {cards}", **blanks)
    if not end.wars:
        return _("{name} took {cards}", **blanks)
    return ngettext(
        "{name} took {cards} after {count} war",
        "{name} took {cards} after {count} wars",
        end.wars,
        **blanks,
    )


# ---- The end


def outcome(result: Result, names: Pair[str]) -> str:
    if result.winner is None:
        return _("The game is a draw")
    return _("{name} wins the game!", name=short(names[result.winner]))


def reason(result: Result, view: View, names: Pair[str]) -> str:
    """Why the game ended."""
    if result.reason is Reason.MAJORITY:
        low, high = sorted(view.standing)
        return _("More than half of all the cards: {high} to {low}.", high=high, low=low)
    if result.reason is Reason.LAST_ROUND:
        return _("Level at {score} each, so the last round decided it.", score=view.standing[0])
    if result.reason in (Reason.PRIZES, Reason.CALLED):
        return _final_count(result.reason, view)
    if result.winner is None:
        if result.reason is Reason.SHORT_FOR_WAR:
            return _("Both players had too few cards to finish a war.")
        return _("Both players ran out of cards.")
    sentences = {
        Reason.OUT_OF_CARDS: N_("{name} ran out of cards."),
        Reason.SHORT_FOR_WAR: N_("{name} had too few cards to finish a war."),
        Reason.RESIGNED: N_("{name} resigned."),
    }
    return _(sentences[result.reason], name=short(names[1 - result.winner]))


def _final_count(why: Reason, view: View) -> str:
    low, high = sorted(view.standing)
    if why is Reason.PRIZES and low == high:
        return ngettext(
            "The cards ran out, with {count} prize each.",
            "The cards ran out, with {count} prizes each.",
            high,
        )
    if why is Reason.PRIZES:
        return ngettext(
            "The cards ran out, with {count} prize to {low}.",
            "The cards ran out, with {count} prizes to {low}.",
            high,
            low=low,
        )
    if lead_is_safe(view._replace(phase=Phase.PLAY, result=None)) is not None:  # as it stood
        return ngettext(
            "At {count} prize to {low}, the lead could not be caught.",
            "At {count} prizes to {low}, the lead could not be caught.",
            high,
            low=low,
        )
    return _("The game was called at {high} to {low}.", high=high, low=low)


def if_called(view: View, names: Pair[str]) -> str:
    score = view.standing
    if score[0] == score[1]:
        return _("If you stop now, it is a draw at {score} each.", score=score[0])
    leader = short(names[score[1] > score[0]])
    return _(
        "If you stop now, {name} wins {high} to {low}.",
        name=leader,
        high=max(score),
        low=min(score),
    )
