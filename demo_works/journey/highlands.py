"""Views of high and cold places: the viaduct, the pagoda and the northern lights."""

import math

import numpy as np

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import across, down, fade, mix, ramp
from demo_works.kit.finish import reflect
from demo_works.kit.land import hill, peak, ripples, rock, rough
from demo_works.kit.plants import bough, branch, flower, foliage, forest, pine, tree, veined_leaf
from demo_works.kit.shapes import (
    Point,
    along,
    arc,
    arch,
    blob,
    curve,
    leaf,
    mirrored,
    oval,
    petal,
    poly,
    rect,
    ribbon,
    under,
)
from demo_works.kit.sky import cloud, flock, sky, stars, streaks

AUTUMN = ("#7c2420 #d8502c #ffa048", "#8c4c18 #e89c24 #ffe068", "#30482c #7c9438 #d8d060")
DEER = """-44,-66 -10,-70 24,-74 36,-98 36,-114! 44,-108 66,-98! 62,-92 50,-90! 42,-60 30,-42!
    30,0! 25,0! 20,-40! -20,-42! -32,-24 -28,0! -33,0! -41,-26 -40,-42"""


def viaduct(c: Canvas) -> None:
    sky(c, 520, "#3c88a8 #90c4c8 #fce8b8", "#fff8e090")
    c.glow(80, 160, 520, "#fff0b8")
    cloud(c, 850, 200, 420, "#fff8e4 #dcdcd4 #88bcc4")
    peak(c, 250, 190, 380, 540, "#b8a8b0 #586c9c #d8d8c0", "#fff8ec")
    peak(c, 720, 150, 450, 560, "#b09ca0 #48608c #c8d0bc", "#fff8ec")
    forest(c, hill(c, "-10,460 250,490 560,505 1010,465", "#68949c #c8d4b8"), 120, 40, "#608c94")
    forest(c, hill(c, "-10,600 300,640 600,610 1010,630", "#78a098 #b8c8a0"), 150, 46, "#6c9890")
    hill(c, "-10,700 300,670 600,690 1010,660", "#a8a860 #486c40", 260)
    for x, y in c.scatter(80, 60, 680, 940, 880):
        haze = " ".join(mix(shade, "#c8ccb0", 0.4) for shade in c.random.choice(AUTUMN).split())
        foliage(c, x, y, 34, 26, haze, 12)
    river = ribbon(curve("520,720 450,790 560,860 470,940 500,1060"), 14, 70, 170, 330)
    with c.inside(river, down(720, 1000, "#e0f0e0 #58b0b8 #1c6888")):
        ripples(c, 500, 720, 1000, "#ffffff #145878")
    _arches(c)
    _train(c)
    for x in (-40, 110, 295, 665, 850):
        foliage(c, x, 885, 52, 34, c.random.choice(AUTUMN))
    for x in (455, 500):
        rock(c, x, 880, 34, "#84787c")
    for x, y in c.scatter(80, -20, 760, 1020, 1090):
        if abs(x - 500) > 170 + (1060 - y) * 0.75:
            if c.rand() < 0.25:
                pine(c, x, y, c.rand(150, 230), "#143838", "#4c8458")
            else:
                tree(c, x, y, c.rand(120, 180), c.random.choice(AUTUMN))
    for x, y, size in ((395, 965, 36), (610, 985, 44), (590, 905, 20)):
        rock(c, x, y, size, "#84787c")
    for x, y in bough(c, "-20,110 120,70 260,75 380,30", 14, "#40241c"):
        for _ in range(2):
            veined_leaf(c, x, y, c.rand(28, 44), c.rand(0, 360), c.pick("#d8402c #f07828 #f8b030"))
    flock(c, 560, 85, 5, "#2c4860")


def _arches(c: Canvas) -> None:
    edge: list[Point] = [(-90, 500), (-90, 900)]
    for x in range(-60, 1100, 186):
        edge += [(x + 11, 880), *map(tuple, arc(x + 74, 620, 70, 180, 360)), (x + 137, 880)]
    wall = poly([*edge, (1200, 900), (1200, 500)])
    c.fill(wall + np.array([15, 0]), "#644850")
    with c.inside(wall, down(500, 880, "#f4cc98 #d09870 #80605c")):
        for row, y in enumerate(range(512, 890, 14)):
            for x in range(-30 + row % 2 * 14, 1000, 28):
                c.fill(rect(x, y, 26, 12), fade(c.pick("#fff0c8 #7c4c40"), c.rand(0.05, 0.3)))
        for x in range(-60, 1100, 186):
            for sx, sy, heading in along(arc(x + 74, 620, 78, 180, 360), 17):
                with c.at(sx, sy, 1, heading):
                    c.fill(rect(-6, -9, 12, 18), c.pick("#fce0b0 #ecc494"))
    c.line("0,503 1000,503", "#fce4b8", 11)
    c.line("0,511 1000,511", "#6c484880", 4)


def _train(c: Canvas) -> None:
    ink = "#1c2030"
    plume = along(curve("692,392 610,325 470,290 300,280"), 22)
    for index, (x, y, _) in reversed(list(enumerate(plume))):
        size = 12 + index * 1.7
        puffs = c.scatter(7, x - size * 0.7, y - size * 0.7, x + size * 0.7, y + size * 0.6)
        shades = " ".join(fade(shade, 1.35 - index / 19) for shade in ("#fffcf4", "#ccd0e0"))
        billow = [oval(px, py, size * c.rand(0.4, 0.7)) for px, py in puffs]
        c.fill(billow, down(y - size / 2, y + size * 1.3, shades))
    for x in (60, 215, 370):
        c.fill(rect(x, 436, 146, 48), down(436, 484, "#d8402c #8c1c28"))
        c.stroke([(x - 3, 436), (x + 73, 431), (x + 149, 436)], ink, 9)
        c.fill([rect(x + 9 + i * 22.5, 446, 15, 18) for i in range(6)], "#ffe8a8")
        c.line([(x, 472), (x + 146, 472)], "#f8c050", 2)
        c.fill([oval(x + dx, 489, 9) for dx in (18, 40, 106, 128)], ink)
    c.line("60,482 730,482", ink, 6)
    c.fill([rect(525, 450, 44, 32), rect(575, 420, 46, 62)], down(420, 484, "#2c8060 #103c38"))
    c.fill(rect(620, 438, 96, 38), down(438, 476, "#68b888 #1c6850 #0c3030"))
    c.fill([rect(569, 414, 58, 8), poly("686,440 681,400 705,400 700,440")], ink)
    c.fill([oval(716, 457, 9, 19), poly("716,478 746,497 712,497"), oval(546, 450, 20, 8)], ink)
    c.fill([arch(644, 423, 18, 17), rect(586, 430, 22, 20), rect(672, 438, 3, 38)], "#f8c850")
    for x, radius in ((536, 9), (559, 9), (600, 17), (638, 17), (676, 17), (706, 9)):
        c.dot(x, 498 - radius, radius, ink)
        c.dot(x, 498 - radius, radius * 0.7, "#d8402c")
    c.line("600,485 690,485", "#e0dcd0", 3)
    c.glow(726, 444, 44, "#fff0a0")


def pagoda(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 700, "#3c5c9c #8ca0cc #f8c8c8 #ffe8c8", "#ffe8e880")
    c.glow(180, 400, 380, "#fff0d0")
    c.dot(190, 400, 82, down(320, 480, "#f85848 #ffa070"))
    streaks(c, 14, 90, 520, "#c8c8ec #fff0e8")
    cone = curve("-80,720 130,590 290,420 362,318! 385,326! 410,316! 446,322! 540,450 900,720")
    with c.inside(under(cone, 760), down(320, 720, "#3c4c94 #6874b0 #e8c4cc")):
        edge = [(x, 470 + i % 2 * c.rand(30, 85)) for i, x in enumerate(range(160, 660, 19))]
        c.fill(under(rough(c, edge, 0.15, 2), 300), across(290, 540, "#fff4ec #fff0f0 #b8b8e4"))
        for x in range(365, 450, 11):
            gully = rough(c, [(x, 330), (x + (x - 400) * 4.6, c.rand(520, 660))], 0.06)
            c.fill(ribbon(gully, 0, 8, 0), "#4c549c38")
    cloud(c, 130, 680, 520, "#fff4ec #f8d4d4 #d8b8d0", 0.2)
    cloud(c, 900, 560, 400, "#fff4ec #f8d4d4 #e8c4cc")
    forest(
        c, hill(c, "-10,715 200,700 500,725 1010,670", "#6878a8 #c0b0cc", 90), 110, 30, "#6474a4"
    )
    reflect(c, 750, 4, 0.6)
    c.fill(rect(0, 750, 1000, 250), down(750, 1000, "#5890b850 #244c88c0"))
    ripples(c, 240, 752, 1000, "#ffe8e8 #2c4c88")
    with c.at(270, 850):
        c.fill([rect(-46, -92, 11, 96), rect(35, -92, 11, 96), rect(-60, -72, 120, 9)], "#e04030")
        c.stroke("-76,-102 0,-94 76,-102", "#e04030", 13)
        c.stroke("-82,-111 0,-102 82,-111", "#28203c", 7)
        for y in range(8, 70, 7):
            c.fill([leaf(x + c.rand(-4, 4), y, 22, 5, 0) for x in (-52, 30)], "#c8384080")
    hill(c, "420,1010 560,880 760,820 1010,800", "#2c5458 #142c40")
    pine(c, 950, 840, 330, "#1c3c4c", "#4c847c")
    for storey in range(5):
        with c.at(745, 835 - storey * 104, 1.06 - storey * 0.085):
            _storey(c)
    c.stroke("745,345 745,205", "#d8a040", 7, 3)
    c.fill([oval(745, 310 - i * 13, 15 - i * 1.4, 3.4) for i in range(7)], "#f0c058")
    blossom = "#a84878 #f088a8 #ffc8d4 #fff4f0"
    for x, y in [*c.scatter(17, 500, 880, 1010, 1010), (30, 960), (120, 1000)]:
        foliage(c, x, y, c.rand(55, 85), c.rand(38, 52), blossom, 13)
    buds = bough(c, "-20,170 130,110 320,120 520,60", 20, "#38202c")
    for x, y in buds + bough(c, "1020,170 920,90 760,50", 13, "#38202c"):
        for fx, fy in c.scatter(2, x - 22, y - 20, x + 22, y + 20):
            flower(c, fx, fy, c.rand(10, 17), ramp(blossom, c.rand(0.35, 1)), "#d84870")
    for x, y in c.scatter(60, 0, 200, 1000, 980):
        c.fill(petal(x, y, 11, 7, c.rand(0, 360)), "#ffdce4")


def _storey(c: Canvas) -> None:
    c.fill(rect(-78, -84, 156, 92), across(-78, 78, "#f86040 #c83030 #7c1c34"))
    c.fill([rect(x, -54, 30, 40) for x in (-62, 32)], "#fce8d0")
    c.fill(arch(-17, -58, 34, 56), "#ffcc68")
    c.fill(rect(-78, -84, 156, 34), down(-84, -50, "#301028 #30102800"))
    c.line("-94,-18 94,-18", "#f05838", 4)
    for x in range(-92, 93, 23):
        c.line([(x, -18), (x, 4)], "#d84030", 3.4)
    roof = mirrored(curve("0,-128 52,-124! 98,-98 152,-96! 116,-74 0,-72"))
    with c.inside(roof, across(-150, 150, "#58889c #2c4868 #181c40")):
        for x in range(-150, 151, 12):
            c.line([(x * 0.45, -128), (x, -70)], "#10142c60", 2)
    c.stroke("-152,-96 -116,-75 0,-72 116,-75 152,-96", "#f0b860", 2, 4, 4, 2)
    c.fill([oval(x, -80, 4, 6) for x in (-146, 146)], "#f8c858")


def aurora(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 640, "#0c1038 #182868 #1c5480 #38989c", "#7040b870")
    stars(c, 600, 600)
    _curtain(c, "380,120 600,190 800,110 1040,190", 170, "#58e8d0 #6870f0 #c050d8")
    _curtain(
        c,
        "-40,250 150,330 330,260 480,350 700,400 860,330 1040,420",
        290,
        "#b0ffb0 #30e0a0 #3898d0 #b048d0",
    )
    peak(c, 850, 430, 300, 680, "#88c0d0 #203c7c #2c6888", "#d8fff0")
    peak(c, 170, 420, 330, 680, "#78b0cc #203878 #2c6888", "#d8fff0")
    peak(c, 500, 500, 280, 680, "#6ca8c0 #203878 #286080", "#c8f8ec")
    forest(c, curve("0,672 500,676 1000,668"), 130, 42, "#102c50")
    reflect(c, 684, 3, 0.55)
    c.fill(rect(0, 684, 1000, 320), "#10286050")
    ripples(c, 120, 688, 900, "#b0ffe0")
    hill(c, "330,1010 430,850 640,790 1010,760", "#b8e0e8 #6888c8 #384c98", 260)
    for x, y, height in ((880, 800, 330), (975, 850, 460), (570, 812, 170)):
        pine(c, x, y, height, "#0c2040", "#c0e8f0")
    _cabin(c)
    hill(c, "-10,850 170,862 400,940 620,1010", "#c8ecec #5c7cc0", 190)
    pine(c, 45, 930, 430, "#0c2040", "#c0e8f0")
    with c.at(235, 912, 1.15):
        c.fill(blob(DEER), "#141c3c")
        for angle in (-125, -78):
            branch(c, (42, -108), 19, angle, 4, "#141c3c", 2)
    for step, (x, y, _) in enumerate(along(curve("700,880 650,925 720,965 680,1000"), 13)):
        c.fill(oval(x + step % 2 * 14, y, 7, 3), "#38488c90")
    for x, y, size in ((900, 965, 50), (140, 985, 42)):
        rock(c, x, y, size, "#303c70")
        c.fill(oval(x - 4, y - size * 0.5, size * 0.72, size * 0.24, -4), "#d0ecf4")


def _curtain(c: Canvas, points: str, height: float, palette: str) -> None:
    hem = curve(points)
    c.soft(ribbon(hem - (0, height * 0.2), height * 0.6), fade(ramp(palette, 0.3), 0.45), 40)
    for index, (x, y, _) in enumerate(along(hem, 150)):
        pulse = 0.7 + 0.2 * math.sin(index / 7) + c.rand(-0.14, 0.14)
        top = y - height * pulse * 1.2
        opacities = (0, 0.5, 0.42, 0.3, 0.22, 0.17, 0.12, 0.07, 0)
        light = [fade(ramp(palette, i / 8), o * pulse) for i, o in enumerate(opacities)]
        ray = poly([(x - 7, y + 20), (x + 7, y + 20), (x + 28, top), (x + 12, top)])
        c.fill(ray, down(y + 20, top, " ".join(light)))


def _cabin(c: Canvas) -> None:
    with c.at(730, 860):
        c.soft(curve("60,-170 40,-230 80,-290 50,-350 70,-290 30,-230"), "#e0f0ffc0", 8)
        c.soft(poly("-80,0 110,0 190,90 -170,90"), "#ffd8a088", 26)
        walls = poly("-100,0 -100,-84 -36,-146 28,-84 130,-84 130,0")
        with c.inside(walls, across(-100, 130, "#c04838 #8c2c34 #481c38")):
            for y in range(-140, 0, 12):
                c.line([(-100, y), (130, y)], "#28102860", 2)
            c.fill(rect(28, -84, 102, 84), "#18103850")
        c.fill(rect(48, -178, 22, 50), "#383050")
        c.fill(
            blob("-36,-156! 84,-150! 150,-76! 90,-72 30,-74!"), down(-156, -72, "#e8fff8 #90b4e0")
        )
        c.line("-114,-74 -36,-152 32,-80", "#f0fffc", 14)
        for x, y, width, height in ((-82, -62, 30, 30), (-30, -62, 30, 60), (62, -56, 36, 28)):
            c.glow(x + width / 2, y + height / 2, 80, "#ffa840", 0.8)
            c.fill(rect(x, y, width, height), "#ffe08c")
            c.line([(x + width / 2, y), (x + width / 2, y + height)], "#702c28", 2.4)
            c.line([(x, y + 14), (x + width, y + 14)], "#702c28", 2.4)
        c.dot(-36, -102, 9, "#ffd878")
