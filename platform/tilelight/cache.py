"""A Redis cache that the site can do without.

While Redis is down, rate limits are counted in each process and everything else is a miss.
"""

import logging
import time
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.dummy import DummyCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

# A Redis that hangs would otherwise cost each call of each request its whole time-out.
REST_S = 2

_LIMIT_KEYS = ("rate:", "allauth:rl:")
_limits = LocMemCache("limits", {"OPTIONS": {"MAX_ENTRIES": 10_000}})
_nothing = DummyCache("", {})


def _optional(method: str) -> Any:
    def call(self: "OptionalRedisCache", key: Any, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= OptionalRedisCache.resting_until:
            try:
                return getattr(RedisCache, method)(self, key, *args, **kwargs)
            except RedisError as error:
                OptionalRedisCache.resting_until = time.monotonic() + REST_S
                logger.warning("Redis is unavailable: %r", error)
        return getattr(_stand_in(key), method)(key, *args, **kwargs)

    return call


def _stand_in(key: Any) -> BaseCache:
    return _limits if isinstance(key, str) and key.startswith(_LIMIT_KEYS) else _nothing


class OptionalRedisCache(RedisCache):
    # On the class, since Django makes an instance for each thread.
    resting_until = 0.0

    add = _optional("add")
    delete = _optional("delete")
    delete_many = _optional("delete_many")
    get = _optional("get")
    get_many = _optional("get_many")
    has_key = _optional("has_key")
    incr = _optional("incr")
    set = _optional("set")
    set_many = _optional("set_many")
    touch = _optional("touch")
