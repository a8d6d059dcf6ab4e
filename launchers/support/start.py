"""Decide what to run, get the environment ready for it, and hand over."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from launchers.support.environment import Environment, clean_variables
from launchers.support.messages import SetupError, failed_write, say

INTERRUPTED = 130  # the shells' exit status for Ctrl+C


def main(project: Path, arguments: list[str]) -> int:
    """Run the game with `arguments`, or pytest if `--test` is among them."""
    testing = "--test" in arguments
    environment = Environment(project)
    try:
        environment.prepare(read_requirements(project, testing))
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


def read_requirements(project: Path, testing: bool) -> list[str]:
    """The dependencies in pyproject.toml, with the `test` extra if it is needed."""
    file = project / "pyproject.toml"
    try:
        table = tomllib.loads(file.read_text(encoding="utf-8"))["project"]
        extra = table["optional-dependencies"]["test"] if testing else []
        return [*table["dependencies"], *extra]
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
