"""Where a JPEG's pixel data ends, and whether it covers the whole picture.

The decoder reports neither. It fails on whatever follows a picture that has no end marker, and it
paints the rest of a picture grey if the end marker comes early.
"""

import hashlib
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from PIL import Image

from works.pictures.memory import DECODING

END_MARKER = b"\xff\xd9"

_BLOCK = 1 << 20
# No valid file has more.
_MAX_SEGMENTS = 20_000
_SCAN = 0xDA
_PROGRESSIVE_FRAMES = (0xC2, 0xCA)
_FRAMES = (0xC0, 0xC1, 0xC3, 0xC9, *_PROGRESSIVE_FRAMES)
# Any marker but a restart. In pixel data, the byte 0xFF is followed by 0.
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
# More pixel data, for a decoder that still wants some. It may wait for any restart marker.
_FILLER = b"".join(b"\x9a\x6c\xb3" * 40 + bytes([0xFF, marker]) for marker in range(0xD0, 0xD8))
_GREY = {127, 128}


@dataclass(frozen=True)
class Layout:
    scan_ends: list[int]
    """The offset at which each scan's pixel data ends."""
    has_every_scan: bool
    has_end_marker: bool


def segments(file: IO[bytes]) -> Iterator[tuple[int, int, int]]:
    """Each segment's marker, start and end. A scan ends after its pixel data."""
    end = 2
    for _ in range(_MAX_SEGMENTS):
        start = _next_marker(file, end)
        header = _read(file, start, 4)
        if len(header) < 4 or header[:2] == END_MARKER:
            return
        end = start + 2 + int.from_bytes(header[2:])
        if header[1] == _SCAN:
            end = _next_marker(file, end)
        yield header[1], start, end


def layout_of(file: IO[bytes]) -> Layout:
    """Follow the scans until they have given every coefficient of every colour component."""
    scan_ends: list[int] = []
    given: set[tuple[int, int]] = set()
    component_count, is_progressive, is_complete = 0, False, False
    for marker, start, end in segments(file):
        body = _read(file, start + 4, 16).ljust(16, b"\0")
        if marker in _FRAMES and not scan_ends:
            component_count, is_progressive = body[5], marker in _PROGRESSIVE_FRAMES
        elif marker == _SCAN:
            scan_ends.append(end)
            count = min(body[0], 4)
            first, last, bits = body[1 + 2 * count :][:3] if is_progressive else (0, 63, 0)
            if bits & 0x0F == 0:
                components = body[1 : 1 + 2 * count : 2]
                given |= {(each, index) for each in components for index in range(first, last + 1)}
            is_complete = len(given) >= 64 * component_count
            if is_complete:
                break
    has_end_marker = bool(scan_ends) and _read(file, scan_ends[-1], 2) == END_MARKER
    return Layout(scan_ends, is_complete, has_end_marker)


def with_end_marker(file: IO[bytes], layout: Layout) -> IO[bytes]:
    """The file, or a copy that ends properly after its last scan."""
    if layout.has_end_marker or not layout.has_every_scan:
        return file
    return io.BytesIO(_read(file, 0, layout.scan_ends[-1]) + END_MARKER)


def holds_every_pixel(file: IO[bytes]) -> bool:
    layout = layout_of(file)
    if not (layout.has_every_scan or layout.has_end_marker):
        return False
    if not _is_scan_whole(file, layout.scan_ends[0], layout):
        return False
    # Later scans only add detail. With an end marker, the writer may have left some out.
    if len(layout.scan_ends) == 1 or layout.has_end_marker:
        return True
    return _is_scan_whole(file, layout.scan_ends[-1], layout)


def _is_scan_whole(file: IO[bytes], end: int, layout: Layout) -> bool:
    """A scan is whole if more data after it changes no pixel."""
    data = _read(file, 0, end)
    is_first = end == layout.scan_ends[0]

    def decoded(ending: bytes) -> tuple[bytes, bytes]:
        """The last pixel, and a digest of all."""
        with Image.open(io.BytesIO(data + ending), formats=["JPEG"]) as image:
            pixels = image.width * image.height
            if is_first:  # It gives each block's mean, which the smallest scale shows.
                image.draft(None, (1, 1))
            if len(layout.scan_ends) == 1 and layout.has_every_scan:
                image.load()
            else:  # The decoder keeps every coefficient until the last scan.
                with DECODING.hold(pixels):
                    image.load()
            values = image.tobytes()
            return values[-len(image.getbands()) :], hashlib.sha256(values).digest()

    last_pixel, digest = decoded(END_MARKER)
    if is_first and not _GREY.intersection(last_pixel):
        return True
    return digest == decoded(_FILLER + END_MARKER)[1]


def _next_marker(file: IO[bytes], offset: int) -> int:
    """The offset of the next marker, or of the end of the file."""
    size = 64
    while len(block := _read(file, offset, size)) > 1:
        if found := _MARKER.search(block):
            return offset + found.start()
        offset, size = offset + len(block) - 1, min(size * 8, _BLOCK)
    return offset + len(block)


def _read(file: IO[bytes], offset: int, count: int) -> bytes:
    file.seek(offset)
    return file.read(count)
