"""The search and the coach against the real engine, in random games under random perks."""

import json
from dataclasses import replace

import pytest

from pokewar.coach import outlook
from pokewar.coach.hints import hint
from pokewar.coach.review import review
from pokewar.coach.team import prospects
from pokewar.coach.team.reckoning import Sureness, reckon
from pokewar.coach.team_reasons import Aim, TeamPlay, edge_in
from pokewar.cpu import win_chance
from pokewar.cpu.team.chance import estimate
from pokewar.cpu.team.playout import Sample, play_out
from pokewar.cpu.team.situation import situation_of
from pokewar.engine import BADGES, Clash, Game, Perk, RoundEnded, Rules, judge, talent_of
from pokewar.storage.replays import read_replay, write_replay
from pokewar.storage.saved import NewerRules, SavedGame
from pokewar.storage.store import Store
from pokewar.text.coach import hint_sentence, round_note
from tests.engine.support import cards, only
from tests.storage.support import keep, play, saved
from tests.team.battles import can_force_win, look_alikes, moments, turns, with_perks
from tests.team.test_cpu import Recorded


def answers(seeds, **options):
    """Each answer that could be made to a lead, and the game and its events after it."""
    for game, view in turns(seeds, perks=True, **options):
        for card in view.hand if view.led else ():
            twin = game.copy()
            yield view, card, twin, twin.step(view.seat, card)


@pytest.mark.parametrize("size", [12, 6])
def test_a_sampled_game_ends_as_the_engine_ends_it(size):
    for seed in range(10):
        game = moments(seed, size, perks=True)[0].copy()
        now = situation_of(game.view(0))
        book, style = now.book, Recorded(now.book)
        hands = tuple(book.mask(seat, game.view(seat).hand) for seat in (0, 1))
        piles = tuple(
            [book.teams[seat].index(card) for card in reversed(game._sides[seat].pile)]
            for seat in (0, 1)
        )
        score, margin = play_out(now._replace(instinct=style), Sample(hands, piles, None, style))
        assert book.opening.context == game.view(0).context
        while game.waiting:
            seat = game.waiting[0]
            hand = game.view(seat).hand
            game.step(seat, book.teams[seat][style.laid[seat].pop(0)] if hand[1:] else hand[0])
        prizes = game.view(0).prizes
        assert score == {0: 1, 1: 0, None: 0.5}[game.result.winner]
        assert (margin, style.laid) == (prizes[0] - prizes[1], ([], []))


def test_certainty_is_claimed_exactly_when_the_engine_can_force_it():
    sure = 0
    for game, view in turns(range(20), size=3, perks=True):
        for seat in (0, 1):
            if (games := look_alikes(game, seat)) is not None:
                forced = can_force_win(games, seat)
                assert (win_chance(game.view(seat)) == 1) == forced, view
                sure += forced
            if win_chance(game.view(seat)) == 0:
                assert win_chance(game.view(1 - seat)) == 1, view
    assert sure > 20


def test_every_badge_raises_its_wearers_chance():
    def first_chance(*ids):
        game = Game(Rules("team", badges=(ids, ())), 3)
        for seat, trainer in enumerate(cards("AH AD")):
            game.step(seat, trainer)
        return estimate(situation_of(game.view(0)))

    plain = first_chance()
    assert all(0.03 < first_chance(badge.id) - plain < 0.35 for badge in BADGES)


def test_the_notes_and_match_point_come_true():
    points = 0
    for view, card, game, events in answers(range(10), size=6):
        clash, seat = only(Clash, events), view.seat
        reckoning = reckon(view, card)
        met = next(each for each in reckoning.meetings if each.against is clash.cards[1 - seat])
        assert (met.own_total, met.their_total) == (
            clash.scores[seat].total,
            clash.scores[1 - seat].total,
        )
        assert met.outcome == {seat: "win", 1 - seat: "lose", None: "tie"}[clash.winner]
        late = [event.talents.acted[seat] for event in events if isinstance(event, RoundEnded)]
        acted = talent_of(card) in sum(late, clash.acted[seat])
        assert reckoning.talent_acts is not (Sureness.NEVER if acted else Sureness.ALWAYS)
        if clash.winner in outlook.match_point(view):
            assert game.result.winner == clash.winner
            points += 1
    assert points > 10


def test_a_perk_is_said_to_tip_a_clash_only_if_it_is_not_won_without():
    tipped = set()
    views = [view for _, view in turns(range(20), perks=True)[::9]]
    meetings = ((view, prospects(view, card)) for view in views for card in view.hand[::2])
    for view, clash in ((view, clash) for view, each in meetings for clash in each.values()):
        rules = view.rules
        if isinstance(edge := edge_in(clash, rules), Perk):
            badges = [list(ids) for ids in rules.badges]
            if edge.id != rules.arena:
                badges[clash.winner].remove(edge.id)
            arena = None if edge.id == rules.arena else rules.arena
            without = replace(rules, arena=arena, badges=badges)
            assert judge(without, clash.cards, view.trainers, view.context).winner != clash.winner
            tipped.add(edge.id)
    assert len(tipped) >= 10


def test_what_a_hint_promises_comes_true():
    promised = set()
    for game, view in turns(range(20), size=3, perks=True):
        advice = hint(view)
        assert len(hint_sentence(advice)) <= 140
        if not (isinstance(advice.reason, TeamPlay) and (purpose := advice.reason.purpose)):
            continue
        played, other = game.copy(), 1 - view.seat
        first = played.step(view.seat, advice.card)
        if purpose.aim is Aim.DISGUISED:
            assert played.view(other).led is purpose.card.element
        for reply in played.view(other).choices if advice.reason.leading else [None]:
            events = played.copy().step(other, reply) if reply else first
            winner = only(Clash, events).winner
            due = {Aim.IF_IT_WINS: view.seat, Aim.IF_IT_LOSES: other, Aim.WHATEVER_HAPPENS: winner}
            if purpose.aim in due and winner == due[purpose.aim]:
                assert purpose.talent in only(RoundEnded, events).talents.acted[view.seat]
                promised.add(purpose.talent)
    assert any(isinstance(talent, Perk) for talent in promised)


def test_a_battle_with_perks_is_stored_exported_and_reviewed(tmp_path):
    game = play(Game(with_perks(1), 1, [team[:4] for team in moments(1)[0].view(0).teams]))
    assert read_replay(write_replay(saved(game), tmp_path)) == saved(game)
    assert all(round_note(one) for one in review(game.record, 0))
    store = Store(tmp_path)
    try:
        keep(store, game)
        store.flush()
        assert [past.rules for past in store.past_games(0, 9)] == [with_perks(1)]
    finally:
        store.close()


@pytest.mark.parametrize("rules", [{"arena": "fog"}, {"badges": [[], ["fog"]]}])
def test_an_unknown_perk_is_taken_for_a_newer_release(rules):
    data = json.loads(json.dumps(saved(Game(Rules("team"), 1)).to_dict()))
    data["record"]["rules"] |= rules
    with pytest.raises(NewerRules, match="fog"):
        SavedGame.from_dict(data)
