"""What the player is told during set-up, and what to do when it fails."""

import platform
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

NETWORK_SIGNS = (
    "retrying (retry(",
    "connectionerror",
    "connection broken",
    "failed to connect",
    "name resolution",
    "proxyerror",
    "timed out",
    "incomplete-download",
)
FULL_DISK_SIGNS = ("no space left", "not enough space", "quota exceeded")
ROOM_NEEDED_MB = 200
# A step that fails deletes its half-written files, so a full disk may show this much room again.
NEARLY_FULL = 20_000_000  # bytes
LAST_LINES = 6


class SetupError(Exception):
    """A failure that the player can mend. Its text says how."""


class InstallError(SetupError):
    """A failure of pip's. `cause` is one sentence, for a library that the game can do without."""

    def __init__(self, message: str, cause: str) -> None:
        super().__init__(message)
        self.cause = cause


def say(message: str) -> None:
    """Write to standard error, which keeps standard output for the game's own answers."""
    if sys.stderr is not None:  # None under pythonw
        with suppress(OSError):  # a closed pipe or a full disk must not stop the set-up
            print(message, file=sys.stderr, flush=True)


def missing_venv() -> SetupError:
    package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
    return SetupError(
        "This Python lacks its venv module, which PokeWar needs for its private environment.\n"
        f"On Debian or Ubuntu, run: sudo apt install {package}\n"
        "Elsewhere, install Python from https://www.python.org/downloads/. Then start again."
    )


def failed_write(error: OSError, folder: Path) -> SetupError:
    advice = _full_disk(str(error), folder) or (
        "Check that you may write to the PokeWar folder,\n"
        "or move the folder into your home folder. Then start again."
    )
    return SetupError(f"PokeWar could not be set up: {error}\n{advice}")


def failed_venv(output: str, folder: Path) -> SetupError:
    advice = _full_disk(output, folder) or (
        "Move the PokeWar folder into your home folder, or reinstall Python. Then start again."
    )
    return SetupError(f"Python could not make the environment:\n{_ending(output)}\n{advice}")


def failed_install(output: str, folder: Path) -> InstallError:
    """Name the likely cause of a failure of pip's, below the last things it said."""
    text = output.lower()
    if full := _full_disk(output, folder):
        cause = advice = full
    elif "certificate" in text:
        cause = "A certificate could not be checked. Check the computer's date, or set PIP_CERT."
        advice = (
            "The download was refused because a certificate could not be checked.\n"
            "Check the computer's date. Behind a company proxy, set PIP_CERT to its certificate."
        )
    elif any(sign in text for sign in NETWORK_SIGNS):
        cause = "There seems to be no network. Connect to the internet and try again."
        advice = (
            "PokeWar could not download its libraries: there seems to be no network.\n"
            "Connect to the internet and start again; once set up, the game needs no network.\n"
            "Behind a proxy, set HTTPS_PROXY first."
        )
    elif "no matching distribution" in text:
        cause = f"No ready-made library was found for {_this_system()}."
        advice = (
            f"A library was not found for Python {platform.python_version()} on this computer.\n"
            "Check the network. If this Python is very new, delete the .venv folder and start\n"
            "launch.py with the release before it."
        )
    else:
        cause = _ending(output, lines=1).strip()
        advice = "Start again. If this keeps happening, delete the .venv folder first."
    return InstallError(f"The installation failed:\n{_ending(output)}\n\n{advice}", cause)


def no_speech(cause: str) -> str:
    return f"Speech could not be installed, so PokeWar goes on without it.\n{cause}"


def _this_system() -> str:
    """What decides which wheels fit, such as "Python 3.11.2 on Linux x86_64 glibc 2.31"."""
    parts = (platform.system(), platform.machine(), *platform.libc_ver())
    return f"Python {platform.python_version()} on {' '.join(filter(None, parts))}"


def _full_disk(output: str, folder: Path) -> str | None:
    """What to do, if a disk is full. Some steps fail without saying why, so it is measured too."""
    advice = f"is full. Free about {ROOM_NEEDED_MB} MB and start again."
    with suppress(OSError):
        if shutil.disk_usage(folder).free < NEARLY_FULL:
            return f"The disk that holds {folder} {advice}"
        if shutil.disk_usage(tempfile.gettempdir()).free < NEARLY_FULL:  # where pip downloads
            return f"The disk that holds {tempfile.gettempdir()} {advice}"
    return f"The disk {advice}" if any(sign in output.lower() for sign in FULL_DISK_SIGNS) else None


def _ending(output: str, lines: int = LAST_LINES) -> str:
    return "\n".join(f"    {line}" for line in output.strip().splitlines()[-lines:])
