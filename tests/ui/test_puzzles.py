import pytest

from pokewar.cards import Card
from pokewar.play.puzzles.catalogue import PUZZLES
from pokewar.text import puzzles as puzzle_text
from pokewar.ui.destinations import PlayPuzzle, Route
from pokewar.ui.screens.learn.puzzles import overview, panels
from pokewar.ui.screens.shared.ending import NEWS


@pytest.fixture
def ui(open_window):
    return open_window(speed="instant", reduced_motion=True, names=("Ann", "Bo"))


def open_list(ui, **solved):
    for name, puzzles in solved.items():
        for puzzle in puzzles:
            ui.app.store.mark_solved(name, puzzle.id)
    ui.app.go(Route.PUZZLES)
    ui.settle()


def play(ui, codes):
    for code in codes.split():
        ui.settle()
        ui.click(Card.parse(code).label)
    ui.settle()


def finish(ui, codes):
    play(ui, codes)
    ui.click("See the result")
    ui.settle()


def ticked(ui):
    return [tile.number for tile in ui.scene.tiles if tile.solved]


def test_the_list_shows_one_players_ticks_and_starts_at_the_next(ui):
    open_list(ui, Ann=[*PUZZLES[:2], PUZZLES[5]], Cy=PUZZLES[:1])
    assert (ticked(ui), ui.scene.focus.number) == ([1, 2, 6], 3)
    assert {"Ann", "3 of 24"} <= set(ui.words_in(overview.PLAYER))
    assert {"3. Sting in the Tail", "Win from 10–10 · 2 cards each"} <= set(ui.words())
    ui.click("Change player")
    ui.click("Cy")
    assert (ticked(ui), ui.scene.focus.number, ui.app.settings.names) == ([1], 2, ("Cy", "Bo"))
    ui.click("Change player")
    ui.type(" bo ")
    ui.key("enter")
    assert (ticked(ui), ui.app.settings.names) == ([], ("bo", "Cy"))
    ui.key("escape")
    assert ui.screen == "TitleScene"


def test_solving_by_keyboard_says_why_is_remembered_and_counts_in_no_record(ui):
    open_list(ui)
    ui.key("enter")
    ui.settle()
    assert "Win from 10–10" in ui.words_in(panels.GOAL)
    ui.key("1")
    assert ui.app.store.solved_puzzles("Ann") == {"plunder"}
    ui.settle()
    ui.key("enter")
    ui.settle()
    assert puzzle_text.why(PUZZLES[0]) in " ".join(ui.words())
    assert "1 of 24 solved" in ui.words_in(NEWS)
    ui.key("enter")
    assert ui.scene.puzzle is PUZZLES[1]
    play(ui, "4S")
    assert (ui.app.store.count_games(), ui.app.store.has_unfinished()) == (0, False)
    ui.key("escape")
    ui.click("All puzzles")
    assert (ticked(ui), ui.scene.focus.number) == ([1], 2)


def test_a_lost_attempt_says_where_it_went_wrong(ui):
    open_list(ui)
    ui.click("A Running Start")
    finish(ui, "5C KS 7S")
    assert ui.scene.message.endswith("right one! The win slipped away later.")
    ui.click("Try again")
    assert puzzle_text.nudge(PUZZLES[4]) not in " ".join(ui.words())
    finish(ui, "7S KS 5C")
    assert ui.scene.message == "It ended 11–12.\nThere is a way, and it starts with another card."
    ui.click("With a nudge")
    ui.settle()
    assert puzzle_text.nudge(PUZZLES[4]) in " ".join(ui.words())
    assert ui.app.store.solved_puzzles("Ann") == set()


def test_the_nudge_and_restart_are_one_click_and_their_whole_hand_is_in_sight(ui):
    puzzle = PUZZLES[-1]
    ui.app.go(PlayPuzzle(puzzle, "Ann", frozenset()))
    ui.settle()
    assert ui.scene.prompt.sentence == "Doctor Edda leads Grass Queen. Pick your answer, Ann."
    assert {"Still in their hand", "Regrow", "Duel", "Forge"} <= set(ui.words())
    assert "Their cards get +2 next round" in ui.words()
    ui.click("Nudge")
    play(ui, "TS 6D")
    assert ui.scene.prompt.sentence == "Ann: stake a card. It will not fight."
    ui.click("Restart")
    ui.settle()
    assert ui.scene.view.hand == puzzle.position.left[0]
    assert puzzle_text.nudge(puzzle) in " ".join(ui.words())
    ui.key("h")
    assert puzzle_text.nudge(puzzle) not in " ".join(ui.words())


def test_the_last_one_left_ends_the_set(ui):
    open_list(ui, Ann=PUZZLES[1:])
    ui.key("enter")
    finish(ui, "7C")
    assert (ui.scene.title, ui.has("Next puzzle")) == ("All solved!", False)
    ui.key("enter")
    assert len(ticked(ui)) == 24


def test_records_can_rename_someone_who_has_only_solved_puzzles(ui):
    ui.app.store.mark_solved("Ann", "crew")
    ui.app.go(Route.RECORDS)
    ui.click("Edit player")
    assert "0 finished games · 1 solved puzzle" in ui.words()
    ui.type("Annie")
    ui.key("enter")
    open_list(ui)
    assert (ui.scene.player, ticked(ui)) == ("Annie", [4])
