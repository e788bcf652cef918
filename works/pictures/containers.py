"""Tell a file's kind by its content, and whether all of it arrived, without decoding pixels."""

import os
import re
import struct
from collections.abc import Callable, Iterator
from typing import IO

from PIL import Image, MpoImagePlugin, TiffImagePlugin

from works.pictures.problems import BadPicture, Problem

_BLOCK = 1 << 20
# No valid file has more segments. Past this many, checking stops and decoding decides.
_MAX_STEPS = 200_000
_SCAN = b"\xff\xda"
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


def is_whole(file: IO[bytes], kind: str, image: Image.Image) -> bool | None:
    """Whether the file is as long as its own structure says; None if only decoding can tell."""
    if kind == "JPEG":
        if isinstance(image, MpoImagePlugin.MpoImageFile) and _ends_in_a_later_frame(file, image):
            return False
        # Some valid files lack the end marker.
        return _jpeg_has_end(file) or None
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        end = _tiff_end(image)
    else:
        end = _DECLARED_ENDS[kind](file)
    return None if end is None else end <= length_of(file)


def _read_at(file: IO[bytes], offset: int, count: int) -> bytes:
    file.seek(offset)
    return file.read(count)


def _jpeg_segments(file: IO[bytes]) -> Iterator[tuple[bytes, int]]:
    """The marker and offset of each segment, up to and including the first scan."""
    offset = 2
    for _ in range(_MAX_STEPS):
        header = _read_at(file, offset, 4)
        if len(header) < 4 or header[0] != 0xFF:
            return
        if header[1] == 0xFF:  # Padding.
            offset += 1
            continue
        yield header[:2], offset
        if header[:2] == _SCAN:
            return
        offset += 2 + int.from_bytes(header[2:])


def _jpeg_has_end(file: IO[bytes]) -> bool:
    # The search starts at the first scan, past any thumbnail's end marker. Phones append videos
    # and depth maps, so the marker need not be last.
    scan = next((offset for marker, offset in _jpeg_segments(file) if marker == _SCAN), None)
    if scan is None:
        return False
    file.seek(scan)
    carried = b""
    while block := file.read(_BLOCK):
        if b"\xff\xd9" in carried + block:
            return True
        carried = block[-1:]
    return False


def _ends_in_a_later_frame(file: IO[bytes], image: MpoImagePlugin.MpoImageFile) -> bool:
    # Editors drop or rewrite the later frames and leave the index, so only a frame that starts
    # where the index says, and then breaks off, counts.
    length = length_of(file)
    for _marker, offset in _jpeg_segments(file):
        if _read_at(file, offset + 4, 4) == b"MPF\0":
            for frame in (image.mpinfo or {})[_MPO_FRAMES][1:]:
                start = offset + 8 + frame["DataOffset"]
                if start + frame["Size"] > length and _read_at(file, start, 2) == b"\xff\xd8":
                    return _read_at(file, length - 2, 2) != b"\xff\xd9"
    return False


def _tiff_end(image: TiffImagePlugin.TiffImageFile) -> int | None:
    tags = image.tag_v2
    offsets = tags.get(TiffImagePlugin.STRIPOFFSETS) or tags.get(TiffImagePlugin.TILEOFFSETS, ())
    counts = tags.get(TiffImagePlugin.STRIPBYTECOUNTS) or tags.get(
        TiffImagePlugin.TILEBYTECOUNTS, ()
    )
    # Writers put these lists last, so a truncated file may lack them.
    return max(
        (int(start + count) for start, count in zip(offsets, counts, strict=False)), default=None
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
    "PNG": _png_end,
    "GIF": _gif_end,
    "HEIF": _heif_end,
    "WEBP": _webp_end,
    "BMP": _bmp_end,
}
