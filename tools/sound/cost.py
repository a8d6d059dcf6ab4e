"""Measures the processor time that sound takes while the game is idle."""

import time

import pygame

from pokewar.ui.kit.sound import FADE_IN_MS, Speaker

SECONDS = 15


def print_cost() -> None:
    speaker = Speaker()
    speaker.start()
    if not pygame.mixer.get_init():
        raise SystemExit("There is no sound device. Set SDL_AUDIODRIVER=dummy to do without one.")
    print(f"Driver {pygame.mixer.get_driver()}, {SECONDS} s each")
    for track, muted in (("title", False), ("table", False), ("table", True)):
        speaker.set_volumes(1, 0.5, muted)
        speaker.music(track)
        time.sleep(FADE_IN_MS / 1000)
        before = time.process_time()
        time.sleep(SECONDS)
        share = (time.process_time() - before) / SECONDS
        print(f"{'muted' if muted else track}: {share:.2%} of a core")
    speaker.close()
