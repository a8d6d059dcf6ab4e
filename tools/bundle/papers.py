"""The read-me and the licences that go beside the program."""

from __future__ import annotations

import platform
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from tools.bundle import HERE, ROOT, BuildError

TEXTS = HERE / "licences"
_NATIVE = re.compile(r"\.(dll|dylib|so(\.\d+)*)$")
_PYTHON = re.compile(r"python\d|.*\.(cpython-\d+.*|abi3)\.so$")  # its library, or an extension

STARTING = {
    "win32": """\
Unpack the whole archive (right-click it, Extract All), then double-click PokeWar.exe.
Keep it beside the _internal folder.

The program is not signed. If Windows says "Windows protected your PC", click
"More info" and then "Run anyway".""",
    "darwin": """\
Drag PokeWar to Applications and double-click it.

The program is not notarised, so macOS refuses it the first time. Close that message,
open System Settings > Privacy & Security, scroll down and click "Open Anyway".""",
    "linux": """\
Unpack the whole archive, then double-click PokeWar, or run ./PokeWar in a terminal.
Keep it beside the _internal folder.

The game's Settings screen can add PokeWar to your application menu.""",
}
READ_ME = """\
PokeWar {version}: the card game War, with decisions

{starting}

It needs no installation and no network. "How to Play" on the title screen teaches the
game. Play with the mouse, or with the arrow keys, Enter and Esc. {full_screen} is full screen.

A game pad works too: plug it in at any time.
The game follows your system's language if it has it, and Settings can choose another.
Press V for speech, through your screen reader or else the system's voice.{speech_needs}

Saved games, settings and pokewar.log are kept in
    {data}
To remove the game, delete the program and that folder.

PokeWar is free software under the MIT licence. See the licences folder.
"""
SPEECH_NEEDS = {"linux": "\nThat needs Orca, or the package speech-dispatcher."}
DATA_FOLDERS = {
    "win32": r"%LOCALAPPDATA%\PokeWar",
    "darwin": "~/Library/Application Support/PokeWar",
    "linux": "~/.local/share/PokeWar",
}
INDEX = """\
What this download holds, and under which licence

{rows}

The libraries under the LGPL and the MPL are unchanged and are separate files, which you may
replace. Their source is at the addresses above.
Portions of this software are copyright The FreeType Project (www.freetype.org).
This software is based in part on the work of the Independent JPEG Group.
"""


@dataclass(frozen=True)
class Part:
    """Something in the download that has a licence. libraries.toml explains the fields."""

    name: str
    licence: str
    text: Path | None = None
    source: str = ""
    files: str = ""
    inside: str = ""
    saved_as: str = ""

    @property
    def text_name(self) -> str:
        return self.saved_as or (self.text.name if self.text else "")


def read_me(version: str, system: str) -> str:
    return READ_ME.format(
        version=version,
        starting=STARTING[system],
        full_screen="Ctrl+Cmd+F" if system == "darwin" else "F11",  # a Mac keeps F11 for itself
        speech_needs=SPEECH_NEEDS.get(system, ""),
        data=DATA_FOLDERS[system],
    )


def write_licences(folder: Path, file_names: Collection[str]) -> None:
    """Fill `folder` with the licences of a bundle that holds files with these names."""
    folder.mkdir()
    rows = []
    for part in [*_own_parts(), *_python_parts(), *native_parts(file_names)]:
        rows.append(f"{part.name}: {part.licence}" + (f" ({part.text_name})" if part.text else ""))
        if part.source:
            rows.append(f"    Source: {part.source}")
        if part.text:
            copy = shutil.copytree if part.text.is_dir() else shutil.copyfile
            copy(part.text, folder / part.text_name)
    shutil.copyfile(ROOT / "CREDITS.md", folder / "CREDITS.md")
    (folder / "INDEX.txt").write_text(INDEX.format(rows="\n".join(rows)), encoding="utf-8")


def native_parts(file_names: Collection[str]) -> list[Part]:
    """The libraries among these files. One whose licence is not known stops the build."""
    table = tomllib.loads((HERE / "libraries.toml").read_text(encoding="utf-8"))
    known = [
        Part(name, **{**row, "text": TEXTS / row["text"] if "text" in row else None})
        for name, row in table.items()
    ]
    stems = {name: name.lower().removeprefix("lib") for name in file_names}
    strangers = sorted(
        name
        for name, stem in stems.items()
        if _NATIVE.search(stem)
        and not _PYTHON.match(stem)
        and not any(_matches(part.files, stem) for part in known)
    )
    if strangers:
        raise BuildError(
            f"No licence is known for {', '.join(strangers)}. Add each to "
            "tools/bundle/libraries.toml, or leave out the module that needs it."
        )
    return [
        part
        for part in known
        if any(_matches(part.files, s) or _matches(part.inside, s) for s in stems.values())
    ]


def _matches(pattern: str, stem: str) -> bool:
    return bool(pattern and re.match(pattern, stem))


def _own_parts() -> list[Part]:
    fonts = sorted((ROOT / "assets/fonts").glob("*-OFL.txt"))
    return [
        Part("PokeWar", "MIT", ROOT / "LICENSE", saved_as="pokewar.txt"),
        Part(
            "The font PokeWarExtraLetters, made from LilitaOne",
            "SIL OFL 1.1",
            ROOT / "assets/fonts/LilitaOne-OFL.txt",
        ),
        *(Part(f"The font {text.name.partition('-')[0]}", "SIL OFL 1.1", text) for text in fonts),
    ]


def _python_parts() -> list[Part]:
    return [
        Part(f"Python {platform.python_version()}", "PSF", _python_text(), saved_as="python.txt"),
        Part(
            f"pygame-ce {metadata.version('pygame-ce')}",
            "LGPL 2.1 or later",
            TEXTS / "lgpl-2.1.txt",
            source="https://github.com/pygame-community/pygame-ce",
        ),
        _package("platformdirs", "MIT"),
        *_bidi_parts(),
        _speech_part(),
        _package("cffi", "MIT No Attribution"),
        _package("PyInstaller", "GPL 2 or later, with an exception for bundled programs"),
    ]


def _bidi_parts() -> list[Part]:
    """The LGPL 3 is a supplement to the GPL 3, so both texts must go along."""
    files = {file.name: Path(file.locate()) for file in metadata.files("python-bidi") or ()}
    title = f"python-bidi {metadata.version('python-bidi')}"
    source = "https://github.com/MeirKriheli/python-bidi"
    try:
        return [
            Part(title, "LGPL 3 or later", files["COPYING.LESSER"], source, saved_as="lgpl-3.txt"),
            Part(
                "The licence that the LGPL 3 extends",
                "GPL 3",
                files["COPYING"],
                saved_as="gpl-3.txt",
            ),
            Part(
                "The Rust crates in python-bidi",
                "as listed",
                files["LICENSE-THIRD-PARTY.yml"],
                saved_as="python-bidi-crates.txt",
            ),
        ]
    except KeyError as missing:
        raise BuildError(f"{title} lacks {missing}. Install a newer one with pip.") from None


def _speech_part() -> Part:
    """Its whole folder of licences goes along: NOTICE there names what is compiled into it."""
    version = metadata.version("prismatoid")
    for file in metadata.files("prismatoid") or ():
        if file.name == "NOTICE":
            return Part(
                f"prismatoid {version}",
                "MPL 2.0, with parts under the licences in its NOTICE",
                Path(file.locate()).parent,
                source=f"https://github.com/ethindp/prism, release {version}",
                saved_as="prismatoid",
            )
    raise BuildError("prismatoid was installed without its licences. Install it again with pip.")


def _python_text() -> Path:
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for file in sorted(Path(folder).glob("LICENSE*.txt")):
            return file
    raise BuildError("This Python has no LICENSE.txt to hand on. Build with one from python.org.")


def _package(name: str, licence: str) -> Part:
    for file in metadata.files(name) or ():
        if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICEN", "COPYING")):
            title = f"{name} {metadata.version(name)}"
            return Part(title, licence, Path(file.locate()), saved_as=f"{name.lower()}.txt")
    raise BuildError(f"{name} was installed without its licence. Install it again with pip.")
