"""Pads, through SDL's virtual controller."""

import pygame
import pytest
from pygame._sdl2 import controller

from pokewar.play.match import Awaiting
from pokewar.ui.destinations import Route
from pokewar.ui.kit.input import Do, pad_start
from pokewar.ui.kit.input.bindings import PAD, key_name
from pokewar.ui.kit.input.pad_gestures import REPEAT_AFTER, REPEAT_EVERY
from pokewar.ui.kit.input.pad_styles import Style, control_name
from pokewar.ui.kit.input.pads import AWAY_SECONDS, Pads
from pokewar.ui.kit.screen_keyboard import OTHER_ROWS
from tests.ui.games import blank_pictures  # noqa: F401
from tools.screens import SCREENS
from tools.virtual_pad import CONTROLS, PLAIN, PLAYSTATION, XBOX, VirtualPad, pad_events

ANN, BO = "2H 3H 4H 5H 6H 7H 8H 9H", "9D 10D JD QD KD 8D 7D 6D"
LEFT_X, LEFT_Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


def moves(ui):
    return len(ui.app.scenes[0].match._game.record.moves)


def awaiting(ui):
    ui.settle()
    return ui.app.scenes[0].match.awaiting


def place(ui):
    return ui.scene.widgets.index(ui.scene.focus)


@pytest.fixture
def ui(ui):
    """It draws only when a test looks at it."""
    frame = ui.frame

    def unseen_frame(*events, **time):
        with ui.unseen():
            return frame(*events, **time)

    ui.frame = unseen_frame
    return ui


@pytest.fixture
def player(ui, plug_in):
    return plug_in(ui)


@pytest.fixture
def spelling(ui, player):
    """The screen's keyboard is open, with the focus on its first key."""
    ui.app.go(Route.HOT_SEAT_SETUP)
    ui.scene.focus = ui.scene.fields[0]
    player.press("a")
    return player


# ---- Buttons and sticks


def test_every_control_is_bound_and_every_advertised_one_has_a_name():
    assert {control for controls in PAD.values() for control in controls} == set(CONTROLS)
    assert all(control_name(controls[0], style) for controls in PAD.values() for style in Style)


def test_a_held_a_plays_one_card_even_if_it_bounces_as_it_is_let_go(ui, player):
    ui.sit(ANN, BO, "rookie")
    before = moves(ui)
    player.pad.hold("a")
    for _ in range(20):
        player.frame(0.1)
    for down in (False, True, False):
        player.pad.hold("a", down)
        player.frame(0.1)
    assert moves(ui) == before + 2  # Ann's card, and the CPU's


def test_a_double_press_plays_one_card(ui, player):
    ui.sit(ANN, BO, "rookie")
    before = moves(ui)
    for down in (True, False, False, False, False, True, False):
        player.pad.hold("a", down)
        player.frame(0.03)
    assert moves(ui) == before + 2
    player.press("a")
    assert moves(ui) == before + 4


@pytest.mark.parametrize(
    ("tilts", "steps"),
    [
        ([0.2, -0.3, 0.5, 0.1], 0),
        ([0.3, 0.7, 1, 0.6, 0], 1),
        ([0.6, 0.5, 0.6, 0.4, 0.7, 0], 1),
        ([1, 0.1, -0.7, 0.2, 0], 1),
        ([1, 0, 0, 0, 0, 1, 0], 2),
    ],
    ids=["drift", "a flick", "a trembling thumb", "springing back", "two flicks"],
)
def test_a_flick_of_the_stick_is_one_step(ui, spelling, tilts, steps):
    for tilt in tilts:
        spelling.pad.tilt(LEFT_X, tilt)
        spelling.frame()
    assert place(ui) == steps


def test_a_slanted_flick_goes_one_way(ui, spelling):
    for axis, tilt in ((LEFT_X, 0.8), (LEFT_Y, 0.6), (LEFT_Y, 0), (LEFT_X, 0)):
        spelling.pad.tilt(axis, tilt)
        spelling.frame()
    assert place(ui) == 1


@pytest.mark.parametrize("control", ["d-pad right", "left stick right"])
def test_a_held_direction_repeats_until_it_is_let_go(ui, spelling, control):
    spelling.pad.hold(control)
    places = []
    for seconds in (0, REPEAT_AFTER - 0.05, 0.06, REPEAT_EVERY + 0.01, 5):
        spelling.frame(seconds)
        places.append(place(ui))
    spelling.pad.let_go(control)
    spelling.frame(5)
    assert [*places, place(ui)] == [1, 1, 2, 3, 4, 4]


def test_drift_neither_wakes_the_loop_nor_changes_the_prompts(ui, player):
    ui.settle()
    player.pad.tilt(LEFT_X, 0.2)
    events = pad_events()
    assert {event.type for event in events} == {pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION}
    assert ui.app.pads.is_noise(events)
    assert not ui.frame(*events)
    assert key_name(Do.CONFIRM) == "Enter"
    player.pad.tilt(LEFT_X, 0.9)
    assert not ui.app.pads.is_noise(pad_events())


def test_the_buttons_at_a_table(ui, player):
    ui.sit(ANN, BO, "rookie")
    table = ui.scene
    player.press("y", "lb")
    ui.settle()
    assert table.coach.hint
    assert table.coach.is_tracking
    screens = []
    for control in ("select", "b", "start", "start", "x"):
        player.press(control)
        screens.append(ui.screen)
    assert screens == ["LogScene", "PokeWarTable", "PauseScene", "PokeWarTable", "PokeWarTable"]
    assert ui.app.settings.speed == "slow"
    player.press("lb", "d-pad left")
    assert table._previewed is table.focus.card


def test_a_replay_steps_jumps_and_plays(ui, player):
    SCREENS["replay"](ui)
    ui.settle()
    playback = ui.scene.playback
    player.press("rb", "d-pad left")
    ui.settle()
    assert playback.rounds_done == 9
    player.press("lb", "start")
    assert playback.playing


def test_a_slider_follows_the_d_pad(ui, player):
    ui.app.go(Route.SETTINGS)
    ui.scene.focus = ui.widget("Music")
    player.press("d-pad right", "left stick right", "d-pad left")
    assert ui.app.settings.music_volume == 0.6


def test_playing_with_a_pad_holds_off_the_screensaver_and_hides_the_pointer(ui, player):
    player.press("d-pad down")
    assert (pygame.display.get_allow_screensaver(), pygame.mouse.get_visible()) == (False, False)
    player.frame(AWAY_SECONDS)
    assert pygame.display.get_allow_screensaver()
    ui.hover((5, 5))
    assert pygame.mouse.get_visible()


# ---- Prompts


@pytest.mark.parametrize(
    ("model", "names"),
    [
        (XBOX, "A Y LB Menu"),
        (("Xbox 360 Controller", 0x045E), "A Y LB Start"),
        (PLAYSTATION, "Cross Triangle L1 Options"),
        (("Pro Controller", 0x057E), "A Y L +"),
        (PLAIN, "A Y L1 Start"),
    ],
)
def test_prompts_name_the_buttons_of_the_device_used_last(ui, plug_in, model, names):
    player, actions = plug_in(ui, model), (Do.CONFIRM, Do.HINT, Do.TRACKER, Do.PAUSE)
    player.press("d-pad down")
    assert [key_name(action) for action in actions] == names.split()
    ui.key("up")
    assert [key_name(action) for action in actions] == ["Enter", "H", "T", "Esc"]


def test_an_open_screen_follows_a_change_of_device(ui, player):
    SCREENS["how to play"](ui)
    player.press("lb")
    assert "LB, RB: Turn the page" in ui.scene.describe()
    ui.hover((5, 5))
    assert "H: Hint" in ui.scene.describe()
    ui.sit(ANN, BO, "rookie")
    assert ui.widget("Hint").tip == "Suggest a card (H)"
    assert "Y" not in ui.words()
    player.press("ls")
    assert ui.widget("Hint").tip == "Suggest a card"
    assert "Y" in ui.words_in(ui.widget("Hint").rect.inflate(20, 30))


# ---- Coming and going


@pytest.mark.parametrize("screen", ["table", "classic", "league table", "puzzle", "guided game"])
def test_losing_a_pad_pauses_a_game_and_says_why(ui, plug_in, screen):
    SCREENS[screen](ui)
    player, table = plug_in(ui), ui.scene
    player.unplug()
    assert ui.scene.title == "Pad 1 is disconnected."
    player = plug_in(ui)
    assert ui.app.scenes[:-1] == [table]  # still paused, and the message has gone
    assert [words for words in ui.words() if "Pad 1" in words] == ["Pad 1 is connected."]
    player.press("a")
    assert ui.scene is table


def test_a_pad_that_comes_and_goes_within_a_frame_is_passed_over(ui, player):
    VirtualPad().unplug()
    player.frame()
    assert [pad.number for pad in ui.app.pads.connected] == [1]


def test_switched_off_the_subsystem_is_never_started(open_window):
    ui = open_window(pads=False)
    ui.app.start_pads()
    ui.frame()
    assert not controller.get_init()
    assert not pygame.joystick.get_init()


def test_the_switch_acts_at_once_and_asks_before_a_pad_cuts_itself_off(ui, player):
    ui.app.go(Route.ACCESS)
    ui.scene.focus = ui.widget("Use pads")
    player.press("a")
    assert ui.app.settings.pads
    player.press("d-pad right", "a", "b")
    assert (ui.screen, controller.get_init()) == ("AccessScene", False)
    ui.click("Use pads")
    assert "Pad 1" in ui.words()
    player.press("b")
    assert ui.screen == "TitleScene"


def test_a_search_that_was_ended_by_force_is_not_made_again(open_window, monkeypatch):
    def killed(_pads):
        raise SystemExit

    monkeypatch.setattr(Pads, "switch_on", killed)
    with pytest.raises(SystemExit):
        open_window().app.start_pads()
    ui = open_window()
    ui.app.start_pads()
    assert "froze" in ui.scene.describe()
    assert not ui.app.settings.pads
    assert not (ui.app.store.folder / pad_start.MARKER).exists()


def test_a_slow_search_points_to_the_switch(ui, monkeypatch):
    monkeypatch.setattr(pad_start, "SLOW_SECONDS", -1)
    ui.app.start_pads()
    assert "Settings can switch pads off" in ui.scene.describe()


# ---- Names


def test_a_name_is_spelled_with_the_pad(ui, spelling):
    left, right, up, down = (f"d-pad {way}" for way in ("left", "right", "up", "down"))
    spelling.press(left, down, "a", right, right, "a", "a", "x", down, left, left, "a")
    assert ui.scene.focus.describe() == "ë"
    spelling.press("y")
    assert ui.scene.focus.describe() == "Capital Ë"
    spelling.press(up, "start")
    assert ui.scene.fields[0].text == "Zoë"
    assert ui.scene.focus is ui.scene.fields[1]
    spelling.press("a", "a", "b")
    assert ui.scene.fields[1].text == "Player 2"


def test_a_word_that_an_input_method_left_unfinished_does_not_hold_the_keys(ui, player):
    ui.app.go(Route.CPU_SETUP)
    ui.scene.focus = ui.scene.fields[0]
    ui.frame(pygame.Event(pygame.TEXTEDITING, text="xiao"))
    player.press("a", "b")
    ui.key("escape")
    assert ui.screen == "TitleScene"


def test_the_keyboard_has_the_letters_of_every_language():
    letters = "áéíñóúü" + "àâæçéèêëîïôœùûüÿ" + "äöüß" + "áâãàçéêíóôõú" + "ąćęłńóśźż"
    assert set(letters) <= set("".join(OTHER_ROWS))


# ---- Two pads


@pytest.fixture
def sofa(ui, plug_in):
    """Bo has played with his pad, and it is Ann's turn at the curtain."""
    ann, bo = plug_in(ui), plug_in(ui, PLAYSTATION)
    ann.press("ls")
    ui.sit(ANN, BO)
    bo.press("a")
    ui.settle()
    bo.press("a")
    assert (awaiting(ui), ui.scene.match.actor) == (Awaiting.HAND_OVER, 0)
    return ann, bo


def test_each_pad_opens_only_its_own_curtain_and_chooses_only_its_own_card(ui, sofa):
    ann, bo = sofa
    bo.press("a")
    assert awaiting(ui) is Awaiting.HAND_OVER
    assert "It is Ann’s turn, on pad 1." in ui.words()
    ann.press("a")
    assert awaiting(ui) is Awaiting.CHOICE
    assert "It is Ann’s turn, on pad 1." not in ui.words()
    focus, before = ui.scene.focus, moves(ui)
    bo.press("d-pad left", "y", "a")
    assert (ui.scene.focus, ui.scene.coach.hint, moves(ui)) == (focus, None, before)
    ann.press("a")
    assert awaiting(ui) is Awaiting.EVERYONE
    bo.press("a")
    assert awaiting(ui) is Awaiting.READING


def test_the_table_shows_whose_pad_is_whose(ui, sofa):
    left, right = pygame.FRect(0, 450, 300, 130), pygame.FRect(1300, 450, 300, 130)
    assert set(ui.words_in(left)) == {"Ann", "Pad 1"}
    assert set(ui.words_in(right)) == {"Bo", "Pad 2"}


def test_both_pressing_next_round_together_opens_no_curtain(ui, sofa):
    ann, bo = sofa
    while awaiting(ui) is not Awaiting.READING:
        ann.press("a")
    bo.press("a")
    ui.frame()
    ann.pad.hold("a")
    ann.frame()
    assert (awaiting(ui), ui.scene.match.actor) == (Awaiting.HAND_OVER, 0)


def test_when_one_pad_is_lost_the_other_plays_for_both(ui, sofa):
    ann, bo = sofa
    ann.press("a")
    ann.unplug()
    assert not ui.app.scenes[0].match.sight.shows_a_hand
    bo.press("a", "a")
    ui.settle()
    bo.press("a")
    assert awaiting(ui) is Awaiting.CHOICE


@pytest.mark.parametrize("lost", [True, False], ids=["lost", "still connected"])
def test_a_new_pad_takes_the_place_of_the_old(ui, sofa, plug_in, lost):
    ann, bo = sofa
    if lost:
        ann.unplug()
        bo.press("a", "a")
    new = plug_in(ui)
    ui.settle()
    bo.press("a")
    assert awaiting(ui) is Awaiting.HAND_OVER
    if ui.screen == "Dialog":
        new.press("b")
    ui.settle()
    new.press("a")
    assert awaiting(ui) is Awaiting.CHOICE


@pytest.mark.parametrize("answer", ["Swap pads", "Share one pad"])
def test_the_menu_changes_whose_pad_is_whose(ui, sofa, answer):
    _ann, bo = sofa
    bo.press("start")
    ui.click("Pads")
    ui.click(answer)
    ui.settle()
    bo.press("a")
    assert awaiting(ui) is Awaiting.CHOICE


def test_a_team_battle_keeps_its_curtain_from_the_other_pad_while_trainers_are_picked(ui, plug_in):
    first, second = plug_in(ui), plug_in(ui)
    ui.app.change_settings(mode="team")
    second.press("d-pad down", "a")
    first.press("a", "a", "a", "a")  # Start, the curtain, a trainer, and the other's curtain
    assert (ui.screen, awaiting(ui)) == ("TeamTrainerScene", Awaiting.HAND_OVER)
    second.press("a")
    assert awaiting(ui) is Awaiting.CHOICE


def test_with_a_spare_pad_in_a_drawer_the_game_offers_to_share_one(ui, plug_in):
    player, _spare = plug_in(ui), plug_in(ui)
    ui.app.go(Route.HOT_SEAT_SETUP)
    player.press("a", "a", "a")
    assert ui.has("Share one pad")
    player.press("d-pad right", "d-pad right", "a", "a")
    assert all(ui.scene.match.sight.view.trainers)
