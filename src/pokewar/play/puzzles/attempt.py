"""One try at a puzzle. It is never saved, and counts in no record."""

from __future__ import annotations

from dataclasses import replace

from pokewar.cards import Card
from pokewar.engine import Game, Laid, Move, View
from pokewar.play.autosave import Autosave, written_down
from pokewar.play.match import Match
from pokewar.play.puzzles.puzzle import DEFENDER, PLAYER, RULES, Puzzle
from pokewar.play.puzzles.solver import after, can_win, stubborn_defence
from pokewar.play.seeds import Seeds
from pokewar.play.sight import Sight, Update
from pokewar.play.spec import MatchSpec, Origin, Person, Scripted


class Defender:
    """It looks at the game itself, because a view would hide the player's lead and stake."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def choose(self, view: View) -> Card:
        return stubborn_defence(self._game)


class Attempt(Match):
    """Both hands are open, so a lead is no secret either: it is shown face up."""

    def __init__(self, puzzle: Puzzle, player: str, defender: str) -> None:
        game = puzzle.game()
        spec = MatchSpec(
            RULES,
            (Person(player), Scripted(defender, Defender(game))),
            opening=puzzle.opening,
            origin=Origin.PUZZLE,
            aids=frozenset(),
            position=puzzle.position,
            open_hands=True,
        )
        super().__init__(spec, Autosave(written_down(spec, Seeds(0, 0)), None), game)
        self.puzzle = puzzle

    @property
    def solved(self) -> bool:
        return self.result is not None and self.result.winner == PLAYER

    @property
    def began_well(self) -> bool:
        """Whether the player's first card was the one that wins."""
        moves = self._game.record.moves[len(self.puzzle.opening) :]
        first = moves[0].card if moves else None
        return first is not None and can_win(after(self.puzzle.game(), first))

    @property
    def _lead(self) -> Card | None:
        return self._game.view(PLAYER).chosen or self._game.view(DEFENDER).chosen

    @property
    def sight(self) -> Sight:
        sight = super().sight
        return replace(sight, view=sight.view._replace(led=self._lead))

    @property
    def choice(self) -> View | None:
        """The defender's stakes are not among the cards that can still come."""
        if (view := super().choice) is None:
            return None
        staked = self._game.view(DEFENDER).stakes
        theirs = tuple(card for card in view.unseen[DEFENDER] if card not in staked)
        return view._replace(led=self._lead, unseen=(view.unseen[PLAYER], theirs))

    def _make(self, move: Move) -> Update:
        update = super()._make(move)
        events = tuple(
            replace(event, shown=move.card) if isinstance(event, Laid) and event.shown else event
            for event in update.events
        )
        return replace(update, events=events, sight=self.sight)

    def think_ahead(self, slices: int) -> None:
        """The defender stakes only when it has seen the player's stake."""

    def call_if_settled(self) -> None:
        """The last round is often the point, so it is always played."""
