"""Plays the board in a browser as a person does: by real mouse or touch events."""

import re
from functools import cached_property
from math import isqrt

from playwright.sync_api import expect

RUNS = "/api/runtime/puzzle/runs"
SCRIPT_BUDGET_BYTES = 45_000

# Two pieces from home: the last swap of a 3x3 board is `swap(7, 8)`.
ALMOST_CLEARED = [0, 1, 2, 3, 4, 5, 6, 8, 7]
# Pieces 0 and 1 are joined, and so are 3 and 4. Dragging cell 0 to 1 gives AFTER_PAIR_DRAG.
WITH_PAIR = [0, 1, 5, 8, 6, 2, 7, 3, 4]
AFTER_PAIR_DRAG = [5, 0, 1, 8, 6, 2, 7, 3, 4]


def swaps_between(tiles, wanted):
    tiles, moves = list(tiles), []
    for cell, piece in enumerate(wanted):
        if (other := tiles.index(piece)) != cell:
            tiles[cell], tiles[other] = piece, tiles[cell]
            moves.append({"kind": "swap", "from": other, "to": cell, "atMs": 0})
    return moves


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


class Board:
    """`Board(page).solve()` clears whatever level the page shows."""

    def __init__(self, page, *, touch=False):
        self.page = page
        self.touch = touch
        self.element = page.locator("[data-board]")

    def ready(self):
        self.page.locator("[data-board][data-playable]").wait_for()
        return self

    def expect_status(self, status):
        expect(self.element).to_have_attribute("data-status", status)

    def expect_covered(self):
        expect(self.element.locator("canvas").first).to_be_hidden()

    @property
    def run_id(self):
        return self.page.evaluate("location.pathname").removeprefix("/play/")

    def tiles(self):
        """Read from the cells' names, which hold the cell's row and column, then the home's."""
        names = self.element.locator("[role=gridcell]").evaluate_all(
            "cells => cells.map(cell => cell.ariaLabel)"
        )
        size = isqrt(len(names))
        numbers = [[int(number) for number in re.findall(r"\d+", name)] for name in names]
        homes = [found[2:4] if len(found) >= 4 else found[:2] for found in numbers]
        return [(row - 1) * size + column - 1 for row, column in homes]

    def centres(self):
        """Every cell's centre on the screen."""
        return self.element.locator("[role=gridcell]").evaluate_all(
            """cells => cells.map(cell => cell.getBoundingClientRect())
                .map(box => ({x: box.x + box.width / 2, y: box.y + box.height / 2}))"""
        )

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

    def tap(self, *cells):
        centres = self.centres()
        for cell in cells:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(**centres[cell])

    def swap(self, one, other):
        self.tap(one, other)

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
