import pytest

from demo_works.kit.canvas import Canvas
from demo_works.kit.colour import Radial, across
from demo_works.kit.shapes import oval, rect

BLACK, RED = (0, 0, 0), (255, 0, 0)


@pytest.fixture
def canvas():
    return Canvas((200, 200), seed="test")


def colour_at(canvas, x, y):
    return canvas.image.getpixel((x * canvas.pixels_per_unit, y * canvas.pixels_per_unit))


def test_a_gradient_turns_and_scales_with_its_figure(canvas):
    with canvas.at(500, 100, scale=8, angle=90):
        canvas.fill(rect(0, -20, 100, 40), across(0, 100, "#000000 #c80000"))
    reds = [colour_at(canvas, 500, y)[0] for y in (300, 500, 700)]
    assert reds == pytest.approx([50, 100, 150], abs=2)
    assert colour_at(canvas, 400, 500) == colour_at(canvas, 600, 500)


def test_a_clear_gradient_lets_what_is_beneath_show(canvas):
    canvas.cover("#0000ff")
    canvas.dot(500, 500, 400, Radial(500, 500, 400, "#ff0000 #ff000000"))
    assert colour_at(canvas, 700, 500) == pytest.approx((128, 0, 128), abs=10)


def test_paint_stays_inside_nested_shapes(canvas):
    with canvas.inside(rect(200, 200, 400, 400)), canvas.inside(oval(600, 400, 150)):
        canvas.cover("#ff0000")
    assert [colour_at(canvas, x, 400) for x in (300, 550, 700)] == [BLACK, RED, BLACK]


def test_a_shape_off_the_canvas_paints_nothing(canvas):
    with canvas.inside(rect(-500, -500, 100, 100), "#ff0000"):
        canvas.glow(-450, -450, 40, "#ffffff")
    assert canvas.image.getbbox() is None
