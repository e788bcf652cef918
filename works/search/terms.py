"""Turns text into the terms of the search index.

Every prefix of a word is a term of its own, and scripts written without spaces are cut into single
characters and pairs. A search is therefore only ever a set of equality look-ups, which an ordinary
B-tree answers already sorted, the same way on SQLite and PostgreSQL.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import Literal

LONGEST_PREFIX = 16
MOST_QUERY_TERMS = 12

# Only marks that people leave out when they type: Latin, Greek and Cyrillic accents, Hebrew and
# Arabic vowel points, and invisible characters. A Devanagari vowel sign or a kana voicing mark
# makes another word, so those stay.
_OPTIONAL_MARKS = re.compile(
    "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u0591-\u05bd\u05bf\u05c1\u05c2\u0640\u064b-\u065f"
    "\u00ad\u200c\u200d\u20e3\ufe00-\ufe0f]"
)
# Letters that Unicode does not decompose, although readers take them for accented ones.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_UNSPACED_SCRIPTS = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese, Khmer
    "\u3005-\u3007\u3040-\u30ff\u3100-\u312f\uac00-\ud7af"  # kana, bopomofo, hangul
    "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]"  # Han
)
_JOINERS = re.compile("['’_.-]")

_Kind = Literal["word", "unspaced", "gap"]


def fold(text: str) -> str:
    """Remove the differences of case, accent and width that a search ignores."""
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    plain = _OPTIONAL_MARKS.sub("", decomposed).translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", plain)


def index_terms(texts: Iterable[str]) -> set[str]:
    """Every term under which a work with these texts can be found."""
    terms: set[str] = set()
    for text in map(fold, texts):
        # Both spellings, so that "brien" and "obrien" each find "O'Brien".
        for kind, run in (*_runs(text), *_runs(_JOINERS.sub("", text))):
            if kind == "word":
                terms.update(run[:end] for end in range(1, min(len(run), LONGEST_PREFIX) + 1))
            else:
                terms.update(run, _pairs(run))
    return terms


def query_terms(query: str) -> list[str]:
    """The terms that a work must all have to match, longest first."""
    terms: list[str] = []
    for kind, run in _runs(fold(query)):
        terms += [run[:LONGEST_PREFIX]] if kind == "word" else _pairs(run) or [run]
    return sorted(dict.fromkeys(terms), key=len, reverse=True)[:MOST_QUERY_TERMS]


def tag_term(tag: str) -> str:
    """The term for one whole tag. No word holds a '#', so the two kinds never collide."""
    return f"#{tag}"


def _kind(character: str) -> _Kind:
    category = unicodedata.category(character)
    if category == "So":  # Emoji are searched for one at a time, like Han characters.
        return "unspaced"
    if category[0] not in "LNM":
        return "gap"
    return "unspaced" if _UNSPACED_SCRIPTS.match(character) else "word"


def _runs(folded: str) -> Iterator[tuple[_Kind, str]]:
    for kind, characters in groupby(folded, _kind):
        if kind != "gap":
            yield kind, "".join(characters)


def _pairs(run: str) -> list[str]:
    return [first + second for first, second in pairwise(run)]
