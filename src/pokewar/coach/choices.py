"""How good one choice was, by what its player could know when making it."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import fmean

from pokewar.cards import Card
from pokewar.cpu.evaluation.appraisal import appraise
from pokewar.cpu.evaluation.chance import chance_from, log_odds
from pokewar.cpu.evaluation.exact import exact_chance, solved_play, winning_cards
from pokewar.cpu.knowledge.likely_hand import chance_of
from pokewar.cpu.knowledge.matchups import matchups
from pokewar.engine import Phase, View
from pokewar.engine.rules import Cards


@dataclass(frozen=True, slots=True)
class Choice:
    card: Card
    hand: Cards  # that it was chosen from
    staked: bool
    better: Card  # the best card, which may be the same one
    cost: float  # win chance given up, against the best card
    merit: float  # win chance gained, against the average card
    chance_to_win: float  # the clash
    better_chance_to_win: float
    missed_win: bool  # `better` would have forced a win, and this did not


def weigh(view: View, card: Card) -> Choice:
    appraisal, place, odds = appraise(view), view.hand.index(card), log_odds(view)
    chance = chance_from(odds)
    better, cost = appraisal.favourite(view), chance - chance_from(odds - appraisal.regret(place))
    per_unit = chance * (1 - chance)  # win chance for each unit of log-odds, about here
    merit = (appraisal.values[place] - fmean(appraisal.values)) * per_unit

    # Where the ending can be worked out, that overrules the estimate.
    winners = winning_cards(view)
    if winners:
        better, cost = card if card in winners else winners[0], 0.0
    elif exact_chance(view) in (0, 1):
        better, cost = card, 0.0
    elif endgame := solved_play(view):
        better, cost = endgame.better_play(card) or (card, 0.0)
    beats = matchups(view, view.seat).beats
    to_win, better_to_win = (chance_of(beats[c.index], appraisal.expected) for c in (card, better))
    missed_win = bool(winners) and card not in winners
    staked = view.phase is Phase.STAKE
    return Choice(card, view.hand, staked, better, cost, merit, to_win, better_to_win, missed_win)
