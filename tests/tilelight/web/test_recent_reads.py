import pytest
from django.core.cache import cache
from django.core.cache.backends.redis import RedisCache

from support.servers import Redis
from tilelight.web import optional_redis, recent_reads
from tilelight.web.recent_reads import get_recent


@pytest.fixture
def elsewhere(settings, monkeypatch):
    """The cache as another process has it. No copy runs out by itself."""
    monkeypatch.setattr(recent_reads, "COPY_S", 3600)
    monkeypatch.setattr(recent_reads, "_good_until", 0)
    monkeypatch.setattr(optional_redis, "_skip_until", 0)
    with Redis() as redis:
        backend = "tilelight.web.cache.OptionalRedisCache"
        settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": redis.url}}
        yield RedisCache(redis.url, {})


def test_own_changes_show_at_once_and_others_when_the_copy_runs_out(elsewhere):
    assert get_recent("key") == {}
    cache.set("key", "own")
    assert get_recent("key") == {"key": "own"}
    elsewhere.set("key", "other")
    assert get_recent("key") == {"key": "own"}
    recent_reads._good_until = 0
    assert get_recent("key") == {"key": "other"}
    cache.delete_many(["key"])
    assert get_recent("key") == {}
