import io
import random
import threading

import pytest
from PIL import Image

from support.programs import wait_until
from support.works import painting, picture_file
from tests.works import samples
from works.pictures.inspection import Limits, inspect
from works.pictures.memory import PixelBudget
from works.pictures.problems import BadPicture, Problem

KINDS = ["JPEG", "PNG", "WEBP", "GIF", "AVIF", "TIFF", "BMP"]
EXIF = Image.Exif().tobytes()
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
        ((11_000, 10_000), Problem.TRUNCATED),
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


def overwritten(data, offset, new):
    return data[:offset] + new + data[offset + len(new) :]


def unusual_file(name):
    """Valid, too large for a trial decode, and laid out as some real writer does it."""
    image = painting(size=(1100, 1000))
    if name == "MPO with a thumbnail":
        thumbnail = picture_file(Image.new("RGB", (16, 16))).getvalue()
        options = {"save_all": True, "append_images": [image], "exif": EXIF + thumbnail}
        return picture_file(image, "MPO", **options).getvalue()
    if name == "progressive JPEG":
        return picture_file(image, progressive=True).getvalue()
    if name == "TIFF with its lists last":
        return picture_file(image, "TIFF", compression="packbits").getvalue()
    if name == "BMP of no stated length":
        return overwritten(picture_file(image, "BMP").getvalue(), 2, bytes(4))
    data = encoded("AVIF", image.size)
    return overwritten(data, data.index(b"mdat") - 4, bytes(4))


@pytest.mark.parametrize(
    "name",
    [
        "MPO with a thumbnail",
        "progressive JPEG",
        "TIFF with its lists last",
        "BMP of no stated length",
        "AVIF of no stated length",
    ],
)
def test_an_unusual_file_cut_short_is_refused_too(name):
    data = unusual_file(name)
    assert problem_with(data) is None
    for length in (len(data) // 4, len(data) * 3 // 4, len(data) - 40):
        assert problem_with(data[:length]) == Problem.TRUNCATED


def test_an_mpo_whose_later_frames_an_editor_dropped_is_sound():
    data = unusual_file("MPO with a thumbnail")
    assert problem_with(data[: data.index(b"\xff\xd9\xff\xd8") + 2]) is None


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
