"""Draws the pictures in assets/effects: all of them, or those named."""

import argparse

from tools.art.effects import PICTURES, draw_effects

parser = argparse.ArgumentParser(prog="python -m tools.art.effects", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PICTURES))
names = parser.parse_args().names
if unknown := sorted(set(names) - set(PICTURES)):
    parser.error(f"there is no {', '.join(unknown)}; there are {', '.join(PICTURES)}")
draw_effects(names or PICTURES)
