"""TIFF files: the camera RAW formats built on them, thumbnails, and missing strips."""

import math
from typing import IO

from PIL import ExifTags, Image, TiffImagePlugin

Tag = ExifTags.Base

_IS_THUMBNAIL = 1
# A colour filter array, and DNG's linear raw.
_SENSOR_DATA = (32803, 34892)
_UNCOMPRESSED = 1
_YCBCR = 6
_MAX_THUMBNAILS = 8


def is_camera_raw(file: IO[bytes]) -> bool:
    """A RAW file's first picture is its sensor data, or a thumbnail with that data below it."""
    tags = Image.Exif()
    file.seek(0)
    try:
        tags.load_from_fp(file)
        return bool(
            Tag.DNGVersion in tags
            or tags.get(Tag.PhotometricInterpretation) in _SENSOR_DATA
            or (Tag.SubIFDs in tags and tags.get(Tag.NewSubfileType, 0) & _IS_THUMBNAIL)
        )
    except Exception:  # The decoder reports the damage.
        return False


def skip_thumbnails(image: TiffImagePlugin.TiffImageFile) -> None:
    """Some scanners write a thumbnail before the picture."""
    for page in range(1, _MAX_THUMBNAILS + 1):
        if not image.tag_v2.get(Tag.NewSubfileType, 0) & _IS_THUMBNAIL:
            return
        try:
            image.seek(page)
        except EOFError:
            break
    image.seek(0)


def holds_every_pixel(image: TiffImagePlugin.TiffImageFile, file_length: int) -> bool | None:
    """None if only decoding can tell."""
    tags = image.tag_v2
    offsets = tags.get(Tag.StripOffsets) or tags.get(Tag.TileOffsets, ())
    counts = tags.get(Tag.StripByteCounts) or tags.get(Tag.TileByteCounts, ())
    # Writers put these lists last, so a truncated file may lack them.
    if not offsets or not counts:
        return None
    width, height = tags[Tag.ImageWidth], tags[Tag.ImageLength]
    across = math.ceil(width / tags.get(Tag.TileWidth, width))
    down = math.ceil(height / (tags.get(Tag.TileLength) or tags.get(Tag.RowsPerStrip) or height))
    if len(offsets) < across * down:
        return False
    is_plain = tags.get(Tag.Compression, _UNCOMPRESSED) == _UNCOMPRESSED
    if is_plain and tags.get(Tag.PhotometricInterpretation) != _YCBCR:
        bits = width * height * sum(tags.get(Tag.BitsPerSample, (1,)))
        if sum(counts) * 8 < bits:
            return False
    return all(start + count <= file_length for start, count in zip(offsets, counts, strict=False))
