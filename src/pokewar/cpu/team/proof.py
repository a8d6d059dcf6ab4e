"""Proves that a side can win whatever the other does and however the hidden cards lie.

A proof is never wrong. The work is bounded, so a long forced win may go unproved.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pokewar.cpu.team.rulebook import PLACES, TIE, ContextRules, Mask, Rulebook
from pokewar.cpu.team.situation import Situation, subsets
from pokewar.cpu.thinking import Thinking
from pokewar.engine.rules import Pair
from pokewar.engine.team.aftermath import ahead

SLICE = 25  # positions to settle between two pauses
SLICES, SLICES_FOR_A_HAND = 12, 30  # the most for a question about one card, and about any
TO_THE_END = 6  # with so few cards a side, every line is followed; with more, only a few clashes
FEW_CLASHES = 2


class _Line(NamedTuple):
    """A moment of the game, for the side that is to be proved the winner."""

    scene: ContextRules
    hand: Mask
    maybe: Mask  # its other cards, of which all but `pile` are in hand too
    pile: int
    theirs: Mask  # with any hidden stakes, as nobody can tell which those are
    hidden: int  # their stakes
    prizes: Pair[int]
    field: int
    reach: int  # clashes still to look at

    def without(self, card: int) -> _Line:
        hand, maybe, pile = self.hand & ~(1 << card), self.maybe & ~(1 << card), self.pile
        if pile <= 1:
            hand, maybe, pile = hand | maybe, 0, 1
        return _Line(self.scene, hand, maybe, pile - 1, *self[4:])


class _Pause(Exception):
    pass


class _Prover:
    def __init__(self, book: Rulebook, seat: int) -> None:
        self._book, self._seat, self._work, self.slices = book, seat, 0, SLICES
        self._known: dict[_Line, bool] = {}

    def prove(self, question: Callable[[], bool]) -> Thinking[bool]:
        """After a pause it starts again, and what it has settled leads it back to its place."""
        while self.slices:
            self._work = SLICE
            try:
                return question()
            except _Pause:
                self.slices -= 1
                yield
        return False

    def has_a_card(self, line: _Line, wins: Callable[[_Line, int], bool]) -> bool:
        if any(wins(line.without(card), card) for card in reversed(PLACES[line.hand])):
            return True
        good = 0
        for card in reversed(PLACES[line.maybe] if line.maybe.bit_count() > line.pile else ()):
            good += wins(line.without(card), card)
            if good > line.pile:  # they cannot all be in the pile
                return True
        return False

    def before_stakes(self, owed: int, line: _Line) -> bool:
        if owed:
            return self.has_a_card(line, lambda rest, _: self.before_stakes(owed - 1, rest))
        wins = self._known.get(line)
        if wins is None:
            wins = self._known[line] = self._before_lead(line)
            self._work -= 1
            if not self._work:
                raise _Pause
        return wins

    def _before_lead(self, line: _Line) -> bool:
        book, scene = self._book, line.scene
        left = min((line.hand | line.maybe).bit_count(), line.theirs.bit_count() - line.hidden)
        gain = book.most_a_clash[self._seat] * line.reach  # a line that needs more is given up
        within_reach = line.prizes[self._seat] + line.field + gain
        if left > line.reach and (not line.reach or within_reach < book.majority):
            return False
        if scene.leader == self._seat:
            return self.has_a_card(line, partial(self.against, line.theirs))
        looks = {
            1 << card if scene.face_up else book.alike[scene.leader][card] & line.theirs
            for card in PLACES[line.theirs]
        }
        return all(self.has_a_card(line, partial(self.against, s)) for s in sorted(looks)[::-1])

    def against(self, others: Mask, line: _Line, card: int) -> bool:
        """Whether the card, which has left the line's hand, leads to a win against all of these."""
        return all(self._after(line, card, other) for other in reversed(PLACES[others]))

    def _after(self, line: _Line, card: int, other: int) -> bool:
        book, seat = self._book, self._seat
        scene, hand, maybe, pile, theirs, hidden, prizes, field, reach = line
        one, two = (other, card) if seat else (card, other)
        winner, theirs = scene.winner(one, two), theirs ^ 1 << other
        if winner != TIE:
            after, scene = book.settle(one, two, winner)
            prizes = after.prizes(prizes, field + 2)
            if prizes[winner] >= book.majority:
                return winner == seat
        left = (hand | maybe).bit_count(), theirs.bit_count() - hidden
        if not all(left):
            return ahead(prizes, scene.context.last_winner) == seat
        if winner == TIE:
            owed, they_owe = book.stakes_owed[left[0]], book.stakes_owed[left[1]]
            scene, field = scene.after_tie(one, two), field + 2 + owed + they_owe
            war = _Line(
                scene, hand, maybe, pile, theirs, hidden + they_owe, prizes, field, reach - 1
            )
            return self.before_stakes(owed, war)
        return all(
            self.before_stakes(
                0, _Line(scene, hand, maybe, pile, theirs ^ shown, 0, prizes, 0, reach - 1)
            )
            for shown in subsets(theirs, hidden)
        )


def _reach(now: Situation) -> int:
    return now.left if now.left <= TO_THE_END else FEW_CLASHES


def winning_cards(
    now: Situation, any_one: bool = False, meets: dict[int, Mask] | None = None
) -> Thinking[Mask]:
    """The cards in hand with which this seat, whose turn it is, is proved to win.

    `meets` gives what each can meet in this clash, if more is known of that than the table shows.
    """
    prover, line, winners = _Prover(now.book, now.seat), _own_line(now), 0
    for card in PLACES[now.hand]:
        if owed := now.owed[now.seat]:
            question = partial(prover.before_stakes, owed - 1, line.without(card))
        else:
            others = meets[card] if meets else now.leads or now.theirs
            question = partial(prover.against, others, line.without(card), card)
        prover.slices = SLICES
        winners |= (yield from prover.prove(question)) << card
        if winners and any_one:
            break
        yield
    return winners


def surely_wins(now: Situation) -> Thinking[bool]:
    prover, line = _Prover(now.book, now.seat), _own_line(now)
    if now.led is not None:
        return (yield from prover.prove(partial(prover.against, now.theirs, line, now.led)))
    if now.leads or now.owed[now.seat] or (now.scene.leader == now.seat and not any(now.owed)):
        return bool((yield from winning_cards(now, any_one=True)))
    prover.slices = SLICES_FOR_A_HAND
    return (yield from prover.prove(partial(prover.before_stakes, 0, line)))


def surely_loses(now: Situation) -> Thinking[bool]:
    """Whether the other side can be sure to win, whichever cards it has laid face down."""
    other, prover = 1 - now.seat, _Prover(now.book, 1 - now.seat)
    own = now.hand | now.pile | now.stakes | (0 if now.led is None else 1 << now.led)
    hidden = now.stakes.bit_count() + now.owed[now.seat]
    prover.slices = SLICES_FOR_A_HAND
    for lead in PLACES[now.leads] or (None,):
        unlaid = now.theirs if lead is None else now.theirs ^ 1 << lead
        for stakes in subsets(unlaid, now.their_stakes):
            cards = (0, unlaid ^ stakes) if now.their_pile else (unlaid ^ stakes, 0)
            line = _Line(
                now.scene, *cards, now.their_pile, own, hidden, now.prizes, now.field, _reach(now)
            )
            if lead is not None:
                question = partial(prover.against, own, line, lead)
            elif now.led is not None:
                shown = 1 << now.led if now.scene.face_up else now.book.alike[now.seat][now.led]
                question = partial(prover.has_a_card, line, partial(prover.against, shown & own))
            else:
                question = partial(prover.before_stakes, now.owed[other], line)
            if not (yield from prover.prove(question)):
                return False
            yield
    return True


def _own_line(now: Situation) -> _Line:
    hidden = now.their_stakes + now.owed[1 - now.seat]
    pile = now.pile.bit_count()
    return _Line(
        now.scene, now.hand, now.pile, pile, now.theirs, hidden, now.prizes, now.field, _reach(now)
    )
