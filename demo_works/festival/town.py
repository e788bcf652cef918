"""A river town on a festival evening. It has no sky, and its colours change across the picture."""

import math
from collections.abc import Callable
from functools import partial

from demo_works.festival.houses import BRIGHT, LIGHTS, house, lantern, person, tower, tree
from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import mix, ramp, tone
from demo_works.kit.shapes import arch, leaf, oval, polar, poly, rect, steps

Figure = tuple[float, float, Callable[[], None]]
"""Where it stands, and what paints it there."""

_DISTRICTS = "#ffd868 #ffb050 #ff8860 #f06888 #b868c0 #7078d8 #40a8c8"
_WATER = "#2890b8 #1868a8 #2048a0 #283888"
_FOLIAGE = "#309858 #58a840 #208878 #ff90b8 #f8a030 #48a050"
_BRIDGES = (330, 1010)
_WHEEL = (1270, 400)
_PALACE = (610, 335)


def lantern_town(c: Canvas) -> None:
    _paving(c)
    _river(c)
    figures: list[Figure] = [
        *_streets(c),
        *_promenade(c),
        *_boats(c),
        *_palace(c),
        (*_WHEEL, partial(_wheel, c)),
    ]
    figures += [(x, _middle(x) + 30, partial(_bridge, c, _half_width(x) * 1.75)) for x in _BRIDGES]
    for x, y, paint in sorted(figures, key=lambda figure: figure[1]):
        with c.at(x, y, scale=_scale(y)):
            paint()
    for x, y in c.scatter(130, -40, 0, c.width, c.height):
        if abs(y - _middle(x)) > _half_width(x) and math.dist((x, y + 90), _WHEEL) > 150:
            _garland(c, x, y)
    for x, y in c.scatter(150, 0, 0, c.width, c.height * 0.75):
        lantern(c, x, y, c.rand(2, 4), c.pick("#ff9838 #ffb840 #ff6840"))


def _middle(x: float) -> float:
    """The river's middle."""
    return 790 - x * 0.17 + 85 * math.sin(x / 215 + 2.6)


def _half_width(x: float) -> float:
    return 118 - x * 0.026


def _scale(y: float) -> float:
    return 0.8 + y * 0.0004


def _district_colour(c: Canvas, x: float, y: float) -> str:
    share = 0.62 * x / c.width + 0.42 * y / c.height + c.rand(-0.13, 0.11)
    colour = ramp(_DISTRICTS, share)
    return mix(colour, c.pick(f"#fff4e0 #fff4e0 {BRIGHT}"), c.rand(0, 0.5))


def _paving(c: Canvas) -> None:
    """It shows only in the gaps between houses."""
    c.cover("#30204c")
    for x, y in c.scatter(24_000, 0, 0, c.width, c.height):
        c.spot(x, y, 3.4, c.pick("#604878 #886088 #287060 #b87878 #485090"), tall=0.6)


def _promenade(c: Canvas) -> list[Figure]:
    places = [x + c.rand(-9, 9) for x in steps(0, c.width, 46)]
    return [
        (x, _middle(x) - _half_width(x) - 13, partial(tree, c, c.rand(9, 14), c.pick(_FOLIAGE)))
        for x in places
    ]


def _streets(c: Canvas) -> list[Figure]:
    figures: list[Figure] = []
    row = -10.0
    while row < c.height + 70:
        x = c.rand(-40, -10)
        while x < c.width + 30:
            width, y = c.rand(24, 40), row + c.rand(-9, 9)
            from_river = y - _middle(x)
            if not -_half_width(x) - 8 < from_river < _half_width(x) + 22:
                is_low = 0 < from_river < _half_width(x) + 60 or _is_before_a_landmark(x, y)
                figures.append((x, y, _building(c, x, y, width, is_low=is_low)))
            x += (width + 3) * _scale(y)
        row += 33 * _scale(row)
    return figures


def _is_before_a_landmark(x: float, y: float) -> bool:
    return any(abs(x - left) < 110 and 0 < y - top < 70 for left, top in (_WHEEL, _PALACE))


def _building(c: Canvas, x: float, y: float, width: float, *, is_low: bool) -> Callable[[], None]:
    if math.dist((x, y + 105), _WHEEL) < 135:  # Dark trees, against which the wheel stands out.
        return partial(tree, c, c.rand(19, 23), c.pick("#185860 #204878 #186850"))
    is_park = math.sin(x / 95 + 1) * math.sin(y / 70 + x / 260) > 0.8
    if is_park or c.rand() < 0.1:
        return partial(tree, c, c.rand(16, 21), c.pick(_FOLIAGE))
    colour = _district_colour(c, x, y)
    if not is_low and c.rand() < 0.04:
        return partial(tower, c, c.rand(20, 25), c.random.randint(5, 6), colour)
    return partial(house, c, width, 2 if is_low else c.random.randint(3, 4), colour)


def _river(c: Canvas) -> None:
    across = steps(-20, c.width + 20, 120)
    bank = [(x, _middle(x) - _half_width(x)) for x in across]
    c.fill(poly([*bank, *((x, _middle(x) + _half_width(x) + 30) for x in across[::-1])]), "#1c2c70")
    for x, share in c.scatter(22_000, -10, -1, c.width, 1.25):
        water = ramp(_WATER, round(1 - x / c.width + c.rand(-0.25, 0.25), 1))
        # The lit windows are mirrored in streaks, most brightly under the far bank.
        streak = math.sin(x / 7.3) * math.sin(x / 17 + 1) - (share + 1) * 0.42
        if streak > c.rand(-0.15, 0.9):
            water = c.pick(LIGHTS) if c.rand() < 0.6 else _district_colour(c, x, _middle(x))
        water = tone(water, round(c.rand(-0.25, 0.25), 1))
        c.spot(x, _middle(x) + share * _half_width(x), c.rand(3, 6.5), water, tall=0.22)
    for x, share in c.scatter(520, 0, -0.9, c.width, 1):
        y = _middle(x) + share * _half_width(x)
        c.fill(oval(x, y + 2.6, 4.6, 1.6), c.pick("#ff88c0 #38b078 #fff4e0"))
        lantern(c, x, y, c.rand(1.6, 2.4), c.pick("#ff9838 #ffc840 #ff5858 #ff88c0"))
    for x in steps(-10, c.width + 10, 300):
        y = _middle(x) - _half_width(x)
        for course in range(-8, 3):
            stone = tone("#c89890", round(c.rand(-0.4, 0.3) - max(0, course) * 0.15, 1))
            c.box(x + course % 2 * 2.5, y + course * 3.2, 4.6, 2.8, stone)
        person(c, x + c.rand(-2, 2), y + c.rand(-3, 0))


def _boats(c: Canvas) -> list[Figure]:
    places = [(x + c.rand(-12, 12), c.rand(-0.5, 0.62)) for x in steps(20, c.width - 20, 40)]
    return [
        (x, _middle(x) + share * _half_width(x), partial(_boat, c))
        for x, share in places
        if all(abs(x - bridge) > 70 for bridge in _BRIDGES)
    ]


def _boat(c: Canvas) -> None:
    colour, other = c.pick(BRIGHT.replace("#fff4e0", "#a868e0")), c.pick("#fff4e0 #ffe090")
    with c.at(0, 0, scale=c.rand(0.85, 1.2), flip=c.rand() < 0.5):
        c.fill(oval(0, 6, 24, 3), "#14144880")
        if c.rand() < 0.55:
            for index, share in enumerate(steps(1, 0.14, 7)):
                sail = [(1, -44), (1 + 20 * share, -44 + 37 * share), (1, -44 + 37 * share)]
                c.fill(poly(sail), (colour, other)[index % 2])
            c.fill(poly("-1,-38 -1,-7 -17,-7"), other)
            c.spot(-6, -14, 2.6, colour)
            c.line("0,0 0,-47", "#50283c", 1)
        else:
            c.line("-19,-3 -18,-19 0,-16 18,-19 19,-3", "#ffe8c0", 0.7)
            for x in steps(-15, 15, 5):
                lantern(c, x, -15, 2, c.pick(BRIGHT))
        for x in (-11, -4, 5, 12):
            person(c, x, 0)
        c.fill(poly("-25,-5 -16,-2 16,-2 26,-6 17,6 -16,6"), tone(colour, -0.2))
        for x in steps(-15, 15, 8):
            c.spot(x, 1.6, 1.3, other)


def _bridge(c: Canvas, length: float) -> None:
    for step in steps(-1, 1, 5):
        with c.at(step * -34, step * length * 0.52 - 18):
            _span(c, length * 0.26)


def _span(c: Canvas, depth: float) -> None:
    """One stretch of a bridge that runs towards the viewer, with its crowd and its lamps."""
    for y in steps(-depth / 2, depth / 2, 15):
        left = -y * 34 / (depth * 2) - 19
        c.box(left + 38, y + 2, 9, 9, tone("#906888", round(c.rand(-0.3, 0.1), 1)))
        for x in steps(left, left + 34, 8):
            c.box(x, y, 5.2, 4.4, tone("#f0c8a0", round(c.rand(-0.3, 0.3), 1)))
        c.fill([rect(left - 1, y - 3, 2, 6), rect(left + 38, y - 3, 2, 6)], "#fff4e0")
        for _ in range(2):
            person(c, left + c.rand(4, 34), y + 2)
    c.fill(arch(19, 2, 8, 16), "#1c1848")
    for x in (-19, 20):
        c.line([(x, 0), (x, -13)], "#40243c", 1)
        lantern(c, x, -15, 3, "#ffb840")


def _palace(c: Canvas) -> list[Figure]:
    x, y = _PALACE

    def part(width: float, storeys: int) -> None:
        with c.at(0, 0, scale=1.25):
            tower(c, width, storeys, "#fff0d8")

    wings = ((0, 0, 68, 7), (-66, 6, 38, 6), (66, 6, 38, 6), (-104, 12, 20, 8), (104, 12, 20, 8))
    return [(x + dx, y + dy, partial(part, width, storeys)) for dx, dy, width, storeys in wings]


def _wheel(c: Canvas) -> None:
    hub, radius = -128, 112
    for ring, width in ((1, 2.6), (0.86, 1.4), (0.45, 1.4)):
        c.line(oval(0, hub, radius * ring), "#24184890", width + 2.4, closed=True)
        c.line(oval(0, hub, radius * ring), "#fff4e0", width, closed=True)
    for index, angle in enumerate(range(0, 360, 18)):
        x, y = polar(0, hub, radius, angle)
        c.line([(0, hub), (x, y)], "#241848a0", 3.2)
        c.line([(0, hub), (x, y)], "#fff4e0", 1.3)
        for reach in steps(22, radius - 8, 8):
            c.spot(*polar(0, hub, reach, angle), 1.9, c.pick(LIGHTS))
        c.fill(arch(x - 9, y - 1, 18, 20), "#241848")
        c.fill(arch(x - 8, y, 16, 18), BRIGHT.split()[index % 8])
        c.fill([rect(x - 6, y + 6, 5, 6), rect(x + 1, y + 6, 5, 6)], "#fff0b0")
    c.line([(-46, 10), (0, hub), (46, 10)], "#241848", 7)
    c.line([(-46, 10), (0, hub), (46, 10)], "#fff4e0", 4.4)
    for angle in range(0, 360, 30):
        c.fill(leaf(0, hub, 22, 9, angle), "#ff4858" if angle % 60 else "#ffc830")
    lantern(c, 0, hub, 5, "#ffb840")


def _garland(c: Canvas, x: float, y: float) -> None:
    length, drop, has_flags = c.rand(50, 90), c.rand(-14, 14), c.rand() < 0.5
    points = [(x + length * t, y + drop * t + 40 * t * (1 - t)) for t in steps(0, 1, 12)]
    c.line(points, "#281c48", 0.6)
    for left, top in points[1:-1]:
        if has_flags:
            c.fill(poly([(left - 2.3, top), (left + 2.3, top), (left, top + 6)]), c.pick(BRIGHT))
        else:
            lantern(c, left, top + 2, 1.9, c.pick("#ff4848 #ff9838 #ffc840"))
