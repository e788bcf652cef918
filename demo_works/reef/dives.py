"""Three dives: a turtle at noon, clownfish in their anemone, and jellyfish at night."""

import math

import numpy as np

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, Radial, down, fade, mix, ramp, tone
from demo_works.kit.land import hill
from demo_works.kit.shapes import Shape, blob, cells, curve, oval, petal, polar, rect, steps
from demo_works.reef.sealife import (
    bubbles,
    coral_bank,
    kelp,
    reef_fish,
    school,
    sea_fan,
    starfish,
    sunlit_water,
)

MANTA = """46,-9! 32,-14! 16,-44 -22,-92! -16,-44 -34,-8! -110,2! -34,6! -16,44 -26,90! 16,44 32,14!
    46,9! 36,0"""


def turtle(c: Canvas) -> None:
    sunlit_water(c, 700, "#b8f8e0 #28c0d0 #1080c0 #104898 #142868")
    with c.at(150, 200, 1.05, -20):
        c.fill(blob(MANTA), "#14589c")
    school(c, "560,700 800,610 930,440 900,230", 130, 26, 27, "#1468a8 #c8fff4")
    hill(c, "-10,600 130,640 330,780 620,800 850,720 1010,690", "#145ca0 #143c80")
    coral_bank(c, "0,630 300,790 620,810 1000,700", 12, 120, "#145ca0", 0.72)
    hill(c, "-10,900 300,880 600,870 1010,900", "#68b8c0 #e0d8a8", 130)
    kelp(c, 50, 820, 470, "#98e060 #0c5858")
    kelp(c, 965, 860, 330, "#98e060 #0c5858")
    coral_bank(c, "10,770 170,830 330,920", 5, 190, "#145ca0", 0.15)
    coral_bank(c, "990,810 850,860 700,930", 5, 180, "#145ca0", 0.15)
    coral_bank(c, "0,940 150,985 300,1020", 4, 170, "#145ca0", 0)
    coral_bank(c, "1000,960 860,1000 700,1030", 4, 160, "#145ca0", 0)
    starfish(c, 500, 945, 44, "#f84830")
    with c.at(470, 420, 1.18, -20):
        _turtle(c)
    bubbles(c, "830,230 850,140 820,30", 9)
    for x, y, scale in ((440, 790, 0.75), (560, 745, 0.55), (610, 840, 0.6)):
        reef_fish(c, x, y, scale, "#ffd820 #fff8d8 #ffa010")
    reef_fish(c, 190, 650, 0.7, "#ff6890 #7c28a8 #ffd048", flip=True)
    school(c, "50,420 150,350 300,280", 14, 20, 34, "#ff8838 #ffd060")


def _scales(c: Canvas, shape: Shape, size: float, seam: str, palette: str) -> None:
    (x0, y0), (x1, y1) = shape.min(axis=0), shape.max(axis=0)
    sites = [
        (x + (row % 2 / 2 + c.rand(-0.2, 0.2)) * size, y + c.rand(-0.2, 0.2) * size)
        for row, y in enumerate(np.arange(y0, y1 + size, size * 0.86))
        for x in np.arange(x0 - size / 2, x1 + size, size)
    ]
    with c.inside(shape, seam):
        for cell in cells(np.array(sites), size):
            middle = cell.mean(axis=0)
            rings = (0.92, 0.76, 0.58, 0.4, 0.22) if size > 40 else (0.84,)
            for ring in rings:
                c.fill(middle + (cell - middle) * ring, ramp(palette, 1 - ring + c.rand(-0.1, 0.3)))
        c.fill(rect(x0, y0, x1 - x0, y1 - y0), down(y0, y1, "#f0ffd048 #f0ffd000 #0c305868"))


def _turtle(c: Canvas) -> None:
    skin = ("#e8e8a8", "#386848 #88a040")
    _scales(
        c,
        blob("90,-40! 130,-130 90,-200 10,-236! 56,-150 40,-60!"),
        20,
        "#98c8a0",
        "#205858 #488860",
    )
    _scales(c, blob("-150,10! -240,10 -296,60! -220,70 -140,50!"), 17, *skin)
    _scales(c, blob("-110,40! -170,90 -200,146! -120,120 -70,60!"), 17, *skin)
    head = blob("120,-36! 200,-44 256,-62 310,-42 330,-6! 304,20 244,30 190,44 120,60!")
    _scales(c, head, 19, *skin)
    c.fill(blob("328,-2! 302,21 244,32 190,46 130,60! 190,20 262,4"), "#f0e8b0")
    c.stroke("329,-4 296,2 262,-2", "#30442c", 3, 1)
    c.fill(oval(282, -27, 15, 12), "#f0e8b0")
    c.dot(283, -27, 10, "#14181c")
    c.dot(286, -31, 3, "#ffffff")
    c.fill(blob("-190,24! 170,10! 130,66 0,90 -120,68"), down(20, 90, "#fff0b8 #a8b888"))
    shell = blob("-216,22! -150,-66 -20,-124 110,-96 176,-6! 100,30 -60,44")
    _scales(c, shell, 78, "#f8dc88", "#5c2c18 #b86020 #f8b040")
    rim = curve("-216,22 -60,44 100,30 176,-6")
    c.stroke(rim, "#f8dc88", 8, 28, 28, 12)
    for index in range(0, 28, 2):
        c.stroke(rim[index : index + 3] * 0.8 + rim[index + 1] * 0.2, c.pick("#8c4820 #b06828"), 17)
    _scales(c, blob("140,36 132,130 50,214 -80,262! -4,180 50,104 74,46"), 23, *skin)


def clownfish(c: Canvas) -> None:
    sunlit_water(c, 220, "#d0ffe0 #38d0c0 #1090b0 #185090 #282868")
    school(c, "380,170 640,110 1000,190", 80, 28, 26, "#10709c #b0f8e8")
    hill(c, "-10,520 200,560 600,520 850,400 1010,350", "#1878a8 #202868", 420)
    coral_bank(c, "0,540 300,570 650,510 1000,360", 11, 150, "#1878a8", 0.62)
    sea_fan(c, 930, 620, 360, "#ff7048")
    kelp(c, 50, 720, 520, "#c0f068 #106860")
    coral_bank(c, "0,680 90,760", 2, 200, "#1878a8", 0.1)
    _anemone(c, 540, 850, 400, 210, "#481868 #b83098 #ff88b8 #ffe8e0")
    _clownfish(c, 470, 430, 1.75, -8, flip=False)
    _clownfish(c, 790, 660, 0.95, 12, flip=True)
    _anemone(c, 130, 1040, 220, 90, "#0c4858 #20a890 #a8f090 #fcffd0")
    _clownfish(c, 260, 730, 0.72, -18, flip=False)
    _anemone(c, 930, 1060, 200, 80, "#782030 #f06830 #ffc050 #fff8d0")
    reef_fish(c, 820, 250, 0.75, "#2858f0 #101c70 #ffd820", flip=True)
    bubbles(c, "730,370 710,220 740,40", 12)
    bubbles(c, "170,420 200,300 160,190", 7)


def _anemone(c: Canvas, x: float, y: float, reach: float, count: int, palette: str) -> None:
    c.fill(oval(x, y + reach * 0.1, reach * 0.85, reach * 0.5), ramp(palette, 0))
    for index in range(count):
        near, side = index / count, c.rand(-1, 1)
        root = (x + side * reach * 0.68, y + (near * 0.72 - 0.22) * reach)
        angle, length = side * (55 + near * 45) - 90, c.rand(150, 230) * (reach / 400) ** 0.5
        bend = polar(*root, length * 0.55, angle + c.rand(-16, 4))
        tip = polar(*root, length, angle + c.rand(0, 22))
        light = c.rand(0.6, 0.85)
        shades = f"{ramp(palette, 0)} {ramp(palette, light / 2)} {ramp(palette, light)}"
        c.stroke([root, bend, tip], Linear(*root, *tip, shades), 30, 25, 19)
        c.dot(*tip, 11.5, ramp(palette, light + 0.1))
        c.dot(tip[0] - 2, tip[1] - 3, 6, ramp(palette, 1))


def _clownfish(c: Canvas, x: float, y: float, scale: float, angle: float, *, flip: bool) -> None:
    with c.at(x, y, scale, angle, flip=flip):
        for fin in (
            (-88, 0, 72, 74, 180),
            (-30, -20, 66, 62, -128),
            (36, -26, 62, 84, -118),
            (-30, 18, 62, 52, 130),
            (44, 30, 60, 38, 112),
        ):
            _fin(c, *fin)
        body = blob(
            "130,6 108,-34 50,-62 -20,-52 -76,-24 -104,-17! -104,17! -70,26 -10,54 60,56 112,34"
        )
        with c.inside(body, down(-62, 58, "#ffa830 #ff7010 #e04810")):
            for sx in range(-90, 70, 9):
                for sy in range(-60 + sx % 2 * 5, 60, 10):
                    c.line([(sx + 3, sy - 4), (sx, sy), (sx + 3, sy + 4)], "#a0280024", 0.9)
            for band, width in (
                ("70,-66 58,-6 74,60", 21),
                ("-14,-62 -6,-24 6,0 -8,26 -12,62", 26),
                ("-90,-30 -86,0 -90,30", 12),
            ):
                c.stroke(band, "#1c1018", width + 8)
                c.stroke(band, "#fffaf0", width)
            c.fill(rect(-110, -64, 250, 130), down(-62, 58, "#fff8d040 #fff8d000 #40184060"))
        _fin(c, 48, 14, 50, 38, 152)
        for dx, dy, radius, colour in (
            (0, 0, 11, "#ffc860"),
            (1, 0, 8, "#181018"),
            (-2, -3, 2.6, "#ffffff"),
        ):
            c.dot(100 + dx, dy - 11, radius, colour)
        c.stroke("129,12 120,17 110,15", "#802010", 3, 1)


def _fin(c: Canvas, x: float, y: float, length: float, width: float, angle: float) -> None:
    light = Radial(x, y, length, "#e85010 #ff8820 #ffb040")
    c.fill(petal(x, y, length, width, angle), "#1c1018")
    with c.inside(petal(x, y, length - 6, width - 6, angle), light):
        for spread in range(-42, 43, 7):
            c.line([(x, y), polar(x, y, length, angle + spread)], "#b0380060", 0.9)


def jellyfish(c: Canvas) -> None:
    c.cover(Linear(300, 0, 600, 1000, "#145890 #182c78 #24145c #100c34"))
    c.haze(rect(0, -200, 1000, 900), "#20b0c068", 4, 4)
    c.haze(rect(0, 400, 1000, 800), "#9030b060", 4, 4)
    c.glow(80, 0, 460, "#90e8f0", 0.8)
    school(c, "0,560 200,480 560,90 1000,50", 150, 26, 22, "#2c68b0 #70c8e8")
    coral_bank(c, "0,900 300,970 650,975 1000,880", 11, 190, "#281870", 0.5)
    kelp(c, 30, 1010, 420, "#30d8b0 #141850")
    kelp(c, 975, 1010, 380, "#30d8b0 #141850")
    for x, y in c.scatter(420, 0, 0, 1000, 1000):
        size, colour = c.rand() ** 6, c.pick("#90f8ff #ffb0f0 #fff0b0")
        c.dot(x, y, 0.9 + size * 2.4, fade(colour, 0.8))
        if size > 0.4:
            c.glow(x, y, 22, colour, 0.6)
    swarm = (
        (350, 80, 0.3, 20, "#70b8ff"),
        (930, 470, 0.36, -14, "#c890ff"),
        (90, 700, 0.4, 8, "#ffd070"),
        (610, 780, 0.36, -10, "#68ffc0"),
        (150, 250, 0.72, -14, "#48e8f0"),
        (850, 170, 0.62, 14, "#ffb050"),
        (790, 620, 0.7, -12, "#7898ff"),
        (540, 330, 1.65, 17, "#ff68b8"),
    )
    for x, y, scale, angle, colour in swarm:
        with c.at(x, y, scale, angle):
            _jellyfish(c, colour)


def _jellyfish(c: Canvas, colour: str) -> None:
    pale = mix(colour, "#ffffff", 0.65)
    c.glow(0, -10, 230, colour, 0.62)
    for x in steps(-92, 92, 19):
        length, phase = c.rand(220, 380), c.rand(0, 2)
        trail = [
            (x * (1 - i / 22) + 2.6 * i * math.sin(i * 0.9 + phase), 12 + length * i / 8)
            for i in range(9)
        ]
        c.stroke(trail, fade(pale, c.rand(0.35, 0.8)), 2.2, 1.4, 0.3)
    for x in (-30, 28, -10, 10):
        length, phase = c.rand(200, 300), c.rand(0, 6)
        for t in steps(0, 1, 70):
            middle = x * (1 + t * 0.4) + 20 * t * math.sin(t * 7 + phase)
            frill = petal(
                middle, 8 + t * length, 23 - 16 * t, 15 - 9 * t, 90 + 85 * math.sin(t * 46)
            )
            c.fill(frill, fade(mix(pale, colour, c.rand()), 0.5))
    c.fill(oval(0, 12, 98, 20), fade(tone(colour, -0.3), 0.6))
    side = curve("0,-98 58,-80 94,-30 102,12")
    bell = np.vstack([side, curve("102,12 0,2 -102,12"), side[::-1] * (-1, 1)])
    with c.inside(
        bell, Radial(0, -8, 104, f"{pale} {fade(colour, 0.85)} {fade(colour, 0.6)} {pale}")
    ):
        for angle in steps(-1.35, 1.35, 13):
            c.stroke(side * (math.sin(angle), 1), fade(pale, 0.55), 0.4, 2, 3)
        for x in (-33, -11, 11, 33):
            c.fill(petal(x / 3, -14, 44, 22, x * 1.5 - 90), "#fffbe880")
        c.stroke("-76,-38 -54,-68 -20,-85", "#ffffffb0", 0, 8, 0)
    for x in steps(-98, 98, 17):
        c.fill(oval(x, 4 + x * x / 1100, 7, 6), fade(pale, 0.85))
