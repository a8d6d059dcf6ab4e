"""Finds the pictures, fonts and sounds, wherever the game was started from."""

from __future__ import annotations

from functools import cache
from pathlib import Path


@cache
def _folder() -> Path:
    package = Path(__file__).parent
    # A wheel or bundle carries assets/ inside the package; a clone keeps it beside src/.
    return package / "assets" if (package / "assets").is_dir() else package.parents[1] / "assets"


def asset(name: str) -> Path:
    """The file that is `assets/<name>` in the source tree."""
    return _folder() / name
