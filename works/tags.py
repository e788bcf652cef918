"""Tags are stored and shown as they were typed, and compared by their keys."""

import re
import unicodedata
from collections.abc import Iterable

MAX_TAGS = 12
MAX_TAG_LENGTH = 40

_HASHES = "#＃﹟"
_BEFORE_A_HASH = re.compile(rf"\s(?=[{_HASHES}])")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")


def tag_key(text: str) -> str:
    """`Cats`, ` cats ` and `#CATS` all have the key `cats`."""
    return _trimmed(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()))


def tags_by_key(tags: Iterable[str]) -> dict[str, str]:
    """The first spelling of each tag, in order."""
    found: dict[str, str] = {}
    for tag in tags:
        if key := tag_key(tag):
            found.setdefault(key, tag)
    return found


def normalise_tags(typed: str | Iterable[str]) -> list[str]:
    """Split and trim, and drop repeats."""
    text = unicodedata.normalize("NFC", typed if isinstance(typed, str) else ",".join(typed))
    text = text.translate({ord(each): "\n" for each in set(text) if _is_separator(each)})
    return list(tags_by_key(map(_trimmed, _BEFORE_A_HASH.sub("\n", text).split("\n"))).values())


def _is_separator(character: str) -> bool:
    """A comma or a semicolon of any script."""
    words = unicodedata.name(character, "").split()
    return unicodedata.category(character) == "Po" and ("COMMA" in words or "SEMICOLON" in words)


def _trimmed(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split()).lstrip(_HASHES + " ")
