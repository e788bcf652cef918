"""Views with water in them: the lighthouse, the mountain lake and the river of lanterns."""

import math

import numpy as np

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, across, down, fade, mix
from demo_works.kit.finish import reflect
from demo_works.kit.land import glitter, hill, peak, ripples, rock, rough
from demo_works.kit.plants import foliage, forest, frond, grass, meadow, pine, tree
from demo_works.kit.shapes import along, arch, blob, curve, leaf, oval, poly, rect, under
from demo_works.kit.sky import cloud, flock, moon, sky, stars, streaks, sun
from demo_works.kit.vessels import sailboat


def lighthouse(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 640, "#1d2a66 #4c4a9a #b8609c #ff8d6e #ffd27f", "#f08aa070")
    stars(c, 170, 300)
    sun(c, 235, 575, 58, "#ffd98a")
    cloud(c, 900, 520, 560, "#ffc9a0 #d9739a #7c559e", 0.46)
    cloud(c, 130, 350, 400, "#ffc0a0 #c9689a #98589c", 0.26)
    cloud(c, 470, 130, 300, "#d48ab8 #7458a8 #40448e", 0.2)
    streaks(c, 10, 400, 600, "#ff9f8a #fff0b0")
    hill(c, "300,640 420,604 520,616 700,580 1010,600", "#8a5a9c #c8789a", 70)
    c.fill(rect(0, 635, 1000, 370), down(635, 1000, "#f09a88 #6a62a8 #234a86 #12305c"))
    ripples(c, 900, 638, 1000, "#ffb49a #16306a #4f8fc0 #2a3c80")
    glitter(c, 235, 637, 930, "#fff6c8 #ffc070 #ff8a70")
    sailboat(c, 105, 745, 0.75, "#fff0dc", "#3a2448")
    top = curve("450,690 530,632 700,606 860,612 1010,570")
    face = rough(c, "1010,1010 400,1010 372,900 440,810 450,690")
    with c.inside(poly([*face, *top]), Linear(400, 700, 900, 900, "#d9806a #70406a #2c2450")):
        for y in range(720, 1020, 42):
            for x in range(400 + y % 4 * 20, 1020, 84):
                stone = mix("#d07c6c", "#3a2c5c", (x + y - 1100) / 650 + c.rand(-0.15, 0.15))
                rock(c, x + c.rand(-24, 24), y + c.rand(-14, 14), c.rand(52, 84), stone)
        turf = poly([*top, *rough(c, "1010,760 800,700 600,700 450,700")])
        c.fill(turf, Linear(480, 620, 900, 760, "#b4b060 #4c7a54 #24484c"))
    for x, y, size in ((345, 930, 62), (255, 975, 44), (440, 990, 90), (70, 965, 36)):
        for fx, fy in c.scatter(70, x - size * 1.7, y + size * 0.1, x + size, y + size * 0.5):
            c.fill(leaf(fx, fy, c.rand(14, 46), 5, c.rand(-9, 9)), "#ffeef0a0")
        rock(c, x, y, size, "#5c3c68")
    c.stroke("646,664 700,684 840,680 1010,716", "#e8b898a0", 14, 18, 26)
    for x, height in ((925, 150), (975, 200)):
        pine(c, x, 660, height, "#24284c", "#8c6884")
    _light_station(c)
    fence = curve("470,680 600,690 760,700 1000,748")
    c.line(fence - (0, 15), "#f8dcc8", 2.2)
    for x, y, _ in along(fence, 26):
        c.line([(x, y), (x, y - 24)], "#f8dcc8", 3.4)
    grass(c, [(x, y + 8) for x, y, _ in along(fence, 300)], 20, "#24484c #4c7a54 #b4b060")
    for x, y in ((565, 655), (735, 655), (885, 650)):
        foliage(c, x, y, 28, 17, "#203c48 #4c7a54 #d8b068", 8)
    hill(c, "560,1010 700,930 860,880 1010,800", "#2c5a48 #122a38")
    grass(
        c,
        [(x, y + (1000 - x) * 0.42) for x, y in c.scatter(500, 580, 815, 1000, 1000)],
        55,
        "#14303a #3c6c4c #8ca458",
    )
    spots = [(x, y + (1000 - x) * 0.4) for x, y in c.scatter(70, 620, 800, 1000, 990)]
    meadow(c, spots, 11, "#ff9ab8 #ffd6e0 #f070a0")
    flock(c, 400, 400, 6, "#3a2858", 40)


def _light_station(c: Canvas) -> None:
    beam = "#ffd8a000 #ffd8a01c #fff0b878"
    for spread in (1, 0.8, 0.55, 0.3):
        for x, y, far in ((-10, 170, -250), (1010, 225, 1200)):
            half = abs(x - 650) * 0.16 * spread
            c.fill(poly([(650, 222), (x, y - half), (x, y + half)]), across(far, 650, beam))
    c.fill(rect(715, 572, 165, 82), across(715, 880, "#f8d4c0 #a88cb4"))
    c.fill(rect(832, 500, 18, 50), "#6c3c58")
    c.fill(poly("702,576 735,524 860,524 893,576"), across(700, 890, "#d8504c #6c2c50"))
    for x in (745, 790, 835):
        c.glow(x + 10, 610, 42, "#ffc060", 0.8)
        c.fill(arch(x, 592, 21, 34), "#ffe08a")
    with c.inside(poly("612,268 688,268 718,662 650,670 582,662"), "#fff2e0"):
        for y in (325, 455, 585):
            c.stroke([(570, y - 6), (650, y + 6), (730, y - 6)], "#e0403e", 64)
        c.cover(across(590, 715, "#ffc08050 #ffc08000 #40286870 #281c58c0"))
    for y, height in ((375, 32), (503, 34), (622, 46)):
        c.fill(arch(636, y, 20, height), "#33244e")
    c.fill(rect(622, 196, 56, 60), "#ffe590")
    c.fill([poly("596,254 704,254 688,276 612,276"), rect(648, 140, 4, 26)], "#2c2048")
    c.fill(blob("610,198! 628,172 650,160! 672,172 690,198!"), across(610, 690, "#e05048 #54244c"))
    for x in range(598, 704, 13):
        c.line([(x, 232), (x, 256)], "#2c2048", 2.2)
    c.line("598,232 702,232", "#2c2048", 3)
    c.glow(650, 218, 130, "#fff4c0")


def mountain_lake(c: Canvas) -> None:
    sky(c, 560, "#1f6cb8 #62b0dc #cfe8e4 #ffe8c0", "#ffffff70")
    sun(c, 130, 130, 40, "#fff0c0")
    cloud(c, 820, 290, 480, "#ffffff #dbe8f4 #8fbcdc", 0.42)
    cloud(c, 290, 300, 380, "#ffffff #f0eef0 #b0d4e4")
    cloud(c, 480, 80, 260, "#ffffff #b8d8f0 #58a0d8", 0.18)
    peak(c, 190, 270, 330, 590, "#a8a4c4 #5468a8 #a8ccd8", "#fff4e8")
    peak(c, 830, 240, 360, 590, "#a89cbc #485c9c #98c0d0", "#fff4e8")
    peak(c, 520, 135, 420, 600, "#c09c98 #3a4c90 #78a8bc", "#fff6e6")
    forest(c, hill(c, "-10,500 200,540 500,575 760,545 1010,490", "#4a8890"), 170, 42, "#3c7c88")
    forest(c, hill(c, "-10,560 200,585 420,612", "#24605c"), 50, 85, "#1e5458")
    forest(c, hill(c, "600,612 800,585 1010,560", "#24605c"), 50, 90, "#1a4c52")
    for x in (120, 165, 200, 300, 335, 665, 770, 805, 860):
        tree(c, x, 616, c.rand(38, 80), "#a8601c #f0a828 #ffe070")
    reflect(c, 610, 4, 0.82)
    c.fill(rect(0, 610, 1000, 400), down(610, 1000, "#30c0b858 #10889880 #08486cb0"))
    ripples(c, 260, 612, 1000, "#d8fff4 #0c5c78")
    with c.at(540, 800, 1.15):
        for radius in (150, 190, 240):
            c.line(oval(0, 22, radius, radius / 8), "#d8fff448", 1.6, closed=True)
        c.soft(oval(0, 36, 115, 16), "#701c28a0", 4)
        c.fill(blob("-58,6! -56,-38 -40,-52 -24,-38 -22,6!"), across(-58, -22, "#ffd04c #d8841c"))
        c.dot(-39, -63, 11, "#e8a880")
        c.fill([oval(-39, -70, 21, 4), oval(-39, -74, 11, 8)], "#54341e")
        dog = blob("30,4! 36,-16 50,-30 54,-46 66,-49 72,-43! 85,-39 82,-32 69,-29! 70,-12 68,4!")
        c.fill(dog, across(30, 80, "#f0b060 #b86830"))
        c.fill([oval(57, -37, 4.5, 10, 12), oval(84, -38, 2.6), oval(67, -42, 1.5)], "#54301e")
        c.stroke("52,-28 68,-25", "#e03830", 4)
        c.stroke("34,-4 22,-12 20,-26", "#e0a058", 7, 2)
        hull = blob("-135,-18! -90,-2 0,4 90,-2 135,-18! 108,22 0,29 -108,22")
        c.fill(hull, down(-10, 30, "#f85a3c #a81e2c"))
        c.stroke("-135,-18 -90,-2 0,4 90,-2 135,-18", "#ffe0b0", 3.5)
        c.stroke("-14,-48 -62,30 -74,50", "#f0c080", 4, 4, 4, 13)
        c.stroke("-46,-40 -50,-22 -36,-12", "#c87818", 9, 7)
        c.fill([oval(-36, -12, 4.5), oval(-18, -42, 4.5)], "#e8a880")
    for x, y, size in ((40, 930, 120), (190, 985, 90), (310, 1005, 50), (900, 990, 110)):
        rock(c, x, y, size, "#7c7488")
    pine(c, 35, 900, 560, "#0e3638", "#5c9c54")
    pine(c, 968, 960, 430, "#0e3638", "#5c9c54")
    for x, y in ((20, 890), (90, 915), (975, 940), (910, 960)):
        foliage(c, x, y, 62, 42, "#143c30 #3c7c40 #b8c850")
    grass(
        c,
        c.scatter(130, 0, 985, 260, 1020) + c.scatter(130, 740, 990, 1000, 1020),
        70,
        "#1c4c38 #a8c050",
    )
    meadow(c, c.scatter(20, 10, 930, 240, 995), 12, "#f078b0 #b070e0")
    meadow(c, c.scatter(18, 760, 940, 990, 995), 12, "#ffffff #ffe070")
    flock(c, 730, 95, 4, "#1c3c68")


def lantern_river(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 640, "#101c4c #27508c #5ca0b0 #d8e4c0", "#88b8d870")
    stars(c, 260, 420)
    moon(c, 560, 215, 78)
    streaks(c, 9, 120, 380, "#6c90c8 #d0e8e0")
    towers = (
        ("#5c98ac", ((400, 400, 80), (560, 440, 90), (690, 380, 75), (250, 370, 80))),
        ("#34708c", ((300, 330, 85), (760, 330, 90), (450, 510, 70), (650, 520, 60))),
        ("#16465e", ((110, 240, 135), (915, 190, 150))),
    )
    for colour, row in towers:
        for x, y, width in row:
            _karst(c, x, y, width, colour)
        c.haze(rect(0, 470, 1000, 230), "#d8ecdca0", 3, 5)
    for x in (*range(0, 330, 40), *range(720, 1020, 40)):
        foliage(c, x, 636, 38, c.rand(22, 46), "#0c2c3c #2c6c68", 11)
    for x, y in ((90, 622), (175, 626), (810, 624)):
        c.fill(rect(x, y, 56, 30), "#c8c0b0")
        roof = blob("-18,-6! 0,-9 10,-24! 46,-24! 56,-9 74,-6! 60,3! -4,3!")
        c.fill(roof + np.array([x, y]), "#14243c")
        c.glow(x + 28, y + 16, 60, "#ffa840")
        c.fill([rect(x + 10, y + 8, 12, 15), rect(x + 34, y + 8, 12, 15)], "#ffd870")
    for x, y in c.scatter(32, 180, 40, 980, 520):
        if math.hypot(x - 560, y - 215) > 110:
            _lantern(c, x, y, c.rand(0.3, 0.7) + (520 - y) / 900)
    reflect(c, 655, 6, 0.72)
    c.fill(rect(0, 655, 1000, 350), down(655, 1000, "#1c587830 #0a1c48a0"))
    ripples(c, 260, 660, 1000, "#b8e0d8 #0c2848")
    glitter(c, 345, 835, 980, "#ffd070 #f06830")
    with c.at(480, 812, 1.25):
        ink = "#0c1428"
        c.glow(-108, -62, 190, "#ffa040", 0.9)
        for line in range(12):
            left = line * 9 - 150 + c.rand(-14, 14)
            c.fill(leaf(left, 17 + line * 5, 300 - line * 20, 5, 0), fade(ink, 0.7 - line / 20))
        c.stroke("-175,-14 -120,4 0,8 120,4 170,-10", ink, 7, 17, 17, 7)
        c.fill(blob("8,2! 12,-40 6,-70 22,-92 40,-76 44,-40 52,2! 36,2! 29,-30! 22,2!"), ink)
        c.fill(
            [
                poly("-12,-96 22,-120 56,-94"),
                oval(22, -95, 9),
                blob("84,2! 74,-18 86,-36! 82,-42! 114,-42! 110,-36! 122,-18 112,2!"),
            ],
            ink,
        )
        c.line("-22,-170 82,24", ink, 3)
        c.stroke("26,-80 42,-70 38,-58", ink, 10, 6)
        c.stroke("-66,4 -76,-70 -108,-100 -108,-70", ink, 4, 2)
        c.fill(
            blob(
                "-26,2! -28,-8! -42,-24 -38,-44 -42,-56! -62,-57! -40,-65 "
                "-30,-56 -28,-40 -12,-26 6,0! -18,-8!"
            ),
            ink,
        )
        _lantern(c, -108, -62, 0.9)
    for x, y in ((110, 800), (190, 915), (760, 880), (880, 770), (620, 945), (930, 930)):
        for drop in range(20, 60, 6):
            c.fill(leaf(x - 22 + c.rand(-6, 6), y + drop, 44, 4, 0), fade("#ffb050", 1 - drop / 62))
        _lantern(c, x, y, (y - 560) / 330)
    for stem in ("-10,20 120,30 270,100", "-10,60 70,110 130,210", "30,-10 200,0 350,40"):
        frond(c, stem, 78, "#06182c #1c5058", 11)


def _karst(c: Canvas, x: float, y: float, width: float, colour: str) -> None:
    flanks = [(-1.5, 1), (-0.9, 0.6), (-0.6, 0.16), (-0.1, 0), (0.45, 0.14), (0.75, 0.56), (1.5, 1)]
    skyline = rough(c, curve(poly(flanks) * (width, 660 - y) + (x, y))[::3], 0.2, 2)
    with c.inside(under(skyline, 660), down(y, 720, f"{colour} {colour} #9cc8bc")):
        for cx, cy in c.scatter(50, x - width, y, x + width, 600):
            streak = leaf(cx, cy, c.rand(30, 110), c.rand(4, 12), c.rand(84, 96))
            c.fill(streak, fade(c.pick("#c8e8d8 #0c2c48"), 0.13))
    for bx, by, _ in along(skyline, 26)[4:-4]:
        foliage(c, bx, by + 6, width / 7, width / 11, f"{colour} {mix(colour, '#8cc8a8', 0.3)}", 7)


def _lantern(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, scale, c.rand(-10, 10)):
        c.glow(0, 4, 66, "#ff9c40", 0.75)
        paper = blob("-11,20! -17,-8 0,-22 17,-8 11,20!")
        c.fill(paper, down(-22, 20, "#f0582c #ffac40 #fff0a0"))
        c.fill(oval(0, 20, 11, 3), "#fffbe0")
