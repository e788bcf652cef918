"""The cache of a site that is one process, and a Redis one that keeps working while Redis is down.

Meanwhile rate limits are counted in each process and everything else is a miss.
"""

from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.dummy import DummyCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient
from redis import RedisError

from tilelight.web import optional_redis
from tilelight.web.recent_reads import dropping_copies

_LIMIT_KEYS = ("rate:", "allauth:rl:")
_limits = LocMemCache("limits", {"OPTIONS": {"MAX_ENTRIES": 10_000}})
_always_missing = DummyCache("", {})


class LocalCache(LocMemCache):
    clear = dropping_copies(LocMemCache.clear)
    delete = dropping_copies(LocMemCache.delete)
    set = dropping_copies(LocMemCache.set)


def _optional(method: str) -> Any:
    def call(self: "OptionalRedisCache", key: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            with optional_redis.skipped_after_errors():
                return getattr(RedisCache, method)(self, key, *args, **kwargs)
        except RedisError:
            return getattr(_fallback(key), method)(key, *args, **kwargs)

    return call


def _fallback(key: Any) -> BaseCache:
    return _limits if isinstance(key, str) and key.startswith(_LIMIT_KEYS) else _always_missing


class _SharedClient(RedisCacheClient):
    _servers: list[str]

    def get_client(self, key: Any = None, *, write: bool = False) -> Any:
        return optional_redis.client(self._servers[0])


class OptionalRedisCache(RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self._class = _SharedClient

    add = _optional("add")
    clear = dropping_copies(RedisCache.clear)
    delete = dropping_copies(_optional("delete"))
    delete_many = dropping_copies(_optional("delete_many"))
    get = _optional("get")
    get_many = _optional("get_many")
    has_key = _optional("has_key")
    incr = _optional("incr")
    set = dropping_copies(_optional("set"))
    set_many = _optional("set_many")
    touch = _optional("touch")
