"""Plays the board in a browser as a person does: by real mouse or touch events."""

from functools import cached_property

from playwright.sync_api import expect

from support.board import TappedBoard
from support.moves import RUNS, swaps_between

# Two pieces from home: the last swap of a 3x3 board is `swap(7, 8)`.
ALMOST_CLEARED = [0, 1, 2, 3, 4, 5, 6, 8, 7]
# Pieces 0 and 1 are joined, and so are 3 and 4. Dragging cell 0 to 1 gives AFTER_PAIR_DRAG.
WITH_PAIR = [0, 1, 5, 8, 6, 2, 7, 3, 4]
AFTER_PAIR_DRAG = [5, 0, 1, 8, 6, 2, 7, 3, 4]


def open_run(page, client, work, *, tiles=None, level=None, touch=False):
    """Starts a run through the API `client`, swaps its board into `tiles` and opens its page."""
    body = {"workId": work.id} | ({"levelId": level.id} if level else {})
    run = client.post(RUNS, body, format="json").json()
    if tiles:
        moves = swaps_between(run["currentLevel"]["initialTiles"], tiles)
        body = {"levelIndex": run["currentLevelIndex"], "moves": moves}
        assert client.put(f"{RUNS}/{run['runId']}/moves", body, format="json").status_code == 204
    page.goto(f"/play/{run['runId']}")
    return Board(page, touch=touch).ready()


class Board(TappedBoard):
    """`Board(page).solve()` clears whatever level the page shows."""

    def expect_status(self, status):
        expect(self.element).to_have_attribute("data-status", status)

    def expect_covered(self):
        expect(self.element.locator("canvas").first).to_be_hidden()

    @property
    def run_id(self):
        return self.page.evaluate("location.pathname").removeprefix("/play/")

    def fingers(self, event, *points):
        """One raw touch event: touchStart, touchMove, touchEnd or touchCancel."""
        touches = [{"id": number, **point} for number, point in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": touches})

    def carry(self, start, end):
        """Presses at one screen point and moves to another, without letting go."""
        halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
        if self.touch:
            self.fingers("touchStart", start)
            self.fingers("touchMove", halfway)
            self.fingers("touchMove", end)
        else:
            self.page.mouse.move(**start)
            self.page.mouse.down()
            self.page.mouse.move(**end, steps=2)

    def let_go(self):
        if self.touch:
            self.fingers("touchEnd")
        else:
            self.page.mouse.up()

    def drag(self, source, target):
        centres = self.centres()
        self.carry(centres[source], centres[target])
        self.let_go()

    def solve(self):
        """Drags each stray group home. The clear is on the page, and perhaps not yet saved."""
        tiles = self.ready().tiles()
        for _ in range(len(tiles)):
            if strays := [piece for cell, piece in enumerate(tiles) if piece != cell]:
                self.drag(tiles.index(min(strays)), min(strays))
                tiles = self.tiles()
        self.expect_status("cleared")

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)
