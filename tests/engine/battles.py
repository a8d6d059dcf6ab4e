"""Team Battles on fixed deals."""

from pokewar.cards import Card
from pokewar.engine import Game, Rules
from tests.engine.support import cards

# Never played. With six of these a side, no test's few prizes reach a majority by accident.
RESERVES = cards("KD QD KC QC QS KS KH JD TC JS 9C 8D")


def battle(first, second, trainers="AS AC", pad=True, **rules):
    """Ready for seat 1's first lead. With these trainers, Fire and Grass earn no bonus."""
    teams = [cards(first), cards(second)]
    if pad:
        teams = [team + tuple(c for c in RESERVES if c not in team)[:6] for team in teams]
    game = Game(Rules("team", **rules), seed=1, deal=tuple(teams))
    for seat, trainer in enumerate(cards(trainers)):
        game.step(seat, trainer)
    return game


def fight(game, *pairs):
    """Lay each pair, given by seat, in the order the game asks. Returns the last pair's events."""
    for pair in pairs:
        codes, events = pair.split(), []
        order = (
            game.waiting
            if game.view(0).phase == "stake"
            else (game.waiting[0], 1 - game.waiting[0])
        )
        for seat in order:
            events += game.step(seat, Card.parse(codes[seat]))
    return events


def played_out(*pairs, **options):
    """A battle of just these pairs and some reserves, and the events of its last pair."""
    first, second = (" ".join(pair.split()[seat] for pair in pairs) for seat in (0, 1))
    game = battle(first, second, **options)
    return game, fight(game, *pairs)
