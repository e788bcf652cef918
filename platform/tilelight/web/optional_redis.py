"""A Redis client that fails quickly, so that the site keeps working while Redis is down."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import redis

logger = logging.getLogger(__name__)

# A Redis that hangs would otherwise cost each call of each request its whole time-out.
SKIP_S = 2

_skip_until = 0.0


@cache
def client(url: str) -> redis.Redis:
    """One for all threads: making a client costs as much as a command."""
    return redis.Redis.from_url(url, socket_timeout=1, socket_connect_timeout=1)


@contextmanager
def skipped_after_errors() -> Iterator[None]:
    """For a while after a `RedisError`, raise another at once."""
    global _skip_until
    if time.monotonic() < _skip_until:
        raise redis.ConnectionError("Redis was unavailable a moment ago.")
    try:
        yield
    except redis.RedisError as error:
        _skip_until = time.monotonic() + SKIP_S
        logger.warning("Redis is unavailable: %s", error)
        raise
