#!/usr/bin/env python3
"""Start PokeWar, setting up a private environment in .venv the first time.

    python3 launch.py [options of the game]
    python3 launch.py --speak [options of the game]    (installs the speech library too)
    python3 launch.py --test [options of pytest]

Even Python 2 must be able to read this file, to be told that it is too old. So the work is done
in launchers/support/, and this file keeps to the old syntax.
"""

import sys

OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130  # the shells' exit status for Ctrl+C
TOO_OLD = """\
PokeWar needs Python {oldest} or later, but this is Python {found}.
Install a newer one from https://www.python.org/downloads/ or with your package manager,
then start launch.py with it."""

if __name__ == "__main__":
    if sys.version_info[:2] < OLDEST_PYTHON:
        oldest = ".".join(map(str, OLDEST_PYTHON))
        found = ".".join(map(str, sys.version_info[:3]))
        sys.exit(TOO_OLD.format(oldest=oldest, found=found))

    try:
        from pathlib import Path

        project = Path(__file__).resolve().parent
        sys.path.insert(0, str(project))
        try:
            from launchers.support.start import main
        except ModuleNotFoundError as error:
            sys.exit(str(error) + ": launch.py needs the rest of the PokeWar folder beside it.")
        sys.exit(main(project, sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
