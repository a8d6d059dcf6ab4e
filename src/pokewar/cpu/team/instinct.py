"""Quick choices with no looking ahead. Rival plays by instinct, and so do sampled games."""

from __future__ import annotations

from pokewar.cpu.team.rulebook import PLACES, ContextRules, Mask, Rulebook
from pokewar.engine import Talent
from pokewar.engine.talents import When
from pokewar.engine.team.scoring import talents_for

# Worths, as shares of a round won. They were tuned by playing instincts against each other.
A_TIE = 0.5
A_FIELD_CARD = 0.5
A_CARRIED_POINT = 0.08
A_PRIZE = 0.12
A_FORCED_LEAD = 0.15
A_TALENT_IN_WAITING = 0.08  # one that needs the right past, which may yet come
THRIFT_ANSWERING, THRIFT_LEADING = 0.75, 1.0  # what keeping a card that beats everything is worth
TOP_HEAVY = 0.4  # how much more than their share of that the strongest cards have


class Instinct:
    """Plays the card whose chance now most exceeds its worth for later."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._talents = [
            [_worth_of(talents_for(book.rules, seat, card)) for card in team]
            for seat, team in enumerate(book.teams)
        ]
        self._spoils = [_spoils(book, seat) for seat in (0, 1)]

    def play(
        self, scene: ContextRules, seat: int, hand: Mask, facing: Mask, theirs: Mask, field: int
    ) -> int:
        """`facing` is what the card may meet, of `theirs`, the other side's unseen cards."""
        a_win = 1 + A_FIELD_CARD * field
        per_facing, per_unseen = 1 / facing.bit_count(), 1 / theirs.bit_count()
        thrift = THRIFT_LEADING if seat == scene.leader else THRIFT_ANSWERING
        rows, talents, plain = scene.rows[seat], self._talents[seat], self.book.plain
        plain_rows, spoils = plain.rows[seat], self._spoils[seat]
        best, most = 0, -1e9
        for card in PLACES[hand]:
            beats, ties = rows[card] or scene.row(seat, card)
            share = ((plain_rows[card] or plain.row(seat, card))[0] & theirs).bit_count()
            strength = share * per_unseen
            wins = (beats & facing).bit_count() + A_TIE * (ties & facing).bit_count()
            if_it_wins, anyway = talents[card]
            gain = wins * per_facing * (a_win + if_it_wins) + anyway
            gain -= thrift * strength * (1 + TOP_HEAVY * (strength - 1))
            if spoils:
                for worth, on_a_win, cards in spoils[card]:
                    outcome = beats if on_a_win else ~(beats | ties)
                    gain += worth * (outcome & cards & facing).bit_count() * per_facing
            if gain > most:
                best, most = card, gain
        return best

    def stake(self, seat: int, hand: Mask, theirs: Mask) -> int:
        """The card that beats fewest of theirs."""
        plain = self.book.plain
        return min(PLACES[hand], key=lambda card: (plain.row(seat, card)[0] & theirs).bit_count())


class AlwaysHighest(Instinct):
    """A common habit: the highest rank, counting the trainer's bonus."""

    def __init__(self, book: Rulebook) -> None:
        self.book, bonus = book, book.rules.variant.trainer_bonus
        self._heights = [
            [card.rank + bonus * bool(ace and ace.element is card.element) for card in team]
            for team, ace in zip(book.teams, book.trainers, strict=True)
        ]

    def play(
        self, scene: ContextRules, seat: int, hand: Mask, facing: Mask, theirs: Mask, field: int
    ) -> int:
        return max(reversed(PLACES[hand]), key=self._heights[seat].__getitem__)


def _spoils(book: Rulebook, seat: int) -> list[list[tuple[float, bool, Mask]]]:
    """For each card, the perks that move a prize against only some cards. Empty if there are none.

    Each is its worth, whether it takes a win or a loss, and those cards.
    """
    perks = [(perk, perk.only_if) for perk in book.rules.perks(seat) if perk.only_if]
    theirs = book.teams[1 - seat]
    return [
        [
            (
                A_PRIZE * (2 * perk.plunders + perk.escapes),
                perk.when is When.WINNING,
                book.mask(1 - seat, (other for other in theirs if acts(card, other))),
            )
            for perk, acts in perks
        ]
        for card in (book.teams[seat] if perks else ())
    ]


def _worth_of(talents: tuple[Talent, ...]) -> tuple[float, float]:
    """What playing the card now adds if it wins, beyond what it adds anyway; and that."""
    won = lost = 0.0
    for talent in talents:
        if talent.only_if:
            continue
        carried = A_CARRIED_POINT * abs(talent.points) if talent.carries_to else 0.0
        waiting = A_TALENT_IN_WAITING if talent.from_past else 0.0
        if talent.when is not When.LOSING:
            won += carried + 2 * A_PRIZE * talent.plunders + A_FORCED_LEAD * talent.forces_lead
        if talent.when is not When.WINNING:
            lost += carried + A_PRIZE * talent.escapes
        won, lost = won - waiting, lost - waiting
    return won - lost, lost
