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

from works.search.folding import fold, joined

LONGEST_PREFIX = 16
MOST_QUERY_TERMS = 12

_UNSPACED_SCRIPTS = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese, Khmer
    "\u3005-\u3007\u3040-\u30ff\u3100-\u312f\uac00-\ud7af"  # kana, bopomofo, hangul
    "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]"  # Han
)

_Kind = Literal["word", "unspaced", "gap"]


def index_terms(texts: Iterable[str]) -> set[str]:
    """Every term under which a work with these texts can be found."""
    terms: set[str] = set()
    for text in map(fold, texts):
        # Both spellings, so that "brien" and "obrien" each find "O'Brien".
        for kind, run in (*_runs(text), *_runs(joined(text))):
            if kind == "word":
                terms.update(run[:end] for end in range(1, min(len(run), LONGEST_PREFIX) + 1))
            else:
                terms.update(run, _pairs(run))
    return terms


def query_terms(query: str) -> list[list[str]]:
    """A work matches if it has all the terms of any one list.

    There are two for a query such as "spider-man": split, and joined.
    """
    folded = fold(query)
    split, whole = _terms_of_query(folded), _terms_of_query(joined(folded))
    return [split] if split == whole else [split, whole]


def _terms_of_query(folded: str) -> list[str]:
    terms: list[str] = []
    for kind, run in _runs(folded):
        terms += [run[:LONGEST_PREFIX]] if kind == "word" else _pairs(run) or [run]
    return sorted(dict.fromkeys(terms), key=len, reverse=True)[:MOST_QUERY_TERMS]


def tag_term(key: str) -> str:
    """The term for one whole tag. No word holds a '#', so the two kinds never collide."""
    return f"#{key}"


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
