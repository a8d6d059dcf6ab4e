"""Install the game in each way that the docs offer, outside the checkout, and start it.

Each copy must draw the title from an empty folder and hold every asset and data file, byte for
byte, and speak each language. This needs git, the network, and pygame-ce in the Python that runs
it.
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from tools.bundle import ROOT, BuildError, contents
from tools.bundle.trial import NOT_INHERITED, check_title

SCRIPTS = "Scripts" if os.name == "nt" else "bin"
LAUNCHERS = {"win32": "PokeWar-Windows.bat", "darwin": "PokeWar-macOS.command"}
LAUNCHER = LAUNCHERS.get(sys.platform, "PokeWar-Linux.sh")
# Imports each module, since most screens load late, and prints where the game finds its files.
PROBE = """
import importlib, sys
for name in sys.argv[1:]:
    importlib.import_module(name)
import pokewar, pokewar.resources
print(pokewar.__path__[0], pokewar.resources.asset(""), sep="\\n")
"""
# Fails unless each catalogue is found, and translates.
SPEAK = """
from pokewar.text import _, language
for code in language.LANGUAGES.keys() - {language.ENGLISH}:
    language.switch_to(code)
    assert _("How to Play") != "How to Play", f"it does not speak {code}"
"""


def run(*command: str | Path, cwd: Path) -> str:
    variables = {key: value for key, value in os.environ.items() if key not in NOT_INHERITED}
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**variables, "PYTHONUTF8": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode != 0:
        shown = " ".join(map(str, command[:6]))
        raise BuildError(f"{shown} gave status {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


class Checks:
    """The ways to install, all from one copy of the work tree in `scratch`."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.source = scratch / "source"
        listing = ("ls-files", "-z", "--cached", "--others", "--exclude-standard")
        for name in run("git", *listing, cwd=ROOT).split("\0"):
            if (ROOT / name).is_file():
                (self.source / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.source / name)

    def wheel(self) -> None:
        self._install_and_start("wheel", self._build("wheel"))

    def sdist(self) -> None:
        self._install_and_start("sdist", self._build("sdist"))

    def git(self) -> None:
        author = ("-c", "user.name=PokeWar", "-c", "user.email=", "-c", "commit.gpgsign=false")
        for step in (("init",), ("add", "."), (*author, "commit", "--no-verify", "-m", "Copy")):
            run("git", *step, cwd=self.source)
        self._install_and_start("git", f"git+{self.source.as_uri()}")

    def editable(self) -> None:
        clone = self._clone("editable clone")
        self._install_and_start("editable", "--editable", clone, within=clone)

    def launch(self) -> None:
        """launch.py's first start, and then the double-click launcher."""
        clone = self._clone("Zoë's jeux & cartes")
        check_title([sys.executable, clone / "launch.py"])
        self._check_files(clone / ".venv", within=clone)
        check_title([clone / "launchers" / LAUNCHER])

    @cached_property
    def _builder(self) -> Path:
        """A Python with pip and build. Lending its pip is quicker than a new one each time."""
        run(sys.executable, "-m", "venv", "builder", cwd=self.scratch)
        python = self.scratch / "builder" / SCRIPTS / "python"
        run(python, "-m", "pip", "install", "--upgrade", "pip", "build", cwd=self.scratch)
        return python

    def _build(self, kind: str) -> Path:
        out = self.scratch / f"built {kind}"
        run(self._builder, "-m", "build", f"--{kind}", "--outdir", out, cwd=self.source)
        return next(out.iterdir())

    def _clone(self, name: str) -> Path:
        ignore = shutil.ignore_patterns(".git")
        return Path(shutil.copytree(self.source, self.scratch / name, ignore=ignore))

    def _install_and_start(self, name: str, *what: str | Path, within: Path | None = None) -> None:
        environment = self.scratch / name
        run(sys.executable, "-m", "venv", "--without-pip", environment, cwd=self.scratch)
        pip = (self._builder, "-m", "pip", "--python", environment)
        run(*pip, "install", "--no-compile", *what, cwd=self.scratch)
        self._check_files(environment, within or environment)
        scripts = environment / SCRIPTS
        self._check_version(scripts / "pokewar")
        check_title([scripts / "pokewar"])
        check_title([scripts / "python", "-m", "pokewar"])

    def _check_version(self, program: Path) -> None:
        if not (said := run(program, "--version", cwd=self.scratch)).startswith("PokeWar "):
            raise BuildError(f"{program} --version said: {said}")

    def _check_files(self, environment: Path, within: Path) -> None:
        modules = contents.modules(self.source / "src/pokewar")
        said = run(environment / SCRIPTS / "python", "-P", "-c", PROBE, *modules, cwd=self.scratch)
        run(environment / SCRIPTS / "python", "-P", "-c", SPEAK, cwd=self.scratch)
        package, assets = (Path(line).resolve() for line in said.splitlines()[-2:])
        faults = [
            f"{folder} is outside {within}"
            for folder in (package, assets)
            if not folder.is_relative_to(within)
        ]
        faults += contents.data_faults(self.source, package, assets)
        if faults:
            raise BuildError("\n".join(faults))


WAYS: dict[str, Callable[[Checks], None]] = {
    way.__name__: way
    for way in (Checks.wheel, Checks.git, Checks.sdist, Checks.editable, Checks.launch)
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.check_install", description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="WAY", help=f"{', '.join(WAYS)}; default: all")
    ways = list(dict.fromkeys(parser.parse_args().ways or WAYS))
    if unknown := [way for way in ways if way not in WAYS]:
        parser.error(f"unknown way {unknown[0]!r}; choose from {', '.join(WAYS)}")
    failed = False
    with tempfile.TemporaryDirectory(prefix="pokewar-", ignore_cleanup_errors=True) as scratch:
        try:
            checks = Checks(Path(scratch).resolve())
        except (BuildError, OSError) as fault:
            sys.exit(f"This check needs git, and a git clone of the project. {fault}")
        for way in ways:
            began = time.monotonic()
            try:
                WAYS[way](checks)
                print(f"{way}: passed in {time.monotonic() - began:.0f} s", flush=True)
            except (BuildError, OSError) as fault:
                print(f"{way}: FAILED\n{fault}", flush=True)
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
