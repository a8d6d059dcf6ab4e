"""Draws the pictures in assets/: all of them, or one group, or a few from that group."""

from __future__ import annotations

import argparse
from pathlib import Path

from tools.art.cast import CAST
from tools.art.design import Design, Player
from tools.art.face import faces
from tools.art.figures.people.portraits import portrait
from tools.art.players import PLAYERS
from tools.art.render import save
from tools.art.roster import GROUPS, designs, write_roster
from tools.art.scenes.files import PICTURES
from tools.art.sheet import mood_sheet, sheet
from tools.art.sprites import draw_sprite

SCENES = "scenes"
BUSTS = {"players": PLAYERS, "cast": CAST}


def draw_card(design: Design) -> None:
    for name, picture in faces(design).items():
        save(picture, f"cards/{name}")


def draw_figure(who: Design | Player) -> None:
    draw_sprite(who)
    if who.family in ("trainers", *BUSTS):
        save(portrait(who), f"portraits/{who.code}", quality=92)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("group", nargs="?", choices=(*GROUPS, *BUSTS, SCENES))
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"a figure, such as 2H, RJ or gus; for scenes, any of {', '.join(PICTURES)}",
    )
    parser.add_argument("--sheet", type=Path, help="also lay the cards out in this PNG")
    parser.add_argument("--keep", action="store_true", help="draw nothing new; for the sheets")
    parser.add_argument("--moods", type=Path, help="also lay each face's moods out in this PNG")
    args = parser.parse_args()
    cardless = args.group in (*BUSTS, SCENES)
    if cardless and args.sheet:
        parser.error(f"--sheet lays out cards, and {args.group} has none")
    if args.group == SCENES and args.moods:
        parser.error("--moods lays out faces, and scenes has none")

    cards = [] if cardless else designs(args.group) if args.group else designs()
    players = [who for group in BUSTS if args.group in (None, group) for who in BUSTS[group]]
    pictures = list(PICTURES) if args.group in (None, SCENES) else []
    known = [who.code for who in (*cards, *players)] + pictures
    if unknown := sorted(set(args.names) - set(known)):
        parser.error(f"{args.group} has no {', '.join(unknown)}; it has {', '.join(known)}")
    if args.names:
        cards = [design for design in cards if design.code in args.names]
        players = [player for player in players if player.code in args.names]
        pictures = [name for name in pictures if name in args.names]

    if not args.keep:
        for design in cards:
            draw_card(design)
        for who in (*cards, *players):
            draw_figure(who)
        for name in pictures:  # after the cards, because the title is made from their sprites
            PICTURES[name]()
        if not args.group:
            write_roster()
    if args.sheet:
        sheet([design.code for design in cards]).save(args.sheet)
    if args.moods:
        mood_sheet([who.code for who in (*cards, *players)]).save(args.moods)


if __name__ == "__main__":
    main()
