"""Reads from a file's name which picture it is meant for, however its card set spells that."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from pathlib import PurePath

from pokewar.cards import ACE, ALL_CARDS, CLASSIC_DECK, JACK, JOKERS, KING, QUEEN, Element
from pokewar.ui.kit.art import card_name

BACK, TITLE = card_name(None), "scenes/title"
PICTURES = (*map(card_name, ALL_CARDS), BACK, TITLE)
RED_JOKER, BLACK_JOKER = map(card_name, JOKERS)
_FACES = {(card.rank, card.element): card_name(card) for card in CLASSIC_DECK}

# The kinds that cannot be read count as pictures too, so that the player hears why they were left.
READABLE = (".png", ".jpg", ".jpeg", ".jfif", ".webp")
_UNREADABLE = (".svg", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif", ".avif")
# An ending is often doubled, where a file manager hides it or a picture was converted.
_ENDINGS = re.compile(f"({'|'.join(map(re.escape, READABLE + _UNREADABLE))})+$", re.IGNORECASE)
_SIZE_OR_COPY = re.compile(r"@\dx|\d+px|\d+x\d+|\(\d+\)")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+|[♥♦♠♣♡♢♤♧]|[^\W\d_]+")

_SUITS = {
    word: element
    for element, words in {
        Element.FIRE: "h heart hearts ♥ ♡ fire",
        Element.GRASS: "d diamond diamonds ♦ ♢ grass",
        Element.ELECTRIC: "s spade spades ♠ ♤ electric",
        Element.WATER: "c club clubs ♣ ♧ water",
    }.items()
    for word in words.split()
}
_RANK_WORDS = {
    "one": ACE, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
    "nine": 9, "ten": 10, "jack": JACK, "queen": QUEEN, "king": KING, "ace": ACE,
}  # fmt: skip
_RANK_MARKS = {str(rank): rank for rank in range(2, ACE + 1)} | {
    "0": 10, "1": ACE, "t": 10, "j": JACK, "q": QUEEN, "k": KING, "a": ACE,
}  # fmt: skip
_COLOURS = {"red", "black", "blue", "green", "yellow", "purple", "grey", "gray", "white", "color"}
_FILLERS = {"of", "card", "cards", "playing", "copy", "large", "medium", "small"}
_KNOWN = {*_SUITS, *_RANK_WORDS, *_RANK_MARKS, *_COLOURS, *_FILLERS, "joker", "back", "b"}
_WHOLE_NAMES = {
    word: picture
    for picture, words in {
        RED_JOKER: "rj jr j1 1j x1 xr",
        BLACK_JOKER: "bj jb j2 2j x2 xb",
        BACK: "backside 1b 2b",
        TITLE: "title titlebg titlelarge",
    }.items()
    for word in words.split()
}


def is_picture(file_name: str) -> bool:
    return bool(_ENDINGS.search(file_name))


def pictures_for(path: PurePath) -> tuple[str, ...]:
    """The picture that this file replaces, if any. A joker of no colour serves for both.

    >>> names = ("10c.JPG", "king_of_hearts.png", "Spades/A.png", "joker.png", "cat.png")
    >>> [pictures_for(PurePath(name)) for name in names]
    [('cards/TC',), ('cards/KH',), ('cards/AS',), ('cards/RJ', 'cards/BJ'), ()]
    """
    if not is_picture(path.name):
        return ()
    words = _words(_ENDINGS.sub("", path.name))
    if picture := _WHOLE_NAMES.get("".join(words)) or _face(words):
        return (picture,)
    if "joker" in words and _is_plain(words):
        return _jokers(words)
    if "back" in words and _is_plain(words):
        return (BACK,)
    # A set may be sorted into a folder for each suit.
    suit = [word for word in _words(path.parent.name) if word in _SUITS and len(word) > 1]
    picture = _face(words + suit) if len(words) == 1 and _KNOWN.issuperset(words) else None
    return (picture,) if picture else ()


def _words(name: str) -> list[str]:
    """
    >>> _words("cardHeartsA"), _words("ACECLUBS"), _words("c01@2x")
    (['card', 'hearts', 'a'], ['ace', 'clubs'], ['c', '1'])
    """
    words: list[str] = []
    for found in _WORD.findall(_SIZE_OR_COPY.sub(" ", unicodedata.normalize("NFKC", name))):
        word = found.lstrip("0") or "0" if found.isdigit() else found.lower()
        words += _split(word) or [word]
    return words


@lru_cache(maxsize=1024)
def _split(joined: str) -> tuple[str, ...]:
    """Known words that were written as one, the longest first; or nothing."""
    if joined in _KNOWN or joined.isdigit():
        return (joined,)
    for end in range(len(joined) - 1, 0, -1):
        if joined[:end] in _KNOWN and (rest := _split(joined[end:])):
            found = (joined[:end], *rest)
            # Many an ordinary word can be spelled this way, as "c-a-t-s" and "d-one" are.
            letters = [word for word in found if len(word) == 1]
            by_chance = len(letters) > 2 or (_SUITS.keys() & letters and _RANK_WORDS.keys() & found)
            return () if by_chance else found
    return ()


def _is_plain(words: list[str]) -> bool:
    """Whether the name is surely a card's, unlike "golf club 3" or "back garden"."""
    stated = {"card", "cards"} & set(words) or ("of" in words and _spelled_suit(words))
    return bool(stated) or all(word in _KNOWN or word.isdigit() for word in words)


def _spelled_suit(words: list[str]) -> bool:
    return any(word in _SUITS and len(word) > 1 for word in words)


def _face(words: list[str]) -> str | None:
    if not _is_plain(words) or "joker" in words or "back" in words:
        return None
    suits = [word for word in words if word in _SUITS]
    elements = {_SUITS[word] for word in suits if len(word) > 1} or {_SUITS[w] for w in suits}
    # A number beside a spelled rank counts the set's designs, as in "king_of_hearts2".
    ranks = {_RANK_WORDS[word] for word in words if word in _RANK_WORDS}
    before_of = words[: words.index("of")] if "of" in words else []
    for marks in (before_of[-1:], words):
        ranks = ranks or {_RANK_MARKS[word] for word in marks if word in _RANK_MARKS}
    if len(ranks) != 1 or len(elements) != 1:
        return None
    return _FACES[ranks.pop(), elements.pop()]


def _jokers(words: list[str]) -> tuple[str, ...]:
    for red, black in (({"red", "color"}, {"black"}), ({"1", "a"}, {"2", "b"})):
        if red & set(words):
            return (RED_JOKER,)
        if black & set(words):
            return (BLACK_JOKER,)
    return RED_JOKER, BLACK_JOKER
