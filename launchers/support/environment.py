"""The private environment in .venv: check it quickly, and make or mend it when needed.

A receipt, written last, lists what was asked for and what was installed. Nothing that we rely on
holds the project's own path, so the folder can be moved or renamed without a new download.
"""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from launchers.support import messages
from launchers.support.libraries import broken_records
from launchers.support.lock import locked
from launchers.support.messages import say

# These would make Python or pip look, or install, outside the environment.
MISLEADING_VARIABLES = {"PYTHONHOME", "PYTHONPATH", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"}
PIP_INSTALL = (
    *("-m", "pip", "install", "--no-input", "--no-user", "--disable-pip-version-check"),
    *("--retries=2", "--progress-bar=off"),
    "--only-binary=pygame-ce",  # building it needs a compiler and SDL, and fails at great length
    "--only-binary=python-bidi",  # it needs Rust; where it has no wheel, pip takes a pure release
    "--only-binary=prismatoid,cffi",  # speech: a long build, and the game can do without it
)
SOURCE_LINK = "pokewar-source.pth"
PROGRESS_WORDS = ("Collecting", "Downloading", "Installing")
# tomllib came with Python 3.11, so importing it also rules out an environment that is too old.
PRINT_PACKAGE_FOLDER = (
    "import sys, sysconfig, tomllib; assert sys.prefix != sys.base_prefix;"
    "print(sysconfig.get_path('purelib')[len(sys.prefix) + 1:])"
)


def clean_variables() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in MISLEADING_VARIABLES}


class Environment:
    def __init__(self, project: Path) -> None:
        self.source = project / "src"
        self.folder = project / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self.receipt = self.folder / "pokewar-receipt.json"
        self.lock = self.folder / "pokewar.lock"
        self.keep_speech = self.folder / "pokewar-keep-speech"  # an empty file, made by --speak

    def prepare(self, requirements: list[str], doing: str = "Setting up PokeWar") -> None:
        """Return once `python` can import the requirements, and `pokewar` straight from src/."""
        if self.is_ready(requirements):
            return
        self.folder.mkdir(exist_ok=True)
        with locked(self.lock):
            if self.is_ready(requirements):  # the start that we waited for did the work
                return
            say(f"{doing}. This needs the network, and later starts will not.")
            packages = self._package_folder()
            if packages is None or not self._has_pip():
                packages = self._create()
            self._install(requirements, packages)
            self._link_source(packages)
            self._write_receipt(requirements, packages)
            say("Ready.")

    def is_ready(self, requirements: list[str]) -> bool:
        try:
            receipt = json.loads(self.receipt.read_text(encoding="utf-8"))
            return (
                set(requirements) <= set(receipt["requirements"])
                and (packages := self._package_folder()) is not None
                and all((packages / name).exists() for name in receipt["installed"])
                and not broken_records(packages)
            )
        except (OSError, ValueError, KeyError, TypeError):
            return False

    def _package_folder(self) -> Path | None:
        """Its site-packages, or None if its Python is gone, broken or too old."""
        try:
            answer = _run([self.python, "-I", "-c", PRINT_PACKAGE_FOLDER])
        except OSError:
            return None
        return self.folder / answer.stdout.splitlines()[-1] if answer.returncode == 0 else None

    def _has_pip(self) -> bool:
        return _run([self.python, "-P", "-m", "pip", "--version"]).returncode == 0

    def _create(self) -> Path:
        if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
            raise messages.missing_venv()
        say(f"Making a private Python environment in {self.folder}")
        self._empty()
        # We may be running on the very environment that was just emptied.
        base_python = getattr(sys, "_base_executable", sys.executable)
        answer = _run([base_python, "-P", "-m", "venv", self.folder])
        packages = self._package_folder()
        if answer.returncode != 0 or packages is None:
            raise messages.failed_venv(answer.stdout, self.folder)
        return packages

    def _empty(self) -> None:
        self.receipt.unlink(missing_ok=True)
        for entry in self.folder.iterdir():
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            elif entry not in (self.lock, self.keep_speech):
                entry.unlink()

    def _install(self, requirements: list[str], packages: Path) -> None:
        """Run pip. It downloads before it changes anything, so a failure spoils nothing."""
        for record in broken_records(packages):
            shutil.rmtree(record)
        say(f"Installing {', '.join(requirements)}")
        output = ""
        with subprocess.Popen(
            [str(self.python), "-P", "-u", *PIP_INSTALL, *requirements],
            env=clean_variables(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        ) as pip:
            for line in pip.stdout or ():
                output += line
                if line.strip().startswith(PROGRESS_WORDS):
                    say(f"  {line.strip()}")
        if pip.returncode != 0:
            raise messages.failed_install(output, self.folder)

    def _link_source(self, packages: Path) -> None:
        """Put src/ on the environment's path, so that new code needs no reinstall."""
        link = os.path.relpath(self.source, packages)
        (packages / SOURCE_LINK).write_text(link + "\n", encoding="utf-8")

    def _write_receipt(self, requirements: list[str], packages: Path) -> None:
        installed = sorted(record.name for record in packages.glob("*.dist-info"))
        installed.append(SOURCE_LINK)
        receipt = {"requirements": requirements, "installed": installed}
        # A half-written receipt is not valid JSON, and so counts as no receipt.
        self.receipt.write_text(json.dumps(receipt, indent=2), encoding="utf-8")


def _run(command: list[str | Path]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        env=clean_variables(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        check=False,
    )
