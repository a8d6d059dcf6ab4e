"""Starts a copy of the game from an empty folder, off screen, and sees that it draws the title.

    python -m tools.bundle.trial COMMAND [ARGUMENT ...]

The game needs no hook for this: SDL's dummy driver can save each frame to the working folder.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tools.bundle import ROOT, BuildError

TITLE = ROOT / "assets/scenes/title.jpg"
PATIENCE = 300  # seconds; enough for launch.py to download its libraries first
LOOK_EVERY = 0.1  # seconds
GRID = (48, 27)  # a frame and the title's picture are compared at this size
SAME_COLOUR = 24  # the distance in RGB within which two cells match
SAME_SHARE = 0.6  # of the cells; the logo and the buttons cover about a quarter
OFF_SCREEN = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
}
NOT_INHERITED = ("PYTHONPATH", "PYTHONHOME", "DISPLAY", "WAYLAND_DISPLAY")


def check_title(command: Sequence[str | Path], patience: float = PATIENCE) -> None:
    """Raise BuildError unless the command draws the title, logs no bug and closes cleanly."""
    with tempfile.TemporaryDirectory(prefix="pokewar-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        home, output = folder / "home of Zoë", folder / "output.txt"
        with output.open("wb") as sink:
            game = subprocess.Popen(
                command,
                cwd=folder,
                env=_variables(home),
                stdin=subprocess.DEVNULL,
                stdout=sink,
                stderr=sink,
            )
        try:
            fault = _watch(game, folder, patience)
        finally:
            _stop(game)
        logs = [file for file in (output, home / "pokewar.log") if file.exists()]
        said = "".join(file.read_text(encoding="utf-8", errors="replace") for file in logs)
    if fault or "Traceback" in said:
        shown = " ".join(map(str, command))
        raise BuildError(f"{shown} {fault or 'met a bug'}.\n{said}".strip())


def check_libraries(program: Sequence[str | Path]) -> str:
    """Raise BuildError unless a bundle loads speech and pads. Returns what start.py found."""
    with tempfile.TemporaryDirectory(prefix="pokewar-", ignore_cleanup_errors=True) as name:
        report = Path(name, "libraries.txt")
        try:
            done = subprocess.run(
                [*program, "--check-libraries", report],
                cwd=name,
                env=_variables(Path(name)),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=PATIENCE,
            )
        except subprocess.TimeoutExpired:
            raise BuildError(f"Speech and pads did not load in {PATIENCE} seconds.") from None
        found = report.read_text(encoding="utf-8") if report.exists() else ""
    if done.returncode != 0 or not found:
        said = f"{found}\n{done.stderr}".strip()
        raise BuildError(f"Loading speech and pads gave status {done.returncode}.\n{said}")
    return found


def _variables(home: Path) -> dict[str, str]:
    variables = {key: value for key, value in os.environ.items() if key not in NOT_INHERITED}
    return variables | OFF_SCREEN | {"POKEWAR_HOME": str(home)}


def _watch(game: subprocess.Popen[bytes], folder: Path, patience: float) -> str | None:
    deadline = time.monotonic() + patience
    while not any(map(shows_title, sorted(folder.glob("SDL_window*.bmp"))[-2:])):
        if game.poll() is not None:
            return f"stopped with status {game.returncode} before it drew the title"
        if time.monotonic() > deadline:
            return f"did not draw the title in {patience} seconds"
        time.sleep(LOOK_EVERY)
    if os.name == "nt":
        return None  # there is no signal that closes a window
    game.terminate()  # SDL takes this as closing the window
    try:
        status = game.wait(patience)
    except subprocess.TimeoutExpired:
        return "would not close"
    return f"closed with status {status}" if status else None


def _stop(game: subprocess.Popen[bytes]) -> None:
    if os.name == "nt" and game.poll() is None:  # there, the game may be a launcher's child
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(game.pid)], capture_output=True)
    game.kill()
    game.wait()


def shows_title(frame: Path) -> bool:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    def cells(file: Path) -> list[pygame.Vector3]:
        small = pygame.transform.smoothscale(pygame.image.load(file), GRID)
        return [
            pygame.Vector3(small.get_at((x, y))[:3]) for x in range(GRID[0]) for y in range(GRID[1])
        ]

    with suppress(pygame.error):  # the frame may be only half written
        pairs = list(zip(cells(frame), cells(TITLE), strict=True))
        return sum(a.distance_to(b) < SAME_COLOUR for a, b in pairs) >= SAME_SHARE * len(pairs)
    return False


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    try:
        check_title(sys.argv[1:])
    except (BuildError, OSError) as error:
        sys.exit(str(error))
