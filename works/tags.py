"""Tags as people type them, reduced to one spelling."""

import re
import unicodedata
from collections.abc import Iterable

MAX_TAGS = 12
MAX_TAG_LENGTH = 40

# Applied after NFKC, which has already turned full-width commas and hashes into plain ones.
_SEPARATORS = re.compile(r"[,;、\n]|\s(?=#)")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")


def normalise_tag(text: str) -> str:
    """`Cats`, ` cats ` and `#cats` are all `cats`."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(_INVISIBLE.sub("", folded).split()).lstrip("# ")


def normalise_tags(typed: str | Iterable[str]) -> list[str]:
    """Split, normalise and drop repeats, keeping the order."""
    text = unicodedata.normalize("NFKC", typed if isinstance(typed, str) else ",".join(typed))
    return list(dict.fromkeys(filter(None, map(normalise_tag, _SEPARATORS.split(text)))))
