"""A token that changes whenever the set of listed works does, so that caches can tell."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.core.cache import cache
from django.db import transaction

from tilelight.ids import new_id

Value = TypeVar("Value")

_KEY = "search:generation"


def start_generation() -> None:
    """Drop everything that `cached` holds."""
    # Now for this transaction's own reads, and again on commit: until then, other requests
    # still read the old rows and may cache them.
    _renew()
    transaction.on_commit(_renew)


def cached(
    key: str,
    compute: Callable[[], Value],
    *,
    seconds: int,
    variant: str = "",
    keep: Callable[[Value], bool] = lambda value: True,
) -> Value:
    """`compute()`, remembered until the listed works change or `seconds` pass.

    A key holds one variant at a time, so variants that callers choose cannot fill the cache.
    """
    found: dict[str, Any] = cache.get_many([_KEY, key])
    stamp = (found.get(_KEY) or _renew(), variant)
    if key in found and found[key][0] == stamp:
        remembered: Value = found[key][1]
        return remembered
    value = compute()
    if keep(value):
        cache.set(key, (stamp, value), seconds)
    return value


def _renew() -> str:
    generation = new_id()
    cache.set(_KEY, generation, None)
    return generation
