"""Champion's choice: a proved win if there is one, or else the card that does best in samples."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from pokewar.cpu.team import endgame
from pokewar.cpu.team.playout import play_out, sample
from pokewar.cpu.team.proof import winning_cards
from pokewar.cpu.team.reading import Guess, read
from pokewar.cpu.team.rulebook import PLACES, Mask
from pokewar.cpu.team.situation import Situation, situation_of
from pokewar.cpu.thinking import Thinking
from pokewar.engine import View

WORK = 3600  # clashes to play, at most, for one choice
FINALISTS = (3, 2)  # the cards kept for each later stage
A_PRIZE = 0.02  # of a win. The margin steadies the average, and still guides in a settled game
ENOUGH_SAMPLES = 12  # once the piles are drawn, as samples then differ only in the guess
AS_GOOD = 0.05  # in a worked-out ending, the samples choose among cards this near the best
SURE_OF_HABIT = 0.85


def best_card(view: View, rng: Random, work: int = WORK, among: Mask = 0) -> Thinking[int]:
    """Its place in the team. The worse cards drop out in stages, leaving work for close ones.

    Given `among`, it samples just those cards, and proves nothing.
    """
    now = situation_of(view)
    for seat, team in enumerate(view.teams):  # or the first sample would be one long slice
        for card in range(len(team)):
            now.book.plain.row(seat, card)
            now.scene.row(seat, card)
            yield
    guesses = yield from read(view, now)
    cards = list(PLACES[among or (yield from _worth_trying(now, guesses))])
    totals = dict.fromkeys(cards, 0.0)
    stages = [size for size in (len(cards), *FINALISTS) if 1 < size <= len(cards)]
    for size in stages:
        cards, samples = cards[:size], max(1, work // (len(stages) * size * now.left))
        if not (now.pile or now.their_pile or now.their_stakes):
            samples = min(samples, ENOUGH_SAMPLES)
        for guess in spread(guesses, samples, rng):
            hidden = sample(now, guess, rng)
            for card in cards:  # all on the same sample, so that luck treats them alike
                score, margin = play_out(now, hidden, card)
                totals[card] += score + A_PRIZE * margin
                yield
        cards.sort(key=lambda card: -totals[card])
    return cards[0]


def spread(guesses: list[Guess], samples: int, rng: Random) -> Iterator[Guess]:
    """Each guess as often as its chance says, which is steadier than drawing them by lot."""
    due = -rng.random()
    for guess in guesses:
        due += guess.chance * samples
        while due > 0:
            due -= 1
            yield guess


def _worth_trying(now: Situation, guesses: list[Guess]) -> Thinking[Mask]:
    if winners := (yield from winning_cards(now)):
        return winners
    habitual = sum(guess.chance for guess in guesses if guess.style is not now.instinct)
    if not endgame.is_short(now) or habitual >= SURE_OF_HABIT:
        return now.hand
    values = yield from endgame.card_values(now)
    if now.leads:
        leads = [sum(g.chance for g in guesses if g.lead == lead) for lead in PLACES[now.leads]]
        worths = {
            1 << card: sum(chance * value for chance, value in zip(leads, row, strict=True))
            for card, row in values.items()
        }
    else:
        worths = endgame.lead_values(now, values)
    return sum(cards for cards, worth in worths.items() if worth >= max(worths.values()) - AS_GOOD)
