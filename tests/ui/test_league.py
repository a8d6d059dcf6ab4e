"""The League's screens: that Enter plays a run, that it resumes anywhere, and what each shows."""

from dataclasses import replace
from datetime import date

import pytest

from pokewar.cards import Card
from pokewar.engine import Action, Move, Phase
from pokewar.league import PLAYER, RewardKind, Run, Stage, StopKind
from pokewar.league.autoplay import AutoPlayer
from pokewar.league.progress import past_runs
from pokewar.play.seeds import seeds
from pokewar.storage.feats import Feat, FeatKind
from pokewar.text.cast import cast_name, habit_line
from pokewar.text.perks import perk_line, perk_name
from pokewar.text.profiles import profile
from pokewar.ui.destinations import Route
from pokewar.ui.screens.league import roads
from pokewar.ui.screens.league.journey import Page
from pokewar.ui.screens.league.scene import POSSESSIONS, WHERE
from pokewar.ui.screens.league.tokens import CardToken
from pokewar.ui.screens.shared.lists import full_date
from tests.ui.games import blank_pictures  # noqa: F401
from tools.staged_runs import WITH_HEARTS, open_run, played_to, stage_a_run

ME = "Player 1"


def pictures(ui, monkeypatch, area):
    drawn = []
    with monkeypatch.context() as patch:
        patch.setattr(ui.app.canvas, "picture", lambda name, at, *_, **__: drawn.append((name, at)))
        ui.app.draw()
    return [name for name, at in drawn if area.collidepoint(at)]


def enter(ui):
    ui.wait(0.55)  # a result takes no press at first
    ui.key("enter")


def come_back(ui):
    """With nothing but what is in the store."""
    ui.app.go(Route.TITLE)
    ui.click("League")
    ui.click("Continue the run")
    ui.frame()


def test_enter_alone_plays_a_run_that_resumes_on_every_screen(ui, monkeypatch):
    monkeypatch.setattr(ui.app, "draw", lambda: None)
    ui.app.seeds = seeds(2)  # one on which Enter alone beats the first leader
    ui.scene.focus = ui.widget("League")
    while ui.screen != "MapScene":
        ui.key("enter")
    seen = set()
    for _press in range(600):
        ui.wait(0.55)
        if ui.screen not in seen and not ui.scene.overlay and ui.screen != "RewardScene":
            seen.add(screen := ui.screen)
            record = ui.scene.journey.run.record
            come_back(ui)
            assert ui.screen == screen
            assert ui.scene.journey.run.record == record
        if ui.screen == "RunEnd":
            break
        enter(ui)
    assert seen == {
        *("MapScene", "ChallengersScene", "OpponentScene", "LeagueTable", "BattleResult"),
        *("EvolvingScene", "RewardsScene", "BadgesScene", "RunEnd"),
    }
    finished = ui.scene.run
    enter(ui)
    assert ui.screen == "MapScene" and ui.scene.run.record.choices == ()
    assert ui.scene.run.record.seed != finished.record.seed
    assert [past.run.record for past in past_runs(ui.app.store, ME)] == [finished.record]


def test_a_move_is_there_for_the_next_window(open_window, tmp_path):
    first = open_window(folder=tmp_path, speed="instant")
    run = stage_a_run(first, Stage.BATTLE)
    first.settle()
    first.key("enter")
    first.app.store.flush()
    second = open_window(folder=tmp_path, speed="instant")
    come_back(second)
    assert len(run.record.choices) > len(played_to(Stage.BATTLE).choices)
    assert second.scene.journey.run.record == run.record


def test_a_stroll_gets_the_trainer_and_the_help_that_were_chosen(ui):
    for label in ("League", "New run", "Diver Jun", "Stroll"):
        ui.click(label)
    rank = max(card.rank for card in Run(WITH_HEARTS).content.starts[Card.parse("AC").element])
    assert f"A {rank} counts as {rank + 2}" in ui.words_in(ui.widget("+2").rect)
    ui.click("+2")
    record = ui.scene.run.record
    assert (record.trainer.code, record.stroll, record.helping_hand) == ("AC", True, 2)


def test_todays_run_offers_the_tiers_that_are_open(ui):
    ui.app.store.grant(ME, [Feat(FeatKind.TIER, "1")])
    for label in ("League", "Today’s run", "Smith Kofi"):
        ui.click(label)
    assert [w.label for w in ui.scene.widgets if w.usable] == ["Tier 1", "Tier 2", "Back"]
    assert "Clear tier 2" in ui.words_in(ui.scene.widgets[2].rect)
    ui.key("enter")
    assert (ui.scene.run.record.day, ui.scene.run.record.tier) == (date.today(), 2)


def test_only_todays_run_says_its_date_while_the_trainer_is_chosen(ui):
    today = {f"Today’s run · {full_date(date.today())}", "Everyone gets the same map today."}
    for label in ("League", "Today’s run"):
        ui.click(label)
    assert today <= set(ui.words())
    for label in ("Back", "New run"):
        ui.click(label)
    assert not today & set(ui.words())


def test_training_and_catching_say_what_they_lead_to(ui):
    stage_a_run(ui, Stage.CHALLENGER)
    ui.key("enter")
    assert "+2 wins towards evolving +3 wins towards evolving" in " ".join(ui.words())
    stage_a_run(ui, Stage.REWARD)
    ui.click("Catch")
    assert ui.scene.sentence.endswith("one more card too, so battles are 7 against 7.")


def test_a_newcomer_is_offered_the_guided_battle_which_leads_back(ui):
    ui.app.change_settings(guided_battle_offered=False)
    for label in ("League", "New run"):
        ui.click(label)
    assert ui.scene.message.endswith("and then your run begins.")
    ui.click("Show me")
    assert (ui.screen, ui.scene.lesson.real_game) == ("GuidedBattle", Route.NEW_RUN)


def test_a_run_is_given_up_only_after_asking_and_belongs_to_its_player(ui):
    record = stage_a_run(ui, Stage.CHALLENGER, 2).record
    for label in ("Back", "New run"):
        ui.click(label)
    assert "battle 4 of 11" in ui.scene.message
    for label in ("Start a new run", "Back", "Change player"):
        ui.click(label)
    ui.type("Bo")
    ui.key("enter")
    assert not ui.has("Continue the run")
    for label in ("Change player", ME, "Continue the run"):
        ui.click(label)
    assert ui.scene.run.record == record


def test_the_map_shows_the_run_and_opens_past_battles(ui, monkeypatch):
    run = stage_a_run(ui, Stage.CHALLENGER, 2)
    assert "Battle 4 of 11" in ui.words_in(WHERE)
    assert pictures(ui, monkeypatch, POSSESSIONS) == [f"perks/{run.badges[0]}"]
    assert [tile.creature for tile in ui.scene.team_tiles] == list(run.team)
    tokens = ui.scene.tokens
    assert [t.opponent for t in tokens if t.beaten] == [b.opponent for b in run.battles if b.won]
    assert [t.opponent for t in tokens if t.is_next] == list(run.stop.opponents)
    assert not any(t.stop.kind is StopKind.AMBUSH and not t.beaten for t in tokens)
    for label, screen in (("Replay", "ReplayScene"), ("Review", "ReviewScene")):
        ui.click(tokens[0])
        ui.click(label)
        assert ui.screen == screen
        ui.key("escape")
        ui.click("Close")


def test_a_thief_is_hidden_until_the_marker_gets_there(ui):
    run = stage_a_run(ui, Stage.REWARD)
    ui.app.change_settings(speed="normal")
    for label in ("No thanks", "Go on"):
        ui.click(label)
    thief, start = cast_name(run.stop.opponents[0].id), ui.scene.marker
    assert run.stop.kind is StopKind.AMBUSH and not ui.has(thief)
    assert start == pytest.approx(roads.place_of(run.route[0], run.battles[0].opponent), abs=2)
    ui.key("enter")
    assert ui.has(thief) and "Ambush!" in ui.words() and ui.scene.marker != start
    ui.wait(1)
    assert (ui.screen, ui.scene.title) == ("OpponentScene", "Ambush!")


def test_each_challenger_is_shown_with_their_own_team_habit_and_reward(ui):
    run = stage_a_run(ui, Stage.CHALLENGER, page=Page.ENCOUNTER)
    for (opponent, team, _rules, offer), panel in ui.scene.panels:
        tokens = [
            w for w in ui.scene.widgets if isinstance(w, CardToken) and panel.contains(w.rect)
        ]
        assert [token.card for token in tokens] == [*team, *offer.catches, offer.swap]
        said = [words for words, place in ui.writing() if panel.contains(place)]
        assert habit_line(opponent.id) in " ".join(said) and f"+{offer.training} wins" in said
    ui.click(f"Battle {cast_name(opponent.id)}")
    assert run.battle.opponent is run.stop.opponents[1]


def test_a_leader_announces_the_arena_rule(ui):
    arena = stage_a_run(ui, Stage.READY, 2, Page.ENCOUNTER).encounter.rules.arena
    assert {f"Arena rule: {perk_name(arena)}", perk_line(arena)} <= set(ui.words())


def test_the_table_marks_a_won_clash_once_it_has_been_seen(ui):
    run = stage_a_run(ui, Stage.BATTLE)
    ui.settle()
    ui.app.change_settings(speed="normal")
    card = max(ui.scene.view.hand, key=lambda each: each.rank)
    ui.click(card.label)
    assert run.battle.clash_winners == (card,) and ui.scene.earned == []
    ui.key("enter")
    assert ui.scene.earned == [card] and f"{profile(card).name} grows!" in ui.words()


def test_resigning_says_that_it_costs_a_heart_and_does(ui, monkeypatch):
    open_run(ui, played_to(Stage.BATTLE, 0, WITH_HEARTS))
    ui.settle()
    for label in ("Menu", "Save and leave", "Continue the run"):
        ui.click(label)
    ui.settle()
    for label in ("Menu", "Resign"):
        ui.click(label)
    assert "costs a heart" in ui.scene.message
    ui.click("Resign")
    ui.settle()
    if ui.has("See the result"):  # their lead was on the field, and is turned over first
        ui.click("See the result")
    assert "You lost a heart, and have 2 left." in ui.words()
    assert pictures(ui, monkeypatch, POSSESSIONS) == ["icons/heart"] * 2 + ["icons/heart-lost"]


def test_the_result_gives_the_score_and_who_grew(ui):
    (battle,) = stage_a_run(ui, Stage.REWARD, page=Page.BATTLE).battles
    own, theirs = battle.game.view(PLAYER).prizes
    assert f"You beat {cast_name(battle.opponent.id)}, {own} : {theirs}" in ui.words()
    assert {each.card: each.wins for each in ui.scene.growers} == dict.fromkeys(
        battle.clash_winners, 1
    )


@pytest.mark.parametrize("speed", ["slow", "instant"])
def test_each_evolution_is_shown_and_can_be_hurried(ui, speed):
    ui.app.change_settings(speed=speed)
    run = stage_a_run(ui, Stage.EVOLVING)
    for step in run.evolutions:
        ui.frame()
        assert (ui.scene.evolution.before, ui.scene.evolution.after) == step
        assert ui.scene.playing == (speed == "slow")
        if ui.scene.playing:
            ui.key("enter")
        ui.click("Continue")
    assert ui.screen != "EvolvingScene" and not run.evolutions


@pytest.mark.parametrize("kind", ["Catch", "Train", "Swap"])
def test_a_reward_shows_the_team_that_it_gives_and_is_not_final_until_confirmed(ui, kind):
    run = stage_a_run(ui, Stage.REWARD)
    before = run.record
    ui.click(kind)
    ui.click(list(ui.scene.candidates)[1])
    ui.click("Back")
    assert (ui.screen, run.record) == ("RewardsScene", before)
    ui.click(kind)
    tile = list(ui.scene.candidates)[1]
    ui.click(tile)
    promised = tuple(each.creature for each in ui.scene.team_tiles)
    ui.key("enter")
    assert run.team == promised != Run(before).team
    assert run.taken == ((RewardKind(kind.lower()), tile.creature.card),)


def test_a_badge_can_be_changed_until_it_is_taken(ui):
    run = stage_a_run(ui, Stage.BADGE)
    first, _second, third = map(perk_name, offered := run.badges_offered)
    assert perk_line(offered[2]) in ui.widget(third).describe()
    for label in (first, third, f"Take {third}"):
        assert run.badges == ()
        ui.click(label)
    assert run.badges == (offered[2],)


def test_the_end_tells_the_journey_and_keeps_it_among_past_runs(ui):
    run = Run(replace(WITH_HEARTS, tier=2))
    while not run.over:
        AutoPlayer().play(run, until=Stage.BATTLE).move(Move(PLAYER, None, Action.RESIGN))
    open_run(ui, run.record)
    story = {
        "Tier 2 · Out of hearts at battle 1 of 11",
        "Battles won: 0 · Lost: 3 · Evolutions: 0 · Caught: 0",
    }
    assert story <= set(ui.words())
    ui.wait(0.55)
    for label in ("Back", "Past runs", "Out of hearts at battle 1 of 11"):
        ui.click(label)
    assert story <= set(ui.words())
    ui.click(ui.scene.milestones[0])
    assert [widget.label for widget in ui.scene.widgets].count("Replay") == 3


def test_growth_is_promised_to_a_fighter_but_not_to_a_stake(ui):
    stage_a_run(ui, Stage.BATTLE)
    ui.settle()
    table = ui.scene
    table.creatures = {
        c: each._replace(wins=each.needed - 1) for c, each in table.creatures.items()
    }
    assert ui.words().count("Win: evolve") == len(table.view.hand)
    table.view = table.view._replace(phase=Phase.STAKE)
    assert "Win: evolve" not in ui.words()
