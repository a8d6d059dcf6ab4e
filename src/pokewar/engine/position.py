"""A Team Battle between two rounds, from which a game can start."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pokewar.cards import TRAINERS, Card
from pokewar.engine.arguments import check_cards, check_pair, checked_deal
from pokewar.engine.context import OPENING, Context, Effect
from pokewar.engine.rules import HAND_SIZE, Cards, Pair, Rules, majority
from pokewar.engine.talents import Talent, talent_named


@dataclass(frozen=True, slots=True)
class Position:
    """A team's cards that are not `left` are spent, and the prizes are some of those."""

    teams: Pair[Cards]
    left: Pair[Cards]  # the hand, and after its sixth card the pile, top first
    trainers: Pair[Card]
    prizes: Pair[int] = (0, 0)
    context: Context = OPENING
    round: int = 1

    def spent(self, seat: int) -> Cards:
        return tuple(card for card in sorted(self.teams[seat]) if card not in self.left[seat])

    def hand(self, seat: int) -> Cards:
        return tuple(sorted(self.left[seat][:HAND_SIZE]))

    def check(self, rules: Rules) -> None:
        """Raise a ValueError unless a game under these rules can go on from here."""
        if not rules.variant.has_teams:
            raise ValueError(f"a {rules.mode} game cannot start from a position")
        for name in ("teams", "left", "trainers", "prizes"):
            check_pair(f"the position's {name}", getattr(self, name))
        teams, left = checked_deal(self.teams, rules), checked_deal(self.left, rules)
        for seat in (0, 1):
            if strangers := set(left[seat]) - set(teams[seat]):
                raise ValueError(f"{min(strangers)} is not in seat {seat}'s team")
        check_cards(*self.trainers)
        if not set(self.trainers) <= set(TRAINERS) or self.trainers[0] is self.trainers[1]:
            raise ValueError("the trainers must be two different aces")
        if any(type(count) is not int or count < 0 for count in self.prizes):
            raise ValueError(f"the prizes must be two counts, not {self.prizes!r:.40}")
        if sum(self.prizes) > (spent := len(self.spent(0) + self.spent(1))):
            raise ValueError(f"{sum(self.prizes)} prizes cannot come from {spent} spent cards")
        if max(self.prizes) >= majority(teams):
            raise ValueError(f"a side with {max(self.prizes)} prizes has won already")
        if type(self.round) is not int or self.round < 1:
            raise ValueError(f"the round must be 1 or more, not {self.round!r:.40}")
        _check_context(self.context)

    def to_dict(self) -> dict[str, Any]:
        context = self.context
        return {
            "teams": [_codes(cards) for cards in self.teams],
            "left": [_codes(cards) for cards in self.left],
            "trainers": _codes(self.trainers),
            "prizes": list(self.prizes),
            "round": self.round,
            "leader": context.leader,
            "last_cards": _codes(context.last_cards),
            "last_winner": context.last_winner,
            "effects": [[talent.id, by, on] for talent, by, on in context.effects],
        }

    @staticmethod
    def from_dict(data: Any) -> Position:
        try:
            effects = tuple(Effect(talent_named(id), by, on) for id, by, on in data["effects"])
            last_cards = _parsed(data["last_cards"])
            context = Context(data["leader"], last_cards, data["last_winner"], False, effects)
            teams, left = (tuple(map(_parsed, data[name])) for name in ("teams", "left"))
            prizes = tuple(data["prizes"])
            return Position(teams, left, _parsed(data["trainers"]), prizes, context, data["round"])
        except KeyError as missing:
            raise ValueError(f"the record's position has no {missing.args[0]}") from None
        except TypeError:
            raise ValueError("the record's position is not as `to_dict` writes it") from None


def _check_context(context: object) -> None:
    if not isinstance(context, Context):
        raise ValueError(f"the context must be a Context, not {context!r:.40}")
    if context.at_war:
        raise ValueError("a position lies between rounds: reach a war by playing a tie")
    if type(context.last_cards) is not tuple or type(context.effects) is not tuple:
        raise ValueError("a context's last cards and effects must be tuples")
    for effect in context.effects:
        if not (isinstance(effect, Effect) and isinstance(effect.talent, Talent)):
            raise ValueError(
                f"{effect!r:.40} is not an Effect: use Effect(talent_of(card), by, on)"
            )
    check_pair("the last cards", context.last_cards)
    check_cards(*context.last_cards, or_none=True)
    seats = [context.leader, *(seat for effect in context.effects for seat in effect[1:])]
    seats += [] if context.last_winner is None else [context.last_winner]
    if any(type(seat) is not int or seat not in (0, 1) for seat in seats):
        raise ValueError("the seats in a context are 0 and 1")
    if any(each.talent.forces_lead and each.on != context.leader for each in context.effects):
        raise ValueError("the seat that is made to lead must be the context's leader")


def _codes(cards: tuple[Card | None, ...]) -> list[str | None]:
    return [str(card) if card else None for card in cards]


def _parsed(codes: Any) -> Any:
    return tuple(None if code is None else Card.parse(code) for code in codes)
