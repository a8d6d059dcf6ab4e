"""What can be told of a translation without opening a screen."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from gettext import c2py
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError

from pokewar.text.language import LANGUAGES
from pokewar.ui.kit import theme
from pokewar.ui.kit.paint import fonts
from tools.languages.catalogues import Key, Translation, forms, messages, template

UPDATE, COMPILE = (f"run python -m tools.languages {step}" for step in ("update", "compile"))


def problems(translation: Translation) -> Iterator[str]:
    if translation.language not in LANGUAGES:
        yield "not offered: add it to LANGUAGES in src/pokewar/text/language.py"
    try:
        catalogue = translation.read()
    except (OSError, ValueError, PoFileError) as fault:
        yield f"unreadable: {fault}"
        return
    source = template(translation.language, translation.root)
    if _plural_rule(catalogue) != _plural_rule(source):
        yield f"plural forms: the header should say {source.plural_forms}"
    wanted, found = messages(source), messages(catalogue)
    for key in [key for key in found if key not in wanted] + list(catalogue.obsolete):
        yield f"stale: {_quoted(key)} is no longer in the source; {UPDATE}"
    for key, message in wanted.items():
        if key not in found or forms(found[key].id) != forms(message.id):
            yield f"missing: {_quoted(key)}; {UPDATE}"
        else:
            yield from (f"{kind}: {_quoted(key)}" for kind in _faults(found[key], source))
    if not translation.mo.exists() or translation.mo.read_bytes() != translation.compiled():
        yield f"stale catalogue: {translation.mo.name} differs from the .po; {COMPILE}"


def _plural_rule(catalogue: Catalog) -> list[int] | None:
    """By what it does, as the same rule can be written in several ways."""
    try:
        return [catalogue.num_plurals, *map(c2py(catalogue.plural_expr), range(200))]
    except ValueError:
        return None


def _quoted(key: Key | str) -> str:
    context, words = key if isinstance(key, tuple) else (None, key)
    return f"{words!r} [{context}]" if context else repr(words)


def _faults(message: Message, source: Catalog) -> Iterator[str]:
    translated = forms(message.string)
    if not any(translated):
        yield "missing"
        return
    if message.fuzzy:
        yield "fuzzy"
    if not all(translated) or len(translated) != (
        source.num_plurals if message.pluralizable else 1
    ):
        yield "plural forms"
    elif not _has_the_right_blanks(message):
        yield "wrong placeholder"
    if lacking := "".join(sorted(filter(_is_in_no_font, set("".join(translated))))):
        yield f"no font has {lacking!a}"


def _has_the_right_blanks(message: Message) -> bool:
    """Only the first form may go without a blank that the English singular goes without."""
    allowed = [_blanks(form) for form in forms(message.id)]
    try:
        first, *others = map(_blanks, forms(message.string))
    except ValueError:  # a brace without its partner
        return False
    return first in allowed and all(blanks == allowed[-1] for blanks in others)


def _blanks(words: str) -> set[tuple[str, str | None, str | None]]:
    return {field[1:] for field in Formatter().parse(words) if field[1] is not None}


@cache
def _is_in_no_font(letter: str) -> bool:
    """Of those that ship. The system's might have it, but not on every player's machine."""
    faces = (theme.BOLD, theme.BODY)
    return not letter.isspace() and not all(fonts.has(fonts.own_path(f), letter) for f in faces)
