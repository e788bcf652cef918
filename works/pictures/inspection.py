"""Decide from a file's header and structure, quickly, whether it can become a picture."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

import pillow_heif
from PIL import Image, PngImagePlugin, TiffImagePlugin

from works.pictures import jpeg, tiff
from works.pictures.containers import is_whole, kind_of, length_of
from works.pictures.geometry import MIN_SIDE_PX, Size
from works.pictures.memory import DECODING
from works.pictures.orientation import orientation_of
from works.pictures.problems import BadPicture, Problem

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# Our own cap is checked against the header; Pillow's warning would only repeat it.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
# Image editors write PNG XMP far larger than Pillow's default limit of 1 MB.
PngImagePlugin.MAX_TEXT_CHUNK = 32 * 1024 * 1024

# Up to this size a trial decode takes milliseconds and also finds damage inside the file.
_TRIAL_PIXELS = 1_000_000


@dataclass(frozen=True)
class Limits:
    max_bytes: int = 40 * 1024 * 1024
    max_pixels: int = 110_000_000
    """A JPEG of one scan, as cameras write it, may have twice as many: it is read at half size."""


@dataclass(frozen=True)
class Inspection:
    size: Size
    """Upright, in pixels."""
    byte_count: int


def inspect(file: IO[bytes], limits: Limits) -> Inspection:
    """Raise `BadPicture` with the cause, or describe the picture."""
    byte_count = length_of(file)
    if byte_count > limits.max_bytes:
        raise BadPicture(Problem.TOO_MANY_BYTES)
    kind = kind_of(file)
    image = open_picture(file, limits)
    if min(image.size) < MIN_SIDE_PX:
        raise BadPicture(Problem.TOO_SMALL)
    pixels = image.width * image.height
    with damage_refused():
        whole = is_whole(file, kind, image)
        size = orientation_of(image).turned_size(image.size)
        if whole is False:
            raise BadPicture(Problem.TRUNCATED)
        if pixels <= _TRIAL_PIXELS:
            image.load()
        elif whole is None:
            image.draft(None, (1, 1))
            with DECODING.hold(decoding_cost(image, pixels)):
                image.load()
    return Inspection(size=size, byte_count=byte_count)


def open_picture(file: IO[bytes], limits: Limits) -> Image.Image:
    """Read the header with only the decoder for the file's format."""
    kind = kind_of(file)
    if Image.MAX_IMAGE_PIXELS is not None and limits.max_pixels > Image.MAX_IMAGE_PIXELS:
        Image.MAX_IMAGE_PIXELS = limits.max_pixels
    max_pixels = limits.max_pixels
    if kind == "JPEG":
        layout = jpeg.layout_of(file)
        file = jpeg.with_end_marker(file, layout)
        if len(layout.scan_ends) == 1 and layout.has_every_scan:
            max_pixels *= 2
    file.seek(0)
    with damage_refused():
        image = Image.open(file, formats=_decoders(file, kind))
        if isinstance(image, TiffImagePlugin.TiffImageFile):
            tiff.skip_thumbnails(image)
    if image.width * image.height > max_pixels:
        raise BadPicture(Problem.TOO_MANY_PIXELS)
    return image


def decoding_cost(image: Image.Image, full_pixels: int) -> int:
    """The memory that loading takes, counted in four-byte pixels."""
    if image.info.get("progressive"):  # Every coefficient is kept, whatever the draft's scale.
        return full_pixels
    copies = 3 if image.format in ("WEBP", "AVIF", "HEIF") else 1
    return image.width * image.height * copies


@contextmanager
def damage_refused() -> Iterator[None]:
    """Decoders report bad data with almost any exception; none of them is a server error."""
    try:
        yield
    except (BadPicture, MemoryError):
        raise
    except Image.DecompressionBombError as error:
        raise BadPicture(Problem.TOO_MANY_PIXELS) from error
    except Exception as error:
        raise BadPicture(Problem.TRUNCATED) from error


def _decoders(file: IO[bytes], kind: str) -> list[str]:
    if kind != "HEIF":
        return [kind]
    brands = file.read(64)
    file.seek(0)
    return ["AVIF"] if b"avif" in brands or b"avis" in brands else ["HEIF"]
