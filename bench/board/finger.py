"""A finger on a throttled page. Each step gives the main thread's CPU time, in milliseconds."""

import math
from collections.abc import Callable

from playwright.sync_api import FloatRect, Page

GRID = 7
CPU_THROTTLE = 4
SETTLE_MS = 800
DROP_PLACE = (0.7, 2.5)


class Finger:
    def __init__(self, page: Page, box: FloatRect | None = None) -> None:
        self.page = page
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        box = box or page.locator("[data-board], #board").bounding_box()
        assert box
        self._box = box
        self._step = 0

    def lift(self) -> float:
        """From the touch on the first cell until the drag is under way."""

        def press() -> None:
            self._step = 0
            self._touch("touchStart")
            self._step = 10
            for _ in range(3):
                self._touch("touchMove")
            self.page.wait_for_timeout(300)

        self.page.wait_for_timeout(SETTLE_MS)
        return self._timed(press)

    def carry(self, moves: int) -> float:
        """The mean of some moves along a curve that crosses cells."""

        def move() -> None:
            for _ in range(moves):
                self._touch("touchMove")

        return self._timed(move) / moves

    def move_two(self, moves: int, *, zoom: bool) -> float:
        """The mean of some moves of two fingers, which end where they began."""

        def touch(event: str, step: int) -> None:
            shift = 30 * math.sin(math.pi * step / moves)
            xs = 150 + (-shift if zoom else shift), 240 + shift
            points = [{"x": x, "y": self._box["y"], "id": n} for n, x in enumerate(xs)]
            self._devtools.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": points})

        def move() -> None:
            for step in range(1, moves + 1):
                touch("touchMove", step)

        touch("touchStart", 0)
        spent = self._timed(move) / moves
        self._let_go()
        return spent

    def aim(self) -> None:
        """Moves the held group to just beside its landing place, two rows down."""
        self._touch_at("touchMove", *DROP_PLACE)
        self.page.wait_for_timeout(100)

    def drop(self) -> float:
        """From letting go until every animation has ended."""

        def release() -> None:
            self._let_go()
            self.page.wait_for_timeout(1000)

        return self._timed(release)

    def drag_back(self) -> None:
        """Takes what was dropped back to the first cell."""
        self._touch_at("touchStart", *DROP_PLACE)
        self._touch_at("touchMove", 0.5, 1.5)
        self._touch_at("touchMove", 0.5, 0.5)
        self._let_go()

    def _touch(self, event: str) -> None:
        angle = self._step / 10
        self._touch_at(event, 1 - math.cos(angle) / 2, 1.5 - math.cos(angle * 0.7))
        self._step += 1

    def _touch_at(self, event: str, column: float, row: float) -> None:
        cell = self._box["width"] / GRID
        point = {"x": self._box["x"] + cell * column, "y": self._box["y"] + cell * row}
        self._devtools.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": [point]})

    def _let_go(self) -> None:
        self._devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def _timed(self, action: Callable[[], object]) -> float:
        # Only while measuring: a throttled page spins on a core even when it is idle.
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_THROTTLE})
        before = self._busy_ms()
        action()
        spent = self._busy_ms() - before
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        return spent

    def _busy_ms(self) -> float:
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(float(m["value"]) for m in metrics if m["name"] == "TaskDuration")
