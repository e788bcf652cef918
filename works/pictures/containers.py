"""Tell a file's kind by its content, and whether all of it arrived, without decoding pixels."""

import os
import re
from collections.abc import Callable
from typing import IO

from PIL import Image, TiffImagePlugin

from works.pictures.problems import BadPicture, Problem

_BLOCK = 1 << 20
# A file in more pieces than any sound one is not walked to its end: cutting will judge it.
_MAX_STEPS = 200_000
_HEIF_BRANDS = rb"avi[fs]|hei[cxms]|hev[cxms]|mif1|msf1"
_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "HEIF": rb"....ftyp(?:%b)" % _HEIF_BRANDS,
    "TIFF": rb"II[*+]\x00|MM\x00[*+]",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\x00\x00\x00",
}


def kind_of(file: IO[bytes]) -> str:
    """The name of the file's container. AVIF and HEIC share one, `HEIF`."""
    file.seek(0)
    head = file.read(4096)
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return kind
    is_svg = b"<svg" in head.replace(b"\x00", b"").lower()
    raise BadPicture(Problem.SVG if is_svg else Problem.NOT_A_PICTURE)


def length_of(file: IO[bytes]) -> int:
    return file.seek(0, os.SEEK_END)


def looks_whole(file: IO[bytes], kind: str, image: Image.Image) -> bool:
    """Whether the file is as long as its own structure says. `image` must be freshly opened."""
    if kind == "JPEG":
        return _jpeg_has_end(file)
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        return _tiff_end(image) <= length_of(file)
    return _DECLARED_ENDS[kind](file) <= length_of(file)


def _read_at(file: IO[bytes], offset: int, count: int) -> bytes:
    file.seek(offset)
    return file.read(count)


def _jpeg_has_end(file: IO[bytes]) -> bool:
    # Opening stops at the first scan, past any thumbnail's end marker. Phones append videos and
    # depth maps, so the marker need not be last.
    carried = b""
    while block := file.read(_BLOCK):
        if b"\xff\xd9" in carried + block:
            return True
        carried = block[-1:]
    return False


def _tiff_end(image: TiffImagePlugin.TiffImageFile) -> int:
    tags = image.tag_v2
    offsets = tags.get(TiffImagePlugin.STRIPOFFSETS) or tags.get(TiffImagePlugin.TILEOFFSETS, ())
    counts = tags.get(TiffImagePlugin.STRIPBYTECOUNTS) or tags.get(
        TiffImagePlugin.TILEBYTECOUNTS, ()
    )
    return max(
        (int(start + count) for start, count in zip(offsets, counts, strict=False)), default=0
    )


def _png_end(file: IO[bytes]) -> int:
    offset = 8
    for _ in range(_MAX_STEPS):
        header = _read_at(file, offset, 8)
        offset += 12 + int.from_bytes(header[:4])
        if len(header) < 8 or header[4:] == b"IEND":
            break
    return offset


def _gif_end(file: IO[bytes]) -> int:
    def palette_length(flags: bytes) -> int:
        return 3 << ((flags[0] & 7) + 1) if flags and flags[0] & 0x80 else 0

    offset = 13 + palette_length(_read_at(file, 10, 1))
    in_data = False
    for _ in range(_MAX_STEPS):
        byte = _read_at(file, offset, 1)
        if in_data:  # Counted runs of bytes, until an empty one.
            count = int.from_bytes(byte)
            offset, in_data = offset + count + 1, count > 0
        elif byte == b"!":
            offset, in_data = offset + 2, True
        elif byte == b",":
            offset, in_data = offset + 11 + palette_length(_read_at(file, offset + 9, 1)), True
        else:
            break
    return offset


def _heif_end(file: IO[bytes]) -> int:
    offset = 0
    for _ in range(_MAX_STEPS):
        header = _read_at(file, offset, 16)
        length = int.from_bytes(header[:4])
        if length == 1:
            length = int.from_bytes(header[8:])
        # Some phones append a trailer of their own that is no box.
        if length < 8 or header[4:8] not in (b"ftyp", b"meta", b"moov", b"mdat", b"free"):
            break
        offset += length
        if offset > length_of(file):
            break
    return offset


def _webp_end(file: IO[bytes]) -> int:
    return 8 + int.from_bytes(_read_at(file, 4, 4), "little")


def _bmp_end(file: IO[bytes]) -> int:
    return int.from_bytes(_read_at(file, 2, 4), "little")


_DECLARED_ENDS: dict[str, Callable[[IO[bytes]], int]] = {
    "PNG": _png_end,
    "GIF": _gif_end,
    "HEIF": _heif_end,
    "WEBP": _webp_end,
    "BMP": _bmp_end,
}
