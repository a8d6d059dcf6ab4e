"""What the player is told about a folder of pictures."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from pokewar.text import words
from pokewar.ui.own_art.decoding import MOST_MEGABYTES, MOST_MEGAPIXELS
from pokewar.ui.own_art.finding import BACK, TITLE
from pokewar.ui.own_art.pictures import SPARE, OwnPictures

LOOKED_FOR = (
    "Name a card by rank and suit, such as 2H.jpg or TC.png.\n"
    "Ranks: 2 to 9, T or 10, J, Q, K, A\n"
    "Suits: H Fire, D Grass, S Electric, C Water\n"
    "Jokers: RJ or Red-Joker, BJ or Black-Joker\n"
    "The back: back · The title background: title or titlebg\n"
    "PNG, JPEG and WebP all work, in any letter case."
)
LIMITS = f"A file may have up to {MOST_MEGAPIXELS} megapixels and {MOST_MEGABYTES} MB."
LONGEST_PATH = 100  # letters
MOST_WITH_FOLDERS = 8  # when more files are skipped, bare names leave room to name them all
MOST_SPARES = 6


def place(folder: Path | str) -> str:
    """A path, cut at the front if need be: its end is the part that people know."""
    text = str(folder)
    return text if len(text) <= LONGEST_PATH else "…" + text[1 - LONGEST_PATH :]


def taken(names: Sequence[str]) -> str:
    """
    >>> taken(["cards/2H", "cards/RJ", BACK, TITLE])
    '2 cards, the back and the title background'
    """
    faces = sum(name not in (BACK, TITLE) for name in names)
    counts = {
        words.count(faces): faces,
        "the back": BACK in names,
        "the title background": TITLE in names,
    }
    *first, last = [part for part, there in counts.items() if there] or ["nothing"]
    return f"{', '.join(first)} and {last}" if first else last


def _crowded(pictures: OwnPictures) -> bool:
    return sum(map(len, pictures.skipped.values())) > MOST_WITH_FOLDERS


def skipped(pictures: OwnPictures) -> list[str]:
    """A line for each reason, naming the files."""
    crowded, lines = _crowded(pictures), []
    for reason, paths in pictures.skipped.items():
        names = [path.name if crowded else place(path) for path in paths]
        if reason == SPARE and len(names) > MOST_SPARES:
            names[MOST_SPARES:] = [f"and {len(names) - MOST_SPARES} more"]
        lines.append(f"{reason}: {', '.join(names)}")
    return lines


def nothing_usable(pictures: OwnPictures) -> str:
    opening = f"Nothing in {place(pictures.folder)} can be used."
    if _crowded(pictures):  # the names were plainly right, so the room goes to the faults
        return "\n".join([opening, "", *skipped(pictures), "", LOOKED_FOR.partition("\n")[0]])
    return "\n".join([opening, "", LOOKED_FOR, "", *skipped(pictures)]).strip()


def cannot_list(folder: Path, fault: OSError) -> str:
    if isinstance(fault, FileNotFoundError):
        return f"There is no folder at {place(folder)}"
    if isinstance(fault, NotADirectoryError):
        return f"{place(folder)} is a file. Give the folder that holds your pictures."
    return f"{place(folder)} cannot be opened: {fault.strerror or fault}."
