"""Decide what to run, get the environment ready for it, and hand over."""

import os
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

from launchers.support.environment import Environment, clean_variables
from launchers.support.messages import InstallError, SetupError, failed_write, no_speech, say

INTERRUPTED = 130  # the shells' exit status for Ctrl+C
SPEAK = {"--speak", "--spea", "--spe", "--sp"}  # the game's argparse takes abbreviations


def main(project: Path, arguments: list[str]) -> int:
    """Run the game with `arguments`, or pytest if `--test` is among them."""
    testing = "--test" in arguments
    environment = Environment(project)
    try:
        needed = read_requirements(project)
        if testing:
            needed += read_requirements(project, "test")
        speaking = not SPEAK.isdisjoint(arguments)
        if testing or speaking or environment.keep_speech.exists():
            speech = read_requirements(project, "speech")
            if prepare_with_speech(environment, needed, speech) and speaking:
                with suppress(OSError):  # a read-only folder is no reason not to play
                    environment.keep_speech.touch()
        else:
            environment.prepare(needed)
    except SetupError as error:
        say(str(error))
        return 1
    except OSError as error:
        say(str(failed_write(error, project)))
        return 1
    except KeyboardInterrupt:
        say("Stopped. The next start will finish the set-up.")
        return INTERRUPTED

    # -P: a stray random.py in the caller's folder must not be taken for the real module.
    python = [str(environment.python), "-P", "-m"]
    if testing:
        os.chdir(project)
        options = [argument for argument in arguments if argument != "--test"]
        return hand_over([*python, "pytest", "-n", "auto", *options])
    return hand_over([*python, "pokewar", *arguments])


def prepare_with_speech(environment: Environment, needed: list[str], speech: list[str]) -> bool:
    """Install what is needed, and then speech if that can be done. False if it cannot."""
    if environment.is_ready(needed + speech):
        return True
    environment.prepare(needed)
    try:
        environment.prepare(needed + speech, doing="Adding speech")
    except InstallError as error:
        say(no_speech(error.cause))
    except (SetupError, OSError) as error:
        say(no_speech(str(error)))
    else:
        return True
    return False


def read_requirements(project: Path, extra: str = "") -> list[str]:
    """The game's dependencies in pyproject.toml, or those of one extra."""
    file = project / "pyproject.toml"
    try:
        table = tomllib.loads(file.read_text(encoding="utf-8"))["project"]
        return list(table["optional-dependencies"][extra] if extra else table["dependencies"])
    except (OSError, ValueError, KeyError) as error:
        raise SetupError(
            f"The dependencies could not be read from {file}\n"
            f"({type(error).__name__}: {error}). Mend that file, or download PokeWar again."
        ) from error


def hand_over(command: list[str]) -> int:
    """Become `command`, so that signals and the exit status are its own."""
    if sys.platform != "win32":
        os.execve(command[0], command, clean_variables())
    # On Windows, exec returns to the shell at once and loses the exit status.
    try:
        return subprocess.call(command, env=clean_variables())
    except KeyboardInterrupt:
        return INTERRUPTED
