import io

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps, PngImagePlugin

from support.works import picture_file
from tests.works import samples
from tests.works.samples import (
    BLUE,
    GREEN,
    QUARTERS,
    RED,
    YELLOW,
    assert_close,
    quarters,
    seen_quarters,
)
from works.pictures.decoding import decode
from works.pictures.geometry import Crop
from works.pictures.inspection import Limits, inspect

WHITE = (255, 255, 255)


def later_frames(**options):
    return {"save_all": True, "append_images": [Image.new("RGB", (320, 240))], **options}


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("JPEG", "RGB", {}),
        ("JPEG", "RGB", {"progressive": True}),
        ("JPEG", "CMYK", {}),
        ("MPO", "RGB", later_frames()),
        ("PNG", "RGB", {}),
        ("PNG", "P", {}),
        ("PNG", "RGB", later_frames()),
        ("WEBP", "RGB", {}),
        ("WEBP", "RGB", later_frames(lossless=True)),
        ("GIF", "RGB", later_frames()),
        ("AVIF", "RGB", {"speed": 10}),
        ("TIFF", "RGB", later_frames(compression="tiff_lzw")),
        ("TIFF", "CMYK", {}),
        ("TIFF", "LAB", {}),
        ("TIFF", "P", {}),
        ("BMP", "RGB", {}),
        ("BMP", "P", {}),
    ],
)
def test_each_kind_gives_its_first_frame_in_its_own_colours(kind, mode, options):
    image = quarters().quantize(4) if mode == "P" else quarters().convert(mode)
    file = picture_file(image, kind, **options)
    assert inspect(file, Limits()).size == (320, 240)
    assert_close(seen_quarters(file), QUARTERS)


def test_a_turned_heic_comes_out_upright():
    file = io.BytesIO(samples.HEIC)
    assert inspect(file, Limits()).size == (320, 240)
    assert_close(seen_quarters(file), QUARTERS)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_upright_before_the_crop(kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = {6: 8, 8: 6}.get(orientation, orientation)
    upright = quarters()
    upright.info["exif"] = exif.tobytes()
    stored = ImageOps.exif_transpose(upright)
    exif[ExifTags.Base.Orientation] = orientation
    file = picture_file(stored, kind, exif=exif.tobytes(), speed=10)

    assert inspect(file, Limits()).size == (320, 240)
    assert_close(seen_quarters(file), QUARTERS)
    assert_close(seen_quarters(file, (0.55, 0, 1, 0.45)), [GREEN] * 4)


def test_megabytes_of_editing_history_do_not_cost_the_picture():
    metadata = PngImagePlugin.PngInfo()
    metadata.add_itxt("XML:com.adobe.xmp", "<history/>" * 300_000, zip=True)
    assert_close(seen_quarters(picture_file(quarters(), "PNG", pnginfo=metadata)), QUARTERS)


def test_broken_exif_does_not_cost_the_picture():
    file = picture_file(quarters(), "PNG", exif=b"Exif\0\0nonsense")
    assert inspect(file, Limits()).size == (320, 240)
    assert_close(seen_quarters(file), QUARTERS)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "TIFF", "AVIF"])
def test_transparency_lies_on_white(kind):
    colours = [(*RED, 255), (*GREEN, 0), (0, 0, 0, 128), (*YELLOW, 255)]
    file = picture_file(quarters(colours=colours, mode="RGBA"), kind, speed=10)
    assert_close(seen_quarters(file), [RED, WHITE, (127, 127, 127), YELLOW])


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "P"), ("GIF", "P"), ("PNG", "RGB")])
def test_a_transparent_colour_lies_on_white(kind, mode):
    image = quarters().quantize(4) if mode == "P" else quarters()
    file = picture_file(image, kind, transparency=image.getpixel((0, 0)))
    assert_close(seen_quarters(file), [WHITE, GREEN, BLUE, YELLOW])


@pytest.mark.parametrize(("kind", "dtype"), [("PNG", "<u2"), ("TIFF", "<u2"), ("TIFF", ">u2")])
def test_sixteen_bit_grey_is_scaled_and_not_clipped(kind, dtype):
    values = np.array([[0, 64], [128, 255]]).repeat(120, 0).repeat(120, 1) * 257
    file = picture_file(Image.fromarray(values.astype(dtype)), kind)
    assert seen_quarters(file) == [(grey,) * 3 for grey in (0, 64, 128, 255)]


def test_sixteen_bit_colour_keeps_its_colours():
    rows = [row.tobytes() for row in (np.asarray(quarters(), dtype=int) * 257).astype(">u2")]
    file = io.BytesIO(samples.raw_png((320, 240), rows, depth=16, colour_type=2))
    assert seen_quarters(file) == QUARTERS


@pytest.mark.parametrize(
    ("kind", "mode"), [("JPEG", "RGB"), ("PNG", "P"), ("PNG", "RGBA"), ("WEBP", "RGB")]
)
def test_an_rgb_profile_is_converted_to_srgb(kind, mode):
    image = quarters().quantize(4) if mode == "P" else quarters().convert(mode)
    file = picture_file(image, kind, icc_profile=samples.swapped_rgb_profile())
    assert_close(seen_quarters(file), [colour[::-1] for colour in QUARTERS])


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "L"), ("PNG", "LA"), ("PNG", "RGBA")])
def test_a_grey_profile_is_converted_to_srgb(kind, mode):
    image = Image.new("L", (240, 240), 128).convert(mode)
    file = picture_file(image, kind, icc_profile=samples.linear_grey_profile())
    assert_close(seen_quarters(file), [(188, 188, 188)] * 4, tolerance=2)


def test_a_cmyk_profile_is_converted_to_srgb():
    image = quarters(colours=[(0, 0, 0, 0), (255, 0, 0, 0)] * 2, mode="CMYK")
    file = picture_file(image, icc_profile=samples.neutral_cmyk_profile())
    assert_close(seen_quarters(file), [WHITE, (0, 0, 0)] * 2)


@pytest.mark.parametrize("profile", [b"not a profile", samples.neutral_cmyk_profile()], ids=len)
def test_a_broken_or_unfitting_profile_is_ignored(profile):
    assert_close(seen_quarters(picture_file(quarters(), icc_profile=profile)), QUARTERS)


def test_a_large_jpeg_is_decoded_only_as_finely_as_its_crop_needs():
    file = picture_file(quarters((2600, 2600)))
    with decode(file, Limits(), "1:1", None) as source:
        assert (source.size, source.pixels.size) == ((2600, 2600), (1300, 1300))
    with decode(file, Limits(), "1:1", Crop(0, 0, 0.5)) as source:
        assert source.pixels.size == (2600, 2600)
