"""The positions whose win chance is worked out rather than estimated."""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.cpu.evaluation.chase import Chase
from pokewar.cpu.evaluation.endgame import Endgame, is_endgame
from pokewar.cpu.knowledge.field import cards_to_fight_with
from pokewar.cpu.knowledge.holdings import OTHER, OWN, holdings_of, surely_in_other_hand
from pokewar.cpu.knowledge.masks import Mask, indices, mask_of
from pokewar.cpu.knowledge.matchups import LOSS, WIN, matchups
from pokewar.engine import Phase, View


def exact_chance(view: View) -> float | None:
    """For a game that has been dealt and is still going. None if it can only be estimated."""
    if not view.rules.variant.has_prizes:
        return _chance_on_a_last_card(view)
    if is_endgame(view) and (chance := Endgame(view).chance()) is not None:
        return chance
    holdings = holdings_of(view).without(OWN, mask_of(view.stakes))
    if not Chase(view, view.seat, holdings).can_draw_level():
        return 0.0
    if not Chase(view, 1 - view.seat, holdings.swapped()).can_draw_level():
        return 1.0
    return None


def winning_cards(view: View) -> list[Card]:
    """For a seat that owes a card: those after which it is known to be able to force a win."""
    if is_endgame(view):
        return Endgame(view).winning_cards()
    if view.rules.variant.has_prizes or view.phase is not Phase.PLAY:
        return []
    theirs = holdings_of(view).possible(OTHER)
    return [card for card in view.hand if _endings(view, 1 << card.index, theirs) == {1.0}]


def solved_play(view: View) -> Endgame | None:
    """For a seat that owes a card: the endgame, if every play in it can be followed to the end."""
    endgame = Endgame(view) if view.phase is Phase.PLAY and is_endgame(view) else None
    return endgame if endgame and endgame.is_solved() else None


def _chance_on_a_last_card(view: View) -> float | None:
    """When won cards are played again, only a clash that must end the game is certain."""
    if view.phase is not Phase.PLAY or min(cards_to_fight_with(view, s) for s in (0, 1)) > 1:
        return None
    holdings, other = holdings_of(view), 1 - view.seat
    own = mask_of((view.chosen,) if view.chosen else view.hand) or holdings.possible(OWN)
    theirs = holdings.possible(OTHER)
    endings = _endings(view, own, theirs)
    if len(endings) == 1:
        return endings.pop()
    if view.choices and winning_cards(view):
        return 1.0
    if view.rules.variant.has_hands and not view.stake_counts[other]:
        in_hand = surely_in_other_hand(view, holdings)
        if any(_endings(view, own, 1 << card) == {0.0} for card in indices(in_hand)):
            return 0.0
    return None


def _endings(view: View, own: Mask, theirs: Mask) -> set[float | None]:
    """The results that a clash of any two of these cards can give. None: the game may go on."""
    own_last, their_last = (cards_to_fight_with(view, s) == 1 for s in (view.seat, 1 - view.seat))
    won, lost = 1.0 if their_last else None, 0.0 if own_last else None
    neither = 0.5 if own_last and their_last else won if their_last else lost
    outcomes = matchups(view, view.seat).outcome
    return {
        {WIN: won, LOSS: lost}.get(outcomes[card][other], neither)
        for card in indices(own)
        for other in indices(theirs & ~(1 << card))
    }
