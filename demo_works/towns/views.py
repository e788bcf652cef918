"""Three towns: a harbour in the morning, white houses at sunset, a canal on a winter night."""

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Linear, across, down, fade
from demo_works.kit.finish import reflect
from demo_works.kit.land import glitter, hill, ripples, rock
from demo_works.kit.plants import bough, flower, foliage, pine, tree, veined_leaf
from demo_works.kit.shapes import (
    along,
    arc,
    arch,
    blob,
    height_at,
    leaf,
    oval,
    poly,
    rect,
    star,
)
from demo_works.kit.sky import bird, cloud, flock, moon, sky, stars, streaks, sun
from demo_works.kit.vessels import fishing_boat, sailboat
from demo_works.towns.buildings import canal_house, cube_house, domed_church, tall_house, wall

PLASTER = "#f8b838 #f07848 #f8a0a0 #e8504c #fce0a8 #f89858 #88c0c8 #fcd060 #e87888 #fff0d8"


def harbour(c: Canvas) -> None:
    sky(c, 720, "#2c80c8 #78c0e4 #d0ecec #fff0d0", "#ffffff70")
    sun(c, 150, 330, 38, "#fff4c8")
    cloud(c, 230, 600, 560, "#fffaec #f4e8e4 #c0dcec", 0.32)
    cloud(c, 560, 220, 440, "#ffffff #dce8f4 #80bce4")
    cloud(c, 1180, 130, 400, "#ffffff #d0e4f4 #58a4dc", 0.24)
    cloud(c, 130, 110, 300, "#ffffff #c8e0f4 #58a4dc", 0.2)
    hill(c, "60,715 170,660 270,668 400,590 520,600 700,560", "#78a8c0 #b8d8d8", 160)
    c.fill(rect(0, 712, 420, 59), down(712, 770, "#58b0d0 #68c4cc"))
    slope = hill(c, "400,740 470,620 620,450 860,300 1100,220 1345,170", "#78a040 #1c5040", 420)
    for x, y, _ in along(slope, 44)[6:]:
        tree(c, x, y + c.rand(25, 70), c.rand(55, 95), "#1c4c3c #589040 #c8d860")
    for x in (760, 790, 1130, 1160, 1290):
        foliage(c, x, height_at(slope, x) - 14, 12, 62, "#10342c #488048", 9)
    _bell_tower(c, 930, 360)
    for y in range(385, 760, 72):
        x = 380 + (750 - y) * 1.3
        while x < 1340:
            width, foot = c.rand(58, 92), y + c.rand(-14, 8)
            tall_house(c, x, foot, width, c.random.randint(2, 3), c.pick(PLASTER))
            if c.rand() < 0.4:
                foliage(c, x + width * 1.2, foot - 26, 30, 32, "#184838 #4c8c40 #b8d058", 10)
                x += 26
            x += width * 1.16
    c.fill(rect(300, 728, 1040, 42), down(728, 770, "#f0d8b0 #a08470"))
    c.fill([arch(x, 742, 26, 28) for x in range(420, 1330, 74)], "#4c4050")
    for x in range(470, 1320, 105):
        c.line([(x, 704), (x, 730)], "#5c4038", 2)
        c.fill(arc(x, 726, 32, 212, 328), c.pick("#fff8e8 #e83c38 #2888c0"))
    c.fill(poly("318,728 322,668 340,668 344,728"), across(318, 344, "#f85040 #982030"))
    c.fill([rect(324, 654, 14, 14), poly("319,655 331,642 343,655")], "#fff4dc")
    reflect(c, 770, 8, 0.7)
    c.fill(rect(0, 770, 1340, 240), down(770, 1000, "#10a0b070 #0870a0b0 #0c4880e0"))
    c.fill(rect(0, 712, 300, 58), down(712, 770, "#10a0b000 #10a0b070"))
    ripples(c, 700, 772, 1000, "#e0fff8 #085888 #48d0d0")
    glitter(c, 150, 714, 900, "#ffffff #fff4c8")
    for x, y, size in ((290, 765, 34), (245, 772, 20), (345, 775, 24)):
        rock(c, x, y, size, "#98847c")
    sailboat(c, 70, 735, 0.4, "#ffffff", "#284878")
    for x, y, hull in (
        (560, 815, "#f8b828"),
        (930, 830, "#f8f4e8"),
        (1220, 850, "#28a078"),
        (720, 925, "#e83c30"),
        (1060, 960, "#2070d0"),
    ):
        fishing_boat(c, x, y, (y - 690) / 180, hull)
    sailboat(c, 260, 935, 1.5, "#fffaf0", "#1c4c90")
    flock(c, 420, 370, 5, "#30547c")
    bird(c, 820, 110, 80, "#ffffff")


def _bell_tower(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        wall(c, 0, -230, 56, 230, "#fcdca0")
        c.fill(blob("-3,-230! 8,-268 34,-306! 60,-268 71,-230!"), across(0, 70, "#78d0b0 #185860"))
        c.fill([rect(-4, top, 76, 6) for top in (-233, -176, -118)], "#fff6e0")
        c.fill([arch(9, -218, 15, 36), arch(32, -218, 15, 36), rect(33, -326, 2, 22)], "#44344c")
        c.dot(28, -145, 18, "#a05838")
        c.dot(28, -145, 15, "#fffaf0")
        c.line("28,-157 28,-145 20,-140", "#30283c", 2)


def blue_domes(c: Canvas) -> None:
    sky(c, 500, "#4c58b0 #b080c0 #ffa898 #ffe098", "#ffc8c080")
    sun(c, 1040, 420, 50, "#ffdc90")
    cloud(c, 1200, 230, 440, "#ffd8b8 #e090b0 #b080c0", 0.26)
    cloud(c, 720, 140, 400, "#ffc8c0 #b880c0 #7868b8", 0.2)
    streaks(c, 16, 200, 450, "#ffb0b0 #fff4c0")
    hill(c, "620,505 740,462 850,476 950,505", "#9868a8 #c888b0", 50)
    hill(c, "1130,505 1230,450 1345,430", "#8860a4 #c080ac", 70)
    c.fill(rect(0, 500, 1340, 505), down(500, 1000, "#e8a0a8 #5870c0 #1c4ca0 #102c70"))
    ripples(c, 1300, 502, 1000, "#ffc0b0 #14347c #58a0e0")
    glitter(c, 1040, 502, 860, "#fffad8 #ffc888 #ff98a0")
    sailboat(c, 1210, 700, 0.8, "#fff0e0", "#302858")
    sailboat(c, 860, 570, 0.34, "#fff0e0", "#302858")
    cliff = hill(c, "-10,270 200,290 420,420 700,660 960,860 1120,1010", "#a06068 #402c58", 700)
    for x, y, _ in along(cliff, 26)[8:]:
        rock(c, x - 16, y + 34, c.rand(36, 56), "#905870")
    _windmill(c, 250, 270)
    for y in range(250, 960, 66):
        x = c.rand(-70, -20)
        while height_at(cliff, x + 80) < y + 60 and x < 960:
            width = c.rand(68, 108)
            colour = c.pick("#fff4e4 #fff4e4 #fff0e8 #ffe8d8 #ffc8a8 #ffdc98 #f8b0b0")
            cube_house(c, x, y + c.rand(-14, 14), width, colour)
            x += width * 1.24
        if y == 382:
            domed_church(c, 130, 400, 0.55)
        if y == 712:
            domed_church(c, 500, 540, 1.25)
        if y == 844:
            domed_church(c, 790, 830, 0.68)
    c.fill(poly("-10,900 330,930 330,1010 -10,1010"), down(900, 1000, "#fff0e0 #b8a8d8"))
    with c.at(170, 918, 1.1):
        c.fill(
            blob("-30,0! -28,-36 -8,-62 -12,-94! 2,-82! 14,-82! 27,-93! 26,-62 26,0!"), "#28203c"
        )
        c.stroke("-24,-3 -46,12 -40,44 -52,58", "#28203c", 9, 7)
    for x, y in bough(c, "-20,100 110,50 250,50 380,10", 12, "#402838"):
        veined_leaf(c, x, y, 44, c.rand(0, 180), "#286848")
        for fx, fy in c.scatter(3, x - 30, y - 26, x + 30, y + 26):
            flower(c, fx, fy, c.rand(11, 17), c.pick("#d81878 #f04098 #a81060"), "#ffe8c0", 4)
    for x, y in ((20, 940), (330, 975), (420, 1000), (1010, 985)):
        foliage(c, x, y, 75, 52, "#284038 #981058 #e82888 #ff98c8", 13)
    flock(c, 850, 290, 6, "#584078")


def _windmill(c: Canvas, x: float, y: float) -> None:
    with c.at(x + 130, y + 130):
        c.fill(poly("-44,30 -36,-120 36,-120 44,30"), across(-44, 44, "#fff4e4 #fce4d8 #9890cc"))
        c.fill(poly("-44,-118 0,-166 44,-118"), across(-44, 44, "#d89858 #6c4048"))
        for angle in range(0, 360, 36):
            with c.at(10, -116, 1, angle):
                c.fill(poly("34,0 96,0 82,26"), "#fff8f0e0")
                c.line("0,0 100,0", "#583848", 1.8)


def winter_canal(c: Canvas) -> None:
    sky(c, 520, "#101848 #28388c #6858a8 #e088a0", "#8878c880")
    stars(c, 320, 360)
    moon(c, 1090, 125, 52)
    cloud(c, 240, 170, 460, "#a8a8e0 #5058a8 #303c90", 0.2)
    cloud(c, 1240, 260, 380, "#c0b8e8 #6860b0 #5850a0", 0.2)
    with c.at(610, 420):
        stone = Linear(-50, 0, 50, 0, "#b098b8 #6c5890 #241c50")
        c.fill([rect(-44, -170, 88, 260), rect(-30, -240, 60, 72), rect(-18, -290, 36, 52)], stone)
        c.fill(blob("-22,-288! -18,-316 0,-380! 18,-316 22,-288!"), stone)
        c.fill([rect(-50, -174, 100, 6), rect(-35, -244, 70, 5)], "#e0e4ff")
        c.glow(0, -205, 80, "#ffc870")
        c.dot(0, -205, 21, "#ffe8a8")
        c.line("0,-221 0,-205 11,-200", "#302c70", 2.6)
        c.fill([arch(-7, -280, 14, 30), arch(-26, -150, 16, 44), arch(10, -150, 16, 44)], "#ffc870")
    bricks = (
        "#a83838 #2c6878 #c88040 #583c70 #b85040 #384878 #d0a878 #306858 #983050 #c86c38 #48588c"
    )
    heights = (330, 390, 300, 360, 270, 250, 340, 400, 310, 350, 280)
    for index, (colour, height) in enumerate(zip(bricks.split(), heights, strict=True)):
        canal_house(c, index * 123 - 10, 690, 122, height, colour)
    c.fill(rect(0, 688, 1340, 44), down(688, 732, "#584058 #282040"))
    c.stroke("-10,690 400,688 900,691 1345,688", "#f4ecf8", 13)
    pine(c, 672, 692, 250, "#103c3c", "#d8ecf0")
    for _ in range(60):
        drop = c.rand(0.1, 1) ** 0.6 * 205
        x, colour = 672 + c.rand(-0.25, 0.25) * drop, c.pick("#ffd860 #ff6858 #fff4d0")
        c.glow(x, 445 + drop, 13, colour)
        c.dot(x, 445 + drop, 2.6, colour)
    c.glow(672, 438, 50, "#ffe080")
    c.fill(star(672, 438, 16, 7, 5), "#fff0a0")
    for x in (112, 358, 975, 1220):
        c.stroke([(x, 690), (x, 590)], "#141028", 6, 3)
        c.glow(x, 580, 85, "#ffd890")
        c.fill(
            poly([(x - 6, 592), (x - 10, 570), (x, 562), (x + 10, 570), (x + 6, 592)]), "#fff8d8"
        )
    reflect(c, 732, 3, 0.62)
    c.fill(rect(0, 732, 1340, 270), down(732, 1000, "#4868b870 #88a8e0b8"))
    c.haze(rect(0, 732, 1340, 300), "#e0ecffb0", 4, 7)
    for x, y in c.scatter(22, 0, 780, 1333, 990):
        c.line(
            oval(x, y, c.rand(80, 220), c.rand(10, 30))[: c.random.randint(30, 70)],
            "#ffffff58",
            1.3,
        )
    for x, y in (
        (820, 790),
        (250, 805),
        (1130, 815),
        (520, 850),
        (575, 858),
        (90, 915),
        (960, 915),
        (350, 965),
        (740, 975),
        (1240, 970),
    ):
        _skater(c, x, y, (y - 620) / 290)
    for x, y in c.scatter(650, 0, 0, 1333, 1000):
        c.dot(x, y, 1 + c.rand() ** 4 * 3, fade("#ffffff", c.rand(0.35, 0.9)))


def _skater(c: Canvas, x: float, y: float, scale: float) -> None:
    coat, wool = (
        c.pick("#d83038 #1c7878 #e89820 #68389c #204890"),
        c.pick("#fff0d8 #ffd048 #f87888"),
    )
    kick = c.rand(-36, -8)
    with c.at(x, y, scale, flip=c.rand() < 0.5):
        c.fill(leaf(-42, 4, 80, 9, 0), "#20286060")
        c.stroke("0,-46 7,-24 2,-2", "#1c1834", 11, 6)
        c.stroke([(-2, -46), (-18, -30), (-42, kick)], "#1c1834", 11, 6)
        c.line("-5,1 14,1", "#f0f4ff", 2.4)
        c.fill(blob("-16,-40! -2,-70 14,-84 23,-74 14,-36!"), coat)
        c.stroke("14,-74 28,-60 44,-62", coat, 9, 6)
        c.stroke("8,-76 -10,-72 -26,-62", coat, 9, 6)
        c.dot(21, -91, 8.5, "#f0b898")
        c.fill([oval(19, -97, 9, 6, -15), oval(14, -105, 4)], wool)
        c.stroke("24,-81 6,-84 -8,-90 -22,-86", wool, 6, 4)
