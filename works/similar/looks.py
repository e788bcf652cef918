"""A work's look (its mean colour and texture vector), and its random-hyperplane hash keys."""

import hashlib
import struct
from collections.abc import Iterable, Sequence

import numpy as np

from works.pictures import appearance
from works.pictures.appearance import COLOUR, TEXTURE, VECTOR_LENGTH, Floats

ORDERINGS = 12
_KEY_BITS = 40
_PRINT = struct.Struct(f"<q{VECTOR_LENGTH}s")
# The perceptual hash sees no colour, so alone it would call any two plain pictures duplicates.
_SAME_PICTURE_SIMILARITY = 0.9


def _planes() -> Floats:
    """Fixed random planes. They come from a hash because stored keys outlive NumPy versions."""
    shape = (ORDERINGS, _KEY_BITS, VECTOR_LENGTH)
    noise = hashlib.shake_128(b"tilelight looks").digest(int(np.prod(shape)))
    planes = np.frombuffer(noise, dtype=np.uint8).reshape(shape).astype(np.float64)
    # Histograms are all positive. Only a plane through their middle splits them evenly.
    for part in (COLOUR, TEXTURE):
        planes[..., part] -= planes[..., part].mean(axis=-1, keepdims=True)
    return planes


_PLANES = _planes()
_BIT_VALUES = 1 << np.arange(_KEY_BITS, dtype=np.int64)


def mean_look(appearances: Sequence[bytes]) -> bytes:
    total = unit_vectors(appearances).sum(axis=0)
    return bytes((total / (total.max() or 1) * 255).round().astype(np.uint8))


def unit_vectors(looks: Sequence[bytes], part: slice = slice(None)) -> Floats:
    """One row for each look, so that a product of rows is a cosine."""
    rows = np.frombuffer(b"".join(looks), dtype=np.uint8).reshape(-1, VECTOR_LENGTH)
    vectors = rows[:, part].astype(np.float64)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1))


def look_keys(look: bytes) -> list[int]:
    """For each ordering, which side of each plane the look is on, as the bits of a number.

    Looks that are alike share their leading bits, so they sort close together in most orderings.
    """
    sides = _PLANES @ appearance.unit_vector(look) > 0
    return [int(key) for key in sides @ _BIT_VALUES]


def pack_fingerprints(pictures: Iterable[tuple[int, bytes]]) -> bytes:
    """The fingerprint and appearance of each of a work's pictures, in level order."""
    return b"".join(_PRINT.pack(*picture) for picture in pictures)


def source_print(fingerprint: int, look: bytes) -> tuple[int, bytes]:
    """The entry for an uncropped picture. It follows its board's, and is marked by its sign."""
    return ~fingerprint, look


def is_near_duplicate(prints: bytes, *, seen: bytes) -> bool:
    """Whether a work opens with a picture already seen, or is at least half made of such."""
    known = [view for views in _unpack(seen) for view in views]
    repeated = [
        any(
            appearance.are_near_duplicates(fingerprint, known_fingerprint)
            and appearance.similarity(look, known_look) >= _SAME_PICTURE_SIMILARITY
            for fingerprint, look in views
            for known_fingerprint, known_look in known
        )
        for views in _unpack(prints)
    ]
    return any(repeated) and (repeated[0] or 2 * sum(repeated) >= len(repeated))


def _unpack(prints: bytes) -> list[list[tuple[int, bytes]]]:
    """For each picture, the entries of its board and of its uncropped source."""
    pictures: list[list[tuple[int, bytes]]] = []
    for fingerprint, look in _PRINT.iter_unpack(prints):
        if fingerprint < 0:
            pictures[-1].append((~fingerprint, look))
        else:
            pictures.append([(fingerprint, look)])
    return pictures
