"""The table as it is shown, which trails the game while cards are on their way.

Everything that moves notes when it began, so a picture depends only on `Board.now`: motion runs
on time, and skipping it is just moving the clock on.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from pokewar.cards import Card
from pokewar.engine import Clash, Event, Phase, RoundEnded, View, WarDeclared
from pokewar.engine.rules import Cards, Pair
from pokewar.text import words
from pokewar.ui.kit.motion import clamp, ease_in_out, ease_out, lerp
from pokewar.ui.table.layout import Layout, Pose

GLIDE, LIFT, FLIP, LUNGE = 0.32, 0.1, 0.22, 0.26  # seconds
LONG_AGO = -1e9
NOT_YET = math.inf


class Piece:
    """One card on the table. `card` is None while it lies face down."""

    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        self.card = card
        self.target = pose
        self._start, self._began, self._seconds = pose, LONG_AGO, GLIDE
        self._was, self._flipped = card, LONG_AGO
        self._lunged, self._reach = LONG_AGO, 0.0

    def glide(self, target: Pose, now: float, seconds: float = GLIDE) -> None:
        if target != self.target:
            self._start, self.target = self.pose(now), target
            self._began, self._seconds = now, seconds

    def turn(self, card: Card | None, now: float) -> None:
        if card is not self.card:
            self._was, self.card, self._flipped = self.card, card, now

    def lunge(self, reach: float, now: float) -> None:
        """Dart sideways and come back."""
        self._lunged, self._reach = now, reach

    @property
    def rests_at(self) -> float:
        return max(self._began + self._seconds, self._flipped + FLIP, self._lunged + LUNGE)

    def pose(self, now: float) -> Pose:
        if now >= self.rests_at:
            return self.target
        share, start, end = (now - self._began) / self._seconds, self._start, self.target
        eased = ease_in_out(ease_out(share) * 0.55 + clamp(share) * 0.45)
        dart = self._reach * math.sin(math.pi * clamp((now - self._lunged) / LUNGE)) ** 3
        return Pose(
            lerp(start.x, end.x, eased) + dart,
            lerp(start.y, end.y, eased),
            lerp(start.width, end.width, eased),
            end.angle,
            lerp(start.alpha, end.alpha, eased**3),
        )

    def face(self, now: float) -> tuple[Card | None, float]:
        """What shows, and how wide it looks as it turns over."""
        share = clamp((now - self._flipped) / FLIP)
        return (self._was if share < 0.5 else self.card), abs(math.cos(math.pi * share))


@dataclass
class Side:
    hand: list[Piece] = field(default_factory=list)
    fighter: Piece | None = None
    stakes: list[Piece] = field(default_factory=list)
    ties: list[Piece] = field(default_factory=list)
    stakes_owed: int = 0
    pile: int = 0
    prizes: int = 0
    top_prize: Card | None = None

    @property
    def row_length(self) -> int:
        return len(self.stakes) + self.stakes_owed + len(self.ties)


@dataclass
class Showdown:
    """A clash and its sums. It stays, as a picture, until the next card is played."""

    clash: Clash
    verdict: str
    began: float = LONG_AGO
    decided: float = LONG_AGO
    cleared: float = NOT_YET  # when the real cards left the field
    closed: float = NOT_YET
    war_rows: Pair[Cards] = ((), ())
    round: int = 0  # known once the field is cleared


class Board:
    def __init__(
        self, layout: Layout, names: Pair[str], views: Pair[View], shown: set[int]
    ) -> None:
        """The table at rest, with the hands of the `shown` seats face up."""
        view = views[0]
        self.layout, self.names, self.shown = layout, names, shown
        self.rules, self.trainers = view.rules, view.trainers
        self.now = 0.0
        self.round = view.round
        self.rounds = [event for event in view.history if isinstance(event, RoundEnded)]
        self.score = self.old_score = _score_at_round_start(view)
        self.scored = LONG_AGO
        self.sides = Side(), Side()
        self.leaving: list[Piece] = []  # on their way off the table
        self.waiting_to_leave: list[Piece] = []
        self.lifted: Piece | None = None
        self.showdown: Showdown | None = None
        self.war_link = 0
        self.coached: list[int] = []  # the seats that the coach is playing
        self.notice = ""  # takes the verdict's place on the ribbon
        self._recall_showdown(view)
        for seat in (0, 1):
            self._lay_out(views[seat])
        self.arrange()
        self.now = max([piece.rests_at for piece in self.pieces()] + [0.0])

    def _lay_out(self, view: View) -> None:
        seat, side = view.seat, self.sides[view.seat]
        start = self.layout.pile(seat)
        side.hand = [Piece(start, card if seat in self.shown else None) for card in view.hand]
        side.pile = view.counts[seat] - len(view.hand)
        side.prizes = view.prizes[seat]
        if side.prizes:
            side.top_prize = next(e.taken[-1] for e in reversed(self.rounds) if e.winner == seat)
        side.stakes_owed = view.stakes_owed[seat]
        turned = self.rounds[-1].stakes[seat] if view.result and self.rounds else ()
        side.stakes = [
            Piece(start, turned[i] if turned else None) for i in range(view.stake_counts[seat])
        ]
        side.ties = [Piece(start, card) for card in view.played[seat]]
        if view.committed[seat]:
            side.fighter = Piece(start)
        elif side.ties and self.showdown:
            side.fighter = side.ties.pop()

    def _recall_showdown(self, view: View) -> None:
        after: list[Event] = []
        for event in reversed(view.history):
            if isinstance(event, Clash):
                sequel = after[-1]  # a clash leads straight to a war or to the round's end
                if isinstance(sequel, WarDeclared) and not view.result:
                    self.war_link = sequel.link
                if not (any(view.committed) or stakes_are_down(view)):
                    self.showdown = self.showdown_for(event, sequel)
                    if isinstance(sequel, RoundEnded) and (sequel.taken or sequel.gone):
                        self.leave_picture(sequel, LONG_AGO)
                return
            after.append(event)

    def showdown_for(self, clash: Clash, sequel: Event) -> Showdown:
        end = sequel if isinstance(sequel, RoundEnded) else None
        link = sequel.link if isinstance(sequel, WarDeclared) else 0
        return Showdown(clash, words.verdict(clash, end, link, self.names, self.rules))

    def leave_picture(self, end: RoundEnded, when: float) -> None:
        """The cards go, and a picture of them stays to be read."""
        if self.showdown:
            first, second = (end.stakes[seat] + end.played[seat][:-1] for seat in (0, 1))
            self.showdown.cleared, self.showdown.war_rows = when, (first, second)
            self.showdown.round = end.round

    def arrange(self, seconds: float = GLIDE) -> None:
        """Send every piece towards its place."""
        layout, now = self.layout, self.now
        for seat, side in enumerate(self.sides):
            for i, piece in enumerate(side.hand):
                piece.glide(
                    layout.hand(seat, i, len(side.hand), piece is self.lifted), now, seconds
                )
            row = [*side.stakes, *[None] * side.stakes_owed, *side.ties]
            for i, laid in enumerate(row):
                if laid:
                    laid.glide(layout.war_row(seat, i, len(row)), now, seconds)
            if side.fighter:
                side.fighter.glide(layout.fighter(seat), now, seconds)

    def lift(self, piece: Piece | None) -> None:
        if piece is not self.lifted:
            self.lifted = piece
            self.arrange(LIFT)

    def conceal(self) -> None:
        """Turn the hands face down at once, leaving no trace of what was pointed at."""
        self.shown, self.lifted = set(), None
        for seat, side in enumerate(self.sides):
            count = len(side.hand)
            side.hand = [Piece(self.layout.hand(seat, i, count)) for i in range(count)]

    def set_score(self, score: Pair[int]) -> None:
        self.old_score, self.score, self.scored = self.score, score, self.now

    def pieces(self) -> Iterator[Piece]:
        """From the bottom up. A row goes left to right, so that every rank shows."""
        for side in self.sides:
            yield from sorted(side.stakes + side.ties, key=lambda piece: piece.target.x)
            yield from (piece for piece in side.hand if piece is not self.lifted)
        winner = self.showdown.clash.winner if self.showdown else None
        for side in self.sides[::-1] if winner == 0 else self.sides:
            if side.fighter:
                yield side.fighter
        if self.lifted:
            yield self.lifted
        yield from self.waiting_to_leave
        yield from self.leaving


def stakes_are_down(view: View) -> bool:
    """Whether a war's stakes have all been laid, and it waits for the cards that decide it."""
    war = view.history[-1]
    laid = isinstance(war, WarDeclared) and any(war.stakes)
    return laid and view.phase is Phase.PLAY and not view.rules.classic


def _score_at_round_start(view: View) -> Pair[int]:
    """Cards on the field count for whoever laid them, until the round is settled."""
    if view.result or view.rules.mode == "quick":
        return words.standing(view)
    first, second = (
        view.counts[seat] + view.stake_counts[seat] + len(view.played[seat]) + view.committed[seat]
        for seat in (0, 1)
    )
    return first, second
