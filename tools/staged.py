"""Real games on fixed deals, arranged so that the showy things happen soon."""

from __future__ import annotations

from typing import NamedTuple

from pokewar.cards import POKEWAR_DECK, Card
from pokewar.engine import Move, Rules, View
from pokewar.play.match import Match
from pokewar.play.seeds import Seeds
from pokewar.play.spec import MatchSpec, Person, Scripted
from pokewar.ui.destinations import SitDown
from tools.driver import Driver, cards


class Staged(NamedTuple):
    """The cards that each side lays, in order. They are also the tops of the piles."""

    trainers: str
    player: str
    opponent: str


ORDINARY_ROUNDS = Staged("AS AD", "KH 3C 9D 4S QC 7H", "5C JS 6H TD 2D KS")
DOUBLE_WAR = Staged("AH AC", "8S 2C 3C 4C 9S 5C 6C 2D QH", "8D 2H 3D 4D 9H 5D 6D 7S JD")
JOKER_IN_A_WAR = Staged("AD AS", "TD TC 3H 4H 5H RJ", "7C 9S 2S 3S 4S KS")
SHOWREEL = Staged("AD AH", "9D QC 3S 2C 4D KH", "7H QS 2H 5S 3D JS")


class _InOrder:
    def __init__(self, codes: list[str]) -> None:
        self._cards = map(Card.parse, codes)

    def choose(self, view: View) -> Card:
        return next(self._cards, view.choices[0])


def sit_down_to(ui: Driver, staged: Staged) -> list[str]:
    """Open the table, with the rest of the deck below. Returns the cards the player must lay."""
    tops = staged.player.split(), staged.opponent.split()
    rest = [card.code for card in POKEWAR_DECK if card.code not in tops[0] + tops[1]]
    rest.sort(key=lambda code: Card.parse(code).index * 17 % 54)  # mixed, the same way each time
    first, second = (cards(" ".join(tops[seat] + rest[seat::2])) for seat in (0, 1))
    seats = Person("Ann"), Scripted("Rival", _InOrder(tops[1]))
    trainers = tuple(map(Move, (0, 1), cards(staged.trainers)))
    spec = MatchSpec(Rules(), seats, (first, second), trainers)
    ui.app.go(SitDown(Match.begin(spec, Seeds(1, 1))))
    ui.settle()
    return tops[0]
