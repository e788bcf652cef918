"""Sun, moon, stars, clouds and birds."""

import math

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import down, fade, mix, ramp
from demo_works.kit.shapes import blob, leaf, oval, rect, star


def sky(c: Canvas, horizon: float, palette: str, wisps: str) -> None:
    c.cover(down(0, horizon, palette))
    c.haze(rect(0, -100, c.width, horizon + 100), wisps, 3, 11)


def sun(c: Canvas, x: float, y: float, radius: float, halo: str) -> None:
    c.glow(x, y, 300 + radius * 2, halo, 0.95)
    for ring in (2.1, 1.65, 1.28):
        c.dot(x, y, radius * ring, fade(halo, 0.13))
    c.dot(x, y, radius, down(y - radius, y + radius, f"#fffdf0 {mix(halo, '#fffdf0', 0.55)}"))


def moon(c: Canvas, x: float, y: float, radius: float) -> None:
    sun(c, x, y, radius, "#b9c8f0")
    with c.at(x, y, radius / 50):
        for dx, dy, size in ((-18, -14, 13), (12, -22, 8), (20, 12, 12), (-10, 24, 7), (2, 0, 5)):
            c.dot(dx, dy, size, "#8e9cc838")


def stars(c: Canvas, count: int, bottom: float) -> None:
    for x, y in c.scatter(count, 0, 0, c.width, bottom):
        size = c.rand() ** 5
        colour = fade(c.pick("#ffffff #ffe9c2 #c8e0ff"), (1.1 - y / bottom) * c.rand(0.6, 1.3))
        c.dot(x, y, 0.7 + size * 1.8, colour)
        if size > 0.8:
            c.fill(star(x, y, c.rand(7, 13), 1.7, 4), colour)


def cloud(c: Canvas, x: float, y: float, width: float, palette: str, rise: float = 0.3) -> None:
    """A heaped cloud standing on (x, y). The palette runs from its lit top to its base."""
    for tier in range(3):
        height, puffs = width * rise * (1 - tier * 0.29), []
        centre = x + c.rand(-0.13, 0.13) * width * tier
        for _ in range(46):
            side = c.rand(-1, 1)
            swell = math.cos(side * 1.5) ** 2
            radius = width * c.rand(0.025, 0.085) * (0.35 + swell * 0.8)
            puff_x, puff_y = centre + side * width / 2, y - height * swell * c.rand(0.55, 0.9)
            puffs.append(oval(puff_x, puff_y, radius * 1.25, radius))
            puffs.append(oval(puff_x, (puff_y + y) / 2, radius * 1.7, (y - puff_y) / 2 + radius))
        top, base = ramp(palette, tier * 0.14), ramp(palette, 1)
        shades = f"{top} {ramp(palette, 0.5 + tier * 0.1)} {fade(base, 0.85)} {fade(base, 0)}"
        c.fill(puffs, down(y - height * 1.05, y + width * 0.02, shades))


def streaks(c: Canvas, count: int, top: float, bottom: float, palette: str) -> None:
    """Long thin clouds, coloured by their height in the sky."""
    for x, y in c.scatter(count, -150, top, c.width, bottom):
        colour = ramp(palette, (y - top) / (bottom - top))
        for _ in range(5):
            wisp = leaf(
                x + c.rand(-90, 60), y + c.rand(-13, 13), c.rand(90, 280), c.rand(4, 15), -4
            )
            c.fill(wisp, fade(colour, c.rand(0.25, 0.6)))


def bird(c: Canvas, x: float, y: float, span: float, colour: str) -> None:
    lift = c.rand(-16, 4)
    with c.at(x, y, span / 100, c.rand(-22, 22)):
        wings = f"-50,{lift}! -24,-16 0,0! 22,-19 50,{lift - 5}! 22,-9 2,10! -23,-7"
        c.fill([blob(wings), oval(1, 5, 9, 4.5, 20)], colour)


def flock(c: Canvas, x: float, y: float, count: int, colour: str, span: float = 34) -> None:
    for index in range(count):
        offset = (index - count / 2) * span * 0.8
        height = y - offset * 0.3 + (index % 3 - c.rand(0.7, 1.3)) * span * 0.8
        bird(c, x + offset, height, span * c.rand(0.6, 1.2), colour)
