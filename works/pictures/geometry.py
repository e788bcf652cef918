"""Board sizes, grids and crops."""

import math
from dataclasses import dataclass

from works.pictures.problems import BadPicture, Problem

Size = tuple[int, int]
Box = tuple[float, float, float, float]

GRIDS = (3, 4, 5, 6, 7)
GUTTER_PX = 2
DEFAULT_ASPECT = "1:1"
# Asks for the shape that is nearest to the picture's own.
NEAREST_ASPECT = "nearest"
BOARD_SIZES: dict[str, Size] = {
    "9:16": (1260, 2240),
    "2:3": (1260, 1890),
    "3:4": (1260, 1680),
    "1:1": (1260, 1260),
    "4:3": (1680, 1260),
    "3:2": (1890, 1260),
    "16:9": (2240, 1260),
}
MIN_SIDE_PX = 200
MIN_CROP_SIDE_PX = 100
# Fractions typed with two decimals overshoot an edge by up to this much.
_ROUNDING = 0.011


@dataclass(frozen=True)
class Crop:
    """Fractions of the upright picture. The height follows from the board's aspect."""

    left: float
    top: float
    width: float


def chosen_aspect(aspect: str, size: Size) -> str:
    """The aspect itself, or for `NEAREST_ASPECT` the one that crops the least from `size`."""
    if aspect != NEAREST_ASPECT:
        return aspect
    return min(BOARD_SIZES, key=lambda each: abs(math.log(_ratio(each) * size[1] / size[0])))


def centred_crop(size: Size, aspect: str) -> Crop:
    """The largest crop of this aspect, in the middle of the picture."""
    width, height = size
    ratio = _ratio(aspect)
    crop_width = min(width, height * ratio)
    return Crop(
        left=(1 - crop_width / width) / 2,
        top=max(0.0, (1 - crop_width / ratio / height) / 2),
        width=crop_width / width,
    )


def check_crop(crop: Crop, size: Size, aspect: str) -> None:
    width, height = size
    crop_width = crop.width * width
    crop_height = crop_width / _ratio(aspect)
    inside = (
        crop.left >= 0
        and crop.top >= 0
        and crop.width > 0
        and crop.left + crop.width <= 1 + _ROUNDING
        and crop.top + crop_height / height <= 1 + _ROUNDING * max(1, width / height)
    )
    if not inside:
        raise BadPicture(Problem.CROP_OUTSIDE)
    if round(min(crop_width, crop_height)) < MIN_CROP_SIDE_PX:
        raise BadPicture(Problem.CROP_TOO_SMALL)


def fitted_box(crop: Crop, size: Size, aspect: str) -> Box:
    """The crop as left, top, right and bottom fractions, moved inside the picture if need be."""
    width = min(crop.width, centred_crop(size, aspect).width)
    height = min(1.0, width * size[0] / _ratio(aspect) / size[1])
    left, top = min(crop.left, 1 - width), min(crop.top, 1 - height)
    return left, top, min(1.0, left + width), min(1.0, top + height)


def is_same_crop(first: Crop | None, second: Crop | None, size: Size, aspect: str) -> bool:
    """Whether they differ by less than half a pixel. None is the largest centred crop."""
    one, other = (
        fitted_box(crop or centred_crop(size, aspect), size, aspect) for crop in (first, second)
    )
    return all(abs(a - b) * side < 0.5 for a, b, side in zip(one, other, size * 2, strict=True))


def _ratio(aspect: str) -> float:
    width, height = BOARD_SIZES[aspect]
    return width / height
