"""Real moments of Team Battles, and a solver that knows only the engine."""

from functools import cache
from random import Random

from pokewar.cards import CREATURES
from pokewar.engine import ARENAS, BADGES, Game, Rules


def with_perks(seed):
    """Each arena rule in turn, and none, with up to five badges a side."""
    rng, arenas = Random(f"perks {seed}"), [*(perk.id for perk in ARENAS), None]
    badges = [[perk.id for perk in rng.sample(BADGES, rng.randint(1, 5))] for _ in range(2)]
    return Rules("team", arena=arenas[seed % len(arenas)], badges=badges)


@cache
def moments(seed, size=12, handicap=(0, 0), perks=False):
    """A copy of a random game before each move after the trainers. Short teams may share cards."""
    rng = Random(seed)
    deal = (
        None if size == 12 else (rng.sample(CREATURES[:24], size), rng.sample(CREATURES[:24], size))
    )
    rules = with_perks(seed) if perks else Rules("team", handicap=handicap)
    game, seen = Game(rules, seed, deal), []
    while game.waiting:
        view = game.view(rng.choice(game.waiting))
        if view.phase != "trainer":
            seen.append(game.copy())
        game.step(view.seat, rng.choice(view.choices))
    return seen


def turns(seeds, **options):
    """Each moment, with the view of a seat that must choose."""
    return [(game, game.view(game.waiting[0])) for s in seeds for game in moments(s, **options)]


def after(game, seat, card):
    twin = game.copy()
    twin.step(seat, card)
    return twin


def can_force_win(games, seat):
    """Whether the seat can force a win in all these games, which look the same to it."""
    games = [game for game in games if not (game.result and game.result.winner == seat)]
    if not games or any(game.result for game in games):
        return not games
    if seat in games[0].waiting:
        choices = games[0].view(seat).choices
        return any(_all_sights([after(g, seat, card) for g in games], seat) for card in choices)
    return _all_sights(
        [after(g, 1 - seat, c) for g in games for c in g.view(1 - seat).choices], seat
    )


def _all_sights(games, seat):
    by_view = {}
    for game in games:
        by_view.setdefault(game.view(seat), []).append(game)
    return all(can_force_win(alike, seat) for alike in by_view.values())


def look_alikes(game, seat):
    """Every game that differs from this one only in which cards the other seat laid face down."""
    record, other = game.record, 1 - seat
    view = game.view(seat)
    if view.stake_counts[other]:
        return None
    if not view.committed[other]:
        return [game]
    start = Game(record.rules, record.seed, record.deal)
    for move in record.moves[:-1]:
        start.apply(move)
    twins = [after(start, other, card) for card in start.view(other).choices]
    return [twin for twin in twins if twin.view(seat) == view]
