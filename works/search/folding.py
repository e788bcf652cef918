"""Removes the differences between texts that a search ignores."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

# Only marks that people leave out when they type: Latin, Greek and Cyrillic accents, Hebrew and
# Arabic vowel points, and invisible characters. A Devanagari vowel sign or a kana voicing mark
# makes another word, so those stay.
_OPTIONAL_MARKS = re.compile(
    "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u0591-\u05bd\u05bf\u05c1\u05c2\u0640\u064b-\u065f"
    "\u0670\u00ad\u200c\u200d\u20e3\ufe00-\ufe0f]"
)
# The letters of an Arabic keyboard, by their transliteration.
_ARABIC_LETTERS = {
    anyascii(chr(code)): chr(code) for code in (*range(0x621, 0x63B), *range(0x641, 0x64B))
}


def fold(text: str) -> str:
    """Case, accents and width go, and a letter or digit with several forms takes one of them."""
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    plain = "".join(map(_usual_form, _OPTIONAL_MARKS.sub("", decomposed)))
    return unicodedata.normalize("NFC", plain)


def joined(folded: str) -> str:
    """Without the hyphens, apostrophes and dots that may stand inside a word."""
    return "".join(character for character in folded if not _joins_words(character))


@lru_cache(maxsize=4096)
def _usual_form(character: str) -> str:
    name = unicodedata.name(character, "")
    if character.isdecimal():
        return str(int(character))
    # Unicode does not decompose letters such as "ø". The okina is typed as an apostrophe.
    if name.startswith(("LATIN ", "MODIFIER LETTER ")) and character.isalpha():
        return anyascii(character).lower()
    # Persian and Urdu have their own forms of letters such as yeh, kaf and heh.
    if name.startswith("ARABIC LETTER ") and character > "\u064a":
        return _ARABIC_LETTERS.get(anyascii(character), character)
    return character


@lru_cache(maxsize=4096)
def _joins_words(character: str) -> bool:
    is_sign = unicodedata.category(character).startswith(("P", "Sk"))
    return is_sign and anyascii(character) in ("'", "`", "-", "_", ".")
