"""Every string that the source marks is translated."""

import os
import re
import shutil
import subprocess
import sys

import polib
import pytest

from support.programs import ROOT, require

# In JavaScript, whatever follows the call's opening bracket must be the text itself.
SCRIPT_CALL = re.compile(r'(?<!function )\b(?:n?gettext\(|pgettext\(\s*"[^"]*",)\s*("[^"]*")?')


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """A copy of the source, after scripts/translations has run in it."""
    require("xgettext", package="gettext")
    copy = tmp_path_factory.mktemp("translations") / "source"
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "bench", "dist", "node_modules", "tests")
    shutil.copytree(ROOT, copy, ignore=unwanted)
    environment = {"PATH": os.environ["PATH"], "PYTHON": sys.executable}
    subprocess.run([copy / "scripts/translations"], env=environment, check=True)
    return copy


@pytest.mark.parametrize("domain", ["django", "djangojs"])
def test_every_marked_string_is_translated_and_none_is_fuzzy(extracted, domain):
    paths = list(extracted.glob(f"locale/*/LC_MESSAGES/{domain}.po"))
    assert paths
    for path in paths:
        missing = [entry.msgid for entry in polib.pofile(path) if not entry.translated()]
        assert missing == [], "See docs/translating.md"


def test_xgettext_finds_every_string_in_the_scripts(extracted):
    """It skips without a word what it cannot parse, such as a call inside a template literal."""
    catalogue = polib.pofile(extracted / "locale/zh_Hans/LC_MESSAGES/djangojs.po")
    marked = {
        (script.name, literal[1:-1])
        for script in extracted.rglob("*.js")
        for literal in SCRIPT_CALL.findall(script.read_text(encoding="utf-8"))
    }
    found = {entry.msgid for entry in catalogue}
    assert len(marked) >= len(found)
    assert [(name, text) for name, text in marked if text not in found] == []


def test_the_compiled_parts_of_the_script_catalogue_are_current(extracted):
    def parts(root):
        files = root.glob("locale/*/LC_MESSAGES/djangojs-*.mo")
        return {file.relative_to(root): sorted(map(str, polib.mofile(str(file)))) for file in files}

    assert parts(extracted)
    assert parts(ROOT) == parts(extracted), "Run scripts/translations"
