"""Tell a file's kind by its content, and whether all of it arrived, without decoding it in full."""

import os
import re
import struct
from collections.abc import Callable
from typing import IO

from PIL import GifImagePlugin, Image, MpoImagePlugin, TiffImagePlugin

from works.pictures import jpeg, png, tiff
from works.pictures.problems import BadPicture, Problem

# No valid file has more segments. Past this many, checking stops and decoding decides.
_MAX_STEPS = 200_000
_MPO_FRAMES = 0xB002
_BMP_OS2_HEADER = 12
_BMP_UNCOMPRESSED = (0, 3)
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
_REFUSED_SIGNATURES = {
    # Canon (three formats), Olympus, Panasonic, Fujifilm, Sigma and Minolta. Others use TIFF's.
    Problem.RAW: (
        rb"II\*\x00....CR\x02|....ftypcrx |II....HEAPCCDR"
        rb"|IIR[OS]|MMOR|IIU\x00|FUJIFILMCCD-RAW|FOVb|\x00MRM"
    ),
    Problem.JPEG_XL: rb"\xff\x0a|\x00\x00\x00\x0cJXL ",
}


def kind_of(file: IO[bytes]) -> str:
    """The name of the file's container. AVIF and HEIC share one, `HEIF`."""
    file.seek(0)
    head = file.read(4096)
    for problem, signature in _REFUSED_SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            raise BadPicture(problem)
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            if kind == "TIFF" and tiff.is_camera_raw(file):
                raise BadPicture(Problem.RAW)
            return kind
    is_svg = b"<svg" in head.replace(b"\x00", b"").lower()
    raise BadPicture(Problem.SVG if is_svg else Problem.NOT_A_PICTURE)


def length_of(file: IO[bytes]) -> int:
    return file.seek(0, os.SEEK_END)


def is_whole(file: IO[bytes], kind: str, image: Image.Image) -> bool | None:
    """Whether the file holds all that it declares; None if only decoding can tell."""
    if kind == "JPEG":
        if isinstance(image, MpoImagePlugin.MpoImageFile) and _ends_in_a_later_frame(file, image):
            return False
        return jpeg.holds_every_pixel(file)
    if kind == "PNG":
        return png.holds_every_pixel(file)
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        return tiff.holds_every_pixel(image, length_of(file))
    if isinstance(image, GifImagePlugin.GifImageFile) and _is_mostly_undrawn(image):
        return False
    end = _DECLARED_ENDS[kind](file)
    return None if end is None else end <= length_of(file)


def _read_at(file: IO[bytes], offset: int, count: int) -> bytes:
    file.seek(offset)
    return file.read(count)


def _ends_in_a_later_frame(file: IO[bytes], image: MpoImagePlugin.MpoImageFile) -> bool:
    # Editors drop or rewrite the later frames and leave the index, so only a frame that starts
    # where the index says, and then breaks off, counts.
    length = length_of(file)
    for _marker, offset, _end in jpeg.segments(file):
        if _read_at(file, offset + 4, 4) == b"MPF\0":
            for frame in (image.mpinfo or {})[_MPO_FRAMES][1:]:
                start = offset + 8 + frame["DataOffset"]
                if start + frame["Size"] > length and _read_at(file, start, 2) == b"\xff\xd8":
                    return _read_at(file, length - 2, 2) != jpeg.END_MARKER
    return False


def _is_mostly_undrawn(image: GifImagePlugin.GifImageFile) -> bool:
    """A frame may be smaller than the picture, but only a transparent one has a reason to be."""
    left, top, right, bottom = image.tile[0].extents or (0, 0, *image.size)
    drawn = (right - left) * (bottom - top)
    return 2 * drawn <= image.width * image.height and "transparency" not in image.info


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


def _heif_end(file: IO[bytes]) -> int | None:
    offset, has_pixels = 0, False
    for _ in range(_MAX_STEPS):
        header = _read_at(file, offset, 16)
        name, length = header[4:8], int.from_bytes(header[:4])
        if length == 1:
            length = int.from_bytes(header[8:])
        if length < 8:  # A length of 0 means "to the end of the file", wherever that is.
            return offset if has_pixels and name != b"mdat" else None
        # Some phones append a trailer of their own that is not a box.
        if has_pixels and name not in (b"meta", b"moov", b"mdat", b"free"):
            break
        has_pixels |= name == b"mdat"
        offset += length
        if offset > length_of(file):
            break
    return offset


def _webp_end(file: IO[bytes]) -> int:
    return 8 + int.from_bytes(_read_at(file, 4, 4), "little")


def _bmp_end(file: IO[bytes]) -> int | None:
    """From the size of the rows: many writers misstate the file's length, or leave it 0."""
    start, header, width, height, _planes, bits, compression = struct.unpack(
        "<IIiiHHI", _read_at(file, 10, 24)
    )
    if header == _BMP_OS2_HEADER or compression not in _BMP_UNCOMPRESSED:
        return None
    row = (width * bits + 7) // 8
    padded_row = (row + 3) // 4 * 4
    return int(start + padded_row * (abs(height) - 1) + row)


_DECLARED_ENDS: dict[str, Callable[[IO[bytes]], int | None]] = {
    "GIF": _gif_end,
    "HEIF": _heif_end,
    "WEBP": _webp_end,
    "BMP": _bmp_end,
}
