"""Draws the pictures in assets/: all of them, or one group, or a few from that group."""

from __future__ import annotations

import argparse
from pathlib import Path

from tools.art.design import Design
from tools.art.face import face
from tools.art.figures.people.portraits import portrait
from tools.art.render import render, save
from tools.art.roster import GROUPS, designs, write_roster
from tools.art.scenes.files import PICTURES
from tools.art.sheet import sheet
from tools.art.sprites import draw_sprite

SCENES = "scenes"


def draw_card(design: Design) -> None:
    save(render(face(design)), f"cards/{design.code}")
    draw_sprite(design)
    if design.rank == "A":
        save(portrait(design), f"portraits/{design.code}", quality=92)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("group", nargs="?", choices=(*GROUPS, SCENES))
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"a card, such as 2H or RJ; for scenes, any of {', '.join(PICTURES)}",
    )
    parser.add_argument("--sheet", type=Path, help="also lay the cards out in this PNG")
    parser.add_argument("--keep", action="store_true", help="draw nothing new; for --sheet")
    args = parser.parse_args()
    if args.group == SCENES and args.sheet:
        parser.error("--sheet lays out cards, and scenes has none")

    cards = [] if args.group == SCENES else designs(args.group) if args.group else designs()
    pictures = list(PICTURES) if args.group in (None, SCENES) else []
    known = [design.code for design in cards] + pictures
    if unknown := sorted(set(args.names) - set(known)):
        parser.error(f"{args.group} has no {', '.join(unknown)}; it has {', '.join(known)}")
    if args.names:
        cards = [design for design in cards if design.code in args.names]
        pictures = [name for name in pictures if name in args.names]

    if not args.keep:
        for design in cards:
            draw_card(design)
        for name in pictures:  # after the cards, because the title is made from their sprites
            PICTURES[name]()
        if not args.group:
            write_roster()
    if args.sheet:
        sheet([design.code for design in cards]).save(args.sheet)


if __name__ == "__main__":
    main()
