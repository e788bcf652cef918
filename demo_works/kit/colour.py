"""Colours are "#rrggbb" or "#rrggbbaa"; a palette is several of them, separated by spaces."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]


@lru_cache(maxsize=1024)
def channels(colour: str) -> tuple[int, int, int, int]:
    red, green, blue, alpha = bytes.fromhex(colour[1:].ljust(8, "f"))
    return red, green, blue, alpha


@lru_cache(maxsize=1024)
def mix(first: str, second: str, share: float) -> str:
    """Move `share` of the way from the first colour to the second."""
    share = min(1.0, max(0.0, share))
    (r, g, b, a), (r2, g2, b2, a2) = channels(first), channels(second)
    mixed = (r + (r2 - r) * share, g + (g2 - g) * share, b + (b2 - b) * share, a + (a2 - a) * share)
    return "#" + bytes(map(round, mixed)).hex()


def ramp(palette: str, share: float) -> str:
    """The colour `share` of the way along a palette."""
    colours = palette.split()
    position = min(1.0, max(0.0, share)) * (len(colours) - 1)
    index = int(position)
    return mix(colours[index], colours[min(index + 1, len(colours) - 1)], position - index)


def fade(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * min(1.0, max(0.0, opacity))):02x}"


def tone(colour: str, amount: float) -> str:
    """Lighten towards warm sunlight or, below zero, darken towards a cool shadow."""
    return mix(colour, "#fff6dc" if amount > 0 else "#171238", abs(amount))


@dataclass(frozen=True)
class Linear:
    """A palette spread evenly from (x0, y0) to (x1, y1)."""

    x0: float
    y0: float
    x1: float
    y1: float
    palette: str

    def share(self, x: Field, y: Field) -> Field:
        dx, dy = self.x1 - self.x0, self.y1 - self.y0
        return ((x - self.x0) * dx + (y - self.y0) * dy) / (dx * dx + dy * dy)


@dataclass(frozen=True)
class Radial:
    """A palette spread evenly outwards from a centre."""

    x: float
    y: float
    radius: float
    palette: str

    def share(self, x: Field, y: Field) -> Field:
        return np.hypot(x - self.x, y - self.y) / self.radius


Gradient = Linear | Radial
Paint = str | Gradient


def down(top: float, bottom: float, palette: str) -> Linear:
    return Linear(0, top, 0, bottom, palette)


def across(left: float, right: float, palette: str) -> Linear:
    return Linear(left, 0, right, 0, palette)


def sample(palette: str, shares: Field) -> NDArray[np.uint8]:
    """The RGBA value at each share of the way along a palette."""
    stops = np.array([channels(colour) for colour in palette.split()]).T
    position, knots = shares * (stops.shape[1] - 1), np.arange(stops.shape[1])
    values = np.empty((*shares.shape, 4), dtype=np.uint8)
    for index, band in enumerate(stops):
        values[..., index] = np.interp(position, knots, band) + 0.5
    return values
