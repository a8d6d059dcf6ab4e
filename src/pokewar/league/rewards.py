"""What a win offers: catch a creature, train one, or swap one."""

from __future__ import annotations

from enum import StrEnum
from random import Random
from typing import NamedTuple

from pokewar.cards import CREATURES, Card
from pokewar.cpu.random_picks import pick
from pokewar.engine.rules import TEAM_SIZE, Cards
from pokewar.league.content import Content, Role
from pokewar.league.luck import shuffled
from pokewar.league.route import nearest
from pokewar.league.team import Team, grown, newcomer


class RewardKind(StrEnum):
    CATCH = "catch"
    TRAIN = "train"
    SWAP = "swap"
    SKIP = "skip"  # so that nobody is made to swap a creature that they love


class Reward(NamedTuple):
    kind: RewardKind
    card: Card | None = None  # the one to catch, to train, or to give away

    def __str__(self) -> str:
        return f"{self.kind} {self.card}" if self.card else self.kind.value


class Offer(NamedTuple):
    """It is announced before the battle, and is the same after it."""

    catches: Cards  # the best of the opponent's team. Empty once the player has twelve
    training: int  # the clashes that training one creature is worth
    swap: Card  # joins in place of whichever creature the player gives away

    def rewards(self, team: Team) -> tuple[Reward, ...]:
        return (
            *(Reward(RewardKind.CATCH, card) for card in self.catches),
            *(Reward(RewardKind.TRAIN, each.card) for each in team if each.next_card),
            *(Reward(RewardKind.SWAP, each.card) for each in team),
            Reward(RewardKind.SKIP),
        )


def draw_offer(team: Team, faced: Cards, role: Role, rng: Random) -> Offer:
    """It depends on the team's families alone, which no battle changes."""
    owned = {card for creature in team for card in creature.family}
    wild = [card for card in shuffled(faced, rng) if card not in owned]
    wild.sort(key=lambda card: -card.rank)
    catches = sorted(wild[: role.catches]) if len(team) < TEAM_SIZE else []
    rank = sum(card.rank for card in faced) / len(faced) + role.swap_rank
    strangers = (card for card in CREATURES if card not in owned and card not in catches)
    return Offer(tuple(catches), role.training, pick(nearest(strangers, rank), rng))


def rewarded(content: Content, team: Team, offer: Offer, reward: Reward) -> Team:
    if reward.kind is RewardKind.CATCH and reward.card:
        return (*team, newcomer(content, reward.card))
    if reward.kind is RewardKind.TRAIN:
        return tuple(
            grown(content, each, offer.training) if each.card is reward.card else each
            for each in team
        )
    return tuple(
        newcomer(content, offer.swap) if each.card is reward.card else each for each in team
    )
