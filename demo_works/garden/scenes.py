"""A koi pond seen from above, and sunflowers on a windowsill."""

import math

import numpy as np

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, Radial, across, down, fade, mix, ramp, tone
from demo_works.kit.land import hill, pebble
from demo_works.kit.plants import flower, foliage, frond, tree, veined_leaf
from demo_works.kit.shapes import (
    along,
    arc,
    blob,
    curve,
    leaf,
    mirrored,
    oval,
    petal,
    polar,
    poly,
    rect,
    ribbon,
    steps,
)
from demo_works.kit.sky import cloud, flock, sky


def koi_pond(c: Canvas) -> None:
    c.cover("#185860")
    for x, y in c.scatter(420, 0, 0, 1000, 1333):
        pebble(c, x, y, c.rand(20, 48), c.pick("#689088 #a0a078 #487888 #887868 #386068"))
    c.cover(Radial(470, 640, 850, "#082c50f4 #0c4c68e0 #148888a0 #48b09070"))
    c.haze(rect(0, -100, 1000, 1500), "#80e0e048", 4, 7)
    _koi(c, "820,900 850,760 780,640", 52, "#f8c030", "#fff0b0")
    _koi(c, "110,420 170,290 320,230", 50, "#f87020", "#fff4e8 #282030")
    _koi(c, "300,1010 480,1070 690,990", 74, "#ff9820", "#fff4e0")
    _koi(c, "470,880 260,770 230,540", 104, "#fff4e8", "#e83018 #e83018 #282030")
    _koi(c, "500,330 690,480 580,740", 116, "#fff8f0", "#f04018 #f86818")
    for x, y in ((565, 790), (235, 490), (820, 330)):
        for radius in (36, 62, 96, 140):
            turn = c.rand(0, 360)
            ripple = ribbon(arc(x, y, radius, turn, turn + 290), 0, 4, 2, 4, 0)
            c.fill(ripple, fade("#d8fff8", 0.55 - radius / 380))
    pads = (
        (850, 130, 135),
        (660, 90, 78),
        (940, 350, 84),
        (90, 1000, 120),
        (190, 1210, 140),
        (420, 1270, 80),
        (60, 760, 58),
        (900, 1120, 96),
        (760, 1250, 70),
        (945, 560, 44),
    )
    for x, y, radius in pads:
        _lily_pad(c, x, y, radius)
    for x, y, size, colour in (
        (800, 200, 112, "#f05898"),
        (200, 1120, 125, "#f870a0"),
        (850, 1200, 76, "#f8d890"),
    ):
        c.soft(oval(x + 12, y + 16, size * 0.9), "#04203880", 10)
        for ring, reach in enumerate((1, 0.82, 0.62, 0.42)):
            for index in range(11):
                angle = (index + ring / 2) * 360 / 11
                light = Radial(x, y, size * reach, f"{tone(colour, -0.3)} {colour} #fff4f4")
                c.fill(leaf(x, y, size * reach, size * reach * 0.4, angle), light)
        flower(c, x, y, size * 0.22, "#ffc828", "#f08818", 16)
    c.stroke("-10,130 160,80 400,30", "#382028", 14, 3)
    for x, y in [
        *c.scatter(22, 0, 10, 230, 170),
        *c.scatter(10, 230, 0, 440, 90),
        (520, 190),
        (690, 850),
        (570, 1180),
    ]:
        colour, turn = ramp("#b01828 #f04820 #ffa030", c.rand()), c.rand(0, 180)
        lobes = [leaf(x, y, 54 - abs(i) * 9, 15, turn + i * 38) for i in range(-3, 4)]
        c.fill([lobe + 5 for lobe in lobes], "#04203838")
        c.fill(lobes, colour)
    _lily_pad(c, 960, 880, 62)


def _koi(c: Canvas, points: str, width: float, skin: str, patches: str) -> None:
    """The points run along its spine, from the root of the tail to the nose."""
    spine = along(curve(points), 40)
    girth = curve("0,.2 .25,.58 .6,1 .82,.95 .95,.66 1,.3")
    widths = np.interp(np.linspace(0, 1, 40), girth[:, 0], girth[:, 1]) * width
    body = ribbon(poly([(x, y) for x, y, _ in spine]), *widths)
    c.soft(body + np.array([24, 32]), "#02142890", 11)
    for index, turn, length in (
        (1, 158, 1.35),
        (1, -160, 1.25),
        (29, 118, 1.2),
        (29, -118, 1.2),
        (14, 145, 0.8),
        (14, -145, 0.8),
    ):
        x, y, heading = spine[index]
        with c.at(x, y, width * length / 100, heading + turn):
            veil = across(0, 100, f"{skin} {fade(skin, 0.85)} {fade(skin, 0.35)}")
            with c.inside(blob("0,-8! 50,-25 100,-14! 86,4 88,22! 46,22 0,8!"), veil):
                for ray in range(-24, 25, 6):
                    c.line([(0, 0), (100, ray * 1.3)], "#ffffff68", 1)
    with c.inside(body, skin):
        for index in (5, 13, 20, 26, 35):
            x, y = polar(*spine[index][:2], c.rand(-0.2, 0.2) * width, spine[index][2] + 90)
            patch = [polar(x, y, width * c.rand(0.2, 0.44), a) for a in range(0, 360, 40)]
            c.fill(blob(patch), ramp(patches, 0) if index == 35 else c.pick(patches))
        for index, (x, y, heading) in enumerate(spine[:31]):
            with c.at(x, y, width / 100, heading):
                for row in range(-48 + index % 2 * 7, 50, 14):
                    c.line(arc(0, row, 8, 110, 250)[::5], "#60283030", 1.1)
        for edge in steps(0.44, 0.05, 8):
            c.fill(
                [ribbon(side, 0, *[width * edge] * 4, 0) for side in (body[:40], body[40:])],
                "#1838680b",
            )
        c.stroke([point[:2] for point in spine[11:28:4]], "#ffffffb0", 0, width / 14, 0)
    with c.at(*spine[36][:2], width / 100, spine[36][2]):
        for side in (-1, 1):
            c.fill(oval(0, side * 31, 7, 5), "#181828")
            c.stroke([(26, side * 15), (36, side * 28), (28, side * 44)], skin, 3, 0.6)


def _lily_pad(c: Canvas, x: float, y: float, radius: float) -> None:
    green, notch = ramp("#288850 #58a840 #a0c048", c.rand()), c.rand(0, 360)
    pad = np.vstack([arc(x, y, radius, notch + 9, notch + 351), [(x, y)]])
    c.soft(pad + np.array([14, 20]), "#021c30a0", 8)
    light = f"{tone(green, 0.3)} {green} {tone(green, -0.35)}"
    c.fill(pad, Linear(x - radius, y - radius, x + radius, y + radius, light))
    c.line(pad, tone(green, 0.35), 2.5, closed=True)
    for angle in steps(notch + 26, notch + 334, 14):
        vein = [(x, y), polar(x, y, radius / 2, angle + 3), polar(x, y, radius * 0.95, angle)]
        c.stroke(vein, "#e8ffc050", 3, 0.6)
    for dx, dy in c.scatter(3, -0.5, -0.5, 0.5, 0.5):
        c.dot(x + dx * radius, y + dy * radius + 2, 6, "#10403050")
        c.dot(x + dx * radius, y + dy * radius, 5, "#e8fff0b0")


def sunflowers(c: Canvas) -> None:
    sky(c, 760, "#3888d0 #88c8e8 #fff0d0", "#ffffff80")
    cloud(c, 300, 200, 420, "#ffffff #d8e8f4 #70b4e0")
    cloud(c, 780, 600, 420, "#ffffff #f0ecec #c8e4e8")
    flock(c, 700, 130, 4, "#2c5484")
    hill(c, "-10,720 300,690 700,730 1010,680", "#78a0c0 #c0d8c8", 100)
    field = hill(c, "-10,790 300,810 700,780 1010,800", "#e8c848 #88a838")
    for x, y, _ in along(field, 11):
        tree(c, x + c.rand(-30, 30), y + 8, c.rand(40, 80), "#30604c #a0c060")
    for x in range(-700, 1700, 130):
        for px, py, _ in along(poly([(500 + (x - 500) * 0.4, 865), (x, 1040)]), 9):
            if 100 < px < 900:
                size = (py - 760) / 5.4
                foliage(c, px, py, size, size * 0.55, "#483080 #8860c8 #d0b8f0", size / 2.6)
    for flip in (False, True):
        with c.at(1000 * flip, 0, flip=flip):
            c.fill(
                rect(0, 0, 112, 1050),
                down(0, 1050, "#186878 #38a0a0" if flip else "#48b0a8 #186070"),
            )
            for y in range(20, 1020, 30):
                c.fill(poly([(14, y), (92, y + 8), (92, y + 19), (14, y + 13)]), "#08304868")
            c.fill(rect(108, 0, 16, 1050), "#fff0d8")
            for x, y in c.scatter(16, 0, 0, 190 - 60 * flip, 130 + 160 * flip):
                veined_leaf(c, x, y, c.rand(55, 85), c.rand(20, 130), c.pick("#387838 #68a038"))
    c.fill(rect(0, 1030, 1000, 310), Linear(0, 1030, 800, 1400, "#e8b070 #b87040 #784030"))
    for y in steps(1036, 1330, 40):
        c.stroke(
            [(x, y + c.rand(-5, 5)) for x in range(-10, 1200, 240)], "#58281830", 1, c.rand(1, 5), 1
        )
    with c.inside(poly("250,1030 720,1030 860,1340 60,1340"), "#fff6e8"):
        for index in range(9):
            c.stroke([(262 + index * 56, 1030), (80 + index * 96, 1340)], "#d8383c70", 26, 46)
            c.line(
                [(0, 1046 + index * (38 + index * 2)), (1000, 1046 + index * (38 + index * 2))],
                "#d8383c60",
                18 + index * 2,
            )
    c.soft(oval(590, 1215, 220, 44, 6), "#30183890", 14)
    heads = (
        (500, 270, 135, 0),
        (270, 440, 140, -25),
        (730, 410, 145, 20),
        (220, 700, 105, -50),
        (780, 690, 112, 45),
        (490, 580, 175, 0),
    )
    foliage(c, 500, 640, 230, 200, "#143828 #488838", 46)
    for x, y, _, _ in heads:
        c.stroke([(500, 900), (x * 0.4 + 300, y * 0.5 + 400), (x, y)], "#4c8030", 14, 10)
    for angle in range(-215, 40, 21):
        veined_leaf(
            c,
            *polar(500, 620, c.rand(150, 220), angle),
            c.rand(130, 180),
            angle + c.rand(-20, 20),
            c.pick("#2c7038 #58983c"),
        )
    _jug(c)
    for x, y in c.scatter(26, 260, 330, 740, 830):
        flower(c, x, y, c.rand(22, 32), c.pick("#fffaf0 #5878e8"), "#f8b828", 11)
    for x, y, size, angle in heads:
        with c.at(x, y, size / 100, angle):
            _sunflower(c)
    for x, y, colour in (
        (850, 1130, "#f89020"),
        (770, 1230, "#e83828"),
        (900, 1260, "#f8d030"),
        (130, 1150, "#98c038"),
    ):
        c.soft(oval(x + 24, y + 46, 62, 16), "#30183890", 6)
        c.fill(
            oval(x, y, 56, 52),
            Radial(x - 20, y - 22, 88, f"{tone(colour, 0.6)} {colour} {tone(colour, -0.5)}"),
        )
        veined_leaf(c, x + 2, y - 42, 56, c.rand(-70, -10), "#387838")
    for x, y in c.scatter(8, 150, 1220, 480, 1310):
        c.fill(leaf(x, y, 58, 20, c.rand(-40, 40)), c.pick("#ffc820 #f8a818"))


def _jug(c: Canvas) -> None:
    glaze = "#1c40a0"
    with c.at(500, 830):
        c.stroke("80,50 190,50 214,140 140,250", glaze, 30, 24, 28)
        with c.inside(mirrored(curve("0,0 104,0! 86,60 146,170 150,280 96,384! 0,396")), "#fcf6ec"):
            for y, width in ((6, 22), (74, 12), (100, 4), (332, 4), (366, 26)):
                c.stroke([(-160, y - 8), (0, y + 10), (160, y - 8)], glaze, width)
            for x in (-112, 0, 112):
                flower(c, x, 222 - abs(x) / 9, 52 - abs(x) / 8, glaze, "#f8b828", 8)
            for x in (-62, 62):
                frond(c, [(x, 316), (x * 1.05, 230), (x * 0.8, 134)], 24, f"{glaze} #5888d8", 9)
            c.cover(across(-150, 150, "#30387830 #ffffff20 #30387818 #20205890"))
            c.stroke("-84,140 -108,210 -98,290", "#ffffffc0", 0, 14, 0)


def _sunflower(c: Canvas) -> None:
    c.soft(oval(6, 10, 88), "#20280c70", 7)
    for ring, palette in enumerate(("#d87808 #f8a810", "#f8b010 #ffe048")):
        for index in range(21):
            angle, colour = (index + ring / 2) * 360 / 21 + c.rand(-4, 4), ramp(palette, c.rand())
            x, y, length = *polar(0, 0, 30, angle), c.rand(66, 80) - ring * 7
            shape = leaf(x, y, length, 22, angle + c.rand(-7, 7))
            c.fill(shape, colour)
            c.fill(shape[:13], mix(colour, "#c86008", 0.2))
    c.glow(0, 0, 100, "#c04808")
    c.dot(0, 0, 43, "#381c10")
    for seed in range(260):
        x, y = polar(0, 0, 2.62 * math.sqrt(seed), seed * 137.508)
        colour = ramp("#788020 #50280c #783810 #d08820", seed / 260)
        c.fill(petal(x, y, 4.6, 3.6, seed * 137.508), tone(colour, -(x + y) / 260))
