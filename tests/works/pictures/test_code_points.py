import io

import pytest
from PIL import Image

from support.works import picture_file
from tests.works.samples import HEIC, assert_close, png_chunk, seen_quarters, swapped_rgb_profile

# One orange, in sRGB and in Display P3.
ORANGE, P3_ORANGE = (255, 128, 0), (239, 135, 51)


def tagged(kind, colour, primaries, transfer):
    data = picture_file(Image.new("RGB", (240, 240), colour), kind, speed=10).getvalue()
    if kind == "PNG":
        chunk = png_chunk(b"cICP", bytes([primaries, transfer, 0, 1]))
        return io.BytesIO(data[:33] + chunk + data[33:])
    start = data.index(b"nclx") + 4
    return io.BytesIO(data[:start] + bytes([0, primaries, 0, transfer]) + data[start + 4 :])


@pytest.mark.parametrize("kind", ["PNG", "AVIF"])
@pytest.mark.parametrize(
    ("stored", "primaries", "transfer", "shown"),
    [
        (ORANGE, 1, 13, ORANGE),
        (ORANGE, 2, 2, ORANGE),
        (P3_ORANGE, 12, 13, ORANGE),
        ((55, 55, 55), 1, 8, (128, 128, 128)),
        # An 18% grey card is at 38% of the signal in both PQ and HLG, and 26 of white's 203 nits.
        ((97, 97, 97), 9, 16, (100, 100, 100)),
        ((97, 97, 97), 9, 18, (100, 100, 100)),
        ((255, 255, 255), 9, 16, (255, 255, 255)),
    ],
    ids=["sRGB", "unspecified", "P3", "linear", "PQ", "HLG", "PQ peak"],
)
def test_colour_named_by_code_points_is_converted(kind, stored, primaries, transfer, shown):
    assert_close(seen_quarters(tagged(kind, stored, primaries, transfer)), [shown] * 4)


def test_a_heic_follows_its_nclx_box():
    linear = HEIC.replace(b"nclx\0\x01\0\x0d", b"nclx\0\x01\0\x08")
    assert_close(seen_quarters(io.BytesIO(linear))[:1], [(239, 96, 96)])


@pytest.mark.parametrize(
    ("primaries", "transfer", "shown"), [(12, 13, ORANGE), (2, 2, P3_ORANGE[::-1])]
)
def test_a_pngs_code_points_win_over_its_profile_if_they_name_a_colour_space(
    primaries, transfer, shown
):
    image = Image.new("RGB", (240, 240), P3_ORANGE)
    data = picture_file(image, "PNG", icc_profile=swapped_rgb_profile()).getvalue()
    start = data.index(b"IDAT") - 4
    note = png_chunk(b"tEXt", b"Comment\0" + b"x" * 100_000)
    chunk = png_chunk(b"cICP", bytes([primaries, transfer, 0, 1]))
    file = io.BytesIO(data[:start] + note + chunk + data[start:])
    assert_close(seen_quarters(file), [shown] * 4)
