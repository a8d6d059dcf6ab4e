"""A run written down, and read back."""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from pokewar.cards import TRAINERS
from pokewar.league import IllegalChoice, NewerContent, Run, RunRecord, Stage, todays_run
from pokewar.league.content import CONTENTS
from tests.league.support import AUTO, FIRE, resign, state

KILLED_SEED = 1  # of a run that wins a badge
# Never rewrite these: they stand for the runs that players have stored.
SAMPLES = [
    json.loads(line) for line in Path(__file__).with_name("runs.jsonl").read_text().splitlines()
]


def test_every_version_of_the_content_has_stored_samples():
    assert {sample["record"]["version"] for sample in SAMPLES} == set(CONTENTS)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["record"]["seed"])
def test_a_stored_run_replays_the_same(sample):
    run = Run(RunRecord.from_dict(sample["record"]))
    assert run.record.to_dict() == sample["record"]
    assert summary(run) == sample["state"]


def summary(run):
    return {
        "stage": run.stage.name,
        "hearts": run.hearts,
        "badges": list(run.badges),
        "team": [f"{each.card} {each.wins}/{each.needed}" for each in run.team],
        "rewards": [str(reward) for reward in run.rewards],
        "battles": [
            f"{b.opponent.id} {b.opponent.trainer} {b.game.rules.arena} {b.game.rules.badges[1]} "
            f"{b.game.view(0).prizes} {''.join(map(str, b.game.record.deal[1]))}"
            for b in run.battles
        ],
    }


def test_a_kill_at_any_point_of_a_run_loses_nothing():
    """The run is short, as each point replays it all: up to a badge, and then out of hearts."""
    saves, stages = [], set()
    run = Run(
        RunRecord(KILLED_SEED, FIRE), lambda record: saves.append(json.dumps(record.to_dict()))
    )
    while run.stage is not Stage.OUT_OF_HEARTS:
        if run.badges and run.battle:
            resign(run)
        else:
            AUTO.step(run)
        assert state(Run(RunRecord.from_dict(json.loads(saves.pop())))) == state(run)
        stages.add(run.stage)
    assert stages == set(Stage) - {Stage.CLEARED}


def test_a_kill_straight_after_the_winning_move_keeps_the_win():
    record = RunRecord.from_dict(SAMPLES[0]["record"])
    moves = tuple(choice for choice in record.choices if choice != "seen")
    assert Run(replace(record, choices=moves)).cleared
    assert Run(replace(record, choices=moves[:-1])).stage is Stage.BATTLE


def test_todays_run_has_one_map_for_everyone_and_another_tomorrow():
    def people(day, trainer):
        record = RunRecord.from_dict(todays_run(day, trainer).to_dict())
        assert record.day == day
        return [stop.opponents[1].line_up for stop in Run(record).route if stop.opponents[1:]]

    today = date(2031, 3, 9)
    assert people(today, TRAINERS[0]) == people(today, TRAINERS[3])
    assert people(today, FIRE) != people(date(2031, 3, 10), FIRE)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 0}, "version must be 1 or more"),
        ({"version": "1"}, "version must be a whole number"),
        ({"seed": 1.5}, "seed must be a whole number"),
        ({"trainer": "2H"}, "trainer must be an Ace, not 2H"),
        ({"trainer": None}, "None is not a card"),
        ({"tier": 6}, "tier must be 1 to 5"),
        ({"stroll": 1}, "stroll must be true or false"),
        ({"helping_hand": 2}, "only a stroll"),
        ({"helping_hand": 4, "stroll": True}, "helping_hand must be 0 to 3"),
        ({"day": "Monday"}, "day must look like"),
        ({"choices": "fight"}, "choices must be a list"),
        ({"choices": [1]}, "choices must be a list"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(change, message):
    with pytest.raises(ValueError, match=message):
        RunRecord.from_dict(RunRecord(1, FIRE).to_dict() | change)


def test_other_faults_are_named_too():
    with pytest.raises(ValueError, match="not a set of named values"):
        RunRecord.from_dict([])
    with pytest.raises(ValueError, match="has no seed"):
        RunRecord.from_dict({"version": 1})
    with pytest.raises(NewerContent, match="content 99"):
        RunRecord.from_dict({"version": 99})
    with pytest.raises(IllegalChoice, match=r"choice 1 .* 'fight' is not open"):
        Run(replace(RunRecord(1, FIRE), choices=("fight",)))
