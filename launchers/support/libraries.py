"""Finds installed libraries that have lost some of their code, which pip would never notice."""

import csv
import os
import re
from collections import defaultdict
from pathlib import Path

CODE = re.compile(r"\.(py|pyd|dll|dylib|so[.\d]*)$")
NOT_THE_GAMES = ("pip-", "setuptools-")  # they come with the environment, and are large


def broken_records(packages: Path) -> list[Path]:
    """The .dist-info folders of such libraries. Without its folder, pip installs one afresh."""
    return [record for record in packages.glob("*.dist-info") if not _is_whole(record)]


def _is_whole(record: Path) -> bool:
    # pip writes INSTALLER after a library's files, yet would trust a record that lacks it.
    if not (record / "INSTALLER").exists():
        return False
    if record.name.startswith(NOT_THE_GAMES):
        return True
    # Every start asks this, and listing each folder is quicker than asking after each file.
    wanted: dict[str, set[str]] = defaultdict(set)
    try:
        with (record / "RECORD").open(encoding="utf-8", newline="") as rows:
            for path, *_ in filter(None, csv.reader(rows)):
                if CODE.search(path):
                    folder, name = os.path.split(path)
                    wanted[folder].add(name)
        return all(
            names <= {file.name for file in (record.parent / folder).iterdir()}
            for folder, names in wanted.items()
        )
    except (OSError, ValueError, csv.Error):
        return False
