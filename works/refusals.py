"""What a creator is told when a picture cannot be used: the cause, and what to do next."""

import errno
import re

from django.conf import settings
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext

from tilelight.errors import Refusal, Refused, StorageFull, TooLarge, Unavailable
from works.pictures.geometry import MIN_CROP_SIDE_PX, MIN_SIDE_PX
from works.pictures.inspection import Limits
from works.pictures.problems import Problem

STORAGE_FAILED = "storage_failed"
CUTTING_FAILED = "cutting_failed"


def picture_limits() -> Limits:
    return Limits(max_bytes=settings.MAX_PICTURE_BYTES, max_pixels=settings.MAX_PICTURE_PIXELS)


def round_size(byte_count: int) -> str:
    """A limit as people say it: 40 MB, not 40.0 MB."""
    return re.sub(r"[.,]0(?!\d)", "", filesizeformat(byte_count))


def refusal_for(problem: Problem) -> Refusal:
    message = explain(problem)
    field = "crop" if problem in (Problem.CROP_OUTSIDE, Problem.CROP_TOO_SMALL) else "picture"
    kind = TooLarge if problem == Problem.TOO_MANY_BYTES else Refused
    return kind(problem.value, message, {field: [message]})


def storage_refusal(cause: BaseException | None) -> Refusal:
    if isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT):
        return StorageFull()
    return Unavailable(STORAGE_FAILED, explain(STORAGE_FAILED))


def explain(code: str) -> str:
    match code:
        case Problem.NOT_A_PICTURE:
            return gettext(
                "This file is not a picture. Use JPEG, PNG, WebP, GIF, AVIF, HEIC, TIFF or BMP."
            )
        case Problem.SVG:
            return gettext("SVG drawings cannot be used. Export it as PNG or JPEG and add that.")
        case Problem.RAW:
            return gettext("Camera RAW files cannot be used. Export it as JPEG and add that.")
        case Problem.JPEG_XL:
            return gettext("JPEG XL files cannot be used. Export it as JPEG or PNG and add that.")
        case Problem.TRUNCATED:
            return gettext("This file is truncated or damaged. Copy or export it again.")
        case Problem.TOO_SMALL:
            return gettext(
                "This picture is too small. It needs at least %(pixels)d pixels on its short side."
            ) % {"pixels": MIN_SIDE_PX}
        case Problem.TOO_MANY_BYTES:
            return gettext("This file is too large. Save a copy of at most %(size)s MB.") % {
                "size": f"{settings.MAX_PICTURE_BYTES / 2**20:.3g}"
            }
        case Problem.TOO_MANY_PIXELS:
            return gettext(
                "This picture is too large. Save a copy of at most %(count)s megapixels."
            ) % {"count": f"{settings.MAX_PICTURE_PIXELS / 1e6:g}"}
        case Problem.CROP_OUTSIDE:
            return gettext("The crop reaches outside the picture. Move it or make it smaller.")
        case Problem.CROP_TOO_SMALL:
            return gettext("The crop is too small. Keep at least %(pixels)d pixels a side.") % {
                "pixels": MIN_CROP_SIDE_PX
            }
        case "storage_failed":
            return gettext(
                "The server could not store the picture: its disk may be full. "
                "Try again later, or tell the people who run this site."
            )
        case _:
            return gettext("This picture could not be cut into tiles. Try adding it again.")
