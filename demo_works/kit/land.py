"""Hills, mountains, rocks and the surface of water."""

import numpy as np

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, down, fade, mix, ramp, tone
from demo_works.kit.shapes import Points, Shape, blob, curve, leaf, polar, poly, under


def rough(c: Canvas, points: Points, amount: float = 0.13, passes: int = 4) -> Shape:
    """Break each straight edge up, again and again, like weathered stone."""
    line = poly(points)
    for _ in range(passes):
        edges = np.diff(line, axis=0)
        push = np.array([[c.rand(-amount, amount)] for _ in edges])
        middles = line[:-1] + edges / 2 + edges[:, ::-1] * (1, -1) * push
        line = np.insert(line, range(1, len(line)), middles, axis=0)
    return line


def hill(c: Canvas, points: Points, palette: str, depth: float = 200) -> Shape:
    """Paint the ground under a rolling skyline, and return the skyline."""
    line = rough(c, curve(points), 0.07, 1)
    top = line[:, 1].min()
    c.fill(under(line), down(top, top + depth, palette))
    return line


def peak(
    c: Canvas, x: float, y: float, spread: float, base: float, palette: str, snow: str = ""
) -> None:
    """A mountain lit from the left. The palette is its lit side, shaded side and foot."""
    lit, shaded, foot = palette.split()
    height = base - y
    left = rough(c, [(x - spread, base), (x - spread * 0.42, y + height * 0.48), (x, y)], 0.1)
    right = rough(c, [(x, y), (x + spread * 0.45, y + height * 0.5), (x + spread, base)], 0.1)
    with c.inside(np.vstack([left, right]), lit):
        if snow:
            edge = [
                (x + spread * i / 16, y + height * (0.34 + i % 2 * c.rand(0.05, 0.22)))
                for i in range(-12, 13)
            ]
            c.fill(under(rough(c, edge, 0.2, 2), y - 20), snow)
        spine = [(x, y), (x - spread * 0.06, y + height * 0.3), (x + spread * 0.2, base)]
        shade = np.vstack([rough(c, spine, 0.22), [(x + spread, base), (x + spread, y - 20)]])
        c.fill(shade, fade(shaded, 0.72))
        ledges = c.scatter(12, x - spread * 0.4, y + height * 0.4, x + spread * 0.4, base)
        for gx, gy in [*left[8::3], *right[2:-6:4], *ledges]:
            fall, lean = height * c.rand(0.2, 0.42), (gx - x) * 0.25
            gully = [(gx, gy), (gx + lean * 0.2 + 6, gy + fall / 2), (gx + lean, gy + fall)]
            gully += [(gx + fall * 0.24, gy + fall * 0.4), (gx, gy)]
            c.fill(rough(c, gully, 0.2, 3), fade(shaded, 0.36))
        c.cover(down(y + height * 0.4, base, f"{fade(foot, 0)} {foot}"))


def rock(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    edge = [polar(0, 0, c.rand(0.8, 1.1), angle) for angle in range(150, 400, 34)]
    outline = rough(c, poly(edge) * (size, size * 0.7) + (x, y), 0.1, 2)
    light = f"{tone(colour, 0.3)} {colour} {tone(colour, -0.55)}"
    c.fill(outline, Linear(x - size * 0.4, y - size * 0.7, x + size * 0.2, y + size * 0.4, light))
    facet = [outline[15], (x + size * 0.1, y - size * 0.1), (x - size * 0.1, y + size * 0.3)]
    c.fill(np.vstack([facet[::-1], outline[16:]]), fade(tone(colour, -0.7), 0.35))


def pebble(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    shape = blob([polar(x, y, size * c.rand(0.75, 1.15), a) for a in range(0, 360, 60)])
    c.fill(shape + size * 0.13, "#0b142a48")
    light = f"{tone(colour, 0.28)} {colour} {mix(colour, '#101a30', 0.45)}"
    c.fill(shape, Linear(x - size, y - size, x + size, y + size, light))


def ripples(c: Canvas, count: int, top: float, bottom: float, palette: str) -> None:
    for x, y in c.scatter(count, -60, top, c.width, bottom):
        near = 0.25 + (y - top) / (bottom - top)
        ripple = leaf(x, y, c.rand(30, 110) * near, c.rand(2, 5) * near, 0)
        c.fill(ripple, fade(c.pick(palette), c.rand(0.2, 0.55)))


def glitter(c: Canvas, x: float, top: float, bottom: float, palette: str) -> None:
    """The reflection of a low sun or a lamp on water."""
    for _ in range(int((bottom - top) * 0.7)):
        near = c.rand()
        length = c.rand(14, 60) * (0.6 + near)
        left = x + c.random.gauss(0, 22 + near * 45) - length / 2
        glint = leaf(left, top + near * (bottom - top), length, 2 + near * 3, 0)
        c.fill(glint, fade(ramp(palette, near), c.rand(0.35, 0.95)))
