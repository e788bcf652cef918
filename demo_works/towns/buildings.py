"""Houses and their parts. Daylight comes from the left."""

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, Radial, across, down, fade, tone
from demo_works.kit.plants import foliage
from demo_works.kit.shapes import arc, arch, oval, poly, rect, steps


def wall(c: Canvas, x: float, y: float, width: float, height: float, colour: str) -> None:
    """A block with (x, y) at its top left: a lit front, and a side in shadow."""
    light = f"{tone(colour, 0.22)} {colour} {tone(colour, -0.24)}"
    c.fill(rect(x + width, y + 6, width * 0.36, height), "#20184824")
    c.fill(rect(x, y, width, height), Linear(x, y, x + width * 0.3, y + height, light))
    c.fill(rect(x + width, y, width * 0.22, height), tone(colour, -0.36))


def window(c: Canvas, x: float, y: float, shutters: str) -> None:
    c.fill(rect(x - 6.5, y - 2, 13, 23), "#fff4e0c0")
    c.fill(rect(x - 5, y, 10, 18), shutters if c.rand() < 0.25 else "#2c2c48")
    if c.rand() < 0.7:
        c.fill([rect(x - 11, y, 5, 18), rect(x + 6, y, 5, 18)], shutters)
    if c.rand() < 0.2:
        for dx in range(-8, 9, 3):
            c.dot(x + dx, y + c.rand(17, 22), 2.6, c.pick("#e83050 #3c8040 #f870a0"))


def tall_house(c: Canvas, x: float, y: float, width: float, storeys: int, colour: str) -> None:
    """A plastered house under a tiled roof, standing on (x, y)."""
    top = y - storeys * 36 - 10
    wall(c, x, top, width, y - top, colour)
    shutters = c.pick("#1c6c54 #2c7c64 #28608c #6c3c2c")
    for storey in range(storeys):
        for middle in steps(x + 17, x + width - 17, max(2, int(width / 27))):
            window(c, middle, top + 14 + storey * 36, shutters)
    c.fill(rect(x, top, width, 7), "#30183848")
    c.fill(rect(x + width * c.rand(0.2, 0.7), top - 27, 8, 16), tone(colour, -0.1))
    tiles = c.pick("#c8542c #b04830 #dc7040")
    c.fill(
        poly([(x - 5, top), (x + 14, top - 19), (x + width, top - 19), (x + width + 3, top)]), tiles
    )
    gable = [(x + width, top - 19), (x + width * 1.22 + 4, top), (x + width + 3, top)]
    c.fill(poly(gable), tone(tiles, -0.4))
    for share in steps(0.05, 0.95, 12):
        ridge = (x + 14 + (width - 14) * share, top - 19)
        c.line([ridge, (x - 5 + (width + 8) * share, top)], "#50182040", 1.2)


def cube_house(c: Canvas, x: float, y: float, width: float, colour: str) -> None:
    """A limewashed house with a flat or a vaulted roof, with (x, y) at its top left."""
    c.fill(rect(x + width, y + 8, width * 0.42, 110), "#40389038")
    c.fill(rect(x, y, width, 120), Linear(x, y, x + 25, y + 105, f"{colour} {colour} #b8a0cc"))
    c.fill(rect(x + width, y, width * 0.26, 120), down(y, y + 110, "#a8a0d8 #7874b8"))
    if c.rand() < 0.4:
        c.fill(arc(x + width * 0.72, y + 18, width * 0.54, 198, 342), "#b8b0e0")
        c.fill(arc(x + width / 2, y + 18, width * 0.54, 198, 342), colour)
        c.dot(x + width / 2, y - 6, 4.5, "#28387c")
    else:
        c.fill(rect(x - 2, y - 4, width + 3, 5), "#fffaf0")
        c.fill(rect(x, y + 1, width, 3), "#7060a840")
    paintwork = c.pick("#1c58c0 #1c58c0 #1888b8 #c83c40")
    c.fill(arch(x + width * 0.16, y + 18, 17, 42), paintwork)
    for share in (0.55, 0.78):
        c.fill(rect(x + width * share - 2, y + 20, 14, 20), paintwork)
        c.fill(rect(x + width * share + 1, y + 23, 8, 14), c.pick("#ffd878 #202858"))
    if c.rand() < 0.35:
        blooms = c.random.choice(("#80104c #e82888 #ff90c0", "#1c4838 #78a848"))
        foliage(c, x + c.rand(0, width), y + 4, 26, 15, blooms, 7)


def domed_church(c: Canvas, x: float, y: float, scale: float) -> None:
    """The middle of the dome's base is at (x, y)."""
    limewash = "#ffe8d0 #fff8ec #e0d0e4 #8c88c8"
    with c.at(x, y, scale):
        c.fill(rect(-122, 78, 244, 170), Linear(-122, 78, -90, 270, "#fff4e4 #fce4d4 #b8a0cc"))
        c.fill(rect(122, 78, 50, 170), down(78, 250, "#a8a0d8 #7874b8"))
        c.fill(rect(-88, 0, 176, 80), across(-88, 88, limewash))
        with c.inside(arc(0, 0, 86, 180, 360), Radial(-42, -52, 135, "#78c8ff #1860d8 #101c78")):
            for width in (22, 48, 70):
                c.line(oval(0, 0, width, 86), "#0c206028", 1.2, closed=True)
        c.fill([rect(-94, -3, 188, 9), rect(-127, 73, 254, 9)], across(-127, 150, limewash))
        c.fill([rect(-3, -128, 6, 44), rect(-14, -117, 28, 6), oval(0, -86, 9, 6)], "#fff8ec")
        for left, width in ((-76, 10), (-46, 17), (-4, 19), (38, 16), (70, 8)):
            c.fill(arch(left, 20, width, 40), "#1c3890")
        c.fill(arch(-32, 112, 64, 110), "#d8c4d8")
        c.fill(arch(-25, 119, 50, 103), down(119, 222, "#1848a8 #2878d8"))
        c.line("0,120 0,222", "#102868", 2)
        for left in (-92, 66):
            c.fill(arch(left, 120, 26, 48), "#1c58c0")
            c.fill(arch(left + 4, 124, 18, 40), "#ffd878")


def canal_house(c: Canvas, x: float, y: float, width: float, height: float, colour: str) -> None:
    """A narrow gabled house at night, with snow on its ledges, standing on (x, y)."""
    half = width / 2
    gables = (
        "1,0 1,-20 .72,-20 .72,-44 .46,-44 .46,-68 .2,-68 .2,-92 0,-92",
        "1,0 .8,-8 .58,-30 .48,-62 .4,-80 .22,-94 0,-99",
        "1,0 .18,-88 .18,-104 0,-104",
        "1,0 .74,-6 .5,-24 .42,-44 .42,-80 .52,-80 0,-104",
    )
    side = poly(c.random.choice(gables)) * (half, 1)
    skyline = poly([*side, *(side[::-1] * (-1, 1))])
    with c.at(x + half, y - height):
        front = poly([*skyline, (-half, height), (half, height)])
        with c.inside(
            front, down(-100, height, f"{tone(colour, -0.4)} {colour} {tone(colour, 0.1)}")
        ):
            for bx, by in c.scatter(170, -half, -100, half, height):
                c.fill(rect(bx, by // 6 * 6, 11, 4), fade(c.pick("#ffe0c0 #180c28"), 0.12))
            c.fill(rect(half - 5, -10, 5, height + 10), "#10082860")
        c.line(skyline, "#e8ecff", 6)
        _lit_window(c, 0, -56, 18, 30)
        for top in range(6, int(height) - 112, 62):
            for middle in (-half * 0.58, 0, half * 0.58):
                _lit_window(c, middle, top, 21, 40)
        c.glow(half * 0.3, height - 36, 95, "#ffa840", 0.6)
        c.fill(
            rect(-half * 0.16, height - 62, half * 0.96, 46),
            down(height - 62, height, "#ffe8a0 #f09038"),
        )
        c.fill(arch(-half * 0.78, height - 64, 27, 64), c.pick("#14483c #6c1424 #182c5c"))
        awning = c.pick("#c82c38 #1c7860 #d88828")
        for stripe in range(7):
            left = -half * 0.22 + stripe * half * 0.155
            c.fill(rect(left, height - 74, half * 0.16, 19), "#fff0dc" if stripe % 2 else awning)


def _lit_window(c: Canvas, x: float, y: float, width: float, height: float) -> None:
    lit = c.rand() < 0.68
    if lit:
        c.glow(x, y + height / 2, 44, "#ffb050", 0.5)
    c.fill(rect(x - width / 2 - 2.5, y - 2.5, width + 5, height + 5), "#d8ccd0")
    light = c.pick("#ffdc80 #ffc058 #ffeab0 #ffa850") if lit else c.pick("#202c5c #34447c")
    c.fill(rect(x - width / 2, y, width, height), light)
    c.line([(x, y), (x, y + height)], "#5c3838", 1.6)
    c.line([(x - width / 2, y + height * 0.4), (x + width / 2, y + height * 0.4)], "#5c3838", 1.6)
    c.fill(oval(x, y + height + 2, width * 0.72, 3), "#f0f4ff")
