"""Why a round moved a seat's win chance, and whether that was luck or judgement."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pokewar.cards import QUEEN, Card
from pokewar.coach.choices import Choice
from pokewar.cpu.knowledge.holdings import holdings_of
from pokewar.cpu.knowledge.masks import cards_of
from pokewar.cpu.knowledge.matchups import matchups
from pokewar.engine import Clash, RoundEnded, View

NOTABLE = 0.04  # a round that moves the win chance less is ordinary
POOR, POOR_FOR_PRIZES = 0.04, 0.07  # win chance given up by a choice that is called poor
SHREWD = 0.01  # win chance by which a good play outdoes the average card in the hand
LIKELY, UNLIKELY = 0.6, 0.4  # chances of winning a clash
CLEARLY_LIKELIER = 0.1
WEAK_RANK = 8  # and under
WIDE_GAP = 4  # ranks, between a card and one that it was wasted on


class Kind(StrEnum):
    GOOD_PLAY = "good_play"
    GOOD_LUCK = "good_luck"
    BAD_LUCK = "bad_luck"
    POOR_CHOICE = "poor_choice"
    KEY_ROUND = "key_round"  # it mattered, but was neither a surprise nor a matter of choice
    ORDINARY = "ordinary"


class Why(StrEnum):
    BETTER_PLAY = "better_play"  # the card would have been
    LIKELIER_WINNER = "likelier_winner"  # the same, because it was likelier to win
    WORTH_SAVING = "worth_saving"  # the same, because it would have saved a stronger card
    BETTER_STAKE = "better_stake"
    MISSED_WIN = "missed_win"  # the card would have forced one
    DREW_STRONG = "drew_strong"
    DREW_WEAK = "drew_weak"
    DREW_NO_TOP_CARD = "drew_no_top_card"
    TOOK_TOP_CARD = "took_top_card"
    CHEAP_WIN = "cheap_win"
    HINDSIGHT = "hindsight"  # the card would have won, though passing it over was no mistake
    REVEALED = "revealed"  # that the card is theirs
    STAKE_LOST = "stake_lost"
    STAKE_WON = "stake_won"
    WASTED = "wasted"  # the seat's card was spent on a far weaker one
    DREW_OUT = "drew_out"  # and the reverse
    NO_ANSWER = "no_answer"  # nothing in hand could have won the clash
    UPSET_LOSS = "upset_loss"  # the seat's card was likely to win
    UPSET_WIN = "upset_win"
    LUCKY_MEETING = "lucky_meeting"  # most cards that the seat's could have met would not have lost
    SURE_ANSWER = "sure_answer"  # it beat every card that the lead could be
    THEY_SLIPPED = "they_slipped"  # they could have forced a win
    NOW_WON = "now_won"  # the seat can force a win from here
    NOW_LOST = "now_lost"  # they can
    RIGHT_CARD = "right_card"
    LEFT_WORSE = "left_worse"  # the cards still to play favour them
    LEFT_LOST = "left_lost"  # and cannot win the game
    LEFT_BETTER = "left_better"
    RESIGNED = "resigned"
    THEY_RESIGNED = "they_resigned"


@dataclass(frozen=True, slots=True)
class Cause:
    why: Why
    card: Card | None = None  # the one that it speaks of
    instead_of: Card | None = None  # what a poor choice was
    cost: float = 0.0  # and the win chance that it gave up


class PlayedRound(NamedTuple):
    """One seat's part in a round that was played out."""

    start: View
    finish: View
    clash: Clash  # the last
    end: RoundEnded
    choices: list[Choice]
    before: float
    after: float


def judge_round(played: PlayedRound) -> tuple[Kind, Cause | None]:
    least = POOR_FOR_PRIZES if played.start.rules.variant.has_prizes else POOR
    if poor := poor_choice(played, least):
        return Kind.POOR_CHOICE, poor
    swing = played.after - played.before
    if abs(swing) < NOTABLE:
        return Kind.KEY_ROUND if played.end.wars > 1 else Kind.ORDINARY, None
    return _why_it_rose(played) if swing > 0 else _why_it_fell(played)


def poor_choice(played: PlayedRound, least: float) -> Cause | None:
    """A poor choice is poor however it turned out. Only the rest is put down to luck."""
    for choice in played.choices:
        if choice.missed_win and 1 - played.after >= least:
            return Cause(Why.MISSED_WIN, choice.better, choice.card, 1 - played.after)
    worst = max(played.choices, key=lambda choice: choice.cost, default=None)
    if worst is None or worst.cost < least:
        return None
    return Cause(_fault(worst), worst.better, worst.card, worst.cost)


def _fault(choice: Choice) -> Why:
    if choice.staked:
        return Why.BETTER_STAKE
    if (
        choice.better_chance_to_win >= choice.chance_to_win + CLEARLY_LIKELIER
        and not choice.card.is_joker
    ):
        return Why.LIKELIER_WINNER
    cheaper = choice.card.is_joker or 0 < choice.better.rank < choice.card.rank
    return Why.WORTH_SAVING if cheaper and _is_top(choice.card) else Why.BETTER_PLAY


def _why_it_rose(played: PlayedRound) -> tuple[Kind, Cause | None]:
    seat, end, start = played.start.seat, played.end, played.start
    own, other = played.clash.cards[seat], played.clash.cards[1 - seat]
    last, for_prizes = _last_play(played), start.rules.variant.has_prizes
    shrewd = last is not None and last.merit >= SHREWD
    won, lost = end.winner == seat, end.winner == 1 - seat
    drawn = _top(_drawn(played))
    if drawn and not (won and end.wars) and (for_prizes or lost or not _is_top(other)):
        return Kind.GOOD_LUCK, Cause(Why.DREW_STRONG, drawn)
    if (
        lost
        and for_prizes
        and not end.wars
        and (other.is_joker or other.rank - own.rank >= WIDE_GAP)
    ):
        return Kind.GOOD_PLAY if shrewd else Kind.GOOD_LUCK, Cause(Why.DREW_OUT, other)
    if lost and (new := _drawn(played)) and new[-1].rank > WEAK_RANK:
        return Kind.GOOD_LUCK, Cause(Why.DREW_STRONG, new[-1])
    if lost:
        return Kind.KEY_ROUND, Cause(Why.LEFT_BETTER)
    if won and not for_prizes and (stake := _top(end.stakes[1 - seat])):
        return Kind.GOOD_LUCK, Cause(Why.STAKE_WON, stake)
    if last is None:
        return Kind.GOOD_LUCK, None
    if won and last.chance_to_win <= UNLIKELY:
        return Kind.GOOD_LUCK, Cause(Why.UPSET_WIN, own)
    if shrewd and (own.is_joker or (won and last.chance_to_win >= 0.5)):
        return Kind.GOOD_PLAY, Cause(Why.RIGHT_CARD, own)
    if not won and other.is_joker:
        return Kind.GOOD_LUCK, Cause(Why.DREW_OUT, other)
    if won and not for_prizes and _is_top(other):
        return Kind.KEY_ROUND, Cause(Why.TOOK_TOP_CARD)
    if won and for_prizes and 0 < own.rank <= WEAK_RANK:
        return Kind.KEY_ROUND, Cause(Why.CHEAP_WIN)
    return Kind.KEY_ROUND, None


def _why_it_fell(played: PlayedRound) -> tuple[Kind, Cause | None]:
    seat, end, start = played.start.seat, played.end, played.start
    own, other = played.clash.cards[seat], played.clash.cards[1 - seat]
    last, for_prizes = _last_play(played), start.rules.variant.has_prizes
    won, lost = end.winner == seat, end.winner == 1 - seat
    if not (for_prizes or won) and (stake := _top(end.stakes[seat])):
        return Kind.KEY_ROUND, Cause(Why.STAKE_LOST, stake)
    if not won and last and last.chance_to_win >= LIKELY:
        return Kind.BAD_LUCK, Cause(Why.UPSET_LOSS, own)
    revealed = _is_top(other) and other in cards_of(holdings_of(start).unseen)
    if revealed and not (for_prizes or won or end.wars or _is_top(own) or other.is_joker):
        return Kind.BAD_LUCK, Cause(Why.REVEALED, other)
    wasted = own.is_joker or (won and for_prizes and own.rank - other.rank >= WIDE_GAP)
    if wasted and not (end.wars or _is_top(other)):
        return Kind.BAD_LUCK, Cause(Why.WASTED, own)
    drawn = _drawn(played)
    if for_prizes and won and drawn and all(0 < card.rank <= WEAK_RANK for card in drawn):
        return Kind.BAD_LUCK, Cause(Why.DREW_WEAK, drawn[-1])
    lost_little = won or not (end.wars or _is_top(own))
    if not for_prizes and lost_little and drawn and not _top(drawn):
        return Kind.BAD_LUCK, Cause(Why.DREW_NO_TOP_CARD)
    if won:
        return Kind.KEY_ROUND, Cause(Why.LEFT_WORSE if played.after else Why.LEFT_LOST)
    if last is None:
        return Kind.BAD_LUCK, None
    if not lost or other.is_joker:
        return Kind.KEY_ROUND, None
    beats = matchups(start, seat).beats
    answers = [card for card in last.hand if beats[card.index] >> other.index & 1]
    return Kind.KEY_ROUND, Cause(Why.HINDSIGHT, answers[0]) if answers else Cause(Why.NO_ANSWER)


def _last_play(played: PlayedRound) -> Choice | None:
    """None in Classic War, where nothing is chosen."""
    return played.choices[-1] if played.choices else None


def _drawn(played: PlayedRound) -> list[Card]:
    """The cards drawn in this round that the seat had not known to be its own, lowest first."""
    unseen = set(cards_of(holdings_of(played.start).unseen))
    unseen -= {*played.end.played[1 - played.start.seat], *played.end.stakes[1 - played.start.seat]}
    return [card for card in played.finish.hand if card in unseen]


def _top(cards: list[Card] | tuple[Card, ...]) -> Card | None:
    return max(filter(_is_top, cards), key=lambda card: card.rank, default=None)


def _is_top(card: Card) -> bool:
    return card.is_joker or card.rank >= QUEEN
