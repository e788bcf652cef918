"""Paints pieces of stained glass, their lead lines and the light behind them."""

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Gradient, Linear, mix, ramp, tone
from demo_works.kit.shapes import Shape, arc, cells, leaf, oval, petal, rect

LEAD = "#14101c"


def pane(c: Canvas, shape: Shape, colour: str, lead: float = 4.5) -> None:
    """One piece of hand-blown glass, thinner and so paler at one end."""
    colour = tone(colour, c.rand(-0.13, 0.12))
    (x0, y0), (x1, y1) = shape.min(axis=0), shape.max(axis=0)
    if c.rand() < 0.5:
        x0, x1 = x1, x0
    c.fill(shape, Linear(x0, y0, x1, y1, f"{tone(colour, 0.34)} {colour} {tone(colour, -0.24)}"))
    c.line(shape, LEAD, lead, closed=True)


def shards(c: Canvas, shape: Shape, colours: Gradient, size: float, stretch: float = 1) -> None:
    """Fill a shape with irregular pieces, each taking the gradient's colour near its middle."""
    (x0, y0), (x1, y1) = shape.min(axis=0) / (stretch, 1), shape.max(axis=0) / (stretch, 1)
    sites = [
        (x + c.rand(-0.45, 0.45) * size, y + c.rand(-0.45, 0.45) * size)
        for y in np.arange(y0, y1 + size / 2, size)
        for x in np.arange(x0, x1 + size / 2, size)
    ]
    with c.inside(shape):
        for cell in cells(np.array(sites), size * 1.5):
            piece = cell * (stretch, 1)
            x, y = piece.mean(axis=0) + np.array([c.rand(-size, size), c.rand(-size, size)])
            pane(c, piece, ramp(colours.palette, float(colours.share(x, y))), 3.6)
    c.line(shape, LEAD, 6, closed=True)


def sector(x: float, y: float, inner: float, outer: float, start: float, end: float) -> Shape:
    return np.vstack([arc(x, y, outer, start, end), arc(x, y, inner, end, start)])


def rosette(c: Canvas, x: float, y: float, size: float, colour: str, petals: int = 6) -> None:
    turn = c.rand(0, 360)
    for index in range(petals):
        pane(c, petal(x, y, size, size * 4.8 / petals, turn + index * 360 / petals), colour, 3.6)
    pane(c, oval(x, y, size * 0.26), "#ffc428", 3.6)


def glass_leaf(c: Canvas, x: float, y: float, length: float, angle: float) -> None:
    shape = leaf(x, y, length, length * 0.46, angle)
    half, green = len(shape) // 2, mix("#0c8c48", "#8cc828", c.rand())
    pane(c, shape[:half], green, 3.6)
    pane(c, shape[half:], tone(green, -0.25), 3.6)


def border(c: Canvas, palette: str) -> None:
    for angle, x, y in ((0, 0, 0), (90, 1000, 0), (180, 1000, 1000), (270, 0, 1000)):
        with c.at(x, y, 1, angle):
            for index in range(11):
                pane(c, rect(34 + index * 84.7, 0, 84.7, 34), c.pick(palette), 6)
                pane(c, oval(76 + index * 84.7, 17, 10), "#fff0c0", 4)
            pane(c, rect(0, 0, 34, 34), "#ffb820", 6)


def backlight(c: Canvas) -> None:
    """Add streaks and bubbles to the glass, and darken it near the lead lines."""
    size = (c.image.width // 4, c.image.height // 4)
    clear = c.image.reduce(4).convert("HSV").getchannel("V").point(lambda v: min(255, v * 3))
    rims = clear.filter(ImageFilter.GaussianBlur(3.5)).point(lambda v: 90 + v * 165 // 255)
    grain = ImageChops.multiply(c.noise(size, 34, 12).point(lambda v: 84 + v // 2), rims)
    light = grain.resize(c.image.size, Image.Resampling.NEAREST).convert("RGB")
    c.image.paste(ImageChops.overlay(c.image, light))
    for x, y in c.scatter(1600, 0, 0, c.width, c.height):
        c.dot(x, y, c.rand(0.6, 1.7), "#ffffff34")
