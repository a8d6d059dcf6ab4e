"""A run as it stands, and the choices that move it on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pokewar.engine import Action, Move, Record, Rules
from pokewar.engine.rules import Cards, Pair
from pokewar.league.battle import PLAYER, Battle, deal, rules_for, sit_down
from pokewar.league.content import CONTENTS, HEARTS
from pokewar.league.luck import luck, shuffled
from pokewar.league.record import RunRecord
from pokewar.league.rewards import Offer, Reward, RewardKind, draw_offer, rewarded
from pokewar.league.route import Opponent, Stop, StopKind, draw_route
from pokewar.league.team import Evolution, Team, evolutions, grown, newcomer
from pokewar.play.match import Match


class IllegalChoice(ValueError):
    """The choice is not open now. The run is unchanged."""


class Stage(Enum):
    """What a run needs next, and the method that gives it."""

    CHALLENGER = auto()  # `challenge` one of the `encounters`
    READY = auto()  # `fight`, once the `encounter` has been announced
    BATTLE = auto()  # moves, through a `match`
    EVOLVING = auto()  # `watched`, once the `evolutions` have been shown
    REWARD = auto()  # `take` one of the `rewards`
    BADGE = auto()  # `take_badge`, one of the `badges_offered`
    CLEARED = auto()
    OUT_OF_HEARTS = auto()


class Encounter(NamedTuple):
    """All that is announced before a battle."""

    opponent: Opponent
    team: Cards  # those that they field, sorted
    rules: Rules
    offer: Offer | None  # None for the Champion


class Run:
    """Plays a record back. After that, every choice goes to `save` before its method returns.

    >>> from pokewar.cards import Card
    >>> run = Run(RunRecord(seed=7, trainer=Card.parse("AH")))
    >>> run.challenge(run.encounters[0].opponent.id)
    >>> run.fight()
    >>> Run(run.record).stage
    <Stage.BATTLE: 3>
    """

    def __init__(self, record: RunRecord, save: Callable[[RunRecord], None] | None = None) -> None:
        assert record.trainer.element
        self.content = CONTENTS[record.version]
        self.route = draw_route(record)
        self.stop: Stop = self.route[0]  # where the player is; those before it have been won
        start = self.content.starts[record.trainer.element]
        self.team: Team = tuple(newcomer(self.content, card) for card in start)
        self.hearts: int | None = None if record.stroll else HEARTS
        self.badges: tuple[str, ...] = ()
        self.battle: Battle | None = None  # the one being fought
        self.battles: tuple[Battle, ...] = ()  # those that are over, lost ones too
        self.evolutions: tuple[Evolution, ...] = ()  # already in the team, but not yet shown
        self.evolved: tuple[Evolution, ...] = ()  # all of this run's
        self.caught: Cards = ()  # every creature that joined on the way, by a swap too
        self.taken: tuple[Reward, ...] = ()
        self._stage = Stage.CHALLENGER  # what waits behind any evolutions
        self._start, self._choices = record, list(record.choices)
        self._arrive(self.stop)
        for number, choice in enumerate(record.choices, 1):
            try:
                self._apply(choice)
            except IllegalChoice as fault:
                raise IllegalChoice(f"choice {number} of the run is illegal: {fault}") from None
        self.save = save

    # ---- Looking

    @property
    def record(self) -> RunRecord:
        return replace(self._start, choices=tuple(self._choices))

    @property
    def stage(self) -> Stage:
        return Stage.EVOLVING if self.evolutions else self._stage

    @property
    def cleared(self) -> bool:
        """True from the winning move on, even with evolutions still to show. So is `over`."""
        return self._stage is Stage.CLEARED

    @property
    def over(self) -> bool:
        return self._stage in (Stage.CLEARED, Stage.OUT_OF_HEARTS)

    @property
    def encounters(self) -> tuple[Encounter, ...]:
        """Whom the player may fight at this stop."""
        return tuple(map(self._announce, self.stop.opponents))

    @property
    def encounter(self) -> Encounter:
        """The one being fought, about to be, or just won. Before a choice, the first of the two."""
        return self._announce(self._opponent)

    @property
    def rewards(self) -> tuple[Reward, ...]:
        offer = self.encounter.offer if self._stage is Stage.REWARD else None
        return offer.rewards(self.team) if offer else ()

    @property
    def badges_offered(self) -> tuple[str, ...]:
        """What this stop's leader gives a choice of. It is known before the battle."""
        if self.stop.kind is not StopKind.LEADER:
            return ()
        drawn = shuffled(self.content.badges, luck(self._start.seed, "badges", self.stop.number))
        return tuple(each for each in drawn if each not in self.badges)[
            : self.content.badges_offered
        ]

    def beaten_at(self, stop: Stop) -> Opponent | None:
        won = (battle for battle in self.battles if battle.won and battle.stop == stop)
        return next((battle.opponent for battle in won), None)

    def team_after(self, reward: Reward) -> Team:
        """A preview, which changes nothing."""
        offer = self.encounter.offer
        if offer is None or reward not in self.rewards:
            raise IllegalChoice(f"{reward} is not on offer")
        return rewarded(self.content, self.team, offer, reward)

    def _announce(self, opponent: Opponent) -> Encounter:
        faced, offer = opponent.line_up[: len(self._arrived_with)], None
        if self.stop.kind is not StopKind.CHAMPION:
            rng = luck(self._start.seed, "offer", self.stop.number, int(opponent.tough))
            offer = draw_offer(self._arrived_with, faced, opponent.role, rng)
        rules = rules_for(self._start, opponent, self.badges)
        return Encounter(opponent, tuple(sorted(faced)), rules, offer)

    # ---- Choosing

    def challenge(self, opponent_id: str) -> None:
        """The player may change their mind until they `fight`."""
        self._choose(f"meet {opponent_id}")

    def fight(self) -> None:
        self._choose("fight")

    def match(self, names: Pair[str]) -> Match:
        """The battle as it stands, for the table. `names` are the player's and the opponent's."""
        if self.battle is None:
            raise IllegalChoice("no battle is being fought")
        return sit_down(self.battle, names, partial(self._follow, self.battle))

    def move(self, move: Move) -> None:
        """Either side's move, where there is no `match` to bring it."""
        self._choose(str(move))

    def watched(self) -> None:
        """Only a bookmark: without it the evolutions stand, and are shown again."""
        if self.evolutions:
            self._choose("seen")

    def take(self, reward: Reward) -> None:
        self._choose(str(reward))

    def take_badge(self, badge: str) -> None:
        self._choose(f"badge {badge}")

    def _follow(self, battle: Battle, played: Record) -> None:
        known = battle.game.record.moves
        if battle is not self.battle or played.moves[: len(known)] != known:
            raise IllegalChoice("the run has gone on without this match")
        for move in played.moves[len(known) :]:
            self.move(move)

    def _choose(self, choice: str) -> None:
        self._apply(choice)
        self._choices.append(choice)
        if self.save:
            self.save(self.record)

    # ---- What a choice does

    def _apply(self, choice: str) -> None:
        verb, _, what = choice.partition(" ")
        stage, unshown = self._stage, len(self.evolutions)
        opponents = {opponent.id: opponent for opponent in self.stop.opponents}
        if self.battle:
            self._play(self.battle, choice)
        elif verb == "meet" and stage in (Stage.CHALLENGER, Stage.READY) and what in opponents:
            self._opponent, self._stage = opponents[what], Stage.READY
        elif choice == "fight" and stage is Stage.READY:
            nth, self._stage = len(self.battles), Stage.BATTLE
            self.battle = deal(self._start, self.stop, self._opponent, self.team, self.badges, nth)
        elif reward := next((each for each in self.rewards if str(each) == choice), None):
            self._reward(reward)
        elif verb == "badge" and stage is Stage.BADGE and what in self.badges_offered:
            self.badges += (what,)
            self._arrive(self.route[self.stop.number + 1])
        elif not (choice == "seen" and unshown):
            raise IllegalChoice(f"{choice!r:.40} is not open at the {stage.name.lower()} stage")
        self.evolutions = self.evolutions[unshown:]  # whoever goes on has seen them

    def _play(self, battle: Battle, choice: str) -> None:
        try:
            move = Move.parse(choice)
            if move.action is Action.CALL or (move.action is Action.RESIGN and move.seat != PLAYER):
                raise ValueError("a battle is fought to its end, unless the player resigns")
            battle.game.apply(move)
        except ValueError as fault:
            raise IllegalChoice(str(fault)) from None
        if battle.result:
            self._settle(battle)

    def _settle(self, battle: Battle) -> None:
        """Clashes count in a lost battle too, so the player comes back to it stronger."""
        self.battle, self.battles, winners = None, (*self.battles, battle), battle.clash_winners
        self._become(tuple(grown(self.content, c, winners.count(c.card)) for c in self.team))
        if battle.won:
            self._stage = Stage.CLEARED if self.stop is self.route[-1] else Stage.REWARD
            return
        if battle.lost and self.hearts:
            self.hearts -= 1
        if self.hearts == 0:
            self._stage = Stage.OUT_OF_HEARTS
        else:
            self._arrive(self.stop)

    def _reward(self, reward: Reward) -> None:
        team = self.team_after(reward)
        if reward.kind is not RewardKind.TRAIN:
            self.caught += tuple(each.card for each in team if each not in self.team)
        self.taken += (reward,)
        self._become(team)
        if self.badges_offered:
            self._stage = Stage.BADGE
        else:
            self._arrive(self.route[self.stop.number + 1])

    def _become(self, team: Team) -> None:
        steps, self.team = evolutions(self.team, team), team
        self.evolutions += steps
        self.evolved += steps

    def _arrive(self, stop: Stop) -> None:
        self.stop, self._opponent, self._arrived_with = stop, stop.opponents[0], self.team
        self._stage = Stage.CHALLENGER if len(stop.opponents) > 1 else Stage.READY
