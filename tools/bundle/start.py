"""The first code that the bundled program runs."""

import os
import sys
from pathlib import Path

from pokewar.cli import main

CHECK_FLAG = "--check-libraries"  # followed by the file to write the findings to


def restore_library_path() -> None:
    """Keep the bundle's libraries from the programs it starts, such as fc-list."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original


def load_speech() -> str:
    """Lists the ways to speak without opening one, so the builder's computer stays silent."""
    import prism

    context = prism.Context()
    names = [context.name_of(context.id_of(index)) for index in range(context.backends_count)]
    if not names:
        raise RuntimeError("it knows no way to speak")
    return ", ".join(names)


def load_pads() -> str:
    from pygame._sdl2 import controller

    controller.init()
    return "ready"


def check_libraries(report: Path) -> int:
    """Load what the game loads late and plays on without, so that a start would not miss it.

    The findings go to a file because on Windows this program has no output.
    """
    findings, status = [], 0
    for name, load in (("Speech", load_speech), ("Pads", load_pads)):
        try:
            findings.append(f"{name}: {load()}")
        except Exception as fault:
            findings.append(f"{name} failed: {fault!r}")
            status = 1
    report.write_text("\n".join(findings), encoding="utf-8")
    return status


if __name__ == "__main__":
    if sys.platform == "linux":
        restore_library_path()
    if len(sys.argv) == 3 and sys.argv[1] == CHECK_FLAG:
        sys.exit(check_libraries(Path(sys.argv[2])))
    sys.exit(main())
