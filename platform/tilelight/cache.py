"""A Redis cache that the site can do without: while Redis is down, everything is a miss."""

import logging
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)


def _or_else(method: Callable[..., Any], fallback: Callable[..., Any]) -> Any:
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return method(*args, **kwargs)
        except RedisError as error:
            logger.warning("The cache is unavailable: %r", error)
            return fallback(*args, **kwargs)

    return call


def _missing(*args: Any, **kwargs: Any) -> int:
    raise ValueError("The cache is unavailable.")


class OptionalRedisCache(RedisCache):
    get = _or_else(RedisCache.get, lambda self, key, default=None, version=None: default)
    get_many = _or_else(RedisCache.get_many, lambda *args, **kwargs: {})
    has_key = _or_else(RedisCache.has_key, lambda *args, **kwargs: False)
    # "Added" lets callers that use a key as a lock or a counter carry on.
    add = _or_else(RedisCache.add, lambda *args, **kwargs: True)
    set = _or_else(RedisCache.set, lambda *args, **kwargs: None)
    delete = _or_else(RedisCache.delete, lambda *args, **kwargs: False)
    incr = _or_else(RedisCache.incr, _missing)
