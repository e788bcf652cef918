"""Plays the two stroke games in a browser, with real touches."""

import json
from itertools import pairwise

from playwright.sync_api import expect

from support.programs import ROOT
from tests.support.modes import open_mode

NUMBER_STROKE = "01-number-stroke"
HEX_WALLS = "03-hex-walls"
FOLDERS = {NUMBER_STROKE: "number_stroke", HEX_WALLS: "hex_walls"}
KEYS = {
    NUMBER_STROKE: {
        (0, 1): "ArrowRight",
        (1, 0): "ArrowDown",
        (0, -1): "ArrowLeft",
        (-1, 0): "ArrowUp",
    },
    HEX_WALLS: {(1, 0): "d", (0, 1): "x", (-1, 1): "z", (-1, 0): "a", (0, -1): "w", (1, -1): "e"},
}
CENTRES = """tiles => tiles.map((tile) => {
  const { e, f } = tile.parentNode.getScreenCTM();
  return { x: e, y: f };
})"""


class StrokeGame:
    """A mode opened for the first time, which is at its first level."""

    def __init__(self, page, site, mode_id):
        folder = FOLDERS[mode_id]
        source = ROOT / "modes" / folder / "static" / folder / "levels.json"
        self.levels = json.loads(source.read_text())["levels"]
        self.level = self.levels[0]
        self.page, self.mode_id = page, mode_id
        self.message = page.locator(".level-message")
        self.spoken = page.locator("[data-announcer=polite]")
        self.touches = page.context.new_cdp_session(page)
        open_mode(page, site, mode_id)

    @property
    def solution(self):
        return self.level["solution"]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, level_id):
        self.button("All levels").click()
        self.page.locator(f"[data-level={level_id}]").click()
        self.level = next(level for level in self.levels if level["id"] == level_id)

    def drag(self, places, *, ending="touchEnd"):
        """One touch through the centres of these cells. A single cell is a tap."""
        centres = self.page.locator(".stroke-tile").evaluate_all(CENTRES)
        cells = self.level.get("cells") or sorted(self.solution)
        for step, place in enumerate(places):
            self._touch("touchMove" if step else "touchStart", [centres[cells.index(place)]])
        self._touch(ending, [])

    def type_steps(self, places):
        for before, after in pairwise(places):
            self.page.keyboard.press(KEYS[self.mode_id][after[0] - before[0], after[1] - before[1]])

    def expect_filled(self, count):
        expect(self.page.locator(".stroke-tile.is-filled")).to_have_count(count)

    def expect_solved(self, *, star=True):
        panel = self.page.get_by_role("region", name="Solved")
        expect(panel).to_contain_text("you earn a star" if star else "without a hint")

    def _touch(self, kind, points):
        self.touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
