"""Colours are written in tokens.css, and in one palette.css for each mode."""

import re

from support.programs import ROOT
from tilelight.shell.pages import BACKGROUND_COLOUR

FOLDERS = ["modes", "static"]
TOKENS = ["static/css/tokens.css", "modes/*/static/*/palette.css"]
COLOUR = re.compile(
    r"(?<![&\w.])#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})(?![\w(-])"
    r"|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\(\s*[\d.]"
    r"|[:,] (?:white|black|red|green|blue|gr[ae]y)[;,)]",
    re.IGNORECASE,
)


def test_no_style_or_script_writes_a_colour():
    paths = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*")]
    found = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in paths
        if path.suffix in {".css", ".js"} and not any(map(path.match, TOKENS))
        for number, line in enumerate(path.read_text().splitlines(), start=1)
        if COLOUR.search(line)
    ]
    assert found == []


def test_a_palette_holds_only_tokens():
    palettes = list(ROOT.glob("modes/*/static/*/palette.css"))
    assert palettes
    for palette in palettes:
        assert COLOUR.search(palette.read_text())
        assert re.findall(r"^ +\w[\w-]*:", palette.read_text(), re.MULTILINE) == []


def test_the_manifest_has_the_background_token():
    assert f"--bg: {BACKGROUND_COLOUR};" in (ROOT / "static/css/tokens.css").read_text()
