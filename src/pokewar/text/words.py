"""The sentences that explain a game."""

from __future__ import annotations

from pokewar.engine import Clash, Reason, Result, RoundEnded, Rules, Verdict, View
from pokewar.engine.rules import Pair

MODE_NAMES = {"full": "Full game", "quick": "Quick Battle", "classic": "Classic War"}
NAME_IN_A_SENTENCE = 14  # letters; a longer name would crowd out the facts


def count(number: int, thing: str = "card") -> str:
    """
    >>> count(1), count(1200, "round")
    ('1 card', '1,200 rounds')
    """
    return f"{number:,} {thing}{'s' * (number != 1)}"


def short(name: str) -> str:
    return (
        name if len(name) <= NAME_IN_A_SENTENCE else name[: NAME_IN_A_SENTENCE - 1].rstrip() + "…"
    )


def house_rules(rules: Rules) -> list[str]:
    """The names of those that are switched on."""
    if rules.classic:
        named = {"Three face down": rules.face_down > 1, "No reshuffle": not rules.reshuffle}
    else:
        named = {"Jokers steal": rules.joker == "steal", "Underdog": rules.underdog}
    return [name for name, on in named.items() if on]


def game_name(rules: Rules) -> str:
    return " · ".join([MODE_NAMES[rules.mode], *house_rules(rules)])


def war_name(link: int) -> str:
    return {1: "war", 2: "double war", 3: "triple war"}.get(link, f"war ×{link}")


def verdict(clash: Clash, end: RoundEnded | None, link: int, names: Pair[str], rules: Rules) -> str:
    """Who won a clash and why. `end` is None when the round goes on, into war number `link`."""
    ranks = [card.label.split()[-1] for card in clash.cards]
    if clash.verdict is Verdict.TIE:
        tie = "It’s a tie" if rules.classic else f"Tied at {clash.scores[0].total}"
        return (
            f"{tie}, and too few cards for a war" if end else f"{tie}: this means {war_name(link)}!"
        )
    assert end is not None, "only a tie leaves a round open"
    if clash.winner is None:
        jokers = [short(names[seat]) for seat in (0, 1) if clash.cards[seat].is_joker]
        who = f"{jokers[0]}’s joker wipes" if len(jokers) == 1 else "Two jokers wipe"
        return f"{who} {count(len(end.gone))} out of the game"
    won, lost = clash.winner, 1 - clash.winner
    name, haul = (
        short(names[won]),
        count(len(end.taken), "prize" if rules.mode == "quick" else "card"),
    )
    if clash.verdict is Verdict.STEAL:
        return f"{name}’s joker steals {haul} and leaves"
    if clash.verdict is Verdict.UNDERDOG:
        return f"Underdog! {name}’s 2 beats the King for {haul}"
    if rules.classic:
        return f"{ranks[won]} beats {ranks[lost]}: {name} takes {haul}"
    return f"{name} wins {clash.scores[won].total} to {clash.scores[lost].total} and takes {haul}"


def log_line(end: RoundEnded, names: Pair[str]) -> tuple[str, str]:
    """A round in brief: who, and what. They are apart so that a long name can be fitted."""
    if end.winner is not None:
        return names[end.winner], f"{'stole' if end.gone else 'took'} {len(end.taken)}"
    return ("Joker", f"wiped {len(end.gone)}") if end.gone else ("Nobody", "won")


def standing(view: View) -> Pair[int]:
    """What decides the game if it stops now."""
    return view.prizes if view.rules.mode == "quick" else view.counts


def outcome(result: Result, names: Pair[str]) -> str:
    winner = result.winner
    return "The game is a draw" if winner is None else f"{short(names[winner])} wins the game!"


def reason(result: Result, view: View, names: Pair[str]) -> str:
    """Why the game ended."""
    low, high = sorted(standing(view))
    things = "prize" if view.rules.mode == "quick" else "card"
    score = f"{count(high, things)} to {low}" if high > low else f"{count(high, things)} each"
    loser = "Both players" if result.winner is None else short(names[1 - result.winner])
    return {
        Reason.OUT_OF_CARDS: f"{loser} ran out of cards.",
        Reason.SHORT_FOR_WAR: f"{loser} had too few cards to finish a war.",
        Reason.PRIZES: f"The cards ran out, with {score}.",
        Reason.RESIGNED: f"{loser} resigned.",
        Reason.CALLED: f"The game was called, with {score}.",
    }[result.reason]


def if_called(view: View, names: Pair[str]) -> str:
    score = standing(view)
    if score[0] == score[1]:
        return f"If you stop now, it is a draw at {score[0]} each."
    leader = short(names[score[1] > score[0]])
    return f"If you stop now, {leader} wins {max(score)} to {min(score)}."
