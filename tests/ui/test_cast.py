"""The League's cast at the table, in replays and in the set-up."""

import pytest

from pokewar.cpu import CAST, make_cpu
from pokewar.cpu.opponents import OPPONENTS
from pokewar.engine import Game, Rules
from pokewar.play.sight import Sight, Update
from pokewar.resources import asset
from pokewar.storage.feats import Feat, FeatKind
from pokewar.text.cast import Occasion, habit_line
from pokewar.text.cast_lines import LINES
from pokewar.ui.destinations import Replay, Review
from pokewar.ui.kit.theme import SMALL
from pokewar.ui.screens.shared.lists import face_of
from pokewar.ui.table.team import speech
from tests.ui.games import blank_pictures  # noqa: F401

OPEN_THE_CAST = "Play someone from the League…"


def occasion_of(speaker):
    lines = LINES[speaker.member]
    return next((occasion for occasion in lines if speaker.line in lines[occasion]), None)


def said_in_a_battle(member, seed):
    """The finished game, and each occasion spoken of with the view at the time."""
    game, players = Game(Rules("team"), seed), (make_cpu("rival"), make_cpu(member))
    speaker, said = speech.Talker(member, 1, game.view(0)), []
    while not game.result:
        seat, before = game.waiting[0], speaker.line
        events = game.step(seat, players[seat].choose(game.view(seat)))
        list(speaker.around(Update(events, Sight(game.view(0), (None, None))), iter(())))
        if speaker.line not in ("", before):
            said.append((occasion_of(speaker), game.view(0)))
    return game, said


def test_they_speak_now_and_then_and_always_truly():
    heard = set()
    for seed in range(6):
        game, said = said_in_a_battle("noor", seed)
        assert 3 <= len(said) < game.result.rounds
        for occasion, view in said[:-1]:
            own, theirs = view.context.last_cards
            assert {
                Occasion.WON_ROUND: view.context.last_winner == 1,
                Occasion.LOST_ROUND: view.context.last_winner == 0,
                Occasion.HABIT: own.element is theirs.element,
            }[occasion]
        assert said[-1][0] is (Occasion.VICTORY if game.result.winner else Occasion.DEFEAT)
        heard |= {occasion for occasion, _view in said}
    assert heard == set(Occasion) - {Occasion.GREETING}


def test_every_line_fits_its_bubble_and_every_habit_its_note(ui):
    def rows(words):
        return len(ui.app.canvas.wrap(words, speech.WIDTH - 2 * speech.PADDING, SMALL))

    said = [line for lines in LINES.values() for some in lines.values() for line in some]
    assert [line for line in said if rows(line) > 2] == []
    assert [member for member in CAST if rows(habit_line(member)) > 4] == []


def test_the_habit_shows_while_they_are_quiet(ui):
    ui.sit("KH QH 2C 3C", "4D 5D 6D QD", "magpilfer", mode="team")
    ui.play("KH")
    ui.settle()
    assert habit_line("magpilfer") not in " ".join(ui.words())
    ui.play("2C")
    ui.settle()
    assert habit_line("magpilfer") in " ".join(ui.words())


def test_they_come_in_person_to_the_table_and_the_replay(ui):
    ui.sit("KH 2C", "4D QD", "magpilfer", mode="team")
    (speaker,) = ui.scene.table.speakers
    assert ui.scene.table.figures == ("AH", "BJ")
    assert occasion_of(speaker) is Occasion.GREETING
    assert speaker.line in " ".join(ui.words()) and speaker.line in ui.scene.describe()
    assert habit_line("magpilfer") not in " ".join(ui.words())
    ui.hover(f"Magpilfer’s habit: {habit_line('magpilfer')}")
    assert habit_line("magpilfer") in " ".join(ui.words())
    ui.play("KH")
    assert occasion_of(speaker) is Occasion.HABIT
    ui.play("2C")
    assert occasion_of(speaker) is Occasion.VICTORY

    saved = ui.scene.match.finished_game()
    ui.app.go(Replay(saved))
    ui.settle()
    assert ui.scene.table.figures == ("AH", "BJ")
    assert occasion_of(ui.scene.table.speakers[0]) is Occasion.GREETING
    ui.key("end")
    assert occasion_of(ui.scene.table.speakers[0]) is Occasion.VICTORY
    ui.app.go(Review(saved))
    ui.settle()
    ui.click("Try again from here")
    assert [speaker.member for speaker in ui.scene.table.speakers] == ["magpilfer"]


def test_everyone_has_a_face_of_their_own_but_the_two_champions():
    faces = {opponent: face_of(opponent) for opponent in OPPONENTS}
    assert all(asset(f"{face}.webp").is_file() for face in faces.values())
    assert faces.pop("aurelia") == faces["champion"] == "portraits/champion"
    assert len(set(faces.values())) == len(faces)


def test_a_level_is_shown_by_its_trainer_and_says_nothing(ui):
    ui.sit("7H 2C", "4D QD", "rival", mode="team")
    assert (ui.scene.table.figures, ui.scene.table.speakers) == (("AH", "AD"), [])


@pytest.fixture
def set_up(open_window):
    """Ann has beaten Tuva, and has picked her."""
    ui = open_window(speed="instant", names=("Ann", "Bo"), mode="team", opponent="rival")
    ui.app.store.grant("Ann", [Feat(FeatKind.BEATEN, "tuva"), Feat(FeatKind.BEATEN, "someone new")])
    ui.click("Play vs CPU")
    ui.click(OPEN_THE_CAST)
    ui.settle()
    assert [widget.label for widget in ui.scene.widgets if widget.usable] == ["Tuva", "Back"]
    assert "Ann has beaten 1 of 16" in ui.scene.describe()
    ui.key("enter")
    return ui


def opponent_after_start(ui):
    ui.click("Start")
    ui.settle()
    return ui.scene.match.spec.seats[1].level


def test_one_who_was_beaten_can_be_played(set_up):
    assert not set_up.widget("Rival").chosen() and set_up.widget("Against Tuva").chosen()
    assert opponent_after_start(set_up) == "tuva"


@pytest.mark.parametrize(("press", "level"), [("Rookie", "rookie"), ("Quick Battle", "rival")])
def test_a_level_or_another_game_puts_them_aside(set_up, press, level):
    set_up.click(press)
    assert not set_up.has("Against Tuva")
    assert opponent_after_start(set_up) == level


def test_another_player_must_beat_them_first(set_up):
    set_up.scene.fields[0].text = "Cy"
    set_up.click("Start")
    set_up.settle()
    assert "Cy has yet to beat Tuva" in set_up.scene.describe()
    assert set_up.app.settings.cast_opponent is None


@pytest.mark.parametrize(
    ("opponent", "mode", "shown"),
    [("magpilfer", "team", False), ("rival", "team", True), ("magpilfer", "quick", True)],
)
def test_there_is_no_win_chance_against_a_habit(ui, opponent, mode, shown):
    ui.sit("KH 2C", "4D QD", opponent, mode=mode)
    assert any("% to win" in words for words in ui.words()) == shown


def test_the_hint_at_the_table_knows_the_habit(ui):
    ui.sit("KH 2C", "4D QD", "magpilfer", mode="team")
    ui.key("h")
    assert "By habit, it is their Grass 4." in " ".join(ui.words())
