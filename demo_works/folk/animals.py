"""A rooster for morning, a fox for afternoon and an owl for night."""

import numpy as np

from demo_works.folk.ornament import (
    CREAM,
    beads,
    bloom,
    daisy,
    feather,
    ground,
    rose,
    scalloped_edge,
    vine,
)
from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, Radial, down, ramp, tone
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
    ribbon,
    star,
)

INK = "#201828"


def rooster(c: Canvas) -> None:
    greens = "#187858 #68a838"
    ground(c, "#fff0c8 #fce4b8 #f8cca0", "#e8885890 #58a09890 #e8b03890")
    for angle in range(0, 360, 15):
        feather(c, *polar(330, 270, 130, angle), 92, angle, "#188890 #68c8c0")
    c.dot(330, 270, 165, Radial(330, 270, 165, "#58c0c0 #187888"))
    beads(c, oval(330, 270, 152), 50, 4, CREAM)
    for stem in (
        "480,930 240,880 100,720 90,440",
        "500,930 740,900 900,780",
        "560,70 760,80 930,160",
    ):
        vine(c, stem, 72, greens, "#d82830 #2858a8")
    plumes = (
        ("560,600 700,560 800,640 790,770", "#e87820"),
        ("560,580 720,480 860,540 890,680", "#188880"),
        ("560,570 700,400 860,390 940,520", "#d82838"),
        ("550,560 660,330 810,260 925,350", "#204898"),
        ("540,560 590,320 690,190 830,190", "#189868"),
    )
    for points, colour in plumes:
        c.stroke(points, CREAM, 30, 76, 92, 66, 4)
        c.stroke(
            points, Linear(560, 580, 900, 300, f"{tone(colour, -0.4)} {colour}"), 22, 66, 82, 56, 0
        )
        for index, (x, y, heading) in enumerate(along(curve(points), 11)[2:-2]):
            feather(
                c, x, y, 52 - abs(index - 3) * 4, heading, f"{CREAM} #f8b828 {tone(colour, -0.3)}"
            )
    for x in (420, 500):
        c.stroke([(x, 720), (x + 8, 790), (x - 4, 850)], "#e89018", 24, 13, 13)
        for angle in (185, 150, 15):
            c.fill(leaf(x - 4, 846, 54, 14, angle), "#e89018")
    for angle, length in ((-150, 74), (-118, 96), (-86, 104), (-54, 94), (-24, 76)):
        feather(c, 322, 250, length + 10, angle, "#d82030 #f85848")
    body = blob("""262,262 300,216 360,226 396,310 450,440 540,490 630,480! 630,610 560,716 450,752
        320,690 250,550 266,400""")
    with c.inside(body, Linear(250, 400, 600, 750, "#283878 #181838")):
        for row, y in enumerate(range(740, 440, -34)):
            for x in range(230 + row % 2 * 19, 650, 38):
                feather(c, x, y - 30, 52, 84, f"{ramp('#2858a8 #20a098', row / 8)} #182048 #f8c850")
        for row, y in enumerate(range(410, 230, -42)):
            for x in range(240, 470, 27):
                colour = ramp("#d83820 #f88820 #ffc838", row / 4)
                feather(
                    c,
                    x,
                    y - (x - 300) ** 2 / 500,
                    92,
                    98 - (x - 260) / 7,
                    f"{tone(colour, -0.25)} {colour} {CREAM}",
                )
        c.dot(312, 262, 58, "#ffd860")
    for angle in (52, 38, 24, 10, -4):
        feather(c, 380, 560, 250 - abs(angle - 14) * 1.3, angle, f"{CREAM} #d82838 #f88828 #ffd860")
    rose(c, 410, 574, 70, "#f8b828", "#d82838")
    c.fill([poly("270,244 204,262 266,274"), poly("266,278 218,290 270,296")], "#e87818")
    feather(c, 280, 290, 84, 100, "#d82030 #f85848")
    for radius, colour in ((21, "#d82030"), (15, CREAM), (9, INK)):
        c.dot(304, 256, radius, colour)
    spots = [
        (130, 850, 88),
        (110, 600, 62),
        (300, 910, 54),
        (860, 880, 82),
        (690, 860, 58),
        (100, 410, 48),
        (95, 100, 54),
        (620, 95, 50),
        (900, 105, 60),
        (540, 935, 40),
    ]
    bloom(c, spots, "#d82838 #2860b8 #f8a020 #e85890 #189890", greens)
    scalloped_edge(c, "#c82430", CREAM)


def fox(c: Canvas) -> None:
    greens = "#38a078 #a8c850"
    ground(c, "#146058 #0c4048 #142c40", "#68c0a080 #f8d88880 #f8988880")
    for stem in (
        "330,930 130,760 90,480 170,220 380,90",
        "620,940 880,800 920,480 830,220 560,80",
        "250,700 220,520 240,400",
        "720,480 740,340 690,200",
    ):
        vine(c, stem, 76, greens, "#f85048 #ffc848 #fff2d4")
    coat = Linear(350, 250, 650, 850, "#ff9830 #f06420 #c83c20")
    body = blob("400,440! 366,570 384,720 400,850! 620,850 680,740 630,600 556,440!")
    with c.inside(body, coat):
        c.stroke("540,840 530,720 620,650", "#a82c1c", 2, 9, 2)
        daisy(c, 612, 735, 56, "#ffc848", "#a82c1c")
        for x, y in c.scatter(26, 540, 500, 640, 660):
            c.fill(petal(x, y, 17, 6, 65), "#ffd890")
        for x in (418, 492):
            c.stroke(
                [(x, 660), (x + 4, 760), (x, 850)], down(660, 790, f"#d84c2000 {INK}"), 54, 40, 40
            )
        for row in range(5, -1, -1):
            for column in range(6 - row):
                x = 465 + (column - (5 - row) / 2) * 30
                feather(c, x, 450 + row * 33, 74, 90, f"#e8c8a0 {CREAM} #f8a060")
    tail = blob("660,730! 770,700 800,790 700,900 480,920 300,860 200,720! 340,770 500,800 620,790")
    c.line(tail, "#0c3840", 9, closed=True)
    with c.inside(tail, Linear(780, 700, 300, 900, "#d84820 #ff8828")):
        c.fill(poly("380,760 340,800 400,812 350,846 410,866 350,920 180,900 180,700"), CREAM)
        for x, y, heading in along(curve("760,750 690,845 560,864 470,856"), 7):
            for spread in (-36, 0, 36):
                feather(c, x, y, 44, heading + spread, f"{CREAM} #c83820")
    with c.at(474, 370, 1.08, -9):
        _fox_head(c)
    spots = [
        (130, 850, 80),
        (95, 590, 56),
        (140, 330, 66),
        (870, 600, 72),
        (880, 870, 64),
        (850, 320, 60),
        (190, 115, 62),
        (470, 85, 48),
        (810, 120, 70),
        (255, 520, 44),
        (740, 490, 42),
    ]
    bloom(c, spots, "#f86878 #ffc848 #78c8e8 #fff2d4 #e84040", greens)
    scalloped_edge(c, "#f8b840", "#a82c1c")


def _fox_head(c: Canvas) -> None:
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            c.fill(
                blob("30,-84! 76,-150 128,-186! 140,-110 118,-30!"),
                down(-186, -90, f"{INK} #e05820"),
            )
            feather(c, 116, -150, 96, 112, f"{CREAM} #f89880")
    head = mirrored(curve("0,-98 80,-80 128,-20 168,34! 90,76 34,124 0,138"))
    with c.inside(head, down(-98, 130, "#ffa038 #f06420")):
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.fill(blob("172,30! 100,12 44,44 14,120! 0,150! 170,150!"), CREAM)
                c.fill(leaf(34, 14, 58, 24, -24), INK)
                c.dot(60, -1, 4.5, CREAM)
                c.dot(88, 48, 15, "#f8988890")
                beads(c, curve("36,-16 62,-32 96,-30"), 6, 3)
                feather(c, 4, -34, 40, -52, f"{CREAM} #c83820")
        feather(c, 0, -30, 56, -90, f"{CREAM} #c83820")
    c.fill(blob("-20,112 0,106 20,112 0,138"), INK)


def owl(c: Canvas) -> None:
    greens = "#2888a0 #68c8a8"
    ground(c, "#182058 #302068 #581c60", "#ffe08890 #88b8f880 #f890c080")
    c.glow(500, 400, 520, "#88a0f8", 0.6)
    c.dot(500, 400, 300, Radial(420, 300, 420, "#fffae0 #ffd880"))
    beads(c, oval(500, 400, 318), 70, 5, "#ffd880")
    for x, y, size in (
        (90, 95, 42),
        (250, 75, 22),
        (905, 100, 48),
        (740, 66, 22),
        (75, 270, 26),
        (930, 280, 24),
    ):
        c.fill(star(x, y, size, size * 0.42, 8), "#ffd060")
        c.fill(star(x, y, size * 0.5, size * 0.22, 8), "#e86838")
    for stem in (
        "220,790 100,640 120,380",
        "780,770 900,620 880,380",
        "480,900 300,930 70,900",
        "520,900 720,940 930,880",
    ):
        vine(c, stem, 74, greens, "#f878a8 #ffd060")
    for angle in (68, 112, 79, 101, 90):
        feather(c, 500, 700, 200, angle, f"#78304c #e88848 {CREAM}")
    bough = curve("20,810 250,770 520,776 760,756 980,700")
    c.fill(ribbon(bough, 50, 40, 20), "#a85838")
    beads(c, bough, 44, 3.6, "#ffd8a0")
    with c.inside(oval(500, 560, 176, 204), "#f8d8a8"):
        for row, y in enumerate(range(730, 400, -36)):
            for x in range(330 + row % 2 * 20, 690, 40):
                feather(c, x, y - 20, 60, 90, f"#e0a068 {CREAM} {ramp('#208898 #e84858', row / 8)}")
    for flip in (False, True):
        with c.at(500, 0, flip=flip):
            for row, colour in enumerate(("#2858b0", "#1888b0", "#28b0a8", "#e87838")):
                for column in range(3):
                    feather(
                        c,
                        118 + column * 22,
                        570 - row * 52 - column * 14,
                        170 - row * 20,
                        94 - row * 4 - column * 4,
                        f"{tone(colour, -0.3)} {colour} {CREAM} {colour}",
                    )
            c.fill([petal(x, 742, 52, 19, 90) for x in (38, 57, 76)], "#ffc040")
    with c.at(500, 340):
        _owl_head(c)
    spots = [
        (130, 720, 72),
        (105, 460, 54),
        (150, 900, 62),
        (870, 820, 78),
        (890, 560, 58),
        (320, 880, 50),
        (690, 885, 56),
        (865, 400, 40),
    ]
    bloom(c, spots, "#f868a0 #ffb840 #88d0f8 #f86848 #c098f8", greens)
    scalloped_edge(c, "#28a8a8", "#182058")


def _owl_head(c: Canvas) -> None:
    head = mirrored(curve("0,-116 90,-120 178,-176! 172,-80 184,10 130,100 0,132"))
    with c.inside(head, down(-170, 130, "#682850 #b84848")):
        for x, y in c.scatter(46, -170, -140, 170, -70):
            c.fill(petal(x, y, 15, 7, 90), "#ffc888")
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            for angle in range(0, 360, 18):
                feather(c, 80, 6, 92, angle, f"{CREAM} #f8a048")
            for radius, colour in ((56, "#682850"), (49, "#ffc828"), (31, INK)):
                c.dot(80, 6, radius, colour)
            c.fill(ribbon(arc(80, 6, 40, 20, 160), 0, 7, 0), "#f08018")
            c.stroke("0,-10 50,-78 120,-104 178,-176", "#381c48", 8, 26, 20, 2)
    for x in (-80, 80):
        c.fill(oval(-11, -6, 9) + np.array([x, 0]), "#ffffff")
    c.fill(petal(0, 104, 84, 42, -90), down(20, 104, "#ffc040 #e06820"))
