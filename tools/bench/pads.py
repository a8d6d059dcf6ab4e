"""What pads cost: starting them, and the share of a core at the title with and without them."""

from __future__ import annotations

import statistics
import time
from itertools import cycle
from unittest import mock

import pygame

from tools.bench import idle
from tools.bench.report import FULL_HD, conclude
from tools.driver import Driver
from tools.virtual_pad import VirtualPad

ROUNDS = 3  # taken in turns, so that a busy machine weighs on each alike


def _with_a_drifting_stick(ui: Driver) -> float:
    pad, get, tilts = VirtualPad(), pygame.event.get, cycle((0.1, 0.12))

    def drift_and_get() -> list[pygame.Event]:
        pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, next(tilts))
        return get()

    ui.app.pads.switch_on()  # finds it without a toast, which would be drawn
    with mock.patch.object(pygame.event, "get", drift_and_get):
        share = idle.share_of_a_core(ui)
    ui.app.pads.switch_off()
    pad.unplug()
    return share


def main() -> None:
    ui = Driver(FULL_HD, speed="instant")
    ui.app.speaker.start()
    ui.settle()
    began = time.perf_counter()
    ui.app.start_pads()
    print(f"  starting pads {(time.perf_counter() - began) * 1000:.0f} ms, after the first picture")
    rounds = []
    for _ in range(ROUNDS):
        shares = []
        for on in (False, True):
            ui.app.change_settings(pads=on)
            ui.settle()
            shares.append(idle.share_of_a_core(ui))
        rounds.append([*shares, _with_a_drifting_stick(ui)])
    ui.close()
    off, on, drifting = map(statistics.median, zip(*rounds, strict=True))
    print(f"  idle: off {off:.2f}%, on {on:.2f}%, with a drifting stick {drifting:.2f}%")
    worst = max(on, drifting)
    conclude(f"at worst {worst:.1f}%", f"at most {idle.TARGET}%", worst <= idle.TARGET)


if __name__ == "__main__":
    main()
