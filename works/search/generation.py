"""A token that changes whenever the set of listed works does, so that caches can tell."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from django.core.cache import cache
from django.db import transaction

from tilelight.ids import new_id
from tilelight.web.recent_reads import get_recent

Value = TypeVar("Value")

# The wait for another thread's result. With the database down, their time-outs would add up.
PATIENCE_S = 1

_KEY = "search:generation"
_locks: "WeakValueDictionary[str, threading.Lock]" = WeakValueDictionary()
_locks_guard = threading.Lock()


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

    Callers may share the value, and must not change it.
    A key holds one variant at a time, so variants that callers choose cannot fill the cache.
    """
    stamp, remembered = _read_cached(key, variant)
    if remembered is not None:
        return cast("Value", remembered)
    # One thread computes; the others that missed with it wait, and then find its result.
    with _lock_for(key):
        stamp, remembered = _read_cached(key, variant)
        if remembered is not None:
            return cast("Value", remembered)
        value = compute()
        if keep(value):
            cache.set(key, (stamp, value), seconds)
        return value


def _read_cached(key: str, variant: str) -> tuple[tuple[str, str], Any]:
    found = get_recent(_KEY, key)
    stamp = (found.get(_KEY) or _renew(), variant)
    return stamp, found[key][1] if key in found and found[key][0] == stamp else None


@contextmanager
def _lock_for(key: str) -> Iterator[None]:
    with _locks_guard:
        lock = _locks.setdefault(key, threading.Lock())
    is_held = lock.acquire(timeout=PATIENCE_S)
    try:
        yield
    finally:
        if is_held:
            lock.release()


def _renew() -> str:
    generation = new_id()
    cache.set(_KEY, generation, None)
    return generation
