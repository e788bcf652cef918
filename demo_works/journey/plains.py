"""Views of open country: balloons, dunes, savanna and tulip fields."""

import math

import numpy as np

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, Radial, across, down, fade, mix, ramp, tone
from demo_works.kit.land import glitter, hill, peak, ripples, rock
from demo_works.kit.plants import branch, foliage, grass, meadow, palm, tree
from demo_works.kit.shapes import (
    along,
    arc,
    arch,
    blob,
    curve,
    height_at,
    leaf,
    mirrored,
    oval,
    petal,
    poly,
    rect,
    steps,
    under,
)
from demo_works.kit.sky import cloud, flock, sky, stars, streaks, sun

CAMEL = """-44,-62 -30,-80 -10,-98 10,-84 28,-72 42,-76 48,-100 58,-108 76,-100! 74,-94 60,-93
    54,-66 30,-50! 34,-26 40,0! 34,0! 27,-26 20,-44! 16,-24 10,0! 5,0! 10,-26 9,-46! -20,-48!
    -20,-26 -12,0! -18,0! -27,-26 -32,-44! -40,-26 -44,0! -50,0! -47,-28"""
GIRAFFE = """-42,-108 -10,-122 16,-140 40,-190 52,-222 50,-238! 56,-228! 60,-238! 63,-226 84,-208!
    80,-202 62,-207! 48,-160 36,-108 30,-88! 33,-46 40,0! 34,0! 26,-46 19,-80! 15,-44 10,0! 4,0!
    8,-46 7,-84! -20,-84! -22,-48 -14,0! -20,0! -30,-48 -32,-76! -43,-46 -46,0! -52,0! -50,-48"""
ELEPHANT = """-70,-66 -50,-98 -6,-102 24,-100! 50,-108 74,-88 82,-48 90,-20 100,-16! 94,-9 80,-18
    68,-52! 50,-54 40,-44! 46,0! 26,0! 20,-34! 12,0! -4,0! -4,-38! -28,-38! -24,0! -42,0! -48,-30!
    -56,0! -74,0! -68,-36"""


def balloons(c: Canvas) -> None:
    sky(c, 640, "#3c78c0 #8cb4dc #f8c8b8 #ffe4a0", "#fff0e080")
    sun(c, 130, 545, 42, "#fff0b0")
    cloud(c, 830, 470, 520, "#fff6e0 #f8c8b8 #c8acc8", 0.34)
    cloud(c, 90, 240, 380, "#fff8ec #e8d0d8 #98b4dc")
    cloud(c, 770, 110, 380, "#fff4ec #c0cce8 #6898d0", 0.2)
    streaks(c, 8, 330, 540, "#fff0e0 #fff8d0")
    hill(c, "-10,620 170,590 380,612 640,560 830,590 1010,555", "#b89cc0 #f8d4b0", 110)
    hill(c, "-10,650 200,668 450,630 700,655 1010,620", "#8c94b0 #e8d0a8", 110)
    skylines = ("-10,700 240,682 560,720 1010,676", "-10,790 300,760 620,742 1010,790")
    for near, points in enumerate((*skylines, "-10,830 250,850 600,915 1010,860")):
        _fields(c, points, near)
    with c.at(640, 756):
        c.fill([rect(-40, -30, 78, 36), rect(22, -62, 26, 68)], across(-40, 60, "#fff0d0 #d8a888"))
        c.fill([poly("-46,-29 -30,-48 22,-48 22,-29"), poly("17,-61 35,-78 53,-61")], "#c8543c")
        c.fill([arch(x, -20, 8, 14) for x in (-30, -12, 6, 31)], "#5c3c48")
    verge = [(x, y + x * x / 3000) for x, y in c.scatter(700, -10, 945, 520, 1030)]
    grass(c, verge, 44, "#1c4430 #48843c #a8c050")
    meadow(c, [(x, y - 30) for x, y in verge[::7]], 10, "#e8382c #f85838 #fff0d8")
    _balloon(c, 235, 470, 0.3, "#f8f0dc #2c8ca0")
    _balloon(c, 925, 560, 0.24, "#f8c040 #7c4ca0")
    _balloon(c, 215, 85, 0.42, "#f088a0 #fff0dc #c83c68")
    _balloon(c, 825, 270, 0.72, "#1c7c94 #f8ecd0 #38b0a8 #f8ecd0")
    _balloon(c, 490, 275, 1.75, "#d8302c #f87c2c #ffc83c #fff0d0 #ffc83c #f87c2c")
    flock(c, 110, 370, 5, "#5c5478", 28)


def _fields(c: Canvas, points: str, near: int) -> None:
    x: float
    skyline, mist = curve(points), 0.42 - near * 0.21
    crops = ("#d8b83c", "#6c9c3c", "#9068b8", "#a8bc48", "#e89c3c", "#3c7c48", "#c8c050")
    with c.inside(under(skyline, 1000), "#88a848"):
        for index, x in enumerate(range(-400, 1300, 150 + near * 70)):
            crop = mix(crops[(index + near * 3) % 7], "#f0d8b0", mist)
            for row in range(0, 150 + near * 70, 10 + near * 6):
                top = (x + row, height_at(skyline, x + row) - 8)
                sweep = (x + row - 560) * 0.34
                furrow = [top, (top[0] + sweep * 0.6, top[1] + 60), (top[0] + sweep, top[1] + 200)]
                c.stroke(furrow, crop, 14 + near * 8, 26 + near * 8)
                c.stroke(furrow, tone(crop, -0.22), 2, 5 + near * 3)
    greens = f"{mix('#1c4438', '#b8b0a8', mist)} {mix('#a8c050', '#f0d8b0', mist)}"
    for _ in range(13 - near * 4):
        x = c.rand(0, 1000)
        tree(c, x, height_at(skyline, x) + 8, c.rand(24, 40) * (1 + near * 0.8), greens)


def _balloon(c: Canvas, x: float, y: float, scale: float, palette: str) -> None:
    side = curve("0,-112 62,-94 100,-22 84,48 44,106 21,136")
    colours = palette.split()
    with c.at(x, y, scale, c.rand(-3, 3)):
        with c.inside(mirrored(side)):
            edges = [side * (math.sin(angle), 1) for angle in steps(-1.571, 1.571, 13)]
            for index in range(12):
                gore = np.vstack([edges[index], edges[index + 1][::-1]])
                c.fill(gore, colours[index % len(colours)])
                c.line(edges[index], "#50203030", 0.7)
            c.stroke("-100,30 0,48 100,30", "#243c70", 19)
            for angle in steps(-1.3, 1.3, 11):
                c.dot(
                    88 * math.sin(angle),
                    32 + 16 * math.cos(angle),
                    4.6 * math.cos(angle) + 1,
                    "#ffe8b0",
                )
            c.dot(0, 0, 150, Radial(-46, -40, 185, "#fff8d860 #fff8d800 #40184840 #281448b0"))
            c.glow(0, 136, 70, "#ffe070")
        for rope in (-1, -0.35, 0.35, 1):
            c.line([(21 * rope, 136), (14 * rope, 164)], "#4c3030", 0.9)
        c.fill(petal(0, 132, 18, 8, 90), "#fff0a0")
        c.fill([oval(-6, 157, 3.4), oval(6, 156, 3.4), rect(-10, 160, 20, 6)], "#3c2c48")
        c.fill(poly("-16,164 16,164 13,186 -13,186"), across(-16, 16, "#d09850 #6c4030"))
        for weave in (165, 171, 177, 182):
            c.line([(-14, weave), (14, weave)], "#4c2c2080", 1.2)


def dunes(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 600, "#141850 #3c3088 #a8509c #ff9868 #ffd890", "#c070c070")
    c.soft(leaf(250, 380, 900, 130, -32), "#d8b0ff50", 34)
    stars(c, 700, 440)
    c.glow(190, 150, 190, "#d8c8ff", 0.6)
    c.fill(np.vstack([arc(190, 150, 62, 0, 270), arc(212, 128, 45.6, 241, 29)]), "#fff6d8")
    sun(c, 470, 520, 84, "#ffc878")
    streaks(c, 11, 280, 500, "#c868b0 #ffc090")
    with c.at(830, 560):
        for x, width, height in ((-110, 14, 150), (-70, 50, 80), (-15, 84, 135), (85, 14, 175)):
            c.fill(arch(x, -height, width, height + 30), down(-170, 20, "#5c2c78 #b85878"))
            c.fill(leaf(x + width / 2, 6 - height, 30, 6, -90), "#5c2c78")
        c.fill(rect(-140, -44, 290, 70), down(-170, 20, "#5c2c78 #b85878"))
        c.fill([arch(x, -32, 9, 18) for x in range(-125, 140, 26)], "#ffd880")
    _dune(c, "-10,560 150,520! 380,590 700,575 1010,550", 150, "#f8a070 #d87070", "#9c4c80")
    _dune(c, "-10,640 300,610 640,640 860,596! 1010,640", 860, "#ffb068 #e07858", "#8c4078")
    ridge = "-10,740 200,690 480,668! 740,700 1010,770"
    for x, scale in ((330, 0.95), (480, 1.15), (640, 1.05)):
        with c.at(x, height_at(curve(ridge), x) + 5, scale):
            c.fill(blob(CAMEL), "#38184c")
            c.fill(blob("-24,-92! -20,-122 -9,-132 0,-120 8,-90!"), "#38184c")
            c.dot(-9, -137, 8, "#38184c")
            c.fill(
                blob("-28,-84! -10,-99 8,-86! 6,-58! -26,-58!"),
                "#d83c48" if scale > 1.1 else "#2c9ca0",
            )
            c.line("-26,-60 6,-60", "#ffd070", 3)
            c.stroke("-4,-114 30,-92 66,-96", "#38184c", 1.4)
    _dune(c, ridge, 480, "#ffc070 #e8784c #b84c50", "#6c2c68")
    _dune(c, "-10,900 260,880 560,860 790,800! 1010,850", 790, "#f89c50 #b04850", "#4c2060")
    greens = "#1c1438 #24485c #48887c"
    palm(c, 50, 915, 520, 50, greens)
    palm(c, 130, 905, 230, 50, greens)
    pool = blob("-40,915 130,898 330,915 440,955 330,1000 -40,1020")
    with c.inside(pool, down(900, 990, "#f8a890 #5878b8 #24408c")):
        ripples(c, 200, 900, 995, "#ffe0b0 #1c3070")
    for x, y, _ in along(pool[:38], 22):
        grass(c, c.scatter(14, x - 18, y - 2, x + 18, y + 8), c.rand(20, 58), greens)
    streaks(c, 4, 150, 260, "#9868c0 #c868b0")
    flock(c, 660, 370, 5, "#4c2060", 30)
    for x, y, size in ((900, 975, 64), (810, 992, 36), (610, 960, 22)):
        rock(c, x, y, size, "#743458")


def _dune(c: Canvas, points: str, crest: float, palette: str, shade: str) -> None:
    skyline = curve(points)
    top = height_at(skyline, crest)
    with c.inside(under(skyline, 1000), down(top, top + 240, palette)):
        for drop in range(14, 230, 11):
            wave = skyline + np.sin(skyline[:, :1] / 37 + drop / 19) * (0, 5) + (0, drop)
            c.stroke(wave, fade(shade, 0.16), 0, 3.5, 1, 4, 0)
        spine = curve(poly("0,-6 50,50 -40,120 30,190 -120,300") + np.array([crest, top]))
        lee = np.vstack([spine, [(1100, top + 300), (1100, top - 60)]])
        c.fill(lee, across(crest, crest + 520, f"{fade(shade, 0.92)} {fade(shade, 0.3)}"))


def savanna(c: Canvas) -> None:
    x: float
    y: float
    ink = "#2c1224"
    sky(c, 720, "#4c2468 #b83c60 #f8702c #ffc040", "#ffa06090")
    sun(c, 400, 540, 140, "#ffd860")
    cloud(c, 120, 230, 440, "#ffb070 #d8505c #9c3464", 0.28)
    cloud(c, 640, 120, 460, "#f88c70 #a83c68 #702c68", 0.17)
    streaks(c, 18, 240, 640, "#ff9058 #c83c48 #f87030")
    peak(c, 110, 520, 330, 720, "#b8485c #7c2c5c #f08840", "#ffc8a0")
    hill(c, "-10,712 300,700 650,684 1010,700", "#b84438 #e87830", 60)
    for x, size in ((60, 0.2), (620, 0.16), (950, 0.26)):
        _acacia(c, x, 712, size, "#94343c")
    hill(c, "-10,760 400,752 1010,745", f"#5c2028 {ink}", 50)
    _acacia(c, 790, 765, 1, ink)
    for figure, x, scale in ((GIRAFFE, 370, 1.35), (GIRAFFE, 490, 0.8), (ELEPHANT, 140, 0.95)):
        with c.at(x, 760, scale):
            c.fill(blob(figure), ink)
            c.stroke(
                "-42,-104 -56,-84 -58,-60" if figure == GIRAFFE else "66,-58 84,-52 98,-60",
                ink,
                3,
                2,
                4,
            )
    with c.at(262, 762, 0.42):
        c.fill(blob(ELEPHANT), ink)
    grass(c, c.scatter(500, 0, 752, 1000, 785), 17, f"{ink} #6c2828")
    c.fill(rect(0, 785, 1000, 220), down(785, 1000, f"{ink} #6c2828 {ink}"))
    pool = blob("-40,830 200,796 560,800 800,830 700,880 860,930 500,985 120,950 -40,920")
    with c.inside(pool, down(795, 990, "#ffb840 #f06830 #8c3064")):
        ripples(c, 300, 795, 990, "#ffd880 #6c2450")
        glitter(c, 400, 798, 970, "#fff6c0 #ffb050")
    for x, y in ((150, 890), (225, 915), (620, 890)):
        with c.at(x, y, 0.9, flip=x > 400):
            c.fill(blob("-28,-44! -6,-64 16,-56 6,-42"), ink)
            c.stroke("12,-54 24,-68 14,-88 24,-96 34,-86", ink, 6, 4, 6, 2)
            c.line("-2,0 -2,-44 -16,-24 -2,-22", ink, 2)
    for x, y, _ in along(pool[:60], 46):
        grass(c, c.scatter(9, x - 16, y, x + 16, y + 6), c.rand(12, 34), f"{ink} #5c2028")
    tufts = c.scatter(260, 720, 860, 1010, 1030)
    roots = [(x, y) for x, y in tufts if x + y > 1740] + c.scatter(200, -10, 1000, 760, 1040)
    grass(c, roots, 95, f"{ink} {ink} #8c3428 #e88030")
    flock(c, 330, 300, 9, ink, 36)


def _acacia(c: Canvas, x: float, y: float, scale: float, colour: str) -> None:
    with c.at(x, y, scale):
        c.stroke("0,0 -8,-90 4,-170", colour, 40, 24, 24)
        for tip_x, tip_y in ((-190, -350), (-80, -420), (50, -440), (170, -380), (130, -290)):
            c.stroke([(2, -150), (tip_x * 0.4, tip_y * 0.66), (tip_x, tip_y)], colour, 18, 4)
            branch(c, (tip_x * 0.6, tip_y * 0.78), 44, -90 + tip_x / 9, 6, colour, 2)
            leaves = f"{colour} {colour} {mix(colour, '#c85030', 0.4)}"
            foliage(c, tip_x, tip_y - 8, 112, 25, leaves, 10 / math.sqrt(scale))


def tulips(c: Canvas) -> None:
    sky(c, 600, "#2060b8 #58a4e0 #b8e0ec #fff4d8", "#ffffff60")
    cloud(c, 230, 420, 620, "#fffdf4 #e0e4f0 #a0c4e4", 0.48)
    cloud(c, 900, 300, 420, "#fffdf4 #d8e0f0 #80b4e4", 0.4)
    cloud(c, 560, 110, 330, "#ffffff #b8d4f0 #4890d8", 0.22)
    cloud(c, 60, 95, 240, "#ffffff #b8d4f0 #4890d8", 0.22)
    cloud(c, 840, 560, 460, "#fffdf4 #f0ecec #d0e8ec", 0.22)
    for x in (*range(10, 150, 34), *range(330, 480, 40), *range(830, 1010, 36)):
        tree(c, x, 606, c.rand(46, 84), "#3c7068 #a0c878")
    _windmill(c, 235, 602, 0.3, 10)
    c.fill(rect(0, 598, 1000, 410), down(598, 1000, "#88b050 #1c4830"))
    _windmill(c, 660, 640, 1.08, 28)
    for x in (540, 580, 760, 800):
        foliage(c, x, 628, 36, 22, "#204c34 #88b848", 9)
    beds = "#f8f0e0 #8c48b8 #f878a8 #ffc828 #e8282c #ff8420 #f8f0e0 #d83888 #ffc828 #e8282c"
    colours = beds.split()
    for row in range(46):
        near = 1.072 ** (row - 45)
        y, size = 590 + near * 430, 2 + near * 31
        for column in range(int(1000 / size / 1.15) + 2):
            x, top = (column + c.rand(-0.4, 0.4)) * size * 1.15, y + c.rand(-0.5, 0.5) * size
            bed = math.atan2(x - 400, (y - 570) * 1.7) * 3.7 + 5
            if bed % 1 > 0.2 and not (y < 645 and 500 < x < 840):
                _tulip(c, x, top, size, colours[int(bed) % len(colours)])
    flock(c, 420, 190, 4, "#28487c", 30)


def _tulip(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    colour, lean = tone(colour, c.rand(-0.15, 0.15)), c.rand(-102, -78)
    if size > 9:
        for angle in (-120, -92, -62):
            blade = leaf(x, y + size * 1.7, size * 1.8, size * 0.3, angle)
            c.fill(blade, ramp("#245c38 #78b058", c.rand()))
    c.fill(oval(x, y - size * 0.45, size * 0.38, size * 0.5), tone(colour, -0.25))
    for side in (1, -1) if size > 6 else (0,):
        cup = leaf(x, y + size * 0.08, size * 1.15, size * 0.55, lean + side * 15)
        c.fill(cup, tone(colour, 0.06 - side * 0.12))


def _windmill(c: Canvas, x: float, y: float, scale: float, turn: float) -> None:
    with c.at(x, y, scale):
        c.fill(poly("-84,0 -76,-84 76,-84 84,0"), across(-84, 84, "#e08858 #b05040 #5c2c38"))
        tower = blob("-76,-84! -52,-180 -40,-280! 40,-280! 52,-180 76,-84!")
        with c.inside(tower, across(-70, 70, "#b8a078 #6c5c54 #302c40")):
            for course in range(-274, -84, 11):
                c.line([(-80, course), (80, course)], "#20182830", 1.5)
        c.fill(
            blob("-50,-276! -34,-316 0,-332 34,-316 50,-276!"), across(-50, 50, "#3c8868 #143838")
        )
        for left, top, height in ((-14, -52, 52), (-56, -58, 28), (34, -58, 28), (-12, -190, 34)):
            c.fill(arch(left, top, 25, height), "#fff4e0")
            c.fill(arch(left + 3, top + 3, 19, height - 5), "#204858")
        c.line("-106,-84 106,-84", "#3c2c30", 7)
        c.line("-104,-108 104,-108", "#fff4e0", 3)
        for post in range(-104, 105, 16):
            c.line([(post, -108), (post, -86)], "#fff4e0", 2.4)
        for angle in range(4):
            with c.at(-4, -290, 1, turn + angle * 90):
                c.fill(rect(48, 3, 190, 44), Linear(48, 0, 238, 0, "#fff0d8e8 #f8c898e0"))
                for bar in range(48, 240, 19):
                    c.line([(bar, 0), (bar, 48)], "#6c4434", 2)
                c.line("48,25 238,25 238,48 48,48", "#6c4434", 2)
                c.stroke("0,0 248,0", "#4c2c28", 9, 5)
        c.dot(-4, -290, 12, "#d8382c")
