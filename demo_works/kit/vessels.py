"""Boats, with their waterline at the point given."""

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import across, down, fade, tone
from demo_works.kit.shapes import blob, leaf, poly, rect


def _hull(c: Canvas, colour: str) -> None:
    for row in range(7):
        reflection = leaf(-58 + row * 5 + c.rand(-7, 7), 9 + row * 4.5, 116 - row * 11, 5, 0)
        c.fill(reflection, fade(tone(colour, -0.4), 0.7 - row * 0.08))
    hull = blob("-62,-14! 0,-11 70,-22! 48,7! -52,7!")
    c.fill(hull, down(-18, 8, f"{tone(colour, 0.15)} {tone(colour, -0.35)}"))
    c.stroke("-62,-13 0,-10 70,-21", "#fff0dc", 3.5)


def sailboat(c: Canvas, x: float, y: float, scale: float, sail: str, hull: str) -> None:
    with c.at(x, y, scale):
        cloth = f"{sail} {tone(sail, -0.25)}"
        c.fill(blob("0,-168! -34,-96 -58,-26! 0,-24!"), across(-50, 10, cloth))
        c.fill(blob("6,-152! 46,-92 66,-28! 10,-26! 17,-88"), across(10, 90, cloth))
        c.line("2,-10 2,-180", "#4a3038", 2.6)
        c.fill(poly("2,-181 -20,-175 2,-169"), "#e0403e")
        _hull(c, hull)


def fishing_boat(c: Canvas, x: float, y: float, scale: float, hull: str) -> None:
    with c.at(x, y, scale, flip=c.rand() < 0.5):
        c.line("20,-12 20,-78", "#5a3c34", 2)
        c.line("-36,-44 20,-76 68,-22", "#5a3c34", 0.7)
        c.fill(rect(-38, -42, 38, 32), across(-38, 0, "#fff6e4 #d0c8d0"))
        c.fill(rect(-42, -46, 46, 5), tone(hull, -0.3))
        c.fill([rect(-33, -36, 11, 11), rect(-17, -36, 11, 11)], "#2c5c80")
        _hull(c, hull)
        for float_x in (-34, -6, 24):
            c.dot(float_x, -4, 3.6, "#ff9440")
