"""Start-up, Records and Continue with a large store: how long they take, and the worst frame."""

from __future__ import annotations

import os
import time
from pathlib import Path

from pokewar.storage.saved import Player, SavedGame
from pokewar.storage.store import QUICK_ANSWER, Store
from pokewar.ui.kit.waiting import WaitingScene
from tools.bench import startup
from tools.bench.report import FULL_HD, conclude
from tools.bench.storage import LONG_GAME, OPPONENTS, REGULAR, fill, long_game
from tools.driver import FRAME, Driver

GAMES, MANY_GAMES = 10_000, 100_000
TARGET, NOISE = 0.5, 1.1  # seconds to open Records with GAMES; the allowance for start-up


def press(folder: Path, label: str, what: str) -> float:
    """The seconds from a click on the title until its screen is drawn, at 60 frames a second."""
    ui = Driver(FULL_HD, folder=folder)
    ui.settle()
    ui.app.store.patience = QUICK_ANSWER
    began = time.perf_counter()
    ui.click(label)
    frames = [time.perf_counter() - began]
    while isinstance(ui.scene, WaitingScene):
        time.sleep(max(0, FRAME - frames[-1]))
        start = time.perf_counter()
        ui.frame()
        frames.append(time.perf_counter() - start)
    seconds = time.perf_counter() - began
    ui.close()
    print(
        f"  {what}: {seconds * 1000:.0f} ms in {len(frames)} frames; the first took "
        f"{frames[0] * 1000:.0f} ms, the last {frames[-1] * 1000:.0f} ms and the worst between "
        f"{max(frames[1:-1], default=0) * 1000:.0f} ms"
    )
    return seconds


def main() -> None:
    home = Path(os.environ["POKEWAR_HOME"])
    empty, full, huge = (home / name for name in ("empty", "full", "huge"))
    fill(full, GAMES)
    fill(huge, MANY_GAMES)
    starts = startup.medians(
        *((startup.GAME, os.environ | {"POKEWAR_HOME": str(folder)}) for folder in (empty, full))
    )
    print(f"  start-up: {starts[0] * 1000:.0f} ms empty, {starts[1] * 1000:.0f} ms full")
    seconds = press(full, "Records", f"Records, {GAMES:,} games")
    press(empty, "Records", "Records, empty")
    press(huge, "Records", f"Records, {MANY_GAMES:,} games")
    with Store(empty) as store:
        store.start(SavedGame((Player(REGULAR), OPPONENTS[0]), long_game().record))
    press(empty, "Continue", f"Continue, {LONG_GAME:,} moves")
    conclude(
        f"{seconds * 1000:.0f} ms with {GAMES:,} games",
        f"under {TARGET} s, and no slower a start",
        seconds < TARGET and starts[1] <= starts[0] * NOISE,
    )


if __name__ == "__main__":
    main()
