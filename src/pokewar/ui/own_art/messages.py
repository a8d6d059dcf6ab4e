"""What the player is told about their pictures."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from pokewar.system.folders import printable
from pokewar.text import N_, _, ngettext
from pokewar.ui.own_art.decoding import MOST_MEGABYTES, MOST_MEGAPIXELS
from pokewar.ui.own_art.faults import Fault
from pokewar.ui.own_art.naming import BACK, TITLE
from pokewar.ui.own_art.pictures import LeftOut

LONGEST_PATH = 100  # letters
MOST_WITH_FOLDERS = 8  # when more files are skipped, bare names leave room to name them all
MOST_LETTERS = 560  # for the names of all faulty files: room for a whole deck of short ones
EXAMPLE_LETTERS = 90  # for the names that were not understood

_FAULTS = {
    Fault.DAMAGED: N_("Damaged or cut short: {files}"),
    Fault.NO_PICTURE: N_("Damaged or not a picture: {files}"),
    Fault.WRONG_KIND: N_("Another kind of picture (save it again as PNG or JPEG): {files}"),
    Fault.ANIMATED: N_("Animated WebP: {files}"),
    Fault.TOO_MANY_PIXELS: N_("Over the limit of {megapixels} megapixels: {files}"),
    Fault.TOO_MANY_BYTES: N_("Over the limit of {megabytes} MB: {files}"),
    Fault.UNREADABLE: N_("Could not be opened: {files}"),
    Fault.LOCKED: N_("Locked with a password (unpack the zip file first): {files}"),
    Fault.PACKED: N_("Packed in a rare way (unpack the zip file first): {files}"),
    Fault.CHANGED: N_("Changed or removed while in use: {files}"),
    Fault.OUT_OF_MEMORY: N_("Too large for the memory that is free: {files}"),
}
_LIMITS = {"megapixels": MOST_MEGAPIXELS, "megabytes": MOST_MEGABYTES}


def place(folder: Path | str) -> str:
    """A path, cut at the front if need be: its end is the part that people know."""
    text = printable(folder)
    return text if len(text) <= LONGEST_PATH else "…" + text[1 - LONGEST_PATH :]


def shorter(path: str) -> str:
    """With a few more letters cut from its front, for a caller that fits it to a width."""
    return "…" + path[5:]


def naming_in_brief() -> str:
    return _("Name a card by rank and suit, such as 2H.jpg, H2.png or king_of_hearts.png.")


def naming() -> str:
    details = _(
        "Suits: hearts are Fire, diamonds Grass, spades Electric, clubs Water\n"
        "Jokers: red_joker and black_joker, or RJ and BJ\n"
        "The back: back · The title background: title\n"
        "PNG, JPEG and WebP all work, in any letter case."
    )
    return f"{naming_in_brief()}\n{details}"


def limits() -> str:
    return _("A file may have up to {megapixels} megapixels and {megabytes} MB.", **_LIMITS)


def using(names: Sequence[str]) -> str:
    """
    >>> using(["cards/2H", "cards/RJ", BACK, TITLE])
    'Using your pictures for 2 cards, the back and the title background.'
    """
    cards = sum(name not in (BACK, TITLE) for name in names)
    match bool(cards), BACK in names, TITLE in names:
        case True, True, True:
            return ngettext(
                "Using your pictures for {count} card, the back and the title background.",
                "Using your pictures for {count} cards, the back and the title background.",
                cards,
            )
        case True, True, False:
            return ngettext(
                "Using your pictures for {count} card and the back.",
                "Using your pictures for {count} cards and the back.",
                cards,
            )
        case True, False, True:
            return ngettext(
                "Using your pictures for {count} card and the title background.",
                "Using your pictures for {count} cards and the title background.",
                cards,
            )
        case True, False, False:
            return ngettext(
                "Using your picture for {count} card.",
                "Using your pictures for {count} cards.",
                cards,
            )
        case False, True, True:
            return _("Using your pictures for the back and the title background.")
        case False, True, False:
            return _("Using your picture for the back.")
        case _:
            return _("Using your picture for the title background.")


def left_out(files: LeftOut) -> list[str]:
    """A line for each reason."""
    crowded = _is_crowded(files)
    lines = []
    for fault, paths in files.faulty.items():
        names = [path.name if crowded else path for path in paths]
        listed = _listed(names, MOST_LETTERS // len(files.faulty))
        lines.append(_(_FAULTS[fault], files=listed, **_LIMITS))
    if files.unknown:
        lines.append(
            ngettext(
                "{count} picture has a name that was not understood: {files}",
                "{count} pictures have names that were not understood: {files}",
                len(files.unknown),
                files=_listed([path.name for path in files.unknown], EXAMPLE_LETTERS),
            )
        )
    if files.spares:
        lines.append(
            ngettext(
                "{count} file repeats a picture, and was not needed.",
                "{count} files repeat a picture, and were not needed.",
                files.spares,
            )
        )
    if files.cut_short:
        lines.append(_("There were too many files to look at them all."))
    return lines


def nothing_usable(folder: Path | None, files: LeftOut) -> str:
    """With no folder, it speaks of what was dropped."""
    if folder:
        opening = _("Nothing in {folder} can be used.", folder=place(folder))
    else:
        opening = _("There is no picture to use in what you dropped.")
    # When files were found but failed, their names were right, and the room goes to the faults.
    advice = naming_in_brief() if _is_crowded(files) else naming()
    return "\n\n".join(filter(None, [opening, "\n".join(left_out(files)), advice]))


def cannot_list(folder: Path, fault: OSError) -> str:
    if isinstance(fault, FileNotFoundError):
        return _("There is no folder at {folder}", folder=place(folder))
    if os.path.isfile(folder):  # noqa: PTH113  # systems differ in the error; this never raises
        return _("{path} is a file. Give the folder that holds your pictures.", path=place(folder))
    cause = fault.strerror or fault
    return _("{folder} cannot be opened: {cause}.", folder=place(folder), cause=cause)


def _is_crowded(files: LeftOut) -> bool:
    return sum(map(len, files.faulty.values())) > MOST_WITH_FOLDERS


def _listed(paths: Sequence[Path | str], most_letters: int) -> str:
    """
    >>> _listed(["a.png", "b.png", "c.png"], 12)
    'a.png, b.png and 1 more'
    """
    names = list(map(place, paths))
    count = 1
    while count < len(names) and len(", ".join(names[: count + 1])) <= most_letters:
        count += 1
    shown, more = ", ".join(names[:count]), len(names) - count
    if not more:
        return shown
    return ngettext("{files} and {count} more", "{files} and {count} more", more, files=shown)
