"""A licence is stored as it was typed. The common ones are recognised, however they are spelled."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext_noop

PUBLIC_DOMAIN = gettext_noop("Public domain")
ALL_RIGHTS_RESERVED = gettext_noop("All rights reserved")
_CREATIVE_COMMONS = "https://creativecommons.org"
_VERSIONS = ("1.0", "2.0", "2.5", "3.0", "4.0")
# Each term, and its spellings once spaces and punctuation are gone.
_TERMS = {
    "by": "by|attribution|署名",
    "nc": "nc|noncommercial|非商业性使用",
    "sa": "sa|sharealike|相同方式共享",
    "nd": "nd|noderivativeworks|noderivatives|noderivs|禁止演绎",
}
_TERM = "|".join(f"(?P<{term}>{spellings})" for term, spellings in _TERMS.items())
_WHOLE_NAME = re.compile(
    r"(?:(?:https?)?(?:www)?creativecommonsorglicenses|creativecommons|cc)?"
    rf"(?:{_TERM})+(?P<version>\d\d)?(?:international|unported|generic|licen[cs]e|deed\w*)*"
)
_NO_DERIVATIVES = re.compile(r"no\W*deriv|\b(?:cc|by|nc)[\W_]*nd\b|禁止演绎|禁止改作")


class Licence(NamedTuple):
    name: str
    url: str = ""
    allows_remix: bool = True


OFFERED = (
    *(f"CC {terms} 4.0" for terms in ("BY", "BY-SA", "BY-NC", "BY-NC-SA", "BY-ND", "BY-NC-ND")),
    "CC0",
    PUBLIC_DOMAIN,
    ALL_RIGHTS_RESERVED,
)


@lru_cache(maxsize=256)
def recognise(typed: str) -> Licence:
    """Any other text is its own name, and forbids remixes if it mentions no derivatives."""
    text = unicodedata.normalize("NFKC", typed).casefold()
    letters = re.sub(r"[\W_]", "", text)
    if re.fullmatch(r"cc(?:0|zero)(?:10)?(?:universal)?|.*publicdomainzero10", letters):
        return Licence("CC0", f"{_CREATIVE_COMMONS}/publicdomain/zero/1.0/")
    if letters in ("publicdomain", "pd"):
        return Licence(PUBLIC_DOMAIN)
    if letters == "allrightsreserved":
        return Licence(ALL_RIGHTS_RESERVED)
    found = _WHOLE_NAME.fullmatch(letters)
    if not (found and found["by"]) or (found["sa"] and found["nd"]):
        return Licence(typed, allows_remix=not _NO_DERIVATIVES.search(text))
    terms = "-".join(term for term in _TERMS if found[term])
    version = ".".join(found["version"] or "")
    # Versions differ in law, so none is assumed.
    url = f"{_CREATIVE_COMMONS}/licenses/{terms}/{version}/" if version in _VERSIONS else ""
    return Licence(f"CC {terms.upper()} {version}".strip(), url, allows_remix=not found["nd"])
