"""From the source to translations/<language>.po, and from there to the catalogue that ships."""

from __future__ import annotations

from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from pokewar.text.language import DOMAIN, ENGLISH, LANGUAGES

ROOT = Path(__file__).resolve().parents[2]
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
# Where Babel's rule is not how people speak: in Brazil it is "0 cartas", not "0 carta".
PLURALS = {"pt_BR": "nplurals=2; plural=(n != 1);"}

Key = tuple[str | None, str]  # a message's context, and its English in the singular


def key_of(message: Message) -> Key:
    return message.context, forms(message.id)[0]


def forms(words: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(words) if isinstance(words, tuple | list) else (words or "",)


def messages(catalogue: Catalog) -> dict[Key, Message]:
    return {key_of(message): message for message in catalogue if message.id}


@cache
def _extracted(source: Path) -> list[tuple]:
    return list(extract_from_dir(source, keywords=DEFAULT_KEYWORDS, comment_tags=["Translators"]))


def template(language: str, root: Path = ROOT) -> Catalog:
    """Every message in the source, untranslated. Line numbers would change with each edit."""
    header = "# PokeWar. Model-translated."
    catalogue = Catalog(language, DOMAIN, header, project="PokeWar", fuzzy=False)
    if language in PLURALS:
        catalogue.mime_headers = [("Plural-Forms", PLURALS[language])]
    for file, _line, words, comments, context in _extracted(root / "src/pokewar"):
        place = [(Path(file).as_posix(), None)]
        catalogue.add(words, None, place, auto_comments=comments, context=context)
    return catalogue


class Translation:
    """One language's two files."""

    def __init__(self, language: str, root: Path = ROOT) -> None:
        self.language, self.root = language, root
        self.po = root / "translations" / f"{language}.po"
        self.mo = root / "assets/locale" / language / "LC_MESSAGES" / f"{DOMAIN}.mo"

    def read(self) -> Catalog:
        with self.po.open("rb") as file:
            return read_po(file, abort_invalid=True)

    def update(self) -> int:
        """Add new messages and drop those that are gone. Returns how many await translation."""
        fresh = template(self.language, self.root)
        if self.po.exists():
            old = self.read()
            fresh.header_comment = old.header_comment
            fresh.creation_date, fresh.revision_date = old.creation_date, old.revision_date
            for key, message in messages(fresh).items():
                _carry_over(old.get(key[1], key[0]), message)
        self.po.parent.mkdir(exist_ok=True)
        with self.po.open("wb") as file:
            write_po(file, fresh, width=0, include_lineno=False)
        return sum(not is_translated(message) for message in messages(fresh).values())

    def compiled(self) -> bytes:
        """The same bytes for the same translations: no date and no tool's version goes in."""
        catalogue, file = self.read(), BytesIO()
        bare = _Dateless(self.language, fuzzy=False)
        bare.plural_header = catalogue.plural_forms
        for message in filter(is_translated, messages(catalogue).values()):
            bare.add(message.id, message.string, context=message.context)
        write_mo(file, bare)
        return file.getvalue()

    def compile(self) -> None:
        self.mo.parent.mkdir(parents=True, exist_ok=True)
        self.mo.write_bytes(self.compiled())


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def _carry_over(old: Message | None, new: Message) -> None:
    if old and old.pluralizable == new.pluralizable:
        new.string, new.user_comments = old.string, old.user_comments
        if old.fuzzy or forms(old.id) != forms(new.id):  # the English plural has changed
            new.flags.add("fuzzy")


class _Dateless(Catalog):
    plural_header = ""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [("Content-Type", "text/plain; charset=utf-8"), ("Plural-Forms", self.plural_header)]
