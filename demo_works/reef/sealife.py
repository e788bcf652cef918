"""Water, corals and small fish."""

import math

import numpy as np

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Radial, across, down, fade, mix, ramp, tone
from demo_works.kit.land import pebble
from demo_works.kit.plants import branch
from demo_works.kit.shapes import (
    Points,
    along,
    arc,
    blob,
    curve,
    leaf,
    oval,
    petal,
    polar,
    poly,
    star,
)

CORALS = "#ff6878 #ff9838 #c060d8 #ffd048 #f84898 #48d8b0 #ff8068 #8878f0"


def sunlit_water(c: Canvas, x: float, palette: str) -> None:
    c.cover(Radial(x, -80, 1200, palette))
    c.haze(oval(500, 300, 900, 600), "#80f0e840", 5, 6)
    beams = [
        poly([(x, -220), polar(x, -220, 1200, a), polar(x, -220, 1200, a + c.rand(1.5, 5))])
        for a in range(42, 140, 11)
    ]
    c.soft(beams, "#e0fff02c", 6)
    for sx, sy in c.scatter(260, -40, -5, 1000, 120):
        shine = (1 - sy / 130) * max(0.2, 1 - abs(sx - x) / 700)
        c.fill(
            leaf(sx, sy, c.rand(40, 120), c.rand(4, 12), (x - sx) / 45),
            fade("#f0fff8", shine * 0.6),
        )
    c.glow(x, 0, 320, "#fffce0")


def bubbles(c: Canvas, points: Points, count: int) -> None:
    for x, y, _ in along(curve(points), count):
        x, radius = x + c.rand(-20, 20), c.rand(3, 13)
        c.dot(x, y, radius, Radial(x, y, radius, "#ffffff00 #ffffff18 #e8ffffa0"))
        c.dot(x - radius * 0.35, y - radius * 0.4, radius * 0.2, "#ffffff")


def school(c: Canvas, points: Points, count: int, spread: float, size: float, palette: str) -> None:
    for x, y, heading in along(curve(points), count):
        dx, dy = c.random.gauss(0, spread), c.random.gauss(0, spread)
        with c.at(x + dx, y + dy, size * c.rand(0.7, 1.2), heading + c.rand(-8, 8)):
            c.fill(
                [leaf(-0.5, 0, 1, 0.34, 0), poly("-.4,0 -.7,-.17 -.62,0 -.7,.17")],
                ramp(palette, c.rand()),
            )


def reef_fish(
    c: Canvas, x: float, y: float, scale: float, palette: str, *, flip: bool = False
) -> None:
    """The palette is its body, its stripes and its fins."""
    body, stripes, fins = palette.split()
    with c.at(x, y, scale, c.rand(-15, 15), flip=flip):
        c.fill(blob("-38,0! -72,-24! -66,0 -72,24!"), fins)
        c.fill(blob("24,-24! -10,-48 -46,-38! -34,0! -42,36! -10,44 14,24!"), fins)
        shape = blob("56,4! 34,-18 0,-34 -30,-20 -44,0 -28,22 2,32 34,18")
        with c.inside(shape, down(-34, 34, f"{tone(body, 0.3)} {body} {tone(body, -0.25)}")):
            for left in (-26, -4, 18):
                c.stroke([(left - 5, -36), (left + 2, 0), (left - 5, 36)], stripes, 5, 9, 5)
        c.fill(petal(16, 6, 22, 13, 160), fins)
        c.dot(33, -5, 5, "#ffffff")
        c.dot(34, -5, 3.2, "#101028")


def staghorn(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    for angle, shade in ((-125, -0.3), (-55, -0.2), (-90, 0)):
        for bud in branch(c, (x, y), size * 0.38, angle, size * 0.15, tone(colour, shade), 3):
            c.dot(*bud, size * 0.022, tone(colour, 0.55))


def sea_fan(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    for angle in (-130, -104, -78, -52):
        branch(c, (x, y), size * 0.32, angle, size * 0.035, tone(colour, c.rand(-0.2, 0.2)), 4)


def sponges(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    for angle, height in ((-4, 1), (16, 0.8), (-22, 0.72), (34, 0.5), (-6, 0.46)):
        with c.at(x + angle * size / 130, y, size * height / 100, angle):
            light = f"{tone(colour, 0.3)} {colour} {tone(colour, -0.55)}"
            c.fill(blob("-7,0! -14,-55 -15,-100! 15,-100! 14,-55 7,0!"), across(-15, 16, light))
            for px, py in c.scatter(16, -10, -92, 9, -24):
                c.dot(px, py, 1.3, fade(tone(colour, -0.6), 0.5))
            c.fill(oval(0, -100, 15.5, 7), tone(colour, 0.45))
            c.fill(oval(0, -100, 11, 4.4), tone(colour, -0.7))


def brain_coral(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    with c.at(x, y, size / 170):
        light = Radial(-26, -56, 125, f"{tone(colour, 0.3)} {colour} {tone(colour, -0.7)}")
        with c.inside(blob("-74,0 -56,-54 0,-76 56,-54 74,0 0,16"), light):
            for radius in range(14, 100, 13):
                folds = [
                    polar(0, 8, radius + 4 * math.sin(a * radius / 210 + radius), a)
                    for a in range(160, 380, 3)
                ]
                c.line(folds, fade(tone(colour, -0.6), 0.55), 3)


def plate_coral(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    for tier in range(4):
        with c.at(
            x + c.rand(-0.2, 0.2) * size,
            y - tier * size * 0.14,
            size * (0.5 - tier * 0.07),
            c.rand(-12, 12),
        ):
            rim = blob(arc(0, 0, 1, 0, 340)[::5] * [(c.rand(0.88, 1.08), 0.3) for _ in range(19)])
            c.fill(rim + np.array([0, 0.1]), tone(colour, -0.55))
            c.fill(rim, tone(colour, 0.45))
            c.fill(rim * 0.9, Radial(0, 0, 0.9, f"{tone(colour, -0.4)} {colour}"))


def kelp(c: Canvas, x: float, y: float, height: float, palette: str) -> None:
    for _ in range(5):
        tall, lean, phase = height * c.rand(0.55, 1), c.rand(-14, 14), c.rand(0, 6)
        sway = [(x + lean * i + 16 * math.sin(i * 1.6 + phase), y - tall * i / 5) for i in range(6)]
        c.stroke(sway, down(y - height, y, palette), 7, 20, 17, 0)


def starfish(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    with c.at(x, y, size, c.rand(0, 72)):
        c.fill(blob(star(0, 0, 1, 0.4, 5)), Radial(0, 0, 1, f"{tone(colour, 0.3)} {colour}"))
        for angle in range(-90, 270, 72):
            for reach in (0.2, 0.42, 0.62, 0.8):
                c.dot(*polar(0, 0, reach, angle), 0.05, "#fff4dc")


def coral_bank(c: Canvas, points: Points, count: int, size: float, water: str, mist: float) -> None:
    """Corals of every kind along a line, fading into the water's colour by `mist`."""
    kinds = (staghorn, sponges, brain_coral, sea_fan, plate_coral)
    first, colours = c.random.randrange(40), CORALS.split()
    for index, (x, y, _) in enumerate(along(curve(points), count), first):
        for px, py in c.scatter(4, x - 50, y, x + 50, y + 70):
            pebble(
                c,
                px,
                py,
                size * c.rand(0.16, 0.3),
                mix(c.pick("#484c90 #2c6888 #704888"), water, mist),
            )
        colour = mix(colours[index % len(colours)], water, mist)
        kinds[index % len(kinds)](c, x, y + 14, size * c.rand(0.85, 1.15), colour)
