import argparse
import json
import subprocess
import sys

import pytest

from pokewar import simulate
from pokewar.play.simulation import Contest

QUICK = "--mode quick --cpus rival rookie --games 20 --seed 1"


def run(line):
    parser = argparse.ArgumentParser()
    simulate.add_arguments(parser)
    try:
        return simulate.run(parser.parse_args(line.split()))
    except SystemExit as stop:
        return stop.code


def report(line, capsys):
    assert run(f"{line} --json") == 0
    return json.loads(capsys.readouterr().out)


def test_the_figures_add_up_and_a_seed_repeats_them(capsys):
    figures = report(QUICK, capsys)
    assert sum(figures["wins"]) + figures["draws"] == figures["games"] == 20
    assert figures["interval"][0] < figures["score"] < figures["interval"][1]
    assert figures["players"] == ["rival", "rookie"]
    assert figures["longest"] <= 25
    assert report(QUICK, capsys) == figures != report(f"{QUICK} --seed 2", capsys)


def test_a_run_without_a_seed_reports_the_one_that_repeats_it(capsys):
    figures = report("--mode classic --games 2", capsys)
    assert report(f"--mode classic --games 2 --seed {figures['seed']}", capsys) == figures


def test_the_text_gives_the_same_figures(capsys):
    figures = report(f"{QUICK} --underdog --joker steal", capsys)
    run(f"{QUICK} --underdog --joker steal")
    out, err = capsys.readouterr()
    assert out.startswith("Quick Battle, jokers steal, underdog: 20 games, seed 1\n")
    assert f"{figures['wins'][0]} wins, score {figures['score']:.1%} (95% interval" in out
    assert f"mean {figures['mean_rounds']:.1f}" in out
    assert err == ""


def test_classic_house_rules_and_called_games(capsys):
    line = "--mode classic --face-down 3 --no-reshuffle --games 5 --seed 1 --max-rounds 6"
    figures = report(line, capsys)
    assert (figures["rules"]["face_down"], figures["rules"]["reshuffle"]) == (3, False)
    assert (figures["called"], figures["mean_rounds"]) == (5, 6)


def test_cpus_may_pick_their_own_trainers(capsys):
    assert (
        report(f"{QUICK} --trainers chosen", capsys)["mean_rounds"]
        != report(QUICK, capsys)["mean_rounds"]
    )


def test_the_league_reports_the_share_of_runs_cleared(capsys):
    line = "--mode league --cpus rival --tier 2 --games 2 --seed 1"
    figures = report(line, capsys)
    assert (figures["tier"], figures["score"]) == (2, figures["cleared"] / 2)
    cleared, played = zip(*figures["by_start"].values(), strict=True)
    assert (sum(cleared), played) == (figures["cleared"], (1, 1))
    assert run(line) == 0
    assert f"{figures['cleared']} cleared, score {figures['score']:.1%}" in capsys.readouterr().out


def test_the_leagues_start_and_way_with_rewards_can_be_set(capsys):
    line = "--mode league --games 1 --seed 1 --start water"
    well, by_lot = report(line, capsys), report(f"{line} --rewards random", capsys)
    assert list(well["by_start"]) == ["water"]
    assert well["taken"] != by_lot["taken"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--games 0", "--games: must be a whole number, 1 or more, not '0'"),
        ("--max-rounds many", "--max-rounds: must be a whole number"),
        ("--mode blitz", "invalid choice"),
        ("--cpus rival boss", "there is no level 'boss'"),
        ("--mode classic --underdog", "--underdog does not apply to --mode classic"),
        ("--mode classic --cpus rival rival", "--cpus does not apply"),
        ("--no-reshuffle", "--no-reshuffle does not apply to --mode full"),
        ("--cpus rival", "--cpus takes two levels for --mode full, not 1"),
        ("--mode team --tier 2", "--tier does not apply to --mode team"),
        ("--mode league --cpus rival rookie", "--cpus takes one level for --mode league, not 2"),
        ("--mode league --cpus boss", "there is no level 'boss'"),
        ("--mode league --tier 6", "--tier must be 1 to 5, not 6"),
        ("--mode league --max-rounds 9", "--max-rounds does not apply to --mode league"),
    ],
)
def test_wrong_arguments_are_named(line, message, capsys):
    assert run(line) == 2
    out, err = capsys.readouterr()
    assert (out, message in err) == ("", True)


def test_progress_shows_on_a_terminal_and_is_cleared(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    run(QUICK)
    err = capsys.readouterr().err
    assert err.startswith("\r1 of 20 games (5%)")
    assert err.endswith(" \r")


@pytest.mark.parametrize("finished", [0, 3])
def test_ctrl_c_reports_the_games_so_far(finished, capsys, monkeypatch):
    play = Contest.play

    def play_until_stopped(match, number):
        if number == finished:
            raise KeyboardInterrupt
        return play(match, number)

    monkeypatch.setattr(Contest, "play", play_until_stopped)
    assert run(f"{QUICK} --json") == 130
    out, err = capsys.readouterr()
    assert f"stopped after {finished} of 20 games" in err
    assert json.loads(out)["games"] == finished if finished else not out


def test_importing_it_loads_neither_the_cpus_reasoning_nor_pygame():
    heavy = {"pokewar.cpu.knowledge", "pokewar.cpu.evaluation", "pygame"}
    code = f"import sys, pokewar.simulate; sys.exit(bool({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
