"""A Redis cache that keeps working while Redis is down.

Meanwhile rate limits are counted in each process and everything else is a miss.
"""

import time
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.dummy import DummyCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient
from redis import RedisError

from tilelight.web import optional_redis

COPY_S = 0.025

_LIMIT_KEYS = ("rate:", "allauth:rl:")
_limits = LocMemCache("limits", {"OPTIONS": {"MAX_ENTRIES": 10_000}})
_always_missing = DummyCache("", {})


class _Copies:
    """What this process has read from Redis in the last moment."""

    def __init__(self) -> None:
        self.drop()

    def drop(self) -> None:
        # A new dict, so that a read which is under way cannot put its old value back.
        self._found: dict[tuple[str, ...], dict[str, Any]] = {}
        self._until = time.monotonic() + COPY_S

    def get(self, keys: tuple[str, ...]) -> dict[str, Any]:
        if time.monotonic() >= self._until:
            self.drop()
        found = self._found
        if keys not in found:
            found[keys] = cache.get_many(keys)
        return found[keys]


_copies = _Copies()


def get_recent(*keys: str) -> dict[str, Any]:
    """`cache.get_many`, for keys that a crowd reads. Do not change the values, which are shared.

    It sees this process's `set` and `delete_many` at once, and any other change within COPY_S.
    """
    return _copies.get(keys) if settings.REDIS_URL else cache.get_many(keys)


def _dropping_copies(method: Any) -> Any:
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return method(*args, **kwargs)
        finally:
            _copies.drop()

    return call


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
    delete = _optional("delete")
    delete_many = _dropping_copies(_optional("delete_many"))
    get = _optional("get")
    get_many = _optional("get_many")
    has_key = _optional("has_key")
    incr = _optional("incr")
    set = _dropping_copies(_optional("set"))
    set_many = _optional("set_many")
    touch = _optional("touch")
