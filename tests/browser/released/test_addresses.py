"""A mode written against the docs of commit 82b6eb9 still finds what it imports."""

from tests.support.modes import go_offline_and_reload, open_mode
from tests.support.strokes import NUMBER_STROKE

EXPORTS = {
    "input/geometry": "cellAt cellCentre stepOnGrid",
    "input/input": "attachInput",
    "shell/announce": "announce",
    "shell/api": "request ApiError ensurePlayer csrfToken",
    "shell/dialog": "openDialog confirmDialog",
    "shell/dom": "h svg icon pageData",
    "shell/i18n": "gettext ngettext pgettext format",
    "shell/random": "mulberry32 fnv1a",
    "shell/settings": "getSettings updateSettings onSettingsChange onSettingsPanel reducedMotion",
    "shell/share": "share",
    "shell/sound": "playSound",
    "shell/time": "formatCountdown formatElapsed",
    "shell/toast": "toast toastOnNextPage",
    "shell/vibration": "vibrate",
    "shell/levels/attempt": "Attempt",
    "shell/levels/board": "Board",
    "shell/levels/controls": "attachControls",
    "shell/levels/drawing": "boxAround placed setAttributes through",
    "shell/levels/finger": "Finger cellNear",
    "shell/levels/game": "levelGame",
    "shell/levels/parts": "solvedPanel toolButton topBar",
    "shell/levels/picker": "pickerScreen",
    "shell/levels/play": "playScreen",
    "shell/levels/progress": "isProgress mergeProgress",
    "shell/levels/puzzle": "",
    "shell/levels/ribbon": "Ribbon",
}
LIST_EXPORTS = "async (path) => Object.keys(await import(`#js/${path}.js`))"
# Replaces the mode's stylesheet by the one at a path relative to it.
REPLACE_STYLES = """(path) => new Promise((onload, onerror) => {
  const old = document.querySelector("link[href$='/mode.css']");
  const link = {rel: "stylesheet", href: new URL(path, old.href), onload, onerror};
  old.replaceWith(Object.assign(document.createElement("link"), link));
})"""
LAYOUT = """() => [".stroke-board", ".level-play"].map((selector) => {
  const {width, height, display} = getComputedStyle(document.querySelector(selector));
  return [width, height, display];
})"""


def test_the_documented_modules_and_stylesheets_load_online_and_offline(page, site):
    def check():
        for path, names in EXPORTS.items():
            assert set(names.split()) <= set(page.evaluate(LIST_EXPORTS, path)), path
        tokens = page.locator("link[href$='/css/tokens.css']")
        assert tokens.evaluate("link => link.sheet.cssRules.length")
        before = page.evaluate(LAYOUT)
        page.evaluate(REPLACE_STYLES, "../css/levels.css")
        assert page.evaluate(LAYOUT) == before

    open_mode(page, site, NUMBER_STROKE)
    check()
    go_offline_and_reload(page)
    check()
