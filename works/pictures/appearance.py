"""What a picture looks like in 64 bytes, and a fingerprint that survives resaving."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]

VECTOR_LENGTH = 64
COLOUR = slice(0, 40)
"""12 hues at 3 lightnesses, then 4 greys."""
TEXTURE = slice(40, 64)
"""At 3 scales: 4 edge directions, then 4 edge strengths."""
NEAR_DUPLICATE_BITS = 8

_SIDE = 128
_COLOUR_SHARE = 0.7
_FULL_CHROMA = 28


def appearance_vector(board: Image.Image) -> bytes:
    """Square roots of colour and texture histograms, so that a cosine compares them fairly."""
    small = board.resize((_SIDE, _SIDE), Image.Resampling.BOX).convert("YCbCr")
    pixels = np.asarray(small, dtype=np.float64)
    shares = np.concatenate(
        [_colours(pixels) * _COLOUR_SHARE, _textures(pixels[..., 0]) * (1 - _COLOUR_SHARE)]
    )
    return bytes((np.sqrt(shares) * 255).round().astype(np.uint8))


def unit_vector(appearance: bytes) -> Floats:
    vector = np.frombuffer(appearance, dtype=np.uint8).astype(np.float64)
    return vector / (float(np.linalg.norm(vector)) or 1.0)


def similarity(first: bytes, second: bytes) -> float:
    """From 0 for nothing in common to 1 for the same look."""
    return float(unit_vector(first) @ unit_vector(second))


def fingerprint(board: Image.Image) -> int:
    """A perceptual hash: the signs of the coarsest 63 frequencies. It fits a signed column."""
    grey = np.asarray(board.convert("L").resize((32, 32), Image.Resampling.BOX), dtype=np.float64)
    waves = np.cos(np.pi * np.outer(np.arange(8), np.arange(32) + 0.5) / 32)
    frequencies = (waves @ grey @ waves.T).ravel()[1:].round(3)
    above = frequencies > np.median(frequencies)
    return sum(1 << bit for bit in range(63) if above[bit])


def are_near_duplicates(first: int, second: int) -> bool:
    return (first ^ second).bit_count() <= NEAR_DUPLICATE_BITS


def mean_colour(board: Image.Image) -> str:
    """As `#rrggbb`, to show while the picture loads."""
    return "#" + board.resize((1, 1), Image.Resampling.BOX).tobytes().hex()


def _soft_bins(position: Floats, count: int, *, circular: bool = False) -> Floats:
    """Share each value between its two nearest bins, so that a small shift changes little."""
    bins = np.arange(count)[:, None]
    if circular:
        distance = np.abs(position.ravel() % count - bins)
        distance = np.minimum(distance, count - distance)
    else:
        distance = np.abs(position.ravel().clip(0, count - 1) - bins)
    return np.asarray(np.maximum(0, 1 - distance))


def _colours(pixels: Floats) -> Floats:
    sample = pixels[::2, ::2]
    light, blue, red = sample[..., 0] / 255, sample[..., 1] - 128, sample[..., 2] - 128
    colourful = np.minimum(1, np.hypot(blue, red) / _FULL_CHROMA).ravel()
    hues = _soft_bins(np.arctan2(red, blue) / (2 * np.pi) * 12, 12, circular=True)
    tinted = np.einsum("hp,lp->hl", hues * colourful, _soft_bins(light * 3 - 0.5, 3))
    greys = (_soft_bins(light * 4 - 0.5, 4) * (1 - colourful)).sum(axis=1)
    return np.asarray(np.concatenate([tinted.ravel(), greys]) / light.size)


def _textures(light: Floats) -> Floats:
    histograms = []
    for _ in range(3):
        down, across = np.gradient(light)
        strength = np.hypot(down, across)
        directions = _soft_bins(np.arctan2(down, across) / np.pi * 4, 4, circular=True)
        weighted = (directions * strength.ravel()).sum(axis=1) + 1
        histograms += [
            weighted / weighted.sum(),
            _soft_bins(np.log1p(strength / 2), 4).mean(axis=1),
        ]
        half = len(light) // 2
        light = light.reshape(half, 2, half, 2).mean(axis=(1, 3))
    return np.asarray(np.concatenate(histograms) / len(histograms))
