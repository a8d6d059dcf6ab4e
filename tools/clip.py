"""Films real play for the README: python -m tools.clip"""

from __future__ import annotations

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from pokewar.cards import Card
from pokewar.league import Stage
from tools.driver import Driver
from tools.staged import SHOWREEL, sit_down_to
from tools.staged_runs import WITH_HEARTS, stage_a_run

DOCS = Path(__file__).resolve().parents[1] / "docs"
FILMED, SHOWN = (1600, 900), (896, 504)
FRAME_SECONDS = 0.05
FRAMES_TO_THE_STILL = 3
TEAMS = "3H 5C 7H 9D QS KC 6H JH 2C 4S 8C TD", "4D 8D QD 3C 7S 9H TS KS 2H 5S 6C JC"
TEAM_CHOICES = 1
MAP_BATTLES = 4  # at least so many lie behind the run on the map
PONDER_FRAMES = 5  # the pointer rests on a card before the click


def _photograph_a_team_battle(ui: Driver) -> None:
    ui.sit(*TEAMS, "rival", mode="team")
    for _ in range(TEAM_CHOICES):
        ui.key("1")
        ui.settle()
    ui.hover(ui.scene.hand.slots[2])
    ui.settle()
    Image.frombytes("RGB", FILMED, ui.picture()).save(DOCS / "team.webp", quality=88)


def _photograph_the_map(ui: Driver) -> None:
    stage_a_run(ui, Stage.CHALLENGER, MAP_BATTLES, start=WITH_HEARTS)
    ui.hover((0.0, 0.0))
    ui.settle()
    Image.frombytes("RGB", FILMED, ui.picture()).save(DOCS / "map.webp", quality=88)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    frames: list[Image.Image] = []

    def film() -> Image.Image:
        ui.frame(seconds=FRAME_SECONDS)
        picture = Image.frombytes("RGB", FILMED, pygame.image.tobytes(ui.display.surface, "RGB"))
        frames.append(picture.resize(SHOWN, Image.Resampling.LANCZOS))
        return picture

    with tempfile.TemporaryDirectory() as folder:
        ui = Driver(FILMED, folder=Path(folder), win_chance=False)
        for number, code in enumerate(sit_down_to(ui, SHOWREEL)):
            ui.hover(Card.parse(code).label)
            for _ in range(PONDER_FRAMES):
                film()
            ui.click(Card.parse(code).label)
            since_the_hit = 0
            while ui.scene.view is None:
                picture, board = film(), ui.scene.table.board
                since_the_hit += bool(board.showdown and board.now >= board.showdown.decided)
                if (number, since_the_hit) == (0, FRAMES_TO_THE_STILL):
                    picture.save(DOCS / "table.webp", quality=88)
        for _ in range(4 * PONDER_FRAMES):
            film()
        _photograph_a_team_battle(ui)
        _photograph_the_map(ui)
        ui.close()
    milliseconds = round(FRAME_SECONDS * 1000)
    frames[0].save(
        DOCS / "play.webp",
        save_all=True,
        append_images=frames[1:],
        duration=milliseconds,
        loop=0,
        quality=55,
    )
    print(f"Wrote docs/play.webp ({len(frames) * FRAME_SECONDS:.1f} s) and its stills")


if __name__ == "__main__":
    main()
