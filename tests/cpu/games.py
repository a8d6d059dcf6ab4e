"""Games for the CPU tests to look at."""

from random import Random

from pokewar.cards import POKEWAR_DECK, Card
from pokewar.engine import Game, Rules

HOUSE_RULES = [
    Rules(mode, joker, underdog)
    for mode in ("full", "quick")
    for joker in ("wipe", "steal")
    for underdog in (False, True)
]


def cards(codes):
    return tuple(map(Card.parse, codes.split()))


def dealt(first, second, trainers="AS AH", **rules):
    """A game from fixed piles, with its trainers picked."""
    game = Game(Rules(**rules), seed=1, deal=(cards(first), cards(second)))
    for seat, trainer in enumerate(cards(trainers)):
        game.step(seat, trainer)
    return game


def dealt_in_full(first, second, trainers="AS AH", **rules):
    """The same, with the rest of the deck under the piles, so that neither seat can deduce it."""
    rest = [card.code for card in POKEWAR_DECK if card.code not in f"{first} {second}"]
    return dealt(" ".join([first, *rest[::2]]), " ".join([second, *rest[1::2]]), trainers, **rules)


def play(game, first, second):
    """Each seat lays these cards, taking turns."""
    for pair in zip(cards(first), cards(second), strict=True):
        for seat, card in enumerate(pair):
            game.step(seat, card)
    return game


def short_deal(rules, seed):
    """A few cards of neighbouring ranks, so that wars are common and piles run dry."""
    rng = Random(seed)
    deck = rng.sample([*rules.deck[:2], *rules.deck[-14:]], rng.randint(2, 16))
    cut = rng.randint(1, len(deck) - 1)
    return Game(rules, seed, deal=(deck[:cut], deck[cut:]))


def turns(game, seed, rounds=60):
    """Play at random, seats in any order, yielding each seat just before it moves."""
    rng = Random(seed)
    while game.waiting and game.view(0).round <= rounds:
        seat = rng.choice(game.waiting)
        yield seat
        choices = game.view(seat).choices
        game.step(seat, rng.choice(choices) if choices else None)


def varied_games(rules, short=12):
    return [Game(rules, seed=3), *(short_deal(rules, seed) for seed in range(short))]
