"""Makes one folder out of dropped pictures, zip files and folders, so that it can be remembered.

Only the best file for each picture is copied, under a name of ours. So no name in a zip file
decides where anything is written, and the folder never holds more than a deck.
"""

from __future__ import annotations

import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path, PurePosixPath

from pokewar.system.paths import data_folder
from pokewar.ui.own_art import decoding, finding
from pokewar.ui.own_art.faults import Fault, Unusable
from pokewar.ui.own_art.finding import Source
from pokewar.ui.own_art.naming import is_picture
from pokewar.ui.own_art.pictures import LeftOut, OwnPictures

FOLDER = "dropped-pictures"
_ENCRYPTED = 0x01  # among a zip entry's flags
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def is_gathered(folder: Path) -> bool:
    return folder.parent == (data_folder() / FOLDER).absolute()


def discard(folder: Path) -> None:
    """Delete a folder of our copies. Any other folder is left alone."""
    if is_gathered(folder):
        shutil.rmtree(folder, ignore_errors=True)


def discard_all_but(folder: Path) -> None:
    """Earlier drops go only when a later one has replaced them."""
    if is_gathered(folder):
        with suppress(OSError):
            for other in set(folder.parent.iterdir()) - {folder}:
                discard(other)


class Gathering:
    """Run `steps` to its end, a little each frame. Both it and making one may raise OSError.

    The pictures of `kept` that nothing dropped replaces are copied too.
    """

    def __init__(self, paths: Sequence[Path], kept: OwnPictures | None) -> None:
        parent = (data_folder() / FOLDER).absolute()
        parent.mkdir(parents=True, exist_ok=True)
        self.folder = Path(tempfile.mkdtemp(prefix="set-", dir=parent))
        self.left_out = LeftOut()
        self.copied: set[str] = set()  # the pictures that the drop itself gave
        self._paths, self._kept = paths, kept
        self._readers: dict[Source, Callable[[], bytes]] = {}
        self._shown_as: dict[Path, Path] = {}

    def steps(self) -> Generator[None, None, None]:
        with ExitStack() as open_zips:
            for path in self._paths:
                self._list(path, open_zips)
                yield
            found = finding.sort_out(self._readers)
            self.left_out.unknown = [self._shown_as[path] for path in found.unknown]
            tried: dict[Source, bool] = {}  # whether it was sound
            for name, sources in found.files.items():
                for source in sources:
                    if tried.get(source, True):
                        tried[source] = self._copy(name, source)
                        yield
                    if tried[source]:
                        self.copied.add(name)
                        break
            self.left_out.spares = len(self._readers) - len(found.unknown) - len(tried)
        if self.copied and self._kept:
            for name in set(self._kept.taken) - self.copied:
                with suppress(Unusable):
                    if kept := self._kept.source(name):
                        self._write(name, _read_file(kept.path))
                yield

    def _list(self, path: Path, open_zips: ExitStack) -> None:
        try:
            if path.is_dir():
                files, cut_short = finding.picture_files(path)
                self.left_out.cut_short |= cut_short
                for file in files:
                    self._note(Source.at(file), path, partial(_read_file, file))
            elif is_zip(path):
                self._list_zip(path, open_zips.enter_context(zipfile.ZipFile(path)))
            else:
                self._note(Source.at(path), path, partial(_read_file, path))
        except OSError:
            self._leave_out(Path(path.name), Fault.UNREADABLE)
        except _ZIP_ERRORS:
            self._leave_out(Path(path.name), Fault.DAMAGED)

    def _list_zip(self, path: Path, archive: zipfile.ZipFile) -> None:
        entries = archive.infolist()
        self.left_out.cut_short |= len(entries) > finding.MOST_NAMES
        for entry in entries[: finding.MOST_NAMES]:
            inner = PurePosixPath(entry.filename.replace("\\", "/").replace(":", "").lstrip("/"))
            if is_picture(entry.filename) and not finding.is_hidden(inner):
                source = Source(path / inner, entry.file_size, modified=0)
                self._note(source, path, partial(_read_entry, archive, entry))

    def _note(self, source: Source, dropped: Path, read: Callable[[], bytes]) -> None:
        self._readers[source] = read
        self._shown_as[source.path] = source.path.relative_to(dropped.parent)

    def _copy(self, name: str, source: Source) -> bool:
        try:
            self._write(name, self._readers[source]())
        except Unusable as unusable:
            self._leave_out(self._shown_as[source.path], unusable.fault)
            return False
        return True

    def _write(self, name: str, data: bytes) -> None:
        kind = decoding.checked_header(data).kind
        (self.folder / f"{PurePosixPath(name).name}.{kind}").write_bytes(data)

    def _leave_out(self, path: Path, fault: Fault) -> None:
        self.left_out.faulty.setdefault(fault, []).append(path)


def _read_file(path: Path) -> bytes:
    return decoding.read(path)[0]


def _read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise Unusable(Fault.LOCKED)
    if entry.file_size > decoding.MOST_BYTES:
        raise Unusable(Fault.TOO_MANY_BYTES)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unusable(Fault.PACKED)  # the bundles leave out the rarer ways of packing
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size)
    except _ZIP_ERRORS:
        raise Unusable(Fault.DAMAGED) from None
    except OSError:
        raise Unusable(Fault.UNREADABLE) from None
