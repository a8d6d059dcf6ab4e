"""Takes the tours in one language, and reports or photographs what they show."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pygame

from pokewar.text import language
from pokewar.ui.kit import theme
from tools.languages.catalogues import Key, Translation
from tools.languages.faults import Fault
from tools.languages.reader import Findings, Reader
from tools.languages.tours import TOURS

SHEET_COLUMNS, SHEET_ROWS = 2, 2
WORTH_A_PICTURE = 6  # messages that no earlier picture has shown

Watcher = Callable[[Reader, str, list[Fault], set[str]], None]


class Report(NamedTuple):
    faults: list[str]
    seen: set[Key]


def take_tours(
    code: str, screens: Iterable[str], findings: Findings, watcher: Watcher | None = None
) -> None:
    """The words come straight from the .po, so that a change needs no compiling to be tried."""
    catalogue = language.catalogue_for(language.ENGLISH)
    if code != language.ENGLISH:
        catalogue = GNUTranslations(BytesIO(Translation(code).compiled()))
    language.switch_to(language.ENGLISH)
    real = language.catalogue_for
    chosen = mock.patch.object(
        language, "catalogue_for", lambda each: catalogue if each == code else real(each)
    )
    with chosen, findings.listening():
        for screen in screens:
            with tempfile.TemporaryDirectory(prefix="pokewar-") as folder:
                ui = Reader(code, screen, findings, Path(folder))
                if watcher:
                    ui.on_news = partial(watcher, ui, screen)
                try:
                    TOURS[screen](ui)
                finally:
                    ui.close()


def fit(code: str, screens: Iterable[str]) -> Report:
    findings = Findings()
    take_tours(code, screens, findings)
    return Report([_told(findings, *each) for each in findings.faults.values()], findings.seen())


def _told(findings: Findings, screen: str, fault: Fault) -> str:
    keys = findings.phrases.get(fault.words) or findings.messages_in(fault.words)
    english = " + ".join(sorted(repr(words) for _context, words in keys if words != fault.words))
    source = f" from {english}" if english else ""
    return f"{screen}: {fault.kind} ({fault.detail}): {str(fault.words)!r}{source}"


def shots(code: str, screens: Iterable[str], folder: Path) -> list[Path]:
    """Each screen, and each later sight that has a fault or enough new to read."""
    findings, sheets = Findings(), _Sheets(folder)
    shown: set[Key] = set()
    visited: set[str] = set()

    def watch(ui: Reader, screen: str, faults: list[Fault], words: set[str]) -> None:
        new = {key for each in words for key in findings.messages_in(each)} - shown
        if faults or len(new) >= WORTH_A_PICTURE or (new and screen not in visited):
            shown.update(new)
            visited.add(screen)
            sheets.add(screen, ui.photograph(faults))

    take_tours(code, screens, findings, watch)
    sheets.finish()
    return sheets.saved


class _Sheets:
    """Each is named after the first screen on it."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._waiting: list[tuple[str, pygame.Surface]] = []
        self.saved: list[Path] = []

    def add(self, screen: str, picture: pygame.Surface) -> None:
        self._waiting.append((screen, picture))
        if len(self._waiting) == SHEET_COLUMNS * SHEET_ROWS:
            self.finish()

    def finish(self) -> None:
        if not self._waiting:
            return
        width, height = theme.SMALLEST_WINDOW
        sheet = pygame.Surface((SHEET_COLUMNS * width, SHEET_ROWS * height))
        for i, (_screen, picture) in enumerate(self._waiting):
            sheet.blit(picture, (i % SHEET_COLUMNS * width, i // SHEET_COLUMNS * height))
        name = self._waiting[0][0].replace(" ", "-")
        self.saved.append(self._folder / f"{len(self.saved) + 1:02}-{name}.jpg")
        pygame.image.save(sheet, self.saved[-1])
        self._waiting = []
