"""What a bundle must hold, what it must not, and the check that it is so."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator
from pathlib import Path

# Something that the game imports can use each of these, but works without it.
LEFT_OUT = (
    *("numpy", "PIL", "tkinter", "setuptools", "pkg_resources", "unittest", "pydoc", "doctest"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_decimal", "_uuid"),
    *("readline", "curses", "xml", "xmlrpc", "pyexpat", "http", "ftplib", "tarfile"),
    *("multiprocessing", "concurrent.futures.process", "pygame.sndarray", "pygame.surfarray"),
)
# Imported only by compiled code, where PyInstaller cannot see it: here, by the speech library's.
HIDDEN_IMPORTS = ("_cffi_backend",)
# Under the LGPL and the MPL, so kept as source files that can be read and replaced.
KEPT_AS_SOURCE = ("bidi", "prism")
ONLY_FOR_WINDOWS = ("platformdirs.windows",)
# pygame-ce's default font, which the game never uses. It comes without its licence.
UNUSED_DATA = ("freesansbold.ttf",)
# Every Linux desktop has these, and an older copy of ours would break its graphics drivers.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")
_CLUTTER = ("__pycache__", ".DS_Store", "Thumbs.db")


def modules(package: Path) -> dict[str, Path]:
    """Every module of the package, whether or not anything imports it at the start."""
    found = {}
    for file in sorted(package.rglob("*.py")):
        parts = file.relative_to(package.parent).with_suffix("").parts
        found[".".join(parts).removesuffix(".__init__")] = file
    return found


def data_files(project: Path) -> dict[str, Path]:
    """The assets and the package's other data, by their path inside the installed package."""
    package = project / "src/pokewar"
    return {
        file.relative_to(base).as_posix(): file
        for base, folder in ((project, project / "assets"), (package, package))
        for file in sorted(folder.rglob("*"))
        if file.is_file()
        and file.suffix != ".py"
        and not any(part in _CLUTTER for part in file.relative_to(base).parts)
    }


def speech_binaries(prism: Path) -> list[tuple[str, str]]:
    """The speech library's compiled files, each with its folder in the bundle.

    It finds them by changing its own search path as it loads, which PyInstaller cannot follow.
    """
    return [
        (str(file), "prism/_native")
        for file in sorted((prism / "_native").iterdir())
        if file.suffix in (".so", ".dylib", ".dll", ".pyd")
    ]


def data_faults(project: Path, package: Path, assets: Path) -> Iterator[str]:
    """Compare the project's data, byte for byte, with an installed package and its assets."""
    for name, source in data_files(project).items():
        copy = (assets.parent if name.startswith("assets/") else package) / name
        if not copy.is_file():
            yield f"{name} is missing"
        elif copy.read_bytes() != source.read_bytes():
            yield f"{name} differs from its source"


def module_faults(package: Path, bundled: Collection[str]) -> Iterator[str]:
    """Find the imports that would fail. Most screens are imported only when they are opened."""
    ours = modules(package)
    for name, file in ours.items():
        if name not in bundled:
            yield f"{name} is not in the bundle"
        for wanted in sorted(set(_imports(file))):
            if _within(wanted, [package.name]) and wanted not in ours:
                yield f"{name} imports {wanted}, which does not exist"
            elif _within(wanted, LEFT_OUT):
                yield f"{name} imports {wanted}, which LEFT_OUT keeps out of the bundle"
    yield from (f"{name} is needless" for name in bundled if _within(name, LEFT_OUT))


def _imports(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _within(module: str, packages: Collection[str]) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)
