"""Decode no more of a file than the board needs, and take upright sRGB views of it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from PIL import Image

from works.pictures.code_points import CodePoints, code_points_of
from works.pictures.colour import PLAIN_MODES, to_eight_bit, to_srgb
from works.pictures.geometry import BOARD_SIZES, Box, Crop, Size, centred_crop
from works.pictures.inspection import Limits, damage_refused, decoding_cost, open_picture
from works.pictures.memory import DECODING
from works.pictures.orientation import Orientation, orientation_of

_BAND_ROWS = 64


@dataclass(frozen=True)
class Decoded:
    """The first frame of a file, as stored."""

    pixels: Image.Image
    orientation: Orientation
    size: Size
    """Upright and at full scale, even where `pixels` was decoded smaller."""
    code_points: CodePoints | None

    def view(self, box: Box, size: Size) -> Image.Image:
        """The part within `box` (fractions of the upright picture) at `size`, in sRGB."""
        left, top, right, bottom = self.orientation.stored_box(box)
        width, height = self.pixels.size
        region = (left * width, top * height, right * width, bottom * height)
        with damage_refused():
            small = _resample(self.pixels, region, self.orientation.turned_size(size))
            return self.orientation.upright(to_srgb(small, self._icc_profile, self.code_points))

    @property
    def _icc_profile(self) -> bytes | None:
        # PNG ranks its code points above a profile. HEIC and AVIF do the opposite.
        if self.pixels.format == "PNG" and self.code_points and self.code_points.are_known:
            return None
        return self.pixels.info.get("icc_profile")


@contextmanager
def decode(
    file: IO[bytes], limits: Limits, aspect: str, crop: Crop | None, width: int | None = None
) -> Iterator[Decoded]:
    """Hold the pixels, and their share of the process's memory budget, for the block.

    Enough is decoded to show the crop `width` pixels wide; by default, the board's width.
    """
    image = open_picture(file, limits)
    stored_size = image.size
    upright = orientation_of(image).turned_size(stored_size)
    crop_width = (crop or centred_crop(upright, aspect)).width * upright[0]
    scale = (width or BOARD_SIZES[aspect][0]) / crop_width
    wanted = (math.ceil(image.width * scale), math.ceil(image.height * scale))
    if image.width * image.height > limits.max_pixels:
        wanted = min(wanted, (image.width // 2, image.height // 2))
    image.draft(None, wanted)
    with DECODING.hold(decoding_cost(image, stored_size[0] * stored_size[1])):
        with damage_refused():
            image.load()
        orientation = orientation_of(image)
        if image.format == "HEIF":  # Only decoding applies the container's crop and rotation.
            stored_size = image.size
        try:
            size = orientation.turned_size(stored_size)
            yield Decoded(image, orientation, size, code_points_of(file, image))
        finally:
            # The base method frees the pixels and leaves the caller's file open.
            Image.Image.close(image)


def _resample(image: Image.Image, region: Box, size: Size) -> Image.Image:
    if image.mode in PLAIN_MODES and not image.has_transparency_data:
        return image.resize(size, Image.Resampling.BICUBIC, region, reducing_gap=2)
    # The other modes must be converted first. A band at a time, that needs no second full copy.
    left, top = int(region[0]), int(region[1])
    right, bottom = math.ceil(region[2]), math.ceil(region[3])
    factor = max(1, (right - left) // size[0])
    reduced = Image.new(
        to_eight_bit(image.crop((0, 0, 1, 1))).mode,
        (math.ceil((right - left) / factor), math.ceil((bottom - top) / factor)),
    )
    step = _BAND_ROWS * factor
    for row in range(top, bottom, step):
        band = to_eight_bit(image.crop((left, row, right, min(bottom, row + step))))
        reduced.paste(band.reduce(factor), (0, (row - top) // factor))
    inner = (
        (region[0] - left) / factor,
        (region[1] - top) / factor,
        (region[2] - left) / factor,
        (region[3] - top) / factor,
    )
    return reduced.resize(size, Image.Resampling.BICUBIC, inner)
