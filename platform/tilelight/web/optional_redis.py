"""A Redis client that fails quickly, so that the site keeps working while Redis is down."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

# A Redis that hangs would otherwise cost each call of each request its whole time-out.
SKIP_S = 2

_skip_until = 0.0
_of_thread = threading.local()


def client(url: str) -> redis.Redis:
    """Each thread keeps a connection: taking one from a pool costs half as much as a command."""
    # A forked worker must not use its parent's.
    key = f"{os.getpid()} {url}"
    clients: dict[str, redis.Redis] = vars(_of_thread)
    if key not in clients:
        clients[key] = redis.Redis.from_url(
            url,
            single_connection_client=True,
            socket_timeout=1,
            socket_connect_timeout=1,
            # A connection that Redis has closed is found only by using it.
            retry=Retry(NoBackoff(), 1, supported_errors=(redis.ConnectionError,)),
        )
    return clients[key]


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
