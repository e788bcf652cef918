"""Brush-painted flowers, leaves and borders."""

import math
from collections.abc import Callable

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, ramp, tone
from demo_works.kit.shapes import Points, Shape, along, blob, curve, leaf, oval, petal, polar, rect

CREAM = "#fff2d4"


def beads(c: Canvas, line: Shape, count: int, radius: float, colour: str = CREAM) -> None:
    for x, y, _ in along(line, count):
        c.dot(x, y, radius, colour)


def feather(c: Canvas, x: float, y: float, length: float, angle: float, palette: str) -> None:
    """Teardrops inside one another, one for each colour."""
    for index, colour in enumerate(palette.split()):
        size = length * (1 - index * 0.24)
        c.fill(petal(*polar(x, y, index * length * 0.15, angle), size, size * 0.5, angle), colour)


def rose(c: Canvas, x: float, y: float, size: float, colour: str, accent: str) -> None:
    count = c.random.choice((8, 10, 12))
    rings = ((1, tone(colour, -0.25)), (0.84, colour), (0.62, tone(colour, 0.5)), (0.44, accent))
    for ring, (reach, paint) in enumerate(rings):
        for index in range(count):
            angle = (index + ring / 2) * 360 / count
            c.fill(petal(x, y, size * reach, size * reach * 5 / count, angle), paint)
    beads(c, oval(x, y, size * 0.72), count * 2, size * 0.028)
    c.dot(x, y, size * 0.22, CREAM)
    c.dot(x, y, size * 0.13, tone(colour, -0.4))


def daisy(c: Canvas, x: float, y: float, size: float, colour: str, accent: str) -> None:
    for angle in range(0, 360, 30):
        feather(c, x, y, size, angle, f"{colour} {tone(colour, 0.6)} {accent}")
    c.dot(x, y, size * 0.34, tone(accent, -0.4))
    beads(c, oval(x, y, size * 0.25), 11, size * 0.04)
    c.dot(x, y, size * 0.13, colour)


def tulip(c: Canvas, x: float, y: float, size: float, colour: str, accent: str) -> None:
    with c.at(x, y, size / 50, (x - 500) / 11):
        for angle in (-110, -90, -70):
            c.line([(0, 0), polar(0, 0, 50, angle)], accent, 1.5)
            c.dot(*polar(0, 0, 50, angle), 3.6, accent)
        feather(c, 0, 40, 76, -90, f"{accent} {CREAM} {colour}")
        for side in (-1, 1):
            cup = blob("0,46! 32,30 36,-8 50,-34! 18,-18 4,12") * (side, 1)
            c.fill(
                cup, Linear(0, 46, 0, -34, f"{tone(colour, -0.25)} {colour} {tone(colour, 0.3)}")
            )
            beads(c, curve("12,32 22,10 28,-12") * (side, 1), 6, 1.9)


def painted_leaf(c: Canvas, x: float, y: float, length: float, angle: float, greens: str) -> None:
    shape, green = leaf(x, y, length, length * 0.46, angle), ramp(greens, c.rand())
    c.fill(shape, green)
    c.fill(shape[: len(shape) // 2], tone(green, -0.22))
    for share in (0.15, 0.32, 0.49, 0.64):
        for side in (-38, 38):
            dash = length * (0.3 - share * 0.2)
            c.fill(
                petal(*polar(x, y, length * share, angle), dash, dash / 5, angle + side),
                tone(green, 0.55),
            )


def vine(c: Canvas, points: Points, size: float, greens: str, berries: str) -> None:
    stem = curve(points)
    c.stroke(points, ramp(greens, 0.4), 7, 3)
    count = max(3, int(sum(map(math.dist, stem, stem[1:])) / size * 2))
    for index, (x, y, heading) in enumerate(along(stem, count)):
        angle = heading + (52 if index % 2 else -52)
        painted_leaf(c, x, y, size * c.rand(0.8, 1.15), angle, greens)
        berry = polar(x, y, size * 0.5, 2 * heading - angle)
        c.line([(x, y), berry], ramp(greens, 0.4), 2)
        c.dot(*berry, size / 9, c.pick(berries))
        c.dot(berry[0] - 2, berry[1] - 2, size / 34, CREAM)


def bloom(c: Canvas, spots: list[tuple[int, int, int]], palette: str, greens: str) -> None:
    """A flower among leaves at each (x, y, size), no two neighbours of a kind or colour."""
    kinds: tuple[Callable[[Canvas, float, float, float, str, str], None], ...] = (
        rose,
        tulip,
        daisy,
    )
    colours = palette.split()
    for x, y, size in spots:
        turn = c.rand(0, 360)
        for angle in (0, 110, 230):
            painted_leaf(c, *polar(x, y, size * 0.6, turn + angle), size, turn + angle, greens)
    for index, (x, y, size) in enumerate(spots):
        colour, accent = colours[index % len(colours)], colours[(index + 2) % len(colours)]
        kinds[index % 3](c, x, y, size, colour, accent)


def ground(c: Canvas, palette: str, specks: str) -> None:
    """A background covered with tiny twigs."""
    c.cover(Linear(100, 0, 900, 1000, palette))
    c.haze(rect(0, -200, 1000, 1400), "#ffffff14", 22, 2)
    for row in range(19):
        for column in range(19):
            x, y = (column + row % 2 / 2) * 55 + c.rand(-12, 12), row * 55 + c.rand(-12, 12)
            colour, turn = c.pick(specks), c.rand(0, 360)
            for index in range(c.random.choice((1, 3, 6))):
                c.fill(petal(x, y, 9, 5, turn + index * 60), colour)


def scalloped_edge(c: Canvas, colour: str, accent: str) -> None:
    for angle, x, y in ((0, 0, 0), (90, 1000, 0), (180, 1000, 1000), (270, 0, 1000)):
        with c.at(x, y, 1, angle):
            c.fill(
                [rect(0, 0, 1000, 12), *(oval(left, 10, 20) for left in range(20, 1000, 40))],
                colour,
            )
            c.fill([oval(left, 13, 6) for left in range(20, 1000, 40)], accent)
