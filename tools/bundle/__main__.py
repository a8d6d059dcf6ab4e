"""Build, check and archive the download for the system that this runs on."""

from __future__ import annotations

import argparse
import importlib.util
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tools.bundle import HERE, NAME, PACKAGE, ROOT, BuildError, contents, looks, papers, trial

SYSTEMS = {"win32": "windows", "darwin": "macos", "linux": "linux"}
# The program and the game's data, inside the download's folder.
PROGRAMS = {"win32": f"{NAME}.exe", "darwin": f"{NAME}.app/Contents/MacOS/{NAME}", "linux": NAME}
DATA = (
    f"{NAME}.app/Contents/Frameworks/pokewar" if sys.platform == "darwin" else "_internal/pokewar"
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle", description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="FOLDER", help="default: dist"
    )
    try:
        archive = build(parser.parse_args().out.resolve())
    except (BuildError, OSError, subprocess.CalledProcessError) as fault:
        print(f"The build failed. {fault}", file=sys.stderr)
        return 1
    print(f"Made {archive} ({archive.stat().st_size / 1e6:.1f} MB)")
    return 0


def build(out: Path) -> Path:
    """Return the archive. Nothing reaches `out` until it has passed every check."""
    _check_tools()
    version = runpy.run_path(str(PACKAGE / "__init__.py"))["__version__"]
    name = f"{NAME}-{version}-{SYSTEMS[sys.platform]}-{platform.machine().lower()}"
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="pokewar-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, name)
        print("Running PyInstaller", flush=True)
        _freeze(Path(scratch), folder)
        papers.write_licences(folder / "licences", {file.name for file in folder.rglob("*")})
        (folder / "README.txt").write_text(papers.read_me(version, sys.platform), encoding="utf-8")
        print("Checking its modules, assets and libraries, and that it draws the title", flush=True)
        _check(folder)
        archive = Path(shutil.copy(_archive(folder), out))
        if (out / name).exists():
            shutil.rmtree(out / name)
        shutil.move(folder, out / name)
    return archive


def _check_tools() -> None:
    if sys.platform not in SYSTEMS:
        raise BuildError(f"There is no recipe for {sys.platform}, only Windows, macOS and Linux.")
    needed = ("PyInstaller", "PIL", "pygame", "platformdirs", "bidi", "prism")
    if missing := [module for module in needed if not importlib.util.find_spec(module)]:
        raise BuildError(f'Missing: {", ".join(missing)}. Run: python -m pip install ".[bundle]"')


def _freeze(scratch: Path, folder: Path) -> None:
    options = [f"--workpath={scratch / 'work'}", f"--distpath={scratch}"]
    # This checkout's code, whichever copy of the game is installed.
    variables = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (PACKAGE.parent, ROOT)))}
    variables |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYI_LOG_LEVEL": "WARN"}
    command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "pokewar.spec")]
    subprocess.run(command, env=variables, check=True)
    if sys.platform == "darwin":
        folder.mkdir()
        (scratch / f"{NAME}.app").rename(folder / f"{NAME}.app")
    else:
        (scratch / NAME).rename(folder)
    if sys.platform == "linux":
        shutil.copyfile(looks.ICON, folder / f"{NAME}.png")
        # Debugging symbols can be three quarters of Python. pygame-ce's files stay unchanged.
        python = [*folder.glob("_internal/libpython*"), *folder.glob("**/lib-dynload/*.so")]
        if python:
            subprocess.run(["strip", "--strip-debug", *python], check=True)


def _check(folder: Path) -> None:
    from PyInstaller.archive.readers import pkg_archive_contents

    program = folder / PROGRAMS[sys.platform]
    faults = [
        *contents.module_faults(PACKAGE, set(pkg_archive_contents(str(program)))),
        *contents.data_faults(ROOT, folder / DATA, folder / DATA / "assets"),
    ]
    if faults:
        raise BuildError("\n  ".join(["The bundle is not whole:", *faults]))
    print(trial.check_libraries([program]), flush=True)
    trial.check_title([program])


def _archive(folder: Path) -> Path:
    """Each system's usual kind. On macOS and Linux it must keep links and the right to run."""
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    if sys.platform == "darwin":
        archive = Path(f"{folder}.zip")
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
        return archive
    archive = Path(f"{folder}.tar.gz")
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


if __name__ == "__main__":
    sys.exit(main())
