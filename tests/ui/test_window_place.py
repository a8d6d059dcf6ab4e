"""Where the window opens, and what is remembered of it, with each desktop's own events."""

import os

import pygame
import pytest
from pygame import WINDOWMAXIMIZED, WINDOWMINIMIZED, WINDOWMOVED, WINDOWRESTORED, Rect

from pokewar.storage.settings import Settings, decode
from pokewar.ui.kit import display, window_watch
from pokewar.ui.kit.monitors import Monitor, monitors, place_window
from pokewar.ui.kit.window_watch import SETTLE_SECONDS

MAIN = Monitor(Rect(0, 0, 1920, 1080), Rect(0, 0, 1920, 1040))
LEFT = Monitor(Rect(-1280, 200, 1280, 720), Rect(-1280, 200, 1280, 720))
TINY = Monitor(Rect(0, 0, 800, 600), Rect(0, 0, 800, 600))
MAC = Monitor(Rect(0, 0, 1440, 900), Rect(0, 25, 1440, 875))
NOTCHED_MAC = Monitor(Rect(0, 0, 1512, 982), Rect(0, 38, 1512, 944))
PLACE = (100, 120, 1000, 600)


@pytest.mark.parametrize(
    ("size", "position", "among", "opens"),
    [
        (None, None, [MAIN, LEFT], (174, 78, 1572, 884)),
        ((1000, 600), (-1200, 260), [MAIN, LEFT], (-1200, 260, 1000, 600)),
        ((1000, 600), (-1200, 260), [MAIN], (460, 220, 1000, 600)),  # unplugged
        ((1000, 600), (-900, 260), [MAIN, LEFT], (-1000, 264, 1000, 600)),  # mostly on the left
        ((1000, 600), (1800, -30), [MAIN], (920, 64, 1000, 600)),  # its title bar out of reach
        ((960, 1009), (960, 31), [MAIN], (960, 31, 960, 1009)),  # snapped to one half
        ((2448, 1377), None, [MAIN], (0, 64, 1920, 976)),
        ((2, 2), None, [MAIN], (480, 250, 960, 540)),
        (None, None, [TINY], (0, 64, 800, 536)),
    ],
)
def test_the_window_opens_wholly_on_a_monitor_that_exists(size, position, among, opens):
    assert tuple(place_window(size, position, among)) == opens


def test_the_monitors_come_from_sdl_itself_in_the_units_of_the_window(ui, monkeypatch):
    (size,) = pygame.display.get_desktop_sizes()
    monkeypatch.setenv("SDL_DISPLAY_USABLE_BOUNDS", "0,30,1000,700")
    assert monitors() == [(Rect((0, 0), size), Rect(0, 30, 1000, 700))]
    assert "SDL_WINDOWS_DPI_SCALING" not in os.environ  # which made a window 1.5 times too large


def test_without_sdl_in_reach_the_main_monitor_is_still_known(ui, monkeypatch):
    monkeypatch.setattr("ctypes.CDLL", lambda name: None)
    whole = Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    assert monitors() == [(whole, whole)]


def test_the_smallest_size_gives_way_to_a_smaller_monitor(monkeypatch):
    monkeypatch.setattr(display, "monitors", lambda: [TINY])
    window = display.Display().window
    assert window.size == window.minimum_size == (800, 536)
    window.destroy()


@pytest.mark.parametrize("stored", ["[1e3, 0]", "[0, 99999999999]", '"left"', "[0]"])
def test_a_spoilt_position_is_forgotten(stored):
    assert decode({"window_position": stored}) == Settings()


class Window:
    """Stands in for a desktop's window, which the dummy driver cannot maximise."""

    def __init__(self, real):
        self.real, self.calls = real, []
        self.position, self.size = PLACE[:2], PLACE[2:]

    def __getattr__(self, name):
        return getattr(self.real, name)

    def set_fullscreen(self, desktop):
        self.calls.append("full screen")

    def set_windowed(self):
        self.calls.append("windowed")


@pytest.fixture
def desktop_says(ui, monkeypatch):
    """Call it with the window's new place, if any, and the events that come with that."""
    window = ui.display.window = Window(ui.display.window)
    monkeypatch.setattr(window_watch, "monitors", lambda: [MAIN])

    def says(place, *kinds, then_wait=SETTLE_SECONDS):
        if place:
            window.position, window.size = place[:2], place[2:]
        ui.frame(*map(pygame.Event, (WINDOWMOVED,) * bool(place) + kinds), seconds=1)
        ui.frame(seconds=then_wait)

    says(PLACE)
    return says


def remembered(ui):
    settings = ui.app.settings
    return (*settings.window_position, *settings.window_size), settings.window_maximised


def test_maximising_keeps_the_place_to_go_back_to_whichever_is_reported_first(ui, desktop_says):
    desktop_says((50, 60, 1500, 800), then_wait=0.1)
    desktop_says((0, 31, 1920, 1009), then_wait=0.1)
    desktop_says(None, WINDOWMAXIMIZED)
    assert remembered(ui) == (PLACE, True)
    desktop_says(None, WINDOWMINIMIZED)
    desktop_says(None, WINDOWRESTORED)
    assert remembered(ui) == (PLACE, True)
    desktop_says((-5, 40, 1100, 700))
    assert remembered(ui) == ((-5, 40, 1100, 700), False)


def test_full_screen_and_a_minimised_window_are_no_place_to_remember(ui, desktop_says):
    desktop_says(tuple(MAIN.whole))  # by the window manager's own key
    desktop_says((-32000, -32000, 160, 28), WINDOWMINIMIZED)
    ui.key("f11")
    desktop_says((0, 0, 1280, 720), WINDOWRESTORED)
    assert remembered(ui) == (PLACE, False)


def test_a_move_just_before_quitting_is_remembered(ui, desktop_says):
    desktop_says((7, 80, 990, 580), then_wait=0)
    ui.app.close()
    with type(ui.app.store)() as store:
        assert store.load_settings().window_position == (7, 80)


@pytest.mark.parametrize(
    ("mac", "full"), [(MAC, (0, 0, 1440, 900)), (NOTCHED_MAC, (0, 37, 1512, 945))]
)
def test_the_setting_follows_a_macs_green_button(ui, desktop_says, monkeypatch, mac, full):
    monkeypatch.setattr(window_watch, "monitors", lambda: [mac])
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    desktop_says(full, WINDOWMAXIMIZED)
    assert (ui.app.settings.full_screen, remembered(ui)) == (True, (PLACE, False))
    desktop_says(PLACE, WINDOWRESTORED)
    assert (ui.app.settings.full_screen, remembered(ui)) == (False, (PLACE, False))
    # SDL leaves only a full screen that it was told of.
    assert ui.display.window.calls == ["full screen", "windowed"]

    zoomed = (0, mac.usable.top + 28, mac.usable.width, mac.usable.height - 28)
    desktop_says(zoomed, WINDOWMAXIMIZED)
    assert (ui.app.settings.full_screen, remembered(ui)) == (False, (PLACE, True))


@pytest.mark.parametrize(
    ("away", "back"),
    [
        ([WINDOWMINIMIZED], [WINDOWRESTORED]),
        ([WINDOWMINIMIZED], [WINDOWMAXIMIZED]),
        ([pygame.WINDOWHIDDEN, WINDOWMINIMIZED, WINDOWMAXIMIZED], [pygame.WINDOWSHOWN]),
    ],
)
def test_the_music_waits_while_the_window_is_minimised(ui, desktop_says, away, back):
    ui.app.speaker.start()
    assert pygame.mixer.music.get_busy()
    desktop_says(None, *away)
    ui.app.change_settings(music_volume=0.9)
    ui.app.speaker.music("table")
    assert not pygame.mixer.music.get_busy()
    desktop_says(None, *back)
    assert pygame.mixer.music.get_busy()
