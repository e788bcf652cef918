"""Files that hold less than they declare, or more than a picture, or another kind of picture."""

import io
import random
import struct

import pytest
from PIL import ExifTags, Image, TiffImagePlugin

from support.works import painting, picture_file
from tests.works.samples import (
    HEIC,
    QUARTERS,
    assert_close,
    png_chunk,
    quarters,
    raw_png,
    seen_quarters,
)
from works.pictures.decoding import decode
from works.pictures.geometry import Crop
from works.pictures.inspection import Limits, inspect
from works.pictures.problems import BadPicture, Problem

Tag = ExifTags.Base
SIZE = (1200, 1000)
JPEGS = {
    "baseline": {},
    "progressive": {"progressive": True},
    "with restarts": {"restart_marker_rows": 1},
}
pytestmark = pytest.mark.filterwarnings(
    "ignore::UserWarning:PIL", "ignore::PIL.Image.DecompressionBombWarning"
)


def problem_at_upload(data, **limits):
    try:
        inspect(io.BytesIO(data), Limits(**limits))
    except BadPicture as bad:
        return bad.problem
    return None


def video(seed):
    return b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom" + random.Random(seed).randbytes(200_000)


def patched(data, offset, layout, *values):
    new = struct.pack(layout, *values)
    return data[:offset] + new + data[offset + len(new) :]


def test_the_smallest_png_of_a_huge_picture_is_refused_at_once():
    data = raw_png((10_000, 10_000), [bytes(1250)] * 2, depth=1)
    assert len(data) < 100
    assert problem_at_upload(data) == Problem.TRUNCATED


def test_a_png_needs_its_last_row():
    assert problem_at_upload(raw_png((203, 200), [bytes(26)] * 200, depth=1)) is None
    assert problem_at_upload(raw_png((203, 200), [bytes(26)] * 199, depth=1)) == Problem.TRUNCATED


def test_an_interlaced_png_needs_its_last_pass():
    passes = [(25, 25), (25, 25), (50, 25), (50, 50), (100, 50), (100, 100), (200, 100)]
    rows = [bytes(width) for width, height in passes for _ in range(height)]

    def interlaced(rows):
        data = raw_png((200, 200), rows)
        return data[:8] + png_chunk(b"IHDR", data[16:28] + b"\1") + data[33:]

    assert problem_at_upload(interlaced(rows)) is None
    assert problem_at_upload(interlaced(rows[:-1])) == Problem.TRUNCATED


@pytest.mark.parametrize("options", JPEGS.values(), ids=JPEGS)
@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
def test_a_jpeg_that_declares_more_rows_than_it_has_is_refused(mode, options):
    data = picture_file(painting(size=SIZE).convert(mode), **options).getvalue()
    frame = data.index(struct.pack(">BHH", 8, SIZE[1], SIZE[0]))
    assert problem_at_upload(data) is None
    assert problem_at_upload(patched(data, frame + 1, ">H", 1100)) == Problem.TRUNCATED


@pytest.mark.parametrize("options", JPEGS.values(), ids=JPEGS)
def test_a_jpeg_that_really_is_grey_is_accepted(options):
    grey = Image.new("RGB", SIZE, (128, 128, 128))
    assert problem_at_upload(picture_file(grey, **options).getvalue()) is None


def taller(name):
    """A file whose header says that it has twice its rows."""
    kind, _, compression = name.partition(" ")
    if kind == "HEIC":
        return patched(HEIC, HEIC.index(b"ispe") + 12, ">I", 2000)
    options = {"compression": compression} if kind == "TIFF" else {"lossless": bool(compression)}
    data = picture_file(quarters(SIZE), kind, speed=10, method=0, **options).getvalue()
    match name.split():
        case ["GIF", "screen"]:
            return patched(data, 8, "<H", 2000)
        case ["GIF", "frame"]:
            return data.replace(struct.pack("<HH", *SIZE), struct.pack("<HH", SIZE[0], 2000))
        case ["BMP"]:
            return patched(data, 22, "<i", 2000)
        case ["TIFF", _]:
            entry = next(
                start
                for field_type in (3, 4)
                if (start := data.find(struct.pack("<HHII", 257, field_type, 1, SIZE[1]))) > 0
            )
            return patched(data, entry + 8, "<I", 2000)
        case ["WEBP"]:
            return patched(data, 28, "<H", 2000)
        case _:
            return patched(data, data.index(b"ispe") + 12, ">I", 2000)


@pytest.mark.parametrize(
    "name", ["GIF screen", "GIF frame", "BMP", "TIFF raw", "TIFF tiff_lzw", "WEBP", "AVIF", "HEIC"]
)
def test_no_format_becomes_a_picture_with_rows_that_it_does_not_hold(name):
    file = io.BytesIO(taller(name))
    try:
        inspect(file, Limits())
        colours = seen_quarters(file)
    except BadPicture as bad:
        assert bad.problem == Problem.TRUNCATED  # noqa: PT017
    else:  # These two have the true size in the pixel data as well, and the decoder may use it.
        assert name in ("AVIF", "HEIC")
        assert_close(colours, QUARTERS)


@pytest.mark.parametrize("options", JPEGS.values(), ids=JPEGS)
def test_a_jpeg_with_no_end_marker_is_whole_whatever_follows_it(options):
    data = picture_file(quarters(SIZE), **options).getvalue()[:-2]
    for trailer in (b"", b"\xff\xc4\0\2", *map(video, range(4))):
        assert problem_at_upload(data + trailer) is None
        assert_close(seen_quarters(io.BytesIO(data + trailer)), QUARTERS)


@pytest.mark.parametrize("options", JPEGS.values(), ids=JPEGS)
def test_half_a_jpeg_is_refused_whatever_follows_it(options):
    data = picture_file(painting(size=SIZE), **options).getvalue()
    endings = [b"", *map(video, range(3))] + ([] if "progressive" in options else [b"\xff\xd9"])
    for ending in endings:
        assert problem_at_upload(data[: len(data) // 2] + ending) == Problem.TRUNCATED


def test_a_200_megapixel_phone_photo_is_accepted_and_never_decoded_whole():
    file = picture_file(Image.new("L", (16_320, 12_240), 90))
    assert inspect(file, Limits()).size == (16_320, 12_240)
    for crop, decoded in [(None, (2040, 1530)), (Crop(0, 0, 0.02), (8160, 6120))]:
        with decode(file, Limits(), "1:1", crop) as source:
            assert (source.size, source.pixels.size) == ((16_320, 12_240), decoded)


def test_only_a_jpeg_that_can_be_read_at_half_size_may_pass_the_pixel_limit():
    def problem(limit, **options):
        data = picture_file(quarters(SIZE), **options).getvalue()
        return problem_at_upload(data, max_pixels=limit)

    assert problem(600_000) is None
    assert problem(599_999) == problem(600_000, progressive=True) == Problem.TOO_MANY_PIXELS


def tiff_with(tags):
    return picture_file(quarters(), "TIFF", tiffinfo=tags).getvalue()


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (tiff_with({Tag.DNGVersion: b"\1\4\0\0"}), Problem.RAW),
        (tiff_with({Tag.NewSubfileType: 1, Tag.SubIFDs: 8, Tag.Make: "NIKON"}), Problem.RAW),
        (b"II*\0\x10\0\0\0CR\2\0" + bytes(99), Problem.RAW),
        (b"\0\0\0\x18ftypcrx \0\0\0\1crx isom", Problem.RAW),
        (b"FUJIFILMCCD-RAW 0201", Problem.RAW),
        (b"IIRO\x08\0\0\0", Problem.RAW),
        (b"\xff\x0a\xfa\x7f", Problem.JPEG_XL),
        (b"\0\0\0\x0cJXL \r\n\x87\n", Problem.JPEG_XL),
        (tiff_with({Tag.Make: "NIKON"}), None),
    ],
    ids=["DNG", "NEF", "CR2", "CR3", "RAF", "ORF", "JXL", "boxed JXL", "a camera's TIFF"],
)
def test_raw_and_jpeg_xl_are_refused_by_name(data, problem):
    assert problem_at_upload(data) == problem


def test_a_tiff_that_starts_with_its_thumbnail_gives_the_full_picture():
    file = io.BytesIO()
    with TiffImagePlugin.AppendingTiffWriter(file) as pages:
        Image.new("RGB", (240, 200)).save(pages, "TIFF", tiffinfo={Tag.NewSubfileType: 1})
        pages.newFrame()
        quarters(SIZE).save(pages, "TIFF")
        pages.newFrame()
    assert inspect(file, Limits()).size == SIZE
    assert_close(seen_quarters(file), QUARTERS)
