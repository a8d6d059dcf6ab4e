"""Champion's card, with the deduction and the talent behind it."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from pokewar.cards import Card
from pokewar.coach import reasons
from pokewar.coach.reasons import Hint, HintReason
from pokewar.coach.team.meetings import prospects
from pokewar.coach.team_reasons import Aim, Edge, Purpose, TeamPlay, TeamStake, TeamTrainer, edge_in
from pokewar.cpu.team.foresight import Foresight
from pokewar.cpu.team.habits import Habit
from pokewar.cpu.team.opponents import best_trainer, boosted, champion
from pokewar.cpu.team.proof import surely_loses, winning_cards
from pokewar.cpu.team.rulebook import PLACES
from pokewar.cpu.team.situation import situation_of
from pokewar.cpu.thinking import Thinking
from pokewar.engine import Bonus, Clash, Phase, Talent, Verdict, View, score
from pokewar.engine.team.aftermath import aftermath

FEARSOME_GAP = 4  # ranks, between a lead and a card that it could pass for

Meetings = dict[Card, dict[Card, Clash]]  # the prospects of each card in hand


def coachs_card(view: View) -> Thinking[Card]:
    """Always the same for a view, so that the review never faults a player who took the hint."""
    return (yield from champion(view, Random(0)))


def think_hint(view: View, habit: Habit | None = None) -> Thinking[Hint]:
    if view.phase is Phase.TRAINER:
        trainer = yield from best_trainer(view)
        assert trainer.element, "a trainer is an ace"
        return Hint(trainer, TeamTrainer(trainer.element, boosted(view, trainer)))
    if len(view.hand) == 1:
        return Hint(view.hand[0], reasons.OnlyCard())
    if habit:
        return (yield from _against_habit(view, habit))
    card, now = (yield from coachs_card(view)), situation_of(view)
    forced = bool((yield from winning_cards(now)))
    if view.phase is Phase.STAKE:
        return Hint(card, reasons.ForcesWin(staking=True) if forced else _why_stake(view, card))
    settled = Aim.FORCES_WIN if forced else None
    if not forced and (yield from surely_loses(now)):
        settled = Aim.SURELY_LOST
    meetings = {own: prospects(view, own) for own in view.hand}
    return Hint(card, _why_play(view, card, settled, meetings))


def _against_habit(view: View, habit: Habit) -> Thinking[Hint]:
    """It never calls a game lost, as the habit may forbid the cards that would win it for them."""
    foresight, staking = Foresight(view, habit), view.phase is Phase.STAKE
    now, theirs = foresight.now, view.teams[1 - view.seat]
    meets = {} if staking else (yield from foresight.meetings())
    winners = yield from winning_cards(now, meets=meets)
    card = now.card((yield from foresight.best_card(winners or now.hand, Random(0))))
    if staking:
        return Hint(card, reasons.ForcesWin(staking=True) if winners else _why_stake(view, card))
    meetings: Meetings = {}
    for place, others in meets.items():
        clashes = prospects(view, now.card(place))
        meetings[now.card(place)] = {theirs[i]: clashes[theirs[i]] for i in PLACES[others]}
        yield
    play = _why_play(view, card, Aim.FORCES_WIN if winners else None, meetings)
    narrowed = meets[now.place(card)] != (now.leads or now.theirs)
    return Hint(card, replace(play, by_habit=narrowed))


def _why_stake(view: View, card: Card) -> HintReason:
    lowest, lowest_wins = view.hand[0], bool(view.context and view.context.lowest_wins)
    return reasons.WeakStake(True) if card.rank == lowest.rank else TeamStake(lowest, lowest_wins)


def _why_play(view: View, card: Card, settled: Aim | None, meetings: Meetings) -> TeamPlay:
    assert view.context, "only a Team Battle has leads"
    clashes = meetings[card]
    beats = tuple(other for other, clash in clashes.items() if clash.winner == view.seat)
    ties = tuple(other for other, clash in clashes.items() if clash.winner is None)
    edges = [_edge(view, clashes[other]) for other in beats]
    edge = max(filter(None, edges), key=lambda edge: isinstance(edge, Talent), default=None)
    always = edges.count(edge) == len(beats)
    purpose = Purpose(settled) if settled else _purpose(view, card, meetings)
    leading, face_up = view.leader == view.seat, view.context.face_up
    return TeamPlay(tuple(clashes), leading, face_up, beats, ties, edge, always, purpose)


def _edge(view: View, clash: Clash) -> Edge | None:
    if clash.verdict is Verdict.LOWEST and view.context:
        return next(each.talent for each in view.context.effects if each.talent.lowest_wins)
    return edge_in(clash, view.rules)


def _purpose(view: View, card: Card, meetings: Meetings) -> Purpose | None:
    """Of the true things to add, the one that a player is least likely to see unaided."""
    clashes = list(meetings[card].values())
    won = [clash for clash in clashes if clash.winner == view.seat]
    lost = [clash for clash in clashes if clash.winner == 1 - view.seat]
    likely = won if len(won) > len(lost) else lost
    if likely and (purpose := _late_talent(view, likely, clashes) or _set_up(view, card, likely)):
        return purpose
    if view.leader == view.seat:
        return _disguise(view, card) or _saving(view, card)
    answers = (clash for own in view.hand for clash in meetings[own].values())
    if not any(clash.winner == view.seat for clash in answers):
        return Purpose(Aim.NOTHING_WINS)
    return _saving(view, card)


def _late_talent(view: View, likely: list[Clash], clashes: list[Clash]) -> Purpose | None:
    """The card's own or a perk, if it acts after every one of the likely clashes."""
    first, *others = (_acts_afterwards(view, clash) for clash in likely)
    talent = next((each for each in first if all(each in acted for acted in others)), None)
    if talent is None:
        return None
    if all(talent in _acts_afterwards(view, clash) for clash in clashes):
        return Purpose(Aim.WHATEVER_HAPPENS, talent)
    return Purpose(Aim.IF_IT_WINS if likely[0].winner == view.seat else Aim.IF_IT_LOSES, talent)


def _acts_afterwards(view: View, clash: Clash) -> tuple[Talent, ...]:
    if clash.winner is None:
        return ()
    return aftermath(view.rules, clash.cards, clash.winner).acted(view.seat, view.prizes)


def _set_up(view: View, card: Card, likely: list[Clash]) -> Purpose | None:
    """Another card in hand whose talent gives points after every one of the likely clashes."""
    contexts = [
        aftermath(view.rules, clash.cards, clash.winner).context
        for clash in likely
        if clash.winner is not None
    ]
    if any(context.lowest_wins for context in contexts):  # where points would do harm
        return None
    for other in reversed(view.hand):
        scores = [score(other, None, None, view.rules, each, view.seat) for each in contexts]
        talents = {
            next((term.talent for term in each.terms if term.bonus is Bonus.TALENT), None)
            for each in scores
        }
        if other is not card and None not in talents:
            return Purpose(Aim.SETS_UP, talents.pop(), other)
    return None


def _disguise(view: View, card: Card) -> Purpose | None:
    assert view.context
    best = [other for other in view.unseen[view.seat] if other.element is card.element][-1]
    hidden = not (view.context.face_up or view.context.lowest_wins)
    fearsome = hidden and best.rank - card.rank >= FEARSOME_GAP
    return Purpose(Aim.DISGUISED, card=best) if fearsome else None


def _saving(view: View, card: Card) -> Purpose | None:
    return Purpose(Aim.SAVES, card=view.hand[-1]) if view.hand[-1].rank > card.rank else None
