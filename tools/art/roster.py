"""Finds every card's design, so that a new family needs no list kept elsewhere."""

from __future__ import annotations

import importlib
import json
from functools import partial
from pathlib import Path

from tools.art.design import Design
from tools.art.render import ASSETS

GROUPS = ("fire", "grass", "electric", "water", "people")
ROSTER = ASSETS.parent / "src/pokewar/text/roster.py"
MODULE = '''\
"""Each card's name, caption and line. `python -m tools.art` writes this file: do not edit it."""

from pokewar.text.language import N_

ROSTER = {{
{entries}}}
'''
ENTRY = """\
    {}: (
        {},
        N_({}),
        N_({}),
    ),
"""


def designs(*groups: str) -> list[Design]:
    """The designs in the given folders of figures/, or in all, by type and then rank."""
    found: list[Design] = []
    for group in groups or GROUPS:
        for path in sorted((Path(__file__).parent / "figures" / group).glob("[a-z]*.py")):
            module = importlib.import_module(f"tools.art.figures.{group}.{path.stem}")
            found += getattr(module, "DESIGNS", ())
    return sorted(
        found, key=lambda d: ("HDSCJ".index(d.code[1]), "23456789TJQKARB".index(d.code[0]))
    )


def write_roster() -> None:
    """Write the words that the game shows beside each picture, as source that gettext can read."""
    quoted = partial(json.dumps, ensure_ascii=False)
    entries = "".join(
        ENTRY.format(*map(quoted, (d.code, d.name, d.caption, d.line))) for d in designs()
    )
    ROSTER.write_text(MODULE.format(entries=entries), encoding="utf-8")
