import io
import random
import threading

import pytest
from PIL import Image

from tests.support.programs import wait_until
from tests.support.works import painting, picture_file
from tests.works import samples
from works.pictures.inspection import Limits, inspect
from works.pictures.memory import PixelBudget
from works.pictures.problems import BadPicture, Problem

KINDS = ["JPEG", "PNG", "WEBP", "GIF", "AVIF", "TIFF", "BMP"]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:PIL")


def problem_with(data, **limits):
    try:
        inspect(io.BytesIO(data), Limits(**limits))
    except BadPicture as bad:
        return bad.problem
    return None


def encoded(kind, size):
    if kind == "HEIC":
        return samples.HEIC
    return picture_file(samples.quarters(size), kind, speed=10, method=0).getvalue()


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", Problem.NOT_A_PICTURE),
        (b"BMW service notes, 2019 to 2024", Problem.NOT_A_PICTURE),
        (b"%PDF-1.7", Problem.NOT_A_PICTURE),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 300 300", Problem.NOT_A_PICTURE),
        (b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom", Problem.NOT_A_PICTURE),
        (b'<?xml version="1.0"?>\n<!-- a logo -->\n<svg width="900"/>', Problem.SVG),
        ("<SVG/>".encode("utf-16"), Problem.SVG),
    ],
)
def test_what_is_no_picture_is_named_for_what_it_is(data, problem):
    assert problem_with(data) == problem


def test_a_kind_that_pillow_reads_but_we_do_not_list_is_refused():
    assert problem_with(picture_file(kind="PPM").getvalue()) == Problem.NOT_A_PICTURE


def test_the_short_side_needs_200_pixels():
    assert problem_with(encoded("PNG", (900, 199))) == Problem.TOO_SMALL
    assert problem_with(encoded("PNG", (200, 200))) is None


def test_the_byte_limit_is_exact():
    data = encoded("JPEG", (240, 240))
    assert problem_with(data, max_bytes=len(data)) is None
    assert problem_with(data, max_bytes=len(data) - 1) == Problem.TOO_MANY_BYTES


@pytest.mark.parametrize(
    ("size", "problem"),
    [
        ((11_000, 10_000), None),
        ((11_001, 10_000), Problem.TOO_MANY_PIXELS),
        ((90_000, 90_000), Problem.TOO_MANY_PIXELS),
    ],
)
def test_the_pixel_limit_is_read_from_the_header(size, problem):
    assert problem_with(samples.raw_png(size, [])) == problem


@pytest.mark.parametrize("size", [(240, 240), (1100, 1000)], ids=["decoded", "by structure"])
@pytest.mark.parametrize("kind", [*KINDS, "HEIC"])
def test_a_file_cut_short_is_refused_and_one_with_a_trailer_is_not(kind, size):
    data = encoded(kind, size)
    for length in (40, len(data) // 2, len(data) * 9 // 10):
        assert problem_with(data[:length]) == Problem.TRUNCATED
    assert problem_with(data + b"\0\0\x01\x0aImage_UTC_Data" * 9) is None


def test_a_thumbnails_end_is_not_taken_for_the_pictures():
    thumbnail = picture_file(Image.new("RGB", (16, 16))).getvalue()
    data = picture_file(painting(size=(1100, 1000)), comment=thumbnail).getvalue()
    assert problem_with(data[: len(data) // 2]) == Problem.TRUNCATED


@pytest.mark.parametrize("kind", [*KINDS, "HEIC"])
def test_damage_anywhere_in_the_header_is_never_a_crash(kind):
    source, chance = encoded(kind, (240, 240)), random.Random(4)
    outcomes = set()
    for _ in range(40):
        data = bytearray(source)
        for _ in range(4):
            data[chance.randrange(200)] = chance.randrange(256)
        outcomes.add(problem_with(bytes(data), max_pixels=2_000_000))
    assert outcomes - {None}


def test_large_decodes_take_turns_and_small_ones_share():
    budget, entered = PixelBudget(100), []

    def decode_larger_than_the_budget():
        with budget.hold(500):
            entered.append("large")

    waiting = threading.Thread(target=decode_larger_than_the_budget)
    with budget.hold(40), budget.hold(60):
        waiting.start()
        wait_until(lambda: budget._queue)
        entered.append("small")
    waiting.join()
    assert entered == ["small", "large"]
