"""Three windows: a kingfisher, a peacock and a ship under the sun."""

import math
from itertools import pairwise

import numpy as np

from demo_works.glass.glazing import (
    LEAD,
    backlight,
    border,
    glass_leaf,
    pane,
    rosette,
    sector,
    shards,
)
from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, Radial, across, down, mix, ramp
from demo_works.kit.shapes import (
    along,
    arc,
    blob,
    curve,
    leaf,
    oval,
    petal,
    polar,
    poly,
    rect,
    ribbon,
    steps,
    under,
)


def kingfisher(c: Canvas) -> None:
    x: float
    y: float
    dawn = Radial(430, 380, 760, "#fff6c0 #ffe070 #ffa858 #f0688c #8c4cc0 #3c48b8")
    shards(c, rect(0, 0, 1000, 720), dawn, 78)
    for angle in range(0, 360, 15):
        pane(c, sector(470, 390, 268, 300, angle, angle + 15), c.pick("#fff8dc #ffd040"))
    shards(
        c,
        under(curve("0,690 300,650 650,690 1000,640"), 1000),
        Linear(300, 650, 600, 1050, "#90e8d8 #18a8c8 #1458c0 #242c90"),
        42,
        3.4,
    )
    for x, tip_x, tip_y in (
        (860, 800, 330),
        (900, 960, 400),
        (930, 880, 210),
        (830, 740, 560),
        (70, 50, 470),
        (100, 170, 600),
        (880, 985, 620),
    ):
        blade = curve([(x, 990), (x * 0.8 + tip_x * 0.2, (900 + tip_y) / 2), (tip_x, tip_y)])
        shards(c, ribbon(blade, 26, 38, 28, 0), down(200, 900, "#c0e030 #18984c #0c6448"), 90)
    for x, y in ((905, 330), (820, 470), (72, 610)):
        pane(c, ribbon(curve([(x, y), (x + 6, 990)]), 9), "#58a030")
        pane(c, oval(x, y, 18, 62), "#a8481c")
    perch = ribbon(curve("-10,770 200,700 480,628 720,640"), 56, 42, 32, 14)
    shards(c, perch, across(0, 700, "#6c3420 #b86c2c"), 70)
    _kingfisher(c)
    for x, y, radius in ((170, 905, 125), (470, 850, 90), (760, 920, 140), (420, 965, 80)):
        for angle in range(20, 340, 40):
            wedge = np.vstack([arc(0, 0, radius, angle, angle + 40), [(0, 0)]])
            pane(c, wedge * (1, 0.4) + (x, y), c.pick("#20a048 #68c030 #0c7c50"))
    for x, y, size in ((200, 890, 112), (720, 895, 135)):
        for spread in (82, 56, 28, 0):
            for side in {spread, -spread}:
                colour = mix("#fff0f0", "#f04890", spread / 85)
                pane(c, leaf(x, y, size, size * 0.42, side - 90), colour)
        pane(c, oval(x, y - 8, 20, 13), "#ffc828")
    bough = curve("1010,190 860,110 680,80 540,30")
    pane(c, ribbon(bough, 26, 8), "#8c4c24")
    for index, (x, y, heading) in enumerate(along(bough, 12)):
        glass_leaf(c, x, y, c.rand(80, 115), heading + (-50 if index % 2 else 50))
    for x, y, size in ((900, 125, 52), (720, 95, 44), (90, 100, 56), (190, 66, 38), (62, 205, 40)):
        glass_leaf(c, x, y, size * 2, c.rand(0, 90))
        rosette(c, x, y, size, c.pick("#fff0f4 #ffb0cc"), 5)
    border(c, "#0c8c78 #1468c0 #18a8b0")
    backlight(c)


def _kingfisher(c: Canvas) -> None:
    for angle in (50, 60, 70):
        pane(c, petal(560, 580, 190, 42, angle), "#1448c8")
    for x in (440, 478):
        pane(c, ribbon(curve([(x + 14, 570), (x, 622), (x - 12, 652)]), 14, 20, 10), "#f03820")
    body = blob("366,330 350,430 392,540 480,598 590,610! 604,500 570,380 510,300")
    shards(c, body, Linear(350, 380, 520, 600, "#ffa020 #f86010 #d83810"), 52)
    wing = blob("486,340! 452,420 490,530 650,650! 636,500 590,380 530,320")
    with c.inside(wing, "#1060e0"):
        for row, colour in enumerate(("#1434b0", "#1060e0", "#0c98e8", "#18c8e0", "#0c80e0")):
            for column in range(6):
                x, y = 490 + column * 27 - row * 16, 490 - row * 44 - column * 12
                pane(c, petal(x, y - 20, 210 - row * 27, 44, 56 + column * 2), colour, 3.8)
    c.line(wing, LEAD, 6, closed=True)
    head = blob("336,272! 364,206 440,176 516,206 550,280 556,352! 470,366 366,356")
    shards(c, head, down(180, 360, "#20d0e8 #0c78e0 #1440c0"), 38)
    pane(c, blob("344,268! 400,250 480,272! 470,304! 404,290"), "#ff7818")
    pane(c, blob("480,272! 540,292 544,330! 470,304!"), "#fffaf0")
    pane(c, blob("340,300! 390,316 424,362! 362,372!"), "#fffaf0")
    pane(c, poly("350,256 150,300 362,288"), "#3c3c68")
    pane(c, poly("362,288 150,300 350,312"), "#e05828")
    pane(c, oval(402, 260, 17), "#181028")
    c.dot(396, 254, 5, "#ffffff")


def peacock(c: Canvas) -> None:
    sunset = Linear(0, 0, 1000, 560, "#5828b0 #c02888 #f04840 #ff9820 #ffd848")
    shards(c, rect(0, 0, 1000, 800), sunset, 74)
    for reach, count, size in ((545, 15, 1), (440, 14, 0.92), (335, 11, 0.82), (235, 8, 0.68)):
        for angle in steps(-188, 8, count):
            share = (angle + 188) / 196
            with c.at(500, 680, 1, angle):
                plume = ramp("#1478c8 #0ca098 #20a848 #90c828", share + (545 - reach) / 1400)
                pane(c, petal(40, 0, reach, 134 * size, 0), plume)
                for barb in (0.5, 0.6, 0.7):
                    tips = [
                        (reach * (barb + 0.1), side * 54 * size * (barb + 0.25)) for side in (-1, 1)
                    ]
                    c.line([tips[0], (reach * barb, 0), tips[1]], LEAD, 2.4)
                with c.at(reach - 24, 0, size):
                    pane(c, petal(-70, 0, 116, 84, 0), ramp("#f078c0 #ffd030 #ff8820", share))
                    pane(c, oval(8, 0, 28), "#28e0d8")
                    pane(c, oval(3, 0, 15), "#2420b0")
    shards(
        c,
        under(curve("0,800 250,770 600,800 1000,760"), 1000),
        across(0, 1000, "#20308c #0c6c70 #187838 #789820"),
        70,
    )
    for x in (474, 526):
        pane(c, ribbon(curve([(x, 820), (x + 4, 880), (x - 4, 930)]), 16, 11), "#e8a848")
        pane(c, poly([(x - 30, 944), (x - 2, 920), (x + 26, 944)]), "#e8a848")
    for side in (-1, 1):
        for index in range(4):
            wing = petal(500 + side * 40, 650, 200 - index * 22, 58, 90 - side * (14 + index * 12))
            pane(c, wing, ramp("#c85818 #ffd890", index / 3))
    body = blob("""500,850 426,790 420,700 468,600 488,510 470,458! 446,440 452,398 494,382 532,412
        542,500 548,600 582,700 574,790""")
    shards(c, body, down(380, 850, "#20a8f8 #1450e8 #2420a8"), 48)
    for angle in (-112, -88, -64, -40):
        c.line([(496, 384), polar(496, 384, 56, angle)], LEAD, 4)
        pane(c, oval(*polar(496, 384, 62, angle), 11), "#fff8e0")
    pane(c, poly("450,412 400,440 452,440"), "#ffe090")
    pane(c, leaf(458, 420, 54, 25, -8), "#ffffff", 3)
    c.dot(482, 416, 7.5, LEAD)
    blooms = (
        (110, 870, 78, "#f02848"),
        (270, 915, 58, "#ff88b0"),
        (360, 840, 36, "#fff0e0"),
        (720, 890, 70, "#ff9020"),
        (890, 850, 60, "#fff0e0"),
        (850, 950, 42, "#b048e0"),
    )
    for x, y, radius, colour in blooms:
        for _ in range(3):
            glass_leaf(c, x, y, radius * 1.75, c.rand(0, 360))
        rosette(c, x, y, radius, colour, 8)
        rosette(c, x, y, radius * 0.55, colour, 5)
    border(c, "#ffb820 #e87818 #c82838")
    backlight(c)


def sun_ship(c: Canvas) -> None:
    radii = (95, 190, 300, 420, 560, 720, 900, 1100)
    for ring, (inner, outer) in enumerate(pairwise(radii)):
        for ray in range(32):
            colour = ramp("#ffe048 #ffa020 #f85038 #c02880 #5830b0 #1c2c98", ring / 6 + ray % 2 / 7)
            pane(c, sector(240, 270, inner, outer, ray * 11.25, (ray + 1) * 11.25), colour)
    for angle in range(0, 360, 30):
        pane(c, leaf(*polar(240, 270, 60, angle), 135, 50, angle), "#fff4b0")
    shards(c, oval(240, 270, 98), Radial(240, 270, 120, "#fffce0 #ffd020"), 62)
    for x, y, size in ((880, 110, 30), (770, 70, 18), (930, 240, 20), (915, 440, 24)):
        rosette(c, x, y, size, "#fff8d8", 5)
    for x, y, scale in ((130, 560, 1), (520, 95, 0.7)):
        with c.at(x, y, scale):
            puff = blob("-130,30! -110,-4 -66,-12! -30,-52 30,-34! 80,-30 104,2! 150,30!")
            shards(c, puff, down(-50, 30, "#fffaf0 #ffc8d8"), 56)
    _swell(c, 670, 20, "#58d8d0 #2088d8")
    with c.at(600, 720, 1, -6):
        _ship(c)
    _swell(c, 815, 130, "#20c0c0 #1860d0")
    _swell(c, 920, 30, "#1060c8 #0c9888")
    for x, y, angle in ((190, 800, -35), (820, 915, 20)):
        with c.at(x, y, 1, angle):
            pane(c, poly("-40,0 -92,-30 -80,0 -92,30"), "#f84820")
            shards(c, leaf(-56, 0, 140, 62, 0), across(-50, 80, "#f86818 #ffd030"), 34)
            c.dot(56, -5, 5, LEAD)
    border(c, "#18984c #88c030 #0c7868")
    backlight(c)


def _swell(c: Canvas, level: float, shift: float, palette: str) -> None:
    for x in range(-200, 1100, 215):
        with c.at(x + shift, level + 16 * math.sin(x), c.rand(0.95, 1.2)):
            wave = blob(
                "-130,50! -50,10 10,-52 76,-58 106,-18! 70,-22 58,14 130,50! 130,190! -130,190!"
            )
            colour = ramp(palette, x / 1000)
            shards(
                c, wave, down(-60, 170, f"{mix(colour, '#d8fff0', 0.4)} {colour} #14247c"), 46, 2
            )
            pane(c, ribbon(curve("-60,14 8,-50 74,-56 106,-18"), 0, 20, 28, 4), "#f4fffc")


def _ship(c: Canvas) -> None:
    for x, height, width in ((-120, 400, 150), (70, 520, 200)):
        pane(c, rect(x - 6, -height, 12, height), "#a86028")
        pane(c, blob("0,0! 44,-4 112,16! 50,26 0,38!") + np.array([x + 6, -height]), "#28d0a0")
        for top, depth, span in ((0.89, 0.27, 0.76), (0.59, 0.41, 1)):
            for stripe, (a, b) in enumerate(
                zip(steps(-0.5, 0.3, 5), steps(-0.3, 0.5, 5), strict=True)
            ):
                sides = [
                    curve([(s, 0), (s * 1.1 + 0.13, 0.5), (s * 1.1, 1 - 0.1 * math.cos(s * 3))])
                    for s in (a, b)
                ]
                cloth = np.vstack([sides[0], sides[1][::-1]]) * (width * span, height * depth)
                red = stripe % 2 and span == 1
                pane(c, cloth + np.array([x, -height * top]), "#e82030" if red else "#fff6dc")
    pane(c, blob("180,-400! 270,-240 330,-120! 214,-110! 218,-250"), "#fff6dc")
    hull = blob(
        "-260,-120! -170,-110! -160,-62! 40,-50 200,-76! 340,-126! 240,-20 170,70! -200,70!"
    )
    shards(c, hull, down(-120, 70, "#e89030 #a84818 #682818"), 34, 3)
    pane(c, ribbon(curve("-232,-44 30,-22 258,-48"), 24), "#ffc828")
    for x in range(-170, 210, 62):
        pane(c, oval(x, -24 - (x - 20) ** 2 / 2900, 17), c.pick("#e82030 #18a8d8 #fff6dc"))
