"""Lets requests that come close together share one read of the cache."""

import time
from collections.abc import Callable
from typing import Any

from django.core.cache import cache

# How late this process may see what another has changed. It sees its own changes at once.
COPY_S = 0.025

_copies: dict[tuple[str, ...], dict[str, Any]] = {}
_good_until = 0.0


def get_recent(*keys: str) -> dict[str, Any]:
    """`cache.get_many`, for keys that a crowd reads. Do not change the values, which are shared."""
    if time.monotonic() >= _good_until:
        _drop_copies()
    copies = _copies
    if keys not in copies:
        copies[keys] = cache.get_many(keys)
    return copies[keys]


def dropping_copies(write: Callable[..., Any]) -> Any:
    """For the methods by which a cache backend changes those keys."""

    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return write(*args, **kwargs)
        finally:
            _drop_copies()

    return call


def _drop_copies() -> None:
    global _copies, _good_until
    # A new dict, so that a read which is under way cannot put its old value back.
    _copies, _good_until = {}, time.monotonic() + COPY_S
