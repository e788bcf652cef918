"""Small buildings and trees, each standing on the origin. No surface is left plain."""

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import mix, tone
from demo_works.kit.shapes import Shape, blob, leaf, mirrored, poly, steps

LIGHTS = "#ffe9a0 #ffd060 #ffb848 #fff6d0 #ff9850"
BRIGHT = "#ff4858 #ffc830 #28c8b8 #ff88c0 #fff4e0 #4888f0 #ff8030 #98d848"
_ROOFS = "#c84830 #e07038 #a83848 #287888 #384888 #d85840 #683868"
_FLAME = "#fffbe8"
_DARK = "#241c48"
_ONION = mirrored(blob("0,-1.5! .16,-1.16 .5,-.78 .58,-.36 .42,0! 0,0!")[:41])


def house(c: Canvas, width: float, storeys: int, colour: str) -> None:
    top = -storeys * 13 - 4
    side = tone(colour, -0.48)
    c.box(width / 2, top + 3, 12, -top, "#1c124048")
    c.fill(
        poly([(width / 2, top), (width / 2 + 7, top - 4), (width / 2 + 7, -4), (width / 2, 0)]),
        side,
    )
    for storey in range(storeys):
        c.box(width / 2 + 2.2, top + 3 + storey * 13, 2.4, 6, c.pick(f"{_DARK} #e89848"))
    _wall(c, width, top, colour)
    _windows(c, width, top, storeys, colour)
    roof = c.random.choices((_tiled_roof, _gable, _terrace), (5, 4, 2))[0]
    roof(c, width, top, colour)
    if c.rand() < 0.45:
        _awning(c, width, top + 13 * c.random.randint(1, storeys) - 11)


def tower(c: Canvas, width: float, storeys: int, colour: str) -> None:
    top = -storeys * 13 - 4
    _wall(c, width, top, colour)
    _windows(c, width, top, storeys, colour)
    c.box(width * 0.28, top, width * 0.22, -top, "#24185050")
    with c.at(0, top - 1, scale=width * 1.05):
        _dome(c)
    c.box(-width / 2 - 2, top - 2, width + 4, 3, "#fff0d0")
    c.line([(0, top - width * 1.5), (0, top - width * 1.5 - 12)], "#ffe090", 0.9)
    c.fill(leaf(0, top - width * 1.5 - 10, 11, 4, c.rand(-10, 15)), c.pick(BRIGHT))


def tree(c: Canvas, radius: float, colour: str) -> None:
    c.box(-1.2, -radius, 2.4, radius, "#40243c")
    c.spot(0, -radius * 1.4, radius, tone(colour, -0.55))
    for _ in range(int(radius * radius * 0.62)):
        x, y = c.rand(-1, 1), c.rand(-1, 1)
        if x * x + y * y < 1:
            light = 0.05 - 0.22 * x - 0.3 * y + c.rand(-0.2, 0.2)
            leaves = tone(colour, round(light, 1))
            c.spot(x * radius, (y - 1.4) * radius, c.rand(1.7, 2.6), leaves, tall=0.8)
    fruit = c.pick("#fff0e0 #ffb030 #ff5060")
    for x, y in c.scatter(7, -radius * 0.7, -radius * 2.1, radius * 0.7, -radius * 0.8):
        c.spot(x, y, 1.1, fruit)


def lantern(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    c.spot(x, y, radius * 2.1, "#ffc06030")
    c.spot(x, y, radius, colour, tall=1.2)
    c.spot(x, y, radius * 0.42, mix(colour, _FLAME, 0.8), tall=1.7)


def person(c: Canvas, x: float, y: float) -> None:
    c.fill(poly([(x - 2, y), (x - 1, y - 5.5), (x + 1, y - 5.5), (x + 2, y)]), c.pick(BRIGHT))
    c.spot(x, y - 6.6, 1.4, c.pick("#f8d0a8 #c88858 #8c5838"))


def _wall(c: Canvas, width: float, top: float, colour: str) -> None:
    for band in range(5):
        y = top * (1 - band / 5)
        c.box(-width / 2, y, width, -y, tone(colour, 0.2 - band * 0.11))
    for x, y in c.scatter(int(width * -top / 48), -width / 2, top, width / 2 - 4, -2):
        c.box(x, y, 4, 1.4, "#fff4e050" if c.rand() < 0.5 else "#40185030")


def _windows(c: Canvas, width: float, top: float, storeys: int, colour: str) -> None:
    trim = c.pick(f"#fff4e0 #fff4e0 {tone(colour, -0.5)}")
    shutters = c.pick("#187868 #2858a8 #a82840 #583070")
    is_arched = c.rand() < 0.45
    for storey in range(storeys):
        y = top + 4 + storey * 13
        c.box(-width / 2, y + 10, width, 0.8, trim)
        for x in steps(5.5 - width / 2, width / 2 - 5.5, max(2, int(width / 9.5))):
            for grown, paint in ((0.7, trim), (0, c.pick(LIGHTS if c.rand() < 0.62 else _DARK))):
                radius = 2.1 + grown
                shoulder = y + 2.1 if is_arched else y - grown
                c.box(x - radius, shoulder, 2 * radius, y + 7.2 + grown - shoulder, paint)
                if is_arched:
                    c.spot(x, shoulder, radius, paint)
            extra = c.rand()
            if extra < 0.25:
                c.box(x - 4.4, y, 1.9, 7.4, shutters)
                c.box(x + 2.5, y, 1.9, 7.4, shutters)
            elif extra < 0.45:
                for dx in (-2.2, 0, 2.2):
                    c.spot(x + dx, y + c.rand(6.8, 8), 1.4, c.pick("#f83860 #38a050 #ff90c8"))
            else:
                c.box(x - 0.2, y, 0.4, 7.2, "#502840")
                c.box(x - 2.1, y + 3, 4.2, 0.4, "#502840")


def _tiled_roof(c: Canvas, width: float, top: float, colour: str) -> None:
    tiles = mix(c.pick(_ROOFS), colour, 0.2)
    left, right = -width / 2 - 1.5, width / 2 + 1.5
    c.box(c.rand(left + 6, right - 4), top - 19, 3.4, 8, tone(colour, 0.4))
    c.fill(poly([(right, top), (right + 2, top - 13), (right + 7, top - 4)]), tone(colour, -0.4))
    c.fill(
        poly([(left, top + 1), (left + 4, top - 13), (right + 2, top - 13), (right, top + 1)]),
        tone(tiles, -0.5),
    )
    for row in range(4):
        for x in steps(left + 2 + row, right - 1.5 + row * 0.6, int(width / 3.6)):
            shade = round(c.rand(-0.2, 0.2) + row * 0.05, 1)
            c.spot(x, top - 1 - row * 3.3, 1.7, tone(tiles, shade), tall=1.1)


def _gable(c: Canvas, width: float, top: float, colour: str) -> None:
    tiles, half, peak = c.pick(_ROOFS), width / 2 + 1, top - width * c.rand(0.42, 0.62)
    c.fill(poly([(0, peak), (8, peak - 4), (half + 8, top - 4), (half, top)]), tone(tiles, -0.25))
    for share in steps(0.1, 0.9, 7):
        x, y = half * share, peak + (top - peak) * share
        c.line([(x, y), (x + 8, y - 4)], tone(tiles, 0.2), 0.8)
    c.fill(poly([(-half, top + 0.5), (0, peak), (half, top + 0.5)]), tone(colour, 0.3))
    for share in (0.25, 0.5, 0.75, 1):
        for x in (-half, half):
            c.spot(x * share * 0.72, peak + (top - peak) * (share * 0.72 + 0.2), 1, tiles)
    c.line([(-half, top), (0, peak), (half, top)], c.pick(f"#fff4e0 {tiles}"), 1.5)
    c.spot(0, top - 5, 3.3, tiles)
    c.spot(0, top - 5, 2.3, c.pick(LIGHTS))


def _terrace(c: Canvas, width: float, top: float, colour: str) -> None:
    half = width / 2
    c.fill(
        poly([(-half, top), (7 - half, top - 6), (half + 7, top - 6), (half, top)]),
        tone(colour, -0.3),
    )
    with c.at(c.rand(-5, 8), top - 1):
        tree(c, c.rand(5, 7), c.pick("#38a058 #f878a8 #88b838"))
    person(c, c.rand(3 - half, half), top)
    for x in steps(-half, half - 1, int(width / 2.6)):
        c.box(x, top - 3.5, 0.8, 3.5, "#fff4e0")
    c.box(-half, top - 4, width, 0.9, "#fff4e0")


def _awning(c: Canvas, width: float, y: float) -> None:
    colours = (c.pick(BRIGHT), "#fff4e0")
    for index, x in enumerate(steps(2 - width / 2, width / 2 - 5, int(width / 3.2))):
        c.fill(
            poly([(x, y), (x + 3.3, y), (x + 2.6, y + 4), (x + 1, y + 5.2), (x - 0.7, y + 4)]),
            colours[index % 2],
        )


def _dome(c: Canvas) -> None:
    """One unit wide."""
    colours = c.pick("#18a8a8/#fff0c8 #f8b828/#d04830 #2860c8/#ffd860 #e84868/#ffe8d8").split("/")
    for index, share in enumerate(steps(1, 0.12, 6)):
        c.fill(_ONION * (share, 1), colours[index % 2])
    for y, half in ((-0.15, 0.44), (-0.36, 0.52), (-0.57, 0.5), (-0.78, 0.42)):
        for x in steps(-half, half, 9):
            c.fill(_diamond(x, y, 0.045), c.pick(f"{_DARK}a0 #fffbe8"))
    c.fill(_ONION[:41], "#24185038")


def _diamond(x: float, y: float, radius: float) -> Shape:
    return poly([(x - radius, y), (x, y - radius * 1.5), (x + radius, y), (x, y + radius * 1.5)])
