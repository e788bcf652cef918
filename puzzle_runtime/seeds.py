"""Small generators that give the same numbers in Python and in JavaScript."""

from collections.abc import Iterator

_MASK = 0xFFFFFFFF


def fnv1a(text: str) -> int:
    """The 32-bit FNV-1a hash of the text's UTF-8 bytes."""
    value = 0x811C9DC5
    for byte in text.encode():
        value = ((value ^ byte) * 0x01000193) & _MASK
    return value


def mulberry32(seed: int) -> Iterator[int]:
    """Endless 32-bit draws."""
    while True:
        seed = (seed + 0x6D2B79F5) & _MASK
        mixed = ((seed ^ (seed >> 15)) * (seed | 1)) & _MASK
        mixed ^= (mixed + (mixed ^ (mixed >> 7)) * (mixed | 61)) & _MASK
        yield mixed ^ (mixed >> 14)
