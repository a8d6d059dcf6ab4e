"""Lays the frames of evolutions side by side in one picture, to judge them by.

python -m tools.evolving 7H 9D KS QC --out evolving.png   # the cards that are evolved into
"""

from __future__ import annotations

import argparse
import os
from pathlib import Path

import pygame
from pygame import Surface

from pokewar.cards import Card
from pokewar.engine import TALENTS
from pokewar.ui.table.evolution import EvolutionShow
from tools.strips import open_canvas

AGES = (0.1, 0.5, 1.0, 1.4, 1.75, 2.25, 3.0, 3.36, 3.5, 3.75, 4.2, 5.3)
YOUNGER = {
    after.code: before
    for talent in TALENTS
    for before, after in zip(talent.cards, talent.cards[1:], strict=False)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.evolving", description=__doc__)
    parser.add_argument("cards", nargs="+", choices=YOUNGER, metavar="CARD")
    parser.add_argument("--out", type=Path, default=Path("evolving.png"))
    parser.add_argument("--ages", nargs="+", type=float, default=AGES, metavar="SECONDS")
    parser.add_argument("--columns", type=int, default=4)
    parser.add_argument("--frame", type=int, default=480, help="a frame's width in pixels")
    parser.add_argument("--reduced", action="store_true", help="with reduced motion")
    parser.add_argument("--in-card", action="store_true", help="as with a player's own pictures")
    args = parser.parse_args()

    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))
    canvas, shots = open_canvas(args.frame), []
    for code in args.cards:
        evolution = EvolutionShow(YOUNGER[code], Card.parse(code), args.reduced, args.in_card)
        for age in args.ages:
            with canvas.frame():
                evolution.draw(canvas, age)
            shots.append(canvas.surface.copy())
    canvas.art.close()
    width, height = shots[0].width + 2, shots[0].height + 2
    sheet = Surface((width * args.columns, height * -(-len(shots) // args.columns)))
    for i, shot in enumerate(shots):
        sheet.blit(shot, (i % args.columns * width, i // args.columns * height))
    pygame.image.save(sheet, args.out)


if __name__ == "__main__":
    main()
