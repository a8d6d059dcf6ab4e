"""The table as it is shown, which trails the game while cards are on their way.

Everything that moves notes when it began, so a picture depends only on `Board.now`: motion runs
on time, and skipping it is just moving the clock on.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pokewar.cards import Card
from pokewar.engine import Clash, Dealt, Event, RoundEnded, Talent, View, WarDeclared
from pokewar.engine.rules import Pair
from pokewar.play.sight import Sight
from pokewar.text import words
from pokewar.ui.table.fight import Fight
from pokewar.ui.table.layout import Layout, Pose
from pokewar.ui.table.piece import GLIDE, LONG_AGO, NOT_YET, Piece

LIFT = 0.1  # seconds


@dataclass
class Half:
    """One seat's cards on the table."""

    hand: list[Piece] = field(default_factory=list)
    fighter: Piece | None = None
    stakes: list[Piece] = field(default_factory=list)
    ties: list[Piece] = field(default_factory=list)
    stakes_owed: int = 0
    pile: int = 0
    prizes: int = 0
    top_prize: Card | None = None

    @property
    def war_row(self) -> list[Piece | None]:
        """None for a stake that is still owed."""
        return [*self.ties, *self.stakes, *[None] * self.stakes_owed]

    @property
    def on_field(self) -> list[Piece]:
        return self.ties + self.stakes + ([self.fighter] if self.fighter else [])


@dataclass
class Showdown:
    """The last clash. Its sums stay to be read until the next one."""

    clash: Clash
    verdict: str
    end: RoundEnded | None  # None if it led to a war
    counted: float = LONG_AGO  # when the ranks came up; the bonuses land after that
    decided: float = LONG_AGO
    over: float = LONG_AGO  # when the creatures went back to their cards
    stepped_back: float = NOT_YET  # when it gave way to the next choice


class Callout(NamedTuple):
    """A talent's beat."""

    talent: Talent
    seat: int
    deed: str
    began: float
    ends: float


class Board:
    def __init__(self, layout: Layout, names: Pair[str], sight: Sight) -> None:
        """The table at rest."""
        view = sight.view
        self.layout, self.names = layout, names
        self.rules, self.trainers = view.rules, view.trainers
        self.now = 0.0
        self.shown = {seat for seat in (0, 1) if sight.hands[seat] is not None}  # hands face up
        self.dealt = next((e.counts for e in view.history if isinstance(e, Dealt)), view.counts)
        self.round = view.round
        self.rounds = [event for event in view.history if isinstance(event, RoundEnded)]
        self.score = self.old_score = _score_at_round_start(view)
        self.scored = LONG_AGO
        self.match_point: tuple[int, ...] = ()  # the seats that can win the game with this round
        self.halves = Half(), Half()
        self.leaving: list[Piece] = []  # on their way off the table
        self.lifted: Piece | None = None
        self.showdown: Showdown | None = None
        self.fight: Fight | None = None
        self.war_link = 0
        self.loot_on_show = False
        self.coached: tuple[int, ...] = ()  # the seats that the coach is playing
        self.notice = ""  # takes the verdict's place on the ribbon
        self.teams, self.unseen = view.teams, view.unseen
        self.context, self.led = view.context, view.led
        self.callouts: list[Callout] = []
        self._recall_showdown(view)
        for seat in (0, 1):
            self._lay_out(seat, sight)
        self.arrange()
        self.now = max([piece.rests_at for piece in self.pieces()] + [0.0])

    def _lay_out(self, seat: int, sight: Sight) -> None:
        view, half, start = sight.view, self.halves[seat], self.layout.pile(seat)
        hand = sight.hands[seat] or (None,) * view.hand_sizes[seat]
        half.hand = [Piece(start, card) for card in hand]
        half.pile = view.counts[seat] - len(hand)
        half.prizes = view.prizes[seat]
        half.top_prize = self.top_prize(seat) if half.prizes else None
        half.stakes_owed = view.stakes_owed[seat]
        turned = self.rounds[-1].stakes[seat] if view.result and self.rounds else ()
        half.stakes = [
            Piece(start, turned[i] if turned else None) for i in range(view.stake_counts[seat])
        ]
        half.ties = [Piece(start, card) for card in view.played[seat]]
        half.fighter = Piece(start, self.led_card) if view.committed[seat] else None

    @property
    def led_card(self) -> Card | None:
        """A lead that lies face up."""
        return self.led if isinstance(self.led, Card) else None

    def top_prize(self, seat: int) -> Card | None:
        """None for one that was won before the game's record begins."""
        prizes: list[Card] = []
        for end in self.rounds:
            if end.winner == seat:
                prizes += end.taken + end.talents.plundered
            elif end.talents.plundered:
                del prizes[-len(end.talents.plundered) :]
        return prizes[-1] if prizes else None

    def _recall_showdown(self, view: View) -> None:
        sequel: Event | None = None  # a clash leads straight to a war or to the round's end
        for event in reversed(view.history):
            if isinstance(event, Clash) and sequel:
                self.showdown = self.showdown_for(event, sequel)
                if isinstance(sequel, WarDeclared) and not view.result:
                    self.war_link = sequel.link
                return
            sequel = event

    def showdown_for(self, clash: Clash, sequel: Event) -> Showdown:
        end = sequel if isinstance(sequel, RoundEnded) else None
        link = sequel.link if isinstance(sequel, WarDeclared) else 0
        return Showdown(clash, words.verdict(clash, end, link, self.names, self.rules), end)

    def step_back(self) -> None:
        """It is time to choose, so the last result stops asking for attention."""
        if self.showdown and self.showdown.stepped_back == NOT_YET:
            self.showdown.stepped_back = self.now

    # ---- Where the pieces are

    @property
    def front(self) -> int | None:
        """The seat whose hand is at the front of the table."""
        return self.layout.left if len(self.shown) > 1 else next(iter(self.shown), None)

    @property
    def front_hand(self) -> list[Piece]:
        return [] if self.front is None else self.halves[self.front].hand

    def _place_in_hand(self, seat: int, index: int, lifted: bool = False) -> Pose:
        count = len(self.halves[seat].hand)
        if seat == self.front:
            return self.layout.front_hand(index, count, lifted)
        return self.layout.held_hand(seat, index, count)

    def arrange(self, seconds: float = GLIDE) -> None:
        """Send every piece towards its place."""
        layout, now = self.layout, self.now
        for seat, half in enumerate(self.halves):
            for i, piece in enumerate(half.hand):
                piece.glide(self._place_in_hand(seat, i, piece is self.lifted), now, seconds)
            if self.loot_on_show:
                for i, piece in enumerate(half.on_field):
                    piece.glide(layout.loot(seat, i, len(half.on_field)), now, seconds)
                continue
            for i, laid in enumerate(half.war_row):
                if laid:
                    laid.glide(layout.war_row(seat, i, len(half.war_row)), now, seconds)
            if half.fighter:
                waits = self.led and not self.halves[1 - seat].fighter
                half.fighter.glide(layout.lead() if waits else layout.fighter(seat), now, seconds)

    def lift(self, piece: Piece | None) -> None:
        if piece is not self.lifted:
            self.lifted = piece
            self.arrange(LIFT)

    def conceal(self) -> None:
        """Turn the hands face down at once, leaving no trace of what was pointed at."""
        self.lifted = None
        for seat in self.shown:
            half = self.halves[seat]
            half.hand = [Piece(self._place_in_hand(seat, i)) for i in range(len(half.hand))]
        self.shown = set()
        self.arrange()

    def send_off(self, piece: Piece, target: Pose, seconds: float = GLIDE) -> None:
        """The piece flies there and is gone."""
        piece.glide(target, self.now, seconds)
        self.leaving.append(piece)

    def set_score(self, score: Pair[int]) -> None:
        self.old_score, self.score, self.scored = self.score, score, self.now

    def is_fighting(self, seat: int) -> bool:
        """Whether the seat's creature has left its card, which is then not on the table."""
        return bool(self.fight and self.fight.holds(int(seat != self.layout.left), self.now))

    def pieces(self) -> Iterator[Piece]:
        """From the bottom up. A row goes left to right, so that every rank shows."""
        for half in self.halves:
            yield from (piece for piece in half.hand if piece is not self.lifted)
        for seat, half in enumerate(self.halves):
            lying = half.ties + half.stakes if self.is_fighting(seat) else half.on_field
            yield from sorted(lying, key=lambda piece: (piece.target.y, piece.target.x))
        if self.lifted:
            yield self.lifted
        yield from self.leaving


def _score_at_round_start(view: View) -> Pair[int]:
    """Cards on the field count for whoever laid them, until the round is settled."""
    if view.result or view.rules.variant.has_prizes:
        return view.standing
    first, second = (
        view.counts[seat] + view.stake_counts[seat] + len(view.played[seat]) + view.committed[seat]
        for seat in (0, 1)
    )
    return first, second
