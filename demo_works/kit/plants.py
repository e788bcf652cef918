"""Trees, leaves, grasses and flowers. Palettes of foliage run from shadow to sunlight."""

import math

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, fade, ramp, tone
from demo_works.kit.shapes import (
    Point,
    Points,
    Shape,
    along,
    curve,
    height_at,
    leaf,
    oval,
    petal,
    polar,
    poly,
    ribbon,
)


def foliage(
    c: Canvas, x: float, y: float, rx: float, ry: float, palette: str, dab: float = 12
) -> None:
    """A mass of leaves, lit from the upper left."""
    c.fill(oval(x, y, rx * 0.82, ry * 0.82), ramp(palette, 0.1))
    for _ in range(int(rx * ry * 9 / dab**2)):
        dx, dy = polar(0, 0, math.sqrt(c.rand()), c.rand(0, 360))
        colour = ramp(palette, 0.48 - dx * 0.2 - dy * 0.38 + c.rand(-0.2, 0.2))
        length = dab * c.rand(0.8, 1.5)
        c.fill(leaf(x + dx * rx, y + dy * ry, length, length * 0.58, c.rand(0, 360)), colour)


def tree(c: Canvas, x: float, y: float, height: float, palette: str) -> None:
    c.stroke([(x, y), (x + 2, y - height * 0.6)], tone(ramp(palette, 0), -0.5), height / 13, 2)
    for dx, dy in ((0, 0.78), (-0.2, 0.55), (0.2, 0.52), (0, 0.44)):
        size = height * c.rand(0.2, 0.26)
        foliage(c, x + dx * height, y - dy * height, size, size * 0.85, palette, 4 + height / 17)


def pine(c: Canvas, x: float, y: float, height: float, colour: str, light: str = "") -> None:
    c.fill(poly([(x - height / 50, y), (x, y - height), (x + height / 50, y)]), colour)
    tiers = int(6 + height / 48)
    for tier in range(tiers, 0, -1):
        top, drop = y - height * (1 - 0.8 * (tier - 1) / tiers), height * 1.45 / tiers
        for side in (-1, 1):
            reach = side * height * (0.02 + 0.21 * tier / tiers) * c.rand(0.75, 1.15)
            teeth = [(0, 0), (0.45, 0.55), (1, 0.85), (0.7, 0.9), (0.74, 1.1), (0.42, 0.95)]
            limb = poly([*teeth, (0.36, 1.2), (0, 1)]) * (reach, drop) + (x, top)
            c.fill(limb, colour)
            if light:
                cap = poly("0,.3 .45,.55 1,.85 .62,.8 .62,.98 .38,.78 .28,1.02 .14,.76 0,.92")
                c.fill(cap * (reach, drop) + (x, top), fade(light, 0.55 - side * 0.25))


def forest(c: Canvas, skyline: Shape, count: int, height: float, colour: str) -> None:
    for _ in range(count):
        x = c.rand(skyline[0, 0], skyline[-1, 0])
        pine(c, x, height_at(skyline, x) + c.rand(4, 16), height * c.rand(0.55, 1.2), colour)


def grass(c: Canvas, roots: list[Point], height: float, palette: str) -> None:
    for x, y in roots:
        tall, lean = height * c.rand(0.5, 1.2), height * c.rand(-0.35, 0.45)
        left = [(x - height / 30, y), (x + lean * 0.25 - height / 40, y - tall * 0.55)]
        right = [(x + lean * 0.25 + height / 40, y - tall * 0.5), (x + height / 30, y)]
        c.fill(poly([*left, (x + lean, y - tall), *right]), ramp(palette, c.rand()))


def flower(
    c: Canvas, x: float, y: float, size: float, colour: str, heart: str, petals: int = 5
) -> None:
    turn = c.rand(0, 360)
    for index in range(petals):
        shape = petal(x, y, size, size * 4.4 / petals, turn + index * 360 / petals)
        c.fill(shape, tone(colour, c.rand(-0.09, 0.2)))
    c.dot(x, y, size * 0.24, heart)


def meadow(c: Canvas, spots: list[Point], size: float, palette: str) -> None:
    for x, y in spots:
        c.stroke([(x, y), (x + 3, y + size * 2), (x, y + size * 4)], "#2c5238", size / 6)
        flower(c, x, y, size * c.rand(0.6, 1.2), c.pick(palette), "#f6b63c", 6)


def veined_leaf(c: Canvas, x: float, y: float, length: float, angle: float, colour: str) -> None:
    with c.at(x, y, length / 100, angle):
        shades = f"{tone(colour, 0.22)} {colour} {tone(colour, -0.35)}"
        c.fill(leaf(0, 0, 100, 46, 0), Linear(60, -22, 40, 22, shades))
        vein = fade(tone(colour, 0.5), 0.6)
        c.line("0,0 92,0", vein, 1.4)
        for start, reach in ((12, 17), (30, 19), (48, 15), (65, 9)):
            c.line([(start + 18, -reach), (start, 0), (start + 18, reach)], vein, 0.8)


def frond(c: Canvas, points: Points, size: float, palette: str, pairs: int = 20) -> None:
    """A fern or a palm leaf."""
    stem = curve(points)
    c.fill(ribbon(stem, size / 12, 1), ramp(palette, 0.3))
    for index, (x, y, heading) in enumerate(along(stem, pairs)):
        length = size * math.sin(0.5 + 2.3 * index / pairs)
        for side in (-1, 1):
            blade = leaf(x, y, length, length / 5.5, heading + side * c.rand(42, 56))
            c.fill(blade, ramp(palette, 0.5 + side * 0.25 + c.rand(-0.25, 0.25)))


def palm(c: Canvas, x: float, y: float, height: float, lean: float, palette: str) -> None:
    top_x, top_y = x + lean, y - height
    trunk = [(x, y), (x + lean * 0.25, y - height / 2), (top_x, top_y)]
    c.stroke(trunk, ramp(palette, 0), height / 19, height / 34)
    for angle in range(-205, 40, 34):
        middle = polar(top_x, top_y, height * 0.22, angle + c.rand(-8, 8))
        tip_x, tip_y = polar(top_x, top_y, height * 0.4, angle)
        frond(c, [(top_x, top_y), middle, (tip_x, tip_y + height * 0.12)], height / 12, palette, 24)


def bough(c: Canvas, points: Points, width: float, colour: str) -> list[Point]:
    """A limb that reaches into the picture. Returns the points where leaves or blossom can sit."""
    c.stroke(points, colour, width, width * 0.55, 2)
    buds = []
    for index, (x, y, heading) in enumerate(along(curve(points), 8)):
        angle = heading + c.rand(30, 55) * (1 if index % 2 else -1)
        buds += branch(c, (x, y), width * c.rand(2, 3.2), angle, width / 3.5, colour, 1)
    return buds


def branch(
    c: Canvas, start: Point, length: float, angle: float, width: float, colour: str, forks: int
) -> list[Point]:
    """Grow a forking branch, and return the points where leaves or blossom can sit."""
    end = polar(*start, length, angle)
    bend = polar(*start, length / 2, angle + c.rand(-14, 14))
    c.stroke([start, bend, end], colour, width, width * 0.68)
    c.dot(*end, width * 0.34, colour)
    buds = [bend, end] if forks < 3 else []
    for side in (-1, 1) if forks else ():
        heading, reach = angle + side * c.rand(12, 38), length * c.rand(0.6, 0.85)
        buds += branch(c, end, reach, heading, width * 0.66, colour, forks - 1)
    return buds
