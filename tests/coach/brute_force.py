"""Slow and plain answers, which share no code with the coach."""

from itertools import permutations, product

from pokewar.engine import Game, Phase, Verdict, judge


def unshown(game):
    """Every card that an onlooker has not seen, and how many each seat can still fight with."""
    sides = game._sides
    cards = [c for s in sides for c in (*s.hand, *s.pile, *s.stakes, s.chosen) if c]
    return cards, [len(s.hand) + len(s.pile) + bool(s.chosen) - s.stakes_owed for s in sides]


def quick_endings(game):
    """(Who wins the next clash, the final lead of seat 0), for every order of the unshown cards."""
    view, (cards, fighters) = game.view(0), unshown(game)
    clashes = {pair: judge(view.rules, pair, view.trainers) for pair in permutations(cards, 2)}
    endings = set()
    for order in permutations(cards):
        left, lead, winners = fighters, view.prizes[0] - view.prizes[1], []
        field = 2 * len(view.played[0]) + len(cards) - sum(fighters)
        while all(left):
            clash, order = clashes[order[:2]], order[2:]
            left, field = [count - 1 for count in left], field + 2
            winners.append(clash.winner)
            if clash.verdict is Verdict.TIE and all(left):
                stakes = [min(3, count - 1) for count in left]
                left, field = [left[0] - stakes[0], left[1] - stakes[1]], field + sum(stakes)
                continue
            if clash.winner is not None:
                lead += (field - (clash.verdict is Verdict.STEAL)) * (1 - 2 * clash.winner)
            field = 0
        endings.add((winners[0], lead))
    return endings


def _plans(game, seat):
    """Every way to lay the stakes and then a fighter. The piles must be empty."""
    view = game.view(seat)
    owed = view.stakes_owed[seat] if view.phase is Phase.STAKE else 0
    return sorted({(*sorted(p[:-1]), p[-1]) for p in permutations(view.hand, owed + 1)})


def _after(game, plans):
    game = Game.from_record(game.record)
    for part in (slice(-1), slice(-1, None)):
        for seat in (0, 1):
            for card in plans[seat][part]:
                game.step(seat, card)
    return game


def solve(game, value_of):
    """Seat 0's result, played out on the engine; `value_of` settles each table of results."""
    if game.result:
        return {0: 1, 1: 0, None: 0.5}[game.result.winner]
    rows, columns = _plans(game, 0), _plans(game, 1)
    results = {plans: solve(_after(game, plans), value_of) for plans in product(rows, columns)}
    return value_of([[results[row, column] for column in columns] for row in rows])


def assured(table):
    """The most that the rows can be sure of."""
    return max(map(min, table))


def at_best(table):
    """The least that the columns can hold the rows to."""
    return min(map(max, zip(*table, strict=True)))
