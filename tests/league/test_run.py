"""The rules of a run."""

import pytest

from pokewar.cards import Card
from pokewar.engine import Action, Clash, Game, Move
from pokewar.league import (
    Creature,
    Evolution,
    IllegalChoice,
    Reward,
    RewardKind,
    Run,
    RunRecord,
    Stage,
    StopKind,
)
from pokewar.league.content import CONTENTS
from pokewar.league.team import FAMILY, evolutions, grown, newcomer
from pokewar.play.spec import Aid, Origin
from tests.league.support import AUTO, FIRE, NAMES, resign, run_at, state, stroll_at

RAM = tuple(map(Card.parse, ("2H", "7H", "KH")))


@pytest.fixture(scope="module")
def cleared():
    return stroll_at(Stage.CLEARED)


def first(run, kind):
    return next(reward for reward in run.rewards if reward.kind is kind)


def test_wins_carry_a_creature_along_its_family():
    content = CONTENTS[1]
    young, (few, more) = newcomer(content, RAM[0]), content.wins_to_evolve
    assert grown(content, young, few - 1) == Creature(RAM[0], few - 1, few)
    assert grown(content, young, few + 1) == Creature(RAM[1], 1, more)
    adult = grown(content, young, few + more + 1)
    assert (adult, adult.next_card) == (Creature(RAM[2], 0, 0), None)
    assert evolutions((young,), (adult,)) == (Evolution(*RAM[:2]), Evolution(*RAM[1:]))


def test_only_the_creatures_that_won_a_clash_move_on():
    run = stroll_at(Stage.REWARD)
    history = run.battles[0].game.view(0).history
    won = {event.cards[0] for event in history if isinstance(event, Clash) and event.winner == 0}
    assert {each.card for each in run.team if each.wins == 1} == won
    assert 0 < len(won) < len(run.team)


def test_a_cleared_run_won_eleven_even_battles_and_four_badges(cleared):
    assert [battle.stop for battle in cleared.battles if battle.won] == list(cleared.route)
    assert (cleared.cleared, cleared.over, len(set(cleared.badges))) == (True, True, 4)
    for battle in cleared.battles:
        own, theirs = battle.game.view(0).teams
        assert len(own) == len(theirs) == len({FAMILY[card] for card in own})
        assert battle.game.rules.arena == battle.opponent.arena
        assert battle.game.rules.handicap == (3, 0)
    assert cleared.battles[-1].game.rules.badges[0] == cleared.badges


def test_past_battles_replay(cleared):
    for battle in cleared.battles:
        saved = battle.saved_game(NAMES)
        assert Game.from_record(saved.record).result == battle.result
        assert [player.cpu for player in saved.players] == [None, battle.opponent.id]


def test_what_is_announced_is_what_is_fought_and_offered():
    run = stroll_at(Stage.CHALLENGER)
    announced = run.encounters[1]
    run.challenge(run.encounters[0].opponent.id)
    run.challenge(announced.opponent.id)
    game = AUTO.play(run, until=Stage.REWARD).battles[-1].game
    assert (game.view(0).teams[1], game.rules) == (announced.team, announced.rules)
    assert run.encounter == announced
    assert set() < set(announced.offer.catches) <= set(announced.team)


def test_each_reward_does_what_it_says():
    record = stroll_at(Stage.REWARD).record
    before, offer = Run(record).team, Run(record).encounter.offer
    after = {}
    for kind in RewardKind:
        run = Run(record)
        preview = run.team_after(first(run, kind))
        run.take(first(run, kind))
        assert (run.team, run.stop.number) == (preview, 1)
        after[kind] = [each.card for each in run.team], run.caught
    cards = [each.card for each in before]
    assert after == {
        RewardKind.CATCH: ([*cards, offer.catches[0]], offer.catches[:1]),
        RewardKind.TRAIN: ([before[0].next_card, *cards[1:]], ()),
        RewardKind.SWAP: ([offer.swap, *cards[1:]], (offer.swap,)),
        RewardKind.SKIP: (cards, ()),
    }


def test_a_team_stops_at_twelve():
    run, sizes = stroll_at(Stage.REWARD), []
    while not run.over:
        sizes.append(len(run.team))
        run.take(run.rewards[0])  # a catch, if there is one
        AUTO.play(run, until=Stage.REWARD)
    assert (sizes[0], sizes[-2], len({each.family for each in run.team})) == (6, 12, 12)
    assert len(run.team) == 12


def test_a_loss_costs_a_heart_and_the_stop_is_fought_again_with_a_new_shuffle():
    run = run_at(Stage.BATTLE)
    for hearts, stage in ((2, Stage.CHALLENGER), (1, Stage.CHALLENGER), (0, Stage.OUT_OF_HEARTS)):
        resign(run)
        assert (run.hearts, run.stage, run.stop.number) == (hearts, stage, 0)
    assert len({battle.game.record.deal for battle in run.battles}) == 3
    assert (run.over, run.cleared) == (True, False)


def test_losing_does_not_reroll_the_reward():
    run = stroll_at(Stage.CHALLENGER)
    announced = run.encounters
    for _ in range(4):
        resign(run)
    assert (run.hearts, run.over, run.encounters) == (None, False, announced)


def test_evolutions_stand_whether_or_not_they_were_watched():
    run = stroll_at(Stage.EVOLVING)
    unwatched, team = run.record, run.team
    assert {step.after for step in run.evolutions} <= {each.card for each in team}
    run.watched()
    assert (run.evolutions, run.team) == ((), team)
    assert Run(unwatched).stage is Stage.EVOLVING
    choices = [each for each in AUTO.play(run).record.choices if each != "seen"]
    assert Run(RunRecord.from_dict(unwatched.to_dict() | {"choices": choices})).team == run.team


def test_a_leader_offers_three_new_badges():
    run = stroll_at(Stage.BADGE)
    assert (run.stop.kind, len(run.badges_offered)) == (StopKind.LEADER, 3)
    badge = run.badges_offered[2]
    run.take_badge(badge)
    assert run.encounter.rules.badges[0] == (badge,)
    assert badge not in AUTO.play(run, until=Stage.BADGE).badges_offered


@pytest.mark.parametrize(
    ("stage", "choose"),
    [
        (Stage.CHALLENGER, Run.fight),
        (Stage.CHALLENGER, lambda run: run.challenge("aurelia")),
        (Stage.READY, lambda run: run.take(Reward(RewardKind.SKIP))),
        (Stage.READY, lambda run: run.match(NAMES)),
        (Stage.BATTLE, lambda run: run.challenge(run.encounters[1].opponent.id)),
        (Stage.BATTLE, lambda run: run.move(Move(0, None, Action.CALL))),
        (Stage.BATTLE, lambda run: run.move(Move(1, None, Action.RESIGN))),
        (Stage.BATTLE, lambda run: run.move(Move(1, FIRE))),
        (Stage.BATTLE, lambda run: run.battle.saved_game(NAMES)),
        (Stage.REWARD, lambda run: run.take(Reward(RewardKind.CATCH, RAM[2]))),
        (Stage.BADGE, lambda run: run.take_badge("crown")),
    ],
)
def test_a_choice_that_is_not_open_changes_nothing(stage, choose):
    run = stroll_at(stage)
    before = state(run), run.record
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        choose(run)
    assert (state(run), run.record) == before


def test_a_match_brings_every_move_to_the_run_and_resumes_in_mid_battle():
    saves = []
    run = Run(run_at(Stage.BATTLE).record, saves.append)
    unbroken = Run(run.record).match(NAMES)
    while not unbroken.result:
        unbroken.cpu_move() or unbroken.choose(unbroken.choice.choices[0])
    while run.battle:
        match = run.match(NAMES)
        match.cpu_move() or match.choose(match.choice.choices[0])
        run = Run(saves[-1], saves.append)  # as after a kill
    assert run.battles[0].saved_game(NAMES) == unbroken.finished_game()
    assert len(saves) == len(unbroken.finished_game().record.moves) - 2


def test_the_coach_may_hint_but_not_play_and_resigning_is_a_loss():
    run = run_at(Stage.BATTLE)
    match = run.match(NAMES)
    assert (match.spec.origin, set(Aid) - match.spec.aids) == (Origin.LEAGUE, {Aid.PLAY_IT_OUT})
    with pytest.raises(ValueError, match="coach may not"):
        match.hand_to_coach(0)
    match.resign(0)
    assert run.hearts == 2


def test_a_match_that_was_left_behind_cannot_undo_a_loss():
    run = run_at(Stage.BATTLE)
    stale = run.match(NAMES)
    resign(run)
    with pytest.raises(IllegalChoice, match="gone on without"):
        stale.cpu_move()
    assert run.hearts == 2
