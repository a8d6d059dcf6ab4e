"""A seat's chance of winning a Team Battle: proved, worked out, or else estimated."""

from __future__ import annotations

from math import sqrt
from operator import mul

from pokewar.cpu.evaluation.chance import chance_from
from pokewar.cpu.team import endgame
from pokewar.cpu.team.proof import surely_loses, surely_wins
from pokewar.cpu.team.rulebook import PLACES, Mask
from pokewar.cpu.team.situation import Situation, situation_of
from pokewar.cpu.team.weights import WEIGHTS
from pokewar.cpu.thinking import Thinking
from pokewar.engine import Phase, View
from pokewar.engine.rules import TEAM_SIZE

DOUBT = 0.01  # what is not proved stays this far from 0 and 1
FEATURES = (
    "prize lead", "edge of the cards left", "best pairing", "leading", "carried points",
    "answer's chance", "answer's cost", "lead's chance", "lead's cost",
)  # fmt: skip
# The features see a badge only in how each pair of cards meets with no past. This is what that
# misses or overstates, in log-odds over a whole battle, as measured by `tools.cpu.badges`.
UNSEEN_WORTH = {
    "megaphone": 0.39, "chain": 0.62, "ladder": 0.71, "banner": 0.40, "parachute": 0.21,
    "magnet": 0.63, "slingshot": -0.45, "spyglass": -0.35,
}  # fmt: skip
REMEMBERED = 32
_recent: dict[object, float] = {}


def think_chance(view: View) -> Thinking[float]:
    if view.result:
        return 0.5 if view.result.winner is None else float(view.result.winner == view.seat)
    now = situation_of(view)
    if view.phase is Phase.TRAINER:  # a proof would have to try every trainer
        return _unproved(estimate(now))
    # The table asks several questions at each choice, and all of them start from this.
    key = view.rules, view.teams, view.trainers, view.context, now.facts
    if (chance := _recent.get(key)) is None:
        chance = yield from _chance(now)
        if len(_recent) >= REMEMBERED:
            _recent.clear()
        _recent[key] = chance
    return chance


def _chance(now: Situation) -> Thinking[float]:
    if (yield from surely_wins(now)):
        return 1.0
    if (yield from surely_loses(now)):
        return 0.0
    return _unproved((yield from endgame.chance(now)) if endgame.is_short(now) else estimate(now))


def _unproved(chance: float) -> float:
    return min(max(chance, DOUBT), 1 - DOUBT)


def estimate(now: Situation) -> float:
    return chance_from(sum(map(mul, WEIGHTS, features(now))) + _unseen_edge(now))


def _unseen_edge(now: Situation) -> float:
    badges = now.book.rules.badges
    own, theirs = (
        sum(UNSEEN_WORTH.get(id, 0.0) for id in badges[seat]) for seat in (now.seat, 1 - now.seat)
    )
    return (own - theirs) * sqrt(now.left / TEAM_SIZE)


def features(now: Situation) -> list[float]:
    """What the fitted weights multiply. Who beats whom is always the engine's word."""
    seat, scene = now.seat, now.scene
    own = now.hand | now.pile | (0 if now.led is None else 1 << now.led)
    points = sum(e.talent.points * (1 if e.on == seat else -1) for e in scene.context.effects)
    clash = _coming_clash(now, own)
    values = (
        now.prizes[seat] - now.prizes[1 - seat],
        now.left
        * sum(_edge(now, card, now.theirs, False) for card in PLACES[own])
        / own.bit_count(),
        _pairing(now, seat, own, now.theirs) - _pairing(now, 1 - seat, now.theirs, own),
        (1 if scene.leader == seat else -1) * (1 + now.field / 2),
        -points if scene.context.lowest_wins else points,
        *((*clash, 0, 0) if now.leads else (0, 0, *clash)),
    )
    # Luck moves the lead like a random walk: by the square root of the clashes to come.
    return [value / sqrt(now.left) for value in values]


def _coming_clash(now: Situation, own: Mask) -> tuple[float, float]:
    """For the card led, or else the one that instinct would play: its chance, and its worth."""
    facing, card = now.leads or now.theirs, now.led
    if card is None:
        card = now.instinct.play(now.scene, now.seat, now.hand, facing, now.theirs, now.field)
    worth = _edge(now, card, now.theirs, False)
    if now.leads:  # less what their card is worth to them
        leads = PLACES[now.leads]
        rows = (now.book.plain.row(1 - now.seat, lead) for lead in leads)
        worth -= sum(_net(row, own) for row in rows) / len(leads)
    return _edge(now, card, facing, True) * (1 + now.field / 2), worth


def _edge(now: Situation, card: int, against: Mask, in_this_clash: bool) -> float:
    return _net((now.scene if in_this_clash else now.book.plain).row(now.seat, card), against)


def _net(row: tuple[Mask, Mask], against: Mask) -> float:
    """Wins less losses, as a share of these cards."""
    beats, ties = row
    return (
        2 * (beats & against).bit_count() + (ties & against).bit_count()
    ) / against.bit_count() - 1


def _pairing(now: Situation, seat: int, cards: Mask, others: Mask) -> int:
    """About how many clashes these cards would win if they could pick their victims."""
    wins = 0
    victims = [now.book.plain.row(seat, card)[0] & others for card in PLACES[cards]]
    for beaten in sorted(victims, key=int.bit_count):
        if free := beaten & others:
            others ^= free & -free
            wins += 1
    return wins
