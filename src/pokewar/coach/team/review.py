"""How good a Team Battle choice was, and why a round moved the win chance."""

from __future__ import annotations

from math import log
from random import Random
from statistics import fmean

from pokewar.cards import Card
from pokewar.coach.causes import (
    LIKELY,
    UNLIKELY,
    WEAK_RANK,
    WIDE_GAP,
    Cause,
    Kind,
    PlayedRound,
    Why,
    poor_choice,
)
from pokewar.coach.choices import Choice
from pokewar.coach.team.hints import coachs_card
from pokewar.coach.team.meetings import prospects
from pokewar.cpu.evaluation.chance import chance_from
from pokewar.cpu.team import endgame
from pokewar.cpu.team.chance import DOUBT, think_chance
from pokewar.cpu.team.playout import play_out, sample
from pokewar.cpu.team.proof import surely_loses, winning_cards
from pokewar.cpu.team.reading import read
from pokewar.cpu.team.rulebook import PLACES
from pokewar.cpu.team.search import spread
from pokewar.cpu.team.situation import Situation, situation_of
from pokewar.cpu.thinking import Thinking
from pokewar.engine import Phase, View

POOR = 0.12  # win chance given up by a choice that is called poor
NOTABLE = 0.1  # a round that moves the win chance less is ordinary
SAMPLES = 120
# Sampled games follow a few fixed lines of play, so they overstate the gap between two cards.
TRUST, WIDEST = 0.5, 3.0  # the share that is believed, of at most this many log-odds
STRONG_RANK = 10  # and over
FEWEST_TO_CHOOSE_WELL = 3  # cards in hand


def weigh(view: View, card: Card) -> Thinking[Choice]:
    now, better, cost, missed_win = situation_of(view), card, 0.0, False
    if len(view.hand) > 1:
        winners = yield from winning_cards(now)
        if not winners >> now.place(card) & 1 and not (yield from surely_loses(now)):
            better = yield from coachs_card(view)
            if better is not card:
                cost = yield from _cost(view, now, now.place(card), now.place(better))
            missed_win = bool(winners) and cost > 0  # an unproved win may be just as sure
    chances = _chance_to_win(view, card), _chance_to_win(view, better)
    staked = view.phase is Phase.STAKE
    return Choice(card, view.hand, staked, better, cost, 0.0, *chances, missed_win)


def _chance_to_win(view: View, card: Card) -> float:
    return fmean(clash.winner == view.seat for clash in prospects(view, card).values())


def _cost(view: View, now: Situation, card: int, better: int) -> Thinking[float]:
    """What the card gives up against the better one. The player has the benefit of any doubt."""
    if endgame.is_short(now):
        values = yield from endgame.card_values(now)
        if now.leads:  # they may have led any of these, so the card must be worse against each
            gaps = [good - poor for good, poor in zip(values[better], values[card], strict=True)]
            return fmean(gaps) if min(gaps) >= 0 else 0.0
        by_look = endgame.lead_values(now, values)
        worth = {own: value for shown, value in by_look.items() for own in PLACES[shown]}
        return max(0.0, worth[better] - min(worth[card], max(values[card])))
    rng, wins = (
        Random(1),
        [1.0, 1.0],
    )  # not the samples that chose the better card, which flatter it
    for guess in spread((yield from read(view, now)), SAMPLES, rng):
        hidden = sample(now, guess, rng)
        wins[0] += play_out(now, hidden, card)[0]
        wins[1] += play_out(now, hidden, better)[0]
        yield
    shortfall = _log_odds(wins[1] / (SAMPLES + 2)) - _log_odds(wins[0] / (SAMPLES + 2))
    chance = min(max((yield from think_chance(view)), DOUBT), 1 - DOUBT)
    return chance - chance_from(_log_odds(chance) - TRUST * min(max(shortfall, 0), WIDEST))


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


def judge_round(played: PlayedRound) -> tuple[Kind, Cause | None]:
    for choice in played.choices:
        if choice.missed_win and choice.cost >= POOR:  # even if they handed the win back
            return Kind.POOR_CHOICE, Cause(Why.MISSED_WIN, choice.better, choice.card, choice.cost)
    if poor := poor_choice(played, POOR):
        return Kind.POOR_CHOICE, poor
    swing = played.after - played.before
    if abs(swing) < NOTABLE or played.end.winner is None:
        return Kind.KEY_ROUND if played.end.wars > 1 or abs(
            swing
        ) >= NOTABLE else Kind.ORDINARY, None
    return _why_it_rose(played) if swing > 0 else _why_it_fell(played)


def _answered(played: PlayedRound) -> bool:
    """Whether the seat answered in the last clash. Each war changes who leads."""
    return (played.start.leader == played.start.seat) == bool(played.end.wars % 2)


def _why_it_rose(played: PlayedRound) -> tuple[Kind, Cause | None]:
    seat, last = played.start.seat, played.choices[-1]
    own, other = played.clash.cards[seat], played.clash.cards[1 - seat]
    if played.before == 0:
        return Kind.GOOD_LUCK, Cause(Why.THEY_SLIPPED)
    shrewd = last.better is last.card and len(last.hand) >= FEWEST_TO_CHOOSE_WELL
    if played.after == 1 and not played.finish.result:
        return Kind.GOOD_PLAY if shrewd else Kind.KEY_ROUND, Cause(Why.NOW_WON)
    if played.end.winner != seat:
        if other.rank >= STRONG_RANK and other.rank - own.rank >= WIDE_GAP:
            return Kind.GOOD_PLAY if shrewd else Kind.KEY_ROUND, Cause(Why.DREW_OUT, other)
        return Kind.KEY_ROUND, None if played.finish.result else Cause(Why.LEFT_BETTER)
    if last.chance_to_win <= UNLIKELY:
        return Kind.GOOD_LUCK, Cause(Why.LUCKY_MEETING, own)
    if shrewd and _answered(played) and last.chance_to_win == 1:
        return Kind.GOOD_PLAY, Cause(Why.SURE_ANSWER, own)
    if shrewd:
        return Kind.GOOD_PLAY, Cause(Why.RIGHT_CARD, own)
    return Kind.KEY_ROUND, Cause(Why.CHEAP_WIN) if own.rank <= WEAK_RANK else None


def _why_it_fell(played: PlayedRound) -> tuple[Kind, Cause | None]:
    seat, last = played.start.seat, played.choices[-1]
    own, other = played.clash.cards[seat], played.clash.cards[1 - seat]
    if played.after == 0 and not played.finish.result:
        return Kind.KEY_ROUND, Cause(Why.NOW_LOST)
    if played.end.winner == seat:
        if own.rank >= STRONG_RANK and own.rank - other.rank >= WIDE_GAP:
            kind = Kind.BAD_LUCK if _answered(played) and last.better is own else Kind.KEY_ROUND
            return kind, Cause(Why.WASTED, own)
        return Kind.KEY_ROUND, None if played.finish.result else Cause(Why.LEFT_WORSE)
    if _answered(played) and last.chance_to_win >= LIKELY:
        return Kind.BAD_LUCK, Cause(Why.UPSET_LOSS, own)
    return Kind.KEY_ROUND, None
