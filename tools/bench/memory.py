"""Resident memory at 1920x1080 after the Gallery and ten games, and after twenty more. Linux."""

from __future__ import annotations

import re
from pathlib import Path

import pygame

from pokewar.cards import ALL_CARDS
from pokewar.ui.destinations import Route
from tools.bench.report import FULL_HD, conclude
from tools.driver import Driver
from tools.screens import SCREENS

TARGET, NOISE = 150, 5  # megabytes
LOOKING_SECONDS = 2  # at each result
WATCHED_EVERY = 10  # choices; the motion after the others is skipped, to save time


def megabytes(field: str = "VmRSS") -> float:
    found = re.search(rf"{field}:\s+(\d+) kB", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6


def play(ui: Driver, games: int) -> None:
    for _ in range(games):
        presses = 0
        while ui.screen == "ResultScene":
            ui.key("enter")
        while ui.screen != "ResultScene":
            ui.key("enter")
            presses += 1
            if presses % WATCHED_EVERY == 1:
                ui.settle()
        ui.settle()
        ui.wait(LOOKING_SECONDS)


def main() -> None:
    window = pygame.Window("Bare", FULL_HD)
    window.get_surface().fill("navy")
    window.flip()
    print(f"  bare window, with the game's code loaded: {megabytes():.0f} MB")
    window.destroy()
    ui = Driver(FULL_HD, opponent="champion")
    ui.app.canvas.patient = False
    ui.app.speaker.start()
    SCREENS["card"](ui)
    for _ in ALL_CARDS:
        ui.settle()
        ui.key("right")
    ui.app.go(Route.TITLE)
    readings = []
    for _ in range(3):
        play(ui, 10)
        readings.append(megabytes())
    ui.close()
    print(
        f"  after 10, 20 and 30 games: {', '.join(f'{r:.0f}' for r in readings)} MB; "
        f"peak {megabytes('VmHWM'):.0f} MB"
    )
    holds = max(readings) <= TARGET and readings[-1] <= readings[0] + NOISE
    conclude(f"{readings[0]:.0f} MB", f"at most {TARGET} MB, and not growing", holds)


if __name__ == "__main__":
    main()
