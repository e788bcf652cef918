"""Small pictures and colour profiles whose right answer is known by construction."""

import itertools
import struct
import zlib
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms

from works.pictures.decoding import decode
from works.pictures.inspection import Limits

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 180, 60), (30, 50, 210), (240, 220, 40)
QUARTERS = [RED, GREEN, BLUE, YELLOW]
# `quarters()` stored on its side with a turn to undo.
HEIC = (Path(__file__).parent / "quarters.heic").read_bytes()


def quarters(size=(320, 240), colours=QUARTERS, mode="RGB"):
    image = Image.new(mode, (2, 2))
    image.putdata(colours)
    return image.resize(size, Image.Resampling.NEAREST)


def seen_quarters(file, box=(0, 0, 1, 1)):
    """The decoded colour in the middle of each quarter of `box`."""
    with decode(file, Limits(), "1:1", None) as source:
        view = source.view(box, (40, 40))
    return [view.getpixel((x, y)) for y in (10, 30) for x in (10, 30)]


def assert_close(colours, expected, tolerance=8):
    assert np.abs(np.array(colours, float) - np.array(expected)).max() <= tolerance, colours


def png_chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def raw_png(size, rows, *, depth=8, colour_type=0, row_filter=0):
    header = struct.pack(">IIBBBBB", *size, depth, colour_type, 0, 0, 0)
    pixels = zlib.compress(b"".join(bytes([row_filter]) + row for row in rows))
    chunks = [(b"IHDR", header), (b"IDAT", pixels), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(png_chunk(*chunk) for chunk in chunks)


def swapped_rgb_profile():
    """sRGB with its red and blue primaries exchanged."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def linear_grey_profile():
    return _profile(b"mntr", b"GRAY", b"XYZ ", b"kTRC", b"curv" + bytes(8))


def neutral_cmyk_profile():
    """A press whose four inks are all black."""
    identity = b"".join(struct.pack(">i", 65536 * (index % 4 == 0)) for index in range(9))
    corners = itertools.product((0, 1), repeat=4)
    table = b"".join(bytes([0 if any(inks) else 255, 128, 128]) for inks in corners)
    ramp = bytes(range(256))
    lut = b"mft1" + bytes(4) + bytes([4, 3, 2, 0]) + identity + ramp * 4 + table + ramp * 3
    return _profile(b"prtr", b"CMYK", b"Lab ", b"A2B0", lut)


def _profile(device, space, connection, tag, data):
    header = struct.pack(
        ">I4xI4s4s4s12x4s", 144 + len(data), 2 << 24, device, space, connection, b"acsp"
    )
    return header.ljust(128, b"\0") + struct.pack(">I4sII", 1, tag, 144, len(data)) + data
