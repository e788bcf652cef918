"""Talking to a Redis that the site can do without."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import redis

logger = logging.getLogger(__name__)

# A Redis that hangs would otherwise cost each call of each request its whole time-out.
REST_S = 2

_resting_until = 0.0


@cache
def client(url: str) -> redis.Redis:
    """One for all threads: making a client costs as much as a command."""
    return redis.Redis.from_url(url, socket_timeout=1, socket_connect_timeout=1)


@contextmanager
def resting_after_errors() -> Iterator[None]:
    """For a while after a `RedisError`, raise another at once."""
    global _resting_until
    if time.monotonic() < _resting_until:
        raise redis.ConnectionError("Redis was unavailable a moment ago.")
    try:
        yield
    except redis.RedisError as error:
        _resting_until = time.monotonic() + REST_S
        logger.warning("Redis is unavailable: %r", error)
        raise
