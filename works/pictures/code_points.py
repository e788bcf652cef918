"""Colour named by ITU-T H.273 code points: PNG's cICP chunk, and HEIC's and AVIF's nclx box."""

import re
from dataclasses import dataclass
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from works.pictures import png

Floats = NDArray[np.float64]

# From linear light in these primaries to linear sRGB.
_PRIMARIES = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),
}
"""BT.2020 and Display P3."""
_LINEAR, _PQ, _HLG = 8, 16, 18
_HDR_WHITE_NITS = 203
# Light above this share of white is compressed, so that highlights keep their detail.
_KNEE = 0.75
_HEAD_BYTES = 1 << 16
_BAND_ROWS = 128
_SRGB_PRIMARIES, _UNSPECIFIED = 1, 2
_AVIF_TAG = re.compile(rb"colrnclx\x00(.)\x00(.)", re.DOTALL)


@dataclass(frozen=True)
class CodePoints:
    primaries: int
    transfer: int

    @property
    def are_known(self) -> bool:
        return self.primaries in (_SRGB_PRIMARIES, *_PRIMARIES) and self.transfer != _UNSPECIFIED

    def to_srgb(self, image: Image.Image) -> Image.Image:
        """Convert an RGB image."""
        is_hdr = self.transfer in (_PQ, _HLG)
        if not is_hdr and self.transfer != _LINEAR and self.primaries not in _PRIMARIES:
            return image
        light_of = _light(np.arange(256) / 255, self.transfer)
        matrix = np.array(_PRIMARIES.get(self.primaries, np.eye(3)))
        pixels = np.array(image)
        for top in range(0, len(pixels), _BAND_ROWS):
            band = pixels[top : top + _BAND_ROWS]
            light = np.einsum("yxc,oc->yxo", light_of[band], matrix).clip(0)
            band[:] = (_srgb_signal(_tone_mapped(light) if is_hdr else light) * 255).round()
        return Image.fromarray(pixels)


def code_points_of(file: IO[bytes], image: Image.Image) -> CodePoints | None:
    if nclx := image.info.get("nclx_profile"):
        return CodePoints(nclx["color_primaries"], nclx["transfer_characteristics"])
    # Pillow reports neither PNG's tag nor AVIF's. Both come before the pixels.
    if image.format == "PNG":
        for name, length in png.chunks(file):
            if name == b"cICP" and length == 4:
                return CodePoints(*file.read(2))
            if name == b"IDAT":
                break
    elif image.format == "AVIF":
        file.seek(0)
        if found := _AVIF_TAG.search(file.read(_HEAD_BYTES)):
            return CodePoints(ord(found[1]), ord(found[2]))
    return None


def _light(signal: Floats, transfer: int) -> Floats:
    """Linear light, with reference white at 1."""
    if transfer == _LINEAR:
        return signal
    if transfer == _PQ:
        root = signal ** (1 / 78.84375)
        share = ((root - 0.8359375).clip(0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578)
        return np.asarray(share * 10_000 / _HDR_WHITE_NITS)
    if transfer == _HLG:
        bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        scene = np.where(signal <= 0.5, signal**2 / 3, bright)
        return np.asarray(scene**1.2 * 1000 / _HDR_WHITE_NITS)
    # Browsers show the other curves, such as BT.709's, as sRGB's too.
    return np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)


def _tone_mapped(light: Floats) -> Floats:
    peak = light.max(axis=2, keepdims=True).clip(_KNEE)
    over, room = peak - _KNEE, 1 - _KNEE
    return np.asarray(light * (_KNEE + room * over / (room + over)) / peak)


def _srgb_signal(light: Floats) -> Floats:
    light = light.clip(0, 1)
    return np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
