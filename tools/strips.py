"""Lays the frames of fights side by side in one picture, to judge them by.

python -m tools.strips rams --out rams.png          # its three cards: narrow, clear and a rout
python -m tools.strips rams cobras --brief          # a row of the main moments for each fight
python -m tools.strips KH:2D:0:11 7S:7C:tie RJ:9D:0 # left:right:winner[:margin[:war link]]
"""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from pokewar.cards import ALL_CARDS, Card
from pokewar.ui.kit.art import Art, arena
from pokewar.ui.kit.figures import anatomy
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import HEIGHT, WIDTH
from pokewar.ui.table.fight import Fight, stage
from pokewar.ui.table.fight.attacks import ATTACKS

VIEW = FRect(240, 60, 1120, 540)
COUNTING = 0.6  # seconds between the leap and the strike
FULL = (0.15, 0.3, 0.45, 0.6, 0.75, 0.9, 1, 1.12, 1.25, 1.45, 1.7, 2)  # beats of the strike
BRIEF = (0.35, 0.65, 0.88, 1, 1.3, 1.8)
FOES = ("TC", "8D", "3S")  # for a family's three cards, from its smallest
MARGINS = (1, 4, 9)


class Bout(NamedTuple):
    cards: tuple[Card, Card]
    winner: int | None
    margin: int = 4
    war_link: int = 0


def bouts(spec: str) -> list[Bout]:
    """A family's fights, from alternate sides, or the one fight that is spelled out."""
    if spec in ATTACKS:
        family = [card for card in ALL_CARDS if anatomy(card.code).family == spec]
        return [
            Bout((Card.parse(foe), card) if i % 2 else (card, Card.parse(foe)), i % 2, margin)
            for i, (card, foe, margin) in enumerate(zip(family, FOES, MARGINS, strict=False))
        ]
    try:
        left, right, winner, *numbers = spec.split(":")
        cards = Card.parse(left), Card.parse(right)
        return [Bout(cards, {"0": 0, "1": 1, "tie": None}[winner], *map(int, numbers))]
    except (ValueError, KeyError, TypeError):
        raise argparse.ArgumentTypeError(
            f"{spec} is neither a fight such as KH:2D:0:11 nor one of {', '.join(ATTACKS)}"
        ) from None


def open_canvas(width: int) -> Canvas:
    """Off screen, and waiting for every picture."""
    canvas = Canvas(Surface((width, round(width * HEIGHT / WIDTH))), Art())
    canvas.patient = True
    return canvas


def draw(canvas: Canvas, fight: Fight, now: float) -> None:
    """The fight over an arena, with the cards that a table would draw."""
    with canvas.frame():
        canvas.backdrop(arena(*(who.card for who in fight.fighters)))
        for who in fight.fighters:
            if not fight.holds(who.index, now):
                canvas.card(who.card, (stage.home_x(who.index), stage.CARD_Y), stage.CARD_WIDTH)
        fight.draw(canvas, now)


def frames(canvas: Canvas, fight: Fight, brief: bool) -> Iterator[Surface]:
    fight.leap(0)
    _, reeled = fight.strike(COUNTING)
    fight.retreat(over := COUNTING + reeled + 0.01)
    tempo = fight.acts[1].tempo
    times = [COUNTING + tempo.seconds(beat) + 1e-6 for beat in (BRIEF if brief else FULL)]
    if not brief:
        leaving = ((fight.rests_at - over) * share for share in (0.2, 0.4, 0.6))
        times = [0.05, 0.14, 0.29, *times, *(over + seconds for seconds in leaving)]
    for now in times:
        draw(canvas, fight, now)
        yield canvas.surface.subsurface(canvas.window_rect(VIEW)).copy()


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.strips",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("fights", nargs="+", type=bouts, metavar="FIGHT")
    parser.add_argument("--out", type=Path, default=Path("strips.png"))
    parser.add_argument("--brief", action="store_true", help="six frames of each strike")
    parser.add_argument("--columns", type=int, default=6)
    parser.add_argument("--frame", type=int, default=336, help="a frame's width in pixels")
    parser.add_argument("--reduced", action="store_true", help="with reduced motion")
    parser.add_argument("--in-card", action="store_true", help="as with a player's own pictures")
    args = parser.parse_args()

    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    canvas, shots = open_canvas(round(args.frame * WIDTH / VIEW.width)), []
    for bout in (bout for group in args.fights for bout in group):
        in_card = (args.in_card, args.in_card)
        fight = Fight(*bout[:3], war_link=bout.war_link, in_card=in_card, reduced=args.reduced)
        shots += frames(canvas, fight, args.brief)
    canvas.art.close()
    width, height = shots[0].width + 2, shots[0].height + 2
    sheet = Surface((width * args.columns, height * -(-len(shots) // args.columns)))
    for i, shot in enumerate(shots):
        sheet.blit(shot, (i % args.columns * width, i // args.columns * height))
    pygame.image.save(sheet, args.out)


if __name__ == "__main__":
    main()
