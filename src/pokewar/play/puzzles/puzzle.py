"""What a puzzle is."""

from __future__ import annotations

from dataclasses import dataclass

from pokewar.cards import Card
from pokewar.engine import Game, Move, Position, Rules, Talent, talent_named
from pokewar.engine.rules import Cards, Pair
from pokewar.engine.team.aftermath import aftermath

RULES = Rules("team")
PLAYER, DEFENDER = 0, 1  # seats


@dataclass(frozen=True)
class Puzzle:
    id: str  # stored with each player's progress, so it never changes
    talents: tuple[Talent, ...]  # those that it turns on
    position: Position
    played: Pair[Cards]  # the rounds that led to the position, which show that it can come about
    lead: Card | None = None  # the defender's, if the player starts by answering

    @property
    def opening(self) -> tuple[Move, ...]:
        return (Move(DEFENDER, self.lead),) if self.lead else ()

    def game(self) -> Game:
        """At the player's first choice."""
        game = Game(RULES, 0, position=self.position)
        for move in self.opening:
            game.apply(move)
        return game


def puzzle(
    id: str,
    talents: str,
    *,
    hands: Pair[str],
    played: Pair[str],
    trainers: str,
    prizes: Pair[int],
    last_winner: int,
    lead: str | None = None,
) -> Puzzle:
    """A puzzle from card codes. The leader and the carried effects follow from the last round."""
    left, spent = (_cards(hands[0]), _cards(hands[1])), (_cards(played[0]), _cards(played[1]))
    teams = tuple(sorted(left[0] + spent[0])), tuple(sorted(left[1] + spent[1]))
    context = aftermath(RULES, (spent[0][-1], spent[1][-1]), last_winner).context
    first, second = _cards(trainers)
    position = Position(teams, left, (first, second), prizes, context, len(spent[0]) + 1)
    turns_on = tuple(map(talent_named, talents.split()))
    return Puzzle(id, turns_on, position, spent, Card.parse(lead) if lead else None)


def _cards(codes: str) -> Cards:
    return tuple(map(Card.parse, codes.split()))
