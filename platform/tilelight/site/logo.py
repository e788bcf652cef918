"""The operator's logo, and the icons that are made from it."""

import io
from functools import lru_cache
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

MAX_BYTES = 5 * 2**20
MAX_PIXELS = 25_000_000
STORED_SIZE = 512
# Three times the size at which pages show it.
PAGE_SIZE = 156
# Phones crop an app's icon to a circle. A square of this share of its width mostly fits in it.
_ICON_SHARE = 0.66


def read_logo(file: IO[bytes]) -> bytes:
    """The picture as a square PNG, with transparent margins and no metadata."""
    too_large = ValidationError(_("A logo may have at most 5 MB and 25 megapixels."))
    if file.seek(0, io.SEEK_END) > MAX_BYTES:
        raise too_large
    try:
        image = Image.open(file, formats=["PNG", "JPEG", "WEBP", "GIF"])
        if image.width * image.height > MAX_PIXELS:
            raise too_large
        upright = ImageOps.exif_transpose(image).convert("RGBA")
        return _png(ImageOps.pad(upright, (STORED_SIZE, STORED_SIZE), color=(0, 0, 0, 0)))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise ValidationError(_("Save the logo as PNG, JPEG or WebP, and try again.")) from None


@lru_cache(maxsize=2)
def for_pages(logo: bytes) -> bytes:
    return _png(_resized(logo, PAGE_SIZE))


@lru_cache(maxsize=4)
def app_icon(logo: bytes, size: int) -> bytes:
    """On an opaque background, since phones would fill a transparent one with black."""
    mark = _resized(logo, round(size * _ICON_SHARE))
    brightness = mark.resize((1, 1), Image.Resampling.BOX).convert("L").tobytes()[0]
    icon = Image.new("RGB", (size, size), "#0f111a" if brightness > 200 else "white")
    margin = (size - mark.width) // 2
    icon.paste(mark, (margin, margin), mark)
    return _png(icon)


def _resized(logo: bytes, size: int) -> Image.Image:
    return Image.open(io.BytesIO(logo)).resize((size, size), Image.Resampling.LANCZOS)


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", icc_profile=None)
    return file.getvalue()
