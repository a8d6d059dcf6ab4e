"""One Team Battle of a run: dealing it, sitting down to it, and what came of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pokewar.engine import Clash, Game, Move, Record, Result, Rules
from pokewar.engine.game import SEEDS
from pokewar.engine.rules import Cards, Pair
from pokewar.league.luck import luck, shuffled
from pokewar.league.record import RunRecord
from pokewar.league.route import Opponent, Stop
from pokewar.league.team import Team
from pokewar.play.autosave import Autosave
from pokewar.play.match import Match
from pokewar.play.spec import Aid, Bot, MatchSpec, Origin, Person
from pokewar.storage.saved import Player, SavedGame

PLAYER, OPPONENT = 0, 1  # their seats
TRAINER_PICKS = 2  # the moves that open every battle, which nobody is asked for
AIDS = frozenset(Aid) - {Aid.PLAY_IT_OUT}


@dataclass(frozen=True, slots=True)
class Battle:
    """`game` holds both sides' hidden cards, so screens use `Run.match` until it is over."""

    stop: Stop
    opponent: Opponent
    team: Team  # the player's, as it went in
    game: Game
    cpu_seed: int

    @property
    def result(self) -> Result | None:
        return self.game.result

    @property
    def won(self) -> bool:
        return self.result is not None and self.result.winner == PLAYER

    @property
    def lost(self) -> bool:
        return self.result is not None and self.result.winner == OPPONENT

    @property
    def clash_winners(self) -> Cards:
        """The player's cards that have won a clash, each of which is a step towards evolving."""
        clashes = (event for event in self.game.view(PLAYER).history if isinstance(event, Clash))
        return tuple(clash.cards[PLAYER] for clash in clashes if clash.winner == PLAYER)

    def saved_game(self, names: Pair[str]) -> SavedGame:
        """For Replay and Review. It holds the deal, so it cannot be had any sooner."""
        if not self.result:
            raise ValueError("the battle is not over")
        return _written_down(self, names)


def deal(
    record: RunRecord, stop: Stop, opponent: Opponent, team: Team, badges: tuple[str, ...], nth: int
) -> Battle:
    """The run's `nth` battle. Each is shuffled afresh, so a past one tells nothing of the next."""
    rng = luck(record.seed, "battle", nth)
    seed, cpu_seed = (int(rng.random() * SEEDS) for _ in range(2))
    own = shuffled((creature.card for creature in team), rng)
    theirs = shuffled(opponent.line_up[: len(team)], rng)
    game = Game(rules_for(record, opponent, badges), seed, (own, theirs))
    game.apply(Move(PLAYER, record.trainer))
    game.apply(Move(OPPONENT, opponent.trainer))
    return Battle(stop, opponent, team, game, cpu_seed)


def rules_for(record: RunRecord, opponent: Opponent, badges: tuple[str, ...]) -> Rules:
    handicap = record.helping_hand, 0
    return Rules("team", handicap=handicap, arena=opponent.arena, badges=(badges, opponent.badges))


def sit_down(battle: Battle, names: Pair[str], on_move: Callable[[Record], None]) -> Match:
    """A match that goes on from where the battle stands, and is kept by `on_move` alone."""
    saved = _written_down(battle, names)
    record = saved.record
    seats = Person(names[PLAYER]), Bot(names[OPPONENT], battle.opponent.id)
    opening = record.moves[:TRAINER_PICKS]
    spec = MatchSpec(record.rules, seats, record.deal, opening, Origin.LEAGUE, AIDS)
    return Match(spec, Autosave(saved, None, on_move=on_move))


def _written_down(battle: Battle, names: Pair[str]) -> SavedGame:
    person = Player(names[PLAYER], cpu_seed=battle.cpu_seed)
    cpu = Player(names[OPPONENT], battle.opponent.id, battle.cpu_seed)
    return SavedGame((person, cpu), battle.game.record)
