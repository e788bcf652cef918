"""Why a file cannot become a picture. The callers hold the messages."""

from enum import StrEnum


class Problem(StrEnum):
    NOT_A_PICTURE = "not_a_picture"
    SVG = "picture_is_svg"
    RAW = "picture_is_raw"
    JPEG_XL = "picture_is_jpeg_xl"
    TRUNCATED = "picture_truncated"
    TOO_SMALL = "picture_too_small"
    TOO_MANY_BYTES = "picture_too_large"
    TOO_MANY_PIXELS = "picture_too_many_pixels"
    CROP_OUTSIDE = "crop_outside_picture"
    CROP_TOO_SMALL = "crop_too_small"


class BadPicture(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.value)
        self.problem = problem
