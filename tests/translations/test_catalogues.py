"""The files in locale/ agree with themselves."""

import re

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from support.programs import ROOT

CATALOGUES = [
    f"locale/{to_locale(language)}/LC_MESSAGES/{domain}.po"
    for language, _ in settings.LANGUAGES
    if language != settings.LANGUAGE_CODE
    for domain in ["django", "djangojs"]
]
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd]|\{\w*\}")


def translations(entries):
    return {
        (entry.msgctxt, entry.msgid): entry.msgstr_plural or entry.msgstr
        for entry in entries
        if entry.translated()
    }


@pytest.mark.parametrize("path", CATALOGUES)
def test_a_translation_keeps_its_placeholders(path):
    for entry in polib.pofile(ROOT / path).translated_entries():
        wanted = set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert set(PLACEHOLDER.findall(text)) == wanted, entry.msgid


@pytest.mark.parametrize("path", CATALOGUES)
def test_the_compiled_catalogue_is_current(path):
    compiled = polib.mofile(str((ROOT / path).with_suffix(".mo")))
    in_compiled = {(e.msgctxt, e.msgid): e.msgstr_plural or e.msgstr for e in compiled}
    assert in_compiled == translations(polib.pofile(ROOT / path)), "Run scripts/translations"


@pytest.mark.parametrize("path", [path for path in CATALOGUES if path.endswith("django.po")])
def test_pages_and_scripts_translate_the_same_text_alike(path):
    pages = translations(polib.pofile(ROOT / path))
    scripts = translations(polib.pofile((ROOT / path).with_stem("djangojs")))
    assert {key for key in pages.keys() & scripts.keys() if pages[key] != scripts[key]} == set()
