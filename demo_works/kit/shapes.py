"""Shapes are arrays of points. Angles are degrees, clockwise from the right, as y points down.

A figure is written as the points it passes through, "0,0 40,-10! 80,5", where "!" marks a corner.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Shape = NDArray[np.float64]
Point = tuple[float, float]
Points = str | Shape | Sequence[Point]

_STEPS = np.linspace(0, 1, 10, endpoint=False)[:, None, None]
_ALONG = np.linspace(0, 1, 13)


def poly(points: Points) -> Shape:
    """Join the points with straight edges."""
    if isinstance(points, str):
        numbers = points.replace("!", "").replace(",", " ").split()
        return np.array(numbers, dtype=np.float64).reshape(-1, 2)
    return np.asarray(points, dtype=np.float64)


def _next_of(points: Shape) -> Shape:
    return np.concatenate([points[1:], points[:1]])


def _spline(points: Points, *, closed: bool) -> Shape:
    start = poly(points)
    end = _next_of(start)
    heading = end - np.concatenate([start[-1:], start[:-1]])
    heading /= np.hypot(*heading.T)[:, None] + 1e-9
    if isinstance(points, str):
        heading[[word.endswith("!") for word in points.split()]] = 0
    if not closed:
        heading[[0, -1]] = 0
    reach = np.hypot(*(end - start).T)[:, None] * 0.35
    leave, arrive = start + heading * reach, end - _next_of(heading) * reach
    t, s = _STEPS, 1 - _STEPS
    spans = s**3 * start + 3 * s * s * t * leave + 3 * s * t * t * arrive + t**3 * end
    line: Shape = spans.transpose(1, 0, 2).reshape(-1, 2)
    return line if closed else line[: 1 - len(_STEPS)]


def blob(points: Points) -> Shape:
    """A smooth closed outline through the points."""
    return _spline(points, closed=True)


def curve(points: Points) -> Shape:
    """A smooth open line through the points."""
    return _spline(points, closed=False)


def rotation(angle: float) -> Shape:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return np.array([[cos, sin], [-sin, cos]])


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * math.cos(math.radians(angle)), y + radius * math.sin(math.radians(angle))


def arc(x: float, y: float, radius: float, start: float, end: float) -> Shape:
    angles = np.radians(np.linspace(start, end, 8 + int(abs(end - start) / 4)))
    return np.column_stack([x + radius * np.cos(angles), y + radius * np.sin(angles)])


_CIRCLE = arc(0, 0, 1, 0, 360)[:-1]
_COARSE_CIRCLE = _CIRCLE[::5]
_BULGE = np.sin(np.pi * _ALONG) / 2
_LEAF = np.vstack([np.column_stack([_ALONG, _BULGE]), np.column_stack([_ALONG, -_BULGE])[::-1]])
_PETAL = blob("0,0! .35,.27 .72,.5 1,0 .72,-.5 .35,-.27")[::2]


def _placed(unit: Shape, x: float, y: float, length: float, width: float, angle: float) -> Shape:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    shape: Shape = unit.dot(np.array(((length * cos, length * sin), (-width * sin, width * cos))))
    shape += (x, y)
    return shape


def oval(x: float, y: float, rx: float, ry: float | None = None, angle: float = 0) -> Shape:
    radii = (rx, rx if ry is None else ry)
    points = _CIRCLE if max(radii) > 10 else _COARSE_CIRCLE
    return _placed(points, x, y, *radii, angle)


def rect(x: float, y: float, width: float, height: float) -> Shape:
    return poly([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def arch(x: float, y: float, width: float, height: float) -> Shape:
    """A rectangle whose top is a half circle."""
    top = arc(x + width / 2, y + width / 2, width / 2, 180, 360)
    return np.vstack([top, [(x + width, y + height), (x, y + height)]])


def leaf(x: float, y: float, length: float, width: float, angle: float) -> Shape:
    """Pointed at both ends, growing from (x, y)."""
    return _placed(_LEAF, x, y, length, width, angle)


def petal(x: float, y: float, length: float, width: float, angle: float) -> Shape:
    """A teardrop with its point at (x, y)."""
    return _placed(_PETAL, x, y, length, width, angle)


def star(x: float, y: float, outer: float, inner: float, rays: int) -> Shape:
    radii = (outer, inner) * rays
    return poly([polar(x, y, r, i * 180 / rays - 90) for i, r in enumerate(radii)])


def ribbon(line: Shape, *widths: float) -> Shape:
    """Thicken a line; the widths are spread evenly along it."""
    padded = np.concatenate([line[:1], line, line[-1:]])
    heading = padded[2:] - padded[:-2]
    normal = heading[:, ::-1] * (1, -1) / (np.hypot(*heading.T)[:, None] + 1e-9)
    width = np.interp(np.linspace(0, len(widths) - 1, len(line)), range(len(widths)), widths)
    side = normal * width[:, None] / 2
    return np.vstack([line + side, (line - side)[::-1]])


def under(line: Shape, floor: float = 1400) -> Shape:
    """The ground below a skyline."""
    return np.vstack([line, [(line[-1, 0], floor), (line[0, 0], floor)]])


def mirrored(half: Shape) -> Shape:
    """Complete a figure that is symmetric about x = 0."""
    return np.vstack([half, half[::-1] * (-1, 1)])


def height_at(line: Shape, x: float) -> float:
    return float(np.interp(x, line[:, 0], line[:, 1]))


def along(line: Shape, count: int) -> list[tuple[float, float, float]]:
    """Evenly spaced (x, y, heading) from one end of a line to the other."""
    distance = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))])
    marks = np.linspace(0, distance[-1], count)
    x, y = np.interp(marks, distance, line[:, 0]), np.interp(marks, distance, line[:, 1])
    heading = np.degrees(np.arctan2(np.gradient(y), np.gradient(x)))
    return list(zip(x.tolist(), y.tolist(), heading.tolist(), strict=True))


def steps(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * i / (count - 1) for i in range(count)]


def cells(sites: Shape, reach: float) -> list[Shape]:
    """Each site's Voronoi cell, no further than `reach` from it."""
    found = []
    for site in sites:
        offsets = sites - site
        cell = [(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach)]
        for dx, dy in offsets[np.argsort(np.hypot(*offsets.T))[1:13]].tolist():
            cell = _nearer_half(cell, dx, dy)
        found.append(poly(cell) + site)
    return found


def _nearer_half(cell: list[Point], dx: float, dy: float) -> list[Point]:
    """The part of a convex cell that is nearer to the origin than to (dx, dy)."""
    limit, kept = (dx * dx + dy * dy) / 2, []
    for (x0, y0), (x1, y1) in zip(cell, cell[1:] + cell[:1], strict=True):
        a, b = x0 * dx + y0 * dy - limit, x1 * dx + y1 * dy - limit
        if a <= 0:
            kept.append((x0, y0))
        if a * b < 0:
            kept.append((x0 + (x1 - x0) * a / (a - b), y0 + (y1 - y0) * a / (a - b)))
    return kept
