"""The real program in a real window, driven from outside by xdotool."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from pokewar.storage.settings import Settings
from pokewar.storage.store import Store
from tools.xvfb import virtual_screen

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "openbox", "wmctrl"))),
    reason="needs Xvfb, xdotool, openbox and wmctrl",
)
SCREEN = (1280, 720)


def until(condition, what):
    deadline = time.monotonic() + 60  # not a speed check: it only keeps a failure from hanging
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


class Desktop:
    def __init__(self, env, folder):
        self.env, self.folder, self.started = env, folder, []

    def spawn(self, *command):
        self.started.append(
            subprocess.Popen(command, env=self.env, cwd=self.folder, stderr=subprocess.PIPE)
        )
        return self.started[-1]

    def xdotool(self, *words):
        done = subprocess.run(
            ["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True
        )
        return done.stdout.strip()

    def start_game(self, program=("-m", "pokewar")):
        game = self.spawn(sys.executable, *program, "--seed", "3")
        search = ("search", "--onlyvisible", "--class", "pokewar")
        self.window = until(lambda: self.xdotool(*search), "the window")
        assert self.xdotool("getwindowname", self.window) == "PokeWar"
        self.xdotool("windowactivate", "--sync", self.window)
        return game

    def wmctrl(self, *words):
        return subprocess.check_output(["wmctrl", *words], env=self.env, text=True)

    def corner(self):
        """Good only for comparing: wmctrl counts the title bar twice."""
        return self.wmctrl("-lG").split()[2:4]

    def size(self):
        lines = dict(
            line.split("=")
            for line in self.xdotool("getwindowgeometry", "--shell", self.window).split()
        )
        return int(lines["WIDTH"]), int(lines["HEIGHT"])

    def click(self, x, y):
        """At a point of the 1600 x 900 stage."""
        width, height = self.size()
        scale = min(width / 1600, height / 900)
        pixel = round(width / 2 + (x - 800) * scale), round(height / 2 + (y - 450) * scale)
        self.xdotool("mousemove", "--window", self.window, *pixel, "click", 1)


@pytest.fixture
def desktop(tmp_path):
    with virtual_screen(*SCREEN) as screen:
        desktop = Desktop({**os.environ, **screen, "SDL_AUDIODRIVER": "none-such"}, tmp_path)
        desktop.spawn("openbox")
        until(lambda: desktop.xdotool("get_num_desktops"), "the window manager")
        yield desktop
        for process in desktop.started:
            process.kill()
            process.communicate()


def stored(read):
    with closing(Store()) as store:
        return read(store)


def test_a_game_survives_resizing_full_screen_and_a_kill_with_no_sound_device(desktop, home):
    with Store() as store:
        store.save_settings(type(store.load_settings())(speed="instant", tutorial_offered=True))
    game = desktop.start_game()

    def rounds_saved():
        return sum(summary.rounds for summary in stored(Store.unfinished))

    until(lambda: desktop.xdotool("key", "Return") or rounds_saved() >= 2, "Enter to play a round")
    desktop.xdotool("key", "F11")
    until(lambda: desktop.size() == SCREEN, "full screen")
    desktop.xdotool("key", "F11")
    until(lambda: desktop.size() != SCREEN, "a window again")
    desktop.xdotool("windowsize", desktop.window, 960, 640)
    until(lambda: desktop.size() == (960, 640), "the new size")
    until(lambda: stored(Store.load_settings).window_size == (960, 640), "the size to be saved")
    before = rounds_saved()
    until(lambda: desktop.click(800 - 73, 760) or rounds_saved() > before, "a click to play a card")

    game.kill()
    game.wait()
    game = desktop.start_game()
    assert desktop.size() == (960, 640)
    until(lambda: desktop.xdotool("key", "Return") or stored(Store.count_games), "the result")
    assert stored(lambda store: store.load(store.past_games(0, 9)[-1].id)).record.seed == 3

    game.send_signal(signal.SIGTERM)
    assert game.wait(30) == 0
    assert b"Traceback" not in game.stderr.read()
    assert "Traceback" not in (home / "pokewar.log").read_text()


# The game, which also keeps a file in its folder for as long as music is playing.
SHOWING_MUSIC = """
import pathlib, sys, pygame
from pokewar.cli import main
def get(get=pygame.event.get, sign=pathlib.Path("music")):
    sign.touch() if pygame.mixer.music.get_busy() else sign.unlink(missing_ok=True)
    return get()
pygame.event.get = get
sys.exit(main())
"""


def test_the_window_opens_as_it_was_left_and_is_silent_while_minimised(desktop):
    def remembered():
        settings = stored(Store.load_settings)
        return settings.window_position, settings.window_size, settings.window_maximised

    def maximise(how):
        def asked_and_saved():
            # Asked again each time: a game on its way out of full screen maximises itself, and
            # so undoes a request that came too soon.
            desktop.wmctrl("-ir", desktop.window, "-b", f"{how},maximized_vert,maximized_horz")
            return remembered()[2] == (how == "add")

        until(asked_and_saved, "that to be saved")

    with Store() as store:  # last seen on a large second monitor
        store.save_settings(Settings(window_position=(2000, 100), window_size=(1000, 1400)))
    desktop.env["SDL_AUDIODRIVER"] = "dummy"
    music = desktop.folder / "music"
    game = desktop.start_game(("-c", SHOWING_MUSIC))
    until(lambda: remembered() == ((140, 64), (1000, 656), False), "a place on this screen")

    desktop.wmctrl("-ir", desktop.window, "-e", "0,30,40,970,550")
    until(lambda: remembered()[1] == (970, 550), "the move to be saved")
    place, corner = remembered()[:2], desktop.corner()
    maximise("add")
    until(music.exists, "music")
    desktop.xdotool("windowminimize", desktop.window)
    until(lambda: not music.exists(), "silence")
    desktop.xdotool("windowactivate", desktop.window)
    until(music.exists, "music again")
    game.terminate()
    assert game.wait(30) == 0
    assert remembered() == (*place, True)

    desktop.start_game()
    until(lambda: desktop.size()[0] == SCREEN[0], "a maximised window")
    maximised = desktop.size()
    desktop.xdotool("key", "F11")
    until(lambda: desktop.size() == SCREEN, "full screen")
    desktop.xdotool("key", "F11")
    until(lambda: desktop.size() == maximised, "a maximised window again")
    maximise("remove")
    assert (desktop.corner(), desktop.size(), remembered()) == (corner, (970, 550), (*place, False))
