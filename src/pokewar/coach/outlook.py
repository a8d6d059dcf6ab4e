"""How near the end of a game is, and the other things that the table asks of the coach."""

from __future__ import annotations

from pokewar.coach.decided import Decided, explain_lead
from pokewar.coach.team import outlook as team_outlook
from pokewar.cpu import win_chance
from pokewar.cpu.evaluation.chase import Chase
from pokewar.cpu.knowledge.field import cards_to_fight_with
from pokewar.cpu.knowledge.habits import reading_of
from pokewar.cpu.knowledge.holdings import OTHER, OWN, public_holdings
from pokewar.cpu.knowledge.masks import indices
from pokewar.cpu.knowledge.matchups import by_strength, matchups
from pokewar.engine import Phase, View
from pokewar.engine.rules import Cards

DECIDED = 0.95


def all_but_decided(view: View) -> bool:
    """Whether a game still going has little left to decide, for this seat or against it.

    Never in Classic War, which has no choices for the coach to take over.
    """
    if view.result or not view.rules.variant.has_hands:
        return False
    chance = win_chance(view)
    return max(chance, 1 - chance) >= DECIDED


def why_decided(view: View) -> Decided | None:
    """Who is ahead and why, as this seat can see it. None unless the game is `all_but_decided`."""
    if not all_but_decided(view):
        return None
    return explain_lead(view, view.seat if win_chance(view) > 0.5 else 1 - view.seat)


def lead_is_safe(view: View) -> int | None:
    """The seat that wins on prizes however the cards lie and are played, so the game can be called.

    It uses public facts only. None in mid-round, and in a game without prizes. A Team
    Battle's own rules end it as soon as it is won.
    """
    if view.rules.variant.has_teams:
        return None
    between_rounds = view.phase is Phase.PLAY and not (view.played[0] or any(view.committed))
    if not (view.rules.variant.has_prizes and between_rounds) or view.prizes[0] == view.prizes[1]:
        return None
    behind = int(view.prizes[1] < view.prizes[0])
    return (
        None if Chase(view, behind, public_holdings(view, behind)).can_draw_level() else 1 - behind
    )


def match_point(view: View) -> tuple[int, ...]:
    """The seats that win the game, or make their lead safe, if they win the next clash.

    It uses public facts only. A seat that cannot win that clash is left out.
    """
    if view.phase not in (Phase.PLAY, Phase.STAKE):
        return ()
    if view.rules.variant.has_teams:
        return tuple(seat for seat in (0, 1) if team_outlook.has_match_point(view, seat))
    return tuple(seat for seat in (0, 1) if _win_would_decide(view, seat) and _can_win(view, seat))


def _win_would_decide(view: View, seat: int) -> bool:
    other = 1 - seat
    if view.rules.variant.has_prizes:
        return not Chase(view, other, public_holdings(view, other)).can_draw_level_after_a_loss()
    return cards_to_fight_with(view, other) == 1


def _can_win(view: View, seat: int) -> bool:
    holdings, beats = public_holdings(view, seat), matchups(view, seat).beats
    return any(beats[card] & holdings.possible(OTHER) for card in indices(holdings.possible(OWN)))


def weakest_stakes(view: View) -> Cards:
    """As many cards as this seat owes, weakest first by rank and trainer bonus, jokers last."""
    if view.rules.variant.has_teams:
        return team_outlook.weakest_stakes(view)
    hand = sorted(by_strength(view), key=lambda card: card.is_joker)
    return tuple(hand[: view.stakes_owed[view.seat]])


def catch_up(view: View) -> None:
    """Do now the reading that this seat's first hint or CPU choice would otherwise have to do.

    It changes no answer. Call it at the deal or on loading a game, when a pause does not show.
    """
    if view.phase is not Phase.TRAINER and view.rules.variant.has_hands:
        win_chance(view)
        if not view.rules.variant.has_teams:
            reading_of(view)
