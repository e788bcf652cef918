"""The arithmetic of the popular and trending orders."""

import math

PLAY_WEIGHT = 1
LIKE_WEIGHT = 3
HALF_LIFE_MS = 2 * 24 * 60 * 60 * 1000


def popularity(*, plays: int, likes: int) -> int:
    return PLAY_WEIGHT * plays + LIKE_WEIGHT * likes


def trend_of(weight: int, *, at_ms: int) -> int:
    """The trend of plays and likes of this total weight, made at one moment.

    The weight halves every `HALF_LIFE_MS`. A trend is the moment at which it will have faded to one
    play. That orders works just as their faded totals do, but never has to be recomputed as time
    passes, so it can sit in an index and a cursor stays valid.
    """
    return at_ms + round(HALF_LIFE_MS * math.log2(weight))


def add_trends(first: int, second: int) -> int:
    """The trend of two weights added together."""
    gap = abs(first - second) / HALF_LIFE_MS
    return max(first, second) + round(HALF_LIFE_MS * math.log2(1 + 2**-gap))
