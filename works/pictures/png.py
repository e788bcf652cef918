"""A PNG's chunks, and whether its compressed data covers the whole picture."""

import math
import struct
import zlib
from collections.abc import Iterator
from typing import IO

_BLOCK = 1 << 16
_MAX_CHUNKS = 200_000
_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
# Each pass of an interlaced picture: its first column and row, and its steps across and down.
_INTERLACED = (
    *((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)),
    *((0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)),
)


def chunks(file: IO[bytes]) -> Iterator[tuple[bytes, int]]:
    """Each chunk's name and length. The file is then at the start of the chunk's data."""
    offset = 8
    for _ in range(_MAX_CHUNKS):
        file.seek(offset)
        header = file.read(8)
        if len(header) < 8:
            return
        length = int.from_bytes(header[:4])
        yield header[4:], length
        offset += 12 + length


def holds_every_pixel(file: IO[bytes]) -> bool:
    """The decoder leaves missing rows black and reports nothing, so count the bytes of the rows."""
    missing = _length_of_rows(file)
    inflater = zlib.decompressobj()
    for name, length in chunks(file):
        if name == b"IEND":
            return missing <= 0
        for start in range(0, length if name == b"IDAT" else 0, _BLOCK):
            data = file.read(min(_BLOCK, length - start))
            if not data:
                return False
            while missing > 0 and not inflater.eof:
                rows = inflater.decompress(data, 16 * _BLOCK)
                if not rows:
                    break
                missing, data = missing - len(rows), inflater.unconsumed_tail
    return False


def _length_of_rows(file: IO[bytes]) -> int:
    file.seek(16)
    width, height, depth, colour_type, is_interlaced = struct.unpack(">IIBBxxB", file.read(13))
    total = 0
    for left, top, across, down in _INTERLACED if is_interlaced else [(0, 0, 1, 1)]:
        bits = len(range(left, width, across)) * depth * _CHANNELS[colour_type]
        if bits:  # Each row starts with a byte that names its filter.
            total += (1 + math.ceil(bits / 8)) * len(range(top, height, down))
    return total
