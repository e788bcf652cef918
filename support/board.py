"""Reads and taps the board in a browser."""

import re
from math import isqrt
from typing import Any, Self

from playwright.sync_api import Page

SCRIPT_BUDGET_BYTES = 45_000
# An init script for a browser that has had the first visit's lesson.
SKIP_LESSON = 'try { localStorage["tilelight.jigsaw.learned"] = true } catch {}'


class TappedBoard:
    def __init__(self, page: Page, *, touch: bool = False) -> None:
        self.page = page
        self.touch = touch
        self.element = page.locator("[data-board]")

    def ready(self) -> Self:
        self.page.locator("[data-board][data-playable]").wait_for()
        return self

    def tiles(self) -> list[int]:
        """Read from the cells' names, which hold the cell's row and column, then the home's."""
        names = self.element.locator("[role=gridcell]").evaluate_all(
            "cells => cells.map(cell => cell.ariaLabel)"
        )
        size = isqrt(len(names))
        numbers = [[int(number) for number in re.findall(r"\d+", name)] for name in names]
        homes = [found[2:4] if len(found) >= 4 else found[:2] for found in numbers]
        return [(row - 1) * size + column - 1 for row, column in homes]

    def centres(self) -> Any:
        """Every cell's centre on the screen."""
        return self.element.locator("[role=gridcell]").evaluate_all(
            """cells => cells.map(cell => cell.getBoundingClientRect())
                .map(box => ({x: box.x + box.width / 2, y: box.y + box.height / 2}))"""
        )

    def tap(self, *cells: int) -> None:
        centres = self.centres()
        for cell in cells:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(**centres[cell])

    def swap(self, one: int, other: int) -> None:
        self.tap(one, other)
