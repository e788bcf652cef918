"""Board sizes, grids and crops."""

from dataclasses import dataclass

from works.pictures.problems import BadPicture, Problem

Size = tuple[int, int]
Box = tuple[float, float, float, float]

GRIDS = (3, 4, 5, 6, 7)
GUTTER_PX = 2
DEFAULT_ASPECT = "1:1"
# Every side is a multiple of 420, so that each grid cuts it into whole pixels.
BOARD_SIZES: dict[str, Size] = {"1:1": (1260, 1260), "4:3": (1680, 1260), "3:4": (1260, 1680)}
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


def _ratio(aspect: str) -> float:
    width, height = BOARD_SIZES[aspect]
    return width / height
