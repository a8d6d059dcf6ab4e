"""Keeps the translations complete, compiled and within their room on the screen."""

from __future__ import annotations

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

# Before pygame is imported: nothing here needs a real window or sound.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import PoFileError

from pokewar.text.language import ENGLISH, LANGUAGES
from tools.languages import check, fit
from tools.languages.catalogues import ROOT, TRANSLATED, Translation, messages, template
from tools.languages.tours import TOURS


def _locale(code: str) -> str:
    try:
        Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{code!r} is not a code such as it or pt_BR") from None
    return code


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.languages", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    every = "default: all"
    for name, purpose in {
        "update": "bring translations/LANG.po up to date with the source, or begin it",
        "compile": "write the catalogue that the game reads",
        "check": "look for missing, stale and malformed messages",
    }.items():
        command = commands.add_parser(name, help=purpose)
        command.add_argument("language", nargs="?", metavar="LANG", type=_locale, help=every)
    fitting = commands.add_parser("fit", help="look for words that do not fit at 960x540")
    fitting.add_argument("language", nargs="?", metavar="LANG", choices=LANGUAGES, help=every)
    fitting.add_argument("--unseen", action="store_true", help="list the messages never drawn")
    shots = commands.add_parser("shots", help="save contact sheets, with the faults ringed")
    shots.add_argument("language", metavar="LANG", choices=LANGUAGES)
    shots.add_argument("folder", type=Path, metavar="FOLDER")
    for command in (fitting, shots):
        command.add_argument("screens", nargs="*", metavar="SCREEN", help=every)
    return parser


def _translations(code: str | None) -> list[Translation]:
    begun = {file.stem for file in (ROOT / "translations").glob("*.po")}
    return [Translation(each) for each in ([code] if code else sorted({*TRANSLATED, *begun}))]


def _check(code: str | None) -> bool:
    found = [
        f"{each.language}: {fault}"
        for each in _translations(code)
        for fault in check.problems(each)
    ]
    print("\n".join([*found, f"{len(found)} problems"]))
    return not found


def _fit(code: str | None, screens: list[str], list_unseen: bool) -> bool:
    codes, passed = [code] if code else list(LANGUAGES), True
    with ProcessPoolExecutor(mp_context=get_context("spawn"), max_workers=os.cpu_count()) as pool:
        reports = (pool.map if codes[1:] else map)(partial(fit.fit, screens=screens), codes)
        every = messages(template(ENGLISH))
        for each, report in zip(codes, reports, strict=True):
            unseen = [message for key, message in every.items() if key not in report.seen]
            for message in unseen if list_unseen else ():
                print(f"{each}: unseen: {message.locations[0][0]}: {message.id!r}")
            for fault in report.faults:
                print(f"{each}: {fault}")
            share = 1 - len(unseen) / len(every)
            print(f"{each}: {len(report.faults)} faults; saw {share:.0%} of {len(every)} messages")
            passed &= not report.faults
    return passed


def main() -> int:
    parser = _parser()
    args = parser.parse_args()
    screens = getattr(args, "screens", None) or list(TOURS)
    if unknown := [screen for screen in screens if screen not in TOURS]:
        parser.error(f"there is no screen {unknown[0]!r}; choose from {', '.join(TOURS)}")
    if args.language == ENGLISH and args.command not in ("fit", "shots"):
        parser.error("the messages are written in English, so it has no translation")
    match args.command:
        case "update":
            for each in _translations(args.language):
                print(f"{each.po.relative_to(ROOT)}: {each.update()} messages to translate")
        case "compile":
            for each in _translations(args.language):
                each.compile()
        case "check":
            return int(not _check(args.language))
        case "fit":
            return int(not _fit(args.language, screens, args.unseen))
        case "shots":
            print(*fit.shots(args.language, screens, args.folder), sep="\n")
    return 0


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="backslashreplace")  # a Windows pipe cannot take Polish
    try:
        sys.exit(main())
    except (OSError, PoFileError) as fault:
        sys.exit(f"A file could not be read or written: {fault}")
