"""The share of a core that each screen takes when left alone, with its music playing."""

from __future__ import annotations

import time

import pygame

from pokewar.ui import loop
from pokewar.ui.destinations import Route
from tools.bench.report import FULL_HD, conclude
from tools.driver import Driver
from tools.screens import SCREENS

SECONDS, TARGET = 10, 2.0


def bare_loop() -> None:
    clock = pygame.Clock()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        clock.tick(loop.IDLE_RATE)


def share_of_a_core(ui: Driver | None) -> float:
    pygame.event.clear()
    pygame.time.set_timer(pygame.QUIT, SECONDS * 1000, loops=1)
    began, used = time.perf_counter(), time.process_time()
    if ui:
        ui.app.running = True
        loop.keep_running(ui.app)
    else:
        bare_loop()
    return 100 * (time.process_time() - used) / (time.perf_counter() - began)


def main() -> None:
    ui = Driver(FULL_HD, speed="instant")
    print(f"  bare pygame loop {share_of_a_core(None):.1f}%")
    ui.app.speaker.start()
    shares = {}
    for name, route in SCREENS.items():
        ui.app.go(Route.TITLE)
        route(ui)
        ui.settle()
        shares[name] = share_of_a_core(ui)
    ui.close()
    print("  " + ", ".join(f"{name} {share:.1f}%" for name, share in shares.items()))
    worst = max(shares.values())
    conclude(f"at worst {worst:.1f}%", f"at most {TARGET}%", worst <= TARGET)


if __name__ == "__main__":
    main()
