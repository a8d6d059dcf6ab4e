"""A game round by round, judged only by what one seat could know at the time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean

from pokewar.cards import QUEEN, Card
from pokewar.cpu.evaluation.appraisal import appraise
from pokewar.cpu.evaluation.chance import chance_from, log_odds, win_chance
from pokewar.cpu.knowledge.holdings import holdings_of
from pokewar.cpu.knowledge.masks import cards_of
from pokewar.cpu.knowledge.matchups import matchups
from pokewar.engine import Action, Clash, Game, Phase, Record, RoundEnded, Verdict, View

NOTABLE = 0.04  # a round that moves the win chance less is ordinary
BLUNDER = {"full": 0.04, "quick": 0.07}  # win chance given up by a choice that is called poor
EARNED = 0.5  # a win at least this likely was not luck
SHREWD = 0.01  # win chance by which a good play outdoes the average card in the hand


class Kind(StrEnum):
    GOOD_PLAY = "good_play"
    GOOD_LUCK = "good_luck"
    BAD_LUCK = "bad_luck"
    POOR_CHOICE = "poor_choice"
    ORDINARY = "ordinary"


@dataclass(frozen=True, slots=True)
class RoundReview:
    round: int
    before: float  # the seat's win chance
    after: float
    kind: Kind
    note: str  # one sentence, of at most 100 characters


@dataclass(frozen=True, slots=True)
class _Choice:
    card: Card
    staked: bool
    better: Card
    cost: float  # win chance given up, against the best card
    merit: float  # win chance gained, against the average card
    chance_to_win: float  # the clash


def review(record: Record, seat: int) -> Iterator[RoundReview]:
    """One review for each round that was begun. The work is done as each is asked for."""
    game = Game(record.rules, record.seed, record.deal)
    game.view(seat)  # so that a wrong seat is refused now, not on the first round
    return _rounds(game, record, seat)


def turning_points(rounds: Sequence[RoundReview], most: int = 4) -> list[RoundReview]:
    """The notable rounds that moved the win chance furthest, in the order they were played.

    If there was a poor choice, one is among them.
    """
    if most < 0:
        raise ValueError(f"most must be 0 or more, not {most}")
    notable = [one for one in rounds if one.kind is not Kind.ORDINARY]
    notable.sort(key=lambda one: -abs(one.after - one.before))
    chosen = notable[:most]
    # Luck moves the line most, but a choice is what a player can learn from.
    poor = [one for one in notable if one.kind is Kind.POOR_CHOICE]
    if most > 1 and poor and poor[0] not in chosen:
        chosen[-1] = poor[0]
    return sorted(chosen, key=lambda one: one.round)


def _rounds(game: Game, record: Record, seat: int) -> Iterator[RoundReview]:
    start: View | None = None
    choices: list[_Choice] = []
    clash: Clash | None = None
    for move in record.moves:
        view = game.view(seat)
        if view.phase is not Phase.TRAINER:
            start = start or view
            if move.seat == seat and move.card and len(view.choices) > 1:
                choices.append(_weigh(view, move.card))
        for event in game.apply(move):
            if isinstance(event, Clash):
                clash = event
            elif isinstance(event, RoundEnded) and start:
                end = game.view(seat)
                before, after = win_chance(start), win_chance(end)
                if move.action is Action.RESIGN or clash is None:
                    who = "You" if move.seat == seat else "They"
                    kind, note = Kind.ORDINARY, f"{who} resigned before the round was over."
                else:
                    what = _what_happened(clash, event, seat)
                    news = None if event.wars else _news(start, end, clash, after > before)
                    last = _last_play(choices, clash.cards[seat])
                    kind, note = _poor_choice(choices, view) or _fortune(
                        after - before, what, news, last
                    )
                yield RoundReview(event.round, before, after, kind, note)
                start, choices, clash = end, [], None


def _weigh(view: View, card: Card) -> _Choice:
    appraisal, place, odds = appraise(view), view.hand.index(card), log_odds(view)
    beats = matchups(view, view.seat).beats[card.index]
    over_average = appraisal.values[place] - fmean(appraisal.values)
    chance = chance_from(odds)
    per_unit = chance * (1 - chance)  # win chance for each unit of log-odds, about here
    return _Choice(
        card,
        view.phase is Phase.STAKE,
        appraisal.favourite(view),
        chance - chance_from(odds - appraisal.regret(place)),
        over_average * per_unit,
        sum(likely for other, likely in appraisal.expected.items() if beats >> other & 1),
    )


def _poor_choice(choices: list[_Choice], view: View) -> tuple[Kind, str] | None:
    """A poor choice is poor however it turned out. Only the rest is put down to luck."""
    worst = max(choices, key=lambda choice: choice.cost, default=None)
    if worst is None or worst.cost < BLUNDER[view.rules.mode]:
        return None
    verb = "stake" if worst.staked else "play"
    better = f"{worst.better.label} was a better {verb} than {worst.card.label}"
    note = f"{better}: some {round(100 * worst.cost)} more wins in 100."
    return Kind.POOR_CHOICE, note


def _last_play(choices: list[_Choice], card: Card) -> _Choice | None:
    return choices[-1] if choices and choices[-1].card is card else None


def _fortune(swing: float, what: str, news: str | None, last: _Choice | None) -> tuple[Kind, str]:
    if abs(swing) < NOTABLE:
        return Kind.ORDINARY, f"{what[0].upper()}{what[1:]}."
    if swing < 0:
        return Kind.BAD_LUCK, f"Unlucky: {news or what}."
    foreseen = last and (last.card.is_joker or last.chance_to_win >= EARNED)
    if last and foreseen and last.merit >= SHREWD and not news:
        return Kind.GOOD_PLAY, f"Well judged: {what}."
    return Kind.GOOD_LUCK, f"Lucky: {news or what}."


def _news(start: View, end: View, clash: Clash, good: bool) -> str | None:
    """Between two small cards, the chances move mostly by learning who was dealt the top ones."""
    own, other = clash.cards[start.seat], clash.cards[1 - start.seat]
    unseen = cards_of(holdings_of(start).unseen)
    if _is_top(own) or end.result:
        return None
    if good:
        drawn = [
            card for card in end.hand if card in unseen and card is not other and _is_top(card)
        ]
        return f"you drew {drawn[-1].label}" if drawn and not _is_top(other) else None
    return f"they turned out to hold {other.label}" if other in unseen and _is_top(other) else None


def _is_top(card: Card) -> bool:
    return card.is_joker or card.rank >= QUEEN


def _what_happened(clash: Clash, ended: RoundEnded, seat: int) -> str:
    own, other = f"your {clash.cards[seat].label}", f"their {clash.cards[1 - seat].label}"
    if clash.verdict is Verdict.TIE:
        return f"{own} tied with {other}, and the cards ran out"
    if clash.verdict is Verdict.WIPE:
        if all(card.is_joker for card in clash.cards):
            return f"two jokers met and wiped {len(ended.gone)} cards"
        joker, victim = (own, other) if clash.cards[seat].is_joker else (other, own)
        return f"{joker} wiped {victim}" + (
            f" and a war of {len(ended.gone)} cards" * (ended.wars > 0)
        )
    winner, loser = (own, other) if ended.winner == seat else (other, own)
    verb = "stole" if clash.verdict is Verdict.STEAL else "beat"
    return f"{winner} {verb} {loser}" + f" in a war for {len(ended.taken)} cards" * (ended.wars > 0)
